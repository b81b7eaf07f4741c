"""Persistent indexes of entity vectors, which give the top k by S."""

import shutil
import tempfile
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from glee_federated.embedding.vectors import Vector
from glee_federated.errors import StorageError

_LARGEST_SEARCHED_EXACTLY = 20_000
_LINKS, _BUILD_BREADTH, _SEARCH_BREADTH = 16, 96, 512


class IndexWriter:
    def __init__(self, width: int) -> None:
        from usearch.index import Index

        self._index = Index(
            ndim=width, metric="cos", dtype="i8", connectivity=_LINKS, expansion_add=_BUILD_BREADTH
        )
        self._iris: list[str] = []

    def add(self, iris: Sequence[str], vectors: Vector) -> None:
        first = len(self._iris)
        self._index.add(np.arange(first, first + len(iris)), vectors, threads=1)
        self._iris += iris

    def save(self, folder: Path) -> None:
        """The folder appears whole or not at all."""
        try:
            folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=folder.parent.parent, prefix=".building-") as scratch:
                draft = Path(scratch) / "index"
                draft.mkdir()
                self._index.save(draft / "vectors.usearch")
                (draft / "iris.txt").write_text("\n".join(self._iris), encoding="utf-8")
                shutil.rmtree(folder, ignore_errors=True)
                draft.rename(folder)
        except (OSError, RuntimeError) as error:
            raise StorageError(f"cannot write the index in {folder}: {error}") from error


class VectorIndex:
    def __init__(self, folder: Path) -> None:
        from usearch.index import Index

        try:
            self.iris = (folder / "iris.txt").read_text(encoding="utf-8").split("\n")
            index: Any = Index.restore(folder / "vectors.usearch", view=True)
            if index is None or len(index) != len(self.iris):
                raise ValueError("its files do not belong together")
        except (OSError, ValueError, RuntimeError) as error:
            raise StorageError(f"the index in {folder} is damaged ({error}); build it again") from error
        self._index = index
        self._index.expansion_search = _SEARCH_BREADTH
        self.width: int = index.ndim

    def nearest(self, vectors: Vector, k: int, *, exact: bool = False) -> list[list[tuple[float, str]]]:
        """For each vector, up to k (cosine, IRI), nearest first."""
        exact = exact or len(self.iris) <= _LARGEST_SEARCHED_EXACTLY
        found = self._index.search(vectors, min(k, len(self.iris)), exact=exact)
        return [
            [(1 - distance, self.iris[key]) for key, distance in matches.to_list()]
            for matches in ([found] if len(vectors) == 1 else found)
        ]

    def vector_of(self, iri: str) -> Vector | None:
        row = self._rows.get(iri)
        return None if row is None else np.asarray(self._index.get(row, dtype="f32"), np.float32).ravel()

    @cached_property
    def _rows(self) -> dict[str, int]:
        return {iri: row for row, iri in enumerate(self.iris)}
