"""What the words of a predicate say about the names that it holds."""

import re
from enum import Enum, auto
from functools import lru_cache

from glee_federated.text.characters import plain_words, squeezed
from glee_federated.text.iris import words_of
from glee_federated.text.lexicon import known

_FILLERS = {
    "has",
    "is",
    "the",
    "full",
    "display",
    "preferred",
    "pref",
    "primary",
    "main",
    "official",
    "common",
}
_ALIASES = {"alias", "aliases", "nickname", "aka", "synonym", "synonyms"}
_ALIAS_QUALIFIERS = {
    *("alt", "alternate", "alternative", "other", "variant", "former", "original", "native"),
    *("short", "long", "birth", "legal", "stage", "scientific", "translated", "uniform"),
}
_REMARKS = {"note", "notes", "comment", "description", "abstract", "summary", "remark", "caption"}
# The number that CIDOC CRM, FRBRoo and their like put before a term's words: P102_has_title.
_CODE = re.compile(r"^[a-z]{1,3}\d+[a-z]? (?=\D)")
_DIGITS = re.compile(r"\d+")


class Holds(Enum):
    NAME = auto()
    TITLE = auto()
    ALIAS = auto()
    GIVEN_NAME = auto()
    FAMILY_NAME = auto()
    # A name or a code, as "is identified by" holds.
    IDENTIFICATION = auto()
    REMARK = auto()
    # A name of something in particular, such as "product name" or "job title".
    QUALIFIED_NAME = auto()
    OTHER = auto()


def spelled(iri: str) -> str:
    """The words of a term's IRI; empty where it is a mere number, as wd:Q11424 is."""
    if iri[-1:].isdigit():
        return ""
    words = _CODE.sub("", words_of(iri))
    return "" if _DIGITS.search(words) else words


def readable(iri: str) -> str:
    return spelled(iri) or words_of(iri)


@lru_cache(50_000)
def holds(predicate: str) -> Holds:
    ordered = [word for word in plain_words(_DIGITS.sub("", readable(predicate))) if word not in _FILLERS]
    words, joined = set(ordered), "".join(ordered)
    names = known("name") | {"appellation"}
    # These words have other senses too: an honorific, a record company.
    naming = words & (names | known("title") | known("label") | {"headline"})
    if joined in known("given_name", squeezed):
        return Holds.GIVEN_NAME
    if joined in known("family_name", squeezed):
        return Holds.FAMILY_NAME
    if naming and words == naming:
        return Holds.NAME if words & names else Holds.TITLE
    if words & _ALIASES or (naming and words - naming <= _ALIAS_QUALIFIERS):
        return Holds.ALIAS
    if joined == "identifiedby":
        return Holds.IDENTIFICATION
    if words & _REMARKS:
        return Holds.REMARK
    return Holds.QUALIFIED_NAME if naming else Holds.OTHER
