"""Persistent indexes of entity vectors, which give the top k by S."""

import shutil
import tempfile
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import numpy as np

from glee_federated.embedding.nearest import Codes, nearest, quantised
from glee_federated.embedding.vectors import Vector, unit
from glee_federated.errors import StorageError

# Two little-endian 32-bit counts, of rows and of columns, then one byte for each number. The file that
# release 0.1.0 wrote starts in the same way.
_VECTORS, _VECTORS_OF_0_1 = "vectors.bin", "vectors.usearch"
_COUNT = np.dtype("<u4")


class IndexWriter:
    def __init__(self) -> None:
        self._blocks: list[Codes] = []
        self._iris: list[str] = []

    def add(self, iris: Sequence[str], vectors: Vector) -> None:
        self._blocks.append(quantised(vectors))
        self._iris += iris

    def save(self, folder: Path) -> None:
        """The folder appears whole or not at all."""
        try:
            folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=folder.parent.parent, prefix=".building-") as scratch:
                draft = Path(scratch) / "index"
                draft.mkdir()
                shape = np.array([len(self._iris), self._blocks[0].shape[1]], _COUNT)
                with (draft / _VECTORS).open("wb") as file:
                    file.write(shape.tobytes())
                    file.writelines(block.tobytes() for block in self._blocks)
                (draft / "iris.txt").write_text("\n".join(self._iris), encoding="utf-8")
                shutil.rmtree(folder, ignore_errors=True)
                draft.rename(folder)
        except OSError as error:
            raise StorageError(f"cannot write the index in {folder}: {error}") from error


class VectorIndex:
    def __init__(self, folder: Path) -> None:
        path = folder / (_VECTORS_OF_0_1 if (folder / _VECTORS_OF_0_1).exists() else _VECTORS)
        try:
            self.iris = (folder / "iris.txt").read_text(encoding="utf-8").split("\n")
            rows, width = np.fromfile(path, _COUNT, 2).tolist()
            if rows != len(self.iris):
                raise ValueError("its files do not belong together")
            self._codes = np.memmap(path, np.int8, "r", 2 * _COUNT.itemsize, (rows, width))
        except (OSError, ValueError) as error:
            raise StorageError(f"the index in {folder} is damaged ({error}); build it again") from error
        self.width: int = width

    def nearest(self, vectors: Vector, k: int) -> list[list[tuple[float, str]]]:
        """For each vector, up to k (cosine, IRI), nearest first."""
        ids, cosines = nearest(quantised(vectors), self._codes, k)
        return [
            [(cosine, self.iris[row]) for cosine, row in zip(*each, strict=True)]
            for each in zip(cosines.tolist(), ids.tolist(), strict=True)
        ]

    def vector_of(self, iri: str) -> Vector | None:
        row = self._rows.get(iri)
        return None if row is None else unit(np.array(self._codes[row], np.float32))

    @cached_property
    def _rows(self) -> dict[str, int]:
        return {iri: row for row, iri in enumerate(self.iris)}
