"""One source against one candidate."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from glee_federated.evidence.data import COUNTED_KINDS, ValuePair, d_similarity, value_signals
from glee_federated.evidence.descriptions import description_signals
from glee_federated.evidence.hierarchy import CommonClass
from glee_federated.evidence.names import name_signals
from glee_federated.evidence.neighbours import NeighbourPair, neighbour_signals
from glee_federated.evidence.prepared import PreparedEntity
from glee_federated.evidence.signals import KINDS, PRIOR, Signal, Weights
from glee_federated.model.result import Similarity

_SAME_KIND = 0.75


class Rarity(NamedTuple):
    """Counted in the target graph: the edges into a neighbour, and the entities that have a text."""

    degrees: Mapping[str, int]
    holders: Mapping[str, int]


@dataclass(eq=False, slots=True)
class Comparison:
    source: PreparedEntity
    candidate: PreparedEntity
    s: float
    common_class: CommonClass
    values: list[ValuePair]
    neighbours: dict[str, NeighbourPair]
    signals: list[Signal] = field(default_factory=list)
    weights: list[float] = field(default_factory=list)
    # The pair on its own, before other candidates and other sources are considered.
    score: float = 0.0
    # Other sources against the same candidate: its namesakes, or after a thorough check, its whole pool.
    rivals: "list[Comparison]" = field(default_factory=list)
    # Its namesakes in the source graph that a bound kept from being examined.
    hidden_rivals: int = 0
    checked_thoroughly: bool = False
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
        if ours.typed and theirs.typed and common.closest:
            yield Signal("hierarchy", common, common.h)
            yield Signal("closest_classes", common, common.closest)
        elif common.closest:
            yield Signal("implied_classes", common, common.closest)
        described = list(description_signals(ours, theirs, self.neighbours))
        yield from described
        if kinds := self._different_kinds(described):
            yield Signal("different_kind", kinds)
        yield from value_signals(self.values, ours.name_keys | theirs.name_keys, rarity.holders)
        yield from neighbour_signals(ours, theirs, self.neighbours, rarity.degrees, rarity.holders)

    def _different_kinds(self, described: Sequence[Signal]) -> tuple[str, str] | None:
        """What each is, if classes or a qualifier say that they are not the same kind of thing."""
        ours, theirs = self.source, self.candidate
        fits = [
            signal.measure for signal in described if signal.kind in ("qualifier_kind", "described_class")
        ]
        qualified = [signal.about[0] for signal in described if signal.kind == "qualifier_kind"]
        # "Eslöv Municipality" says what it is, whatever one graph has filed it under.
        classed = (
            ours.typed
            and theirs.typed
            and self.common_class.closest
            and not (ours.names_its_kind or theirs.names_its_kind)
        )
        if (classed or qualified) and max([self.common_class.subsumed * bool(classed), *fits]) < _SAME_KIND:
            return _kind(ours), _kind(theirs)
        return None


def _kind(portrait: PreparedEntity) -> str:
    own = next((path[0].label for path in portrait.lineage.paths if len(path) == 1 and portrait.typed), "")
    return own or portrait.name.qualifier or portrait.entity.description or "something else"
