"""Every row, whatever its status: JSON Lines and CSV."""

import csv
from collections.abc import Iterable

from glee_federated.explain.printable import printable
from glee_federated.formats.writers import Output
from glee_federated.model.result import Alignment
from glee_federated.tables.minting import id_of

_COLUMNS = "source id label status target target_label confidence s h d target_graph accepted notes error"
FORMULA_STARTS = tuple("=+-@＝＋－＠")


def write_jsonl(rows: Iterable[Alignment], output: Output) -> None:
    for row in rows:
        output.stream.write(row.to_json() + "\n")


def write_csv(rows: Iterable[Alignment], output: Output) -> None:
    table = csv.writer(output.stream, lineterminator="\n")
    table.writerow(_COLUMNS.split())
    for row in rows:
        texts = (row.source, id_of(row.source), row.label, row.status, row.target, target_label(row))
        similarity = (row.similarity.s, row.similarity.h, row.similarity.d) if row.similarity else (None,) * 3
        remarks = (row.target_graph, "yes" if output.is_accepted(row) else "", " ".join(row.notes), row.error)
        table.writerow([*map(inert, texts), row.confidence, *similarity, *map(inert, remarks)])


def target_label(row: Alignment) -> str:
    return next((each.label for each in row.candidates if each.iri == row.target), "")


def inert(text: str | None) -> str:
    """A cell on one line that no spreadsheet takes for a formula."""
    line = printable(" ".join((text or "").split()))
    return f"'{line}" if line.startswith(FORMULA_STARTS) else line
