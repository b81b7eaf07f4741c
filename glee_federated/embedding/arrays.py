"""Operations on grouped and sparse arrays, in bounded memory."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sparse_dot_topn import sp_matmul_topn

IntArray = NDArray[np.int64]
FloatArray = NDArray[np.float64]

# Sparse entries held at a time by a blocked product.
BLOCK_ENTRIES = 1_000_000


def rank_within(groups: IntArray, values: FloatArray) -> IntArray:
    """Each value's place in its group, 0 for the greatest."""
    order = np.lexsort((-values, groups))
    ranks = np.empty(len(groups), dtype=np.int64)
    ranks[order] = count_up(np.bincount(groups))
    return ranks


def row_dots(
    left: sparse.csr_array,
    right: sparse.csr_array,
    left_rows: IntArray,
    right_rows: IntArray,
    through: sparse.csr_array | None = None,
) -> FloatArray:
    """Chosen entries of `left @ right.T`, or of `left @ through @ right.T`, without the rest."""
    left_entries = np.diff(left.indptr) if through is None else left @ np.diff(through.indptr)
    dots = np.zeros(len(left_rows))
    for block in blocks(left_entries[left_rows] + np.diff(right.indptr)[right_rows]):
        wanted, repeated = np.unique(left_rows[block], return_inverse=True)
        rows = left[wanted] if through is None else left[wanted] @ through
        rows.sort_indices()
        dots[block] = (rows[repeated] * right[right_rows[block]]).sum(axis=1)
    return dots


def top_products(left: sparse.csr_array, right: sparse.csr_array, most: int) -> sparse.coo_array:
    """The greatest few entries in each row of `left @ right`."""
    factors = [
        sparse.csr_matrix((each.data, each.indices, each.indptr), each.shape) for each in (left, right)
    ]
    return sparse.coo_array(sp_matmul_topn(*factors, top_n=most))


def distinct(keys: IntArray) -> IntArray:
    """Sorted, without repeats; several times as fast as `np.unique`. No key is negative."""
    keys = np.sort(keys)
    return keys[np.diff(keys, prepend=-1) > 0]


def totals(groups: IntArray, values: FloatArray, size: int) -> FloatArray:
    """The sum of the values in each of `size` groups."""
    return np.bincount(groups, values, size).astype(np.float64)


def blocks(costs: IntArray | FloatArray) -> Iterator[slice]:
    """Consecutive slices that each cost about `BLOCK_ENTRIES`."""
    starts = np.flatnonzero(np.diff(np.cumsum(costs) // BLOCK_ENTRIES, prepend=-1))
    return (slice(start, stop) for start, stop in pairwise([*starts, len(costs)]))


def count_up(lengths: IntArray) -> IntArray:
    """0, 1, ... for each length in turn: [2, 3] gives [0, 1, 0, 1, 2]."""
    return np.arange(lengths.sum()) - np.repeat(np.cumsum(lengths) - lengths, lengths)


def matrix_of(
    values: FloatArray, rows: IntArray, columns: IntArray, shape: tuple[int, int]
) -> sparse.csr_array:
    return sparse.csr_array((values, (rows, columns)), shape=shape)


def row_shares(matrix: sparse.csr_array) -> sparse.csr_array:
    return sparse.diags_array(1 / np.maximum(matrix.sum(axis=1), 1e-9)) @ matrix


def unit_rows(matrix: sparse.csr_array) -> sparse.csr_array:
    lengths = np.sqrt((matrix * matrix).sum(axis=1))
    unit = sparse.diags_array(1 / np.maximum(lengths, 1e-12)) @ matrix
    unit.sort_indices()
    return unit
