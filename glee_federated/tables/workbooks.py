"""A sheet of an .xlsx workbook, as rows of text."""

import io
import warnings
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime, time
from itertools import chain, islice
from zipfile import ZipFile

from openpyxl import load_workbook

from glee_federated.errors import InputError
from glee_federated.tables.files import File, check_size

_CELLS_SAMPLED = 500


def sheet_rows(
    file: File, sheet: str | None, is_data: Callable[[str], bool]
) -> Iterator[tuple[int, list[str]]]:
    try:
        with ZipFile(io.BytesIO(file.content)) as archive:
            check_size(file.name, sum(member.file_size for member in archive.infolist()))
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(io.BytesIO(file.content), read_only=True, data_only=True)
        for each in book.worksheets:
            # Some programs state a sheet's size wrongly, which would cut it short.
            each.reset_dimensions()
        filled = {
            each.title: each
            for each in book.worksheets
            if (each.sheet_state == "visible" or each.title == sheet) and any(map(any, each.values))
        }
        if sheet is None:
            filled = {title: each for title, each in filled.items() if _holds(each.values, is_data)} or filled
        if sheet not in filled and (sheet or len(filled) > 1):
            raise InputError(f"{file.name} has the sheets {', '.join(filled)}; choose one with --sheet")
        if filled:
            for line, values in enumerate(filled[sheet or next(iter(filled))].values, 1):
                yield line, list(map(_text, values))
    except InputError:
        raise
    except Exception as error:  # openpyxl passes on whatever its parsers raise
        raise InputError(f"cannot read {file.name} as an .xlsx workbook: {error}") from None


def _holds(rows: Iterable[Iterable[object]], is_data: Callable[[str], bool]) -> bool:
    cells = filter(None, chain.from_iterable(rows))
    return any(is_data(_text(cell)) for cell in islice(cells, _CELLS_SAMPLED))


def _text(value: object) -> str:
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    if isinstance(value, float):
        return f"{value:.15g}"
    return "" if value is None else str(value)
