"""One source against one candidate."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from glee_federated.model.result import Similarity
from glee_federated.similarity.data import COUNTED_KINDS, ValuePair, d_similarity, value_signals
from glee_federated.similarity.descriptions import description_signals
from glee_federated.similarity.hierarchy import CommonClass
from glee_federated.similarity.names import name_signals
from glee_federated.similarity.neighbours import NeighbourPair, neighbour_signals
from glee_federated.similarity.portrait import Portrait
from glee_federated.similarity.signals import KINDS, PRIOR, Signal, Weights


class Rarity(NamedTuple):
    """Counted in the target graph: the edges into a neighbour, and the entities that have a text."""

    degrees: Mapping[str, int]
    holders: Mapping[str, int]


@dataclass(eq=False, slots=True)
class Comparison:
    source: Portrait
    candidate: Portrait
    s: float
    common_class: CommonClass
    values: list[ValuePair]
    neighbours: dict[str, NeighbourPair]
    signals: list[Signal] = field(default_factory=list)
    weights: list[float] = field(default_factory=list)
    # The pair on its own, before other candidates and other sources are considered.
    score: float = 0.0
    # Other sources against the same candidate; None until the other way has been checked.
    rivals: "list[Comparison] | None" = None
    # Of a rival: its other candidates. One that is taken is no threat.
    alternatives: "list[Comparison]" = field(default_factory=list)

    @property
    def similarity(self) -> Similarity:
        d = d_similarity(self.source, self.values)
        return Similarity(round(self.s, 4), round(self.common_class.h, 4), round(d, 4))

    def counted_texts(self) -> Iterator[str]:
        yield from (str(pair.theirs) for pair in self.values if pair.outcome.kind in COUNTED_KINDS)
        yield from (pair.theirs.label for pair in self.neighbours.values() if not pair.theirs.iri)

    def weigh(self, weights: Weights, rarity: Rarity, left_out: Collection[str]) -> None:
        """Add the evidence to any signals that the comparison was made with."""
        self.signals += self._evidence(rarity)
        if left_out:
            self.signals = [signal for signal in self.signals if KINDS[signal.kind].family not in left_out]
        self.weights = [weights.of(signal) for signal in self.signals]
        self.score = PRIOR + sum(self.weights)

    def weight_of(self, *families: str) -> float:
        return sum(weight for signal, weight in self.weighed() if KINDS[signal.kind].family in families)

    def weighed(self) -> Iterator[tuple[Signal, float]]:
        return zip(self.signals, self.weights, strict=True)

    def has(self, *kinds: str) -> bool:
        return any(signal.kind in kinds for signal in self.signals)

    def _evidence(self, rarity: Rarity) -> Iterator[Signal]:
        ours, theirs, common = self.source, self.candidate, self.common_class
        yield from name_signals(ours, theirs)
        if ours.entity.classes and theirs.entity.classes and common.closest:
            yield Signal("hierarchy", common, common.h)
            yield Signal("closest_classes", common, common.closest)
        elif common.closest:
            yield Signal("implied_classes", common, common.closest)
        yield from description_signals(ours, theirs, self.neighbours)
        yield from value_signals(self.values, ours.name_keys | theirs.name_keys, rarity.holders)
        yield from neighbour_signals(ours, theirs, self.neighbours, rarity.degrees, rarity.holders)
