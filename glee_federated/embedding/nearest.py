"""Exact search for the nearest vectors by cosine, in 8-bit integers and bounded memory."""

import numkong
import numpy as np
from numpy.typing import NDArray

from glee_federated.embedding.vectors import Vector

Codes = NDArray[np.int8]

# A block of products then fits the processor's cache.
_KNOWN_A_BLOCK, _ASKED_A_BLOCK = 2048, 256


def quantised(vectors: Vector) -> Codes:
    """Each row scaled to fill the range of a byte, which leaves its direction as it was."""
    largest = np.maximum(np.abs(vectors).max(axis=1, keepdims=True), 1e-30)
    codes: Codes = np.rint(vectors / largest * 127).astype(np.int8)
    return codes


def nearest(asked: Codes, known: Codes, k: int) -> tuple[NDArray[np.int64], Vector]:
    """For each asked row, the nearest k known rows and their cosines. Of equals, the earlier is first."""
    k = min(k, len(known))
    ids, scores = np.zeros((len(asked), k), np.int64), np.full((len(asked), k), -np.inf, np.float32)
    step = max(k, _KNOWN_A_BLOCK)
    for first in range(0, len(known), step):
        block = np.asarray(known[first : first + step])
        packed, scale = numkong.dots_pack(block), _inverse_lengths(block)
        for start in range(0, len(asked), _ASKED_A_BLOCK):
            part = slice(start, start + _ASKED_A_BLOCK)
            products = np.asarray(numkong.dots_packed(asked[part], packed)).astype(np.float32)
            products *= scale
            better = (
                products > scores[part, -1:] if first else products >= np.partition(products, -k)[:, -k, None]
            )
            rows, columns = np.divmod(np.flatnonzero(better), len(block))
            _merge(ids[part], scores[part], rows, first + columns, products[rows, columns])
    return ids, scores * _inverse_lengths(asked)[:, None]


def _merge(
    ids: NDArray[np.int64],
    scores: Vector,
    rows: NDArray[np.int64],
    new_ids: NDArray[np.int64],
    new_scores: Vector,
) -> None:
    """Leave in each row of `ids` and `scores` the best of the old entries and the new."""
    count, k = ids.shape
    rows, all_scores = np.r_[np.repeat(np.arange(count), k), rows], np.r_[scores.ravel(), new_scores]
    order = np.lexsort((-all_scores, rows))
    best = order[np.searchsorted(rows[order], np.arange(count))[:, None] + np.arange(k)]
    ids[:], scores[:] = np.r_[ids.ravel(), new_ids][best], all_scores[best]


def _inverse_lengths(codes: Codes) -> Vector:
    return np.maximum(np.asarray(numkong.dot(codes, codes), np.float32), 1) ** np.float32(-0.5)
