"""The set-up that the benchmarks share: options, the extracts on Virtuoso, their links, and proxies."""

import argparse
import json
import random
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

import psutil

from benchmarks.processes import OURS, Run, cpu_of, glee
from tests.support.proxy import Exchange, Proxy
from tests.support.servers import virtuoso

NAMES = ("dbpedia", "wikidata")
TO_WIKIDATA, TO_DBPEDIA = "dbpedia-to-wikidata", "wikidata-to-dbpedia"
FIGURES = ("f1", "precision", "recall", "hits_at_1", "candidate_recall", "calibration_error", "review_share")
JSONL = ("--format", "jsonl")
# Names are looked up, as on a public endpoint, and not listed.
UNLISTED = ("--set", "bounds.listed_names=0")


@dataclass(eq=False)
class Extracts:
    data: Path
    scratch: Path
    # The URLs of local servers that hold the extracts already.
    loaded: Mapping[str, str]
    options: argparse.Namespace = field(default_factory=lambda: argparse.Namespace(count=None))
    servers: ExitStack = field(default_factory=ExitStack)

    @cached_property
    def urls(self) -> dict[str, str]:
        """Unless servers were given, Virtuoso loads the extracts on first use."""
        return dict(self.loaded) or {
            name: self.servers.enter_context(virtuoso([path])).url for name, path in self.files.items()
        }

    def renew_servers(self) -> None:
        """Virtuoso stores each name that it is asked for, which would spare the next run. Given servers stay."""
        self.servers.close()
        self.__dict__.pop("urls", None)

    @property
    def files(self) -> dict[str, Path]:
        return {name: self.file(f"{name}.ttl.gz") for name in NAMES}

    def file(self, name: str) -> Path:
        return self.data / "dbpedia-wikidata" / name

    def gold(self, direction: str = TO_WIKIDATA) -> list[list[str]]:
        """The dev rows: source, target and whether both records are full."""
        return tab_separated(self.file(f"{direction}.dev.tsv"))[: self.options.count]

    def shuffled(self) -> list[tuple[str, str]]:
        """The dev links, in the same order on every run."""
        links = [(row[0], row[1]) for row in self.gold()]
        random.Random(0).shuffle(links)
        return links

    def fresh(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.scratch))

    def written(self, name: str, lines: list[str]) -> Path:
        path = self.fresh() / name
        path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
        return path

    def sources(self, count: int | None = None) -> Path:
        return self.written("iris.txt", [row[0] for row in self.gold()[:count]])

    def links(self, rows: list[list[str]]) -> Path:
        return self.written("links.tsv", ["source\ttarget", *("\t".join(row[:2]) for row in rows)])

    def server_cpu(self) -> float:
        ports = {urlsplit(url).port for url in self.urls.values()}
        listeners = (each for each in psutil.net_connections() if each.status == psutil.CONN_LISTEN)
        pids = {each.pid for each in listeners if each.laddr.port in ports}
        assert pids and None not in pids, "the servers must be your own processes on this machine"
        return sum(cpu_of(psutil.Process(pid)) for pid in pids)


def tab_separated(path: Path) -> list[list[str]]:
    """The rows below the header."""
    return [line.split("\t") for line in path.read_text("utf-8").split("\n")[1:] if line]


def graphs(places: Mapping[str, object]) -> list[str]:
    return ["--source", f"dbpedia={places['dbpedia']}", "--target", f"wikidata={places['wikidata']}"]


class Proxies(NamedTuple):
    dbpedia: Proxy
    wikidata: Proxy

    @property
    def urls(self) -> dict[str, str]:
        """Each keeps its server's parameters, such as the default graph."""
        return {
            name: urlsplit(proxy.url)._replace(query=urlsplit(proxy.upstream).query).geturl()
            for name, proxy in self._asdict().items()
        }

    @property
    def exchanges(self) -> list[Exchange]:
        return self.dbpedia.exchanges + self.wikidata.exchanges


@contextmanager
def proxied(urls: Mapping[str, str], **options: float) -> Iterator[Proxies]:
    with Proxy(urls["dbpedia"], **options) as dbpedia, Proxy(urls["wikidata"], **options) as wikidata:
        yield Proxies(dbpedia, wikidata)


def in_turn(exchanges: list[Exchange]) -> int:
    """The longest run of requests of which each began after the one before it had ended."""
    count, free = 0, 0.0
    for each in sorted(exchanges, key=lambda each: each.end):
        if each.start >= free:
            count, free = count + 1, each.end
    return count


def evaluate(home: Path, gold: Path, *arguments: object, command: Sequence[str] = OURS) -> tuple[dict, Run]:
    run = glee(home, "evaluate", gold, *arguments, "--format", "json", command=command)
    return json.loads(run.out), run


def show(title: str, evaluated: tuple[dict, Run]) -> None:
    measures, run = evaluated
    figures = ", ".join(f"{name} {measures[name]:.4f}" for name in FIGURES)
    print(f"{title}: {run}; {measures['requests'] / measures['rows']:.3f} requests an entity\n  {figures}")


def run_sections(
    description: str | None,
    *sections: Callable[[Extracts], None],
    more_options: Callable[[argparse.ArgumentParser], None] = lambda _: None,
) -> None:
    by_name = {section.__name__: section for section in sections}
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder of the benchmark graphs")
    parser.add_argument("sections", nargs="*", help=f"by default all of: {', '.join(by_name)}")
    parser.add_argument("--count", type=int, help="only the first so many dev links")
    parser.add_argument(
        "--loaded",
        nargs=2,
        default=(),
        metavar=("DBPEDIA", "WIKIDATA"),
        help="URLs of local servers that hold the extracts",
    )
    more_options(parser)
    options = parser.parse_intermixed_args()
    if unknown := set(options.sections) - by_name.keys():
        parser.error(f"there is no section {', '.join(sorted(unknown))}")
    sys.stdout.reconfigure(line_buffering=True)
    with tempfile.TemporaryDirectory(prefix="glee-bench-") as scratch, ExitStack() as servers:
        loaded = dict(zip(NAMES, options.loaded, strict=False))
        extracts = Extracts(options.data.resolve(), Path(scratch), loaded, options, servers)
        for name in options.sections or by_name:
            print(f"\n## {name}")
            by_name[name](extracts)
