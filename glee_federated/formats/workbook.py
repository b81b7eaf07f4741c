"""Rows of cells as an .xlsx workbook, in which text is never a formula, a number or a link."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import chain, islice
from tempfile import TemporaryDirectory
from typing import Any, BinaryIO

from xlsxwriter import Workbook
from xlsxwriter.exceptions import FileCreateError

from glee_federated.errors import InputError
from glee_federated.formats.writers import AS_CSV, Cell, check_fits

# What `write_string` returns for a text that no cell can hold.
_CUT_SHORT = -2
_ROWS_MEASURED, _NARROWEST, _WIDEST = 100, 8, 45
# A workbook states when it was made. A fixed date gives the same bytes for the same rows.
_CREATED = datetime(2000, 1, 1)


def write_xlsx(lines: Iterator[Sequence[Cell]], stream: BinaryIO) -> None:
    """The first line is the header."""
    first = list(islice(lines, _ROWS_MEASURED))
    with TemporaryDirectory() as folder:
        book = Workbook(stream, {"constant_memory": True, "tmpdir": folder, "use_zip64": True})
        book.set_properties({"created": _CREATED})
        page, bold = book.add_worksheet("Links"), book.add_format({"bold": True})
        if len(first[0]) > page.xls_colmax:
            raise InputError(f"a workbook holds {page.xls_colmax:,} columns; {AS_CSV}")
        for column in range(len(first[0])):
            longest = max(len(str(line[column] or "")) for line in first)
            page.set_column(column, column, min(max(longest + 3, _NARROWEST), _WIDEST))
        page.set_row(0, None, bold)
        page.freeze_panes(1, 0)
        for number, line in enumerate(chain(first, lines)):
            check_fits("sheet", number)
            _write_line(page, number, line)
        page.autofilter(0, 0, number, len(first[0]) - 1)
        try:
            book.close()
        except FileCreateError as error:
            raise error.args[0] from None  # the OSError, which the caller knows how to report


def _write_line(page: Any, number: int, line: Sequence[Cell]) -> None:
    for column, cell in enumerate(line):
        if isinstance(cell, float | int):
            page.write_number(number, column, cell)
        elif cell and page.write_string(number, column, cell) == _CUT_SHORT:
            raise InputError(f"row {number + 1} has a cell of over {page.xls_strmax:,} characters; {AS_CSV}")
