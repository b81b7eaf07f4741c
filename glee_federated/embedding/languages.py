"""Align two graphs whose names are in different languages, with or without seeds.

Names start it, and in each round the likely pairs become shared neighbours. The first rounds use spelling
alone, and settle what they can. Only the names that are left need the multilingual model.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from glee_federated.embedding.arrays import FloatArray, IntArray, distinct, rank_within
from glee_federated.embedding.graph import BELIEVED_SHARE, MIN_ANCHOR_SHARE, Anchors, Graph
from glee_federated.embedding.matching import HOPELESS, Candidates, MatchingModel
from glee_federated.embedding.names import Meanings, Spellings
from glee_federated.embedding.propagation import cosines
from glee_federated.embedding.relations import RelationEvidence
from glee_federated.embedding.structure import Counterparts, best_counterparts
from glee_federated.embedding.vectors import Vector


class Round(NamedTuple):
    # Log odds added to every pair. Weak pairs must be tried as neighbours before they can support each other.
    optimism: float
    learning_steps: int


SPELLING_ROUNDS = (Round(0, 3), Round(0, 3), Round(0, 3))
# The last two rounds learn until the weights, and then the shared neighbours, have forgotten the optimism.
MEANING_ROUNDS = (Round(4, 3), Round(3, 2), Round(2, 2), Round(1, 2), Round(0, 30), Round(0, 30))
SETTLED = 0.995
KEPT_IN_DOUBT = 3
CANDIDATES_BY_RELATIONS = 8
# Most candidates are rivals of a pair that is sure. One in this many is measured, and stands for the rest.
RIVAL_SAMPLING = 7


class LanguageAlignment:
    """Call `align_by_spelling`, then `align_by_meaning` if it left entities on both sides."""

    def __init__(self, left: Graph, right: Graph, spellings: Spellings, seeds: IntArray) -> None:
        self._left, self._right, self._spellings = left, right, spellings
        self._meanings: Meanings | None = None
        self._settled = Anchors(seeds[:, 0], seeds[:, 1], np.ones(len(seeds)))
        self._pairs = self._settled.where(np.zeros(len(seeds), bool))

    def open_entities(self) -> tuple[IntArray, IntArray]:
        """Those of each side that are neither seeds nor settled."""
        return (
            np.setdiff1d(np.arange(self._left.size), self._settled.left),
            np.setdiff1d(np.arange(self._right.size), self._settled.right),
        )

    def align_by_spelling(self) -> None:
        if not all(map(len, self.open_entities())):
            return
        self._rounds(SPELLING_ROUNDS, self._spellings.proposals(*self.open_entities()))
        pairs = self._pairs
        self._settled = settled = self._settled + pairs.where(pairs.belief > SETTLED)
        self._pairs = pairs.where(~np.isin(pairs.left, settled.left) & ~np.isin(pairs.right, settled.right))

    def align_by_meaning(self, left: Vector, right: Vector) -> None:
        """Takes the vectors of the names of `open_entities`: zero for one with no name."""
        entities = self.open_entities()
        self._meanings = Meanings(entities, (left, right), self._right.size)
        self._rounds(MEANING_ROUNDS, np.r_[self._spellings.proposals(*entities), self._meanings.proposals])

    def counterparts(self, k: int) -> Counterparts:
        """A pair's cosine is that of its names, averaged with that of its neighbourhoods if it has them."""
        found = self._settled + self._pairs
        cosine = self._spellings.measures(found.left, found.right)["trigrams"]
        if self._meanings:
            embedded = cosine[len(self._settled.left) :]
            np.maximum(embedded, self._meanings.cosines(self._pairs.left, self._pairs.right), out=embedded)
        related = (self._left.degree[found.left] > 0) & (self._right.degree[found.right] > 0)
        neighbourhoods = cosines(self._left, self._right, self._anchors(), 0, np.c_[found.left, found.right])
        cosine = np.minimum(np.where(related, (cosine + neighbourhoods) / 2, cosine), 1)
        return best_counterparts(found.left, found.right, cosine, found.belief, (self._left.size, k))

    def _anchors(self) -> Anchors:
        return self._settled + self._pairs.where(self._pairs.belief > MIN_ANCHOR_SHARE)

    def _rounds(self, rounds: Sequence[Round], by_name: IntArray) -> None:
        """Each round judges every open pair anew, so errors can heal. Pairs are given as keys."""
        left, right = self._left, self._right
        model = MatchingModel((len(self.open_entities()[0]), len(self.open_entities()[1])))
        for optimism, steps in rounds:
            anchors, evidence = self._anchors(), None
            keys = [by_name, self._pairs.left * right.size + self._pairs.right]
            if left.kinds and right.kinds and len(anchors.left):
                evidence = RelationEvidence(left, right, anchors, (self._settled.left, self._settled.right))
                keys.append(evidence.proposals(CANDIDATES_BY_RELATIONS))
            lefts, rights, counts = self._sampled(distinct(np.concatenate(keys)))
            measures = self._spellings.measures(lefts, rights)
            measures |= self._meanings.measures(lefts, rights) if self._meanings else {}
            measures |= evidence.measures(lefts, rights) if evidence else {}
            shares = model.probabilities(
                Candidates(lefts, rights, counts, measures), optimism, steps if len(anchors.left) else 0
            )
            judged = Anchors(lefts, rights, shares)
            self._pairs = judged.where(shares > HOPELESS)
        # An entity in doubt keeps its best few, however unlikely, since values may yet decide.
        doubtful = np.flatnonzero(~np.isin(lefts, lefts[shares > BELIEVED_SHARE]))
        best = doubtful[rank_within(lefts[doubtful], shares[doubtful]) < KEPT_IN_DOUBT]
        self._pairs += judged.where(np.isin(np.arange(len(lefts)), best) & (shares <= HOPELESS))

    def _sampled(self, keys: IntArray) -> tuple[IntArray, IntArray, FloatArray]:
        """The pairs to measure, and how many each stands for."""
        pairs, size = self._pairs, self._right.size
        lefts, rights = np.divmod(keys, size)
        sure = pairs.where(pairs.belief > SETTLED)
        rival = np.isin(lefts, sure.left) | np.isin(rights, sure.right)
        rival[np.searchsorted(keys, pairs.left * size + pairs.right)] = False
        kept = ~rival | (np.arange(len(keys)) % RIVAL_SAMPLING == 0)
        return lefts[kept], rights[kept], np.where(rival[kept], float(RIVAL_SAMPLING), 1.0)
