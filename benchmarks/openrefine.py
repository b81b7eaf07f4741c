"""Real OpenRefine reconciles a table of films against the service, and the gold links score it.

    python -m benchmarks.openrefine DATA

OpenRefine's own `refine` script (with conda-forge, in opt/openrefine) and `java` must be on PATH.
The table is the first of the shuffled dev links typed dbo:Film, with or without a counterpart, as the
DBpedia extract describes them. A title has no brackets, and a cell holds a name and no IRI.
"""

import csv
import io
import json
import os
import re
import subprocess
import sys
import time
from collections import Counter
from contextlib import contextmanager, suppress
from tempfile import TemporaryDirectory

import httpx

from benchmarks.extracts import graphs, run_sections
from benchmarks.processes import glee_serve
from glee_federated.text.iris import title_of
from tests.support.servers import free_port

DBO = "http://dbpedia.org/ontology/"
PATIENCE = 300
FILM = {"id": "Q11424", "name": "film"}
# Each column's property in DBpedia, and the one that it is reconciled with.
COLUMNS = {"director": ("director", "P57"), "star": ("starring", "P161"), "released": ("releaseDate", "P577")}


def film_table(client, url, links, size):
    def select(pattern):
        reply = client.get(url, params={"query": f"SELECT * {{ {pattern} }}"})
        return [row["o"] for row in reply.raise_for_status().json()["results"]["bindings"]]

    def cell(term):
        return re.sub(r" \(.*\)$", "", title_of(term["value"])) if term["type"] == "uri" else term["value"]

    rows = []
    for source, target in links:
        if len(rows) < size and f"{DBO}Film" in {each["value"] for each in select(f"<{source}> a ?o")}:
            cells = {
                column: min(map(cell, select(f"<{source}> <{DBO}{name}> ?o")), default="")
                for column, (name, _) in COLUMNS.items()
            }
            rows.append(({"title": cell({"type": "uri", "value": source}), **cells}, target))
    return rows


@contextmanager
def openrefine():
    """Headless, so it opens no browser. Only its start page, which is never loaded, checks for updates."""
    port = free_port()
    with TemporaryDirectory() as folder, httpx.Client(timeout=60) as client:
        client.base_url = f"http://127.0.0.1:{port}/command/core/"
        command = ["refine", "-i", "127.0.0.1", "-p", str(port), "-d", folder]
        options = {"JAVA_TOOL_OPTIONS": f"-Drefine.headless=true -Duser.home={folder}"}
        process = subprocess.Popen(command, env=os.environ | options, stdout=subprocess.DEVNULL)
        try:
            while process.poll() is None and not client.params:
                with suppress(httpx.HTTPError):
                    token = client.get("get-csrf-token").raise_for_status().json()["token"]
                    client.params = {"csrf_token": token}
                time.sleep(0.5)
            if process.poll() is not None:
                sys.exit("OpenRefine did not start")
            yield client
        finally:
            process.terminate()
            process.wait()


def create_project(refine, table):
    text = io.StringIO()
    writer = csv.DictWriter(text, ["title", *COLUMNS])
    writer.writeheader()
    writer.writerows(row for row, _ in table)
    options = json.dumps({"separator": ",", "encoding": "UTF-8"})
    reply = refine.post(
        "create-project-from-upload",
        data={"project-name": "films", "format": "text/line-based/*sv", "options": options},
        files={"project-file": ("films.csv", text.getvalue().encode())},
    )
    return httpx.URL(reply.headers["location"]).params["project"]


def run(refine, project, command, **fields):
    """Runs a command, and waits for the work that it started."""
    fields["engine"] = {"facets": [], "mode": "row-based"}
    encoded = {key: value if isinstance(value, str) else json.dumps(value) for key, value in fields.items()}
    reply = refine.post(command, params={"project": project}, data=encoded).json()
    if reply.get("code") == "error":
        sys.exit(f"{command}: {reply}")
    deadline = time.monotonic() + PATIENCE
    while refine.get("get-processes", params={"project": project}).json()["processes"]:
        if time.monotonic() > deadline:
            sys.exit(f"{command} did not end")
        time.sleep(0.1)
    return reply


def outcome(cell, gold):
    recon, right = cell.get("r"), gold.rpartition("/")[2]
    if recon is None:
        return "failed"
    if recon["j"] == "matched":
        return "matched rightly" if recon["m"]["id"] == right else "matched wrongly"
    if not gold:
        return "unmatched, and has no counterpart"
    return "unmatched, the right one first" if recon["c"] and recon["c"][0]["id"] == right else "missed"


def reconcile(refine, url, table, columns):
    manifest, project = httpx.get(url).json(), create_project(refine, table)
    service = {"identifierSpace": manifest["identifierSpace"], "schemaSpace": manifest["schemaSpace"]}
    details = [{"column": each, "propertyName": each, "propertyID": COLUMNS[each][1]} for each in columns]
    config = {"mode": "standard-service", "service": url, "type": FILM, "autoMatch": True, **service}
    start = time.monotonic()
    run(refine, project, "reconcile", columnName="title", config=config | {"columnDetails": details})
    seconds = time.monotonic() - start

    def cells():
        found = refine.get("get-rows", params={"project": project, "limit": 10 * len(table)}).json()
        recons = found["pool"]["recons"]
        return [
            [each and each | {"r": recons.get(str(each.get("r")))} for each in row["cells"]]
            for row in found["rows"]
        ]

    outcomes = Counter(outcome(row[0], gold) for row, (_, gold) in zip(cells(), table, strict=True))
    print(f"title, type{''.join(f', {each}' for each in columns)} ({seconds:.1f} s): {dict(outcomes)}")

    guessed = run(refine, project, "guess-types-of-column", columnName="title", service=url)["types"]
    print(f"  types that OpenRefine guesses: {[each['name'] for each in guessed[:3]]}")
    wanted = {"properties": [{"id": "P495", "name": "country of origin"}]}
    extension = {"baseColumnName": "title", "columnInsertIndex": 1, "endpoint": url, "extension": wanted}
    run(refine, project, "extend-data", **extension, **service)
    added = refine.get("get-models", params={"project": project}).json()["columnModel"]["columns"][1]
    filled = sum(any(row[added["cellIndex"] :]) for row in cells())
    print(f"  data extension adds the column {added['name']!r}, filled in {filled} rows")


def films(extracts):
    with httpx.Client(headers={"Accept": "application/sparql-results+json"}, timeout=60) as client:
        table = film_table(client, extracts.urls["dbpedia"], extracts.shuffled(), 200)
    filled = {each: sum(bool(row[each]) for row, _ in table) for each in COLUMNS}
    print(f"{len(table)} films, {sum(bool(gold) for _, gold in table)} with a counterpart; filled: {filled}")
    with (
        glee_serve(extracts.fresh(), graphs(extracts.urls)) as (url, _),
        openrefine() as refine,
    ):
        print(f"OpenRefine {refine.get('get-version').json()['version']}")
        for columns in (COLUMNS, ()):
            reconcile(refine, f"{url}/reconcile", table, columns)


if __name__ == "__main__":
    run_sections(__doc__, films)
