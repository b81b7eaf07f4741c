"""What a curator waits for, from an upload to its download: python -m benchmarks.review [ROWS ...]

The table and its target graph are made-up people. Each step gives its wall time and the service's CPU time.
"""

import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import httpx
import psutil

from benchmarks.extracts import glee_serve
from tests.service.people import item, write_people
from tests.support.graphs import SAMPLE

REPEATS = 10


def measure(client: httpx.Client, service: psutil.Process, table: Path, rows: int) -> None:
    @contextmanager
    def timed(step: str, repeats: int = 1) -> Iterator[range]:
        start, cpu = time.perf_counter(), sum(service.cpu_times()[:2])
        yield range(repeats)
        seconds, cpu = time.perf_counter() - start, sum(service.cpu_times()[:2]) - cpu
        print(f"{rows:>7,} rows  {step:<34} {seconds / repeats:8.3f} s  {cpu / repeats:8.3f} s of CPU")

    with timed("upload, and read the columns"):
        upload = client.post("/api/uploads", files={"file": (table.name, table.read_bytes())}).json()["id"]
    with timed("link and save"):
        client.post(f"/api/uploads/{upload}/link", json={"name": "people"})
        while (job := client.get("/api/jobs/people").json())["state"] in ("waiting", "running"):
            time.sleep(0.2)
        assert job["state"] == "done", job
    pages = {
        "the list": "rows",
        "the list, sorted, at its end": f"rows?sort=name&offset={rows}",
        "the list, searched": "rows?search=box+1950",
        "a row of the queue": "rows/8?status=open",
    }
    for step, path in pages.items():
        client.get(f"/sets/people/{path}")
        with timed(step, REPEATS) as repeats:
            for _ in repeats:
                client.get(f"/sets/people/{path}")
    api = "/api/sets/people"
    with timed("one verdict", REPEATS) as repeats:
        for number in repeats:
            client.put(f"{api}/rows/{number + 11}/verdict", json={"decision": "rejected"})
    with timed("a typed target"):
        client.put(f"{api}/rows/8/verdict", json={"decision": "corrected", "target": item(7)})
    verdict = {"decision": "accepted", "selection": {"status": "matched"}}
    with timed("accept every match"):
        outcome = client.post(f"{api}/verdicts", json=verdict).json()
    assert len(outcome["saved"]) > 0.9 * rows
    with timed("download the workbook"):
        client.get(f"{api}/export?format=sheet")
    with timed("undo the bulk verdict"):
        client.delete(f"{api}/verdicts/{outcome['key']}")


def main(sizes: list[int]) -> None:
    for rows in sizes:
        with tempfile.TemporaryDirectory(prefix="glee-bench-") as scratch:
            home = Path(scratch)
            graph, table, _ = write_people(home, rows)
            hooks = {"response": [httpx.Response.raise_for_status]}
            with (
                glee_serve(home, {"dbpedia": SAMPLE["dbpedia"], "wikidata": graph}) as (url, service),
                httpx.Client(base_url=url, timeout=None, event_hooks=hooks) as client,
            ):
                measure(client, service, table, rows)
                size = (home / "sets" / "people.sqlite").stat().st_size
                print(
                    f"The set takes {size / 2**20:.0f} MB, and the service {service.memory_info().rss >> 20} MB."
                )


if __name__ == "__main__":
    main(list(map(int, sys.argv[1:])) or [1000, 20_000])
