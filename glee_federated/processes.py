"""Worker processes on this machine, for work that is long enough to repay their start."""

import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from typing import Any, TypeVar

from glee_federated.collector import collect_seldom
from glee_federated.errors import GleeError

T = TypeVar("T")

# A worker that has had nothing to do for so many seconds ends, and its memory is freed.
_IDLE_SECONDS = 30
# A worker keeps its graphs, which loky would take for a leak.
_ENVIRONMENT = {"LOKY_MAX_MEMORY_LEAK_SIZE": "1e15"}


class Processes:
    """They start when the first work comes. Unlike `multiprocessing`, loky never runs the caller's script."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._executor: Any = None
        self._lock = threading.Lock()

    @property
    def count(self) -> int:
        """How many there would be: 0 where there is no second core to use."""
        if self._most < 2:
            return 0
        import loky

        count: int = min(self._most, loky.cpu_count())
        return count if count > 1 else 0

    def run(self, work: Callable[..., T], *arguments: object) -> T:
        """Waits for the result, so call it from a thread."""
        import loky

        try:
            with self._lock:
                self._executor = self._executor or loky.ProcessPoolExecutor(
                    self.count,
                    timeout=_IDLE_SECONDS,
                    initializer=_start,
                    initargs=(os.getpid(),),
                    env=_ENVIRONMENT,
                )
                future = self._executor.submit(work, *arguments)
            result: T = future.result()
        except BrokenExecutor as error:
            self.close()
            raise GleeError(
                "a worker process ended, perhaps for lack of memory; --set bounds.processes=1 needs less"
            ) from error
        return result

    def close(self, *, when_done: bool = False) -> None:
        """Ends the workers, at once or `when_done`. Further work starts new ones."""
        with self._lock:
            executor, self._executor = self._executor, None
        if executor:
            executor.shutdown(kill_workers=not when_done)


def _start(parent: int) -> None:
    def end_with_the_parent() -> None:
        while os.getppid() == parent:
            time.sleep(0.5)
        os._exit(1)

    # Ctrl-C is the parent's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    collect_seldom()
    threading.Thread(target=end_with_the_parent, daemon=True).start()
