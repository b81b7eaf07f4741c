"""Delimited text and workbooks, as rows of cells."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from glee_federated.errors import InputError
from glee_federated.tables.delimited import COMMENT, delimiter_of, split
from glee_federated.tables.files import MOST_COLUMNS, File, check_shape
from glee_federated.tables.headers import heading

_MOST_TITLE_ROWS = 30
_EXCEL_HINT = re.compile(r'"?sep=(.)"?', re.IGNORECASE)
_OTHER_FORMAT = re.compile(r'\s*(?:\[\s*\{\s*"|\{\s*"[^"]*"\s*:|<\?xml|<!doctype|<html|%PDF)', re.IGNORECASE)
# What a table copied from Markdown stands between.
_FENCE = "```"
_INVISIBLE = "\u200b\u200e\u200f\u202a\u202c\u2060\ufeff"


class Row(NamedTuple):
    line: int
    # Trimmed, and without the empty cells at the end.
    cells: list[str]
    # As written, where that differs.
    untrimmed: Sequence[str] = ()

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))

    @property
    def is_comment(self) -> bool:
        return COMMENT.match(self.cell(0)) is not None

    @property
    def has_spaced_commas(self) -> bool:
        return all(cell.startswith(" ") for cell in self.written(0)[1:])

    def written(self, width: int) -> list[str]:
        cells = list(self.untrimmed or self.cells)
        return cells + [""] * (width - len(cells))

    def rejoined(self) -> "Row":
        """As one cell, where its commas part nothing."""
        return Row(self.line, [",".join(self.written(0)).strip()])


class Grid(NamedTuple):
    name: str
    # Empty rows are left out.
    rows: list[Row]
    # Empty where each line is one cell; None for a workbook, whose numbers are written with a point.
    delimiter: str | None

    def header_among(self, is_header: Callable[[Row], bool]) -> int | None:
        """The position of the first row that passes, below any title rows."""
        return next((at for at, row in enumerate(self.rows[:_MOST_TITLE_ROWS]) if is_header(row)), None)

    def check_widths(self, header: Row, rows: Iterable[Row]) -> None:
        for row in rows:
            if len(row.cells) > len(header.cells):
                advice = (
                    f", or put quotes round a value that holds {self.delimiter!r}" if self.delimiter else ""
                )
                raise self.fault(row, f"{row.cells[-1][:60]!r} is under no header; add one{advice}")

    def fault(self, row: Row, cause: object) -> InputError:
        return InputError(f"{self.name}, line {row.line}: {cause}")


def column_of(header: Row, names: Collection[str]) -> int | None:
    """The column under the earliest of `names` that the header has."""
    headings = list(map(heading, header.cells))
    return next((headings.index(name) for name in names if name in headings), None)


def read_grid(
    file: File, is_data: Callable[[str], bool], encoding: str | None = None, sheet: str | None = None
) -> Grid:
    """Unless `sheet` names one, a workbook's sheet is the one that has a cell that passes `is_data`."""
    if file.is_workbook:
        from glee_federated.tables.workbooks import sheet_rows

        delimiter, cells = None, sheet_rows(file, sheet, is_data)
    else:
        delimiter, cells = _delimited(file, encoding)
    return Grid(file.name, [row for row in rows_of(file.name, cells) if row.cells], delimiter)


def _delimited(file: File, encoding: str | None) -> tuple[str, Iterator[tuple[int, list[str]]]]:
    text = file.text(encoding)
    if _OTHER_FORMAT.match(text[:1000]):
        raise InputError(f"{file.name} is JSON, XML, HTML or PDF; save it as CSV or as a workbook")
    check_shape(file.name, rows=max(text.count("\n"), text.count("\r")))
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    if lines[0].startswith(_FENCE):
        lines = ["" if line.startswith(_FENCE) else line for line in lines]
    if hint := _EXCEL_HINT.fullmatch(lines[0]):
        lines[0] = ""
    delimiter = hint[1] if hint else delimiter_of(lines, file.suffix)
    # Before any list of cells is made.
    between = delimiter or "\t"
    widths = (line.count(between) + 1 for line in lines if len(line) > MOST_COLUMNS and '"' not in line)
    check_shape(file.name, columns=max(widths, default=0), cells=text.count(between))
    return delimiter, split(file.name, lines, delimiter)


def rows_of(name: str, lines: Iterable[tuple[int, Sequence[str]]]) -> Iterator[Row]:
    for line, written in lines:
        check_shape(name, rows=line - 1, columns=len(written))
        cells = [
            cell.strip() if cell.isascii() else cell.strip().strip(_INVISIBLE).strip() for cell in written
        ]
        while cells and not cells[-1]:
            cells.pop()
        kept = written[: len(cells)]
        yield Row(line, cells, () if kept == cells else kept)
