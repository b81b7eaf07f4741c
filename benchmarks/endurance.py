"""Whole runs through a proxy that plays faults: python -m benchmarks.endurance DATA [SECTION ...]"""

import json
import random
import re
import time
from collections import Counter

from benchmarks.extracts import Extracts, glee, graphs, run_sections, started
from tests.support.proxy import Proxy

JSONL = ("--format", "jsonl")
MINUTE = 6


def clean(extracts: Extracts) -> str:
    return glee(
        extracts.scratch / "clean", "align", *graphs(extracts.urls), "--input", extracts.sources(1000), *JSONL
    ).out


def proxies(extracts: Extracts, **options: float) -> tuple[Proxy, Proxy]:
    return Proxy(extracts.urls["dbpedia"], **options), Proxy(extracts.urls["wikidata"], **options)


def through(one: Proxy, other: Proxy) -> list[str]:
    return ["align", *graphs({"dbpedia": one.url, "wikidata": other.url}), *JSONL]


def spoilt(extracts: Extracts) -> None:
    for seed in range(2):
        one, other = proxies(extracts, stall=5)
        with one, other:
            one.spoil(0.2, seed=seed + 10)
            other.spoil(0.2, seed=seed + 20)
            run = glee(
                extracts.fresh(),
                *through(one, other),
                "--input",
                extracts.sources(1000),
                "--set",
                "network.read_timeout=3",
            )
        played = Counter(each.played for each in one.exchanges + other.exchanges)
        print(
            f"{played.total()} replies, spoilt: {dict(played)}; same as a clean run: {run.out == clean(extracts)}; {run}"
        )


def outage(extracts: Extracts) -> None:
    for side, reply in ((0, None), (1, None), (1, "502")):
        both = proxies(extracts)
        with both[0], both[1]:
            both[side].down(reply)
            run = glee(extracts.fresh(), *through(*both), "--input", extracts.sources(), may_fail=True)
        statuses = Counter(json.loads(line)["status"] for line in run.out.splitlines())
        print(f"{('source', 'target')[side]} {reply or 'refusing connections'}: {dict(statuses)}, {run}")


def limits(extracts: Extracts) -> None:
    """Two processes with one home, under the shipped limits of query.wikidata.org and a short minute."""
    one, other = proxies(extracts)
    with one, other:
        enforced, home = other.enforce_wikidata_limits(minute=MINUTE), extracts.fresh()
        host = f'[network.hosts."{other.authority}"]'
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
            started(home, *through(one, other), "--input", half, *options, half.with_suffix(".jsonl"))
            for half in halves
        ]
        codes = [process.wait() for process in running]
    print(
        f"exit codes {codes}; {other.count} requests, {enforced.throttled} throttled; banned: {bool(enforced.banned_until)}"
    )


def kills(extracts: Extracts) -> None:
    one, other = proxies(extracts, latency=0.05)
    dice, home, killed_at = random.Random(0), extracts.fresh(), []
    with one, other:
        arguments = *through(one, other), "--input", extracts.sources(1000)
        for _ in range(10):
            with started(home, *arguments) as process:
                enough = one.count + other.count + dice.randint(3, 16)
                while one.count + other.count < enough and process.poll() is None:
                    time.sleep(0.005)
                process.kill()
            killed_at.append(time.monotonic())
            time.sleep(1)
        run = glee(home, *arguments)
    last_asked, margins = {}, []
    for exchange in sorted(one.exchanges + other.exchanges, key=lambda each: each.start):
        keys = (
            set(re.findall(r"<http://[^>]*/(?:resource|entity)/[^>]+>", exchange.query))
            if "isLiteral(?o) && (LANG" in exchange.query and "UNION" in exchange.query
            else ()
        )
        for earlier in {id(last_asked[key]): last_asked[key] for key in keys if key in last_asked}.values():
            if kill := next((at for at in killed_at if earlier.start < at < exchange.start), None):
                margins.append(kill - earlier.end)
        last_asked |= dict.fromkeys(keys, exchange)
    print(f"same as a clean run: {run.out == clean(extracts)}; {one.count + other.count} requests in all")
    print(
        f"{len(margins)} requests for records were repeated; the earliest had ended {max(margins, default=0):.2f} s before its kill"
    )


if __name__ == "__main__":
    run_sections(__doc__, spoilt, outage, limits, kills)
