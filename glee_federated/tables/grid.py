"""Delimited text and workbooks, as rows of cells."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from glee_federated.errors import InputError
from glee_federated.tables.files import File

MOST_ROWS = 2_000_000
_DELIMITERS = "\t;|,"
_ROWS_SAMPLED = 200
_MOST_TITLE_ROWS = 30
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[\r\n]', re.IGNORECASE)
_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|[\W_]+")
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


class Row(NamedTuple):
    line: int
    # Trimmed, and without the empty cells at the end.
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))

    @property
    def is_comment(self) -> bool:
        return self.cells[0].startswith("#") and self.cells[0] != "#"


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


def heading(cell: str) -> str:
    """A header in plain lower-case words: `birthDate` and `BIRTH_DATE` both give "birth date"."""
    return " ".join(_WORD_BREAK.split(unicodedata.normalize("NFKC", cell))).strip().lower()


def column_of(header: Row, names: Collection[str]) -> int | None:
    """The column under the earliest of `names` that the header has."""
    headings = list(map(heading, header.cells))
    return next((headings.index(name) for name in names if name in headings), None)


def read_grid(
    file: File, is_data: Callable[[str], bool], encoding: str = "utf-8", sheet: str | None = None
) -> Grid:
    """Unless `sheet` names one, a workbook's sheet is the one that has a cell that passes `is_data`."""
    if file.content.startswith(_OLD_EXCEL):
        raise InputError(f"{file.name} is an old or a locked Excel file; save it as .xlsx or CSV")
    if file.content.startswith(_ZIP):
        from glee_federated.tables.workbooks import sheet_rows

        return Grid(file.name, _kept(file.name, sheet_rows(file, sheet, is_data)), None)
    text = file.text(encoding)
    if max(text.count("\n"), text.count("\r")) > MOST_ROWS:
        raise _too_long(file.name)
    hint = _EXCEL_HINT.match(text)
    if hint:
        text = text[hint.end() - 1 :]
    delimiter = hint[1] if hint else _delimiter(text, file.suffix)
    return Grid(file.name, _kept(file.name, _split(file.name, text, delimiter)), delimiter)


def _kept(name: str, lines: Iterable[tuple[int, list[str]]]) -> list[Row]:
    rows = []
    for line, raw in lines:
        if line > MOST_ROWS:
            raise _too_long(name)
        cells = [cell.strip().strip("\N{ZERO WIDTH SPACE}\N{BYTE ORDER MARK}") for cell in raw]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append(Row(line, cells))
    return rows


def _too_long(name: str) -> InputError:
    return InputError(f"{name} has over {MOST_ROWS:,} rows; split it into smaller files")


def _split(name: str, text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    lines = io.StringIO(text, newline=None)
    if delimiter in ("", "\t"):
        # Without commas, most programs quote nothing, so a quote that does not close is part of the text.
        try:
            yield from list(_quoted(lines, delimiter or "\t", name))
        except InputError:
            lines.seek(0)
            yield from enumerate((line.split("\t") for line in lines), 1)
    else:
        for line, cells in _quoted(lines, delimiter, name):
            yield line, _with_whole_titles(cells) if delimiter == "," else cells


def _with_whole_titles(cells: list[str]) -> list[str]:
    """A comma before an underscore is inside a title, as in dbr:Paris,_Texas, even without quotes."""
    whole: list[str] = []
    for cell in cells:
        if whole and cell.startswith("_") and ":" in whole[-1]:
            whole[-1] += f",{cell}"
        else:
            whole.append(cell)
    return whole


def _quoted(lines: Iterable[str], delimiter: str, name: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    start = 1
    try:
        for cells in reader:
            yield start, cells
            start = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"{name}, line {start}: a quote is misplaced or never closed ({error})") from None


def _delimiter(text: str, suffix: str) -> str:
    """The one that splits most rows alike. `csv.Sniffer` is misled by the commas and slashes in IRIs."""
    lines = (line for line in io.StringIO(text, newline=None) if line.strip())
    sample = [line.replace(",_", "_")[:10_000] for line in islice(_below_comments(lines), _ROWS_SAMPLED)]

    def share(delimiter: str) -> float:
        try:
            widths = Counter(map(len, csv.reader(sample, delimiter=delimiter, skipinitialspace=True)))
        except csv.Error:
            return 0
        unsplit = widths.pop(1, 0)
        return max(widths.values()) / (widths.total() + unsplit) if widths else 0

    shares = {delimiter: share(delimiter) for delimiter in _DELIMITERS}
    best = max(shares, key=shares.__getitem__)
    # A header that holds the delimiter vouches for rows of uneven length.
    if sample and best in sample[0] and (" " in sample[0].strip() or ":" not in sample[0]):
        return best if shares[best] > 1 / 5 or suffix == ".csv" else ""
    return best if shares[best] >= 1 / 2 else ""


def _below_comments(lines: Iterator[str]) -> Iterator[str]:
    return (line for line in lines if not line.startswith("#") or line[1:2] in _DELIMITERS)
