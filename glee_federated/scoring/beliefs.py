"""Which pairs of a sample are taken to be true, and which are known to be wrong."""

import math
from collections.abc import Sequence

from glee_federated.evidence.names import RELATED_LEVELS
from glee_federated.evidence.pair import Pair
from glee_federated.model.entity import Link
from glee_federated.scoring.calibration import Labels
from glee_federated.scoring.cases import Case, Standing

SURE = 0.7
_NEGLIGIBLE = 0.01
_MOST_REPRESENTED = 1000


class Beliefs:
    """How likely each pair of a sample is to be true."""

    def __init__(self, cases: Sequence[Case], ranked: Sequence[list[Standing]], labels: Labels) -> None:
        self.cases, self.ranked = cases, ranked
        self.chance: dict[Pair, float] = {}
        self.log_odds: dict[Pair, float] = {}
        for case, standings in zip(cases, ranked, strict=True):
            expected = labels.targets.get(case.source.iri)
            for each in standings:
                pair, chance, log_odds = each.pair, each.confidence, each.score
                if expected is not None:
                    chance, log_odds = float(pair.candidate.iri in expected), math.inf
                elif labels.rejected and Link(case.source.iri, pair.candidate.iri) in labels.rejected:
                    chance = 0.0
                self.chance[pair], self.log_odds[pair] = chance, log_odds
        self.true = {pair: chance for pair, chance in self.chance.items() if chance > _NEGLIGIBLE}
        self.sure = [pair for pair, chance in self.true.items() if chance >= SURE]
        # How far each pair is known to be wrong, because another candidate of its source is right.
        self.strangers: dict[Pair, float] = {}
        # How many entities with such a name each stands for. Blocking shows those that agree most.
        self.represented: dict[Pair, float] = {}
        # For each case, how likely it is to have a counterpart.
        self.anyone = [min(1.0, sum([self.chance[each.pair] for each in standings])) for standings in ranked]
        self.matches = sum(self.anyone)
        for standings, anyone in zip(ranked, self.anyone, strict=True):
            if anyone >= SURE and len(standings) > 1:
                self._add_strangers([each.pair for each in standings], anyone)

    def _add_strangers(self, pool: Sequence[Pair], anyone: float) -> None:
        levels = [pair.name_level for pair in pool]
        for pair in pool:
            wrong = anyone - self.chance[pair]
            if wrong >= SURE and pair.name_level in RELATED_LEVELS and (level := pair.observations[0].level):
                self.strangers[pair] = wrong
                self.represented[pair] = max(
                    1.0, min(level.chance, _MOST_REPRESENTED) / levels.count(level.name)
                )
