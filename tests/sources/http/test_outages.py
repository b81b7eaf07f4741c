"""Dead servers, spoilt replies and failover."""

import asyncio
import subprocess
import sys
from contextlib import suppress

import pytest

from glee_federated.errors import Banned, EndpointDown, EndpointUnavailable, QueryTooHeavy
from glee_federated.model.terms import Table
from glee_federated.sources.http.client import Endpoint
from tests.sources.http.harness import QUERY, ROOT, numbered, run, select, select_many
from tests.support.proxy import Canned


@pytest.mark.parametrize(
    "how", [None, "502", "504", "html", "reset", "stall", "429", Canned(400), Canned(401)]
)
def test_a_dead_endpoint_costs_few_requests(proxy, tmp_path, how):
    proxy.down(how)
    outcomes = select_many(tmp_path, proxy.url, 1000, read_timeout=0.2 if how == "stall" else 30)
    assert not any(isinstance(outcome, Table) for outcome in outcomes)
    assert sum(isinstance(outcome, EndpointUnavailable) for outcome in outcomes) > 980
    assert proxy.count < 200


def test_an_endpoint_that_returns_is_used_again(proxy, tmp_path):
    async def job(client):
        endpoint = Endpoint(client, [proxy.url])
        proxy.down()
        with pytest.raises(EndpointDown, match="cannot connect"):
            await endpoint.select(QUERY)
        proxy.up()
        await asyncio.sleep(0.1)
        return await endpoint.select(QUERY)

    assert run(tmp_path, job, outage=0.05).rows


@pytest.mark.parametrize("fault", ["cut", "reset", "stall", Canned(500, "Oops")])
def test_a_query_that_always_fails_is_blamed_and_not_the_server(proxy, tmp_path, fault):
    proxy.rule = lambda exchange: fault if exchange.query == numbered(0) else None
    poisoned, *others = select_many(tmp_path, proxy.url, 20, read_timeout=0.5 if fault == "stall" else 30)
    assert isinstance(poisoned, QueryTooHeavy)
    assert all(isinstance(outcome, Table) for outcome in others)


def test_a_fifth_of_replies_spoilt_changes_no_answer(proxy, tmp_path):
    async def ask(endpoint, query):
        for _ in range(6):
            with suppress(QueryTooHeavy):
                return [row["s"].value for row in (await endpoint.select(query)).rows]
        return None

    def job(client):
        endpoint = Endpoint(client, [proxy.url])
        return asyncio.gather(*(ask(endpoint, numbered(n)) for n in range(2000)))

    proxy.spoil(0.2, seed=1)
    assert run(tmp_path, job, read_timeout=0.5) == [[numbered(n)] * 2 for n in range(2000)]
    assert sum(exchange.played is not None for exchange in proxy.exchanges) > 400


@pytest.mark.parametrize("how", [None, "503", "html", Canned(410)])
def test_the_successor_takes_over_and_stays(proxy, other, tmp_path, how):
    async def job(client):
        endpoint = Endpoint(client, [proxy.url, other.url])
        await endpoint.select(QUERY)
        sent = client.requests[proxy.authority]
        await endpoint.select(QUERY)
        assert client.requests == {proxy.authority: sent, other.authority: 2}
        assert endpoint.location == proxy.url

    proxy.down(how)
    notes = []
    run(tmp_path, job, notes=notes, outage=0)
    assert notes == [f"{proxy.url} is down; using {other.url}."]


@pytest.mark.parametrize(
    ("reply", "error"),
    [
        (Canned(403, "You have been banned until further notice"), Banned),
        (Canned(403, "Set a user agent"), EndpointUnavailable),
        (Canned(429, headers={"Retry-After": "5000"}), EndpointUnavailable),
        ("429", EndpointUnavailable),
        ("504", QueryTooHeavy),
    ],
)
def test_a_refusal_is_not_dodged(proxy, other, tmp_path, reply, error):
    proxy.down(reply)
    with pytest.raises(error):
        select(tmp_path, proxy.url, other.url)
    assert other.count == 0


def test_each_dead_endpoint_is_named(proxy, other, tmp_path):
    proxy.down(Canned(410))
    other.down("502")
    with pytest.raises(EndpointDown, match=f"{proxy.url}.*410.*{other.url}.*502"):
        select(tmp_path, proxy.url, other.url)


def test_offline_sends_nothing(proxy, tmp_path):
    with pytest.raises(EndpointUnavailable, match="Offline"):
        select(tmp_path, proxy.url, offline=True)
    assert proxy.count == 0


def test_an_unused_client_imports_no_http_library(tmp_path):
    script = (
        "import sys, asyncio; from tests.sources.http.harness import *;"
        "run(None, lambda client: Endpoint(client, ['http://127.0.0.1/']).close());"
        "print([name for name in ('aiohttp', 'tenacity', 'filelock') if name in sys.modules])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True) == "[]\n"
