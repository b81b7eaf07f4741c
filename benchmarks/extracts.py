"""What the benchmarks share: the extracts on Virtuoso, their links, and measured commands."""

import argparse
import csv
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import psutil
import tomli_w

from tests.support.proxy import Exchange, Proxy
from tests.support.servers import Server, virtuoso

TO_WIKIDATA, TO_DBPEDIA = "dbpedia-to-wikidata", "wikidata-to-dbpedia"
JSONL = ("--format", "jsonl")


class Run(NamedTuple):
    code: int
    out: str
    seconds: float
    cpu: float
    megabytes: int

    @property
    def rows(self) -> list[dict]:
        return [json.loads(line) for line in self.out.splitlines()]

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.cpu:.1f} s of CPU, {self.megabytes} MB"


@dataclass
class Extracts:
    data: Path
    scratch: Path
    servers: dict[str, Server]

    @property
    def urls(self) -> dict[str, str]:
        return {name: server.url for name, server in self.servers.items()}

    def file(self, name: str) -> Path:
        return self.data / "dbpedia-wikidata" / name

    def gold(self, direction: str = TO_WIKIDATA) -> list[list[str]]:
        """The dev rows: source, target and whether both records are full."""
        return [
            line.split("\t") for line in self.file(f"{direction}.dev.tsv").read_text("utf-8").splitlines()[1:]
        ]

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

    def table(self, rows: list[dict[str, str]]) -> Path:
        path = self.fresh() / "table.csv"
        with path.open("w", encoding="utf-8", newline="") as file:
            table = csv.DictWriter(file, list(rows[0]))
            table.writeheader()
            table.writerows(rows)
        return path

    def server_cpu(self) -> float:
        return sum(sum(psutil.Process(server.pid).cpu_times()[:2]) for server in self.servers.values())


def graphs(places: Mapping[str, object]) -> list[str]:
    return ["--source", f"dbpedia={places['dbpedia']}", "--target", f"wikidata={places['wikidata']}"]


class Proxies(NamedTuple):
    dbpedia: Proxy
    wikidata: Proxy

    @property
    def urls(self) -> dict[str, str]:
        return {name: proxy.url for name, proxy in self._asdict().items()}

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


def started(home: Path, *arguments: object) -> subprocess.Popen[str]:
    command = [sys.executable, "-m", "glee_federated", *map(str, arguments)]
    environment = os.environ | {"GLEE_HOME": str(home)}
    return subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    )


def glee(home: Path, *arguments: object, may_fail: bool = False) -> Run:
    """The whole process is measured."""
    start = time.perf_counter()
    with started(home, *arguments) as process:
        assert process.stdout
        out = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode and not may_fail:
        raise SystemExit(f"glee {' '.join(map(str, arguments))} exited with {process.returncode}")
    return Run(
        process.returncode,
        out,
        time.perf_counter() - start,
        usage.ru_utime + usage.ru_stime,
        usage.ru_maxrss // 1024,
    )


@contextmanager
def glee_serve(
    home: Path, urls: Mapping[str, str], settings: dict | None = None
) -> Iterator[tuple[str, psutil.Popen]]:
    """The URL and the process of a service."""
    config, log = home / "settings.toml", home / "log"
    config.write_text(tomli_w.dumps(settings or {}))
    command = [
        sys.executable,
        "-m",
        "glee_federated",
        "serve",
        "--port",
        "0",
        *graphs(urls),
        "--config",
        config,
    ]
    with log.open("w") as stderr:
        process = psutil.Popen(command, stderr=stderr, env=os.environ | {"GLEE_HOME": str(home)})
    try:
        while "Serving at" not in (said := log.read_text()):
            if process.poll() is not None:
                sys.exit(said)
            time.sleep(0.1)
        yield said.partition("Serving at ")[2].split()[0].rstrip("/"), process
    finally:
        process.terminate()
        process.wait()


def evaluate(home: Path, gold: Path, *arguments: object) -> dict[str, float]:
    run = glee(home, "evaluate", gold, *arguments, "--format", "json")
    return dict(json.loads(run.out), wrong=None, seconds=run.seconds, megabytes=run.megabytes)


@contextmanager
def _served(data: Path) -> Iterator[Extracts]:
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="glee-bench-")))
        files = {name: data / "dbpedia-wikidata" / f"{name}.ttl.gz" for name in ("dbpedia", "wikidata")}
        yield Extracts(data, scratch, {name: stack.enter_context(virtuoso([files[name]])) for name in files})


def run_sections(description: str | None, *sections: Callable[[Extracts], None]) -> None:
    by_name = {section.__name__: section for section in sections}
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("data", type=Path, help="the folder of the benchmark graphs")
    parser.add_argument("sections", nargs="*", help=f"by default all of: {', '.join(by_name)}")
    arguments = parser.parse_args()
    if unknown := set(arguments.sections) - by_name.keys():
        parser.error(f"there is no section {', '.join(sorted(unknown))}")
    chosen = [by_name[name] for name in arguments.sections or by_name]
    sys.stdout.reconfigure(line_buffering=True)
    with _served(arguments.data.resolve()) as extracts:
        for section in chosen:
            print(f"\n## {section.__name__}")
            section(extracts)
