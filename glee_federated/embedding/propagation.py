"""Spread aligned pairs along the relations of two graphs, and train on what comes out.

An aligned pair, an *anchor*, is a label that both of its entities pass to their neighbours. Two entities
that receive the same labels over corresponding relations are likely to be one thing, and become anchors of
the next round, as far as they are believed. Labels stay sparse, so only entities that share one are compared.
"""

from __future__ import annotations

import numpy as np
from scipy import sparse

from glee_federated.embedding.arrays import (
    FloatArray,
    IntArray,
    matrix_of,
    row_dots,
    unit_rows,
)
from glee_federated.embedding.graph import Anchors, Graph, Pairs
from glee_federated.embedding.relations import RelationEvidence

MAX_ROUNDS = 30
# Rounds stop when the believed pairs grow by less than this share.
SETTLED_GROWTH = 0.002
CANDIDATES_PER_ENTITY = 30
PROFILE_WEIGHT = 3.0
DEGREE_WEIGHT = 1.0
# The score at which a pair is as likely as both entities having no counterpart.
UNMATCHED_SCORE = 1.0


def self_train(left: Graph, right: Graph, seeds: IntArray, start: Pairs) -> Pairs:
    """Propagate until the alignment stops growing. Each round judges every pair anew, so errors can heal."""
    pairs = start
    believed = -np.inf
    for _ in range(MAX_ROUNDS):
        pairs = propagate(left, right, Anchors.of(seeds, pairs), (seeds[:, 0], seeds[:, 1]))
        before, believed = believed, float(np.square(pairs.share).sum())
        if believed <= before * (1 + SETTLED_GROWTH):
            break
    return pairs


def cosines(left: Graph, right: Graph, anchors: Anchors, seeds: int, wanted: IntArray) -> FloatArray:
    """The cosine of each wanted pair in the space that has one axis for each anchor.

    An entity's vector holds its neighbours' labels, those of hubs weighing less. Only the first `seeds`
    anchors hold their own label too: a pair that self-training chose must not look alike for that reason.
    """
    axes = np.arange(len(anchors.belief))
    rarity = 1 / np.log2(2 + np.maximum(left.degree[anchors.left], right.degree[anchors.right]))
    weight = np.sqrt(anchors.belief * rarity)

    def vectors(graph: Graph, owners: IntArray) -> sparse.csr_array:
        shape = (graph.size, len(axes))
        labels = matrix_of(weight, owners, axes, shape)
        own = matrix_of(weight[:seeds], owners[:seeds], axes[:seeds], shape)
        return unit_rows(graph.neighbours @ labels + own)

    dots = row_dots(vectors(left, anchors.left), vectors(right, anchors.right), wanted[:, 0], wanted[:, 1])
    return np.minimum(dots, 1.0)


def propagate(left: Graph, right: Graph, anchors: Anchors, taken: tuple[IntArray, IntArray]) -> Pairs:
    """One round: the pairs that the anchors speak for, among the entities not `taken` on each side."""
    if not (left.kinds and right.kinds):
        return Pairs.none()
    evidence = RelationEvidence(left, right, anchors, taken)
    lefts, rights = np.divmod(evidence.proposals(CANDIDATES_PER_ENTITY), right.size)
    score = (
        evidence.witnessed(lefts, rights)
        + PROFILE_WEIGHT * evidence.profile(lefts, rights)
        - DEGREE_WEIGHT * np.abs(np.log(left.degree[lefts] / right.degree[rights]))
        - UNMATCHED_SCORE
    )
    return Pairs.balanced(lefts, rights, score, (left.size, right.size))
