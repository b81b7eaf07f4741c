"""Politeness: budgets, pauses and bans, within a process and between processes."""

import asyncio
import math
import subprocess
import sys
import time
import urllib.request
from datetime import UTC, datetime, timedelta

import pytest

from glee_federated.errors import Banned, EndpointUnavailable, StorageError
from glee_federated.settings.network import HostLimits
from glee_federated.sources.http.budget import Ledger, own_share
from glee_federated.sources.http.client import Endpoint
from tests.sources.http.crowd import as_wikidata
from tests.sources.http.harness import QUERY, ROOT, most_at_once, network, run, select, select_many
from tests.support.proxy import Canned


def listed(proxy, **limits):
    return {"hosts": {proxy.authority: {"connections": 2, "window": 1} | limits}}


def crowd(home, proxy, count, minute):
    command = [sys.executable, "-m", "tests.sources.http.crowd", home, proxy.url, str(count), str(minute)]
    return subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True)


def ledger_after(limits, *uses, failed=False):
    ledger = Ledger()
    for start, end in uses:
        ledger.running[0] = start
        ledger.finish(0, limits, end, failed=failed)
    return ledger


def test_the_request_budget():
    limits = HostLimits(connections=1, window=60, requests=3)
    assert ledger_after(limits, (0, 1), (9, 10)).wait(limits, 20) == 0
    assert ledger_after(limits, (0, 1), (9, 10), (19, 20)).wait(limits, 20) == 41
    assert ledger_after(limits, (0, 1), (9, 10), (19, 20)).wait(limits, 61) == 0


def test_the_error_budget_counts_running_requests():
    limits = HostLimits(connections=2, window=60, errors=2)
    assert ledger_after(limits, (0, 1), (1, 2)).wait(limits, 2) == 0
    ledger = ledger_after(limits, (0, 1), failed=True)
    assert ledger.wait(limits, 2) == 0
    ledger.running[1] = 2
    assert ledger.wait(limits, 2) == 59


def test_overdrawn_query_time_is_repaid():
    limits = HostLimits(connections=4, window=60, query_seconds=50)
    assert ledger_after(limits, (0, 49)).wait(limits, 49) == 0
    assert ledger_after(limits, *[(0, 60)] * 4).wait(limits, 60) == 240 * 60 / 50 - 60
    assert Ledger(running={0: 0, 1: 0}).wait(limits, 25) == math.inf


def test_pauses_grow_so_that_endless_throttling_stays_short_of_a_ban():
    limits, ledger, now, throttled = network().hosts["query.wikidata.org"], Ledger(), 0, 0
    while now < 20 * 60:
        now += max(ledger.back_off(limits, 5, now) for _ in range(limits.connections))
        throttled += limits.connections
    assert throttled < 100


def test_shares_and_contact():
    hosts = network().hosts
    half = own_share(hosts["query.wikidata.org"], network(shared_between=2))
    assert half == HostLimits(connections=2, window=60, query_seconds=25, errors=10)
    search = hosts["www.wikidata.org"]
    assert own_share(search, network(contact="me@example.org")).requests == 180
    assert own_share(search, network()).requests == 9
    tiny = own_share(search, network(shared_between=18))
    assert (tiny.requests, tiny.window) == (1, 120)


def test_an_unlisted_host_is_limited_in_connections_only_and_touches_no_disk(proxy, tmp_path):
    proxy.latency = 0.01
    select_many(tmp_path, proxy.url, 30, connections=3)
    assert proxy.count == 30
    assert most_at_once(proxy.exchanges) <= 3
    assert not list(tmp_path.iterdir())


def test_a_listed_host_gets_no_more_than_its_rate(proxy, tmp_path):
    select_many(tmp_path, proxy.url, 12, **listed(proxy, window=0.2, requests=4))
    starts = sorted(exchange.start for exchange in proxy.exchanges)
    assert len(starts) == 12
    assert all(later - earlier >= 0.19 for earlier, later in zip(starts, starts[4:], strict=False))


@pytest.mark.parametrize("status", [429, 503])
def test_retry_after_is_sat_out(proxy, tmp_path, status):
    proxy.play(Canned(status, headers={"Retry-After": "0.3"}))
    select(tmp_path, proxy.url)
    first, second = proxy.exchanges
    assert second.start - first.end >= 0.29


def test_a_long_wait_is_announced(proxy, tmp_path):
    notes = []

    async def job(client):
        waiting = asyncio.create_task(Endpoint(client, [proxy.url]).select(QUERY))
        while not notes and not waiting.done():
            await asyncio.sleep(0.01)
        waiting.cancel()

    proxy.play(Canned(429, headers={"Retry-After": "1000"}))
    run(tmp_path, job, notes=notes)
    [note] = notes
    assert note.endswith(f" s for {proxy.authority}: it asked for a pause.")
    assert proxy.count == 1


@pytest.mark.parametrize("value", ["5000", "9" * 400, "Fri, 31 Dec 9999 23:59:59 GMT"], ids=range(3))
def test_a_huge_retry_after_stops_later_runs_too(proxy, tmp_path, value):
    proxy.play(Canned(429, headers={"Retry-After": value}))
    for _ in range(2):
        with pytest.raises(EndpointUnavailable, match="no requests until"):
            select(tmp_path, proxy.url, **listed(proxy))
    assert proxy.count == 1


def test_a_ban_stops_all_traffic_to_the_host_and_says_until_when(proxy, tmp_path):
    until = datetime.now(UTC) + timedelta(hours=3)
    proxy.play(Canned(403, f"You have been banned until {until:%Y-%m-%dT%H:%M:%S}.5Z, please slow down."))
    message = f"until {until:%Y-%m-%d %H:%M:%S} UTC"
    with pytest.raises(Banned, match=message):
        select(tmp_path, proxy.url, **listed(proxy))
    with pytest.raises(Banned, match=message):
        run(tmp_path, lambda client: client.get_json(f"{proxy.url}/search", {}), **listed(proxy))
    assert proxy.count == 1


def test_a_ban_ends(proxy, tmp_path):
    proxy.play(Canned(403, "You have been banned until some day"))
    with pytest.raises(Banned):
        select(tmp_path, proxy.url, ban=0.05, **listed(proxy))
    time.sleep(0.06)
    assert select(tmp_path, proxy.url, **listed(proxy)).rows


def test_a_foreign_request_obeys_and_feeds_the_limits(proxy, tmp_path):
    def fetch():
        with urllib.request.urlopen(proxy.url) as response:
            return response.status

    async def job(client):
        assert await asyncio.gather(*(client.run_blocking(proxy.url, fetch) for _ in range(6))) == [200] * 6
        proxy.play(Canned(403, "You have been banned until some day"))
        for _ in range(2):
            with pytest.raises(Banned):
                await client.run_blocking(proxy.url, fetch)

    proxy.latency = 0.02
    run(tmp_path, job, **listed(proxy))
    assert proxy.count == 7
    assert most_at_once(proxy.exchanges) <= 2


def test_a_damaged_ledger_starts_afresh(proxy, tmp_path):
    select(tmp_path, proxy.url, **listed(proxy))
    next(tmp_path.rglob("ledger.json")).write_bytes(b"\xff{")
    notes = []
    assert select(tmp_path, proxy.url, notes=notes, **listed(proxy)).rows
    assert len(notes) == 1
    assert "damaged" in notes[0]


def test_without_a_ledger_nothing_is_sent(proxy, tmp_path):
    (tmp_path / "limits").touch()
    with pytest.raises(StorageError, match="Cannot keep the limits"):
        select(tmp_path, proxy.url, **listed(proxy))
    assert proxy.count == 0


def test_two_processes_draw_no_ban(proxy, tmp_path):
    proxy.latency = 0.015
    limits = proxy.enforce_wikidata_limits(minute=0.5)
    processes = [crowd(tmp_path, proxy, 80, 0.5) for _ in range(2)]
    assert [process.communicate()[0] for process in processes] == ["80\n"] * 2
    assert limits.banned_until is None
    assert limits.throttled < 0.01 * proxy.count
    assert most_at_once(proxy.exchanges) <= 4


def test_the_proxy_bans_a_client_without_limits(proxy, tmp_path):
    proxy.latency = 0.5
    limits = proxy.enforce_wikidata_limits()
    outcomes = select_many(tmp_path, proxy.url, 100, connections=50)
    assert limits.throttled >= 200
    assert any(isinstance(outcome, Banned) for outcome in outcomes)


def test_a_killed_process_frees_its_connections(proxy, tmp_path):
    proxy.down("stall")
    with crowd(tmp_path, proxy, 4, 60) as holder:
        while proxy.count < 4 and holder.poll() is None:
            time.sleep(0.01)
        holder.kill()
    assert proxy.count == 4
    proxy.up()
    assert select(tmp_path, proxy.url, **as_wikidata(proxy.url, 60)).rows
