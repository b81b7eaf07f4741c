"""Whole runs through a proxy that plays faults: python -m benchmarks.endurance DATA [SECTION ...]"""

import random
import re
import time
from collections import Counter

from benchmarks.extracts import JSONL, Extracts, Proxies, graphs, proxied, run_sections
from benchmarks.processes import glee, started

MINUTE = 6
ENTITY = re.compile(r"<http://[^>]*/(?:resource|entity)/[^>]+>")


def clean(extracts: Extracts) -> str:
    return glee(
        extracts.scratch / "clean", "align", *graphs(extracts.urls), "--input", extracts.sources(1000), *JSONL
    ).out


def through(proxies: Proxies) -> list[str]:
    return ["align", *graphs(proxies.urls), *JSONL]


def spoilt(extracts: Extracts) -> None:
    for seed in range(2):
        with proxied(extracts.urls, stall=5) as proxies:
            proxies.dbpedia.spoil(0.2, seed=seed + 10)
            proxies.wikidata.spoil(0.2, seed=seed + 20)
            run = glee(
                extracts.fresh(),
                *through(proxies),
                "--input",
                extracts.sources(1000),
                "--set",
                "network.read_timeout=3",
            )
        played = Counter(each.played for each in proxies.exchanges)
        print(
            f"{played.total()} replies, spoilt: {dict(played)}; same as a clean run: {run.out == clean(extracts)}; {run}"
        )


def outage(extracts: Extracts) -> None:
    for side, reply in ((0, None), (1, None), (1, "502")):
        with proxied(extracts.urls) as proxies:
            proxies[side].down(reply)
            run = glee(extracts.fresh(), *through(proxies), "--input", extracts.sources(), may_fail=True)
        statuses = Counter(row["status"] for row in run.rows)
        print(f"{('source', 'target')[side]} {reply or 'refusing connections'}: {dict(statuses)}, {run}")


def limits(extracts: Extracts) -> None:
    """Two processes with one home, under the shipped limits of query.wikidata.org and a short minute."""
    with proxied(extracts.urls) as proxies:
        enforced, home = proxies.wikidata.enforce_wikidata_limits(minute=MINUTE), extracts.fresh()
        host = f'[network.hosts."{proxies.wikidata.authority}"]'
        config = extracts.written(
            "limits.toml",
            [
                host,
                "connections = 4",
                f"window = {MINUTE}",
                f"query_seconds = {MINUTE * 50 / 60}",
                "errors = 20",
            ],
        )
        halves = [
            extracts.written("iris.txt", [row[0] for row in extracts.gold()[part:5000:2]])
            for part in range(2)
        ]
        options = "--config", config, "--output"
        running = [
            started(home, *through(proxies), "--input", half, *options, half.with_suffix(".jsonl"))
            for half in halves
        ]
        codes = [process.wait() for process in running]
    print(
        f"exit codes {codes}; {proxies.wikidata.count} requests, {enforced.throttled} throttled; banned: {bool(enforced.banned_until)}"
    )


def kills(extracts: Extracts) -> None:
    dice, home, killed_at = random.Random(0), extracts.fresh(), []
    with proxied(extracts.urls, latency=0.05) as proxies:
        arguments = *through(proxies), "--input", extracts.sources(1000)
        for _ in range(10):
            with started(home, *arguments) as process:
                enough = len(proxies.exchanges) + dice.randint(3, 16)
                while len(proxies.exchanges) < enough and process.poll() is None:
                    time.sleep(0.005)
                process.kill()
            killed_at.append(time.monotonic())
            time.sleep(1)
        run = glee(home, *arguments)
    last_asked, margins = {}, []
    for exchange in sorted(proxies.exchanges, key=lambda each: each.start):
        # The same kind of query about the same entity, whatever else is in its batch.
        kind = re.sub(r"[\s\d(),]", "", ENTITY.sub("", exchange.query))
        keys = {(kind, iri) for iri in ENTITY.findall(exchange.query)}
        for earlier in {id(last_asked[key]): last_asked[key] for key in keys if key in last_asked}.values():
            if kill := next((at for at in killed_at if earlier.start < at < exchange.start), None):
                margins.append(kill - earlier.end)
        last_asked |= dict.fromkeys(keys, exchange)
    assert last_asked, "no request named an entity"
    print(f"same as a clean run: {run.out == clean(extracts)}; {len(proxies.exchanges)} requests in all")
    print(
        f"{len(margins)} requests about entities were repeated; the earliest had ended {max(margins, default=0):.2f} s before its kill"
    )


if __name__ == "__main__":
    run_sections(__doc__, spoilt, outage, limits, kills)
