"""Starting weights and thresholds that make known links likeliest, under `scoring.competition`."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from scipy import optimize, sparse

from glee_federated.evaluation.examples import TABLE, WHOLE, WITHOUT_RELATIONS, Examples
from glee_federated.evidence.features import KINDS
from glee_federated.evidence.observation import Observation
from glee_federated.scoring.competition import Floats, Groups, probability
from glee_federated.scoring.weights import PRIOR, Weights, shares
from glee_federated.settings.schema import Thresholds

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


class Fit(NamedTuple):
    weights: Weights
    thresholds: Thresholds


def fit(examples: Sequence[Examples], start: Weights, thresholds: Thresholds, precision: float) -> Fit:
    """`precision` is the share of `matched` answers that must be right."""
    problems = list(map(_Problem, examples))
    origin = np.concatenate([start.curves[name] for name in KINDS])
    bounds = [
        (0 if each > 0 else None, 0 if each < 0 else None) if kind.is_fitted else (each, each)
        for kind in KINDS.values()
        for each in kind.start
    ]
    narrow = [
        kind.family == "values" or name == "is_neighbour" for name, kind in KINDS.items() for _ in kind.knots
    ]
    spread = np.where(narrow, _NARROW_SPREAD, _SPREAD)
    steps = _steps()

    def objective(values: Floats) -> tuple[float, Floats]:
        losses, gradients = zip(*(problem.loss(values) for problem in problems), strict=True)
        loss, gradient = sum(losses), sum(gradients)
        moved, against_trend = (values - origin) / spread, np.minimum(steps @ values, 0)
        loss += (moved @ moved + _TREND_PENALTY * against_trend @ against_trend) / 2
        return loss, gradient + moved / spread + _TREND_PENALTY * (steps.T @ against_trend)

    values = optimize.minimize(objective, origin, jac=True, method="L-BFGS-B", bounds=bounds).x.round(2) + 0.0
    weights = Weights(
        {name: values[at : at + len(KINDS[name].knots)].tolist() for name, at in _OFFSETS.items()}
    )

    answers: dict[str, list[_Answer]] = defaultdict(list)
    for problem in problems:
        answers[problem.examples.view] += problem.answers(values)
    return Fit(weights, _thresholds(answers, thresholds, precision))


class _Problem:
    def __init__(self, examples: Examples) -> None:
        self.examples = examples
        self._design = _design(examples.observations)
        right, sources = examples.is_right.astype(float), examples.sources
        self._right = right / np.maximum(1, np.bincount(sources, right))[sources]
        self._pool_sizes = np.bincount(sources)[sources]

    def loss(self, values: Floats) -> tuple[float, Floats]:
        """The negative log likelihood of the links, and its gradient."""
        examples, scores = self.examples, self._scores(values)
        outcome, at = examples.competition.outcome(scores), examples.positions
        contenders = (scores - outcome.rivals)[at]
        # Each pair of a pool gives the same total over all of that pool and "none of them".
        totals = np.logaddexp(contenders, outcome.others[at])
        loss = (totals / self._pool_sizes).sum() - self._right @ contenders
        at_contenders = np.zeros(len(scores))
        at_contenders[at] = probability(outcome.log_odds[at]) - self._right
        gradient = self._design.T @ examples.competition.gradient(scores, outcome, at_contenders)
        return examples.importance * loss, examples.importance * gradient

    def answers(self, values: Floats) -> Iterator[_Answer]:
        """Each source's best candidate, unless it is in doubt whatever its confidence."""
        examples = self.examples
        chances = probability(examples.competition.outcome(self._scores(values)).log_odds[examples.positions])
        for best in np.unique(Groups(examples.sources).strongest(chances)).tolist():
            if examples.may_be_matched[at := examples.positions[best]]:
                yield _Answer(chances[best], examples.is_firm[at], examples.is_right[best])

    def _scores(self, values: Floats) -> Floats:
        scores: Floats = PRIOR + self._design @ values + self.examples.vetoes
        return scores


def _design(pairs: Sequence[Sequence[Observation]]) -> sparse.csr_array:
    """A row for each pair, whose product with the curves' values is the sum of the pair's weights."""
    rows, columns, entries = [], [], []
    for row, observations in enumerate(pairs):
        for each in observations:
            index, onward = shares(KINDS[each.kind].knots, each.measure)
            for step, share in ((0, 1 - onward), (1, onward)):
                if share:
                    rows.append(row)
                    columns.append(_OFFSETS[each.kind] + index + step)
                    entries.append(share * each.scale)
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
