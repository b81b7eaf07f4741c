"""Whole runs against servers that fail."""

import json
import pickle
import signal
import sqlite3
import subprocess
import sys
import time

import pytest

from glee_federated import align, load_settings
from tests.support.graphs import DBR, LINKS, SAMPLE, WD, graph_options
from tests.support.proxy import JSON, NO_ROWS, Canned, Proxy
from tests.support.servers import free_port

QUICK = {"read_timeout": 0.3, "longest_pause": 0.02, "outage": 0.2}
SOURCES = list(LINKS)


@pytest.fixture
def proxies(sample_on_virtuoso):
    def behind(name):
        return Proxy(sample_on_virtuoso[name].partition("?")[0])

    with behind("dbpedia") as source, behind("wikidata") as target:
        yield source, target


@pytest.fixture
def clean(sample_on_virtuoso):
    """The rows from the same server with no proxy before it. They share no cache with the other's."""
    rows = align(SOURCES, *(f"{name}={url}" for name, url in sample_on_virtuoso.items()))
    assert [row.target for row in rows] == list(LINKS.values())
    return rows


@pytest.fixture
def clean_output(glee, sample_on_virtuoso):
    return glee("align", *graph_options(sample_on_virtuoso), "-f", "jsonl", *SOURCES).out


def urls(proxies):
    return {
        name: f"{proxy.url}?default-graph-uri=urn:{name}" for name, proxy in zip(SAMPLE, proxies, strict=True)
    }


def run(proxies, sources=SOURCES, **sections):
    settings = load_settings(overrides=sections | {"network": QUICK | sections.get("network", {})})
    return align(sources, *(f"{name}={url}" for name, url in urls(proxies).items()), config=settings)


@pytest.mark.parametrize("seed", [1, 3])
def test_spoilt_replies_change_no_answer(proxies, clean, seed):
    for proxy in proxies:
        proxy.spoil(0.2, seed=seed)
    assert run(proxies) == clean
    assert sum(each.played is not None for proxy in proxies for each in proxy.exchanges) >= 3


def test_a_batch_that_is_too_long_is_split(proxies, clean):
    proxies[0].rule = lambda exchange: (
        Canned(414, "<html>Too long</html>") if exchange.query.count(DBR) > 30 else None
    )
    assert run(proxies) == clean
    assert any(each.played for each in proxies[0].exchanges)


@pytest.mark.parametrize("reply", [Canned(400, "Virtuoso 37000 Error SP030: syntax error"), "504", "endless"])
def test_an_entity_that_spoils_its_batch_is_isolated(proxies, clean, reply):
    proxies[0].rule = lambda exchange: reply if "USS_Inchon>" in exchange.query else None
    rows = run(proxies, network={"largest_reply_mb": 1})
    assert [row.source for row in rows if row.status == "error"] == [f"{DBR}USS_Inchon"]
    assert [row.target for row in rows if row.answered] == [
        LINKS[each] for each in SOURCES if "Inchon" not in each
    ]
    proxies[0].rule = None
    assert run(proxies) == clean


def test_a_server_that_refuses_every_query_is_not_asked_for_each_entity(proxies):
    proxies[0].rule = lambda _: Canned(400, "unsupported")
    rows = run(proxies, [f"{DBR}E{n}" for n in range(3000)])
    assert {row.status for row in rows} == {"error"}
    assert proxies[0].count < 150


@pytest.mark.parametrize("down", [0, 1])
def test_an_outage_gives_errors_and_caches_none(proxies, clean, down):
    proxies[down].down("502")
    assert {row.status for row in run(proxies)} == {"error"}
    proxies[down].up()
    assert run(proxies) == clean


def test_offline_answers_what_the_cache_has(glee, proxies):
    arguments = ["align", *graph_options(urls(proxies)), "-f", "jsonl", "dbr:Berlin"]
    first, sent = glee(*arguments).rows, [proxy.count for proxy in proxies]
    known, unknown = glee(*arguments, "dbr:USS_Inchon", "--offline").rows
    assert ([known], unknown["status"]) == (first, "error")
    assert "Offline" in unknown["error"]
    assert sent == [proxy.count for proxy in proxies]


def test_an_expired_answer_is_renewed_or_else_marked_with_its_age(proxies, home):
    def age_the_cache():
        with sqlite3.connect(home / "cache" / "cache.db") as database:
            database.execute("UPDATE Cache SET store_time = store_time - 10 * 86400")
        database.close()

    first, sent = run(proxies, "dbr:Berlin"), proxies[1].count
    age_the_cache()
    assert run(proxies, "dbr:Berlin") == first
    assert proxies[1].count == 2 * sent
    age_the_cache()
    proxies[1].down("503")
    stale = run(proxies, "dbr:Berlin")
    assert (stale.status, stale.target) == ("matched", first.target)
    assert "10.0 days old" in stale.notes[-1]


def test_a_killed_run_goes_on_from_the_cache(glee, proxies, clean_output):
    arguments = ["align", *graph_options(urls(proxies)), "-f", "jsonl", *SOURCES]
    proxies[1].rule = lambda exchange: "stall" if "BestRank" in exchange.query else None
    with subprocess.Popen([sys.executable, "-m", "glee_federated", *arguments]) as process:
        while not any(each.played for each in proxies[1].exchanges):
            assert process.poll() is None
            time.sleep(0.02)
        process.send_signal(signal.SIGKILL)
    proxies[1].rule = None
    for proxy in proxies:
        proxy.exchanges.clear()
    assert glee(*arguments).out == clean_output
    assert not any("Ramses_II_tank>" in each.query for each in proxies[0].exchanges)


def test_two_processes_share_one_home(proxies, clean_output):
    command = [
        sys.executable,
        "-m",
        "glee_federated",
        "align",
        *graph_options(urls(proxies)),
        "-f",
        "jsonl",
        *SOURCES,
    ]
    processes = [subprocess.Popen(command, stdout=subprocess.PIPE, text=True) for _ in range(2)]
    outputs = [process.communicate()[0] for process in processes]
    assert outputs == [clean_output] * 2


@pytest.mark.parametrize("start", [0, 8192])
def test_a_damaged_cache_is_rebuilt(glee, home, start):
    first = glee("align", "--sample", "dbr:Berlin", "-f", "jsonl")
    database = home / "cache" / "cache.db"
    content = database.read_bytes()
    database.write_bytes(content[:start].ljust(len(content), b"x"))
    second = glee("align", "--sample", "dbr:Berlin", "-f", "jsonl")
    assert (second.code, second.out) == (0, first.out)
    assert "damaged" in second.err


class Planted:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return open, (str(self.path), "w")


def test_a_pickle_in_the_cache_is_never_loaded(home, tmp_path):
    first = align("dbr:Berlin", sample=True)
    with sqlite3.connect(home / "cache" / "cache.db") as database:
        database.execute("UPDATE Cache SET mode = 4, value = ?", [pickle.dumps(Planted(tmp_path / "loaded"))])
    database.close()
    assert align("dbr:Berlin", sample=True) == first
    assert not (tmp_path / "loaded").exists()
    assert (home / "cache").stat().st_mode & 0o077 == 0


def test_a_full_disk_is_a_clear_error(glee, monkeypatch):
    glee("align", "--sample", "dbr:Berlin")
    connect = sqlite3.connect

    def with_no_room(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.execute("PRAGMA max_page_count = 1")
        return connection

    monkeypatch.setattr(sqlite3, "connect", with_no_room)
    result = glee("align", "--sample", *SOURCES)
    assert result.code == 1
    assert "disk is full" in result.err


def public(name, endpoints, **more):
    """Settings in which a profile's own endpoints are on loopback."""
    profile = {"endpoints": endpoints, "default_graph": f"urn:{name}", **more}
    return load_settings(overrides={"profiles": {name: profile}, "network": QUICK})


def test_the_successor_takes_over_when_an_endpoint_is_gone(proxies):
    settings = public("wikidata", [f"http://127.0.0.1:{free_port()}/sparql", proxies[1].url])
    assert align("dbr:Berlin", f"dbpedia={SAMPLE['dbpedia']}", config=settings).target == f"{WD}Q64"


def test_a_given_location_never_falls_back_nor_uses_the_search_api(proxies):
    with Proxy() as search:
        settings = public("wikidata", [proxies[1].url], search={"url": search.url})
        source = f"dbpedia={SAMPLE['dbpedia']}"
        assert (
            align("dbr:Berlin", source, f"wikidata=http://127.0.0.1:{free_port()}/", config=settings).status
            == "error"
        )
        assert (
            align("dbr:Leopard_1", source, f"wikidata={SAMPLE['wikidata']}", config=settings).status
            == "no_match"
        )
    assert proxies[1].count == search.count == 0


@pytest.mark.parametrize(
    ("name", "source", "field", "reply", "found"),
    [
        ("wikidata", "dbr:Leopard_1", "search", {"search": [{"id": "Q64"}]}, f"{WD}Q64"),
        ("dbpedia", "wd:Q900000002", "query", {"docs": [{"resource": [f"{DBR}Berlin"]}]}, f"{DBR}Berlin"),
    ],
)
def test_the_search_api_adds_candidates_and_its_failure_is_not_no_match(
    proxies, name, source, field, reply, found
):
    other = next(each for each in SAMPLE if each != name)
    with Proxy(lambda _: Canned(200, json.dumps(reply), JSON)) as search:
        settings = public(name, [proxies[name == "wikidata"].url], search={"url": search.url})

        def aligned():
            return align(source, f"{other}={SAMPLE[other]}", config=settings)

        search.down("503")
        narrowed = aligned()
        assert (narrowed.status, "search API failed" in narrowed.notes[-1]) == ("review", True)
        search.up()
        row = aligned()
    assert (row.status, row.notes) == ("no_match", ())
    assert found in {each.iri for each in row.candidates}
    assert search.exchanges[-1].fields[field] == [row.label]


def test_secrets_reach_neither_output_nor_state(glee, proxies, home, monkeypatch):
    monkeypatch.setenv("GLEE_TARGET_TOKEN", "t0ken-s3cret")
    graphs = urls(proxies) | {"dbpedia": urls(proxies)["dbpedia"].replace("//", "//user:pa55word@")}
    results = [
        glee(*command, *graph_options(graphs))
        for command in (["align", "dbr:Berlin", "--save", "one"], ["check"])
    ]
    assert [result.code for result in results] == [0, 0]
    assert {each.headers["authorization"] for each in proxies[1].exchanges} == {"Bearer t0ken-s3cret"}
    stored = b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())
    for secret in ("t0ken-s3cret", "pa55word"):
        assert secret not in repr(results)
        assert secret.encode() not in stored


def test_check_passes_on_both_engines(glee, sample_on_virtuoso, sample_on_oxigraph):
    for served, cap in ((sample_on_virtuoso, 10000), (sample_on_oxigraph, None)):
        result = glee("check", *graph_options(served), "-f", "json")
        reports = json.loads(result.out)
        assert (result.code, [each["row_cap"] for each in reports]) == (0, [cap, cap])
        assert {"wikidata/value_nodes", "names", "incoming edges", "members"} <= {
            each["template"] for each in reports[1]["trials"]
        }


def test_check_reports_a_disagreement_and_a_dead_endpoint(glee, proxies):
    # Only the witness leaves out Accept-Encoding's gzip.
    proxies[0].rule = lambda exchange: (
        None if "gzip" in exchange.headers.get("accept-encoding", "") else NO_ROWS
    )
    proxies[1].down("502")
    result = glee("check", *graph_options(urls(proxies)), "--set", "network.longest_pause=0.01")
    assert result.code == 1
    for expected in ("SPARQLWrapper got other rows", "UNREACHABLE", "To do:"):
        assert expected in result.out
