"""A name, types and values made into a source that can be aligned."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import msgspec

from glee_federated.model.entity import Definition, Edge, Entity, Fact, Record
from glee_federated.model.values import Date, Text, Value
from glee_federated.settings.profile import Unit
from glee_federated.settings.schema import Settings
from glee_federated.tables.cells import Ambiguous, Spelling, is_about_time, read_cell, unit_named
from glee_federated.tables.grid import heading
from glee_federated.tables.minting import iri_of_content, minted
from glee_federated.text.iris import claim_property, read_iri, reads_as_iri, title_of, words_of
from glee_federated.text.literals import quantity, read_text

# Text, a number, or an entity's IRI and label.
Given = str | int | float | tuple[str, str]

_BRACKETED = re.compile(r"(.+?)\s*[(\[]\s*(?:in )?([^()\[\]]+?)\s*[)\]]", re.IGNORECASE)
_LAST_WORD = re.compile(r"(.+?)(?:[ _]in)?[ _,]+([^ _]{1,12})")
_ABOUT_IDENTITY = re.compile(r"\b(ids?|identifier|code|isbn|issn|isni|viaf|gnd|orcid|phone|telephone|zip)\b")


class Property(NamedTuple):
    iri: str
    # None for a property of the target graph.
    definition: Definition | None
    spelling: Spelling
    holds_codes: bool

    @classmethod
    def named(cls, name: str, settings: Settings) -> "Property":
        """From a property's IRI, or from a header such as "Height (cm)"."""
        bare, unit = _without_unit(unicodedata.normalize("NFKC", name).strip(), settings.units)
        if reads_as_iri(bare, settings.prefixes):
            iri = claim_property(read_iri(bare, settings.prefixes))
            words, definition = words_of(iri), None
        else:
            words = heading(bare) or bare
            iri = minted("property", words)
            definition = Definition(iri, (words,))
        spelling = Spelling(settings.units, unit, about_time=not unit and is_about_time(words))
        return cls(iri, definition, spelling, _ABOUT_IDENTITY.search(words) is not None)

    def statement(self, cell: str, settings: Settings) -> Fact | Edge | None:
        """A cell that names an entity of a known graph is a neighbour, and any other is a value."""
        if reads_as_iri(cell, settings.prefixes):
            iri = read_iri(cell, settings.prefixes)
            if any(profile.owns(iri) for profile in settings.profiles.values()):
                return Edge(self.iri, iri, title_of(iri))
        value = read_text(cell, {}) if self.holds_codes and cell.isdigit() else read_cell(cell, self.spelling)
        return Fact(self.iri, value) if value else None


def make_record(
    name: str, types: Iterable[str], properties: Iterable[tuple[str, Iterable[Given]]], settings: Settings
) -> Record:
    """A type or a property is an IRI of the target graph, or free text. Equal arguments give an equal IRI."""
    named = [(Property.named(key, settings), values) for key, values in properties]
    statements = [_statement(each, value, settings) for each, values in named for value in values]
    return assemble(Entity("", name), types, [each for each, _ in named], filter(None, statements), settings)


def assemble(
    names: Entity,
    types: Iterable[str],
    properties: Iterable[Property],
    statements: Iterable[Fact | Edge],
    settings: Settings,
) -> Record:
    """`names` holds the label, the aliases and the description. If its IRI is empty, one is minted."""
    definitions = {each.iri: each.definition for each in properties if each.definition}
    classes = set()
    for given in filter(None, map(str.strip, types)):
        if reads_as_iri(given, settings.prefixes):
            classes.add(read_iri(given, settings.prefixes))
        else:
            words = heading(given) or given
            iri = minted("class", words)
            classes.add(iri)
            definitions[iri] = Definition(iri, (words,))
    # Sorted, so that the order of the columns makes no difference.
    stated = sorted(set(statements), key=repr)
    entity = msgspec.structs.replace(
        names,
        label=" ".join(unicodedata.normalize("NFC", names.label).split()),
        classes=tuple(sorted(classes)),
        facts=tuple(each for each in stated if isinstance(each, Fact)),
        edges=tuple(each for each in stated if isinstance(each, Edge)),
    )
    iri = entity.iri or iri_of_content(entity.label, repr(entity).encode())
    used = sorted(definitions.keys() & {*classes, *(each.property for each in stated)})
    return Record(msgspec.structs.replace(entity, iri=iri), tuple(definitions[each] for each in used))


def _statement(of: Property, given: Given, settings: Settings) -> Fact | Edge | None:
    value: Value | None
    if isinstance(given, tuple):
        iri, label = given
        if reads_as_iri(iri, settings.prefixes):
            iri = read_iri(iri, settings.prefixes)
            return Edge(of.iri, iri, label or title_of(iri))
        value = Text(label) if label else None
    elif isinstance(given, float) and not given.is_integer():
        value = quantity(given, of.spelling.unit)
    else:
        text = str(int(given)) if isinstance(given, float) else str(given).strip()
        try:
            return of.statement(text, settings)
        except Ambiguous:
            value = _beyond_doubt(text, of.spelling)
    return Fact(of.iri, value) if value else None


def _beyond_doubt(text: str, spelling: Spelling) -> Value | None:
    """A lone value has no column to settle its spelling. Of 01/02/1990 only the year is certain."""
    with suppress(Ambiguous):
        if isinstance(value := read_cell(text, replace(spelling, date_order="dmy")), Date):
            return Date(value.year)
    return None


def _without_unit(header: str, units: Mapping[str, Unit]) -> tuple[str, Unit | None]:
    if (match := _BRACKETED.fullmatch(header)) and match[2] != "s" and (unit := unit_named(match[2], units)):
        return match[1], unit
    # "Born in" and "Birth day" end in no unit.
    if (match := _LAST_WORD.fullmatch(header)) and match[2].lower() not in ("in", "day"):
        if unit := unit_named(match[2], units):
            return match[1], unit
    return header, None
