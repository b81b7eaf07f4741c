"""A source with its candidates, and how they stand once all have competed."""

import math
from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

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
    # By code: why the search API added no candidates.
    search_notes: dict[str, str] = field(default_factory=dict)

    @property
    def hidden(self) -> int:
        return (len(self.unread - self.pool.keys()) if self.unread else 0) + self.unlisted


class Standing(NamedTuple):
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
    """The pairs of some cases, as the probability model takes them."""

    def __init__(self, cases: Sequence[Case], rules: Rules) -> None:
        position: dict[tuple[int, Pair], int] = {}
        scopes = [0] * len(cases) if rules.together else range(len(cases))
        # For each case, where its pool's pairs are.
        self.pools = [
            [position.setdefault((scope, pair), len(position)) for pair in case.pool.values()]
            for scope, case in zip(scopes, cases, strict=True)
        ]
        for scope, case in zip(scopes, cases, strict=True):
            for pair in case.surrounding:
                position.setdefault((scope, pair), len(position))
        self.pairs = pairs = [pair for _, pair in position]
        self.scores = np.array([pair.score for pair in pairs], float)
        hidden, hidden_rivals = np.zeros(len(pairs)), np.zeros(len(pairs))
        for scope, case, pool in zip(scopes, cases, self.pools, strict=True):
            if count := case.hidden:
                namesakes = [
                    each.namesake_score for each in case.pool.values() if each.name_level in SAME_LEVELS
                ]
                hidden[pool] = count * math.exp(max(namesakes)) if namesakes else 1.0
            for pair, count in case.hidden_rivals.items():
                hidden_rivals[position[scope, pair]] = count * math.exp(max(0.0, pair.namesake_score))
        alone = np.arange(len(pairs))
        sources = _numbered([(scope, pair.source) for scope, pair in position])
        candidates = _numbered([(scope, pair.candidate) for scope, pair in position])
        # Rows that say the same share a target: the strongest stands for them all among its rivals.
        self.speaker = _speakers(pairs, candidates.tolist()) if rules.together else alone
        if not rules.one_source:
            candidates = alone
        candidates = np.where(self.speaker == alone, candidates, len(pairs) + alone)
        self.competition = Competition(
            Groups(sources if rules.one_counterpart else alone), Groups(candidates), hidden, hidden_rivals
        )


def standings(cases: Sequence[Case], rules: Rules) -> list[list[Standing]]:
    """For each case, its candidates, best first."""
    contest = Contest(cases, rules)
    competition, pairs, scores = contest.competition, contest.pairs, contest.scores
    outcome = competition.outcome(scores, contest.speaker)
    # Nothing is known of a hidden namesake, so it is taken to fit the name and the class as well.
    hidden = np.log1p(-np.minimum(competition.hidden * np.exp(-outcome.others), 1 - 1e-15))
    hidden_rivals = np.log1p(-np.minimum(competition.hidden_rivals * np.exp(-outcome.rivals), 1 - 1e-15))
    first = competition.by_candidate.strongest(outcome.claims)
    is_first = first == np.arange(len(pairs))
    second = competition.by_candidate.strongest(np.where(is_first, -np.inf, outcome.claims))
    rival = np.where(is_first, second, first)[contest.speaker].tolist()
    found = list(
        map(
            Standing,
            pairs,
            probability(outcome.log_odds).tolist(),
            outcome.log_odds.tolist(),
            (-outcome.rivals - hidden_rivals).tolist(),
            (-outcome.others - hidden).tolist(),
            hidden.tolist(),
            hidden_rivals.tolist(),
            [pairs[at].source for at in rival],
        )
    )
    return [sorted((found[at] for at in pool), key=_rank) for pool in contest.pools]


def _rank(standing: Standing) -> tuple[float, str]:
    return -standing.score, standing.pair.candidate.iri


def _numbered(keys: Sequence[Hashable]) -> Ints:
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys], np.int64)


def _speakers(pairs: Sequence[Pair], candidates: Sequence[int]) -> Ints:
    speaker = np.arange(len(pairs))
    claimants = defaultdict(list)
    for at, pair in enumerate(pairs):
        if pair.source.is_row and pair.score > _NO_CLAIM:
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
