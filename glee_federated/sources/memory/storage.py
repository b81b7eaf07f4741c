"""Keeping the contents of a large file on disk, as arrays that later runs map."""

import os
import shutil
import struct
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar, overload

import msgspec
import numpy as np
from filelock import FileLock
from numpy.typing import NDArray

from glee_federated.errors import StorageError
from glee_federated.model.entity import Definition, Edge, Entity, Fact
from glee_federated.sources.memory.arrays import Column, Ints, ints
from glee_federated.sources.memory.contents import Contents, Incoming, Summary

T = TypeVar("T")
Arrays = dict[str, NDArray[Any]]

_NAMES = "arrays.json"
_ARRAY_HEADER = struct.Struct(">BI")
_MSGPACK_ARRAY = 0xDD


class Packed(Sequence[T]):
    """A MessagePack array whose items are decoded singly on demand, or all at once when iterated over."""

    def __init__(self, kind: Any, blob: NDArray[np.uint8], starts: Ints) -> None:
        self._kind, self._blob, self._starts = kind, blob.data, starts
        self._decode = msgspec.msgpack.Decoder(kind).decode
        self._all: list[T] | None = None

    def __len__(self) -> int:
        return len(self._starts) - 1

    @overload
    def __getitem__(self, index: int) -> T: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[T]: ...
    def __getitem__(self, index: int | slice) -> T | Sequence[T]:
        if self._all is not None or isinstance(index, slice):
            return self._decoded()[index]
        item: T = self._decode(self._blob[self._starts[index] : self._starts[index + 1]])
        return item

    def __iter__(self) -> Iterator[T]:
        return iter(self._decoded())

    def _decoded(self) -> list[T]:
        if self._all is None:
            self._all = msgspec.msgpack.decode(self._blob, type=list[self._kind])  # type: ignore[name-defined]
        return self._all


class Shelf:
    """Named groups of arrays for one version of one file. A group appears whole or not at all."""

    def __init__(self, folder: Path, *, is_large: bool = False) -> None:
        """Work on a file that `is_large` takes seconds."""
        self.folder, self.is_large = folder, is_large

    def read(self, name: str) -> Arrays | None:
        """None if the group is missing or damaged."""
        try:
            keys = msgspec.json.decode((self.folder / name / _NAMES).read_bytes(), type=list[str])
            return {
                key: np.asarray(np.load(self.folder / name / f"{at}.npy", mmap_mode="r", allow_pickle=False))
                for at, key in enumerate(keys)
            }
        except (OSError, ValueError, EOFError):
            return None

    def write(self, name: str, arrays: Mapping[str, NDArray[Any]]) -> None:
        with self._storing():
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=self.folder) as scratch:
                unfinished = Path(scratch, name)
                unfinished.mkdir()
                for at, array in enumerate(arrays.values()):
                    np.save(unfinished / f"{at}.npy", array, allow_pickle=False)
                (unfinished / _NAMES).write_bytes(msgspec.json.encode(list(arrays)))
                shutil.rmtree(self.folder / name, ignore_errors=True)
                unfinished.rename(self.folder / name)

    def kept(self, name: str, build: Callable[[], Arrays]) -> Arrays:
        """The group, built and written first if it is not there."""
        with self.locked(name):
            if (arrays := self.read(name)) is None:
                self.write(name, arrays := build())
        return arrays

    @contextmanager
    def locked(self, name: str) -> Iterator[None]:
        """Keeps two processes from building the same group."""
        lock = FileLock(self.folder / f"{name}.lock")
        with self._storing():
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            lock.acquire()
        try:
            yield
        finally:
            lock.release()

    def clear_older_versions(self, most_kept: int) -> None:
        """Removes all but the newest few of the folders beside this one."""
        with self._storing():
            others = sorted(
                set(self.folder.parent.iterdir()) - {self.folder}, key=os.path.getmtime, reverse=True
            )
        for folder in others[most_kept - 1 :]:
            shutil.rmtree(folder, ignore_errors=True)

    @contextmanager
    def _storing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise StorageError(f"cannot write to the cache in {self.folder}: {error}") from error


def as_arrays(contents: Contents) -> Arrays:
    whole = (contents.summary, contents.iris, contents.predicates, contents.terms)
    arrays: Arrays = {"whole": np.frombuffer(msgspec.msgpack.encode(whole), np.uint8)}
    packed: dict[str, Sequence[Any]] = {
        "records": contents.records,
        "names": contents.names,
        "definitions": contents.definitions,
        "facts": contents.facts.values,
        "edges": contents.edges.values,
    }
    for name, items in packed.items():
        parts = [
            _ARRAY_HEADER.pack(_MSGPACK_ARRAY, len(items)),
            *map(msgspec.msgpack.Encoder().encode, items),
        ]
        arrays[name] = np.frombuffer(b"".join(parts), np.uint8)
        arrays[f"{name} offsets"] = np.cumsum(ints(map(len, parts)))
    for name, column in ("facts", contents.facts), ("edges", contents.edges):
        arrays |= {f"{name} starts": column.starts, f"{name} indexes": column.indexes}
    arrays |= {f"incoming {name}": array for name, array in contents.incoming._asdict().items()}
    return arrays | {
        "degrees": contents.degrees,
        "candidates": contents.candidates,
        "members": contents.members,
    }


def from_arrays(arrays: Arrays) -> Contents:
    def packed(name: str, kind: Any) -> Packed[Any]:
        return Packed(kind, arrays[name], arrays[f"{name} offsets"])

    def column(name: str, kind: Any) -> Column[Any]:
        return Column(packed(name, kind), arrays[f"{name} starts"], arrays[f"{name} indexes"])

    whole = tuple[Summary, list[str], list[str], list[str]]
    summary, iris, predicates, terms = msgspec.msgpack.decode(arrays["whole"].data, type=whole)
    return Contents(
        summary,
        iris,
        predicates,
        packed("records", Entity | None),
        facts=column("facts", Fact),
        edges=column("edges", Edge),
        incoming=Incoming(*(arrays[f"incoming {name}"] for name in Incoming._fields)),
        names=packed("names", str),
        degrees=arrays["degrees"],
        candidates=arrays["candidates"],
        members=arrays["members"],
        terms=terms,
        definitions=packed("definitions", Definition),
    )
