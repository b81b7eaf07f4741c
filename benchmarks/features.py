"""Duplicates, batches over Python and HTTP, and the reading of files."""

import json
import sys

from benchmarks.extracts import Extracts
from benchmarks.invented import people, retyped, write_graph, write_table
from benchmarks.processes import glee, http_client, measured, timed
from benchmarks.scoring import CSV, gold_of, matches_of, score
from glee_federated.service.limits import BATCH_IRIS, BATCH_QUERIES

DUPLICATES = """
import sys
from glee_federated import align
iris = open(sys.argv[1]).read().split()
assert sum(row.answered for row in align(iris, sys.argv[2], sys.argv[2])) == len(iris)
"""


def duplicates(extracts: Extracts) -> None:
    """One table against itself. A tenth of its rows are retyped copies of others."""
    for count in extracts.options.rows:
        originals = people(count - count // 10)
        copies = retyped(originals[: count // 10])
        table, rows = extracts.fresh() / "people.csv", originals + copies
        twins = {each.id: each.id[1:] for each in copies} | {each.id[1:]: each.id for each in copies}
        gold = gold_of([each.id, twins.get(each.id, "")] for each in rows)
        both = ["--source", write_table(table, rows), "--target", table]
        run = glee(extracts.fresh(), "align", "--all", *both, *CSV)
        print(f"{count} rows\n  command: {run}; {score(matches_of(run), gold)}")
        iris = [f"urn:glee:id:{each.id}" for each in rows]
        python = sys.executable, "-c", DUPLICATES
        print(
            f"  Python: {glee(extracts.fresh(), extracts.written('iris.txt', iris), table, command=python)}"
        )
        with http_client(extracts.fresh(), both) as (client, service), timed("in batches", service):
            for start in range(0, count, BATCH_IRIS):
                batch = iris[start : start + BATCH_IRIS]
                lines = client.post("/api/align", json={"iris": batch}).iter_lines()
                assert sum(json.loads(line)["error"] is None for line in lines) == len(batch)


def reconcile(extracts: Extracts) -> None:
    """Names alone, in the largest batches that the service takes."""
    for count in extracts.options.rows:
        home, rows = extracts.fresh(), people(count)
        target = ["--target", write_graph(home / "people.ttl", rows)]
        with http_client(home, target) as (client, service), timed(f"{count} names", service):
            for start in range(0, count, BATCH_QUERIES):
                queries = {each.id: {"query": each.name} for each in rows[start : start + BATCH_QUERIES]}
                answers = client.post("/reconcile", data={"queries": json.dumps(queries)}).json()
                assert all(answers[key]["result"] for key in queries)


def loading(extracts: Extracts) -> None:
    for name, path in extracts.files.items():
        print(measured([sys.executable, "-m", "benchmarks.loading", f"{name}={path}"]).out, end="")
