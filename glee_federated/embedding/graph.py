"""A graph's relations as arrays, and pairs of entities across two graphs."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from glee_federated.embedding.arrays import (
    FloatArray,
    IntArray,
    matrix_of,
    row_shares,
)

MIN_ANCHOR_SHARE = 0.05
BELIEVED_SHARE = 0.5
BALANCING_STEPS = 60


@dataclass(frozen=True)
class Graph:
    """Relations as edges in both directions, one edge for each ordered pair of neighbours.

    An edge's *kind* is the set of directed relations between its ends, so that a fact stated twice (`child`
    and its inverse `parent`) is one witness. A *fan* is all the edges of one kind from one entity.
    """

    size: int
    head: IntArray
    tail: IntArray
    kind: IntArray
    degree: IntArray
    kind_frequency: FloatArray
    kind_relations: sparse.csr_array
    """Kinds by directed relations; each row adds up to 1."""
    fan_kind: IntArray
    fan_size: IntArray
    first_fan: IntArray
    """Entity `e` owns the fans from `first_fan[e]` up to `first_fan[e + 1]`."""
    fans_reaching: sparse.csr_array
    """Entities by fans: 1 where the fan has an edge to the entity."""

    @classmethod
    def from_triples(cls, triples: IntArray, size: int) -> Self:
        heads, relations, tails = np.unique(triples[triples[:, 0] != triples[:, 2]], axis=0).T
        names, relations = np.unique(relations, return_inverse=True)
        edges, edge_of = np.unique(np.r_[heads * size + tails, tails * size + heads], return_inverse=True)
        head, tail = np.divmod(edges, size)

        # A sum of random 64-bit codes names a set of relations without building the set.
        codes = np.random.default_rng(0).integers(2**64, size=2 * len(names), dtype=np.uint64)
        edge_codes = np.zeros(len(edges), dtype=np.uint64)
        directed = np.r_[2 * relations, 2 * relations + 1]
        np.add.at(edge_codes, edge_of, codes[directed])
        _, kind, kind_count = np.unique(edge_codes, return_inverse=True, return_counts=True)

        parts = matrix_of(np.ones(len(directed)), kind[edge_of], directed, (len(kind_count), len(codes)))

        kinds = max(len(kind_count), 1)
        fans, fan_of, fan_size = np.unique(head * kinds + kind, return_inverse=True, return_counts=True)
        fan_head, fan_kind = np.divmod(fans, kinds)
        return cls(
            size=size,
            head=head,
            tail=tail,
            kind=kind,
            degree=np.bincount(head, minlength=size),
            kind_frequency=kind_count / max(len(edges), 1),
            kind_relations=row_shares(parts),
            fan_kind=fan_kind,
            fan_size=fan_size,
            first_fan=np.searchsorted(fan_head, np.arange(size + 1)),
            fans_reaching=matrix_of(np.ones(len(edges)), tail, fan_of, (size, len(fans))),
        )

    @property
    def kinds(self) -> int:
        return len(self.kind_frequency)

    @cached_property
    def neighbours(self) -> sparse.csr_array:
        return matrix_of(np.ones(len(self.head)), self.head, self.tail, (self.size, self.size))

    def kind_counts(self) -> sparse.csr_array:
        return matrix_of(np.ones(len(self.head)), self.head, self.kind, (self.size, self.kinds))


@dataclass(frozen=True)
class Pairs:
    """Candidate pairs of entities that are not seeds, as parallel arrays."""

    left: IntArray
    right: IntArray
    score: FloatArray
    """Log odds of the pair, before its rivals are heard."""
    share: FloatArray
    """What the pair keeps after its rivals are heard; an entity's shares add up to about 1 at most."""

    @classmethod
    def none(cls) -> Self:
        return cls(np.zeros(0, np.int64), np.zeros(0, np.int64), np.zeros(0), np.zeros(0))

    @classmethod
    def balanced(cls, left: IntArray, right: IntArray, score: FloatArray, sizes: tuple[int, int]) -> Self:
        """Let pairs compete for their entities (Sinkhorn), with "no counterpart" as one more rival."""
        odds = np.exp(score)
        table = matrix_of(odds, left, right, sizes)
        transposed = table.T
        left_free, right_free = np.ones(sizes[0]), np.ones(sizes[1])
        for _ in range(BALANCING_STEPS):
            left_free = 1 / (1 + table @ right_free)
            right_free = 1 / (1 + transposed @ left_free)
        return cls(left, right, score, odds * left_free[left] * right_free[right])


@dataclass(frozen=True)
class Anchors:
    left: IntArray
    right: IntArray
    belief: FloatArray

    @classmethod
    def of(cls, seeds: IntArray, pairs: Pairs) -> Self:
        kept = pairs.share > MIN_ANCHOR_SHARE
        return cls(
            np.r_[seeds[:, 0], pairs.left[kept]],
            np.r_[seeds[:, 1], pairs.right[kept]],
            np.r_[np.ones(len(seeds)), pairs.share[kept]],
        )

    def where(self, kept: NDArray[np.bool_]) -> Anchors:
        return Anchors(self.left[kept], self.right[kept], self.belief[kept])

    def __add__(self, more: Anchors) -> Anchors:
        return Anchors(
            np.r_[self.left, more.left], np.r_[self.right, more.right], np.r_[self.belief, more.belief]
        )
