"""What a feature observes in a pair, and the kinds of evidence with their starting weights and wording.

A weight is a natural logarithm of odds. It is read off a curve, straight between its knots, at the
observation's measure.
"""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from msgspec import Struct

Family = Literal[
    "names", "classes", "roles", "descriptions", "mentions", "values", "neighbours", "links", "structure"
]


class Level(Struct, frozen=True, gc=False):
    """A comparison level in Fellegi and Sunter's sense, whose weight a calibration can measure."""

    # A source property and a target property; None for the name.
    properties: tuple[str, str] | None
    name: str
    # For a name, how many other entities are expected to be as alike. For a value, the share of entities
    # that have it, or 0 where that is not known.
    chance: float = 0.0


class Observation(Struct, frozen=True, gc=False):
    kind: str
    # What was seen, for the explanation. Observations about the same object make one line.
    about: Any
    measure: float = 0.0
    scale: float = 1.0
    level: Level | None = None
    # A conflict in a property that has one value. No name outweighs it.
    decisive: bool = False


# A template for `Observation.about`, or a function of the observation and the weight of its line.
Wording = str | Callable[[Observation, float], str]


class Kind(NamedTuple):
    """One kind of evidence. A weight that starts for a pair is never fitted against it, nor the reverse."""

    family: Family
    meaning: str
    wording: Wording
    start: tuple[float, ...]
    knots: tuple[float, ...] = (0,)
    trend: Literal["rises", "falls"] = "rises"
    # False for a rule, which no set of links should weaken.
    is_fitted: bool = True

    def sentence(self, observation: Observation, weight: float) -> str:
        if isinstance(self.wording, str):
            return self.wording.format(*observation.about)
        return self.wording(observation, weight)


def by_sign(favourable: str, unfavourable: str, neutral: str | None = None) -> Wording:
    """A wording that follows the weight, so that no line praises what counted against."""

    def worded(observation: Observation, weight: float) -> str:
        template = neutral if neutral and abs(weight) < 0.3 else favourable if weight >= 0 else unfavourable
        return template.format(*observation.about)

    return worded
