"""The starting weights: a curve for each kind of evidence."""

from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence

from glee_federated.errors import SettingsError
from glee_federated.evidence.features import KINDS
from glee_federated.evidence.observation import Observation

# The log odds of a pair about which nothing is known.
PRIOR = -7.0


def shares(knots: Sequence[float], measure: float) -> tuple[int, float]:
    """The knot at or below a measure, and how far the measure lies towards the next."""
    index = bisect_right(knots, measure) - 1
    if index < 0:
        return 0, 0.0
    if index == len(knots) - 1:
        return index, 0.0
    return index, (measure - knots[index]) / (knots[index + 1] - knots[index])


class Weights:
    def __init__(
        self, settings: Mapping[str, Sequence[float]], notify: Callable[[str], None] = lambda text: None
    ) -> None:
        """A kind that `settings` lacks keeps its unfitted curve. One that no longer exists is dropped."""
        if unknown := sorted(settings.keys() - KINDS.keys()):
            notify(f"There is no such kind of evidence, so these weights are dropped: {', '.join(unknown)}.")
        self.curves = {name: tuple(settings.get(name, kind.start)) for name, kind in KINDS.items()}
        faults = [
            f"bad setting weights.{name}: it takes a list of {len(kind.knots)}"
            for name, kind in KINDS.items()
            if len(self.curves[name]) != len(kind.knots)
        ]
        if faults:
            raise SettingsError("\n".join(faults))

    def of(self, observation: Observation) -> float:
        curve = self.curves[observation.kind]
        if len(curve) == 1:
            return curve[0] * observation.scale
        index, onward = shares(KINDS[observation.kind].knots, observation.measure)
        weight = curve[index] + onward * (curve[index + 1] - curve[index]) if onward else curve[index]
        return weight * observation.scale
