"""Guesses at how others write a name. Unlike its readings, they may well be somebody else's name."""

import re
from collections.abc import Iterator
from functools import cache

from glee_federated.text.affixes import GENERATION
from glee_federated.text.characters import plain, unaccented
from glee_federated.text.lexicon import known, listed, paired

_WORD = re.compile(r"[^\W\d_]+")
_PERSONAL = re.compile(r"[^\W\d_]+(?:(?:[-'’ ]|\. ?)[^\W\d_]+)+[.'’]?")
_INITIAL = re.compile(r"[^\W\d_]\.?|[A-Z][a-z]{1,2}\.|[CPT]h")
_JOINED_INITIALS = re.compile(r"(?<=\b[^\W\d_]\.)(?=[^\W\d_])")
_FINAL_APOSTROPHE = re.compile(r"[aeiou]'(?!\w)")
_TYPOGRAPHY = (
    ("’", "'"),
    ("–", "-"),
    ("&", "and"),
    ("…", "..."),
    ("'", "’"),
    (" and ", " & "),
    (" - ", " – "),
)
_MOST_WORDS = 8


def is_personal(name: str) -> bool:
    """Whether it could be a person's: a few words of letters, none of which is "of" or "airport"."""
    if name.count(" ") not in range(1, _MOST_WORDS) or not _PERSONAL.fullmatch(GENERATION.sub("", name)):
        return False
    words = [word for word in plain(name).split() if len(word) > 1]
    return known("linking_words").isdisjoint(words) and known("things").isdisjoint(words)


def shortened(name: str) -> Iterator[str]:
    """A person's name without some of its given names, or with initials for them."""
    if generation := GENERATION.search(name):
        name, suffix = GENERATION.sub("", name), generation[1]
        suffix = f"{suffix[0].upper()}r." if suffix[0] in "JjSs" else suffix
        yield from (f"{name} {suffix}", f"{name}, {suffix}", name)
    given, surname = _halves(name)
    spelt = [word for word in given if not _INITIAL.fullmatch(word)]
    if spelt and spelt != given:
        yield " ".join([*spelt, surname])
    if spelt:
        yield f"{spelt[0]} {surname}"
    stopped = [f"{word[0]}." if len(word) == 1 else word for word in given]
    yield " ".join([*stopped, surname])
    if given and not spelt:
        yield f"{''.join(stopped)} {surname}"
    elif len(given) > 1 and given[0] == spelt[0]:
        yield " ".join([given[0], *(f"{word[0]}." for word in given[1:]), surname])


def rearranged(name: str) -> Iterator[str]:
    """A person's name without a second surname or a first given name, or in another order."""
    given, surname = _halves(GENERATION.sub("", name))
    spelt = [word for word in given if not _INITIAL.fullmatch(word)]
    if not spelt:
        return
    if _INITIAL.fullmatch(surname):
        # "Kahler R. S."
        initials = [f"{word[0]}." for word in (*given, surname) if word not in spelt]
        yield " ".join([*initials, *spelt])
        return
    if "-" in surname:
        yield f"{spelt[0]} {surname.partition('-')[0]}"
    if len(spelt) > 1:
        yield from (" ".join(spelt), " ".join([*spelt[1:], surname]), " ".join([*spelt[:2], surname]))
    yield from (
        " ".join([*spelt[1:], surname, spelt[0]]),
        " ".join([surname, *spelt]),
        f"{surname} {spelt[0]}",
    )


def _halves(name: str) -> tuple[list[str], str]:
    """The given names, and the last word with its particles."""
    words = _JOINED_INITIALS.sub(" ", name).split(" ")
    particles = (
        at
        for at, word in enumerate(words[:-1])
        if at and len(word) > 1 and word.lower() in known("particles")
    )
    start = next(particles, len(words) - 1)
    return words[:start], " ".join(words[start:])


@cache
def _accented() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for word in listed("accented"):
        found.setdefault(unaccented(word), []).append(word)
    return found


def reaccented(name: str) -> Iterator[str]:
    """Without its accents, or with those that a keyboard may have lacked: "Jose", "Mueller", "Nicolo'"."""
    if not name.isascii():
        yield unaccented(name)
        return
    yield _FINAL_APOSTROPHE.sub(lambda end: paired("final_accents")[end[0]], name)
    # Bjorn may be Björn or Bjørn.
    for common in dict.fromkeys(_with_accents(name, at) for at in (0, -1)):
        yield common
        yield from (_respelt(common, letters) for letters in listed("respelt_together"))


def _with_accents(name: str, choice: int) -> str:
    return _WORD.sub(lambda word: _accented().get(word[0], [word[0]])[choice], name)


def _respelt(name: str, letters: str) -> str:
    """Not the ue of "Bauer", "Miguel" or "Queen", nor the ss of "Rossi"."""
    for letter in letters:
        typed = paired("respellings")[letter]
        name = re.sub(rf"{typed}\b" if letter == "ß" else rf"(?<![aeiougqQ]){typed}(?=\w)", letter, name)
    return name


def respelt_words(name: str) -> Iterator[str]:
    """With St for Saint and the reverse, and likewise for other abbreviations."""
    for short, long in paired("spelt_out").items():
        word = re.compile(rf"\b(?:{short}\b\.?|{long}\b)(?:[ -]|$)")
        if (short in name or long in name) and word.search(name):
            forms = [word.sub(f"{each} ", name).strip() for each in (long, f"{short}.", short)]
            # French joins the whole of such a place's name.
            yield from (*forms, forms[0].replace(" ", "-") if name.startswith("S") else "")


def repunctuated(name: str) -> Iterator[str]:
    yield from (name.replace(one, other) for one, other in _TYPOGRAPHY if one in name)
    yield _JOINED_INITIALS.sub(" ", name)
