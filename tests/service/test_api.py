import json
import signal
import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from glee_federated.model.terms import RDFS
from glee_federated.service import context, limits, server
from glee_federated.settings.loading import load_settings
from tests.service.running import serving
from tests.support.graphs import LINKS, SAMPLE, WD
from tests.support.proxy import Proxy


def metric(client, name, **labels):
    families = text_string_to_metric_families(client.get("/metrics").text)
    samples = (each for family in families for each in family.samples)
    return sum(each.value for each in samples if each.name == name and labels.items() <= each.labels.items())


def batch(client, iris, **options):
    reply = client.post("/api/align", json={"iris": iris, **options})
    assert reply.headers["content-type"] == "application/x-ndjson"
    return [json.loads(line) for line in reply.iter_lines()]


def test_a_look_up_is_the_row_that_the_command_prints(sample, glee):
    reply = sample.get("/api/align", params={"iri": "dbr:Ramses_II_tank"})
    assert reply.json()["target"] == WD + "Q17216121"
    assert reply.text + "\n" == glee("align", "--sample", "-f", "jsonl", "dbr:Ramses_II_tank").out


def test_a_candidate_is_explained_on_request(sample):
    row = sample.get(
        "/api/align", params={"iri": "dbr:USS_Enterprise_(CV-6)", "candidate": "Q900000008"}
    ).json()
    assert (row["target"], row["explanation"]["target"]["iri"]) == (WD + "Q900000007", WD + "Q900000008")


def test_a_name_alone_is_not_matched(sample):
    row = sample.get("/api/align", params={"name": "Berlin"}).json()
    assert (row["status"], row["target"]) == ("review", WD + "Q64")


@pytest.mark.parametrize(
    ("query", "code"),
    [
        ({}, 400),
        ({"iri": "not an IRI"}, 400),
        ({"iri": "dbr:Berlin", "name": "Berlin"}, 400),
        ({"iri": "dbr:Berlin", "candidate": "> } DROP ALL"}, 400),
        ({"iri": "dbr:Berlin", "target": "other.ttl"}, 422),
        ({"name": "x" * 2001}, 422),
        ({"iri": "dbr:Nothing_here"}, 404),
    ],
)
def test_the_callers_faults_are_not_a_graphs(sample, query, code):
    assert sample.get("/api/align", params=query).status_code == code


def test_an_iri_of_no_graph_is_the_callers_fault(home):
    with serving(home, None, f"wikidata={SAMPLE['wikidata']}") as client:
        reply = client.get("/api/align", params={"iri": "urn:x:unknown"})
    assert reply.status_code == 400
    assert "no graph" in reply.json()["detail"]


def test_an_iri_never_chooses_a_graph(proxied):
    client, source, target = proxied
    for iri in ("dbr:Berlin", "Q64", "http://elsewhere.example/thing", f"<{SAMPLE['dbpedia'].as_uri()}>"):
        assert client.get("/api/align", params={"iri": iri}).status_code in (200, 404)
    assert metric(client, "glee_upstream_requests_total") == source.count + target.count


@pytest.mark.parametrize("independent", [False, True])
def test_a_batch_keeps_its_order_and_its_failures(sample, independent):
    rows = batch(sample, [*LINKS, "not an IRI", "dbr:Nothing_here"] * 8, independent=independent)
    assert [row["target"] for row in rows] == [*LINKS.values(), None, None] * 8
    assert [row["status"] for row in rows[-2:]] == ["error", "not_found"]


def test_a_batch_settles_claims_before_it_says_matched(home, tmp_path):
    left, right = tmp_path / "left.nt", tmp_path / "right.nt"
    thing = '<urn:{0}> <{1}label> "Moby-Dick" .\n<urn:{0}> <urn:isbn> "978-3-16-148410-0" .\n'
    left.write_text(thing.format("one", RDFS) + thing.format("two", RDFS))
    right.write_text(thing.format("whale", RDFS))
    settings = load_settings(overrides={"alignment": {"leave_out": ["rivals"]}})
    with serving(home, left, right, config=settings) as client:
        alone = batch(client, ["urn:one", "urn:two"], independent=True)
        together = batch(client, ["urn:one", "urn:two"])
    assert [row["status"] for row in alone + together] == ["matched", "matched", "review", "review"]


def test_an_upstream_failure_is_a_502_that_names_it_and_passes(proxied):
    client, _, target = proxied
    target.down("503")
    reply = client.get("/api/align", params={"iri": "dbr:Berlin"})
    assert (reply.status_code, reply.json()["status"]) == (502, "error")
    assert target.authority in reply.json()["error"]
    assert "503" in reply.json()["error"]
    assert client.get("/healthz").status_code == 200
    target.up()
    assert client.get("/api/align", params={"iri": "dbr:Berlin"}).json()["target"] == WD + "Q64"
    assert metric(client, "glee_rows_total", status="error") == 1
    assert metric(client, "glee_request_seconds_count", route="/api/align", code="502") == 1


def test_equal_look_ups_at_one_moment_share_requests_and_a_repeat_sends_none(proxied):
    client, source, target = proxied
    source.latency = 0.05
    with ThreadPoolExecutor(12) as threads:
        rows = list(threads.map(lambda _: client.get("/api/align?iri=dbr:Berlin").json(), range(12)))
    assert {row["target"] for row in rows} == {WD + "Q64"}
    sent = [(proxy.url, each.query) for proxy in (source, target) for each in proxy.exchanges]
    assert len(set(sent)) == len(sent)
    client.get("/api/align?iri=dbr:Berlin")
    assert source.count + target.count == len(sent)


def test_too_much_is_refused(sample):
    many = {"iris": ["Q1"] * (limits.BATCH_IRIS + 1)}
    assert sample.post("/api/align", json=many).status_code == 413
    chunks = iter([b" " * limits.BODY_BYTES, b"{}"])
    json_type = {"Content-Type": "application/json"}
    assert sample.post("/api/align", content=chunks, headers=json_type).status_code == 413


def test_a_full_queue_turns_requests_away_until_it_drains(monkeypatch, request):
    monkeypatch.setattr(context, "WAITING_REQUESTS", 2)
    monkeypatch.setattr(context, "WAITING_SOURCES", 3)
    client, source, _ = request.getfixturevalue("proxied")
    released = threading.Event()
    source.rule = lambda _: released.wait(30) and None

    def wait_for(count):
        while metric(client, "glee_waiting_requests") != count:
            time.sleep(0.01)

    with ThreadPoolExecutor(2) as threads:
        first = threads.submit(batch, client, ["dbr:Berlin", "dbr:Leopard_2"])
        wait_for(1)
        too_many_sources = client.post("/api/align", json={"iris": ["Q64", "Q79"]})
        wait_for(1)
        second = threads.submit(client.get, "/api/align?iri=dbr:Egypt")
        wait_for(2)
        too_many_requests = client.get("/api/align?iri=dbr:Germany")
        released.set()
    assert (too_many_sources.status_code, too_many_requests.status_code) == (429, 429)
    assert too_many_requests.headers["retry-after"]
    assert (len(first.result()), second.result().status_code) == (2, 200)
    wait_for(0)
    assert metric(client, "glee_waiting_sources") == 0


def test_sigterm_lets_a_request_finish_and_ends_cleanly(sample_on_oxigraph):
    with Proxy(sample_on_oxigraph["dbpedia"], latency=0.1) as proxy:
        graphs = [
            "--source",
            f"dbpedia={proxy.url}",
            "--target",
            f"wikidata={sample_on_oxigraph['wikidata']}",
        ]
        command = [sys.executable, "-m", "glee_federated", "serve", "--port", "0", *graphs]
        process = subprocess.Popen(command, stderr=subprocess.PIPE, text=True)
        try:
            url = process.stderr.readline().split()[2]
            with httpx.stream("POST", f"{url}api/align", json={"iris": ["dbr:Berlin"]}, timeout=60) as reply:
                process.send_signal(signal.SIGTERM)
                assert json.loads(reply.read())["target"] == WD + "Q64"
            assert (process.communicate(timeout=30)[1], process.returncode) == ("", 0)
        finally:
            process.kill()


def test_a_request_that_outlasts_the_stop_gets_a_503(home, sample_on_oxigraph, monkeypatch):
    monkeypatch.setattr(server, "_GRACE_SECONDS", 0.1)
    with Proxy() as stalled, ThreadPoolExecutor(1) as thread:
        stalled.down("stall")
        with serving(home, f"dbpedia={stalled.url}", f"wikidata={sample_on_oxigraph['wikidata']}") as client:
            reply = thread.submit(httpx.get, f"{client.base_url}/api/align?iri=dbr:Berlin", timeout=60)
            while not stalled.count:
                time.sleep(0.01)
        assert reply.result().status_code == 503


def test_it_does_not_start_without_its_port_or_its_model(glee, tmp_path, monkeypatch):
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = glee("serve", "--sample", "--port", taken.getsockname()[1])
    assert (result.code, "cannot listen" in result.err) == (2, True)
    result = glee("serve", "--sample", "--port", 0, "--model", tmp_path)
    assert (result.code, "model" in result.err, "Serving at" in result.err) == (2, True, False)
