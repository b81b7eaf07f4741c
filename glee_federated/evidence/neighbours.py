"""Evidence from neighbours. Two are the same when they share an IRI or a name, or were matched."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace
from rapidfuzz import fuzz, process

from glee_federated.embedding.vectors import Vector
from glee_federated.evidence.concepts import Concept
from glee_federated.evidence.observation import Kind, Observation, by_sign
from glee_federated.evidence.pair import Context, Feature, Pair
from glee_federated.evidence.prepared import PreparedEntity, are_namesakes, country_key
from glee_federated.evidence.values import shown
from glee_federated.model.entity import Edge
from glee_federated.model.values import Text
from glee_federated.text.words import fold, numbers_in, parse_name, years_in

_MOST_COUNTED = 8
SAME_ROLE = 0.9
_RELATED_ROLE = 0.6
_NEARLY = 85
_SAME_MEANING = 0.85
_MOST_INEXACT = 30
# What a neighbour whose degree is not known is taken to be: a hub.
_HUB = 200
_DEGREES = (1, 2.5, 4.5, 7.6)


class NeighbourPair(Struct, frozen=True, gc=False):
    our_property: Concept
    ours: Edge
    their_property: Concept
    theirs: Edge
    # How close the two properties are; 0 where they point opposite ways.
    role: float


def _shared_sentence(observation: Observation, weight: float) -> str:
    pair: NeighbourPair = observation.about
    return (
        f"Both are related to {shown(pair.theirs)} ({pair.our_property.label}; {pair.their_property.label})"
    )


def _contradiction_sentence(observation: Observation, weight: float) -> str:
    pair: NeighbourPair = observation.about
    return f"{pair.our_property.label} {shown(pair.ours)} ≠ {pair.their_property.label} {shown(pair.theirs)}"


_IN_COMMON = by_sign("{0} of {1} neighbours in common", "Only {0} of {1} neighbours in common")

# fmt: off
KINDS = {
    "rarest_neighbour": Kind("neighbours", "the rarest neighbour in common; by log2 of its degree", _shared_sentence, (5, 4, 3, 1), _DEGREES, "falls"),
    "second_neighbour": Kind("neighbours", "the second rarest", _shared_sentence, (3, 2, 1.5, 0.5), _DEGREES, "falls"),
    "further_neighbour": Kind("neighbours", "each further one, for less and less", _shared_sentence, (2, 1.5, 1, 0.3), _DEGREES, "falls"),
    "neighbour_role": Kind("neighbours", "a neighbour in common; by the closeness of the properties", _shared_sentence, (-0.5, 0, 0.5), (0, 0.4, 0.9)),
    "inexact_neighbour": Kind("neighbours", "a neighbour in common whose names are only nearly the same", _shared_sentence, (-0.5,)),
    "neighbour_share": Kind("neighbours", "the share of neighbours in common", _IN_COMMON, (-1, 0, 1), (0.1, 0.4, 0.8)),
    "neighbour_overlap": Kind("neighbours", "the same, out of the side with more", _IN_COMMON, (0.01, 0.5, 1.5), (0.05, 0.3, 0.7)),
    "renamed_overlap": Kind("neighbours", "the same, where the names differ", _IN_COMMON, (-0.5, 0, 2), (0.1, 0.3, 0.7)),
    "no_common_neighbour": Kind("neighbours", "none in common; by the neighbours of the side with fewer", "No neighbour in common, out of {0}", (-0.5, -1, -2), (1, 3, 8), "falls"),
    "different_neighbour": Kind("neighbours", "the same property leads to other neighbours; under other names (0) or the same (1)", _contradiction_sentence, (-1, -1), (0, 1)),
    "is_neighbour": Kind("neighbours", "one is a neighbour of the other's namesake: a relative", "“{0}” has “{2}” as its {1}, so the two are relatives", (-4,)),
    "same_roles": Kind("roles", "one has no class, but both have relations of the same kind; by their number", "Both have the relation {0} ({1})", (0.5, 1), (1, 3)),
    "role_class": Kind("roles", "one is the genre, say, of something, and the other's class is genre", "One is the {0} of something, and the other's class is {1}", (0.01, 1.5), (0.6, 0.9)),
}
# fmt: on


def names_to_translate(entity: PreparedEntity) -> list[str]:
    """Its name and its neighbours', which are compared by embedding across languages."""
    neighbours = islice(entity.neighbours.values(), _MOST_INEXACT)
    return [entity.name.base, *(edges[0].label for edges in neighbours)] if entity.name.base else []


def shared_neighbours(pair: Pair, context: Context) -> dict[str, NeighbourPair]:
    """By the folded name of the candidate's neighbour. What the pair's values have counted is left out."""
    ours, theirs = pair.source, pair.candidate
    found: dict[str, NeighbourPair] = {}
    if not (ours.entity.edges or theirs.entity.edges):
        return found
    sides = (
        (ours.neighbours, theirs.neighbours),
        (ours.neighbours, theirs.mentions),
        (ours.mentions, theirs.neighbours),
    )
    for our_edges, their_edges in sides:
        for key in sorted(our_edges.keys() & their_edges.keys()):
            if key not in found:
                found[key] = _closest(ours, our_edges[key], theirs, their_edges[key])
    known, their_iris = context.known, theirs.neighbour_iris
    for iri, one in ours.neighbour_iris.items() if their_iris else ():
        other = their_iris.get(known.get(iri, iri))
        if other and iri != ours.iri:
            found.setdefault(_key(other) or other.iri, _closest(ours, [one], theirs, [other]))
    if context.in_two_languages and ours.name.base and theirs.name.base:
        found = dict(_translated(ours, theirs, context.vectors)) | found
    if context.regions and ours.is_row:
        found = dict(_shared_regions(ours, theirs, context.regions)) | found
    if ours.neighbours and theirs.neighbours:
        found |= dict(_nearly_shared(ours, theirs, found))
    if not found:
        return found
    counted = {each.our_property for each in pair.values if each.is_calibrated}
    return {
        key: each for key, each in found.items() if each.ours.incoming or each.our_property not in counted
    }


def observe(pair: Pair, context: Context) -> Iterator[Observation]:
    ours, theirs, shared, frequencies = pair.source, pair.candidate, pair.neighbours, context.frequencies
    # The probability from the seeds has counted the neighbours of nameless entities.
    if not (ours.entity.edges or theirs.entity.edges) or any(
        each.kind == "structure" for each in pair.lasting or ()
    ):
        return

    def degree(each: NeighbourPair) -> int:
        edge = each.theirs
        count = frequencies.degree(edge.iri) if edge.iri else frequencies.holders(Text(edge.label))
        return _HUB if count is None else count

    for rank, each in enumerate(sorted(shared.values(), key=degree)[:_MOST_COUNTED]):
        kind = ("rarest_neighbour", "second_neighbour", "further_neighbour")[min(rank, 2)]
        yield Observation(kind, each, math.log2(1 + degree(each)), 1 / max(1, rank - 1))
        yield Observation("neighbour_role", each, each.role, 1 / (1 + rank))
        if context.known.get(each.ours.iri, each.ours.iri) != each.theirs.iri and _key(each.ours) != _key(
            each.theirs
        ):
            yield Observation("inexact_neighbour", each, scale=1 / (1 + rank))

    counted = {each.our_property for each in pair.values if each.is_calibrated}
    named = len(ours.neighbours)
    if counted:
        named -= sum(ours.properties[edges[0].property] in counted for edges in ours.neighbours.values())
    fewer, common = min(named, len(theirs.neighbours)), len(shared)
    if common and fewer > 1:
        counts = (min(common, fewer), fewer)
        yield Observation("neighbour_share", counts, common / fewer)
        kind = "neighbour_overlap" if are_namesakes(ours, theirs) else "renamed_overlap"
        yield Observation(kind, counts, common / max(named, len(theirs.neighbours)))
    elif fewer and not common:
        yield Observation("no_common_neighbour", (fewer,), fewer)
    counted.update(each.our_property for each in pair.values)
    contradictions = [
        each
        for each in _contradictions(ours, theirs, list(shared.values()))
        if each.our_property not in counted
    ]
    if not (shared or contradictions or (ours.lineage.paths and theirs.lineage.paths)):
        if alike := _same_roles(ours, theirs):
            yield Observation("same_roles", alike[0], len(alike))
    for rank, each in enumerate(contradictions):
        yield Observation("different_neighbour", each, are_namesakes(ours, theirs), 1 / (1 + rank))
    if not shared and (fits := [*_roles_as_classes(ours, theirs), *_roles_as_classes(theirs, ours)]):
        fit, *about = max(fits)
        yield Observation("role_class", tuple(about), fit)
    for one, other in ((ours, theirs), (theirs, ours)):
        if edge := _edge_to_namesake(one, other):
            yield Observation(
                "is_neighbour", (one.name.text, one.properties[edge.property].label, edge.label)
            )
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


def _shared_regions(
    ours: PreparedEntity, theirs: PreparedEntity, regions: Mapping[Edge, Sequence[Edge]]
) -> Iterator[tuple[str, NeighbourPair]]:
    """A cell that names what one of the candidate's neighbours lies within."""
    for edge in theirs.entity.edges:
        for region in regions.get(edge, ()):
            key = country_key(region.label) or _key(region)
            if key in ours.mentions:
                yield (
                    key,
                    _closest(ours, ours.mentions[key], theirs, [replace(region, property=edge.property)]),
                )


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
        closeness = concept.closeness_to
        for another, others in theirs.roles.items():
            if (role := closeness[another]) < SAME_ROLE or concept in used or another in used:
                continue
            if any(edge.label in settled for edge in (*ones, *others)):
                continue
            if _words(ones).isdisjoint(_words(others)):
                used |= {concept, another}
                yield NeighbourPair(concept, ones[0], another, others[0], role)


def _same_roles(ours: PreparedEntity, theirs: PreparedEntity) -> list[tuple[str, str]]:
    """The relations that both have in the same direction, which suggest that they are of one kind."""
    return sorted(
        (one.label, other.label)
        for one, incoming in ours.relations
        for other, also_incoming in theirs.relations
        if incoming == also_incoming and one.closeness_to[other] >= SAME_ROLE
    )


def _roles_as_classes(one: PreparedEntity, other: PreparedEntity) -> Iterator[tuple[float, str, str]]:
    """How well each relation that points at `one`, such as "occupation", names a class of `other`."""
    for role, incoming in one.relations:
        for concept in other.lineage.own if incoming else ():
            if (fit := role.closeness_to[concept]) > _RELATED_ROLE:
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


FEATURE = Feature(KINDS, observe, learns=True)
