"""Where a file's header is, and whether a column lists the IRIs to align."""

from collections.abc import Callable, Mapping

from glee_federated.errors import InputError
from glee_federated.settings.schema import Settings
from glee_federated.tables.grid import Grid, Row, column_of
from glee_federated.tables.headers import headed, heading, is_other_name, key_of
from glee_federated.tables.naming import are_like_names
from glee_federated.tables.options import Role
from glee_federated.tables.table import position_of
from glee_federated.text.identifiers import identified, schemes_named
from glee_federated.text.iris import item_id, read_iri, reads_as_iri
from glee_federated.text.lexicon import known
from glee_federated.text.topics import is_about_time

_NAME_LISTS = ("name", "label", "title", "family_name")
_ROWS_SAMPLED = 200


def is_name_header(cell: str) -> bool:
    return any(key_of(cell) in known(each) for each in _NAME_LISTS)


def header_position(grid: Grid, column: str | None, prefixes: Mapping[str, str]) -> int | None:
    """None where the file has no header."""
    if column:
        at = grid.header_among(lambda row: position_of(row, column) is not None)
        if at is None:
            raise InputError(f"{grid.name} has no column headed {column!r}")
        return at
    rows = [row for row in grid.rows[:_ROWS_SAMPLED] if not row.is_comment]
    if not rows:
        return None
    if len(rows) > 1 and _heads_a_column(rows[0], rows[1], prefixes):
        return grid.rows.index(rows[0])
    usual = sorted(row.filled for row in rows)[len(rows) // 2]
    top = grid._replace(rows=grid.rows[: grid.header_among(lambda row: _starts_with_iri(row, prefixes))])
    full = top.header_among(lambda row: row.filled >= usual and not row.is_comment)

    def is_known(row: Row) -> bool:
        # "#id,name" is a header too.
        if row.filled < (max(usual, 2) if row.is_comment else min(usual, 2)):
            return False
        # Below a full row, a cell such as "Title" or "Source" is likelier a value than a header.
        is_low = usual > 1 and full is not None and row.line > grid.rows[full].line
        return _known_headers(row) > (is_low and headed(row.cells, "name") is None)

    if (at := top.header_among(is_known)) is not None or usual < 2 or full is None:
        return at
    # "Lund, Ada" in a plain list is one name.
    if not grid.name.lower().endswith(".csv") and all(row.has_spaced_commas for row in rows):
        return None if grid.delimiter == "," else full
    if _has_number(grid.rows[full]):
        if any(_has_iri(row, prefixes) for row in grid.rows[full : full + 2]):
            return None
        raise grid.fault(
            grid.rows[full], 'this is not a header; start the table with one, such as "name,type"'
        )
    return full


def _heads_a_column(first: Row, second: Row, prefixes: Mapping[str, str]) -> bool:
    """Whether a lone first cell, such as "Artist" or "P214", says what stands below it."""
    cell = first.cell(0)
    if first.filled > 1 or second.filled > 1 or _is_property(second.cell(0), prefixes):
        return False
    return key_of(cell) in known("things") | known("links") or bool(schemes_named([cell]))


def _has_number(row: Row) -> bool:
    """Numbers in a row, as in 1,2,3 or 2019,2020, are headers that mean nothing, or years."""
    numbers = [cell for cell in row.cells if cell[:1].isdigit()]
    if len(numbers) > 1 and all(cell.isdecimal() and len(cell) < 5 for cell in numbers):
        return [int(cell) - at for at, cell in enumerate(numbers)] != [int(numbers[0])] * len(numbers)
    return bool(numbers)


def _known_headers(row: Row) -> int:
    """How many of its cells are headers that say what a row is, or when."""
    if _name_column(row) is None and not any(
        key_of(cell) in known("iri") | known("id") or schemes_named([cell])
        for cell in row.cells
        if len(cell) < 60
    ):
        return 0
    lists = (*_NAME_LISTS, "iri", "id", "type", "description", "given_name", "things")
    return max(
        1,
        sum(is_about_time(cell) or any(key_of(cell) in known(each) for each in lists) for cell in row.cells),
    )


def _name_column(header: Row) -> int | None:
    """The first column whose header is about names."""
    stated = (at for each in _NAME_LISTS if (at := headed(header.cells, each)) is not None)
    hinted = (
        at
        for at, cell in enumerate(header.cells)
        if heading(cell).endswith((" name", " label", " title")) or is_other_name(cell)
    )
    return next(stated, next(hinted, None))


def _starts_with_iri(row: Row, prefixes: Mapping[str, str]) -> bool:
    """A header may hold the IRIs of properties, but then it also says where the names or the ids are."""
    if not _has_iri(row, prefixes):
        return False
    words = row._replace(cells=[cell for cell in row.cells if ":" not in cell])
    properties = [cell for cell in row.cells if _is_property(cell, prefixes)]
    others = [cell for cell in row.cells if reads_as_iri(cell, prefixes) and cell not in properties]
    return _name_column(words) is None and (bool(others) or row.filled == 1 or row.cells[0] in properties)


def _is_property(cell: str, prefixes: Mapping[str, str]) -> bool:
    return reads_as_iri(cell, prefixes) and item_id(read_iri(cell, prefixes)).startswith("P")


def _has_iri(row: Row, prefixes: Mapping[str, str]) -> bool:
    return not row.is_comment and any(reads_as_iri(cell, prefixes) for cell in row.cells)


def iri_column(
    body: Grid, header: Row, given: Mapping[int, Role], settings: Settings, source_given: bool
) -> int | None:
    """The column whose IRIs are the sources; None for a table of names and values."""
    chosen = {role: at for at, role in given.items()}
    name = chosen.get("name", _name_column(header))
    if "iri" in chosen:
        return chosen["iri"]
    if name is not None and ("name" in chosen or header.filled == 1):
        return name if _iris_in(body.rows, name, settings.prefixes) else None
    listing = headed(header.cells, "iri")
    if name is None:
        columns = [listing, *range(len(header.cells))]
    else:
        # A SPARQL result pairs ?film with ?filmLabel.
        labelled = column_of(header, [heading(header.cells[name]).removesuffix(" label")])
        columns = [listing, headed(header.cells, "id"), labelled]
    for column in columns:
        if column in given or (column != listing and key_of(header.cell(column)) in known("type")):
            continue
        for iri in _iris_in(body.rows, column, settings.prefixes)[:1]:
            # P1, P2 and so on are likelier a table's own ids than Wikidata's properties.
            is_known = any(each.owns(iri) for each in settings.profiles.values())
            if (is_known or source_given) and not (name is not None and item_id(iri).startswith("P")):
                return column
    if name is not None or listing in given or heading(header.cell(listing)) == "url":
        return None
    # Under "Item" or "Source" may stand names.
    cells = [row.cell(listing) for row in body.rows[:_ROWS_SAMPLED]]
    return listing if not cells or any(":" in cell or reads_as_iri(cell, {}) for cell in cells) else None


def _iris_in(rows: list[Row], column: int | None, prefixes: Mapping[str, str]) -> list[str]:
    """The first IRIs of a column, if they fill at least half of it."""
    cells = [row.cell(column) for row in rows[:_ROWS_SAMPLED] if not row.is_comment]
    iris = [read_iri(cell, prefixes) for cell in cells if reads_as_iri(cell, prefixes)]
    return iris if len(iris) * 2 >= len(cells) else []


def without_header(
    grid: Grid, prefixes: Mapping[str, str], source_given: bool, notify: Callable[[str], None]
) -> tuple[Grid, int | None]:
    """The entries of a bare list, and the column of their IRIs; None for names or identifiers."""
    rows = [row for row in grid.rows if not row.is_comment]
    if rows and not source_given and all(identified(row.rejoined().cells[0]) for row in rows[:_ROWS_SAMPLED]):
        return grid._replace(rows=[row.rejoined() for row in rows]), None
    if len(rows) == 1:
        # One line may hold the whole list.
        cells = rows[0].cells
        for entries in (" ".join(cells).split(), ",".join(cells).split()):
            if all(reads_as_iri(entry, prefixes) for entry in entries):
                return grid._replace(rows=[Row(rows[0].line, [entry]) for entry in entries]), 0
    in_columns = grid.name.lower().endswith(".csv") and len({len(row.cells) for row in rows}) == 1
    if grid.delimiter == "," and not in_columns:
        # With no header to say otherwise, a comma is part of the IRI, as in dbr:10,000_Maniacs.
        rows = [row if reads_as_iri(row.cell(1), prefixes) else row.rejoined() for row in rows]
    width = max((len(row.cells) for row in rows[:_ROWS_SAMPLED]), default=0)
    column = next((at for at in range(width) if _iris_in(rows, at, prefixes)), 0)
    if rows and not any(_has_iri(row, prefixes) or _is_prefixed(row.cell(0)) for row in rows):
        if are_like_names([row.cell(0) for row in rows[:_ROWS_SAMPLED]]):
            notify(f"{grid.name} has no header and holds no IRIs; taking each line for a name.")
            return grid._replace(rows=rows), None
        notify(f'{grid.name} holds no IRIs. Start it with a header that says what it holds, such as "VIAF".')
    elif any(row.filled > 1 for row in rows):
        notify(f"{grid.name} has no header; aligning the IRIs of column {column + 1}.")
    return grid._replace(rows=rows), column


def _is_prefixed(cell: str) -> bool:
    """As an IRI with an unknown prefix is, whose row will say so."""
    return ":" in cell and " " not in cell
