"""Rows that wait for the end of a run, on disk if they are many."""

import tempfile
from collections.abc import Iterator
from typing import Generic, TypeVar

import msgspec

from glee_federated.errors import StorageError

T = TypeVar("T")

_IN_MEMORY = 16 * 2**20


class Spool(Generic[T]):
    """Add all the rows first. They can then be read any number of times, one reading at a time."""

    def __init__(self, kind: type[T]) -> None:
        self._decoder = msgspec.msgpack.Decoder(kind)
        self._file = tempfile.SpooledTemporaryFile(_IN_MEMORY)  # noqa: SIM115 - `close` closes it

    def add(self, row: T) -> None:
        packed = msgspec.msgpack.encode(row)
        try:
            self._file.write(len(packed).to_bytes(4) + packed)
        except OSError as error:
            raise StorageError(
                f"cannot hold the rows in {tempfile.gettempdir()}: {error.strerror}"
            ) from error

    def __iter__(self) -> Iterator[T]:
        self._file.seek(0)
        while size := int.from_bytes(self._file.read(4)):
            yield self._decoder.decode(self._file.read(size))

    def close(self) -> None:
        self._file.close()
