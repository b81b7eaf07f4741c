"""An inverted index in arrays: which rows hold each token, and the rows that share most with a query."""

import math
from bisect import bisect_left
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import chain, pairwise, repeat
from typing import TYPE_CHECKING, Any, NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from scipy import sparse

Ints = NDArray[np.int64]
Arrays = dict[str, NDArray[Any]]

# A token that more rows hold leads to no candidates. This bounds a query's cost, whatever the size.
_MOST_HOLDERS = 1500
_GRAM = 3


def hashed(token: str) -> int:
    return crc32(token.encode(errors="replace"))


class Entries(NamedTuple):
    """Row `rows[i]` holds `tokens[i]`."""

    rows: Ints
    tokens: Ints


def joined(*parts: Entries) -> Entries:
    return Entries(*map(np.concatenate, zip(*parts, strict=True)))


def tokens_of(rows: Sequence[int], texts: Iterable[str], mark: str = "") -> Entries:
    """One token for each text: `hashed(mark + text)`."""
    encoded = map(str.encode, texts, repeat("utf-8"), repeat("replace"))
    return Entries(np.array(rows, np.int64), np.fromiter(map(crc32, encoded, repeat(hashed(mark))), np.int64))


def words_of(rows: Sequence[int], keys: Iterable[str], most: int | None = None) -> Entries:
    """One token for each of the first words of each key."""
    words = [key.split()[:most] for key in keys]
    owners = np.repeat(np.array(rows, np.int64), list(map(len, words)))
    return Entries(owners, tokens_of((), chain.from_iterable(words)).tokens)


def trigrams(keys: Sequence[str]) -> tuple[Ints, Ints]:
    """The row and the token of each run of three letters. Words are padded, so their order hardly matters."""
    letters = np.frombuffer(
        "".join(f" {key} \n" for key in keys).encode("utf-32-le", "replace"), np.uint32
    ).astype(np.int64)
    if len(letters) < _GRAM:
        return letters[:0], letters[:0]
    ends = letters == ord("\n")
    first, second, third = letters[:-2], letters[1:-1], letters[2:]
    kept = ~(ends[:-2] | ends[1:-1] | ends[2:]) & (second != ord(" "))
    tokens = ((first * 1_000_003 + second) * 1_000_003 + third) % 4_294_967_291
    return np.cumsum(ends)[:-2][kept], tokens[kept]


def inverted(rows: Ints, tokens: Ints, size: int) -> Arrays:
    entries = _distinct((tokens.astype(np.uint64) << np.uint64(32)) | rows.astype(np.uint64))
    held = (entries >> np.uint64(32)).astype(np.int64)
    starts = np.flatnonzero(np.diff(held, prepend=-1))
    return {
        "tokens": held[starts],
        "starts": np.append(starts, len(held)).astype(np.int32),
        "rows": entries.astype(np.uint32).astype(np.int32),
        "size": np.array([size]),
    }


class Postings:
    def __init__(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        """`arrays` are those of `inverted`."""
        self._tokens, self._starts, self._rows = (
            np.asarray(arrays[name]) for name in ("tokens", "starts", "rows")
        )
        # One item is read several times faster from these than from an array.
        self._views = self._tokens.data, self._starts.data
        self.size = int(arrays["size"][0])

    def holders(self, token: int) -> NDArray[np.int32]:
        """In order."""
        tokens, starts = self._views
        at = bisect_left(tokens, token)
        if at == len(tokens) or tokens[at] != token:
            return self._rows[:0]
        return self._rows[starts[at] : starts[at + 1]]

    def nearest(self, rows: Ints, tokens: Ints, queries: int, k: int) -> Iterable[list[tuple[float, int]]]:
        """For each query, up to k rows, best first, by the cosine of their tokens weighed by rarity.

        Tokens that too many rows hold count in the lengths but not in the product, so a cosine may be low.
        """
        from scipy import sparse
        from sparse_dot_topn import sp_matmul_topn

        if not len(self._tokens) or not len(tokens):
            return [[] for _ in range(queries)]
        rows, at, present = self._placed(rows, tokens)
        weights = np.where(present, self._weights[at], self._weights.max())
        lengths = np.sqrt(np.bincount(rows, weights**2, queries))
        kept = present & (np.diff(self._starts)[at] <= _MOST_HOLDERS)
        scaled = (weights / lengths[rows])[kept].astype(np.float32)
        asked = sparse.csr_matrix((scaled, (rows[kept], at[kept])), (queries, len(self._tokens)))
        found = sp_matmul_topn(asked, self._matrix, top_n=k, sort=True)
        scores, columns, starts = found.data.tolist(), found.indices.tolist(), found.indptr.tolist()
        return [
            list(zip(scores[start:end], columns[start:end], strict=True)) for start, end in pairwise(starts)
        ]

    def shared_information(
        self, rows: Ints, tokens: Ints, candidates: Sequence[Collection[int]]
    ) -> NDArray[np.float64]:
        """For each query's candidates in turn, the rarity of the tokens in common, over that of one row."""
        from scipy import sparse

        from glee_federated.embedding.arrays import row_dots

        theirs = np.fromiter(chain.from_iterable(candidates), np.int64)
        if not len(self._tokens) or not len(theirs):
            return np.zeros(len(theirs))
        rows, at, present = self._placed(rows, tokens)
        shape = len(candidates), len(self._tokens)
        asked = sparse.csr_array((self._weights[at[present]], (rows[present], at[present])), shape)
        ours = np.repeat(np.arange(len(candidates)), list(map(len, candidates)))
        return row_dots(asked, self._by_row, ours, theirs) / math.log(self.size + 1)

    def _placed(self, rows: Ints, tokens: Ints) -> tuple[Ints, Ints, NDArray[np.bool_]]:
        """Of each distinct entry: its row, its token's place in the index, and whether the token is there."""
        entries = _distinct((rows << 32) | tokens)
        rows, tokens = entries >> 32, entries & 0xFFFFFFFF
        at = np.minimum(self._tokens.searchsorted(tokens), len(self._tokens) - 1)
        return rows, at, self._tokens[at] == tokens

    @cached_property
    def _by_row(self) -> "sparse.csr_array":
        from scipy import sparse

        held = np.ones(len(self._rows), np.int8), self._rows, self._starts
        return sparse.csc_array(held, (self.size, len(self._tokens))).tocsr()

    @cached_property
    def _weights(self) -> NDArray[np.float64]:
        weights: NDArray[np.float64] = np.log((self.size + 1) / np.diff(self._starts))
        return weights

    @cached_property
    def _matrix(self) -> "sparse.csr_matrix":
        from scipy import sparse

        weights = np.repeat(self._weights, np.diff(self._starts))
        lengths = np.sqrt(np.bincount(self._rows, weights**2, self.size))
        scaled = (weights / lengths[self._rows]).astype(np.float32)
        return sparse.csr_matrix(
            (scaled, self._rows.copy(), self._starts.copy()), (len(self._tokens), self.size)
        )


def _distinct(entries: NDArray[Any]) -> NDArray[Any]:
    """Sorting is several times as fast as `np.unique`, which hashes."""
    entries = np.sort(entries)
    return entries[np.append(True, entries[1:] != entries[:-1])] if len(entries) else entries
