"""Weights and thresholds that make the known links likeliest, under the model of `similarity.decision`."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, sparse

from glee_federated.evaluation.examples import Example
from glee_federated.settings.schema import Thresholds
from glee_federated.similarity.decision import is_firm, is_supported
from glee_federated.similarity.signals import KINDS, PRIOR, Signal, Weights, shares

Floats = NDArray[np.float64]

# How far a weight is expected to lie from where it starts. With few links, it stays near.
_SPREAD = 1.5
_TREND_PENALTY = 100.0
_BOUNDS = {"for": (0, None), "against": (None, 0), "either": (None, None)}
_OFFSETS = dict(zip(KINDS, accumulate((len(kind.knots) for kind in KINDS.values()), initial=0), strict=False))
_SIZE = sum(len(kind.knots) for kind in KINDS.values())
_CUTS = (0.5, 0.6, 0.7, 0.75, 0.8, 0.85, 0.9, 0.93, 0.95, 0.97, 0.98, 0.99, 0.995)
_FEWEST_FOR_A_CUT = 300


class Fit(NamedTuple):
    weights: Weights
    thresholds: Thresholds


def fit(examples: Sequence[Example], start: Weights, thresholds: Thresholds, precision: float) -> Fit:
    """Each threshold is the lowest at which `precision` of the answers are right."""
    problem = _Problem([example for example in examples if example.options])
    origin = np.concatenate([start.curves[name] for name in KINDS])
    bounds = [_BOUNDS[kind.sign] for kind in KINDS.values() for _ in kind.knots]
    steps = _steps()

    def objective(values: Floats) -> tuple[float, Floats]:
        loss, gradient = problem.loss(values)
        moved, against_trend = (values - origin) / _SPREAD, np.minimum(steps @ values, 0)
        loss += (moved @ moved + _TREND_PENALTY * against_trend @ against_trend) / 2
        return loss, gradient + moved / _SPREAD + _TREND_PENALTY * (steps.T @ against_trend)

    values = optimize.minimize(objective, origin, jac=True, method="L-BFGS-B", bounds=bounds).x.round(2) + 0.0
    weights = Weights(
        {name: values[at : at + len(KINDS[name].knots)].tolist() for name, at in _OFFSETS.items()}
    )

    firm, thin = problem.answers(values, weights)
    match = _lowest_cut(firm, precision, thresholds.match)
    match_thin = max(match, _lowest_cut(thin, precision, thresholds.match_thin))
    return Fit(weights, Thresholds(match=match, match_thin=match_thin, review=thresholds.review))


class _Problem:
    def __init__(self, examples: Sequence[Example]) -> None:
        self._examples = examples
        options = [option for example in examples for option in example.options]
        self._options = _design([option.signals for option in options])
        self._rivals = _design([rival for option in options for rival in option.rivals])
        self._example_of = np.repeat(np.arange(len(examples)), [len(each.options) for each in examples])
        self._option_of = np.repeat(np.arange(len(options)), [len(option.rivals) for option in options])
        self._importance = np.array([example.importance for example in examples])
        right = np.array([option.is_right for option in options], float)
        self._right = right / np.maximum(1, np.bincount(self._example_of, right))[self._example_of]

    def loss(self, values: Floats) -> tuple[float, Floats]:
        scores, chances, totals, rival_shares = self._chances(values)
        importance = self._importance[self._example_of]
        loss = self._importance @ np.log(totals) - (importance * self._right) @ scores
        errors = importance * (chances - self._right)
        return loss, self._options.T @ errors - self._rivals.T @ (errors[self._option_of] * rival_shares)

    def answers(self, values: Floats, weights: Weights) -> tuple[list[tuple[float, bool]], ...]:
        """The confidence and rightness of each best candidate: those with firm evidence, then the thin."""
        chances = iter(self._chances(values)[1].tolist())
        firm: list[tuple[float, bool]] = []
        thin: list[tuple[float, bool]] = []
        for example in self._examples:
            chance, best = max([(next(chances), each) for each in example.options], key=lambda pair: pair[0])
            weighed = [(signal, weights.of(signal)) for signal in best.signals]
            if is_supported(weighed):
                (firm if is_firm(weighed) else thin).append((chance, best.is_right))
        return firm, thin

    def _chances(self, values: Floats) -> tuple[Floats, Floats, Floats, Floats]:
        rival_odds = np.exp(PRIOR + self._rivals @ values)
        rivalry = 1 + np.bincount(self._option_of, rival_odds, minlength=len(self._right))
        scores = PRIOR + self._options @ values - np.log(rivalry)
        totals = 1 + np.bincount(self._example_of, np.exp(scores))
        return (
            scores,
            np.exp(scores) / totals[self._example_of],
            totals,
            rival_odds / rivalry[self._option_of],
        )


def _design(pairs: Sequence[Sequence[Signal]]) -> sparse.csr_array:
    """A row for each pair, whose product with the curves' values is the sum of the pair's weights."""
    rows, columns, entries = [], [], []
    for row, signals in enumerate(pairs):
        for signal in signals:
            index, onward = shares(KINDS[signal.kind].knots, signal.measure)
            for step, share in ((0, 1 - onward), (1, onward)):
                if share:
                    rows.append(row)
                    columns.append(_OFFSETS[signal.kind] + index + step)
                    entries.append(share * signal.scale)
    return sparse.csr_array((entries, (rows, columns)), shape=(len(pairs), _SIZE), dtype=float)


def _steps() -> Floats:
    """A row for each step along a curve, whose product with the values is negative if it breaks the trend."""
    identity = np.eye(_SIZE)
    return np.vstack(
        [
            np.diff(identity[at : at + len(KINDS[name].knots)], axis=0)
            * (1 if KINDS[name].trend == "rises" else -1)
            for name, at in _OFFSETS.items()
        ]
    )


def _lowest_cut(answers: Sequence[tuple[float, bool]], precision: float, current: float) -> float:
    if len(answers) < _FEWEST_FOR_A_CUT:
        return current
    for cut in _CUTS:
        kept = [right for chance, right in answers if chance >= cut]
        if sum(kept) >= precision * len(kept):
            return cut
    return _CUTS[-1]
