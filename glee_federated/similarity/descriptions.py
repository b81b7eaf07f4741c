"""Evidence from descriptions and title qualifiers: "Mother (1996 film)" against "1996 film by Albert Brooks"."""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache

from glee_federated.similarity.portrait import Portrait
from glee_federated.similarity.signals import Signal
from glee_federated.similarity.words import fold, without_years, years_in

_CREDIT = re.compile(r"\b(?:by|of|from|in) (?:the )?([^\W\d_a-z][\w.'-]+(?: [^\W\d_a-z][\w.'-]*)*)")


def description_signals(ours: Portrait, theirs: Portrait, shared: Collection[str]) -> Iterator[Signal]:
    """`shared` holds the neighbours that already count, so that none counts twice."""
    yield from _years(ours, theirs)
    if ours.description and theirs.description:
        one, other = set(ours.description.split()), set(theirs.description.split())
        both = (ours.entity.description, theirs.entity.description)
        yield Signal("same_description", both, len(one & other) / max(1, min(len(one), len(other))))
    for one_side, other_side in ((ours, theirs), (theirs, ours)):
        if one_side.name.full_key != other_side.name.full_key:
            yield from _qualifier(one_side, other_side)
        if one_side.description:
            yield from _description(one_side, other_side, shared)


@lru_cache(20_000)
def split_qualifier(qualifier: str) -> tuple[str, str]:
    """ "Madonna song" gives the kind "song" and the name "Madonna"."""
    words = without_years(qualifier).split()
    named = [word for word in words if word[0].isupper() and not word.isupper()]
    return " ".join(word for word in words if word not in named), " ".join(named)


def _years(ours: Portrait, theirs: Portrait) -> Iterator[Signal]:
    """One line at most, from the firmest statement of a year."""
    for kind in ("qualifier_year", "described_year"):
        for one, other in ((ours, theirs), (theirs, ours)):
            stated = years_in(one.name.qualifier) if kind == "qualifier_year" else one.stated_years
            if stated and (known := other.stated_years | other.dated_years):
                gap, year, nearest = min((abs(a - b), a, b) for a in stated for b in known)
                yield Signal(kind, (year, nearest), gap)
                return


def _qualifier(titled: Portrait, other: Portrait) -> Iterator[Signal]:
    name = titled.name
    kind, proper = split_qualifier(name.qualifier)
    if not name.qualifier and name.head_key == other.name.key != name.key:
        proper = name.base.partition(", ")[2]
    if kind and (other.description or other.lineage.classes):
        fit = float(fold(kind).rpartition(" ")[2] in other.context)
        if not fit and titled.qualifier_vector is not None:
            vectors = [each.vector for each in other.lineage.classes if each.vector is not None]
            fit = max((float(titled.qualifier_vector @ vector) for vector in vectors), default=0.5)
        yield Signal("qualifier_kind", (kind,), fit)
    if proper and (other.description or other.neighbours):
        words = fold(proper).split()
        yield Signal("qualifier_name", (proper,), sum(word in other.context for word in words) / len(words))


def _description(described: Portrait, other: Portrait, shared: Collection[str]) -> Iterator[Signal]:
    text, original = described.description, described.entity.description
    if other.lineage.keys:
        yield Signal("described_class", (original,), any(f" {key} " in text for key in other.lineage.keys))
    named = [key for key in (*other.neighbours, *other.mentions) if key in text and f" {key} " in text]
    if fresh := [
        key for key in named if key not in shared and len(key) > 3 and key not in described.name_keys
    ]:
        key = max(fresh, key=len)
        edge = (other.neighbours.get(key) or other.mentions[key])[0]
        yield Signal("described_neighbour", (original, edge.label), key.count(" ") + 1)
    elif not named and other.roles and (credit := _CREDIT.search(original)):
        if other.context.isdisjoint(fold(credit[1]).split()):
            yield Signal("described_stranger", (original, credit[1]))
