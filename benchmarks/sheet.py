"""What the sheet, further columns and DataFrames cost, beside the linking itself.

    python -m benchmarks.sheet [ROWS...]

The table and the graph are invented people, so that any size can be had; by default 1, 1,000 and 50,000 rows.
Each line is a whole process. All but the first find the graph parsed and cached.
"""

import csv
import os
import random
import subprocess
import sys
import tempfile
import time
from datetime import date, timedelta
from pathlib import Path

import openpyxl

from benchmarks.extracts import glee

SIZES = (1, 1000, 50_000)
SYLLABLES = [start + vowel + end for start in "bdfgklmnprstvz" for vowel in "aeiou" for end in ("", "n", "r")]
ADD = ("--add", "date of birth", "--add", "employer")
AS_TEXT = {"pandas": "dtype=str", "polars": "infer_schema=False"}
FRAME = """
import sys, {library}
from glee_federated import link
linked = link({library}.read_csv(sys.argv[1], {as_text}), sys.argv[2], add=["date of birth", "employer"])
assert len(linked) == int(sys.argv[3]) and "match_id" in linked.columns
"""


def invented(folder: Path, count: int) -> tuple[Path, Path]:
    """A table, and a graph that has nine in ten of its people."""
    dice = random.Random(count)

    def word() -> str:
        return "".join(dice.choices(SYLLABLES, k=3)).title()

    firms = [f"{word()} Works" for _ in range(count // 20 + 1)]
    table, graph = folder / "people.csv", folder / "people.ttl"
    with table.open("w", newline="") as cells, graph.open("w") as triples:
        rows = csv.writer(cells)
        rows.writerow(["id", "name", "born", "employer", "shelf", "remark"])
        triples.write(
            "@prefix : <http://example.org/> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .\n"
            '@prefix xsd: <http://www.w3.org/2001/XMLSchema#> . :born rdfs:label "date of birth" .\n'
        )
        triples.writelines(f':firm{at} rdfs:label "{name}" ; a :Firm .\n' for at, name in enumerate(firms))
        for number in range(count):
            name, firm = f"{word()} {word()}", dice.randrange(len(firms))
            born = date(1900, 1, 1) + timedelta(dice.randrange(36_500))
            rows.writerow([f"{number:06}", name, born, firms[firm], f"A{number % 97}", "as catalogued"])
            if number % 10 != 9:
                triples.write(
                    f':p{number} rdfs:label "{name}" ; a :Person ; :born "{born}"^^xsd:date ; :employer :firm{firm} .\n'
                )
    return table, graph


def in_python(home: Path, library: str, *arguments: object) -> str:
    start = time.perf_counter()
    command = [
        sys.executable,
        "-c",
        FRAME.format(library=library, as_text=AS_TEXT[library]),
        *map(str, arguments),
    ]
    with subprocess.Popen(
        command, env=os.environ | {"GLEE_HOME": str(home)}, stderr=subprocess.DEVNULL
    ) as process:
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise SystemExit(f"link() of a {library} frame failed")
    cpu = usage.ru_utime + usage.ru_stime
    return f"{time.perf_counter() - start:.2f} s, {cpu:.1f} s of CPU, {usage.ru_maxrss // 1024} MB"


def measure(folder: Path, count: int) -> None:
    home, book, (table, graph) = folder / "home", folder / "out.xlsx", invented(folder, count)
    align = ("align", "--input", table, "--target", graph)
    for title, arguments in {
        "csv, from empty state": (*align, "-f", "csv"),
        "csv": (*align, "-f", "csv"),
        "sheet as CSV": (*align, "-f", "sheet"),
        "workbook": (*align, "-o", book),
        "workbook with two added columns": (*align, "-o", book, *ADD),
        "csv, saving a set": (*align, "-f", "csv", "--save", "people"),
        "export as csv": ("export", "people", "-f", "csv"),
        "export as a workbook with two added columns": ("export", "people", "-o", book, *ADD),
    }.items():
        print(f"  {title}: {glee(home, *arguments)}")
    for library in AS_TEXT:
        print(f"  link({library}) with two added columns: {in_python(home, library, table, graph, count)}")
    header, *lines = openpyxl.load_workbook(book, read_only=True).active.values
    ids = [(f"p{int(line[0])}", line[header.index("match_id")]) for line in lines]
    right, given = sum(own == found for own, found in ids), sum(bool(found) for _, found in ids)
    print(f"  the workbook has {len(lines)} rows and {given} ids, of which {right} are right")


if __name__ == "__main__":
    sys.stdout.reconfigure(line_buffering=True)
    for size in map(int, sys.argv[1:] or SIZES):
        print(f"{size} rows")
        with tempfile.TemporaryDirectory(prefix="glee-bench-") as scratch:
            measure(Path(scratch), size)
