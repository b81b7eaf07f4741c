"""What a curator waits for, from an upload to its download."""

import time
from pathlib import Path

import httpx
import psutil

from benchmarks.extracts import Extracts
from benchmarks.processes import http_client, timed
from tests.service.people import item, write_people

REPEATS = 10


def measure(client: httpx.Client, service: psutil.Process, table: Path, rows: int) -> None:
    with timed("upload, and read the columns", service):
        upload = client.post("/api/uploads", files={"file": (table.name, table.read_bytes())}).json()["id"]
    with timed("link and save", service):
        client.post(f"/api/uploads/{upload}/link", json={"name": "people"})
        while (job := client.get("/api/jobs/people").json())["state"] in ("waiting", "running"):
            time.sleep(0.05)
        assert job["state"] == "done", job
    pages = {
        "the list": "rows",
        "the list, sorted, at its end": f"rows?sort=name&offset={rows}",
        "the list, searched": "rows?search=box+1950",
        "a row of the queue": "rows/8?status=open",
    }
    for step, path in pages.items():
        client.get(f"/sets/people/{path}")
        with timed(step, service, REPEATS) as repeats:
            for _ in repeats:
                client.get(f"/sets/people/{path}")
    api = "/api/sets/people"
    with timed("one verdict", service, REPEATS) as repeats:
        for number in repeats:
            client.put(f"{api}/rows/{number + 11}/verdict", json={"decision": "rejected"})
    with timed("a typed target", service):
        client.put(f"{api}/rows/8/verdict", json={"decision": "corrected", "target": item(7)})
    verdict = {"decision": "accepted", "selection": {"status": "matched"}}
    with timed("accept every match", service):
        outcome = client.post(f"{api}/verdicts", json=verdict).json()
    assert len(outcome["saved"]) > 0.9 * (rows - REPEATS)
    with timed("download the workbook", service):
        client.get(f"{api}/export?format=sheet")
    with timed("download it with an added column", service):
        client.get(f"{api}/export?format=sheet&add=P569")
    with timed("undo the bulk verdict", service):
        client.delete(f"{api}/verdicts/{outcome['key']}")


def upload(extracts: Extracts) -> None:
    for rows in extracts.options.rows:
        home = extracts.fresh()
        graph, table, _ = write_people(home, rows)
        print(f"{rows} rows")
        with http_client(home, ["--target", f"wikidata={graph}"]) as (client, service):
            measure(client, service, table, rows)
            size = (home / "sets" / "people.sqlite").stat().st_size
            print(f"  the set takes {size >> 20} MB, and the service {service.memory_info().rss >> 20} MB")
