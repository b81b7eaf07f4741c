"""A column, or a property of a query, and the statements that its cells make."""

import re
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from glee_federated.model.entity import Definition, Edge, Fact
from glee_federated.model.values import Date, Quantity, Text, Value
from glee_federated.settings.profile import Unit
from glee_federated.settings.schema import Settings
from glee_federated.tables.cells import Spelling, is_missing, read_cell, unit_named
from glee_federated.tables.headers import heading, key_of
from glee_federated.tables.markup import cleaned
from glee_federated.tables.minting import minted
from glee_federated.text.dates import Ambiguous, date_or_span, written_date, written_span
from glee_federated.text.identifiers import identified
from glee_federated.text.iris import claim_property, read_iri, reads_as_iri, title_of, words_of
from glee_federated.text.lexicon import known
from glee_federated.text.literals import has_digit, read_text
from glee_federated.text.places import written_point
from glee_federated.text.topics import in_english
from glee_federated.text.values import topic_of

Statement = Fact | Edge

_BRACKETED = re.compile(r"(.+?)\s*[(\[]\s*(?:in )?([^()\[\]]+?)\s*[)\]]", re.IGNORECASE)
_LAST_WORD = re.compile(r"(.+?)(?:[ _]in)?[ _,]+([^ _]{1,12})")
_WHOLE_NUMBER = re.compile(r"(\d+)(?:\.0+)?", re.ASCII)
# What a spreadsheet makes of a long number.
_ROUNDED = re.compile(r"\d[.,]\d{1,6}E\+\d\d", re.IGNORECASE)
_LONGEST_HEADER = 300

BIRTH, DEATH, LOCATION = (
    Definition(minted("property", words), (words,))
    for words in ("birth date", "death date", "coordinate location")
)


class Read(NamedTuple):
    """What a cell states, and why that may be less than it says."""

    statements: tuple[Statement, ...] = ()
    fault: str = ""


class Property(NamedTuple):
    iri: str
    # None for a property of the target graph.
    definition: Definition | None
    spelling: Spelling
    schemes: tuple[str, ...]
    holds_codes: bool
    holds_places: bool
    holds_lives: bool
    # What parts the items of a list in a cell, besides ; and |.
    separator: str = ""
    # Whether its numbers are years, though its header does not say so.
    holds_years: bool = False

    @classmethod
    def named(cls, name: str, settings: Settings) -> "Property":
        """From a property's IRI, or from a header such as "Height (cm)"."""
        header = unicodedata.normalize("NFKC", name[:_LONGEST_HEADER]).strip()
        # "Height [m]" ends in a unit, and "Height [a]" in a footnote mark.
        bare, unit = _without_unit(header, settings.units)
        if not unit:
            bare, unit = _without_unit(cleaned(header), settings.units)
        if reads_as_iri(bare, settings.prefixes):
            iri = claim_property(read_iri(bare, settings.prefixes))
            words, definition = words_of(iri), None
        else:
            words = heading(bare) or bare
            iri = minted("property", words)
            definition = Definition(iri, (words, english) if (english := in_english(words)) else (words,))
        topic, key = topic_of(definition or Definition(iri, ())), key_of(in_english(words) or words)
        lives = key in known("life_span") | known("birth")
        spelling = Spelling(
            settings.units,
            unit,
            about_time=not unit and (topic.time or lives),
            letter_codes=topic.country or bool(topic.schemes),
        )
        return cls(iri, definition, spelling, topic.schemes, topic.codes, key in known("coordinates"), lives)

    def read(self, text: str, settings: Settings) -> Read:
        """One value. One that names an entity of a known graph is a neighbour."""
        if not self.schemes and reads_as_iri(text, settings.prefixes):
            iri = read_iri(text, settings.prefixes)
            if any(profile.owns(iri) for profile in settings.profiles.values()):
                return Read((Edge(self.iri, iri, title_of(iri)),))
        if self.holds_codes and _ROUNDED.fullmatch(text):
            return Read(fault=f"{text!r} has lost digits in a spreadsheet; format the column as text")
        try:
            return (
                self._dated(text)
                if self.holds_lives or self.spelling.about_time
                else self._of(self._value(text))
            )
        except Ambiguous as error:
            return self._of(_year_of(text))._replace(fault=str(error))

    def items(self, statement: Statement) -> list[Statement]:
        """What the whole column shows a statement to be: a year, or a list of items."""
        if self.holds_years and isinstance(statement, Fact) and isinstance(statement.value, Quantity):
            return [Fact(statement.property, Date(int(statement.value.amount)))]
        if not (self.separator and isinstance(statement, Fact) and isinstance(statement.value, Text)):
            return [statement]
        parts = (part.strip().removeprefix("and ") for part in statement.value.text.split(self.separator))
        return [Fact(statement.property, Text(part)) for part in parts if part]

    def _of(self, value: Value | None) -> Read:
        return Read((Fact(self.iri, value),) if value else ())

    def _value(self, text: str) -> Value | None:
        if self.holds_places and (place := written_point(text)):
            return place
        if self.schemes and (self.spelling.letter_codes or not is_missing(text)):
            if found := identified(text, self.schemes):
                return found
        if self.holds_codes and (number := _WHOLE_NUMBER.fullmatch(text)):
            return read_text(number[1], {})
        return read_cell(text, self.spelling)

    def _dated(self, text: str) -> Read:
        value = read_cell(text, self.spelling)
        if isinstance(value, Date) or not has_digit(text):
            return self._of(value)
        if span := written_span(text, self.spelling.date_order):
            ends = (BIRTH.iri, DEATH.iri) if self.holds_lives else (self.iri, self.iri)
            return Read(tuple(Fact(end, date) for end, date in zip(ends, span, strict=True) if date))
        if self.holds_lives and (event := _life_event(text)):
            return Read((event,))
        if date := date_or_span(text):
            return self._of(date)
        return self._of(value)._replace(fault=f"{text[:60]!r} is not read as a date")


def _life_event(text: str) -> Fact | None:
    """ "b. 1931" or "d. 1660"."""
    word, _, rest = text.replace(".", ". ", 1).partition(" ")
    for key, event in (("born", BIRTH), ("died", DEATH)):
        if key_of(word) in known(key) and (date := date_or_span(rest.strip())):
            return Fact(event.iri, date)
    return None


def _year_of(text: str) -> Date | None:
    """Of 01/02/1990 the year is certain."""
    try:
        date = written_date(text, order="dmy")
    except Ambiguous:
        return None
    return date and Date(date.year)


def _without_unit(header: str, units: Mapping[str, Unit]) -> tuple[str, Unit | None]:
    if (match := _BRACKETED.fullmatch(header)) and match[2] != "s" and (unit := unit_named(match[2], units)):
        return match[1], unit
    # "Born in" and "Birth day" end in no unit.
    if (match := _LAST_WORD.fullmatch(header)) and match[2].lower() not in ("in", "day"):
        if unit := unit_named(match[2], units):
            return match[1], unit
    return header, None
