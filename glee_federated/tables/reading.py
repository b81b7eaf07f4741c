"""A file, or cells in memory, as a table."""

from collections.abc import Callable, Iterable, Sequence
from itertools import zip_longest
from os import PathLike

from glee_federated.errors import InputError
from glee_federated.settings.loading import load_settings
from glee_federated.settings.schema import Settings
from glee_federated.tables.cells import unit_named
from glee_federated.tables.files import LOG, read_file
from glee_federated.tables.grid import Grid, Row, read_grid, rows_of
from glee_federated.tables.layout import header_position, iri_column, is_name_header, without_header
from glee_federated.tables.options import Reading
from glee_federated.tables.table import Table, given_roles
from glee_federated.text.iris import reads_as_iri


def read_table(
    path: str | PathLike[str],
    settings: Settings | None = None,
    reading: Reading | None = None,
    notify: Callable[[str], None] = LOG,
    *,
    source_given: bool = False,
    name: str | None = None,
) -> Table:
    """A table or a list, without its empty rows. `-` is standard input, and `name` is for messages.

    Where rows have both an IRI and a name, the IRI is what is aligned if there is a graph to look it up in:
    one that has a profile, or, with `source_given`, the user's own.
    """
    settings, reading = settings or load_settings(), reading or Reading()
    file, prefixes = read_file(path, name), settings.prefixes
    if file.is_rdf:
        raise InputError(
            f"{file.name} is an RDF graph, not a list or a table; "
            "give it as --source, with --all, --class or a list of its IRIs"
        )
    grid = read_grid(
        file,
        lambda cell: is_name_header(cell) or reads_as_iri(cell, prefixes),
        reading.encoding,
        reading.sheet,
    )
    at = header_position(grid, reading.column, prefixes)
    if at is None:
        body, column = without_header(grid, prefixes, source_given, notify)
        return Table(body, Row(0, []), settings, reading, notify, column)
    header = grid.rows[at]
    if titles := [row for row in grid.rows[:at] if not row.is_comment]:
        notify(f"{grid.name}: the header is on line {header.line}; rows above it, left out: {len(titles)}.")
    # Files that were joined end to end repeat their header.
    body = grid._replace(rows=[row for row in grid.rows[at + 1 :] if row.cells != header.cells])
    column = iri_column(body, header, given_roles(body, header, reading), settings, source_given)
    if column is not None:
        body = body._replace(
            rows=[row for row in body.rows if not row.is_comment or _lists(row, column, settings)]
        )
    if grid.delimiter == "," and len(header.cells) == 1:
        body = body._replace(rows=[row.rejoined() for row in body.rows])
    elif column is None or grid.delimiter == ",":
        body.check_widths(header, body.rows)
    if column is None:
        body, header = _with_units_row(body, header, settings)
    return Table(body, header, settings, reading, notify, column)


def table_of(
    header: Sequence[str],
    rows: Iterable[Sequence[str]],
    settings: Settings | None = None,
    reading: Reading | None = None,
    notify: Callable[[str], None] = LOG,
    *,
    source_given: bool = False,
    name: str = "the table",
) -> Table:
    """Cells in memory, with a decimal point in numbers. Every row is kept, even an empty one."""
    settings, reading = settings or load_settings(), reading or Reading()
    top, *below = rows_of(name, enumerate([header, *rows], 1))
    grid = Grid(name, below, None)
    column = iri_column(grid, top, given_roles(grid, top, reading), settings, source_given)
    return Table(grid, top, settings, reading, notify, column)


def _lists(row: Row, column: int, settings: Settings) -> bool:
    return reads_as_iri(row.cell(column), settings.prefixes)


def _with_units_row(grid: Grid, header: Row, settings: Settings) -> tuple[Grid, Row]:
    """A row that holds only units belongs to the header above it."""
    units = [cell.strip("()[]-–") for row in grid.rows[:1] for cell in row.cells]
    if not any(units) or units[0] or not all(unit_named(unit, settings.units) for unit in units if unit):
        return grid, header
    cells = [f"{cell} ({unit})" if unit else cell for cell, unit in zip_longest(header.cells, units)]
    return grid._replace(rows=grid.rows[1:]), Row(header.line, cells)
