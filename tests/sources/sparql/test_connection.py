"""Telling the engine, taking only whole replies, and turning to another form."""

import json
import os
import re
import signal
import threading
import time

import pytest

from glee_federated.errors import EndpointUnavailable, QueryTooHeavy
from glee_federated.model.terms import XSD, Table, literal
from glee_federated.sources.sparql.connection import Forms
from glee_federated.sources.sparql.dialects import DIALECTS, recognise
from tests.sources.sparql.asking import ask
from tests.sources.sparql.fixture import FIRST, ITEMS
from tests.support import servers
from tests.support.graphs import WD, write_graph
from tests.support.proxy import JSON, Canned, Proxy

ALL = [f"{WD}Q{FIRST + n}" for n in range(ITEMS)]
VIRTUOSO = DIALECTS["virtuoso"]


def records(graph):
    return graph.records(ALL)


async def dialect(graph):
    return (await graph.connection.dialect()).name


def test_engines_are_recognised_behind_a_proxy_that_hides_their_name(on_virtuoso, on_oxigraph, home):
    with Proxy(on_virtuoso) as first, Proxy(on_oxigraph) as second:
        assert [ask(home, each.url, dialect) for each in (first, second, first)] == [
            "virtuoso",
            "sparql",
            "virtuoso",
        ]
    assert first.count == 1


@pytest.mark.parametrize(
    ("datatype", "hinted", "name"),
    [("int", False, "qlever"), ("int", True, "qlever"), ("integer", True, "blazegraph")],
)
def test_engines_are_recognised_by_their_habits(datatype, hinted, name):
    one = literal("1", datatype=f"{XSD}{datatype}")
    rows = [{"one": one, "true": literal("true")}, *[{"hinted": one}] * hinted]
    assert recognise(Table(rows)).name == name


@pytest.mark.parametrize("order", [1, -1])
def test_another_engine_at_the_same_address_is_noticed(on_virtuoso, on_oxigraph, home, order):
    before, after = (on_virtuoso, on_oxigraph)[::order]

    async def both(graph):
        return await records(graph), await dialect(graph)

    with Proxy(before) as proxy:
        was = ask(home, proxy.url, dialect)
        proxy.upstream = after
        found, now = ask(home, proxy.url, both)
    assert {was, now} == {"virtuoso", "sparql"}
    assert found == ask(home, after, records)


def test_the_endpoint_that_takes_over_is_asked_in_its_own_dialect(on_virtuoso, on_oxigraph, home):
    async def across_an_outage(graph):
        await dialect(graph)
        first.down()
        return await records(graph)

    with Proxy(on_virtuoso) as first, Proxy(on_oxigraph) as second:
        assert ask(home, [first.url, second.url], across_an_outage) == ask(home, on_oxigraph, records)
    assert second.count and not any("DEFINE" in each.query for each in second.exchanges)


def test_a_reply_without_its_closing_row_is_neither_used_nor_cached(on_oxigraph, home):
    row = {
        "key": {"type": "uri", "value": ALL[0]},
        "p": {"type": "uri", "value": "urn:p"},
        "o": {"type": "literal", "value": "x"},
    }
    cut = Canned(200, json.dumps({"results": {"bindings": [row]}}), JSON)
    with Proxy(on_oxigraph) as proxy:
        proxy.rule = lambda exchange: cut if ALL[0] in exchange.query else None
        with pytest.raises(QueryTooHeavy, match="cut short"):
            ask(home, proxy.url, records)
        proxy.rule = None
        assert ask(home, proxy.url, records) == ask(home, on_oxigraph, records)


def test_a_virtuoso_that_runs_out_of_time_changes_no_record(data, needs_virtuoso, tmp_path):
    """The server is stopped, for longer than its limit, while it works on the first batches."""
    keys = [*ALL, *(f"{WD}Q{8_000_000 + n}" for n in range(5200))]

    def stall():
        time.sleep(0.03)
        os.kill(server.pid, signal.SIGSTOP)
        time.sleep(2.2)
        os.kill(server.pid, signal.SIGCONT)

    def rule(exchange):
        if "?key" in exchange.query and not was_cut() and not stalls[-1].is_alive() and len(stalls) < 8:
            stalls.append(threading.Thread(target=stall))
            stalls[-1].start()

    def was_cut():
        return any(each.status and not each.was_closed for each in proxy.exchanges)

    stalls = [threading.Thread()]
    with servers.virtuoso([data], time_limit=1) as server, Proxy(server.url) as proxy:
        expected = ask(tmp_path / "clean", server.url, lambda graph: graph.records(keys))
        proxy.rule = rule
        found = ask(tmp_path / "stalled", proxy.url, lambda graph: graph.records(keys))
        stalls[-1].join()
    assert found == expected
    if not was_cut():
        pytest.skip("the server was never stopped in the middle of a query")


@pytest.mark.parametrize("refused", ["DEFINE", r"VALUES \?given"])
def test_a_form_that_keeps_failing_gives_way_to_another(on_virtuoso, home, refused):
    reply = Canned(400, "Virtuoso 37000 Error SP030: refused") if refused == "DEFINE" else "504"
    with Proxy(on_virtuoso) as proxy:
        proxy.rule = lambda exchange: reply if re.search(refused, exchange.query) else None
        assert ask(home, proxy.url, records) == ask(home, on_virtuoso, records)
    assert 1 < sum(each.played is not None for each in proxy.exchanges) <= 4


def test_a_slow_form_gives_way_and_returns_if_the_others_are_slower():
    forms, (first, second, third) = Forms(), VIRTUOSO.forms
    chosen = []
    for seconds in (0.2, 6, 9, 20):
        forms.answered(forms.best(VIRTUOSO), seconds, 100)
        chosen.append(forms.best(VIRTUOSO))
    assert chosen == [first, second, third, first]


def test_qlever_is_sent_no_optional_and_no_exists_for_wikidata(on_oxigraph, home):
    async def queries(graph):
        batchers = graph.questions.batchers.values()
        return [str(each.query(["urn:a", "urn:b"], False, DIALECTS["qlever"])) for each in batchers]

    sent = " ".join(ask(home, on_oxigraph, queries))
    assert '#label> ?name . FILTER(LANG(?name) = "mul")' in sent
    assert not re.search(r"OPTIONAL|EXISTS|>\|<", sent)


@pytest.mark.parametrize("profile", ["wikidata", "generic"])
@pytest.mark.parametrize("job", [records, lambda graph: graph.named(["Berlin"])])
def test_an_empty_endpoint_is_an_error_that_is_not_remembered(
    needs_virtuoso, empty, on_virtuoso, home, profile, job
):
    with Proxy(empty) as proxy:
        with pytest.raises(EndpointUnavailable, match="no usable entities"):
            ask(home, proxy.url, job, profile)
        proxy.upstream = on_virtuoso
        assert all(ask(home, proxy.url, job, profile).values())


@pytest.fixture(scope="module")
def empty(needs_virtuoso):
    with servers.virtuoso([]) as server:
        yield server.url


def test_names_that_stand_in_two_named_graphs_are_listed_once(needs_virtuoso, tmp_path):
    path = write_graph(
        tmp_path / "names.ttl", "".join(f'wd:Q{n} rdfs:label "Name {n}"@en .\n' for n in range(50))
    )
    with servers.virtuoso({"urn:one": path, "urn:two": path}, row_cap=20) as server:
        rows = ask(tmp_path, server.url, lambda graph: graph.all_names())
    assert sorted(row["o"].value for row in rows) == sorted(f"Name {n}" for n in range(50))
