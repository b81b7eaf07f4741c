"""The paper's own pairing of datatype properties, for `--method paper`."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from glee_federated.embedding.vectors import Vector
from glee_federated.evidence.agreement import CLOSE, Held, Outcome, compare
from glee_federated.evidence.prepared import PreparedEntity
from glee_federated.evidence.values import ValuePair
from glee_federated.model.entity import Edge
from glee_federated.model.values import Text
from glee_federated.text.words import fold, numbers_in

_NEAR_KM = 25
_MOST_VALUES = 25


def paper_pairs(
    ours: PreparedEntity, theirs: PreparedEntity, vectors: Mapping[str, Vector], delta: float
) -> list[ValuePair]:
    """The paper's equation 9: each property with the nearest by name, if the cosine reaches delta."""
    others = [each for each in theirs.attributes.values() if not isinstance(each.values[0], Edge)]
    pairs = []
    for attribute in ours.attributes.values():
        concept = attribute.concept
        nearest = max(others, key=lambda other: concept.cosine(other.concept), default=None)
        if nearest and (cosine := concept.cosine(nearest.concept)) >= delta:
            compared = [
                ValuePair(concept, one, nearest.concept, other, outcome, cosine)
                for one in attribute.values[:_MOST_VALUES]
                for other in nearest.values[:_MOST_VALUES]
                if (outcome := _compared(one, other, vectors, delta))
            ]
            pairs += sorted(compared, key=lambda each: (not each.outcome.agrees, each.outcome.level))[:1]
    return pairs


def texts_of(entity: PreparedEntity) -> Iterator[str]:
    """The texts that `paper_pairs` may compare by embedding."""
    for attribute in entity.attributes.values():
        yield from (each.text for each in attribute.values[:_MOST_VALUES] if isinstance(each, Text))


def _compared(one: Held, other: Held, vectors: Mapping[str, Vector], delta: float) -> Outcome | None:
    if type(one) is not type(other) or isinstance(one, Edge) or not (outcome := compare(one, other)):
        return None
    if outcome.kind == "different_place" and outcome.measure <= _NEAR_KM:
        return replace(outcome, agrees=True, kind="same_place")
    if isinstance(one, Text) and isinstance(other, Text) and not outcome.agrees:
        # An encoder cannot tell 12 Main Street from 21 Main Street.
        cosine = float(vectors[one.text] @ vectors[other.text])
        if cosine >= delta and numbers_in(fold(one.text)) == numbers_in(fold(other.text)):
            return Outcome(True, "similar_text", CLOSE, cosine)
    return outcome
