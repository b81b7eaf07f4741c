"""Hold each request back until its host allows it."""

import asyncio
import math
import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from urllib.parse import quote
from uuid import uuid4

import msgspec
from filelock import FileLock, Timeout

from glee_federated.errors import Banned, EndpointUnavailable, StorageError
from glee_federated.settings.network import HostLimits, NetworkSettings
from glee_federated.sources.http.budget import Ledger, own_share
from glee_federated.sources.http.replies import Ban, Moved, Throttle

_ANNOUNCED_WAIT = 3.0
_POLL = 0.02
# Another process may learn of a ban, or free a budget early, so no sleep is longer.
_LONGEST_SLEEP = 1.0
_LONGEST_BAN = 366 * 86400


class Gate:
    """A host without stated limits. Its pauses and bans are kept in memory, so a request touches no disk."""

    def __init__(
        self, name: str, connections: int, settings: NetworkSettings, notify: Callable[[str], None]
    ) -> None:
        self.name = name
        # A request keeps its turn through its retries, so a struggling host sees less traffic and not more.
        self.turn = asyncio.Semaphore(connections)
        self._settings = settings
        self._notify = notify
        self._announced_until = 0.0
        self._memory = Ledger()

    @asynccontextmanager
    async def admission(self) -> AsyncIterator[None]:
        """Enclose one request. A `Throttle` or `Ban` that it raises holds back all others."""
        async with self._slot():
            try:
                yield
            except Throttle as throttle:
                with self._ledger() as ledger:
                    pause = max(min(throttle.wait, self._settings.ban), self._back_off(ledger))
                    ledger.paused_until = max(ledger.paused_until, time.time() + pause)
                raise
            except Ban as ban:
                now = time.time()
                stated = ban.until if ban.until and now < ban.until < now + _LONGEST_BAN else None
                with self._ledger() as ledger:
                    ledger.banned_until = stated or now + self._settings.ban
                raise self._banned(ledger) from None

    @asynccontextmanager
    async def _slot(self) -> AsyncIterator[None]:
        while wait := self._pause(self._memory):
            await asyncio.sleep(min(wait, _LONGEST_SLEEP))
        yield

    @contextmanager
    def _ledger(self) -> Iterator[Ledger]:
        yield self._memory

    def _back_off(self, ledger: Ledger) -> float:
        return 0.0

    def _pause(self, ledger: Ledger) -> float:
        """What is left of a pause that the host asked for."""
        now = time.time()
        if ledger.banned_until > now:
            raise self._banned(ledger)
        wait = max(0.0, ledger.paused_until - now)
        if wait > self._settings.longest_wait:
            raise EndpointUnavailable(
                f"{self.name} asks for no requests until {_clock(ledger.paused_until)}."
            )
        self._announce(wait, "it asked for a pause")
        return wait

    def _announce(self, wait: float, reason: str) -> None:
        if _ANNOUNCED_WAIT <= wait < math.inf and time.time() > self._announced_until:
            self._announced_until = time.time() + wait
            self._notify(f"Waiting {wait:.0f} s for {self.name}: {reason}.")

    def _banned(self, ledger: Ledger) -> Banned:
        return Banned(f"{self.name} has banned this client until {_clock(ledger.banned_until)}.")


class SharedGate(Gate):
    """A listed host, whose limits bind all processes with one GLEE_HOME.

    A connection is a file lock, which the system frees when its holder dies.
    """

    def __init__(
        self,
        name: str,
        limits: HostLimits,
        settings: NetworkSettings,
        notify: Callable[[str], None],
        home: Path,
    ) -> None:
        self._limits = own_share(limits, settings)
        super().__init__(name, self._limits.connections, settings, notify)
        self._folder = home / "limits" / quote(name, safe="")
        self._identity = uuid4().hex
        self._first_in_line = asyncio.Lock()

    @asynccontextmanager
    async def _slot(self) -> AsyncIterator[None]:
        async with self._first_in_line:
            while isinstance(entry := self._try_entry(), float):
                await asyncio.sleep(entry)
        slot, lock = entry
        failed = True
        try:
            yield
            failed = False
        except Moved:
            failed = False
            raise
        finally:
            try:
                with self._ledger() as ledger:
                    ledger.finish(slot, self._limits, time.time(), failed=failed)
            finally:
                lock.release()

    def _try_entry(self) -> tuple[int, FileLock] | float:
        """A slot with its held lock, or the seconds to sleep before the next try."""
        with self._ledger() as ledger:
            now = time.time()
            self._settle_the_dead(ledger, now)
            pause, wait = self._pause(ledger), ledger.wait(self._limits, now)
            self._announce(wait, "keeping within its limits")
            if ledger.is_next(self._identity, now) and not pause and not wait:
                for slot in range(self._limits.connections):
                    if slot not in ledger.running and (lock := self._take(slot)):
                        ledger.running[slot] = now
                        ledger.queue.pop(self._identity, None)
                        return slot, lock
            sleep = min(max(pause, wait if wait < math.inf else 0.0, _POLL), _LONGEST_SLEEP)
            ledger.queue[self._identity] = now + sleep + _LONGEST_SLEEP
            return sleep

    def _settle_the_dead(self, ledger: Ledger, now: float) -> None:
        """The server went on with the query of a killed process, so that still counts."""
        for slot, start in list(ledger.running.items()):
            if lock := self._take(slot):
                lock.release()
                ledger.finish(slot, self._limits, min(now, start + self._limits.window), failed=False)

    def _take(self, slot: int) -> FileLock | None:
        lock = FileLock(self._folder / f"slot-{slot}.lock", thread_local=False)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            return None
        return lock

    def _back_off(self, ledger: Ledger) -> float:
        return ledger.back_off(self._limits, self._settings.throttle_pause, time.time())

    @contextmanager
    def _ledger(self) -> Iterator[Ledger]:
        path = self._folder / "ledger.json"
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with FileLock(self._folder / "ledger.lock").acquire(timeout=30, poll_interval=0.001):
                ledger = self._load(path)
                yield ledger
                draft = path.with_suffix(".new")
                draft.write_bytes(msgspec.json.encode(ledger))
                draft.replace(path)
        except OSError as error:
            raise StorageError(f"Cannot keep the limits of {self.name} in {self._folder}: {error}") from None

    def _load(self, path: Path) -> Ledger:
        try:
            return msgspec.json.decode(path.read_bytes(), type=Ledger)
        except FileNotFoundError:
            return Ledger()
        except ValueError:
            self._notify(f"The record of requests to {self.name} was damaged, and starts afresh.")
            return Ledger()


class Gates:
    """One gate for each host, made on first use."""

    def __init__(self, settings: NetworkSettings, home: Path, notify: Callable[[str], None]) -> None:
        self._settings, self._home, self._notify = settings, home, notify
        self._listed = {name.lower(): limits for name, limits in settings.hosts.items()}
        self._gates: dict[str, Gate] = {}

    def of(self, host: str, port: int) -> Gate:
        name = f"{host}:{port}"
        if name not in self._listed and host in self._listed:
            name = host
        if name not in self._gates:
            self._gates[name] = self._new(name)
        return self._gates[name]

    def _new(self, name: str) -> Gate:
        settings = self._settings
        if name in self._listed:
            return SharedGate(name, self._listed[name], settings, self._notify, self._home)
        return Gate(name, max(1, settings.connections // settings.shared_between), settings, self._notify)


def _clock(moment: float) -> str:
    return f"{datetime.fromtimestamp(moment, UTC):%Y-%m-%d %H:%M:%S} UTC"
