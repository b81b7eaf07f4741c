"""Worker processes on this machine, for work that is long enough to repay their start.

`multiprocessing` would run the caller's script again in each, and its helper process, like loky's, imports
modules from the working directory, where the user's data lies.
"""

import os
import pickle
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar, cast

from glee_federated.collector import collect_seldom
from glee_federated.errors import GleeError

T = TypeVar("T")

_IDLE_SECONDS = 30
_LOST = "a worker process ended, perhaps for lack of memory; --set bounds.processes=1 does without them"


def cores() -> int:
    """Those that this process may run on."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _Worker:
    def __init__(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        )

    def ask(self, task: bytes) -> object:
        assert self._process.stdin and self._process.stdout  # they are pipes
        self._process.stdin.write(task)
        self._process.stdin.flush()
        return pickle.load(self._process.stdout)

    def kill(self) -> None:
        self._process.kill()

    def end(self) -> None:
        with suppress(BrokenPipeError), self._process:
            self.kill()


class Processes:
    """They start when work comes, and end when none has come for a while."""

    def __init__(self, most: int) -> None:
        count = min(most, cores())
        # With no second core to use, callers do the work themselves.
        self.count = count if count > 1 else 0
        self._slots, self._lock = threading.Semaphore(count), threading.Lock()
        self._idle: list[_Worker] = []
        self._busy: set[_Worker] = set()
        self._timer = threading.Timer(_IDLE_SECONDS, self.end_idle)
        self._is_closed = False

    def run(self, work: Callable[..., T], *arguments: object) -> T:
        """Waits for the result, so call it from a thread. `work` must not return an exception."""
        task = pickle.dumps((work, arguments))
        with self._slots:
            worker = self._taken()
            try:
                outcome = worker.ask(task)
            except (EOFError, OSError, pickle.UnpicklingError) as error:
                self._busy.discard(worker)
                worker.end()
                raise GleeError(_LOST) from error
            self._give_back(worker)
        if isinstance(outcome, Exception):
            raise outcome
        return cast(T, outcome)

    def end_idle(self) -> None:
        """Frees their memory."""
        with self._lock:
            idle, self._idle = self._idle, []
        for worker in idle:
            worker.end()

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            self._timer.cancel()
            for worker in list(self._busy):
                worker.kill()
        self.end_idle()

    def _taken(self) -> _Worker:
        with self._lock:
            if self._is_closed:
                raise GleeError("the aligner is closed")
            worker = self._idle.pop() if self._idle else _Worker()
            self._busy.add(worker)
            return worker

    def _give_back(self, worker: _Worker) -> None:
        with self._lock:
            self._busy.discard(worker)
            self._idle.append(worker)
            self._timer.cancel()
            self._timer = threading.Timer(_IDLE_SECONDS, self.end_idle)
            self._timer.daemon = True
            self._timer.start()


def _serve() -> None:
    """A worker's life. It ends with its parent, whose end closes both pipes."""
    collect_seldom()
    results = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    while True:
        work, arguments = pickle.load(sys.stdin.buffer)
        try:
            outcome = work(*arguments)
        except Exception as error:
            error.add_note(f"In a worker process:\n{traceback.format_exc()}")
            outcome = error
        pickle.dump(outcome, results)
        results.flush()


if __name__ == "__main__":
    _serve()
