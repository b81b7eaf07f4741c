"""Commands, measured as whole processes."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import httpx
import psutil
import tomli_w

OURS = (sys.executable, "-m", "glee_federated")


class Run(NamedTuple):
    code: int
    out: str
    err: str
    seconds: float
    cpu: float
    megabytes: int

    @property
    def rows(self) -> list[dict]:
        return [json.loads(line) for line in self.out.split("\n") if line]

    @property
    def failure(self) -> str:
        return f"exit code {self.code}: {' '.join(self.err.split())[-200:]}"

    def against(self, name: str, other: "Run") -> str:
        return (
            f"ours over {name}: {self.seconds / other.seconds:.2f} in time, {self.cpu / other.cpu:.2f} in CPU, "
            f"{self.megabytes / other.megabytes:.2f} in memory"
        )

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.cpu:.1f} s of CPU, {self.megabytes} MB"


def measured(command: Sequence[object], *, may_fail: bool = False, **options: object) -> Run:
    """GNU time starts the command, because a child of this process would inherit its peak memory."""
    words = list(map(str, command))
    with tempfile.NamedTemporaryFile("r") as usage, tempfile.TemporaryFile("w+", encoding="utf-8") as out:
        timer, start = (
            ["time", "--quiet", "--output", usage.name, "--format", "%U %S %M"],
            time.perf_counter(),
        )
        process = psutil.Popen(
            timer + words, stdin=subprocess.DEVNULL, stdout=out, stderr=subprocess.PIPE, text=True, **options
        )
        together = 0
        while True:
            try:
                err = process.communicate(timeout=0.5)[1]
                break
            except subprocess.TimeoutExpired:
                together = max(together, _kilobytes_together(process))
        seconds = time.perf_counter() - start
        user, system, kilobytes = map(float, usage.read().split())
        out.seek(0)
        run = Run(
            process.returncode, out.read(), err, seconds, user + system, int(max(kilobytes, together)) // 1024
        )
    if run.code and not may_fail:
        sys.exit(f"{' '.join(words)} ended with {run.failure}")
    return run


def _kilobytes_together(timer: psutil.Process) -> int:
    """Of a command that has worker processes, which GNU time does not add up. Shared pages count once."""
    try:
        family = timer.children(recursive=True)
        return sum(each.memory_full_info().pss for each in family) // 1024 if len(family) > 1 else 0
    except psutil.Error:
        return 0


def at_home(home: Path) -> dict[str, str]:
    return os.environ | {"GLEE_HOME": str(home)}


def glee(home: Path, *arguments: object, command: Sequence[str] = OURS, may_fail: bool = False) -> Run:
    return measured([*command, *arguments], may_fail=may_fail, env=at_home(home))


def started(home: Path, *arguments: object) -> subprocess.Popen[bytes]:
    command = [*OURS, *map(str, arguments)]
    return subprocess.Popen(command, env=at_home(home), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


@contextmanager
def glee_serve(
    home: Path, graphs: Sequence[object], settings: dict | None = None
) -> Iterator[tuple[str, psutil.Popen]]:
    """The URL and the process of a service."""
    config, log = home / "settings.toml", home / "log"
    config.write_text(tomli_w.dumps(settings or {}))
    with log.open("w") as stderr:
        process = psutil.Popen([*OURS, "serve", "--port", "0", *graphs], stderr=stderr, env=at_home(home))
    try:
        while "Serving at" not in (said := log.read_text()):
            if process.poll() is not None:
                sys.exit(said)
            time.sleep(0.1)
        yield said.partition("Serving at ")[2].split()[0].rstrip("/"), process
    finally:
        process.terminate()
        process.wait()


@contextmanager
def http_client(home: Path, graphs: Sequence[object]) -> Iterator[tuple[httpx.Client, psutil.Popen]]:
    """A client of a new service, which raises on a failed request, and the service's process."""
    hooks = {"response": [httpx.Response.raise_for_status]}
    with (
        glee_serve(home, graphs) as (url, service),
        httpx.Client(base_url=url, timeout=None, event_hooks=hooks) as client,
    ):
        yield client, service


def cpu_of(process: psutil.Process) -> float:
    return sum(process.cpu_times()[:2])


@contextmanager
def timed(step: str, service: psutil.Process, repeats: int = 1) -> Iterator[range]:
    """Print the wall time and the service's CPU time, for one of the repeats."""
    start, cpu = time.perf_counter(), cpu_of(service)
    yield range(repeats)
    seconds, cpu = time.perf_counter() - start, cpu_of(service) - cpu
    print(f"  HTTP, {step}: {seconds / repeats:.3f} s, {cpu / repeats:.3f} s of CPU")
