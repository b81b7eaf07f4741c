"""Evidence from descriptions and qualifiers: "Mother (1996 film)" against "1996 film by Albert Brooks"."""

import re
from collections.abc import Collection, Iterator

from glee_federated.embedding.encoder import Vector
from glee_federated.evidence.prepared import PreparedEntity, are_namesakes
from glee_federated.evidence.signals import Signal
from glee_federated.text.phrases import names_in, split_qualifier
from glee_federated.text.words import fold, years_in

_SMALL_NUMBER = re.compile(r"(?<![0-9])[0-9]{1,3}(?![0-9])")
# The fit of a kind such as "composer" that only a neighbour's name gives.
_BY_NEIGHBOURS = 0.8


def description_signals(
    ours: PreparedEntity, theirs: PreparedEntity, shared: Collection[str]
) -> Iterator[Signal]:
    """`shared` holds the neighbours that already count, so that none counts twice."""
    yield from _years(ours, theirs)
    sides = ((ours, theirs), (theirs, ours))
    for described, other in sides:
        if described.description:
            yield from _names_in_description(described, other, shared)
    # What kind of thing each is tells namesakes apart. Relatives under other names are of one kind anyway.
    if not are_namesakes(ours, theirs):
        return
    if ours.description and theirs.description:
        words, others = set(ours.description.split()), set(theirs.description.split())
        both = (ours.entity.description, theirs.entity.description)
        yield Signal("same_description", both, len(words & others) / max(1, min(len(words), len(others))))
    for one, other in sides:
        if one.description and not other.description and other.lineage.keys:
            named = any(f" {key} " in one.description for key in other.lineage.keys)
            yield Signal("described_class", (one.entity.description,), named or _fit(one.kind_vector, other))
        if one.name.full_key != other.name.full_key:
            yield from _qualifier(one, other)


def _years(ours: PreparedEntity, theirs: PreparedEntity) -> Iterator[Signal]:
    """One line at most, from the firmest statement of a year."""
    for kind in ("qualifier_year", "described_year"):
        for one, other in ((ours, theirs), (theirs, ours)):
            stated = years_in(one.name.qualifier) if kind == "qualifier_year" else one.stated_years
            if stated and (known := other.stated_years | other.dated_years):
                gap, year, nearest = min((abs(a - b), a, b) for a in stated for b in known)
                yield Signal(kind, (year, nearest), gap)
                return


def _qualifier(titled: PreparedEntity, other: PreparedEntity) -> Iterator[Signal]:
    """Whether the other is the namesake that the qualifier means."""
    name = titled.name
    kind, proper = split_qualifier(name.qualifier)
    if name.head_key == other.name.key != name.key:
        proper = name.base.partition(", ")[2]
    numbers = _small_numbers(name.qualifier)
    if numbers and (described := _small_numbers(other.entity.description)):
        yield Signal("qualifier_number", (name.qualifier,), numbers <= described)
    words = [word for word in fold(kind).split() if not word.isdigit()]
    if words and (other.description or other.lineage.classes):
        if f" {words[-1]} " in other.description or any(
            key.endswith(words[-1]) for key in other.lineage.keys
        ):
            fit = 1.0
        else:
            fit = max(_fit(titled.qualifier_vector, other), _BY_NEIGHBOURS * (words[-1] in other.context))
        yield Signal("qualifier_kind", (kind,), fit)
    if proper and (other.description or other.neighbours):
        words = fold(proper).split()
        known = other.context.difference(name.head_key.split())
        yield Signal("qualifier_name", (proper,), sum(word in known for word in words) / max(1, len(words)))


def _small_numbers(text: str) -> set[int]:
    return {int(digits) for digits in _SMALL_NUMBER.findall(fold(text))}


def _fit(kind: Vector | None, portrait: PreparedEntity) -> float:
    vectors = [portrait.kind_vector, *(each.vector for each in portrait.lineage.classes)]
    cosines = [float(kind @ vector) for vector in vectors if vector is not None and kind is not None]
    return max(cosines, default=0.5)


def _names_in_description(
    described: PreparedEntity, other: PreparedEntity, shared: Collection[str]
) -> Iterator[Signal]:
    text, original = described.description, described.entity.description
    named = [key for key in (*other.neighbours, *other.mentions) if key in text and f" {key} " in text]
    if fresh := [
        key for key in named if key not in shared and len(key) > 3 and key not in described.name_keys
    ]:
        key = max(fresh, key=len)
        edge = (other.neighbours.get(key) or other.mentions[key])[0]
        yield Signal("described_neighbour", (original, edge.label), key.count(" ") + 1)
    elif not named and other.roles and (names := names_in(original)):
        if other.context.isdisjoint(word for word in fold(" ".join(names)).split() if len(word) > 3):
            yield Signal("described_stranger", (original, names[0]))
