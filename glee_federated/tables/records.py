"""A name, types and values made into a source that can be aligned."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from msgspec.structs import replace

from glee_federated.model.entity import Definition, Edge, Entity, Fact, Record
from glee_federated.model.values import Date, Text
from glee_federated.settings.schema import Settings
from glee_federated.tables.headers import heading
from glee_federated.tables.markup import cleaned
from glee_federated.tables.minting import iri_of_content, minted
from glee_federated.tables.properties import BIRTH, DEATH, LOCATION, Property, Read, Statement
from glee_federated.text.affixes import split_life_years
from glee_federated.text.characters import tidy
from glee_federated.text.identifiers import identified
from glee_federated.text.iris import read_iri, reads_as_iri, title_of
from glee_federated.text.lexicon import known
from glee_federated.text.literals import has_digit, quantity

__all__ = ["Given", "Property", "make_record"]

# Text, a number, or an entity's IRI and label.
Given = str | int | float | tuple[str, str]

IDENTIFIER = Definition(minted("property", "identifier"), ("identifier",))
# "1939-1945" ends the name of a war.
_SHORTEST_LIFE = 15


def make_record(
    name: str, types: Iterable[str], properties: Iterable[tuple[str, Iterable[Given]]], settings: Settings
) -> Record:
    """A type or a property is an IRI of the target graph, or free text. Equal arguments give an equal IRI."""
    named = [(key, Property.named(key, settings), values) for key, values in properties]
    reads = [(key, _read(each, value, settings)) for key, each, values in named for value in values]
    classes = classes_of(types, settings)
    stated = [statement for _, read in reads for statement in read.statements]
    entity = Entity("", tidy(cleaned(name)), classes=tuple(sorted(classes)))
    entity = replace(entity, iri=iri_of_content(entity, stated))
    definitions = Definitions(each.definition for _, each, _ in named)
    notes = [f"Under {key!r}, {read.fault}" for key, read in reads if read.fault]
    return assemble(entity, sorted(stated, key=repr), definitions.adding(classes), notes)


class Definitions:
    """A table's own classes and properties. Records that use the same ones share a tuple of them."""

    def __init__(self, definitions: Iterable[Definition | None]) -> None:
        self._by_iri = {each.iri: each for each in (BIRTH, DEATH, LOCATION, IDENTIFIER, *definitions) if each}
        self.of = lru_cache(10_000)(self._of)

    def adding(self, classes: Mapping[str, Definition | None]) -> "Definitions":
        self._by_iri.update((iri, each) for iri, each in classes.items() if each)
        return self

    def _of(self, iris: tuple[str, ...]) -> tuple[Definition, ...]:
        return tuple(self._by_iri[iri] for iri in sorted(self._by_iri.keys() & iris))


def classes_of(types: Iterable[str], settings: Settings) -> dict[str, Definition | None]:
    """By IRI. A class of the target graph has no definition of its own."""
    classes: dict[str, Definition | None] = {}
    for given in filter(None, map(str.strip, types)):
        if reads_as_iri(given, settings.prefixes):
            classes[read_iri(given, settings.prefixes)] = None
        else:
            words = heading(given) or given
            classes[minted("class", words)] = Definition(minted("class", words), _class_names(words))
    return classes


def _class_names(words: str) -> tuple[str, ...]:
    """A writer is a person to a graph that has occupations as values and not as classes."""
    return (words, "human", "person") if words.rpartition(" ")[2] in known("occupations") else (words,)


def assemble(
    entity: Entity, statements: Sequence[Statement], definitions: Definitions, notes: Iterable[str]
) -> Record:
    """The entity with its statements, and the life years in its name. A DOI in place of a name is a fact."""
    stated = dict.fromkeys(statements)
    if has_digit(entity.label):
        identifiers = identifier_facts(entity.label)
        stated.update(dict.fromkeys(identifiers or _life_years(entity.label, stated)))
        entity = replace(entity, label="") if identifiers else entity
    facts = tuple([each for each in stated if isinstance(each, Fact)])
    edges = tuple([each for each in stated if isinstance(each, Edge)]) if len(facts) < len(stated) else ()
    used = (*entity.classes, *[each.property for each in stated])
    return Record(replace(entity, facts=facts, edges=edges), definitions.of(used), tuple(notes))


def identifier_facts(text: str) -> list[Fact]:
    """For a name or an id that shows itself to be an ORCID, a DOI or the like."""
    return [Fact(IDENTIFIER.iri, identifier)] if (identifier := identified(text)) else []


def _life_years(label: str, stated: Iterable[Statement]) -> list[Fact]:
    _, born, died = split_life_years(label)
    if not (born or died) or (born and died and died - born < _SHORTEST_LIFE):
        return []
    dated = {each.value.year for each in stated if isinstance(each, Fact) and isinstance(each.value, Date)}
    return [
        Fact(event.iri, Date(year))
        for event, year in ((BIRTH, born), (DEATH, died))
        if year and year not in dated
    ]


def _read(of: Property, given: Given, settings: Settings) -> Read:
    if isinstance(given, tuple):
        iri, label = given
        if reads_as_iri(iri, settings.prefixes):
            iri = read_iri(iri, settings.prefixes)
            return Read((Edge(of.iri, iri, label or title_of(iri)),))
        return Read((Fact(of.iri, Text(label)),) if label else ())
    if isinstance(given, float) and not given.is_integer():
        number = quantity(given, of.spelling.unit)
        return Read((Fact(of.iri, number),) if number else ())
    return of.read(str(int(given)) if isinstance(given, float) else tidy(cleaned(str(given))), settings)
