"""Grouping, joining and sorting of integer arrays."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

T = TypeVar("T")
Ints = NDArray[np.integer[Any]]
Mask = NDArray[np.bool_]


def ints(values: Iterable[int]) -> Ints:
    return np.fromiter(values, np.int64)


def where_true(test: Callable[[T], object], values: Iterable[T]) -> Mask:
    return np.fromiter(map(test, values), np.bool_)


def marked(size: int, *indexes: Ints) -> Mask:
    mask = np.zeros(size, np.bool_)
    for each in indexes:
        mask[each] = True
    return mask


def picked(values: Sequence[T], indexes: Ints) -> list[T]:
    return list(map(values.__getitem__, indexes.tolist()))


def paired(major: Ints, minor: Ints) -> Ints:
    """One number for each pair of numbers below 2³¹, which sorts as the pairs do."""
    return (major.astype(np.int64) << 32) | minor


def unpaired(pairs: Ints) -> tuple[Ints, Ints]:
    return pairs >> 32, pairs & 0xFFFFFFFF


def run_starts(*keys: Ints) -> Mask:
    """Marks each row whose keys differ from those of the row before."""
    starts = np.ones(len(keys[0]), np.bool_)
    starts[1:] = np.logical_or.reduce([key[1:] != key[:-1] for key in keys])
    return starts


def place_in_run(keys: Ints) -> Ints:
    """For sorted keys, how many equal ones come before each."""
    rows = np.arange(len(keys))
    return rows - np.maximum.accumulate(np.where(run_starts(keys), rows, 0))


def occurrences(keys: Ints) -> Ints:
    """How often each row's key occurs."""
    _, inverse, counts = np.unique(keys, return_inverse=True, return_counts=True)
    return counts[inverse]


def distinct(keys: Ints) -> Ints:
    ordered = np.sort(keys)
    return ordered[run_starts(ordered)]


def among(keys: Ints, others: Ints) -> Mask:
    """As `np.isin`, which is several times slower on keys that lie far apart."""
    ordered = np.sort(others)
    return np.searchsorted(ordered, keys, side="right") > np.searchsorted(ordered, keys)


def joined(keys: Ints, sorted_keys: Ints) -> tuple[Ints, Ints]:
    """The rows of `keys` and of `sorted_keys`, for every pair of rows with an equal key."""
    starts = np.searchsorted(sorted_keys, keys)
    counts = np.searchsorted(sorted_keys, keys, side="right") - starts
    left = np.repeat(np.arange(len(keys)), counts)
    return left, starts[left] + place_in_run(left)


def offsets(owners: Ints, size: int) -> Ints:
    """Where the rows of each owner start, if they are sorted by owner. The last entry is their end."""
    return np.concatenate([[0], np.cumsum(np.bincount(owners, minlength=size))])


def ranked(values: Sequence[T], key: Callable[[T], Any] | None = None) -> tuple[list[T], Ints]:
    """The distinct values in order, and each value's index among them."""
    ordered: list[Any] = list(dict.fromkeys(values))
    ordered.sort(key=key)
    index = dict(zip(ordered, range(len(ordered)), strict=True))
    return ordered, ints(map(index.__getitem__, values))


@dataclass(frozen=True)
class Column(Generic[T]):
    """A tuple of values for each node. A value that many nodes have is held once."""

    values: Sequence[T]
    starts: Ints
    indexes: Ints

    @classmethod
    def of(cls, values: Sequence[T], owners: Ints, indexes: Ints, size: int) -> "Column[T]":
        """Node `owners[i]` has `values[indexes[i]]`. The owners are sorted."""
        return cls(values, offsets(owners, size), indexes.astype(np.int32))

    @classmethod
    def empty(cls, size: int) -> "Column[T]":
        return cls.of([], ints([]), ints([]), size)

    def __getitem__(self, node: int) -> tuple[T, ...]:
        indexes = self.indexes[self.starts[node] : self.starts[node + 1]]
        return tuple(map(self.values.__getitem__, indexes.tolist()))

    def at(self, nodes: Ints) -> list[tuple[T, ...]]:
        """The tuples of many nodes at once."""
        if not len(self.indexes):
            return [()] * len(nodes)
        values = np.fromiter(self.values, object, len(self.values))
        counts = self.starts[nodes + 1] - self.starts[nodes]
        ends = np.cumsum(counts)
        rows = np.repeat(self.starts[nodes] - ends + counts, counts) + np.arange(counts.sum())
        flat = tuple(values[self.indexes[rows]].tolist())
        return [flat[start:end] for start, end in pairwise([0, *ends.tolist()])]
