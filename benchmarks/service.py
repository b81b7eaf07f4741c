"""The service's latency, and its behaviour under load.

    python -m benchmarks.service DATA

Both endpoints are put behind proxies that add 100 ms to a request. The one before the target throttles as
Wikidata does, and the service is given the limits that it ships with for the two public hosts.
"""

import asyncio
import random
import statistics
import time
from collections import Counter

import aiohttp

from benchmarks.extracts import graphs, in_turn, proxied, run_sections
from benchmarks.processes import glee_serve
from glee_federated.settings.loading import load_settings
from tests.sources.http.harness import most_at_once

LATENCY = 0.1
NEW, CLIENTS, SECONDS, ENTITIES = 30, 50, 120, 150


async def timed(session, iri):
    start = time.perf_counter()
    try:
        async with session.get("/api/align", params={"iri": iri}) as reply:
            outcome = (await reply.json()).get("status", reply.status)
    except (aiohttp.ClientError, TimeoutError) as error:
        outcome = type(error).__name__
    return time.perf_counter() - start, outcome


def describe(title, results):
    cuts = statistics.quantiles([1000 * seconds for seconds, _ in results], n=100, method="inclusive")
    outcomes = dict(Counter(outcome for _, outcome in results))
    print(f"{title}: {len(results)} look-ups, median {cuts[49]:.1f} ms, p95 {cuts[94]:.1f} ms, {outcomes}")


async def crowd(session, process, iris):
    end, results = time.monotonic() + SECONDS, []

    async def client(number):
        dice = random.Random(number)
        while time.monotonic() < end:
            results.append(await timed(session, dice.choice(iris)))

    async def watch_memory():
        for _ in range(12):
            await asyncio.sleep(SECONDS / 12)
            print(f"  {len(results):>7} answered, {process.memory_info().rss / 2**20:.0f} MB", flush=True)

    await asyncio.gather(watch_memory(), *map(client, range(CLIENTS)))
    describe(f"{CLIENTS} clients for {SECONDS} s over {len(iris)} entities", results)


async def measure(url, process, proxies, iris):
    new, others = iris[:NEW], iris[NEW:][:ENTITIES]
    async with aiohttp.ClientSession(url) as session:
        describe("new entity", [await timed(session, iri) for iri in new])
        sent = proxies.exchanges
        print(f"  {len(sent) / len(new):.1f} requests each, {in_turn(sent) / len(new):.1f} of them in turn")
        describe("repeated", [await timed(session, new[turn % len(new)]) for turn in range(1000)])
        await crowd(session, process, others)


def load(extracts):
    shipped = load_settings().network.hosts
    with proxied(extracts.urls, latency=LATENCY) as proxies:
        source, target = proxies
        throttle = target.enforce_wikidata_limits()
        limits = {source: shipped["dbpedia.org"], target: shipped["query.wikidata.org"]}
        hosts = {proxy.authority: each.model_dump(exclude_none=True) for proxy, each in limits.items()}
        with glee_serve(extracts.fresh(), graphs(proxies.urls), {"network": {"hosts": hosts}}) as (
            url,
            process,
        ):
            asyncio.run(measure(url, process, proxies, [iri for iri, _ in extracts.shuffled()]))
        for name, (proxy, limit) in zip(("source", "target"), limits.items(), strict=True):
            most = most_at_once(proxy.exchanges)
            print(f"{name}: {proxy.count} requests, at most {most} at once of {limit.connections} allowed")
        print(f"throttled by the target: {throttle.throttled}; the service's exit code: {process.returncode}")


if __name__ == "__main__":
    run_sections(__doc__, load)
