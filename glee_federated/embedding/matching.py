"""The probabilities of candidate pairs, learned from the pairs themselves with no labels.

This is expectation maximisation. Given weights, pairs compete for their entities, and each gets a
probability. Given probabilities, a logistic regression gives the weights. The losers of the competition are
known to be wrong, so they show how alike two different entities can be.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from scipy import optimize, special

from glee_federated.embedding.arrays import FloatArray, IntArray, totals

# The log likelihood ratio for one unit of each measure, before anything is learned. No weight changes its
# sign, or the model could come to prefer unlike pairs and confirm itself. One that starts at 0 is free.
STARTING_WEIGHTS = {
    "constant": 0.0,
    "unnamed": 0.0,
    "equal": 2.0,
    "trigrams": 4.0,
    "trigrams_high": 0.5,
    "letters": 4.0,
    "consonants": 3.0,
    "same_numbers": 1.0,
    "other_numbers": -4.0,
    "numbers_on_one_side": -1.0,
    "cosine": 4.0,
    "cosine_high": 5.0,
    "margin": 4.0,
    "margin_high": 10.0,
    "witnessed": 0.5,
    "witnessed_log": 1.0,
    "unshared_fewer": -0.5,
    "unshared_more": -0.1,
    "degree_gap": -0.5,
}
PRIOR_STRENGTH = 1.0
# Learning stops when a step changes the number of matches by less than this share.
CONVERGED = 0.01
NEWTON_STEPS = 2
COMPETITION_STEPS = 12
# The regression's labels are the probabilities, pushed away from this one by doubling their distance in log
# odds. Otherwise the weak pairs of entities with no counterpart pass for matches, and the weights flatten.
PIVOT = 0.38
# Each side is taken to have this many more entities, with no counterpart, or the last two left over would
# be paired for want of others.
STRANGERS = 20
# However complete the graphs look, at least this share of each is taken to have no counterpart.
LEAST_UNMATCHED = 0.05
HOPELESS = 1e-3
_NEGLIGIBLE = 1e-4
_GREATEST_LOG_ODDS = 30


class Candidates(NamedTuple):
    """Pairs of entities as parallel arrays."""

    lefts: IntArray
    rights: IntArray
    counts: FloatArray
    """How many pairs each stands for, where only a sample of them was measured."""
    measures: Mapping[str, FloatArray]


class MatchingModel:
    """The weights of the measures, and the number of entities that have a counterpart."""

    def __init__(self, sizes: tuple[int, int]) -> None:
        """`sizes` counts the entities of each side that take part."""
        self._sizes = [size + STRANGERS for size in sizes]
        self._weights = dict(STARTING_WEIGHTS)
        self._matched = min(sizes) / 2

    def probabilities(self, candidates: Candidates, optimism: float, steps: int) -> FloatArray:
        """Each pair's probability after at most this many steps of learning. `optimism` adds log odds."""
        lefts, rights, counts, measures = candidates
        names = ["constant", *measures]
        table = np.array([np.ones(len(lefts)), *measures.values()])
        weights, prior = (
            np.array([each[name] for name in names]) for each in (self._weights, STARTING_WEIGHTS)
        )
        by_chance = -np.log(max(self._sizes))
        shares = compete(lefts, rights, weights @ table + by_chance + self._scarcity() + optimism)
        for _ in range(steps):
            self._matched = float(shares.sum())
            labels = special.expit(2 * special.logit(shares) - special.logit(PIVOT))
            weights = _regress(table, labels, counts, weights, prior, by_chance)
            shares = compete(lefts, rights, weights @ table + by_chance + self._scarcity() + optimism)
            if abs(shares.sum() - self._matched) < CONVERGED * self._matched:
                break
        self._weights.update(zip(names, weights.tolist(), strict=True))
        return shares

    def _scarcity(self) -> float:
        """The log odds that a pair gains because few entities are left without a counterpart."""
        unmatched = [1 - self._matched / size for size in self._sizes]
        return -float(np.log(np.maximum(unmatched, LEAST_UNMATCHED)).sum())


def compete(lefts: IntArray, rights: IntArray, log_odds: FloatArray) -> FloatArray:
    """Each pair's probability, given that an entity has one counterpart at most; by belief propagation."""
    all_odds = np.exp(np.minimum(log_odds, _GREATEST_LOG_ODDS))
    alive = np.flatnonzero(all_odds > HOPELESS)
    ours, theirs, odds = lefts[alive], rights[alive], all_odds[alive]
    sizes = lefts.max(initial=0) + 1, rights.max(initial=0) + 1
    right_free = np.ones(len(odds))
    for _ in range(COMPETITION_STEPS):
        claims = odds * right_free
        left_total = 1 + totals(ours, claims, sizes[0])
        offers = odds / (left_total[ours] - claims)
        right_total = 1 + totals(theirs, offers, sizes[1])
        right_free = 1 / (right_total[theirs] - offers)
    # A hopeless pair takes nothing from its rivals.
    shares: FloatArray = all_odds / (left_total[lefts] * right_total[rights])
    shares[alive] = np.minimum(claims / left_total[ours], offers / right_total[theirs])
    return shares


def _regress(
    table: FloatArray,
    labels: FloatArray,
    counts: FloatArray,
    weights: FloatArray,
    prior: FloatArray,
    offset: float,
) -> FloatArray:
    """Newton's method for a logistic regression that is drawn towards `prior`, and keeps its signs."""
    kept = (labels > _NEGLIGIBLE) | (weights @ table + offset > np.log(_NEGLIGIBLE / counts))
    table, labels, counts = np.compress(kept, table, axis=1), labels[kept], counts[kept]
    bounds = np.where(prior > 0, 0, -np.inf), np.where(prior < 0, 0, np.inf)

    def loss(weights: FloatArray) -> float:
        logits = weights @ table + offset
        misfit = counts @ (np.logaddexp(0, logits) - labels * logits)
        return float(misfit + PRIOR_STRENGTH / 2 * np.square(weights - prior).sum())

    before = loss(weights)
    for _ in range(NEWTON_STEPS):
        expected = special.expit(weights @ table + offset)
        gradient = table @ (counts * (expected - labels)) + PRIOR_STRENGTH * (weights - prior)
        curvature = (table * (counts * expected * (1 - expected))) @ table.T
        # Newton's step within the bounds, as a problem of least squares.
        root = np.linalg.cholesky(curvature + PRIOR_STRENGTH * np.eye(len(weights)))
        wanted = root.T @ weights - np.linalg.solve(root, gradient)
        step = optimize.lsq_linear(root.T, wanted, bounds, method="bvls").x - weights
        while (after := loss(weights + step)) > before:
            step /= 2
        weights, gain, before = weights + step, before - after, after
        if gain < 1:
            break
    return weights
