"""The user's own rows, each followed by its match: a workbook, CSV or TSV."""

import csv
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice, tee

from glee_federated.formats.results import FORMULA_STARTS, target_label
from glee_federated.formats.writers import Cell, Output, Sheet
from glee_federated.model.result import Alignment
from glee_federated.tables.minting import id_of
from glee_federated.text.iris import compact, local_name

_FIELDS = ("status", "id", "label", "iri", "confidence", "note", "suggested_id", "suggested_label")
# As in http://example.org/people/17#this, where the id is 17.
_SELF_FRAGMENT = re.compile(r"#(?:this|id|it|me|i)$")
# A signed number or a telephone number, which can call no function.
_SIGNED_DIGITS = re.compile(r"[+-](?:[\d\s.,()/%-]*|[\d.,]+[eE][+-]?\d+)")


def write_workbook(rows: Iterable[Alignment], output: Output) -> None:
    from glee_federated.formats.workbook import write_xlsx

    write_xlsx(_lines(rows, output.sheet, output.prefixes, output.accepted), output.stream.buffer)


def write_csv(rows: Iterable[Alignment], output: Output, delimiter: str = ",") -> None:
    table = csv.writer(output.stream, delimiter=delimiter)
    table.writerows(
        map(_as_text, line) for line in _lines(rows, output.sheet, output.prefixes, output.accepted)
    )


def write_tsv(rows: Iterable[Alignment], output: Output) -> None:
    write_csv(rows, output, "\t")


def match_columns(
    rows: Iterable[Alignment],
    sheet: Sheet,
    prefixes: Mapping[str, str],
    accepted: Collection[tuple[str, str]] = (),
) -> Iterator[list[Cell]]:
    """The headers of the new columns, and then their cells for each source. An empty cell is None."""
    remaining = iter(rows)
    first = list(islice(remaining, sheet.graphs))
    remaining = chain(first, remaining)
    yield list(_unique(_headers(first, sheet), sheet.header))
    while of_one_source := list(islice(remaining, sheet.graphs)):
        yield [cell for row in of_one_source for cell in _cells(row, sheet, prefixes, accepted)]


def sheet_dicts(
    rows: Iterable[Alignment],
    sheet: Sheet,
    prefixes: Mapping[str, str],
    accepted: Collection[tuple[str, str]] = (),
) -> list[dict[str, Cell]]:
    """A dict for each source. A header that the table has twice gets a number."""
    lines = _lines(rows, sheet, prefixes, accepted)
    keys = list(_unique(map(str, next(lines)), ()))
    return [dict(zip(keys, line, strict=True)) for line in lines]


def short_id(iri: str, prefixes: Mapping[str, str]) -> str:
    """A row's id in its table, what follows a known prefix (`Q42`), or else the last part of the IRI."""
    prefixed = compact(iri, prefixes)
    last_part = local_name(_SELF_FRAGMENT.sub("", iri))
    return id_of(iri) or (last_part if prefixed == iri else prefixed.partition(":")[2])


def _lines(
    rows: Iterable[Alignment],
    sheet: Sheet,
    prefixes: Mapping[str, str],
    accepted: Collection[tuple[str, str]],
) -> Iterator[list[Cell]]:
    if not sheet.header:
        # The sources came from no table, so their ids and names stand in for one.
        rows, again = tee(rows)
        cells = (
            (id_of(row.source) or row.source, row.label or "") for row in islice(again, 0, None, sheet.graphs)
        )
        sheet = sheet._replace(header=("source", "name"), cells=cells)
    columns = match_columns(rows, sheet, prefixes, accepted)
    for own, new in zip(chain([sheet.header], sheet.cells), columns, strict=True):
        yield [*own, *[None] * (len(sheet.header) - len(own)), *new]


def _headers(first: Sequence[Alignment], sheet: Sheet) -> Iterator[str]:
    if sheet.graphs == 1:
        yield from (*(f"match_{field}" for field in _FIELDS), *sheet.added)
        return
    for at in range(sheet.graphs):
        graph = (first[at].target_graph if first else None) or ""
        name = graph if graph.isidentifier() else f"match{at + 1}"
        yield from (f"{name}_{field}" for field in (*_FIELDS, *sheet.added))


def _unique(headers: Iterable[str], taken: Iterable[str]) -> Iterator[str]:
    """A header that the table has already gets a number."""
    used = {each.casefold() for each in taken}
    for header in headers:
        name, number = header, 1
        while name.casefold() in used:
            number += 1
            name = f"{header}_{number}"
        used.add(name.casefold())
        yield name


def _cells(
    row: Alignment, sheet: Sheet, prefixes: Mapping[str, str], accepted: Collection[tuple[str, str]]
) -> tuple[Cell, ...]:
    named = (short_id(row.target, prefixes), target_label(row) or None) if row.target else (None, None)
    link = row.target if row.status == "matched" else None
    return (
        "accepted" if link and (row.source, link) in accepted else row.status,
        *(named if link else (None, None)),
        link,
        row.confidence,
        " ".join(filter(None, [row.error, *row.notes])) or None,
        *((None, None) if link else named),
        *(values.get(link) if link else None for values in sheet.added.values()),
    )


def _as_text(cell: Cell) -> Cell:
    """Puts an apostrophe before a cell that a spreadsheet would run as a formula."""
    if isinstance(cell, str) and (start := cell.lstrip()).startswith(FORMULA_STARTS):
        return cell if _SIGNED_DIGITS.fullmatch(start) else f"'{cell}"
    return cell
