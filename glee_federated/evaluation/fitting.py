"""Weights and thresholds that make the known links likeliest, under the model of `similarity.decision`."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, sparse

from glee_federated.evaluation.examples import TABLE, WHOLE, WITHOUT_RELATIONS, Example
from glee_federated.evidence.signals import KINDS, PRIOR, Signal, Weights, shares
from glee_federated.scoring.decision import is_firm, is_supported
from glee_federated.settings.schema import Thresholds

Floats = NDArray[np.float64]

# How far a weight is expected to lie from where it starts. With few links, it stays near.
_SPREAD = 2.0
# Values, and a relative's edge, seldom decide what names and rivals have not. Links say little about them.
_NARROW_SPREAD = 0.8
_TREND_PENALTY = 100.0
_OFFSETS = dict(zip(KINDS, accumulate((len(kind.knots) for kind in KINDS.values()), initial=0), strict=False))
_SIZE = sum(len(kind.knots) for kind in KINDS.values())
_CUTS = (0.6, 0.7, 0.75, 0.8, 0.85, 0.9, 0.93, 0.95, 0.97, 0.98, 0.99, 0.995)
# However precise the answers are on the whole, none is given at worse odds than these.
_LEAST_THIN, _LEAST_TABLE = 0.8, 0.95
_FEWEST_FOR_A_CUT = 300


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
    """`precision` is the share of `matched` answers that must be right."""
    problem = _Problem([example for example in examples if example.options])
    origin = np.concatenate([start.curves[name] for name in KINDS])
    bounds = [
        (0 if each > 0 else None, 0 if each < 0 else None) for kind in KINDS.values() for each in kind.start
    ]
    narrow = [
        kind.family == "values" or name == "is_neighbour" for name, kind in KINDS.items() for _ in kind.knots
    ]
    spread = np.where(narrow, _NARROW_SPREAD, _SPREAD)
    steps = _steps()

    def objective(values: Floats) -> tuple[float, Floats]:
        loss, gradient = problem.loss(values)
        moved, against_trend = (values - origin) / spread, np.minimum(steps @ values, 0)
        loss += (moved @ moved + _TREND_PENALTY * against_trend @ against_trend) / 2
        return loss, gradient + moved / spread + _TREND_PENALTY * (steps.T @ against_trend)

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
    """Each is the lowest at which the view that depends on it most is precise enough."""
    if len(answers[WHOLE]) < _FEWEST_FOR_A_CUT:
        return current

    def lowest(view: str, least: float, *, firm_cut: float | None = None) -> float:
        for cut in (each for each in _CUTS if each >= least):
            kept = [
                each.is_right
                for each in answers[view]
                if each.confidence >= ((each.is_firm and firm_cut) or cut)
            ]
            if sum(kept) >= precision * len(kept):
                return cut
        return _CUTS[-1]

    match = lowest(WHOLE, 0)
    thin = lowest(WITHOUT_RELATIONS, max(match, _LEAST_THIN), firm_cut=match)
    return Thresholds(
        match=match,
        match_thin=thin,
        match_table=lowest(TABLE, max(thin, _LEAST_TABLE)),
        review=current.review,
    )
