import time

import pytest

from glee_federated.sets.definition import Schedule
from glee_federated.sets.schedule import store_schedule
from glee_federated.sets.store import refresh_lock
from tests.service.running import save_doubtful_set, serving
from tests.support.graphs import WD


@pytest.fixture
def rows(fresh, glee, tmp_path):
    """The addresses of a saved set's rows."""
    save_doubtful_set(glee, tmp_path)
    return [f"/api/sets/fleet/rows/{row['id']}" for row in fresh.get("/api/sets/fleet/rows").json()]


def test_a_set_is_listed_read_and_paged(fresh, rows):
    assert [(each["name"], each["statuses"]) for each in fresh.get("/api/sets").json()] == [
        ("fleet", {"review": 4})
    ]
    assert fresh.get("/api/sets/fleet").json()["rows"] == 4
    assert fresh.get("/api/sets/fleet/rows?status=open&offset=1&limit=1").json() == [
        fresh.get(rows[1]).json()
    ]


def test_verdicts_reach_the_export_and_can_be_withdrawn(fresh, rows):
    def exported():
        return fresh.get("/api/sets/fleet/export?format=nt").text

    assert exported() == ""
    fresh.put(f"{rows[0]}/verdict", json={"decision": "corrected", "target": "Q900000008"}).raise_for_status()
    fresh.put(f"{rows[1]}/verdict", json={"decision": "accepted", "note": "the capital"}).raise_for_status()
    fresh.put(f"{rows[2]}/verdict", json={"decision": "rejected"}).raise_for_status()
    assert [line.split()[2] for line in exported().splitlines()] == [f"<{WD}Q900000008>", f"<{WD}Q64>"]
    assert fresh.get(f"{rows[1]}/history").json()[-1]["reason"] == "the capital"
    assert fresh.delete(f"{rows[1]}/verdict").json()["status"] == "review"
    assert "Q64" not in exported()


def test_a_correction_to_something_that_was_no_candidate_is_shown(fresh, rows):
    fresh.put(f"{rows[1]}/verdict", json={"decision": "corrected", "target": "Q183"}).raise_for_status()
    for path in ("/api/sets/fleet/export?format=html", "/sets/fleet/rows/2"):
        assert "<bdi>Berlin</bdi> → <bdi>Germany</bdi>" in fresh.get(path).text


def test_what_cannot_be_done_is_refused(fresh, rows, home):
    assert fresh.put(f"{rows[1]}/verdict", json={"decision": "accepted", "target": "Q183"}).status_code == 400
    assert fresh.get("/api/sets/fleet/export?format=doc").status_code == 400
    assert fresh.get("/api/sets/fleet/rows/99").status_code == 404
    assert fresh.get("/api/sets/other").status_code == 404
    assert fresh.get("/api/sets/..%5Cfleet").status_code == 400
    with refresh_lock(home, "fleet"):
        assert fresh.post("/api/sets/fleet/refresh").status_code == 409


def test_a_damaged_set_hides_no_other(fresh, rows, home):
    (home / "sets" / "broken.sqlite").write_text("not a database" * 100)
    assert fresh.get("/api/sets/broken").status_code == 503
    listed = fresh.get("/api/sets").json()
    assert [(each["name"], "error" in each) for each in listed] == [("broken", True), ("fleet", False)]
    assert "fleet" in fresh.get("/sets").text


def test_a_refresh_reports_what_it_found(fresh, rows):
    assert fresh.post("/api/sets/fleet/refresh").json()["unchanged"] == 4
    assert fresh.post("/api/sets/fleet/refresh", json={"max_age": 3600}).json()["skipped"] == 4


def test_a_stored_schedule_runs_inside_the_service(glee, tmp_path, home):
    save_doubtful_set(glee, tmp_path)
    store_schedule(home, "fleet", Schedule("* * * * * *"))
    with serving(home) as client:
        for _ in range(600):
            if refreshed := client.get("/api/sets/fleet").json()["refreshed"]:
                break
            time.sleep(0.05)
    assert refreshed
