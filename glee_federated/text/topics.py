"""What a property is about, by its name: time, a country, or a code."""

import re
import unicodedata
from functools import cache, lru_cache

from glee_federated.text.characters import plain
from glee_federated.text.lexicon import known, paired

_CAMEL_CASE = re.compile(r"(?<=[a-z])(?=[A-Z])")
_LONGEST_NAME = 200


@lru_cache(20_000)
def topic_key(name: str) -> str:
    """A header or a property's name as the lexicon's lists are looked up: `birthDate` gives "birth date"."""
    return plain(_CAMEL_CASE.sub(" ", unicodedata.normalize("NFKC", name[:_LONGEST_NAME])))


def in_english(name: str) -> str | None:
    """The English for a common header in another language: "Geburtsort" gives "place of birth"."""
    return _english_names().get(topic_key(name))


@cache
def _english_names() -> dict[str, str]:
    return {topic_key(header): english for header, english in paired("in_english").items()}


def mentions(name: str, topic: str) -> bool:
    return not known(topic).isdisjoint(topic_key(name).split())


def is_about_time(name: str) -> bool:
    name = in_english(name) or name
    key = topic_key(name)
    if mentions(name, "not_time"):
        return False
    return key in known("time_alone") or mentions(name, "time") or key.endswith(tuple(known("time_endings")))


def event_named(name: str) -> str | None:
    """The event that a property dates, where it has a usual name: "born" and "date of birth" give "birth"."""
    key = topic_key(in_english(name) or name)
    return next(
        (event for event in ("birth", "death", "founding", "publication") if key in known(event)), None
    )


def is_about_country(name: str) -> bool:
    """ "Country of birth" is; "FIFA country code" is not, since its codes are not ISO's."""
    words = set(topic_key(name).split()) - known("country_fillers")
    return bool(words) and words <= known("country")


def is_about_codes(name: str) -> bool:
    return mentions(name, "coded")
