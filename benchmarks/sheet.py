"""What the sheet, further columns, DataFrames and saved sets cost, beside the linking itself.

Each line is a whole process. All but the first find the graph parsed and cached.
"""

import sys

import openpyxl

from benchmarks.extracts import Extracts
from benchmarks.invented import people, write_graph, write_table
from benchmarks.processes import glee

ADD = ("--add", "date of birth", "--add", "employer")
AS_TEXT = {"pandas": "dtype=str", "polars": "infer_schema=False"}
FRAME = """
import sys, {library}
from glee_federated import link
linked = link({library}.read_csv(sys.argv[1], {as_text}), sys.argv[2], add=["date of birth", "employer"])
assert len(linked) == int(sys.argv[3]) and "match_id" in linked.columns
"""


def sheet(extracts: Extracts) -> None:
    """The graph has nine in ten of the table's people."""
    for count in extracts.options.rows:
        home, rows = extracts.fresh(), people(count)
        table, book = write_table(home / "people.csv", rows), home / "out.xlsx"
        graph = write_graph(home / "people.ttl", rows[count // 10 :])
        align = ("align", "--input", table, "--target", graph)
        print(f"{count} rows")
        for title, arguments in {
            "csv, from empty state": (*align, "-f", "csv"),
            "csv, saving a set": (*align, "-f", "csv", "--save", "people"),
            "workbook": (*align, "-o", book),
            "workbook with two added columns": (*align, "-o", book, *ADD),
            "export as csv": ("export", "people", "-f", "csv"),
            "export as a workbook with two added columns": ("export", "people", "-o", book, *ADD),
            "refresh": ("refresh", "people"),
        }.items():
            print(f"  command, {title}: {glee(home, *arguments)}")
        for library, as_text in AS_TEXT.items():
            python = sys.executable, "-c", FRAME.format(library=library, as_text=as_text)
            print(
                f"  Python, a {library} frame with two added columns: {glee(home, table, graph, count, command=python)}"
            )
        header, *lines = openpyxl.load_workbook(book, read_only=True).active.values
        ids = [(line[0], line[header.index("match_id")]) for line in lines]
        right, given = sum(own == found for own, found in ids), sum(bool(found) for _, found in ids)
        print(f"  the workbook has {len(lines)} rows and {given} ids, of which {right} are right")
