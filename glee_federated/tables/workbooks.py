"""A sheet of an .xlsx, .xls or .ods workbook, as rows of text."""

import io
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime, time
from itertools import chain, islice
from zipfile import BadZipFile, ZipFile
from zlib import error as ZlibError

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from glee_federated.errors import InputError
from glee_federated.tables.files import ZIP, File, check_shape, check_size

_CELLS_SAMPLED = 500
# A cell that has content, and not only a format.
_FILLED_CELL = re.compile(
    rb"""<(?:\w+:)?c\s(?:[^<>]*?\s)?r=["']([A-Z]{1,7})(\d{1,10})["'][^<>]*(?<!/)><[^/]"""
)


def sheet_names(file: File) -> list[str]:
    """The visible sheets that are not empty."""
    with _opened(file) as book:
        return list(_filled(file, book, None))


def sheet_rows(
    file: File, sheet: str | None, is_data: Callable[[str], bool]
) -> Iterator[tuple[int, list[str]]]:
    with _opened(file) as book:
        filled = _filled(file, book, sheet)
        if sheet is None:
            filled = {title: each for title, each in filled.items() if _holds(each, is_data)} or filled
        if sheet not in filled and (sheet or len(filled) > 1):
            raise InputError(f"{file.name} has the sheets {', '.join(filled)}; choose one with --sheet")
        if filled:
            chosen = filled[sheet or next(iter(filled))]
            rows: Iterable[Iterable[object]] = chosen.iter_rows(preserve_errors=True)
            for line, values in enumerate(rows, 1):
                yield line, [_text(value) for value in values]


@contextmanager
def _opened(file: File) -> Iterator[CalamineWorkbook]:
    try:
        if file.content.startswith(ZIP):
            _check_archive(file)
        with CalamineWorkbook.from_filelike(io.BytesIO(file.content)) as book:
            yield book
    except (
        CalamineError,
        BadZipFile,
        ZlibError,
        OSError,
        EOFError,
        NotImplementedError,
        RuntimeError,
    ) as error:
        raise InputError(
            f"cannot read {file.name} as an .xlsx, .xls or .ods workbook: {error}; "
            "if it has a password, remove that"
        ) from None


def _check_archive(file: File) -> None:
    """A sheet is read as a full rectangle, so one far cell could take all the memory there is."""
    with ZipFile(io.BytesIO(file.content)) as archive:
        check_size(file.name, sum(member.file_size for member in archive.infolist()))
        if "xl/workbook.bin" in archive.namelist():
            raise InputError(f"{file.name} is a binary workbook; save it as .xlsx")
        for member in (
            each for each in archive.namelist() if each.lower().startswith("xl/") and each.endswith(".xml")
        ):
            rows, columns = 0, set()
            for cell in _FILLED_CELL.finditer(archive.read(member)):
                rows = max(rows, int(cell[2]))
                columns.add(cell[1])
            width = max(map(_column_number, columns), default=0)
            check_shape(file.name, rows, width, rows * width)


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("@")) * 26**at for at, letter in enumerate(reversed(letters)))


def _filled(file: File, book: CalamineWorkbook, chosen: str | None) -> dict[str, CalamineSheet]:
    sheets = {
        each.name: book.get_sheet_by_name(each.name, load_merged_cells=False)
        for each in book.sheets_metadata
        if each.typ == SheetTypeEnum.WorkSheet
        and (each.visible == SheetVisibleEnum.Visible or each.name == chosen)
    }
    for each in sheets.values():
        check_shape(file.name, each.height, each.width, each.height * each.width)
    return {name: each for name, each in sheets.items() if each.start is not None}


def _holds(sheet: CalamineSheet, is_data: Callable[[str], bool]) -> bool:
    cells = filter(None, chain.from_iterable(sheet.iter_rows()))
    return any(is_data(_text(cell)) for cell in islice(cells, _CELLS_SAMPLED))


def _text(value: object) -> str:
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    if isinstance(value, float):
        return f"{value:.0f}" if value.is_integer() and abs(value) < 1e16 else f"{value:.15g}"
    return str(getattr(value, "value", value))
