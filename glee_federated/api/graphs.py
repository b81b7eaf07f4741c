"""A DataFrame, dicts or an rdflib graph as one side of a run."""

import csv
import io
from hashlib import blake2b
from os import PathLike
from pathlib import Path
from typing import Any

from glee_federated.errors import StorageError
from glee_federated.settings.schema import Settings
from glee_federated.tables.files import atomic_file
from glee_federated.tables.frames import cells_of, is_table
from glee_federated.tables.reading import table_of


def is_rdflib_graph(given: object) -> bool:
    return hasattr(given, "context_aware") and hasattr(given, "serialize")


def as_graph(given: Any, settings: Settings, keep_in: Path | None = None) -> Any:
    """What `Aligner` takes for it. With `keep_in`, data is copied to a file there, which a set can reopen."""
    if given is None or isinstance(given, str | PathLike):
        return given
    if is_rdflib_graph(given):
        if keep_in is None:
            return given
        statements = given.serialize(format="nquads" if given.context_aware else "nt")
        return _kept("\n".join(sorted(statements.split("\n"))), keep_in, "nq")
    if not is_table(given):
        return given
    header, rows = cells_of(given)
    if keep_in is None:
        return table_of(header, rows, settings, notify=lambda _: None).records()
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows([header, *rows])
    return _kept(text.getvalue(), keep_in, "csv")


def _kept(text: str, folder: Path, extension: str) -> Path:
    path = folder / f"{blake2b(text.encode(errors='replace'), digest_size=8).hexdigest()}.{extension}"
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise StorageError(f"cannot create {folder}: {error.strerror}") from error
    with atomic_file(path) as file:
        file.write(text)
    return path
