"""The same answers from a server that stalls, from every start of one, and from another engine.

python -m benchmarks.dialects DATA stalls starts requests [--database FOLDER]
python -m benchmarks.dialects DATA engine hub --other DBPEDIA_URL WIKIDATA_URL

`GLEE_TEST_VIRTUOSO` chooses the Virtuoso program. `--other` is any local engine that holds the extracts.
For `hub`, its Wikidata must also hold the file that `--write-hub FILE` writes.
"""

import argparse
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, Request, build_opener

import psutil

from benchmarks.extracts import JSONL, NAMES, UNLISTED, Extracts, Run, glee, graphs
from tests.support.graphs import DBR, WD
from tests.support.proxy import Exchange, Proxy
from tests.support.servers import Server, stuttering, virtuoso

# A hub in the extract already, so that a million more statements about it change no answer.
HUB = f"{WD}Q30"


class Bench:
    def __init__(self, options: argparse.Namespace, scratch: Path) -> None:
        self.options, self.extracts = options, Extracts(options.data.resolve(), scratch, {})
        self.database = (options.database or self.extracts.fresh()).resolve()
        self.upstreams: dict[str, str] = {}

    @contextmanager
    def served(self, **limits: int) -> Iterator[tuple[Server, dict[str, str]]]:
        """Both extracts as named graphs of one database, which is loaded on first use."""
        self.database.mkdir(exist_ok=True)
        loaded = (self.database / "virtuoso.db").exists()
        files = {} if loaded else {f"urn:{name}": self.extracts.file(f"{name}.ttl.gz") for name in NAMES}
        with virtuoso(files, folder=self.database, **limits) as server:
            yield server, {name: f"{server.url}?default-graph-uri=urn:{name}" for name in NAMES}

    def align(self, urls: Mapping[str, str], count: int | None = None) -> Run:
        """From an empty cache."""
        sources = self.extracts.sources(count or self.options.count)
        return glee(
            self.extracts.fresh(),
            "align",
            "--input",
            sources,
            *graphs(urls),
            *JSONL,
            *UNLISTED,
            may_fail=True,
        )

    def watched(self, urls: Mapping[str, str], count: int | None = None) -> tuple[Run, list[Exchange]]:
        plain = {name: url.partition("?") for name, url in urls.items()}
        with Proxy(plain["dbpedia"][0]) as first, Proxy(plain["wikidata"][0]) as second:
            proxies = dict(zip(NAMES, (first, second), strict=True))
            self.upstreams = {proxies[name].authority: urls[name] for name in NAMES}
            run = self.align({name: proxies[name].url + "".join(plain[name][1:]) for name in NAMES}, count)
        return run, first.exchanges + second.exchanges

    @property
    def other(self) -> dict[str, str]:
        return dict(zip(NAMES, self.options.other or sys.exit("this section needs --other"), strict=True))


def stalls(bench: Bench) -> None:
    """A time limit of 1 s, and the server stopped for 1.2 s of every 2.2."""
    with bench.served() as (_, urls):
        clean = bench.align(urls)
    for _ in range(bench.options.repeats):
        with bench.served(time_limit=1) as (server, urls), stuttering(server):
            run, exchanges = bench.watched(urls)
        announced = sum(each.status != 200 for each in exchanges)
        silent = sum(each.status == 200 and not each.was_closed for each in exchanges)
        print(
            f"{_compared(clean, run)}; {len(exchanges)} requests, {announced} announced a cut and {silent} did not; {run}"
        )


def starts(bench: Bench) -> None:
    outputs, seconds, server_cpu = Counter[str](), [], []
    for _ in range(bench.options.starts):
        with bench.served() as (server, urls):
            before = _cpu(server.pid)
            run = bench.align(urls)
            server_cpu.append(_cpu(server.pid) - before)
        outputs[run.out] += 1
        seconds.append(run.seconds)
        print(f"{len(run.rows)} rows, {_errors(run)} errors; {run}; server {server_cpu[-1]:.1f} s of CPU")
    print(
        f"{len(outputs)} distinct outputs. Slowest to fastest: {max(seconds) / min(seconds):.2f} in time, {max(server_cpu) / min(server_cpu):.2f} in server CPU"
    )


def requests(bench: Bench) -> None:
    """All of dev."""
    with bench.served() as (server, urls):
        before = _cpu(server.pid)
        run, exchanges = bench.watched(urls, len(bench.extracts.gold()))
        print(
            f"{len(run.rows)} rows, {_errors(run)} errors, {len(exchanges) / len(run.rows):.3f} requests each; {run}; server {_cpu(server.pid) - before:.1f} s of CPU"
        )


def engine(bench: Bench) -> None:
    with bench.served() as (_, urls):
        expected = bench.align(urls)
    pids = {_listener(url) for url in bench.other.values()}
    before = sum(map(_cpu, pids))
    run, exchanges = bench.watched(bench.other)
    print(f"{_compared(expected, run)}; {run}; server {sum(map(_cpu, pids)) - before:.1f} s of CPU")
    print(f"{len(exchanges)} requests, the slowest {_slowest(exchanges):.2f} s")
    for each in sorted(exchanges, key=lambda each: each.start - each.end)[:8]:
        url = bench.upstreams[each.headers["host"]]
        before, start = _cpu(_listener(url)), time.perf_counter()
        request = Request(url, each.body, {"Accept": each.headers["accept"]})
        with build_opener(ProxyHandler({})).open(request) as reply:
            size = len(reply.read())
        seconds, cpu = time.perf_counter() - start, _cpu(_listener(url)) - before
        print(
            f"  {each.end - each.start:.2f} s in the run; alone {seconds:.2f} s, {cpu:.2f} s of CPU, {size // 1000} kB: {each.query.partition('WHERE')[0][-60:]!r}"
        )


def hub(bench: Bench) -> None:
    """Single look-ups of the hub and of entities that point at it, then with its count always timing out."""
    urls = bench.other
    sources = [f"{DBR}United_States", *bench.options.near_hub]

    def about_hub(exchange: Exchange) -> bool:
        return f"<{HUB}>" in exchange.query

    for rule in (None, lambda each: "504" if about_hub(each) and "COUNT(" in each.query else None):
        for source in sources:
            with Proxy(urls["wikidata"]) as proxy:
                proxy.rule = rule
                places = graphs(urls | {"wikidata": proxy.url})
                [row] = glee(bench.extracts.fresh(), "align", source, *places, *JSONL, may_fail=True).rows
            asked = list(filter(about_hub, proxy.exchanges))
            timed_out = sum(each.played is not None for each in asked)
            print(
                f"{source}: {row['status']} {row['target']}; {len(asked)} requests name the hub, {timed_out} timed out; the slowest of all {_slowest(proxy.exchanges):.2f} s"
            )


def write_hub(path: Path) -> None:
    with path.open("w") as file:
        for number in range(1_000_000):
            file.write(
                f"<{WD}statement/H{number:07}> <http://www.wikidata.org/prop/statement/P17> <{HUB}> .\n"
            )


def _compared(expected: Run, run: Run) -> str:
    differing = sum(
        ours != theirs and theirs["status"] != "error"
        for ours, theirs in zip(expected.rows, run.rows, strict=True)
    )
    return f"{len(run.rows)} rows, {differing} differ, {_errors(run)} errors"


def _errors(run: Run) -> int:
    return sum(row["status"] == "error" for row in run.rows)


def _slowest(exchanges: list[Exchange]) -> float:
    return max(each.end - each.start for each in exchanges if each.end)


def _cpu(pid: int) -> float:
    return sum(psutil.Process(pid).cpu_times()[:2])


def _listener(url: str) -> int:
    listening = (each for each in psutil.net_connections() if each.status == psutil.CONN_LISTEN)
    return next(each.pid for each in listening if each.laddr.port == urlsplit(url).port)


def main() -> None:
    sections = {each.__name__: each for each in (stalls, starts, requests, engine, hub)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder of the benchmark graphs")
    parser.add_argument("sections", nargs="*", help=", ".join(sections))
    parser.add_argument("--database", type=Path, help="a folder that keeps the loaded Virtuoso database")
    parser.add_argument("--other", nargs=2, metavar="URL")
    parser.add_argument("--count", type=int, default=1000, help="entities in a run")
    parser.add_argument("--starts", type=int, default=12)
    parser.add_argument("--repeats", type=int, default=2, help="runs against the stalling server")
    parser.add_argument(
        "--near-hub", nargs="*", default=[], metavar="IRI", help="sources that point at the hub"
    )
    parser.add_argument("--write-hub", type=Path, metavar="FILE")
    options = parser.parse_args()
    if unknown := set(options.sections) - sections.keys():
        parser.error(f"there is no section {', '.join(sorted(unknown))}")
    if options.write_hub:
        write_hub(options.write_hub)
    sys.stdout.reconfigure(line_buffering=True)
    with tempfile.TemporaryDirectory(prefix="glee-bench-") as scratch:
        bench = Bench(options, Path(scratch))
        for name in options.sections:
            print(f"\n## {name}")
            sections[name](bench)


if __name__ == "__main__":
    main()
