"""Names and texts in the form in which they are compared."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

_MARKS = re.compile(r"[\u0300-\u036f'’`´ʻʼ]")
_WORD = re.compile(r"[^\W_]+")
_QUALIFIED = re.compile(r"(.+?)\s+\(([^()]+)\)")
_YEAR = re.compile(r"\b(?:1\d|20)\d\d\b")
_ORDINAL = re.compile(r"0*(\d+)(?:st|nd|rd|th)?")
_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "ı": "i", "&": " and "})

_ROMAN = [
    tens + ones
    for tens in ("", "x", "xx", "xxx")
    for ones in ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"]
]
_COUNTING = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_ORDERING = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth"
_SPELLINGS = {
    word: str(number)
    for words in (_ROMAN[1:], _COUNTING.split(), _ORDERING.split())
    for number, word in enumerate(words, 1)
} | {
    "junior": "jr",
    "younger": "jr",
    "senior": "sr",
    "elder": "sr",
    "saint": "st",
    "vol": "volume",
    "tv": "television",
}
_GENERATIONS = ("jr", "sr")


class Name(NamedTuple):
    """A label such as "Modesto, California (city)", taken apart. The keys are folded."""

    text: str
    base: str  # "Modesto, California"
    qualifier: str  # "city"
    full_key: str
    key: str  # of the base
    head_key: str  # "modesto"


@lru_cache(100_000)
def fold(text: str) -> str:
    """Lower case, with no accents or punctuation, and numbers as digits: "Rocky II" gives "rocky 2"."""
    plain = text if text.isascii() else unicodedata.normalize("NFKD", text.replace("´", ""))
    words = _WORD.findall(_MARKS.sub("", plain).casefold().translate(_LETTERS))
    spelled = [_SPELLINGS.get(word) or _number(word) for word in words]
    if "i" in words:
        # "Charles I" and "Charles I of England" are numbered; "I, Claudius" is not.
        for at, word in enumerate(words):
            if word == "i" and (at == 0 or words[at + 1 : at + 2] not in ([], ["of"])):
                spelled[at] = word
    return " ".join(spelled) or text.strip()


def _number(word: str) -> str:
    return ordinal[1] if word[0].isdigit() and (ordinal := _ORDINAL.fullmatch(word)) else word


@lru_cache(100_000)
def parse_name(text: str) -> Name:
    qualified = _QUALIFIED.fullmatch(text) if text.endswith(")") else None
    base, qualifier = qualified.groups() if qualified else (text, "")
    head, _, tail = base.partition(", ")
    key = fold(base)
    head_key = fold(head) if tail and head and not numbers_in(fold(tail)) else key
    return Name(text, base, qualifier, fold(text), key, head_key)


def numbers_in(key: str) -> frozenset[str]:
    """What tells a sequel, a volume, a monarch or a son from the next."""
    return frozenset(word for word in key.split() if word in _GENERATIONS or any(map(str.isdigit, word)))


def years_in(text: str) -> frozenset[int]:
    return frozenset(map(int, _YEAR.findall(text)))


def without_years(text: str) -> str:
    return _YEAR.sub("", text).strip(" ,–-")
