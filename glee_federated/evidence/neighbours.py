"""Evidence from neighbours. Two count as the same when they share an IRI or a name."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from rapidfuzz import fuzz, process

from glee_federated.embedding.encoder import Vector
from glee_federated.evidence.concepts import Concept
from glee_federated.evidence.prepared import PreparedEntity, are_namesakes, in_other_languages
from glee_federated.evidence.signals import Signal
from glee_federated.model.entity import Edge
from glee_federated.text.words import fold, numbers_in, parse_name, years_in

_MOST_COUNTED = 8
_SAME_ROLE = 0.9
_RELATED_ROLE = 0.6
_NEARLY = 85
_SAME_MEANING = 0.85
_MOST_INEXACT = 30


class NeighbourPair(NamedTuple):
    our_property: Concept
    ours: Edge
    their_property: Concept
    theirs: Edge
    # How close the two properties are; 0 where they point opposite ways.
    role: float


def names_to_translate(ours: PreparedEntity, theirs: PreparedEntity) -> list[str]:
    """The neighbours' names that are compared by embedding."""
    if not in_other_languages(ours, theirs):
        return []
    return [
        edges[0].label for each in (ours, theirs) for edges in islice(each.neighbours.values(), _MOST_INEXACT)
    ]


def shared_neighbours(
    ours: PreparedEntity, theirs: PreparedEntity, vectors: Mapping[str, Vector]
) -> dict[str, NeighbourPair]:
    found: dict[str, NeighbourPair] = {}
    sides = (
        (ours.neighbours, theirs.neighbours),
        (ours.neighbours, theirs.mentions),
        (ours.mentions, theirs.neighbours),
    )
    for our_edges, their_edges in sides:
        for key in sorted(our_edges.keys() & their_edges.keys() - found.keys()):
            found[key] = _closest(ours, our_edges[key], theirs, their_edges[key])
    for iri in sorted(ours.neighbour_iris.keys() & theirs.neighbour_iris.keys()):
        one, other = ours.neighbour_iris[iri], theirs.neighbour_iris[iri]
        found.setdefault(_key(other) or iri, _closest(ours, [one], theirs, [other]))
    if in_other_languages(ours, theirs):
        found = dict(_translated(ours, theirs, vectors)) | found
    return found | dict(_nearly_shared(ours, theirs, found))


def neighbour_signals(
    ours: PreparedEntity,
    theirs: PreparedEntity,
    shared: Mapping[str, NeighbourPair],
    degrees: Mapping[str, int],
    holders: Mapping[str, int],
) -> Iterator[Signal]:
    def degree(pair: NeighbourPair) -> int:
        return degrees[pair.theirs.iri] if pair.theirs.iri else holders[pair.theirs.label]

    for rank, pair in enumerate(sorted(shared.values(), key=degree)[:_MOST_COUNTED]):
        kind = ("rarest_neighbour", "second_neighbour", "further_neighbour")[min(rank, 2)]
        yield Signal(kind, pair, math.log2(1 + degree(pair)), 1 / max(1, rank - 1))
        yield Signal("neighbour_role", pair, pair.role, 1 / (1 + rank))
        if pair.ours.iri != pair.theirs.iri and _key(pair.ours) != _key(pair.theirs):
            yield Signal("inexact_neighbour", pair, scale=1 / (1 + rank))

    fewer = min(len(ours.neighbours), len(theirs.neighbours))
    common = len(shared)
    if common and fewer > 1:
        counts = (min(common, fewer), fewer)
        yield Signal("neighbour_share", counts, common / fewer)
        kind = "neighbour_overlap" if are_namesakes(ours, theirs) else "renamed_overlap"
        yield Signal(kind, counts, common / max(len(ours.neighbours), len(theirs.neighbours)))
    elif fewer and not common:
        yield Signal("no_common_neighbour", (fewer,), fewer)
    contradictions = list(_contradictions(ours, theirs, list(shared.values())))
    if not (shared or contradictions or (ours.lineage.paths and theirs.lineage.paths)):
        if alike := _same_roles(ours, theirs):
            yield Signal("same_roles", alike[0], len(alike))
    for rank, pair in enumerate(contradictions):
        yield Signal("different_neighbour", pair, are_namesakes(ours, theirs), scale=1 / (1 + rank))
    if not shared and (fits := [*_roles_as_classes(ours, theirs), *_roles_as_classes(theirs, ours)]):
        fit, *about = max(fits)
        yield Signal("role_class", tuple(about), fit)
    for one, other in ((ours, theirs), (theirs, ours)):
        if edge := _edge_to_namesake(one, other):
            yield Signal("is_neighbour", (one.name.text, one.properties[edge.property].label, edge.label))
            break


def _closest(
    ours: PreparedEntity, ones: Sequence[Edge], theirs: PreparedEntity, others: Sequence[Edge]
) -> NeighbourPair:
    best = None
    for one in ones[:5]:
        for other in others[:5]:
            concept, another = ours.properties[one.property], theirs.properties[other.property]
            role = concept.closeness(another) if one.incoming == other.incoming else 0.0
            if best is None or role > best.role:
                best = NeighbourPair(concept, one, another, other, role)
    assert best is not None
    return best


def _nearly_shared(
    ours: PreparedEntity, theirs: PreparedEntity, shared: Mapping[str, NeighbourPair]
) -> Iterator[tuple[str, NeighbourPair]]:
    """Spelling variants, looked for only while little else is in common."""
    if len(shared) > 2:
        return
    others = [key for key in theirs.neighbours if key not in shared and key not in ours.name_keys]
    keys = [key for key in ours.neighbours if key not in shared and key not in theirs.name_keys]
    stems = {_stem(key): key for key in others}
    found = 0
    for key in keys[:_MOST_INEXACT] if others else ():
        near = process.extractOne(key, others, scorer=fuzz.ratio, score_cutoff=_NEARLY)
        other = near[0] if near else stems.get(key) or (stem if (stem := _stem(key)) in others else None)
        if other and found < 3 and numbers_in(key) == numbers_in(other):
            found += 1
            yield other, _closest(ours, ours.neighbours[key], theirs, theirs.neighbours[other])


def _translated(
    ours: PreparedEntity, theirs: PreparedEntity, vectors: Mapping[str, Vector]
) -> Iterator[tuple[str, NeighbourPair]]:
    others = list(islice(theirs.neighbours.items(), _MOST_INEXACT))
    for edges in islice(ours.neighbours.values(), _MOST_INEXACT if others else 0):
        cosine, key = max(
            (float(vectors[edges[0].label] @ vectors[each[0].label]), key) for key, each in others
        )
        if cosine >= _SAME_MEANING:
            yield key, _closest(ours, edges, theirs, theirs.neighbours[key])


def _key(edge: Edge) -> str:
    return parse_name(edge.label).head_key


def _stem(key: str) -> str:
    """Without the last word: "Roulette Records" is also called "Roulette"."""
    return key.rpartition(" ")[0]


def _contradictions(
    ours: PreparedEntity, theirs: PreparedEntity, common: Sequence[NeighbourPair]
) -> Iterator[NeighbourPair]:
    """Two directors, or two fathers: the same property, and no word in common between its values."""
    settled = {edge.label for pair in common for edge in (pair.ours, pair.theirs)}
    used: set[Concept] = set()
    for concept, ones in ours.roles.items():
        for another, others in theirs.roles.items():
            if (role := concept.closeness(another)) < _SAME_ROLE or concept in used or another in used:
                continue
            if any(edge.label in settled for edge in (*ones, *others)):
                continue
            if _words(ones).isdisjoint(_words(others)):
                used |= {concept, another}
                yield NeighbourPair(concept, ones[0], another, others[0], role)


def _same_roles(ours: PreparedEntity, theirs: PreparedEntity) -> list[tuple[str, str]]:
    """Two things that are each in the cast of something are of one kind."""
    ones, others = (
        {(each.properties[edge.property], edge.incoming) for edge in each.entity.edges}
        for each in (ours, theirs)
    )
    return sorted(
        (one.label, other.label)
        for one, incoming in ones
        for other, also_incoming in others
        if incoming == also_incoming and one.closeness(other) >= _SAME_ROLE
    )


def _roles_as_classes(one: PreparedEntity, other: PreparedEntity) -> Iterator[tuple[float, str, str]]:
    """What is somebody's occupation is an occupation."""
    classes = [path[0] for path in other.lineage.paths if len(path) == 1]
    for role in {one.properties[edge.property] for edge in one.entity.edges if edge.incoming}:
        for concept in classes:
            if (fit := role.closeness(concept)) > _RELATED_ROLE:
                yield fit, role.label, concept.label


def _words(edges: Sequence[Edge]) -> set[str]:
    return {word for edge in edges for word in fold(edge.label).split()}


def _edge_to_namesake(one: PreparedEntity, other: PreparedEntity) -> Edge | None:
    """An edge from `one` to something that bears the name of `other` better than `one` does."""
    if one.name.full_key == other.name.full_key:
        return None
    if one.name.head_key != other.name.head_key:
        edges = one.neighbours.get(other.name.head_key, ())
        return next((edge for edge in edges if parse_name(edge.label).key == other.name.key), None)
    # Both are called "Solaris". The neighbour "Solaris (1972 film)" is the other if its year says so.
    for edge in one.entity.edges:
        name = parse_name(edge.label)
        if name.key == other.name.key and years_in(name.qualifier) & other.stated_years - one.stated_years:
            return edge
    return None
