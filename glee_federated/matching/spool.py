"""Rows that wait for the end of a run, on disk if they are many."""

import tempfile
from collections.abc import Iterator

import msgspec

from glee_federated.errors import StorageError
from glee_federated.model.result import Alignment

_IN_MEMORY = 16 * 2**20
_ROW = msgspec.msgpack.Decoder(Alignment)


class Spool:
    """Add all the rows first. They can then be read any number of times, one reading at a time."""

    def __init__(self) -> None:
        self._file = tempfile.SpooledTemporaryFile(_IN_MEMORY)  # noqa: SIM115 - `close` closes it

    def add(self, row: Alignment) -> None:
        packed = msgspec.msgpack.encode(row)
        try:
            self._file.write(len(packed).to_bytes(4) + packed)
        except OSError as error:
            raise StorageError(
                f"cannot hold the rows in {tempfile.gettempdir()}: {error.strerror}"
            ) from error

    def __iter__(self) -> Iterator[Alignment]:
        self._file.seek(0)
        while size := int.from_bytes(self._file.read(4)):
            yield _ROW.decode(self._file.read(size))

    def close(self) -> None:
        self._file.close()
