"""Verdicts through the API, by several clients at once."""

import random
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import httpx
import pytest

from tests.service.running import save_doubtful_set
from tests.support.graphs import SAMPLE

ROW = "/api/sets/fleet/rows/2"


@pytest.fixture
def client(fresh, glee, tmp_path):
    save_doubtful_set(glee, tmp_path)
    return fresh


def test_a_verdict_replaces_only_one_that_was_seen(client):
    first = client.put(
        f"{ROW}/verdict", json={"decision": "rejected", "version": 0, "reviewer": "Ada"}
    ).json()
    for unseen in ({"version": 0}, {}):
        refused = client.put(f"{ROW}/verdict", json={"decision": "accepted", **unseen})
        assert (refused.status_code, refused.json()["row"]["verdict"]) == (409, first["verdict"])
    second = client.put(f"{ROW}/verdict", json={"decision": "accepted", "version": first["version"]}).json()
    for stale in ({"version": first["version"]}, {"reviewer": "Ada"}, {}):
        assert client.delete(f"{ROW}/verdict", params=stale).status_code == 409
    undone = client.delete(f"{ROW}/verdict", params={"version": second["version"]}).json()
    assert undone["verdict"] == first["verdict"]


def test_a_request_repeated_with_its_key_is_carried_out_once(client):
    asked = {"decision": "accepted", "selection": {"status": "open"}, "version": 1, "key": "a-random-key"}
    outcomes = [client.post("/api/sets/fleet/verdicts", json=asked).json() for _ in range(2)]
    assert [(each["saved"], each["refused"]) for each in outcomes] == [([1, 2, 3, 4], [])] * 2
    undone = [client.delete("/api/sets/fleet/verdicts/a-random-key").json()["saved"] for _ in range(2)]
    assert undone == [[1, 2, 3, 4], []]
    assert [each["kind"] for each in client.get(f"{ROW}/history").json()] == ["accepted", "withdrawn"]


def test_a_bulk_verdict_reports_each_row_that_it_could_not_judge(client):
    client.put(f"{ROW}/verdict", json={"decision": "rejected"})
    outcome = client.post(
        "/api/sets/fleet/verdicts", json={"decision": "accepted", "rows": [1, 2, 99]}
    ).json()
    assert (outcome["saved"], [each["row"] for each in outcome["refused"]]) == ([1], [2, 99])
    for unclear in ({}, {"selection": {"staus": "matched"}}, {"rows": [1], "selection": {}}):
        reply = client.post("/api/sets/fleet/verdicts", json={"decision": "rejected", **unclear})
        assert reply.status_code == 422


def test_two_clients_giving_1000_verdicts_at_once_lose_none(fresh, glee, tmp_path):
    (tmp_path / "many.csv").write_text("id,name\n" + "".join(f"{n},Berlin\n" for n in range(20)))
    glee("align", "--target", f"wikidata={SAMPLE['wikidata']}", "-i", tmp_path / "many.csv", "--save", "many")

    def review(reviewer):
        """Each verdict carries its own number, and the version that this client last saw."""
        chance, versions, replies = random.Random(reviewer), Counter(), []
        with httpx.Client(base_url=f"{fresh.base_url}/api/sets/many/rows", timeout=60) as own:
            for number in range(500):
                row, note = chance.randint(1, 20), f"{reviewer} {number}"
                verdict = {"decision": chance.choice(["accepted", "rejected"]), "version": versions[row]}
                reply = own.put(f"/{row}/verdict", json=verdict | {"reviewer": reviewer, "note": note})
                seen, versions[row] = versions[row], reply.json().get("row", reply.json())["version"]
                replies.append((reply.status_code, row, versions[row], seen, note))
        return replies

    with ThreadPoolExecutor(2) as clients:
        replies = [reply for own in clients.map(review, ["Ada", "Bob"]) for reply in own]
    assert {reply[0] for reply in replies} == {200, 409}
    for row in range(1, 21):
        saved = sorted(reply[2:] for reply in replies if reply[:2] == (200, row))
        history = fresh.get(f"/api/sets/many/rows/{row}/history").json()
        assert [each["reason"] for each in history if each["kind"] != "changed"] == [
            note for *_, note in saved
        ]
        # Nobody replaced a verdict without having seen it.
        assert all(later[1] >= earlier[0] for earlier, later in pairwise(saved))
        assert fresh.get(f"/api/sets/many/rows/{row}").json()["verdict"]["note"] == saved[-1][2]


def test_a_graph_that_hangs_costs_a_bounded_wait_and_no_chosen_candidate(proxied, glee, monkeypatch):
    client, source, target = proxied
    graphs = ("--source", f"dbpedia={source.url}", "--target", f"wikidata={target.url}")
    (row,) = glee("align", "dbr:USS_Enterprise_(CV-6)", *graphs, "--save", "ship", "-f", "jsonl").rows
    glee("cache", "clear")
    monkeypatch.setattr("glee_federated.service.sets.verdicts.GRAPH_SECONDS", 0.5)
    go_on, address = threading.Event(), "/api/sets/ship/rows/1"
    target.rule = lambda exchange: go_on.wait(60) and None
    try:
        typed = client.put(f"{address}/verdict", json={"decision": "corrected", "target": "Q64"})
        assert (typed.status_code, "did not answer" in typed.text) == (502, True)
        assert client.get(address).json()["verdict"] is None
        other = row["candidates"][1]
        chosen = client.put(
            f"{address}/verdict", json={"decision": "corrected", "target": other["iri"]}
        ).json()
        assert (chosen["target"], chosen["confidence"]) == (other["iri"], other["confidence"])
    finally:
        go_on.set()
