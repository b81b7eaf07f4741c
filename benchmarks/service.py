"""The service's latency, and its behaviour under load.

    python -m benchmarks.service DATA DBPEDIA_URL WIKIDATA_URL

Both endpoints are put behind proxies that add 100 ms to a request. The one before the target throttles as
Wikidata does, and the service is given the limits that it ships with for the two public hosts.
"""

import argparse
import asyncio
import csv
import os
import random
import statistics
import sys
import time
from collections import Counter
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import aiohttp
import psutil
import tomli_w

from glee_federated.settings.loading import load_settings
from tests.sparql.harness import most_at_once
from tests.support.proxy import Proxy

LATENCY = 0.1


def gold_links(data):
    """The dev links, shuffled alike on every run."""
    with (data / "dbpedia-wikidata" / "dbpedia-to-wikidata.dev.tsv").open(encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        links = [(row["source"], row["target"]) for row in rows]
    random.Random(0).shuffle(links)
    return links


@contextmanager
def glee_serve(dbpedia, wikidata, settings=None):
    """Yields the URL and the process of a service with an empty cache."""
    with TemporaryDirectory() as home:
        config = Path(home, "settings.toml")
        config.write_text(tomli_w.dumps(settings or {}))
        options = ["--source", f"dbpedia={dbpedia}", "--target", f"wikidata={wikidata}", "--config", config]
        command = [sys.executable, "-m", "glee_federated", "serve", "--port", "0", *options]
        with Path(home, "log").open("a+") as log:
            process = psutil.Popen(command, stderr=log, env=os.environ | {"GLEE_HOME": home})
            try:
                while "Serving at" not in (said := Path(log.name).read_text()):
                    if process.poll() is not None:
                        sys.exit(said)
                    time.sleep(0.1)
                yield said.partition("Serving at ")[2].split()[0].rstrip("/"), process
            finally:
                process.terminate()
                process.wait()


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


def in_turn(exchanges):
    """The longest run of requests of which each began after the one before it had ended."""
    count, free = 0, 0.0
    for each in sorted(exchanges, key=lambda each: each.end):
        if each.start >= free:
            count, free = count + 1, each.end
    return count


async def crowd(session, process, iris, arguments):
    end, results = time.monotonic() + arguments.seconds, []

    async def client(number):
        dice = random.Random(number)
        while time.monotonic() < end:
            results.append(await timed(session, dice.choice(iris)))

    async def watch_memory():
        for _ in range(12):
            await asyncio.sleep(arguments.seconds / 12)
            print(f"  {len(results):>7} answered, {process.memory_info().rss / 2**20:.0f} MB", flush=True)

    await asyncio.gather(watch_memory(), *map(client, range(arguments.clients)))
    describe(f"{arguments.clients} clients for {arguments.seconds} s over {len(iris)} entities", results)


async def measure(url, process, proxies, arguments):
    iris = [source for source, _ in gold_links(arguments.data)]
    new, others = iris[: arguments.new], iris[arguments.new :][: arguments.entities]
    async with aiohttp.ClientSession(url) as session:
        describe("new entity", [await timed(session, iri) for iri in new])
        sent = [each for proxy in proxies for each in proxy.exchanges]
        print(f"  {len(sent) / len(new):.1f} requests each, {in_turn(sent) / len(new):.1f} of them in turn")
        describe("repeated", [await timed(session, new[turn % len(new)]) for turn in range(1000)])
        await crowd(session, process, others, arguments)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("dbpedia")
    parser.add_argument("wikidata")
    parser.add_argument("--new", type=int, default=50, help="new entities to time, one after another")
    parser.add_argument("--clients", type=int, default=50)
    parser.add_argument("--seconds", type=int, default=120)
    parser.add_argument("--entities", type=int, default=150, help="the clients draw from so many new ones")
    arguments = parser.parse_args()

    shipped = load_settings().network.hosts
    with (
        Proxy(arguments.dbpedia, latency=LATENCY) as source,
        Proxy(arguments.wikidata, latency=LATENCY) as target,
    ):
        throttle = target.enforce_wikidata_limits()
        limits = {source: shipped["dbpedia.org"], target: shipped["query.wikidata.org"]}
        hosts = {proxy.authority: each.model_dump(exclude_none=True) for proxy, each in limits.items()}
        with glee_serve(source.url, target.url, {"network": {"hosts": hosts}}) as (url, process):
            asyncio.run(measure(url, process, limits, arguments))
        for name, (proxy, limit) in zip(("source", "target"), limits.items(), strict=True):
            most = most_at_once(proxy.exchanges)
            print(f"{name}: {proxy.count} requests, at most {most} at once of {limit.connections} allowed")
        print(f"throttled by the target: {throttle.throttled}; the service's exit code: {process.returncode}")


if __name__ == "__main__":
    main()
