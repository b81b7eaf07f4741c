"""Text with delimiters, as rows of cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from glee_federated.errors import InputError
from glee_federated.tables.files import LARGEST_MB

# A rank such as #1 and an error such as #N/A are cells.
COMMENT = re.compile(r"#(?![\d\t;|,]|$|N/A\b|[A-Z/0]+[!?]|##+(?:$|[\t;|,]))")
_DELIMITERS = "\t;|,"
_ROWS_SAMPLED = 200
_QUOTED = re.compile(r'"((?:[^"]|"")*)"')

# One cell may hold a whole polygon or article.
csv.field_size_limit(LARGEST_MB * 2**20)


def delimiter_of(lines: list[str], suffix: str) -> str:
    """The one that splits most rows alike. `csv.Sniffer` is misled by the commas and slashes in IRIs."""
    filled = (line for line in lines if line.strip() and not COMMENT.match(line))
    sample = [line[:10_000].replace(",_", "_") for line in islice(filled, _ROWS_SAMPLED)]

    def share(delimiter: str) -> float:
        # A tab parts cells even after a stray quote.
        lines = (line.replace('"', "") for line in sample) if delimiter == "\t" else sample
        widths = Counter(map(len, csv.reader(lines, delimiter=delimiter, skipinitialspace=True)))
        unsplit = widths.pop(1, 0)
        return max(widths.values()) / (widths.total() + unsplit) if widths else 0

    shares = {delimiter: share(delimiter) for delimiter in _DELIMITERS}
    best = max(shares, key=shares.__getitem__)
    # A header that holds the delimiter vouches for rows of uneven length.
    if sample and best in sample[0] and (" " in sample[0].strip() or ":" not in sample[0]):
        return best if shares[best] > 1 / 5 or suffix == ".csv" else ""
    is_usual = suffix == ".csv" and sum(best in line for line in sample) * 2 > len(sample)
    return best if shares[best] >= 1 / 2 or is_usual else ""


def split(name: str, lines: list[str], delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Each row, with the number of the line on which it starts."""
    at = 0
    while at < len(lines):
        if '"' not in lines[at]:
            cells, length = lines[at].split(delimiter or "\t"), 1
        elif delimiter in ("", "\t"):
            cells, length = _between_tabs(lines, at, bool(delimiter))
        else:
            try:
                cells, length = _quoted(lines, at, delimiter)
            except csv.Error as error:
                raise InputError(
                    f"{name}, line {at + 1}: a quote is misplaced or never closed ({error})"
                ) from None
        yield at + 1, _with_whole_titles(cells) if delimiter == "," and ",_" in lines[at] else cells
        at += length


def _quoted(lines: list[str], start: int, delimiter: str) -> tuple[list[str], int]:
    """The row that starts here, and how many lines it takes."""
    rest = (f"{lines[at]}\n" for at in range(start, len(lines)))
    reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True)
    return next(reader), reader.line_num


def _between_tabs(lines: list[str], start: int, in_columns: bool) -> tuple[list[str], int]:
    """Without commas, most programs quote nothing, so a quote that would swallow other rows is text."""
    try:
        cells, length = _quoted(lines, start, "\t")
        if length == 1 or (in_columns and not any("\t" in cell for cell in cells)):
            return cells, length
    except csv.Error:
        pass
    cells = lines[start].split("\t")
    return [
        quoted[1].replace('""', '"') if (quoted := _QUOTED.fullmatch(cell)) else cell for cell in cells
    ], 1


def _with_whole_titles(cells: list[str]) -> list[str]:
    """A comma before an underscore is inside a title, as in dbr:Paris,_Texas, even without quotes."""
    whole: list[str] = []
    for cell in cells:
        if whole and cell.startswith("_") and ":" in whole[-1]:
            whole[-1] += f",{cell}"
        else:
            whole.append(cell)
    return whole
