"""The other ways to read one written name."""

import re
from collections.abc import Iterator
from functools import cache

from glee_federated.text.affixes import (
    GENERATION,
    split_birth_name,
    split_life_years,
    without_article,
    without_footnotes,
    without_honours,
    without_legal_form,
    without_letters,
    without_taxon_author,
)
from glee_federated.text.characters import plain, tidy, unspaced
from glee_federated.text.lexicon import known, paired

QUALIFIED = re.compile(r"(.+?)\s+\(([^()]+)\)")
# Without spaces, a slash parts only whole words: "Bolzano/Bozen", but not "AC/DC" or "9/11".
_SECOND_NAME = re.compile(
    r" ?[•|] ?| / | (?:aka|a\.k\.a\.|alias|dba|d/b/a) |(?<=[^\W\d_]{4})/ ?(?=[^\W\d_]{3}[^\W\d_ ])"
)
_NICKNAME = re.compile(r"([^,]+?) [\"“„«'‘(]([^\"“”„«»'‘’()]+)[\"”“»'’)] ([^,]+)")
_ENDS_IN_INITIALS = re.compile(r", ?(?:[A-Z]\. ?)+$")
_LONGEST_NAME, _MOST_NAMES, _MOST_GIVEN_WORDS = 300, 4, 5


def readings(text: str, language: str = "") -> list[str]:
    """The name as it may stand elsewhere, best first. The name itself may be among them.

    "Carrow, Dr. Edith, 1880-1962" gives "Edith Carrow", "Dr. Edith Carrow" and "Carrow, Dr. Edith".
    """
    if len(text) > _LONGEST_NAME:
        return []
    name, born = split_birth_name(without_footnotes(tidy(text)))
    parts = _SECOND_NAME.split(name)
    found = list(_readings(name, language))
    if 1 < len(parts) <= _MOST_NAMES:
        found += [reading for part in parts for reading in _readings(part.strip(), language)]
    if born and (given := found[0].rpartition(" ")[0]):
        found.append(f"{given} {born}")
    return [each for each in dict.fromkeys([*map(unspaced, found), *found]) if each]


def _readings(name: str, language: str) -> Iterator[str]:
    if (taxon := without_taxon_author(name)) != name:
        yield taxon
        return
    name = split_life_years(name)[0]
    fuller = ""
    if name.endswith(")") and (qualified := QUALIFIED.fullmatch(name)):
        name, fuller = qualified.groups()
    bare, unlettered = without_legal_form(name), without_letters(name)
    # SE and KG are legal forms, and also letters after a name.
    if bare != name and bare != unlettered:
        yield from (bare, without_article(bare, language), name)
        if unlettered == name or "," not in name:
            return
    turned = turned_round(unlettered)
    best = without_honours(turned if turned != unlettered else name)
    if nicknamed := _NICKNAME.fullmatch(best):
        yield from (f"{nicknamed[1]} {nicknamed[3]}", f"{nicknamed[2]} {nicknamed[3]}")
    yield from (surname_last(best), best, turned, name, without_article(best, language))
    if _ENDS_IN_INITIALS.search(name):
        yield turned_round(name)
    # "Eliot, T. S. (Thomas Stearns)" spells its initials out.
    surname, _, given = unlettered.partition(", ")
    if (
        fuller
        and given
        and [word[0] for word in fuller.split()] == [word[0] for word in plain(given).upper().split()]
    ):
        yield f"{fuller} {surname}"


def turned_round(name: str) -> str:
    """ "King, Martin Luther, Jr." gives "Martin Luther King Jr.", and "Beatles, The" gives "The Beatles"."""
    if "," not in name:
        return name
    generation = GENERATION.search(name)
    head, *tails = (part.strip() for part in GENERATION.sub("", name).rstrip(", ").split(","))
    if tails and plain(tails[-1]) in known("articles") and not tails[-1].endswith("."):
        rest = name.rpartition(",")[0]
        return tails[-1] + rest if tails[-1].endswith(("'", "’")) else f"{tails[-1]} {rest}"
    # "Scott, Walter, Sir"
    if len(tails) == 2 and plain(tails[1]) in known("titles"):
        tails = [f"{tails[1]} {tails[0]}"]
    if len(tails) != 1 or tails[0].count(" ") >= _MOST_GIVEN_WORDS or any(map(str.isdigit, tails[0])):
        return name
    # A catalogue ends its headings with a full stop.
    given = re.sub(r"(?<=\w{4})\.$", "", tails[0])
    surname = head if given.endswith(("'", "’")) else f" {head}"
    return f"{given}{surname}{generation[0].lstrip(',') if generation else ''}"


def surname_last(name: str) -> str:
    """Capitals mark a surname that stands first: "DE CARO Umberto" gives "Umberto DE CARO"."""
    words = name.split(" ")
    size = next((at for at, word in enumerate(words) if not word.removeprefix("Mc").isupper()), 0)
    surname, given = words[:size], words[size:]
    if not any(len(word) > 1 and "." not in word for word in surname) or not given[0][:1].isupper():
        return name
    return name if any(map(str.isdigit, name)) or "," in name else " ".join(given + surname)


@cache
def _respellings() -> dict[int, str]:
    return str.maketrans(
        paired("respellings") | {a.upper(): b.title() for a, b in paired("respellings").items() if a != "ß"}
    )


def respelt(name: str) -> str:
    """As it is typed without its letters: "Jürgen" gives "Juergen"."""
    return name if name.isascii() else name.translate(_respellings())
