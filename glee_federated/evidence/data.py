"""D, and the evidence from data values."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from glee_federated.embedding.encoder import Vector
from glee_federated.evidence.agreement import Outcome, compare
from glee_federated.evidence.concepts import Concept
from glee_federated.evidence.prepared import PreparedEntity
from glee_federated.evidence.signals import Signal
from glee_federated.model.values import Text, Value
from glee_federated.text.words import parse_name

COUNTED_KINDS = ("same_identifier", "same_code", "same_text")
# The rarer an agreement is by chance, the less the properties' names need to be alike for it to pair them.
_LEAST_CLOSENESS = {"same_identifier": 0.0, "same_place": 0.0, "same_day": 0.1, "same_text": 0.25}
_USUAL_CLOSENESS = 0.3
_VAGUE_CLOSENESS = 0.6
_MOST_VALUES = 25


class ValuePair(NamedTuple):
    our_property: Concept
    ours: Value
    their_property: Concept
    theirs: Value
    outcome: Outcome
    closeness: float


def d_similarity(source: PreparedEntity, pairs: Sequence[ValuePair]) -> float:
    """The paper's equation 10."""
    properties = {fact.property for fact in source.entity.facts}
    return len({pair.our_property for pair in pairs if pair.outcome.agrees}) / max(1, len(properties))


def paper_pairs(
    ours: PreparedEntity, theirs: PreparedEntity, vectors: Mapping[str, Vector], delta: float
) -> list[ValuePair]:
    """The paper's equation 9: each property with the nearest by name, if the cosine reaches delta."""
    our_values, their_values = _by_property(ours), _by_property(theirs)
    pairs = []
    for concept, values in our_values.items():
        nearest = max(their_values, key=concept.cosine, default=None)
        if nearest and (cosine := concept.cosine(nearest)) >= delta:
            pairs += _best_pair(concept, values, nearest, their_values[nearest], cosine, vectors, delta)
    return pairs


def value_pairs(
    ours: PreparedEntity, theirs: PreparedEntity, vectors: Mapping[str, Vector], delta: float
) -> list[ValuePair]:
    """Agreements, then conflicts between properties that plainly mean the same and agree with no other."""
    agreeing, conflicting = [], []
    for kind, our_values in ours.values.items():
        for other, others in theirs.values.get(kind, {}).items():
            for concept, values in our_values.items():
                closeness = concept.closeness(other)
                for pair in _best_pair(concept, values, other, others, closeness, vectors, delta):
                    if pair.outcome.agrees and closeness >= _least_closeness(pair.outcome):
                        agreeing.append(pair)
                    elif not pair.outcome.agrees and closeness >= delta:
                        conflicting.append(pair)
    # "Birth date" and "death date" are close, but not when each has a closer partner.
    best: dict[Concept, float] = {}
    for pair in (*agreeing, *conflicting):
        for concept in (pair.our_property, pair.their_property):
            best[concept] = max(best.get(concept, 0), pair.closeness)
    agreed = {
        each
        for pair in agreeing
        if pair.closeness >= delta
        for each in (pair.our_property, pair.their_property)
    }
    conflicts = [
        pair
        for pair in conflicting
        if pair.closeness == best[pair.our_property] == best[pair.their_property]
        and agreed.isdisjoint((pair.our_property, pair.their_property))
    ]
    return sorted(agreeing, key=_strength) + sorted(conflicts, key=_strength)


def paired_texts(ours: PreparedEntity, theirs: PreparedEntity, least_closeness: float) -> Iterator[str]:
    """The texts that may have to be compared by embedding."""
    for concept, values in ours.values.get(Text, {}).items():
        for other, others in theirs.values.get(Text, {}).items():
            if concept.closeness(other) >= least_closeness:
                yield from map(str, (*values[:_MOST_VALUES], *others[:_MOST_VALUES]))


def value_signals(
    pairs: Sequence[ValuePair], names: frozenset[str], holders: Mapping[str, int]
) -> Iterator[Signal]:
    """Each property and each value counts once; a value that repeats the name does not count."""
    used: set[object] = set()
    seen = Counter[str]()
    for pair in pairs:
        kind, measure = pair.outcome.kind, pair.outcome.measure
        parts = [
            ("ours", pair.our_property),
            ("theirs", pair.their_property),
            (pair.outcome.agrees, pair.theirs),
        ]
        if not used.isdisjoint(parts) or (
            isinstance(pair.ours, Text) and parse_name(pair.ours.text).key in names
        ):
            continue
        used.update(parts)
        if kind in COUNTED_KINDS:
            measure = math.log2(max(1, holders[str(pair.theirs)]))
        elif kind in ("same_day", "same_year"):
            measure = pair.closeness
        # Values of one kind go together, as a city's do, so each further one says less.
        seen[kind] += 1
        yield Signal(kind, pair, measure, 1 / seen[kind])


def _by_property(portrait: PreparedEntity) -> dict[Concept, list[Value]]:
    found: dict[Concept, list[Value]] = {}
    for of_kind in portrait.values.values():
        for concept, values in of_kind.items():
            found.setdefault(concept, []).extend(values)
    return found


def _best_pair(
    concept: Concept,
    values: Sequence[Value],
    other: Concept,
    others: Sequence[Value],
    closeness: float,
    vectors: Mapping[str, Vector],
    delta: float,
) -> list[ValuePair]:
    """The strongest agreement between two properties' values or, failing that, the mildest conflict."""
    pairs = [
        ValuePair(concept, one, other, another, outcome, closeness)
        for one in values[:_MOST_VALUES]
        for another in others[:_MOST_VALUES]
        if (outcome := compare(one, another, vectors, delta))
    ]
    return [min(pairs, key=_strength)] if len(pairs) > 1 else pairs


def _least_closeness(outcome: Outcome) -> float:
    if outcome.kind == "similar_text" or (outcome.kind == "same_quantity" and outcome.measure < 2):
        return _VAGUE_CLOSENESS
    return _LEAST_CLOSENESS.get(outcome.kind, _USUAL_CLOSENESS)


def _strength(pair: ValuePair) -> tuple[bool, bool, float, float]:
    """Sorts the strongest first."""
    kind, measure = pair.outcome.kind, pair.outcome.measure
    more_is_better = kind in ("same_quantity", "similar_text")
    vague = kind in ("same_year", "similar_text")
    return not pair.outcome.agrees, vague, -pair.closeness, -measure if more_is_better else measure
