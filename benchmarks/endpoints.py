"""Measure the HTTP layer through the fault-playing proxy: python -m benchmarks.endpoints"""

import asyncio
import subprocess
import sys
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from glee_federated.errors import QueryTooHeavy
from glee_federated.sources.http.client import Endpoint
from tests.sources.http.harness import DEFAULTS, most_at_once, numbered, run, select_many
from tests.support.proxy import Proxy
from tests.support.servers import virtuoso

QUERIES = 2000


def dead_endpoint(home):
    for how, count in [(None, 1), (None, 10_000), ("502", 1), ("502", 10_000), ("stall", 10_000)]:
        with Proxy() as proxy:
            proxy.down(how)
            start = time.monotonic()
            select_many(home, proxy.url, count, **DEFAULTS)
            seconds = time.monotonic() - start
            print(f"dead ({how or 'refuses'}), {count} queries: {seconds:.1f} s, {proxy.count} requests")


def spoilt_replies(home, url):
    async def asks_needed(endpoint, number):
        for asks in range(1, 20):
            with suppress(QueryTooHeavy):
                table = await endpoint.select(numbered(number))
                return asks if [row["o"].value for row in table.rows] == [str(number)] else "wrong"
        return "failed"

    def job(client):
        endpoint = Endpoint(client, [proxy.url])
        return asyncio.gather(*(asks_needed(endpoint, number) for number in range(QUERIES)))

    for seed in range(5):
        with Proxy(url) as proxy:
            proxy.spoil(0.2, seed=seed)
            asks = Counter(run(home, job, read_timeout=0.5))
            print(f"20% spoilt, seed {seed}: {proxy.count} requests; queries by asks needed: {dict(asks)}")


def two_processes(home, url, minute=2.0):
    with Proxy(url, latency=minute / 60) as proxy:
        limits = proxy.enforce_wikidata_limits(minute)
        command = [sys.executable, "-m", "tests.sources.http.crowd", home, proxy.url, "700", str(minute)]
        processes = [subprocess.Popen(command, stdout=subprocess.PIPE) for _ in range(2)]
        answered = sum(int(process.communicate()[0]) for process in processes)
        minutes = (proxy.exchanges[-1].end - proxy.exchanges[0].start) / minute
        print(
            f"two processes, {minutes:.0f} scaled minutes: {answered} answers, {proxy.count} requests, "
            f"{limits.throttled} throttled, {most_at_once(proxy.exchanges)} at once, "
            f"banned: {limits.banned_until is not None}"
        )


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        home, graph = Path(folder), Path(folder, "graph.nt")
        graph.write_text("".join(f'<urn:e{number}> <urn:p> "{number}" .\n' for number in range(QUERIES)))
        with virtuoso([graph]) as server:
            spoilt_replies(home, server.url)
            two_processes(home, server.url)
        dead_endpoint(home)
