"""Which relations of two graphs correspond, and what shared neighbours say about a pair of entities."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Self

import numpy as np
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
from glee_federated.embedding.graph import BELIEVED_SHARE, Anchors, Graph

# An anchor proposes no candidates over a relation where it would propose more than this; it still counts
# as evidence for pairs proposed by others. This keeps hubs from costing the square of their degree.
MAX_PAIRS_PER_FAN = 10_000
MIN_PROPOSING_EVIDENCE = 0.3
MIN_EVIDENCE = 0.05
# How many observed edges weigh as much as the fallback: for a kind, what its relations suggest; for a
# relation, that it corresponds to nothing in particular.
KIND_SMOOTHING = 10.0
RELATION_SMOOTHING = 3.0
MIN_TRANSLATION = 0.03
# Neighbours are not independent witnesses, so their summed evidence grows only by its log past this.
EVIDENCE_SATURATION = 15.0


class RelationEvidence:
    """What the anchors say about pairs of the entities that are not `taken`. Both graphs have relations."""

    def __init__(self, left: Graph, right: Graph, anchors: Anchors, taken: tuple[IntArray, IntArray]) -> None:
        self._left, self._right, self._anchors = left, right, anchors
        self._reaching = _reaching(left, taken[0]), _reaching(right, taken[1])
        self._relations = _RelationCounts.observe(left, right, anchors)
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
class _RelationCounts:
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

    def mirrored(self) -> _RelationCounts:
        return _RelationCounts(self.together.T.tocsr(), self.right_total, self.left_total)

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
    relations: _RelationCounts,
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
