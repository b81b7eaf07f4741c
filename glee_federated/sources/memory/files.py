"""A file that holds a graph or a table, compressed or not."""

import bz2
import gzip
import hashlib
import io
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from functools import cached_property, partial
from pathlib import Path, PurePath
from typing import IO, cast

from glee_federated.errors import InputError
from glee_federated.tables.options import Reading

Opener = Callable[[], AbstractContextManager[IO[bytes]]]

_TABLE_SUFFIXES = ("csv", "tsv", "tab", "txt", "xlsx", "xlsm", "xlsb", "xls", "ods")
_OTHER_SUFFIXES = {"owl": "rdf", "turtle": "ttl", "ntriples": "nt", "nquads": "nq"}
_RDF_SUFFIXES = ("ttl", "nt", "nq", "trig", "n3", "rdf", "xml", "jsonld", "json", *_OTHER_SUFFIXES)
_BYTE_ORDER_MARK = b"\xef\xbb\xbf"


class DataFile:
    def __init__(self, path: Path) -> None:
        """A table's path may end in how to read it, as in `staff.xlsx#sheet=2024&column=Name`."""
        head, _, fragment = str(path).rpartition("#")
        self.reading = Reading()
        if _suffix(head) in _TABLE_SUFFIXES and not path.is_file():
            path, self.reading = Path(head), Reading.of_fragment(fragment)
        if not path.is_file():
            raise InputError(f"there is no file {path}")
        self.path = path.resolve()
        # A link's own name tells the format where its target, as in a store of blobs, has no extension.
        self._name = self.path.name if self.path.suffix else path.name

    @property
    def place(self) -> str:
        """What opens it again from any folder."""
        return f"{self.path}{self.reading.fragment}"

    @cached_property
    def content_digest(self) -> str:
        """Two sheets of one workbook are two graphs."""
        with self._reading(), self.path.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256")
        digest.update(self.reading.fragment.encode())
        return digest.hexdigest()[:24]

    @property
    def is_table(self) -> bool:
        return _suffix(self._name) in _TABLE_SUFFIXES

    def graphs(self) -> Iterator[tuple[str, Opener]]:
        """The extension of each RDF document in the file, and what opens it. Only a .zip holds several."""
        names = [self._name]
        if self._name.lower().endswith(".zip"):
            with self._reading(), zipfile.ZipFile(self.path) as archive:
                names = sorted(name for name in archive.namelist() if not PurePath(name).name.startswith("."))
        names = [name for name in names if _suffix(name) in _RDF_SUFFIXES]
        if not names:
            raise InputError(
                f"cannot tell the RDF syntax of {self._name}: "
                "name it .ttl, .nt, .nq, .trig, .rdf or .jsonld, or, if it is a table, .csv, .tsv or .xlsx"
            )
        for name in names:
            yield _OTHER_SUFFIXES.get(_suffix(name), _suffix(name)), partial(self._opened, name)

    @contextmanager
    def _opened(self, name: str) -> Iterator[IO[bytes]]:
        with self._reading(), ExitStack() as stack:
            file: IO[bytes] = stack.enter_context(self.path.open("rb"))
            if self._name.lower().endswith(".zip"):
                file = stack.enter_context(zipfile.ZipFile(file).open(name))
            if name.lower().endswith(".gz"):
                file = cast(IO[bytes], gzip.GzipFile(fileobj=file))
            elif name.lower().endswith(".bz2"):
                file = bz2.BZ2File(file)
            buffered = io.BufferedReader(cast(io.RawIOBase, file), 2**20)
            if buffered.peek(3).startswith(_BYTE_ORDER_MARK):
                buffered.read(3)
            yield buffered

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        # zipfile raises RuntimeError for an encrypted member.
        except (OSError, EOFError, zlib.error, zipfile.BadZipFile, RuntimeError) as error:
            raise InputError(
                f"cannot read {self.path}: {getattr(error, 'strerror', None) or error}"
            ) from None


def _suffix(name: str) -> str:
    return name.lower().removesuffix(".gz").removesuffix(".bz2").rpartition(".")[2]
