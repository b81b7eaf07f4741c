"""The output formats. Each writer is imported when it is first used."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from importlib import import_module
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TextIO

from glee_federated.errors import InputError
from glee_federated.tables.files import LOG, atomic_file

if TYPE_CHECKING:
    from glee_federated.model.result import Alignment

__all__ = ["FORMATS", "Format", "Output", "atomic_file", "format_named", "format_of", "write_rows"]


class Output(NamedTuple):
    """Where a writer writes, and what it needs besides the rows."""

    stream: TextIO
    prefixes: Mapping[str, str]
    accepted: Collection[tuple[str, str]]
    id_property: str | None
    notify: Callable[[str], None]

    def matches(self, rows: Iterable["Alignment"]) -> Iterator[tuple["Alignment", str]]:
        """The rows that may be asserted as identities, each with its target."""
        return ((row, row.target) for row in rows if row.status == "matched" and row.target)

    def is_accepted(self, row: "Alignment") -> bool:
        return (row.source, row.target) in self.accepted


Writer = Callable[[Iterable["Alignment"], Output], None]


class Format(NamedTuple):
    extension: str
    media_type: str
    writer: Writer


def _lazy(module: str, function: str) -> Writer:
    return lambda rows, output: getattr(import_module(f"{__package__}.{module}"), function)(rows, output)


FORMATS = {
    "text": Format(".txt", "text/plain", _lazy("reports", "write_text")),
    "jsonl": Format(".jsonl", "application/x-ndjson", _lazy("results", "write_jsonl")),
    "csv": Format(".csv", "text/csv", _lazy("results", "write_csv")),
    "sssom": Format(".sssom.tsv", "text/tab-separated-values", _lazy("sssom", "write_sssom")),
    "nt": Format(".nt", "application/n-triples", _lazy("identities", "write_ntriples")),
    "alignment": Format(".rdf", "application/rdf+xml", _lazy("identities", "write_alignment")),
    "quickstatements": Format(".qs", "text/plain", _lazy("identities", "write_quickstatements")),
    "turtle": Format(".ttl", "text/turtle", _lazy("reports", "write_turtle")),
    "svg": Format(".svg", "image/svg+xml", _lazy("reports", "write_svg")),
    "html": Format(".html", "text/html", _lazy("reports", "write_html")),
}
_OTHER_NAMES = {"ntriples": "nt", "n-triples": "nt", "ttl": "turtle", "qs": "quickstatements"}
_OTHER_EXTENSIONS = {".tsv": "sssom", ".ndjson": "jsonl", ".xml": "alignment", ".htm": "html"}


def format_named(name: str) -> str:
    """The key in `FORMATS` for a name as a user gives it."""
    key = _OTHER_NAMES.get(name.lower(), name.lower())
    if key not in FORMATS:
        raise InputError(f"there is no format {name!r}; choose from {', '.join(FORMATS)}")
    return key


def format_of(path: str | PathLike[str]) -> str:
    """The format that a file's extension stands for."""
    by_extension = {each.extension: name for name, each in FORMATS.items()} | _OTHER_EXTENSIONS
    if name := by_extension.get(Path(path).suffix.lower()):
        return name
    raise InputError(f"cannot tell a format from the name {path}; give --format ({', '.join(FORMATS)})")


def write_rows(
    rows: Iterable["Alignment"],
    format: str,
    stream: TextIO,
    prefixes: Mapping[str, str],
    *,
    accepted: Collection[tuple[str, str]] = (),
    id_property: str | None = None,
    notify: Callable[[str], None] = LOG,
) -> None:
    """`accepted` holds the (source, target) pairs that a person accepted.

    `id_property` is the Wikidata property under which QuickStatements states a table's ids.
    `notify` is told of matches that the format cannot express.
    """
    FORMATS[format_named(format)].writer(rows, Output(stream, prefixes, set(accepted), id_property, notify))
