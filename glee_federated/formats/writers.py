"""The output formats. Each writer is imported when it is first used."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from importlib import import_module
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TextIO

from glee_federated.errors import InputError
from glee_federated.model.terms import OWL
from glee_federated.tables.files import LOG
from glee_federated.tables.files import atomic_file as atomic_file

if TYPE_CHECKING:
    from glee_federated.model.result import Alignment

# How an export states each relation: the predicate's prefixed name, and its IRI.
PREDICATES = {
    "same": ("owl:sameAs", f"{OWL}sameAs"),
    "concept": ("skos:exactMatch", "http://www.w3.org/2004/02/skos/core#exactMatch"),
    "class": ("owl:equivalentClass", f"{OWL}equivalentClass"),
    "property": ("owl:equivalentProperty", f"{OWL}equivalentProperty"),
}

Cell = str | float | None


class Approval(NamedTuple):
    """Who accepted a link, and when."""

    reviewer: str
    given: datetime


# By source and target.
Accepted = Mapping[tuple[str, str], Approval]


class Sheet(NamedTuple):
    """What the sheet formats write around the answers."""

    # The user's own table, with a row of cells for each source. No header means that there was no table.
    header: Sequence[str] = ()
    cells: Iterable[Sequence[str]] = ()
    # How many target graphs there are, and so how many answers each source has.
    graphs: int = 1
    # For each further column, its cells by the IRI of the target.
    added: Mapping[str, Mapping[str, str]] = {}


class Output(NamedTuple):
    """Where a writer writes, and what it needs besides the rows."""

    stream: TextIO
    prefixes: Mapping[str, str]
    accepted: Accepted
    id_property: str | None
    notify: Callable[[str], None]
    sheet: Sheet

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
    # Whether the writer reads a row's explanation and its runners-up.
    explains: bool = False
    # Whether it writes bytes, to the stream's buffer.
    binary: bool = False


def _lazy(module: str, function: str) -> Writer:
    return lambda rows, output: getattr(import_module(f"{__package__}.{module}"), function)(rows, output)


AS_CSV = "write it as CSV instead, with --format sheet-csv"
_WORKBOOK_ROWS = 1_048_576
_WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
FORMATS = {
    "text": Format(".txt", "text/plain", _lazy("reports", "write_text"), explains=True),
    "jsonl": Format(".jsonl", "application/x-ndjson", _lazy("results", "write_jsonl"), explains=True),
    "csv": Format(".csv", "text/csv", _lazy("results", "write_csv")),
    "sheet": Format(".xlsx", _WORKBOOK, _lazy("sheet", "write_workbook"), binary=True),
    "sheet-csv": Format(".sheet.csv", "text/csv", _lazy("sheet", "write_csv")),
    "sheet-tsv": Format(".sheet.tsv", "text/tab-separated-values", _lazy("sheet", "write_tsv")),
    "sssom": Format(".sssom.tsv", "text/tab-separated-values", _lazy("sssom", "write_sssom")),
    "nt": Format(".nt", "application/n-triples", _lazy("identities", "write_ntriples")),
    "alignment": Format(".rdf", "application/rdf+xml", _lazy("identities", "write_alignment")),
    "quickstatements": Format(".qs", "text/plain", _lazy("identities", "write_quickstatements")),
    "turtle": Format(".ttl", "text/turtle", _lazy("reports", "write_turtle"), explains=True),
    "svg": Format(".svg", "image/svg+xml", _lazy("reports", "write_svg"), explains=True),
    "html": Format(".html", "text/html", _lazy("reports", "write_html"), explains=True),
}
_OTHER_NAMES = {
    "ntriples": "nt",
    "n-triples": "nt",
    "ttl": "turtle",
    "qs": "quickstatements",
    "xlsx": "sheet",
}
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
    for ending in sorted(by_extension, key=len, reverse=True):
        if Path(path).name.lower().endswith(ending):
            return by_extension[ending]
    raise InputError(f"cannot tell a format from the name {path}; give --format ({', '.join(FORMATS)})")


def fitted_to(format: str, path: str | PathLike[str] | None) -> str:
    """A sheet is a workbook in an .xlsx file, TSV in a .tsv file, and CSV anywhere else."""
    suffix = Path(path or "").suffix.lower()
    if format != "sheet" or suffix == ".xlsx":
        return format
    if suffix in (".xls", ".ods"):
        raise InputError(f"cannot write {suffix} files; name the file .xlsx, .csv or .tsv")
    return "sheet-tsv" if suffix == ".tsv" else "sheet-csv"


def check_takes_columns(format: str, properties: Sequence[str] | None) -> None:
    if properties and not format.startswith("sheet"):
        raise InputError("--add makes columns of the sheet; give --format sheet, or --output FILE.xlsx")


def check_fits(format: str, sources: int, graphs: int = 1) -> None:
    """Refuses more rows than the format can hold, which is better done before the work."""
    if format == "svg" and sources * graphs != 1:
        raise InputError("an SVG file draws exactly one row; use the html format for a list")
    if format == "sheet" and sources >= _WORKBOOK_ROWS:
        raise InputError(f"a workbook holds {_WORKBOOK_ROWS:,} rows; {AS_CSV}")


def write_rows(
    rows: Iterable["Alignment"],
    format: str,
    stream: TextIO,
    prefixes: Mapping[str, str],
    *,
    accepted: Accepted | None = None,
    id_property: str | None = None,
    notify: Callable[[str], None] = LOG,
    sheet: Sheet | None = None,
) -> None:
    """`accepted` holds the (source, target) pairs that a person accepted.

    `id_property` is the Wikidata property under which QuickStatements states a table's ids.
    `notify` is told of matches that the format cannot express.
    """
    output = Output(stream, prefixes, accepted or {}, id_property, notify, sheet or Sheet())
    FORMATS[format_named(format)].writer(rows, output)
