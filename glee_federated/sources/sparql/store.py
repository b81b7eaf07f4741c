"""An RDF file as a graph, served by embedded Oxigraph."""

import asyncio
import gzip
import shutil
import threading
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from glee_federated.cache.disk import digest
from glee_federated.errors import InputError, StorageError
from glee_federated.model.terms import Table
from glee_federated.sources.memory.files import DataFile
from glee_federated.sources.sparql.results import read_solutions

if TYPE_CHECKING:
    import pyoxigraph

_LARGEST_IN_MEMORY = 32 * 2**20
_OTHER_SUFFIXES = {"owl": "rdf", "turtle": "ttl", "ntriples": "nt"}


class FileStore(DataFile):
    """A large file is loaded once into `folder`, and opened from there while its content is the same."""

    def __init__(self, path: Path, folder: Path, notify: Callable[[str], None]) -> None:
        super().__init__(path)
        self._folder = folder / digest("oxigraph", str(self.path))
        self._notify = notify
        self._store: pyoxigraph.Store | None = None
        self._lock = threading.Lock()

    async def select(self, query: str, *, virtuoso: bool = False) -> Table:
        return await asyncio.to_thread(self._select, query)

    async def close(self) -> None:
        self._store = None

    def _select(self, query: str) -> Table:
        from pyoxigraph import QuerySolutions

        with self._lock:
            store = self._store = self._open() if self._store is None else self._store
        solutions = store.query(query, use_default_graph_as_union=True)
        assert isinstance(solutions, QuerySolutions)
        return Table(read_solutions(solutions))

    def _open(self) -> "pyoxigraph.Store":
        from filelock import FileLock
        from pyoxigraph import Store

        if self.path.stat().st_size * (10 if self._gzipped else 1) <= _LARGEST_IN_MEMORY:
            return self._load(Store())
        loaded, loading = self._folder / self.content_digest, self._folder / "loading"
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with FileLock(self._folder.with_suffix(".lock")):
                if not loaded.exists():
                    self._notify(f"Loading {self.path.name}; later runs reuse it.")
                    for outdated in self._folder.iterdir():
                        shutil.rmtree(outdated)
                    self._load(Store(loading)).optimize()
                    loading.rename(loaded)
                return Store.read_only(str(loaded))
        except (OSError, RuntimeError) as error:
            raise StorageError(f"cannot keep {self.path.name} in {self._folder}: {error}") from error

    @property
    def _gzipped(self) -> bool:
        return self.path.suffix.lower() == ".gz"

    def _load(self, store: "pyoxigraph.Store") -> "pyoxigraph.Store":
        from pyoxigraph import RdfFormat

        suffix = self.path.name.lower().removesuffix(".gz").rpartition(".")[2]
        syntax = RdfFormat.from_extension(_OTHER_SUFFIXES.get(suffix, suffix))
        if syntax is None:
            raise InputError(
                f"cannot tell the RDF syntax of {self.path.name}: "
                "name it .ttl, .nt, .nq, .trig, .rdf or .jsonld"
            )
        try:
            with gzip.open(self.path) if self._gzipped else self.path.open("rb") as file:
                if file.read(3) != b"\xef\xbb\xbf":
                    file.seek(0)
                # Lenient, because public dumps hold IRIs and language tags that are not quite valid.
                store.bulk_load(file, syntax, base_iri=self.path.as_uri(), lenient=True)  # type: ignore[arg-type]
        except (SyntaxError, gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise InputError(f"cannot read {self.path.name} as {syntax.name}: {error}") from None
        return store
