"""The capitals that a name probably has, where it was written without any or in capitals throughout."""

import re

from glee_federated.text.lexicon import known

_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)?")
_NUMERAL = re.compile(r"x{0,3}(?:ix|iv|v?i{0,3})")
_NO_VOWEL = re.compile(r"[b-df-hj-np-tv-xz]{2,}")
_ELIDED = re.compile(r"(^Mc|['’](?=\w{3}))(\w)")
_SHORT_WORDS = frozenset(["st", "mt", "ft", "dr", "mr", "mrs", "jr", "sr", "vs", "ltd", "ng"])


def recased(name: str, *, particles: bool = False) -> str:
    """ "ludwig van beethoven" and "Ludwig VAN BEETHOVEN" give "Ludwig van Beethoven".

    With `particles`, these get a capital too, as in "Robert De Niro".
    """
    uncased = name.islower()
    small = known("linking_words") if particles else known("linking_words") | known("particles")

    def cased(match: re.Match[str]) -> str:
        word, before = match[0], name[: match.start()]
        lower = word.lower()
        if not (uncased or word.removeprefix("Mc").isupper()):
            return word
        if before[-1:].isdigit():
            return lower if len(word) > 1 else word.upper()
        is_inside = before.strip()[-1:] not in ("", ":") and match.end() < len(name)
        if is_inside and lower in small and (len(word) > 1 or (lower in "ay" and name[match.end()] == " ")):
            return lower
        is_numeral = _NUMERAL.fullmatch(lower) and (before or lower not in ("xi", "vi"))
        if is_numeral or (_NO_VOWEL.fullmatch(lower) and lower not in _SHORT_WORDS):
            return word.upper()
        return _ELIDED.sub(lambda start: start[1] + start[2].upper(), word.capitalize())

    return _WORD.sub(cased, name)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
