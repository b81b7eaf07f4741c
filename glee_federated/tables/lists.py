"""What is to be aligned: a list of IRIs, or a table of names and values."""

from collections.abc import Callable, Mapping
from os import PathLike

from glee_federated.errors import InputError
from glee_federated.model.entity import Record
from glee_federated.settings.loading import load_settings
from glee_federated.settings.schema import Settings
from glee_federated.tables.files import LOG, read_file
from glee_federated.tables.grid import Grid, Row, column_of, heading, read_grid
from glee_federated.tables.table import IDS, NAMES, Reading, Table, name_columns
from glee_federated.text.iris import item_id, read_iri, reads_as_iri

_IRIS = (
    "source",
    "iri",
    "uri",
    "iris",
    "uris",
    "subject id",
    "entity",
    "item",
    "resource",
    "qid",
    "q id",
    "url",
    "s",
)
_ROWS_SAMPLED = 200


def read_iris(path: str | PathLike[str]) -> list[str]:
    """The entries of a list as they are given. A malformed one stays, to be answered with an error."""
    sources = read_sources(path, source_given=True)
    iris = [each for each in sources if isinstance(each, str)]
    if len(iris) < len(sources):
        raise InputError(f"{path} is a table of names, and a list of IRIs is needed")
    return iris


def read_sources(
    path: str | PathLike[str],
    settings: Settings | None = None,
    reading: Reading | None = None,
    *,
    source_given: bool = False,
    notify: Callable[[str], None] = LOG,
) -> list[str | Record]:
    """One source for each row that is not empty, in order. `-` is standard input.

    Where rows have both an IRI and a name, the IRI is what is aligned if there is a graph to look it up in:
    one that has a profile, or, with `source_given`, the user's own.
    """
    settings, reading = settings or load_settings(), reading or Reading()

    def is_data(cell: str) -> bool:
        return heading(cell) in NAMES or reads_as_iri(cell, settings.prefixes)

    grid = read_grid(read_file(path), is_data, reading.encoding, reading.sheet)
    at = _header_position(grid, reading.column, settings.prefixes)
    if at is None:
        return list(_without_header(grid, settings.prefixes, notify))
    header = grid.rows[at]
    if titles := [row for row in grid.rows[:at] if not row.is_comment]:
        notify(f"{grid.name}: the header is on line {header.line}; rows above it, left out: {len(titles)}.")
    # Files that were joined end to end repeat their header.
    body = grid._replace(rows=[row for row in grid.rows[at + 1 :] if row.cells != header.cells])
    chosen = column_of(header, [heading(reading.column)]) if reading.column else None
    names = name_columns(header) if chosen is None else [chosen]
    column = _iri_column(body, header, names, chosen, settings, source_given)
    if column is None or (grid.delimiter == "," and len(header.cells) > 1):
        body.check_widths(header, body.rows)
    if column is None:
        return list(Table(body, header, names, settings, reading, notify).records()) if body.rows else []
    if names not in ([], [column]):
        notify(
            f"Aligning the IRIs under {header.cell(column)!r}. "
            f"To align the rows by their names and values, give --column {header.cell(names[0])!r}."
        )
    whole_line = grid.delimiter == "," and len(header.cells) == 1
    return [
        ",".join(row.cells) if whole_line else row.cell(column) for row in body.rows if not row.is_comment
    ]


def _iri_column(
    body: Grid, header: Row, names: list[int], chosen: int | None, settings: Settings, source_given: bool
) -> int | None:
    """The column whose IRIs are the sources; None for a table of names and values."""
    if chosen is not None or (names and header.filled == 1):
        return names[0] if _iris_in(body.rows, names[0], settings.prefixes) else None
    headed = column_of(header, _IRIS)
    if names:
        # A SPARQL result pairs ?film with ?filmLabel.
        labelled = column_of(header, [heading(header.cells[names[0]]).removesuffix(" label")])
        columns = [headed, column_of(header, IDS), labelled]
    else:
        columns = [headed, *range(len(header.cells))]
    for column in columns:
        for iri in _iris_in(body.rows, column, settings.prefixes)[:1]:
            # P1, P2 and so on are likelier a table's own ids than Wikidata's properties.
            known = any(each.owns(iri) for each in settings.profiles.values())
            if (known or source_given) and not (names and item_id(iri).startswith("P")):
                return column
    return None if names or heading(header.cell(headed)) == "url" else headed


def _header_position(grid: Grid, column: str | None, prefixes: Mapping[str, str]) -> int | None:
    if column:
        at = grid.header_among(lambda row: column_of(row, [heading(column)]) is not None)
        if at is None:
            raise InputError(f"{grid.name} has no column headed {column!r}")
        return at
    widths = sorted(row.filled for row in grid.rows[:_ROWS_SAMPLED] if not row.is_comment)
    usual = widths[len(widths) // 2] if widths else 0
    top = grid._replace(rows=grid.rows[: grid.header_among(lambda row: _starts_with_iri(row, prefixes))])

    def is_known(row: Row) -> bool:
        named = bool(name_columns(row)) or column_of(row, (*_IRIS, *IDS)) is not None
        return named and row.filled >= min(usual, 2) and not row.is_comment

    at = top.header_among(is_known)
    if at is None and usual > 1:
        at = top.header_among(lambda row: row.filled >= usual and not row.is_comment)
        if at is not None and any(cell[:1].isdigit() for cell in grid.rows[at].cells):
            if any(_has_iri(row, prefixes) for row in grid.rows[at : at + 2]):
                return None
            raise grid.fault(
                grid.rows[at], 'this is not a header; start the table with one, such as "name,type"'
            )
    return at


def _starts_with_iri(row: Row, prefixes: Mapping[str, str]) -> bool:
    """A header may hold the IRIs of properties, but then it also says where the names are."""
    return _has_iri(row, prefixes) and not name_columns(
        row._replace(cells=[c for c in row.cells if ":" not in c])
    )


def _has_iri(row: Row, prefixes: Mapping[str, str]) -> bool:
    return not row.is_comment and any(reads_as_iri(cell, prefixes) for cell in row.cells)


def _iris_in(rows: list[Row], column: int | None, prefixes: Mapping[str, str]) -> list[str]:
    """The first IRIs of a column, if they fill at least half of it."""
    cells = [row.cell(column) for row in rows[:_ROWS_SAMPLED] if not row.is_comment]
    iris = [read_iri(cell, prefixes) for cell in cells if reads_as_iri(cell, prefixes)]
    return iris if len(iris) * 2 >= len(cells) else []


def _without_header(grid: Grid, prefixes: Mapping[str, str], notify: Callable[[str], None]) -> list[str]:
    rows = [row for row in grid.rows if not row.is_comment]
    if len(rows) == 1:
        # One line may hold the whole list.
        cells = rows[0].cells
        for entries in (" ".join(cells).split(), ",".join(cells).split()):
            if all(reads_as_iri(entry, prefixes) for entry in entries):
                return entries
    in_columns = grid.name.lower().endswith(".csv") and len({len(row.cells) for row in rows}) == 1
    if grid.delimiter == "," and not in_columns:
        # With no header to say otherwise, a comma is part of the IRI, as in dbr:10,000_Maniacs.
        rows = [
            row if reads_as_iri(row.cell(1), prefixes) else Row(row.line, [",".join(row.cells)])
            for row in rows
        ]
    width = max((len(row.cells) for row in rows[:_ROWS_SAMPLED]), default=0)
    column = next((at for at in range(width) if _iris_in(rows, at, prefixes)), 0)
    if rows and not any(_has_iri(row, prefixes) for row in rows):
        notify(f'{grid.name} holds no IRIs. If these are names, start it with the header "name".')
    elif any(row.filled > 1 for row in rows):
        notify(f"{grid.name} has no header; aligning the IRIs of column {column + 1}.")
    return [row.cell(column) or " ".join(row.cells).strip() for row in rows]
