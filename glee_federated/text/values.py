"""Values read again once their property is known."""

from functools import lru_cache
from typing import NamedTuple

from glee_federated.model.entity import Definition
from glee_federated.model.values import Date, Identifier, Quantity, Text, Value
from glee_federated.text.countries import country_name, country_of
from glee_federated.text.dates import date_or_span
from glee_federated.text.identifiers import code_key, identified, schemes_named
from glee_federated.text.iris import local_name, words_of
from glee_federated.text.topics import is_about_codes, is_about_country, is_about_time, topic_key

__all__ = ["code_of", "country_of", "refined"]

_WIKIDATA = "http://www.wikidata.org/"
# Both graphs read a shorter number as a quantity, whatever their properties are called.
_SMALLEST_CODE = 10_000
_LARGEST_EXACT = 2**53
_LONGEST_CODE = 20


class Topic(NamedTuple):
    schemes: tuple[str, ...]
    time: bool
    country: bool
    codes: bool


@lru_cache(20_000)
def topic_of(property: Definition) -> Topic:
    label = property.names[0] if property.names else words_of(property.iri)
    if property.iri.startswith(_WIKIDATA):
        # Its aliases are loose: a dozen properties are also called "ISBN" or "IATA".
        schemes = schemes_named([local_name(property.iri), label])
    else:
        # "Author ORCID" and "ISSN (print)" name their schemes too.
        words = topic_key(label).split()
        ends = [" ".join(words[start:]) for start in range(1, len(words))] + words[:1]
        schemes = schemes_named(
            [label, *property.names, local_name(property.iri), *(e for e in ends if len(e) > 3)]
        )
    codes = bool(schemes) or is_about_codes(label)
    return Topic(schemes, not codes and is_about_time(label), is_about_country(label), codes)


def refined(value: Value, property: Definition) -> Value:
    """The value as its property shows it to be: an identifier of a scheme, a date, or a country's name."""
    topic = topic_of(property)
    if isinstance(value, Quantity):
        return _number(value, topic) if (topic.codes or topic.time) and value.unit is None else value
    if isinstance(value, Identifier):
        return value if value.scheme else _text(value, topic)
    if isinstance(value, Date) and "cas" in topic.schemes:
        # A CAS number such as 7440-02-0 is first read as a date.
        return identified(f"{value.year}-{value.month or 0:02}-{value.day or 0}", topic.schemes) or value
    return _text(value, topic) if isinstance(value, Text) else value


def code_of(value: Value) -> str | None:
    """The key by which a value may equal an identifier: "HPN" read as text, or 454 read as a number."""
    if isinstance(value, Identifier):
        return value.key
    if isinstance(value, Quantity):
        return _digits(value)
    if isinstance(value, Text) and len(value.text) <= _LONGEST_CODE:
        return code_key(value.text) or None
    return None


def _digits(number: Quantity) -> str | None:
    is_whole = number.unit is None and 0 <= number.amount < _LARGEST_EXACT and number.amount % 1 == 0
    return str(int(number.amount)) if is_whole else None


def _number(number: Quantity, topic: Topic) -> Value:
    if topic.time:
        return date_or_span(f"{number.amount:.12g}") or number
    if "arxiv" in topic.schemes:
        # Its numbers have had five digits after the point since 1501, January 2015.
        text = f"{number.amount:09.4f}" if number.amount < 1501 else f"{number.amount:010.5f}"
        return identified(text, topic.schemes) or number
    if (digits := _digits(number)) is None:
        return number
    found = identified(digits, topic.schemes)
    return found or (Identifier(digits, digits) if number.amount >= _SMALLEST_CODE else number)


def _text(value: Text | Identifier, topic: Topic) -> Value:
    text = value.text
    if topic.country and (name := country_name(text)):
        return Text(name)
    if topic.time and (date := date_or_span(text)):
        return date
    # Every identifier that shows its own scheme has a slash, a colon or a hyphen, or is read as a code.
    if topic.schemes or isinstance(value, Identifier) or "/" in text or ":" in text or text[14:15] == "-":
        return identified(text, topic.schemes) or value
    return value
