"""From a pair's observations to its weights: the starting curves, moved as far as a calibration justifies."""

import math
from collections.abc import Collection

from glee_federated.evidence.features import KINDS
from glee_federated.evidence.names import LEVEL_KINDS, RELATED_LEVELS, WEAK_LEVELS
from glee_federated.evidence.observation import Level, Observation
from glee_federated.evidence.pair import Pair
from glee_federated.scoring.calibration import Calibration, PropertyPair
from glee_federated.scoring.weights import PRIOR, Weights

# Evidence that is about this entity, and not about all of its class.
FIRM_FAMILIES = frozenset(["values", "neighbours", "mentions", "links", "structure"])
_FIRM_KINDS = frozenset(name for name, kind in KINDS.items() if kind.family in FIRM_FAMILIES)
_NAMESAKES_KINDS = frozenset(name for name, kind in KINDS.items() if kind.family in ("names", "classes"))
_FIRM_WEIGHT = 1.0
# The log odds of having a counterpart, among the sources that the starting weights were fitted on.
_START_ODDS = 0.9
# A name and a class together with a decisive conflict score this at most.
_VETOED = -2.0
# A conflict stays decisive unless more true pairs than this have it.
_SELDOM = 0.05
# Properties are not independent, so the strongest agreements and conflicts count most.
_AGREEMENTS = (1, 0.9, 0.75, 0.6, 0.5, 0.4, 0.3)
_CONFLICTS = (1, 0.85, 0.7, 0.55, 0.4, 0.3, 0.2)
_HEAVIEST = 12.0
# Where dates are spread so that few are equal, the chance of one day among those of some fifty years.
_SPREAD_DATES, _ONE_DAY = 0.01, 1 / 20_000
# Families of evidence that take two kinds of data.
_MIXED = {"mentions": {"neighbours", "descriptions"}, "roles": {"neighbours", "classes"}}


class Scorer:
    def __init__(
        self,
        weights: Weights,
        calibration: Calibration,
        left_out: Collection[str] = (),
        size: int | None = None,
    ) -> None:
        """`size` is the number of the target's entities, where it is known."""
        self._weights, self.calibration = weights, calibration
        self._left_out = {*left_out, *(family for family, needs in _MIXED.items() if needs & {*left_out})}
        self._size = size or 1_000_000
        self._trust = calibration.trust
        self._properties = {(each.source, each.target): each for each in calibration.properties}
        self.prior = PRIOR + self._trust * (
            math.log(calibration.share / (1 - calibration.share)) - _START_ODDS
        )

    def under(self, calibration: Calibration) -> "Scorer":
        return Scorer(self._weights, calibration, self._left_out, self._size)

    def weigh(self, pair: Pair) -> None:
        if self._left_out:
            kept = (each for each in pair.observations if KINDS[each.kind].family not in self._left_out)
            pair.observations = list(kept)
        level = pair.observations[0].level if pair.observations else None
        pair.name_level = level.name if level and level.properties is None else ""
        pair.starting_weights = list(map(self._weights.of, pair.observations))
        self.reweigh(pair)

    def reweigh(self, pair: Pair) -> None:
        """Under this calibration, a pair that was weighed under another and not observed since."""
        weights = pair.weights = pair.starting_weights.copy()
        if self._trust:
            gain = self._measured_values(pair) if self._properties else 0.0
            if pair.name_level:
                weights[0] += self._trust * self._name_correction(pair, gain)
        namesake = general = self.prior
        conflict, firm = None, False
        for at, observation in enumerate(pair.observations):
            weight = weights[at]
            if observation.kind not in _FIRM_KINDS:
                general += weight
                if observation.kind in _NAMESAKES_KINDS:
                    namesake += weight
            elif weight >= _FIRM_WEIGHT:
                firm = True
            elif observation.decisive and self._stays_decisive(observation):
                conflict = min(conflict or 0.0, weight)
        pair.veto = 0.0 if conflict is None else min(0.0, _VETOED - general - conflict)
        pair.score = self.prior + sum(weights) + pair.veto
        pair.namesake_score, pair.is_firm = namesake, firm

    def _measured_values(self, pair: Pair) -> float:
        """Moves the weights of calibrated properties, and returns what their agreements gained."""
        names = pair.name_level
        measured = [
            (_weight(properties, level, names, each.kind), at)
            for at, each in enumerate(pair.observations)
            if (level := each.level)
            and level.properties
            and (properties := self._properties.get(level.properties))
        ]
        if len(measured) > 1:
            measured.sort(key=lambda each: -abs(each[0]))
        gain, weights, agreements, conflicts = 0.0, pair.weights, iter(_AGREEMENTS), iter(_CONFLICTS)
        for weight, at in measured:
            factor = next(agreements, _AGREEMENTS[-1]) if weight > 0 else next(conflicts, _CONFLICTS[-1])
            change = weight * factor - weights[at]
            weights[at] += self._trust * change
            if weight > 0 and change > 0:
                gain += change
        return gain

    def _name_correction(self, pair: Pair, gain: float) -> float:
        """From the name's starting weight to log(m / the wrong entities expected to be as alike)."""
        level = pair.observations[0].level
        if level is None or (learned := self.calibration.names.get(level.name)) is None:
            return 0.0
        start, is_led = 0.0, False
        for at, each in enumerate(pair.observations):
            if each.kind in LEVEL_KINDS:
                start += pair.weights[at]
            elif each.kind in _FIRM_KINDS and not each.level and pair.weights[at] >= _FIRM_WEIGHT:
                is_led = True
        strangers = min(level.chance, self._size) + learned.strangers
        correction = math.log(learned.m / strangers) + _START_ODDS - PRIOR - start
        if pair.common_class.closest:
            correction -= self.calibration.class_offset
        # The starting weights were fitted together, on candidates that a neighbour or a link led to. Only
        # what measured values add has to make up for the many entities that could have agreed by chance.
        return max(correction, -gain) if is_led and level.name in WEAK_LEVELS else correction

    def _stays_decisive(self, observation: Observation) -> bool:
        level = observation.level
        properties = self._properties.get(level.properties) if level and level.properties else None
        if level is None or properties is None or not self.calibration.is_trusted:
            return True
        return level.name == "different" and properties.m["different"] < _SELDOM


def _weight(properties: PropertyPair, level: Level, names: str, kind: str) -> float:
    """Fellegi and Sunter's log(m / u), with the value's own frequency for u where that is known."""
    u = properties.u[level.name]
    if level.chance:
        u = level.chance if level.name == "same" else max(u, level.chance)
    elif kind == "same_day" and u < _SPREAD_DATES:
        # Equal bare years are in u too, and are far commoner than equal days.
        u = min(u, _ONE_DAY)
    if names in RELATED_LEVELS and level.name in ("same", "close"):
        u += properties.relatives[names in WEAK_LEVELS]
    return max(-_HEAVIEST, min(_HEAVIEST, math.log(properties.m[level.name] / min(1.0, u))))
