"""The evidence weights as bars, each starting where the one before it ended."""

from itertools import accumulate
from typing import NamedTuple

from glee_federated.model.result import Explanation

# So that a weight near zero still shows.
_THINNEST = 0.6


class Bar(NamedTuple):
    """`left` and `width` are percentages of the chart."""

    text: str
    weight: float
    left: float
    width: float


class Waterfall(NamedTuple):
    steps: list[Bar]
    total: Bar
    zero: float


def waterfall(explanation: Explanation) -> Waterfall:
    sums = list(accumulate((line.weight for line in explanation.evidence), initial=0.0))
    low, span = min(sums), max(sums) - min(sums) or 1

    def percent(score: float) -> float:
        return round(1 + 98 * (score - low) / span, 1)

    def bar(text: str, start: float, weight: float) -> Bar:
        left, right = sorted([percent(start), percent(start + weight)])
        return Bar(text, weight, left, round(max(right - left, _THINNEST), 1))

    steps = [
        bar(line.text, start, line.weight) for line, start in zip(explanation.evidence, sums, strict=False)
    ]
    return Waterfall(steps, bar("Score", 0, explanation.score), percent(0))
