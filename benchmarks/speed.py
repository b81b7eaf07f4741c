"""Time, memory and requests, from empty state. `make bench`, or: python -m benchmarks.speed DATA [SECTION ...]"""

import asyncio
import json
import random
import statistics
import time
import urllib.parse
import urllib.request
from collections.abc import Callable

from benchmarks.extracts import JSONL, Extracts, glee, glee_serve, graphs, in_turn, proxied, run_sections
from glee_federated import Aligner, align
from glee_federated.service.limits import BATCH_IRIS
from glee_federated.sources.sparql.listing import members
from glee_federated.text.iris import title_of

SIZES = (1, 1000, None)


def timed(action: Callable[..., object], *arguments: object, **options: object) -> str:
    start = time.perf_counter()
    action(*arguments, **options)
    return f"{time.perf_counter() - start:.2f} s"


def batch(extracts: Extracts) -> None:
    """Virtuoso stores each name that it is asked for, so the same names cost it less the second time."""
    count = len(extracts.gold())
    for title in ("on servers just loaded", "on the same servers, from empty state again"):
        with proxied(extracts.urls) as proxies:
            arguments = (
                extracts.fresh(),
                "align",
                *graphs(proxies.urls),
                "--input",
                extracts.sources(),
                *JSONL,
            )
            before = extracts.server_cpu()
            first, requests = glee(*arguments), len(proxies.exchanges)
            print(
                f"{count} entities {title}: {first}; the servers' CPU: {extracts.server_cpu() - before:.1f} s"
            )
            print(f"  {requests} requests, {requests / count:.3f} an entity")
            second = glee(*arguments)
        more = len(proxies.exchanges) - requests
        print(f"  repeated: {second}; {more} requests; same answers: {second.out == first.out}")


def single(extracts: Extracts) -> None:
    trips, seconds = [], []
    for source, *_ in random.Random(0).sample(extracts.gold(), 15):
        with proxied(extracts.urls, latency=0.1) as proxies:
            arguments = extracts.fresh(), "align", *graphs(proxies.urls), source
            seconds.append(glee(*arguments).seconds)
            trips.append(in_turn(proxies.exchanges))
            repeated = glee(*arguments).seconds
    print(
        f"one new entity at 100 ms a request: median {statistics.median(seconds):.2f} s; round trips in sequence {sorted(trips)}"
    )
    print(f"repeated: {repeated:.2f} s; --help: {glee(extracts.fresh(), '--help').seconds:.2f} s")


def scale(extracts: Extracts) -> None:
    async def everything() -> list[str]:
        async with Aligner(*graphs(extracts.urls)[1::2], home=extracts.fresh()) as aligner:
            return [iri for iri in await members(await aligner.router.source.open()) if title_of(iri)]

    drawn = random.Random(0).sample(asyncio.run(everything()), 100_000)
    runs = []
    for count in (10_000, 100_000):
        listed, rows = extracts.written("iris.txt", drawn[:count]), extracts.fresh() / "rows.jsonl"
        runs.append(
            glee(extracts.fresh(), "align", *graphs(extracts.urls), "--input", listed, "--output", rows)
        )
        print(f"{count} random resources: {runs[-1]}")
    print(
        f"{runs[1].seconds / runs[0].seconds:.1f} times the time, {runs[1].megabytes / runs[0].megabytes:.2f} times the memory"
    )


def features(extracts: Extracts) -> None:
    """Each by command, from empty state, but for those that work on a saved set."""
    served, gold = graphs(extracts.urls), extracts.gold()
    for size in SIZES:
        home, rows = extracts.fresh(), gold[:size]
        table = extracts.table(
            [{"name": title_of(row[0]).partition(" (")[0], "type": "work"} for row in rows]
        )
        times = {
            "align --save": glee(
                home, "align", *served, "--input", extracts.sources(size), "--save", "s", *JSONL
            ),
            "export": glee(home, "export", "s", "--format", "sssom"),
            "refresh": glee(home, "refresh", "s"),
            "audit": glee(
                extracts.fresh(),
                "audit",
                extracts.links([row for row in rows if row[1]]),
                *served,
                *JSONL,
                may_fail=True,
            ),
            "table": glee(extracts.fresh(), "align", *served[2:], "--input", table, *JSONL),
        }
        print(f"{len(rows)}: " + "; ".join(f"{name} {run.seconds:.1f} s" for name, run in times.items()))


def files(extracts: Extracts) -> None:
    dumps, home = graphs({name: extracts.file(f"{name}.ttl.gz") for name in extracts.urls}), extracts.fresh()
    for size in SIZES:
        run = glee(home, "align", *dumps, "--input", extracts.sources(size), *JSONL)
        print(f"{size or 'all'} from the files{', loading them' if size == 1 else ''}: {run}")


def index(extracts: Extracts) -> None:
    home, target = extracts.fresh(), graphs(extracts.urls)[2:]
    for scope in (["--class", "wd:Q6256"], []):
        run = glee(home if not scope else extracts.fresh(), "index", "build", *target, *scope)
        print(f"{run.out.strip()} {run}")

    async def search() -> None:
        async with Aligner(*graphs(extracts.urls)[1::2], home=home) as aligner:
            sides = [
                aligner.answers.engine.side(await each.open())
                for each in (aligner.router.source, aligner.router.target)
            ]
            entities = await sides[0].graph.entities(row[0] for row in extracts.gold()[:500])
            vectors, (built,) = (await sides[0].embed(list(entities.values())))[0], sides[1].indexes
        exact, start = built.nearest(vectors, 10, exact=True), time.perf_counter()
        found = [built.nearest(vector[None], 10)[0] for vector in vectors]
        milliseconds = (time.perf_counter() - start) / len(vectors) * 1000
        # Many items share one vector, so a hit is one that is as near as the tenth exact one.
        hits = sum(
            cosine >= best[-1][0] - 1e-6
            for each, best in zip(found, exact, strict=True)
            for cosine, _ in each
        )
        print(f"a search: {milliseconds:.2f} ms, recall@10 {hits / len(vectors) / 10:.3f}")

    asyncio.run(search())
    measures = json.loads(
        glee(home, "evaluate", extracts.links(extracts.gold()), *graphs(extracts.urls), "-f", "json").out
    )
    print(f"with the index: F1 {measures['f1']}, precision {measures['precision']}")


def interfaces(extracts: Extracts) -> None:
    """Python and HTTP with the model loaded, each size on entities that the sizes before left out."""
    sources = [row[0] for row in extracts.gold()]
    parts = sources[:1], sources[1:1001], sources[1001:]
    home = extracts.fresh()
    align("dbr:Berlin", sample=True, home=home)
    for part in parts:
        print(f"Python, {len(part)}: {timed(align, part, *graphs(extracts.urls)[1::2], home=home)}")

    def post(url: str, body: str, media_type: str) -> None:
        urllib.request.urlopen(
            urllib.request.Request(url, body.encode(), {"Content-Type": media_type})
        ).read()

    def reconcile(url: str, iris: list[str]) -> None:
        for start in range(0, len(iris), 50):
            queries = {
                f"q{n}": {"query": title_of(iri).partition(" (")[0]}
                for n, iri in enumerate(iris[start : start + 50])
            }
            post(
                f"{url}/reconcile",
                urllib.parse.urlencode({"queries": json.dumps(queries)}),
                "application/x-www-form-urlencoded",
            )

    def stream(url: str, iris: list[str]) -> None:
        for start in range(0, len(iris), BATCH_IRIS):
            post(
                f"{url}/api/align", json.dumps({"iris": iris[start : start + BATCH_IRIS]}), "application/json"
            )

    for title, ask in (("HTTP batch", stream), ("reconciliation", reconcile)):
        with glee_serve(extracts.fresh(), extracts.urls) as (url, _):
            for part in parts:
                print(f"{title}, {len(part)}: {timed(ask, url, part)}")


def latency(extracts: Extracts) -> None:
    from benchmarks import baseline

    gold = extracts.gold()
    with proxied(extracts.urls, latency=0.1) as proxies:
        ours = (
            len(gold)
            / glee(
                extracts.fresh(), "align", *graphs(proxies.urls), "--input", extracts.sources(), *JSONL
            ).seconds
        )
        baseline.model()
        start, before = time.perf_counter(), len(proxies.exchanges)
        right = sum(
            (baseline.align(*proxies.urls.values(), source) or "") == target
            for source, target, _ in gold[:100]
        )
        plain = 100 / (time.perf_counter() - start)
        print(
            f"baseline, model already loaded: {plain:.2f} a second, {(len(proxies.exchanges) - before) / 100:.1f} requests an entity, {right} of 100 right"
        )
    print(f"ours, whole process: {ours:.0f} a second, {ours / plain:.0f} times the baseline")


if __name__ == "__main__":
    # Those that load a model into this process come last, or its memory would count in the others' peaks.
    run_sections(__doc__, batch, single, scale, features, files, index, interfaces, latency)
