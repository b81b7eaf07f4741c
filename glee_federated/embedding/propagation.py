"""Spread aligned pairs along the relations of two graphs, and train on what comes out.

An aligned pair, an *anchor*, is a label that both of its entities pass to their neighbours. Two entities
that receive the same labels over corresponding relations are likely to be one thing, and become anchors of
the next round, as far as they are believed. Labels stay sparse, so only entities that share one are compared.
"""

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
    blocks,
    count_up,
    distinct,
    matrix_of,
    row_dots,
    row_shares,
    top_products,
    totals,
    unit_rows,
)

MAX_ROUNDS = 30
# Rounds stop when the believed pairs grow by less than this share.
SETTLED_GROWTH = 0.002
CANDIDATES_PER_ENTITY = 30
# An anchor proposes no candidates over a relation where it would propose more than this; it still counts
# as evidence for pairs proposed by others. This keeps hubs from costing the square of their degree.
MAX_PAIRS_PER_FAN = 10_000
MIN_PROPOSING_EVIDENCE = 0.3
MIN_EVIDENCE = 0.05
MIN_ANCHOR_SHARE = 0.05
BELIEVED_SHARE = 0.5
# How many observed edges weigh as much as the fallback: for a kind, what its relations suggest; for a
# relation, that it corresponds to nothing in particular.
KIND_SMOOTHING = 10.0
RELATION_SMOOTHING = 3.0
MIN_TRANSLATION = 0.03
# Neighbours are not independent witnesses, so their summed evidence grows only by its log past this.
EVIDENCE_SATURATION = 15.0
PROFILE_WEIGHT = 3.0
DEGREE_WEIGHT = 1.0
# The score at which a pair is as likely as both entities having no counterpart.
UNMATCHED_SCORE = 1.0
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


class RelationEvidence:
    """What the anchors say about pairs of the entities that are not `taken`. Both graphs have relations."""

    def __init__(self, left: Graph, right: Graph, anchors: Anchors, taken: tuple[IntArray, IntArray]) -> None:
        self._left, self._right, self._anchors = left, right, anchors
        self._reaching = _reaching(left, taken[0]), _reaching(right, taken[1])
        self._relations = RelationCounts.observe(left, right, anchors)
        self._fans, self._proposing = _fan_evidence(left, right, anchors, self._relations, self._reaching)

    def proposals(self, most: int) -> IntArray:
        """Each entity's best few pairs, as sorted keys: left * the right graph's size + right."""
        ours, theirs = self._reaching
        forward = _propose(ours, theirs, self._proposing, self._right.degree, most)
        backward = _propose(theirs, ours, self._proposing.T.tocsr(), self._left.degree, most)
        size = self._right.size
        return distinct(np.r_[forward[0] * size + forward[1], backward[1] * size + backward[0]])

    def witnessed(self, lefts: IntArray, rights: IntArray) -> FloatArray:
        """The log likelihood ratio from the neighbours that each pair shares."""
        total = row_dots(*self._reaching, lefts, rights, through=self._fans)
        return EVIDENCE_SATURATION * np.log1p(total / EVIDENCE_SATURATION)

    def profile(self, lefts: IntArray, rights: IntArray) -> FloatArray:
        """The cosine of the relations that the two have, which needs no aligned neighbour."""
        ours, theirs = self._left.kind_counts() @ self._relations.translation(), self._right.kind_counts()
        return row_dots(unit_rows(ours.sqrt()), unit_rows(theirs.sqrt()), lefts, rights)

    def measures(self, lefts: IntArray, rights: IntArray) -> dict[str, FloatArray]:
        """For a model that learns their weights. An aligned neighbour that is not shared speaks against."""
        left, right, anchors = self._left, self._right, self._anchors
        beliefs = matrix_of(anchors.belief, anchors.left, anchors.right, (left.size, right.size))
        carried = left.neighbours @ beliefs
        carried.sort_indices()
        shared = row_dots(carried, right.neighbours, lefts, rights)
        aligned = carried.sum(axis=1)[lefts], (right.neighbours @ beliefs.sum(axis=0))[rights]
        fewer, more = np.minimum(*aligned), np.maximum(*aligned)
        witnessed = self.witnessed(lefts, rights)
        degrees = np.log1p(left.degree)[lefts], np.log1p(right.degree)[rights]
        return {
            "witnessed": witnessed,
            "witnessed_log": np.log1p(witnessed),
            "unshared_fewer": np.log1p(fewer - shared),
            "unshared_more": np.log1p(more - shared),
            "degree_gap": np.abs(degrees[0] - degrees[1]),
        }


def _reaching(graph: Graph, taken: IntArray) -> sparse.csr_array:
    """`fans_reaching` without the entities that are taken."""
    is_open = np.ones(graph.size)
    is_open[taken] = 0
    reaching = sparse.diags_array(is_open) @ graph.fans_reaching
    reaching.sort_indices()
    return reaching


@dataclass(frozen=True)
class RelationCounts:
    """How the edges between believed anchors correspond, by kind."""

    together: sparse.csr_array
    left_total: FloatArray
    right_total: FloatArray

    @classmethod
    def observe(cls, left: Graph, right: Graph, anchors: Anchors) -> Self:
        believed = anchors.belief > BELIEVED_SHARE
        counterpart = np.zeros(left.size, dtype=np.int64)
        counterpart[anchors.left[believed]] = anchors.right[believed]

        def edge_beliefs(graph: Graph, owners: IntArray) -> FloatArray:
            belief = np.zeros(graph.size)
            belief[owners[believed]] = anchors.belief[believed]
            return belief[graph.head] * belief[graph.tail]

        left_belief, right_belief = edge_beliefs(left, anchors.left), edge_beliefs(right, anchors.right)
        right_edges = right.head * right.size + right.tail
        sought = counterpart[left.head] * right.size + counterpart[left.tail]
        place = np.minimum(np.searchsorted(right_edges, sought), len(right_edges) - 1)
        found = (right_edges[place] == sought) & (left_belief > 0)
        return cls(
            matrix_of(
                left_belief[found], left.kind[found], right.kind[place[found]], (left.kinds, right.kinds)
            ),
            totals(left.kind, left_belief, left.kinds),
            totals(right.kind, right_belief, right.kinds),
        )

    def mirrored(self) -> RelationCounts:
        return RelationCounts(self.together.T.tocsr(), self.right_total, self.left_total)

    def likelihood(self, left: Graph, right: Graph, left_kind: IntArray, right_kind: IntArray) -> FloatArray:
        """The chance that an edge of each left kind appears as an edge of each right kind."""
        # Most kinds are rare mixes of common relations, so they borrow from what is known of those.
        damping = 1 / (left.kind_relations.T @ self.left_total + RELATION_SMOOTHING)
        rarity = 1 / (right.kind_relations.T @ right.kind_frequency)
        by_relation = left.kind_relations.T @ self.together @ right.kind_relations
        lifts = (sparse.diags_array(damping) @ by_relation @ sparse.diags_array(rarity)).tocsr()
        lift = row_dots(left.kind_relations, right.kind_relations, left_kind, right_kind, through=lifts)
        lift += RELATION_SMOOTHING * (left.kind_relations @ damping)[left_kind]

        fallback = lift * right.kind_frequency[right_kind]
        observed: FloatArray = self.together[left_kind, right_kind]
        return (observed + KIND_SMOOTHING * fallback) / (self.left_total[left_kind] + KIND_SMOOTHING)

    def translation(self) -> sparse.csr_array:
        """For each left kind, the shares of the right kinds that it usually appears as."""
        shares = row_shares(self.together)
        shares.data[shares.data < MIN_TRANSLATION] = 0
        shares.eliminate_zeros()
        return shares


def _fan_evidence(
    left: Graph,
    right: Graph,
    anchors: Anchors,
    relations: RelationCounts,
    reaching: tuple[sparse.csr_array, sparse.csr_array],
) -> tuple[sparse.csr_array, sparse.csr_array]:
    """Left fans by right fans: the log likelihood ratio for a pair whose entities are reached by the two.

    It is high where the kinds correspond and the fans are narrow: "capital of" says more than "born in".
    The second matrix is the part that proposes candidates.
    """
    # Only the fans that reach an open entity matter.
    left_open, right_open = (np.flatnonzero(each.sum(axis=0)) for each in reaching)
    left_first, right_first = (
        np.searchsorted(left_open, left.first_fan),
        np.searchsorted(right_open, right.first_fan),
    )
    left_fans, right_fans = np.diff(left_first)[anchors.left], np.diff(right_first)[anchors.right]
    combinations = left_fans * right_fans
    rows, columns, weights = [np.zeros(0, np.int64)], [np.zeros(0, np.int64)], [np.zeros(0)]
    for block in blocks(combinations):
        anchor = np.repeat(np.arange(block.start, block.stop), combinations[block])
        if not len(anchor):
            continue
        left_step, right_step = np.divmod(count_up(combinations[block]), right_fans[anchor])
        left_fan = left_open[left_first[anchors.left[anchor]] + left_step]
        right_fan = right_open[right_first[anchors.right[anchor]] + right_step]
        kinds, repeated = np.unique(
            left.fan_kind[left_fan] * right.kinds + right.fan_kind[right_fan], return_inverse=True
        )
        left_kind, right_kind = np.divmod(kinds, right.kinds)
        likelihood = np.sqrt(
            relations.likelihood(left, right, left_kind, right_kind)
            * relations.mirrored().likelihood(right, left, right_kind, left_kind)
        )[repeated]
        by_chance = left.fan_size[left_fan] / left.size * right.fan_size[right_fan] / right.size
        belief = anchors.belief[anchor]
        weight = belief * np.log1p(belief * likelihood / np.sqrt(by_chance))
        kept = weight > MIN_EVIDENCE
        rows.append(left_fan[kept])
        columns.append(right_fan[kept])
        weights.append(weight[kept])

    row, column, weight = np.concatenate(rows), np.concatenate(columns), np.concatenate(weights)
    shape = (len(left.fan_size), len(right.fan_size))
    narrow = left.fan_size[row] * right.fan_size[column] <= MAX_PAIRS_PER_FAN
    proposes = narrow & (weight > MIN_PROPOSING_EVIDENCE)
    return matrix_of(weight, row, column, shape), matrix_of(
        weight[proposes], row[proposes], column[proposes], shape
    )


def _propose(
    sources: sparse.csr_array,
    targets: sparse.csr_array,
    evidence: sparse.csr_array,
    degree: IntArray,
    most: int,
) -> tuple[IntArray, IntArray]:
    """The best few targets of each source. Both are given as entities by the fans that reach them."""
    # Hubs share some neighbour with everything; the discount leaves room for the other candidates.
    members = (sparse.diags_array(np.maximum(degree, 1) ** -0.25) @ targets).T.tocsr()
    found = top_products(sources @ evidence, members, most)
    return found.row.astype(np.int64), found.col.astype(np.int64)
