"""Put two graphs into one space from their relations and a few known links, with no names at all.

`propagation` finds the pairs. This module says how far each can be trusted: it hides some of the seeds, sees
how they come back, also when their counterparts are taken away, and turns scores into probabilities by that.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, special

from glee_federated.embedding.arrays import FloatArray, IntArray, rank_within, totals
from glee_federated.embedding.graph import BELIEVED_SHARE, Anchors, Graph, Pairs
from glee_federated.embedding.propagation import cosines, propagate, self_train

FOLDS = 5
# Folds are hidden one after another until this many seeds have been tried.
ENOUGH_HIDDEN_SEEDS = 600
IMPOSTOR_ROUNDS = 2
# A seed that has just lost its counterpart finds the look-alikes already held by entities that never had
# one, so it errs less often than they do. Measured by deleting entities from both graphs.
IMPOSTOR_WEIGHT = 2.5
# However complete the graphs look, at least this share is taken to have no counterpart; and at most that.
ABSENT_SHARE_RANGE = (0.05, 0.9)
# With no seeds to learn from, the log odds are those of the pair's share, less 1. Order as in `_features`.
PRIOR_WEIGHTS = np.array([-1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0])
PRIOR_STRENGTH = 2.0


@dataclass(frozen=True)
class Counterparts:
    """One row for each entity, with its `k` likeliest counterparts in the other graph, best first."""

    ids: IntArray
    """-1 where there are fewer than `k`; the cosine and the probability are 0 there."""
    cosines: FloatArray
    probabilities: FloatArray


def relate(
    left: IntArray, right: IntArray, seeds: IntArray, *, sizes: tuple[int, int], k: int = 10
) -> Counterparts:
    """Find each left entity's counterparts from (head, relation, tail) triples and (left, right) seed pairs.

    Ids count from 0 in each graph, and `sizes` gives the number of entities in each. A seed's counterparts
    are those it was given, with probability 1. Any other pair stays below `(n + 1) / (n + 2)`, where `n`
    hidden seeds were found again, so 0.99 takes a hundred seeds or more. The same input gives the same
    answer. Raises `ValueError` for a wrong shape or an id out of range.
    """
    if k < 1:
        raise ValueError(f"k must be 1 or more, not {k}")
    left_graph = Graph.from_triples(_checked("left", left, (sizes[0], None, sizes[0])), sizes[0])
    right_graph = Graph.from_triples(_checked("right", right, (sizes[1], None, sizes[1])), sizes[1])
    seeds = np.unique(_checked("seeds", seeds, sizes), axis=0)

    trials = []
    pairs = Pairs.none()
    for hide in _folds(seeds):
        pairs = self_train(left_graph, right_graph, seeds[~hide], Pairs.none())
        trials.append(_examine(left_graph, right_graph, seeds[~hide], seeds[hide], pairs))
    # Going on from the last trial saves most of the rounds.
    pairs = self_train(left_graph, right_graph, seeds, _without(pairs, (seeds[:, 0], seeds[:, 1])))

    links = np.r_[seeds, np.c_[pairs.left, pairs.right]]
    cosine = cosines(left_graph, right_graph, Anchors.of(seeds, pairs), len(seeds), links)
    features = _features(left_graph, right_graph, pairs, cosine[len(seeds) :])
    probability = np.r_[np.ones(len(seeds)), _probabilities(pairs, features, trials, sizes)]
    return best_counterparts(links[:, 0], links[:, 1], cosine, probability, (sizes[0], k))


def _checked(name: str, rows: IntArray, limits: tuple[int | None, ...]) -> IntArray:
    rows = np.asarray(rows)
    if not rows.size:
        return np.zeros((0, len(limits)), dtype=np.int64)
    if rows.shape[1:] != (len(limits),) or not np.issubdtype(rows.dtype, np.integer):
        raise ValueError(f"{name} must be rows of {len(limits)} integers, not {rows.dtype}{list(rows.shape)}")
    for column, limit in zip(rows.T, limits, strict=True):
        if column.min() < 0 or (limit is not None and column.max() >= limit):
            raise ValueError(f"{name} holds an id out of range")
    return rows.astype(np.int64)


def _folds(seeds: IntArray) -> Iterator[NDArray[np.bool_]]:
    """Masks of the seeds to hide. A seed that shares an entity with another is never hidden."""
    lefts, rights = seeds.T
    one_to_one = np.flatnonzero((np.bincount(lefts)[lefts] == 1) & (np.bincount(rights)[rights] == 1))
    tried = 0
    for fold in np.array_split(np.random.default_rng(0).permutation(one_to_one), FOLDS):
        if not len(fold) or tried >= ENOUGH_HIDDEN_SEEDS:
            return
        tried += len(fold)
        yield np.isin(np.arange(len(seeds)), fold)


def _without(pairs: Pairs, taken: tuple[IntArray, IntArray]) -> Pairs:
    kept = ~np.isin(pairs.left, taken[0]) & ~np.isin(pairs.right, taken[1])
    return Pairs(pairs.left[kept], pairs.right[kept], pairs.score[kept], pairs.share[kept])


@dataclass(frozen=True)
class _Trial:
    """The candidates of some hidden seeds, marked right or wrong."""

    features: FloatArray
    correct: FloatArray
    weights: FloatArray
    recovered: int


def _examine(left: Graph, right: Graph, seeds: IntArray, hidden: IntArray, pairs: Pairs) -> _Trial:
    links = np.c_[pairs.left, pairs.right]
    cosine = cosines(left, right, Anchors.of(seeds, pairs), len(seeds), links)
    features = _features(left, right, pairs, cosine)
    correct = np.isin(links @ (right.size, 1), hidden @ (right.size, 1))

    examples, answers, weights = [], [], []
    for side, graph in enumerate((left, right)):
        asked = np.isin(links[:, side], hidden[:, side])
        impostors, impostor_shares = _impostors(left, right, seeds, hidden, pairs, side)
        unseeded = int(np.count_nonzero(np.delete(graph.degree, seeds[:, side])))
        absent = _absent_share(
            everyone=_sureness(pairs.share, unseeded),
            with_counterpart=_sureness(pairs.share[asked], len(hidden)),
            without=_sureness(impostor_shares, len(hidden)),
        )
        examples += [features[asked], impostors]
        answers += [correct[asked], np.zeros(len(impostors))]
        # Halved, because each seed is asked from both sides.
        weights += [
            np.full(asked.sum(), (1 - absent) / 2),
            np.full(len(impostors), IMPOSTOR_WEIGHT * absent / 2),
        ]
    return _Trial(
        np.concatenate(examples),
        np.concatenate(answers),
        np.concatenate(weights),
        recovered=int(np.count_nonzero(correct & (pairs.share > BELIEVED_SHARE))),
    )


def _sureness(shares: FloatArray, entities: int) -> float:
    """From 0 to 1: how firmly these entities settle on a single counterpart, on average."""
    return float(np.sum(shares**4)) / max(entities, 1)


def _absent_share(*, everyone: float, with_counterpart: float, without: float) -> float:
    """The share of entities with no counterpart: everyone's sureness is a mix of the other two."""
    estimate = (with_counterpart - everyone) / max(with_counterpart - without, 1e-9)
    return float(np.clip(estimate, *ABSENT_SHARE_RANGE))


def _impostors(
    left: Graph, right: Graph, seeds: IntArray, hidden: IntArray, pairs: Pairs, side: int
) -> tuple[FloatArray, FloatArray]:
    """Features and shares of what one side's hidden seeds settle for when their counterparts are gone."""
    lefts, rights = np.r_[seeds, hidden].T
    taken = (seeds[:, 0], rights) if side == 0 else (lefts, seeds[:, 1])
    pairs = _without(pairs, taken)
    pairs = Pairs.balanced(pairs.left, pairs.right, pairs.score, (left.size, right.size))
    # A wrong pair wins its neighbours over and is then backed by them, as it would be in earnest.
    for _ in range(IMPOSTOR_ROUNDS):
        pairs = propagate(left, right, Anchors.of(seeds, pairs), taken)
    links = np.c_[pairs.left, pairs.right]
    asked = np.isin(links[:, side], hidden[:, side])
    return _features(left, right, pairs, cosines(left, right, Anchors.of(seeds, pairs), len(seeds), links))[
        asked
    ], pairs.share[asked]


def _features(left: Graph, right: Graph, pairs: Pairs, cosine: FloatArray) -> FloatArray:
    share = np.clip(pairs.share, 1e-9, 1 - 1e-3)
    left_degree, right_degree = np.log(left.degree[pairs.left]), np.log(right.degree[pairs.right])
    return np.column_stack(
        [
            np.ones(len(share)),
            special.logit(share),
            share,
            pairs.score / 10,
            cosine,
            np.minimum(left_degree, right_degree),
            np.abs(left_degree - right_degree),
        ]
    )


def _probabilities(
    pairs: Pairs, features: FloatArray, trials: list[_Trial], sizes: tuple[int, int]
) -> FloatArray:
    probability: FloatArray = special.expit(features @ _fit(trials))
    # An entity has one counterpart at most, so two that cannot be told apart get a half each at best.
    claimed = np.maximum(
        totals(pairs.left, probability, sizes[0])[pairs.left],
        totals(pairs.right, probability, sizes[1])[pairs.right],
    )
    # Laplace's rule of succession: a few successes cannot vouch for 99 in 100.
    recovered = sum(trial.recovered for trial in trials)
    return probability / np.maximum(claimed, 1.0) * (recovered + 1) / (recovered + 2)


def _fit(trials: list[_Trial]) -> FloatArray:
    """Logistic regression, drawn towards `PRIOR_WEIGHTS`."""

    def loss(weights: FloatArray) -> tuple[float, FloatArray]:
        drift = weights - PRIOR_WEIGHTS
        value, gradient = PRIOR_STRENGTH / 2 * drift @ drift, PRIOR_STRENGTH * drift
        for trial in trials:
            log_odds = trial.features @ weights
            value += trial.weights @ (np.logaddexp(0, log_odds) - trial.correct * log_odds)
            gradient += (trial.weights * (special.expit(log_odds) - trial.correct)) @ trial.features
        return float(value), gradient

    return np.asarray(optimize.minimize(loss, PRIOR_WEIGHTS, jac=True, method="L-BFGS-B").x)


def best_counterparts(
    sources: IntArray, targets: IntArray, cosine: FloatArray, probability: FloatArray, shape: tuple[int, int]
) -> Counterparts:
    rank = rank_within(sources, probability)
    kept = rank < shape[1]
    places = (sources[kept], rank[kept])
    best = Counterparts(np.full(shape, -1, dtype=np.int64), np.zeros(shape), np.zeros(shape))
    best.ids[places] = targets[kept]
    best.cosines[places] = cosine[kept]
    best.probabilities[places] = probability[kept]
    return best
