"""An rdflib graph or a program's table as one side. It is written to a file, and read as any file is."""

import csv
import io
import sys
from hashlib import blake2b
from os import PathLike
from pathlib import Path
from typing import Any

from glee_federated.errors import InputError, StorageError
from glee_federated.tables.files import atomic_file


def is_rdflib_graph(given: object) -> bool:
    # Whoever holds one has imported rdflib, which this package does not need.
    return "rdflib" in sys.modules and isinstance(given, sys.modules["rdflib"].Graph)


def as_location(given: object, folder: Path) -> str | PathLike[str] | None:
    """A profile, an address or a path stays as it is. Data is put in `folder`, named after its content."""
    if given is None or isinstance(given, str | PathLike):
        return given
    text, suffix = (_statements(given), "nq") if is_rdflib_graph(given) else (_csv(given), "csv")
    path = folder / f"{blake2b(text.encode(errors='replace'), digest_size=12).hexdigest()}.{suffix}"
    if not path.exists():
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise StorageError(f"cannot create {folder}: {error.strerror}") from error
        with atomic_file(path) as file:
            file.write(text)
    return path


def _statements(graph: Any) -> str:
    try:
        text: str = graph.serialize(format="nquads" if hasattr(graph, "quads") else "nt")
    except Exception as error:  # rdflib raises a plain Exception for a bad IRI
        raise InputError(f"cannot read the rdflib graph: {error}") from None
    return "\n".join(sorted(filter(None, text.split("\n")))) + "\n"


def _csv(table: object) -> str:
    from glee_federated.tables.frames import cells_of, is_table

    if not is_table(table):
        raise InputError(
            "a graph is a profile's name, a URL, a file, an rdflib Graph, a DataFrame or a list of dicts, "
            f"not of type {type(table).__name__}"
        )
    header, rows = cells_of(table)
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows([header, *rows])
    return text.getvalue()
