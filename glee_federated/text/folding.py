"""The key under which a name or a text is compared."""

import re
from functools import cache, lru_cache

from glee_federated.text.characters import plain_words, unspaced
from glee_federated.text.lexicon import known, paired

_ORDINAL = re.compile(r"0*(\d+)(?:st|nd|rd|th)?")
_NUMERALS = [
    tens + ones
    for tens in ("", "x", "xx", "xxx")
    for ones in ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"]
]
_ROMAN = {numeral: str(number) for number, numeral in enumerate(_NUMERALS) if number}
# These are also initials and names.
_DOUBTFUL = frozenset(["i", "v", "x", "vi", "xi"])
DOUBTFUL_NUMERAL = re.compile(r"(?<=\s)(?:[ivx]|[vx]i)(?![\w'’])", re.IGNORECASE)
_AFTER_NUMERAL = re.compile(r"\s*$|\s*[,:;()\[\]/!?–—]|\s+-|\s+(\w+)\s")


@cache
def _spellings(english: bool) -> dict[str, str]:
    certain = {numeral: number for numeral, number in _ROMAN.items() if numeral not in _DOUBTFUL}
    return certain | paired("abbreviations") | (paired("numbers") if english else {})


@cache
def respelled_words() -> frozenset[str]:
    """The words without digits that `fold` may write in another way."""
    return _DOUBTFUL.union(_spellings(True), ["the"])


def is_english(language: str) -> bool:
    """Text without a tag is taken for English."""
    return language.partition("-")[0] in ("", "en", "mul")


@lru_cache(100_000)
def fold(text: str, language: str = "") -> str:
    """Lower case, with no accents or punctuation, and numbers as digits: "Rocky II" gives "rocky 2"."""
    words = plain_words(text)
    if not words:
        return text.strip()
    if respelled_words().isdisjoint(words) and min(words)[0] > "9":
        return unspaced(" ".join(words))
    spellings = _spellings(not language or is_english(language))
    spelled = [spellings.get(word) or (_number(word) if word[0] <= "9" else word) for word in words]
    if not _DOUBTFUL.isdisjoint(words):
        for at in _numerals_in(text, words):
            spelled[at] = _ROMAN[words[at]]
    if words[-2:-1] == ["the"]:
        spelled[-1] = paired("generations").get(words[-1], spelled[-1])
    return unspaced(" ".join(spelled))


def _number(word: str) -> str:
    return ordinal[1] if (ordinal := _ORDINAL.fullmatch(word)) else word


def _numerals_in(text: str, words: list[str]) -> list[int]:
    """The positions of numerals: in "Charles V of Spain" and "Pius XI", but not "Ann V. Lee" or "Zhu Xi"."""
    found, at, read = [], 0, 0
    for match in DOUBTFUL_NUMERAL.finditer(text):
        at, read = at + len(plain_words(text[read : match.start()])), match.start()
        if not at or words[at : at + 1] != [match[0].lower()]:
            continue
        if len(match[0]) > 1:
            is_numeral = not match[0].istitle()
        else:
            after = _AFTER_NUMERAL.match(text, match.end())
            ends_name = after is not None and (not after[1] or after[1].lower() in known("before_epithets"))
            is_numeral = ends_name and not (len(words[at - 1]) == 1 and words[at - 1].isalpha())
        if is_numeral:
            found.append(at)
    return found
