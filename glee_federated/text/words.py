"""Names and texts in the form in which they are compared."""

import re
from functools import lru_cache
from typing import NamedTuple

from glee_federated.text.affixes import split_birth_name, split_life_years, without_footnotes
from glee_federated.text.characters import tidy
from glee_federated.text.folding import DOUBTFUL_NUMERAL, fold
from glee_federated.text.plain_names import plain_base_key
from glee_federated.text.readings import QUALIFIED, readings, respelt
from glee_federated.text.scripts import transliterated

__all__ = ["Name", "fold", "numbers_in", "parse_name", "transliterated", "without_years", "years_in"]

_YEAR = re.compile(r"\b(?:1\d|20)\d\d\b")
_BETWEEN_INITIALS = re.compile(r"(?<=\b[^\W\d]) (?=[^\W\d]\b)")
_GENERATIONS = ("jr", "sr")
_MAY_HOLD_A_NUMBER = re.compile(r"[^a-z ]|[js]r")
_LONGEST_NAME = 1000


class Name(NamedTuple):
    """A label such as "Modesto, California (city)", taken apart. The keys are folded."""

    text: str
    base: str  # "Modesto, California"
    qualifier: str  # "city"
    full_key: str
    key: str  # of the base
    head_key: str  # "modesto"
    language: str = ""

    @property
    def forms(self) -> tuple[str, ...]:
        """The keys of its other readings, best first: "Carrow, Dr. Edith" has "edith carrow"."""
        return () if plain_base_key(self.text) else _forms(self)

    @property
    def years(self) -> tuple[int, ...]:
        """The life years that end it, as in "Carrow, Edith, 1880-1962"."""
        return tuple(filter(None, split_life_years(without_footnotes(tidy(self.text)))[1:]))


@lru_cache(100_000)
def parse_name(text: str, language: str = "") -> Name:
    shown = text if text.isascii() else tidy(text)
    qualified = QUALIFIED.fullmatch(shown) if shown.endswith(")") and len(shown) < _LONGEST_NAME else None
    base, qualifier = qualified.groups() if qualified else (shown, "")
    # "(née Lund)" is a second name, and says nothing of what kind of thing it is.
    qualifier = "" if qualifier and split_birth_name(shown)[1] else qualifier
    head, _, tail = base.partition(", ")
    key = fold(base, language)
    head_key = fold(head, language) if tail and head and not numbers_in(fold(tail, language)) else key
    return Name(text, base, qualifier, fold(text, language) if qualifier else key, key, head_key, language)


@lru_cache(100_000)
def _forms(name: Name) -> tuple[str, ...]:
    texts = readings(name.text, name.language)
    texts += [respelt(each) for each in texts if not each.isascii()]
    # "zhu xi", "pius xi" and "Karl V." do not show whether they hold a numeral.
    if DOUBTFUL_NUMERAL.search(name.base):
        texts += [name.base.title(), name.base.upper().removesuffix(".")]
    keys = [fold(each, name.language) for each in texts]
    # The other side may have the same name with no tag.
    keys.append(fold(name.base))
    keys += [_BETWEEN_INITIALS.sub("", key) for key in keys[:1]]
    return tuple(key for key in dict.fromkeys(keys) if key and key != name.key)


def numbers_in(key: str) -> frozenset[str]:
    """What tells a sequel, a volume, a monarch or a son from the next."""
    if not _MAY_HOLD_A_NUMBER.search(key):
        return frozenset()
    return frozenset(
        word
        for word in key.split()
        if word in _GENERATIONS or (not word.isalpha() and any(map(str.isdigit, word)))
    )


def years_in(text: str) -> frozenset[int]:
    return frozenset(map(int, _YEAR.findall(text)))


def without_years(text: str) -> str:
    return _YEAR.sub("", text).strip(" ,–-")
