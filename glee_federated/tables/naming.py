"""Which columns hold a row's name: by their headers, by their cells, and by what those find."""

import re
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from glee_federated.tables.cells import is_missing
from glee_federated.tables.headers import NAME_PARTS, headed, is_other_name, key_of
from glee_federated.text.characters import plain_words
from glee_federated.text.identifiers import schemes_named
from glee_federated.text.lexicon import known
from glee_federated.text.topics import is_about_time, mentions

# How many of these names find entities in the target.
Found = Callable[[Sequence[str]], Awaitable[int]]

_CONTACT = re.compile(r"\S@\S+\.\w|^\+\d[\d ()./-]{6,}$")
_ADDRESS = re.compile(r"://|^www\.")
_LONGEST_NAME, _LONGEST_CODE = 200, 4
# A table's subject is its first column of names, unless another's header says more.
_FIRST, _HINTED, _OWN_NAME, _IN_LANGUAGE = 1.3, 1.25, 1.5, 1.1
_NEARLY_UNIQUE = 0.7
_NAMES_ASKED, _RIVALS_ASKED = 20, 3
# The share of rows that must each find an entity of their own.
_ENOUGH = 0.4
# The names that a rival must find: more, if the likeliest column's header says that it holds names.
_FOUND_AT_LEAST, _FOUND_AGAINST_HEADER = 2, 10


class Candidate(NamedTuple):
    """A column that may hold the names."""

    column: int
    header: str
    names: list[str]  # distinct
    uniqueness: float  # distinct names over rows
    hinted: bool


def name_parts(headers: Sequence[str], cells: Callable[[int], list[str]]) -> dict[str, int]:
    """The columns of a person's given name, family name and so on, in the order in which they are said."""
    found = {part: headed(headers, part) for part in NAME_PARTS}
    given, family, whole = found["given_name"], found["family_name"], headed(headers, "half_name")
    other = given if family is None else family
    # "Name" is the family name beside "Vorname", and the given name beside "Surname".
    if whole is not None and other is not None and None in (given, family):
        pairs = [pair for pair in zip(cells(other), cells(whole), strict=True) if all(pair)]
        if sum(part.lower() in name.lower() for part, name in pairs) * 2 <= len(pairs):
            found["family_name" if family is None else "given_name"] = whole
    # "First" and "Last" may head years or pages.
    if (family := found["family_name"]) is None or _are_numbers(cells(family)):
        return {}
    return {part: at for part, at in found.items() if at is not None}


def _are_numbers(cells: Sequence[str]) -> bool:
    return sum(cell[:1].isdigit() for cell in cells) * 2 > sum(map(bool, cells))


def _label_column(headers: Sequence[str]) -> int | None:
    """The column headed "Label", unless that is a company, as it is beside "Album"."""
    return headed(headers, "label") if headed(headers, "labelled") is None else None


def stated_names(headers: Sequence[str], parts: dict[str, int]) -> list[int]:
    """The columns that together hold the name, where the headers leave no doubt."""
    whole = headed(headers, "name")
    if whole is not None and whole not in parts.values():
        return [whole]
    label = _label_column(headers)
    if parts:
        # Beside a surname, "title" is Dr or Mrs.
        return [label] if label is not None else list(parts.values())
    return (
        []
        if None not in (label, title := headed(headers, "title"))
        else [at for at in (label, title) if at is not None]
    )


def candidates(headers: Sequence[str], samples: dict[int, list[str]], language: str) -> list[Candidate]:
    """The columns whose cells could be names, likeliest first."""
    scored: list[tuple[float, Candidate]] = []
    company = headed(headers, "label") if _label_column(headers) is None else None
    for at, sample in samples.items():
        header, filled = headers[at], [cell for cell in sample if not is_missing(cell)]
        if not _could_be_names(header, filled) or (at == company and len(samples) > 1):
            continue
        words, names = key_of(header).split(), list(dict.fromkeys(filled))
        hinted = any(mentions(header, key) for key in ("name", "label", "title", "things"))
        own = is_other_name(header) or key_of(header) in known("label") | known("title")
        weight = _OWN_NAME if own else _HINTED if hinted else 1
        weight *= _IN_LANGUAGE if own and language in words else 1
        weight *= 1 if scored or is_other_name(header) else _FIRST
        uniqueness = len(names) / len(sample)
        scored.append((weight * uniqueness, Candidate(at, header, names, uniqueness, hinted or own)))
    # Beside an identifier, a column that repeats itself is the rows' country or publisher, and no name.
    least = _NEARLY_UNIQUE if any(schemes_named([header]) for header in headers) else 0
    return [each for _, each in sorted(scored, key=lambda pair: -pair[0]) if each.uniqueness >= least]


def _could_be_names(header: str, cells: list[str]) -> bool:
    if not cells or is_about_time(header) or mentions(header, "coded") or _is_private(header):
        return False
    if len(cells) > 1 and all(
        len(cell) == len(cells[0]) <= _LONGEST_CODE and cell.isascii() for cell in cells
    ):
        if not any(cell.istitle() for cell in cells):
            return False
    return (
        are_like_names(cells)
        if mentions(header, "name")
        else are_like_names(cells) and not _are_ailments(cells)
    )


def are_like_names(cells: Sequence[str]) -> bool:
    """Whether most are words, and not codes, addresses or phone numbers."""
    return sum(map(_is_like_a_name, cells)) * 2 > len(cells)


def _are_ailments(cells: Sequence[str]) -> bool:
    return sum(not known("ailments").isdisjoint(plain_words(cell)) for cell in cells) * 3 > len(cells)


def _is_private(header: str) -> bool:
    # "Street name" and "Disease name" say that the row is a street or a disease.
    return mentions(header, "private") and not mentions(header, "name")


def _is_like_a_name(cell: str) -> bool:
    if len(cell) > _LONGEST_NAME or _CONTACT.search(cell) or _ADDRESS.search(cell):
        return False
    letters, digits = sum(map(str.isalpha, cell)), sum(map(str.isdigit, cell))
    return letters > digits and not (digits and " " not in cell)


def is_personal(headers: Sequence[str], samples: Sequence[list[str]]) -> bool:
    """Whether the table holds anything that is known to be private."""
    return any(mentions(each, "private") for each in headers) or any(
        _CONTACT.search(cell) for sample in samples for cell in sample if len(cell) <= _LONGEST_NAME
    )


def may_be_sent(rival: Candidate, personal: bool) -> bool:
    """Whether its cells may leave the machine: its header says names, or it has proper names throughout."""
    words = {word for name in rival.names for word in plain_words(name)}
    if mentions(rival.header, "private") or not words.isdisjoint(known("ailments")):
        return False
    if personal:
        return is_other_name(rival.header)
    return rival.hinted or sum(map(_is_proper, rival.names)) >= 0.9 * len(rival.names)


def _is_proper(name: str) -> bool:
    words = name.split()
    return len(words) > 1 and words[0][0].isupper() and words[-1][0].isupper()


async def best_by_evidence(likeliest: Candidate, rivals: Sequence[Candidate], found: Found) -> Candidate:
    """The likeliest column, unless it finds little and a rival finds far more."""

    async def asked(candidate: Candidate) -> tuple[int, float]:
        names = list(filter(_is_like_a_name, candidate.names))[:_NAMES_ASKED]
        count = await found(names)
        return count, candidate.uniqueness * count / len(names)

    rivals = [each for each in rivals if each.uniqueness >= _ENOUGH][:_RIVALS_ASKED]
    if not rivals or (share := (await asked(likeliest))[1]) >= _ENOUGH:
        return likeliest
    for rival in rivals:
        count, rival_share = await asked(rival)
        if count >= (_FOUND_AGAINST_HEADER if likeliest.hinted else _FOUND_AT_LEAST):
            if rival_share >= max(_ENOUGH, 4 * share):
                return rival
    return likeliest
