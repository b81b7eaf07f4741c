"""A source with its candidates, and how they stand once all have competed."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from itertools import count, pairwise
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from glee_federated.evidence.agreement import key_of
from glee_federated.evidence.names import SAME_LEVELS
from glee_federated.evidence.pair import Pair
from glee_federated.evidence.prepared import PreparedEntity
from glee_federated.model.rows import Said
from glee_federated.scoring.calibration import Calibration
from glee_federated.scoring.competition import Competition, Groups, Ints, probability

# A row whose score is below this takes nothing worth sharing.
_NO_CLAIM = -4.0


@dataclass(eq=False)
class Case:
    """One source, and all that was found out about its candidates."""

    source: PreparedEntity
    pool: dict[str, Pair] = field(default_factory=dict)
    # Namesakes that a bound kept from being examined; at least `unlisted` more were not even listed.
    unread: set[str] = field(default_factory=set)
    unlisted: int = 0
    # From the check the other way: other sources with its candidates, and with their own alternatives.
    surrounding: list[Pair] = field(default_factory=list)
    # For each pair that was checked: whether thoroughly, and how many rival sources a bound hid.
    checked: dict[Pair, bool] = field(default_factory=dict)
    hidden_rivals: dict[Pair, int] = field(default_factory=dict)
    looked_further: bool = False
    # The candidates that an index proposed as look-alikes, and those that nothing else did.
    promises: Mapping[str, float] = field(default_factory=dict)
    only_alike: Set[str] = frozenset()
    # By code: why the search API added no candidates.
    search_notes: dict[str, str] = field(default_factory=dict)

    @property
    def hidden(self) -> int:
        return (len(self.unread - self.pool.keys()) if self.unread else 0) + self.unlisted


class Standing(Struct, frozen=True, gc=False):
    pair: Pair
    confidence: float
    score: float
    # What each of these takes from the pair's own score: zero or less.
    rivals: float = 0.0
    others: float = 0.0
    hidden: float = 0.0
    hidden_rivals: float = 0.0
    # The other source with the strongest claim.
    rival: PreparedEntity | None = None


class Rules(NamedTuple):
    """Who competes with whom."""

    # Whether the cases are one run, whose sources are each other's rivals, or each is answered alone.
    together: bool = False
    # Among duplicates, a source may have several counterparts.
    one_counterpart: bool = True
    one_source: bool = True

    def under(self, calibration: Calibration) -> "Rules":
        one_counterpart = self.one_counterpart and not calibration.duplicate_targets
        return Rules(self.together, one_counterpart, self.one_source and not calibration.duplicate_sources)


class Contest:
    """The pairs of some cases, as the probability model takes them. It holds while no case gains a pair."""

    def __init__(self, cases: Sequence[Case], rules: Rules) -> None:
        self._rules = rules
        self.pairs: list[Pair] = []
        # For each case, where its pool's pairs are.
        self.pools: list[list[int]] = []
        self._hiding: list[tuple[Case, list[int]]] = []
        self._hidden_rivals: list[tuple[int, int]] = []
        # Entities are numbered by their first pair.
        sources: list[int] = []
        candidates: list[int] = []
        for rivals in [cases] if rules.together else ([case] for case in cases):
            start = len(self.pairs)
            pairs = self._add(rivals)
            sources += _numbered([pair.source for pair in pairs], start)
            candidates += _numbered([pair.candidate for pair in pairs], start)
        self._alone = np.arange(len(self.pairs))
        self._by_source = Groups(np.array(sources, np.int64) if rules.one_counterpart else self._alone)
        self._candidates = np.array(candidates, np.int64)
        # The pools end to end, each in the order of its candidates' IRIs, which breaks ties.
        by_iri = (
            sorted(zip(case.pool, pool, strict=True))
            for case, pool in zip(cases, self.pools, strict=True)
            if pool
        )
        self._listed = np.array([at for pool in by_iri for _, at in pool], np.int64)
        self._sizes = np.array(list(map(len, self.pools)), np.int64)

    def competition(self) -> tuple[Competition, Ints]:
        """Under the pairs' present scores; and for each pair, the one whose rivals it has."""
        pairs, alone = self.pairs, self._alone
        hidden, hidden_rivals = np.zeros(len(pairs)), np.zeros(len(pairs))
        for case, pool in self._hiding:
            namesakes = [each.namesake_score for each in case.pool.values() if each.name_level in SAME_LEVELS]
            hidden[pool] = case.hidden * math.exp(max(namesakes)) if namesakes else 1.0
        for at, unread in self._hidden_rivals:
            hidden_rivals[at] = unread * math.exp(max(0.0, pairs[at].namesake_score))
        # Rows that say the same share a target: the strongest stands for them all among its rivals.
        speaker = _speakers(pairs, self._candidates.tolist()) if self._rules.together else alone
        candidates = self._candidates if self._rules.one_source else alone
        by_candidate = Groups(np.where(speaker == alone, candidates, len(pairs) + alone))
        return Competition(self._by_source, by_candidate, hidden, hidden_rivals), speaker

    def standings(self) -> list[list[Standing]]:
        """For each case, its candidates, best first."""
        pairs, (competition, speaker) = self.pairs, self.competition()
        outcome = competition.outcome(np.array([pair.score for pair in pairs], float), speaker)
        # Nothing is known of a hidden namesake, so it is taken to fit the name and the class as well.
        hidden = np.log1p(-np.minimum(competition.hidden * np.exp(-outcome.others), 1 - 1e-15))
        hidden_rivals = np.log1p(-np.minimum(competition.hidden_rivals * np.exp(-outcome.rivals), 1 - 1e-15))
        first = competition.by_candidate.strongest(outcome.claims)
        is_first = first == self._alone
        second = competition.by_candidate.strongest(np.where(is_first, -np.inf, outcome.claims))
        rival = np.where(is_first, second, first)[speaker]
        cases = np.repeat(np.arange(len(self._sizes)), self._sizes)
        order = self._listed[np.lexsort((-outcome.log_odds[self._listed], cases))]
        measures = (
            probability(outcome.log_odds),
            outcome.log_odds,
            -outcome.rivals - hidden_rivals,
            -outcome.others - hidden,
            hidden,
            hidden_rivals,
        )
        found = list(
            map(
                Standing,
                map(pairs.__getitem__, order.tolist()),
                *(each[order].tolist() for each in measures),
                [pairs[at].source for at in rival[order].tolist()],
            )
        )
        return [found[start:end] for start, end in pairwise([0, *np.cumsum(self._sizes).tolist()])]

    def _add(self, rivals: Sequence[Case]) -> list[Pair]:
        """Adds and returns the pairs of cases that compete with each other."""
        position: dict[Pair, int] = defaultdict(count(len(self.pairs)).__next__)
        place = position.__getitem__
        for case in rivals:
            self.pools.append(list(map(place, case.pool.values())))
            if case.hidden:
                self._hiding.append((case, self.pools[-1]))
        for case in rivals:
            for pair in case.surrounding:
                place(pair)
            self._hidden_rivals += [(place(pair), hidden) for pair, hidden in case.hidden_rivals.items()]
        self.pairs += position
        return list(position)


def _numbered(keys: Sequence[Hashable], start: int) -> Iterator[int]:
    numbers: dict[Hashable, int] = {}
    return map(numbers.setdefault, keys, count(start))


def _speakers(pairs: Sequence[Pair], candidates: Sequence[int]) -> Ints:
    speaker = np.arange(len(pairs))
    claimants = defaultdict(list)
    for at, pair in enumerate(pairs):
        if pair.score > _NO_CLAIM and pair.source.is_row:
            claimants[candidates[at]].append(at)
    for positions in (each for each in claimants.values() if len(each) > 1):
        speaking: list[tuple[int, Said]] = []
        for at in sorted(positions, key=lambda at: (-pairs[at].score, pairs[at].source.iri)):
            said = _said(pairs[at])
            speaker[at] = next((other for other, each in speaking if said.agrees_with(each)), at)
            if speaker[at] == at:
                speaking.append((at, said))
    return speaker


def _said(pair: Pair) -> Said:
    cells = {each.our_property.iri: key_of(each.ours) for each in pair.neighbours.values()}
    return Said(
        pair.source.name_words, cells | {each.our_property.iri: key_of(each.ours) for each in pair.values}
    )
