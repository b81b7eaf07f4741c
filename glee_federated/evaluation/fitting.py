"""Weights and thresholds that make the known links likeliest, under the model of `similarity.decision`."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, sparse

from glee_federated.evaluation.examples import WHOLE, Example
from glee_federated.settings.schema import Thresholds
from glee_federated.similarity.decision import is_firm, is_supported
from glee_federated.similarity.signals import KINDS, PRIOR, Signal, Weights, shares

Floats = NDArray[np.float64]

# How far a weight is expected to lie from where it starts. With few links, it stays near.
_SPREAD = 2.0
_TREND_PENALTY = 100.0
_BOUNDS = {"for": (0, None), "against": (None, 0), "either": (None, None)}
_OFFSETS = dict(zip(KINDS, accumulate((len(kind.knots) for kind in KINDS.values()), initial=0), strict=False))
_SIZE = sum(len(kind.knots) for kind in KINDS.values())
_CUTS = (0.5, 0.6, 0.7, 0.75, 0.8, 0.85, 0.9, 0.93, 0.95, 0.97, 0.98, 0.99, 0.995)
_FEWEST_FOR_A_CUT = 300
# Links seen with less evidence may be wrong this many times as often.
_ERRORS_ON_LESS = 2.5


class _Answer(NamedTuple):
    confidence: float
    is_firm: bool
    is_right: bool


class _Contest(NamedTuple):
    """Within each group, the members compete with each other and with "none of them"."""

    scores: Floats
    shares: Floats
    log_totals: Floats


class Fit(NamedTuple):
    weights: Weights
    thresholds: Thresholds


def fit(examples: Sequence[Example], start: Weights, thresholds: Thresholds, precision: float) -> Fit:
    """The thresholds give the most right answers with which `precision` of the answers are right."""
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

    return Fit(weights, _thresholds(problem.answers(values, weights), thresholds, precision))


class _Problem:
    def __init__(self, examples: Sequence[Example]) -> None:
        self._examples = examples
        options = [option for example in examples for option in example.options]
        self._options = _design([option.signals for option in options])
        rivals = [rival for option in options for rival in option.rivals]
        self._rivals = _design([rival.signals for rival in rivals])
        self._alternatives = _design([signals for rival in rivals for signals in rival.alternatives])
        self._rival_of = np.repeat(
            np.arange(len(rivals)), np.array([len(each.alternatives) for each in rivals], int)
        )
        self._example_of = np.repeat(np.arange(len(examples)), [len(each.options) for each in examples])
        self._option_of = np.repeat(np.arange(len(options)), [len(option.rivals) for option in options])
        self._importance = np.array([example.importance for example in examples])
        right = np.array([option.is_right for option in options], float)
        self._right = right / np.maximum(1, np.bincount(self._example_of, right))[self._example_of]

    def loss(self, values: Floats) -> tuple[float, Floats]:
        """The negative log likelihood, and its gradient."""
        options, rivals, alternatives = self._contests(values)
        importance = self._importance[self._example_of]
        loss = self._importance @ options.log_totals - (importance * self._right) @ options.scores
        by_option = importance * (options.shares - self._right)
        by_rival = -by_option[self._option_of] * rivals.shares
        by_alternative = -by_rival[self._rival_of] * alternatives.shares
        return (
            loss,
            self._options.T @ by_option + self._rivals.T @ by_rival + self._alternatives.T @ by_alternative,
        )

    def answers(self, values: Floats, weights: Weights) -> dict[str, list[_Answer]]:
        """By view: the best candidates that could be `matched`."""
        chances = iter(self._contests(values)[0].shares.tolist())
        found = defaultdict(list)
        for example in self._examples:
            chance, best = max(((next(chances), each) for each in example.options), key=lambda pair: pair[0])
            weighed = [(signal, weights.of(signal)) for signal in best.signals]
            if is_supported(weighed):
                found[example.view].append(_Answer(chance, is_firm(weighed), best.is_right))
        return found

    def _contests(self, values: Floats) -> tuple[_Contest, _Contest, _Contest]:
        alternatives = _contest(PRIOR + self._alternatives @ values, self._rival_of, len(self._option_of))
        rivals = _contest(
            PRIOR + self._rivals @ values - alternatives.log_totals, self._option_of, len(self._example_of)
        )
        options = _contest(
            PRIOR + self._options @ values - rivals.log_totals, self._example_of, len(self._examples)
        )
        return options, rivals, alternatives


def _contest(scores: Floats, group_of: NDArray[np.int64], groups: int) -> _Contest:
    odds = np.exp(scores)
    totals = 1 + np.bincount(group_of, odds, minlength=groups)
    return _Contest(scores, odds / totals[group_of], np.log(totals))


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


def _thresholds(
    answers: Mapping[str, Sequence[_Answer]], current: Thresholds, precision: float
) -> Thresholds:
    if len(answers[WHOLE]) < _FEWEST_FOR_A_CUT:
        return current

    def tally(view: str, match: float, thin: float) -> tuple[int, int]:
        kept = [
            each.is_right for each in answers[view] if each.confidence >= (match if each.is_firm else thin)
        ]
        return sum(kept), len(kept) - sum(kept)

    def is_precise(view: str, match: float, thin: float) -> bool:
        right, wrong = tally(view, match, thin)
        return wrong <= (1 - precision) * (right + wrong) * (1 if view == WHOLE else _ERRORS_ON_LESS)

    # The first with the most right answers, so the strictest of them.
    pairs = [(match, thin) for match in reversed(_CUTS) for thin in reversed(_CUTS) if thin >= match]
    precise = [pair for pair in pairs if all(is_precise(view, *pair) for view in answers)] or pairs[:1]
    match, thin = max(precise, key=lambda pair: tally(WHOLE, *pair)[0])
    return Thresholds(match=match, match_thin=thin, review=current.review)
