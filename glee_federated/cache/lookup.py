"""Values by key: from memory, from disk, from a request already under way, or from the source."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from itertools import islice
from typing import Any, Generic, TypeVar

import msgspec

from glee_federated.cache.disk import Cache
from glee_federated.concurrency import gathered
from glee_federated.errors import EndpointError

T = TypeVar("T")
Deliver = Callable[[Mapping[str, T | EndpointError]], None]

# Long enough for the rest of a batch to be answered without asking again about the key that spoilt it.
_FAILURE_KEPT = 20
# About what the chunks under way need. The rest is read from disk again.
_KEPT = 20_000


class Recent(dict[str, T]):
    """A dict that forgets its older half when it is full."""

    def __init__(self, capacity: int) -> None:
        super().__init__()
        self._capacity = capacity

    def trim(self) -> None:
        if len(self) > self._capacity:
            for key in list(islice(self, len(self) - self._capacity // 2)):
                del self[key]


class Lookup(Generic[T]):
    def __init__(
        self,
        cache: Cache,
        scope: str,
        kind: Any,
        fetch: Callable[[Sequence[str], Deliver[T]], Awaitable[None]],
        *,
        oldest: Callable[[], float] | None = None,
    ) -> None:
        """`oldest` gives the time before which an entry is not used; by default it must be fresh."""
        self._cache, self._scope, self._fetch = cache, scope, fetch
        self._oldest = oldest or cache.oldest_fresh
        self._decoder = msgspec.msgpack.Decoder(kind)
        self._memory: Recent[tuple[T, float]] = Recent(_KEPT)
        self._failed: Recent[tuple[EndpointError, float]] = Recent(_KEPT)
        self._under_way: dict[str, asyncio.Task[dict[str, T | EndpointError]]] = {}

    async def get(self, keys: Iterable[str]) -> dict[str, T]:
        """A value for every key, or an `EndpointError`; what did arrive is cached all the same."""
        oldest = self._oldest()
        found: dict[str, T] = {}
        missing, shared = [], []
        for key in dict.fromkeys(keys):
            if (held := self._memory.get(key)) and held[1] >= oldest:
                found[key] = held[0]
            elif key in self._under_way:
                shared.append(key)
            elif (failure := self._failed.get(key)) and time.monotonic() < failure[1]:
                raise failure[0].with_traceback(None)
            else:
                missing.append(key)
        missing = self._from_disk(missing, oldest, found)
        if missing:
            task = asyncio.ensure_future(self._from_source(missing))
            task.add_done_callback(lambda done: done.cancelled() or done.exception())
            self._under_way.update(dict.fromkeys(missing, task))
        awaited = {key: self._under_way[key] for key in (*shared, *missing)}
        # Shielded, because another caller may be waiting for the same request.
        await gathered(map(asyncio.shield, set(awaited.values())))
        for key, task in awaited.items():
            if isinstance(outcome := task.result()[key], EndpointError):
                raise outcome.with_traceback(None)
            found[key] = outcome
        self._memory.trim()
        self._failed.trim()
        return found

    async def close(self) -> None:
        tasks = set(self._under_way.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _from_disk(self, keys: list[str], oldest: float, found: dict[str, T]) -> list[str]:
        for key, entry in self._cache.read(self._scope, keys).items():
            if entry.stored >= oldest:
                try:
                    found[key] = self._decoder.decode(entry.value)
                except msgspec.DecodeError:
                    continue
                self._memory[key] = (found[key], entry.stored)
        return [key for key in keys if key not in found]

    async def _from_source(self, keys: list[str]) -> dict[str, T | EndpointError]:
        fetched: dict[str, T | EndpointError] = {}

        def deliver(outcomes: Mapping[str, T | EndpointError]) -> None:
            fetched.update(outcomes)
            now, encoded = time.time(), {}
            for key, outcome in outcomes.items():
                if isinstance(outcome, EndpointError):
                    self._failed[key] = (outcome, time.monotonic() + _FAILURE_KEPT)
                else:
                    self._memory[key] = (outcome, now)
                    encoded[key] = msgspec.msgpack.encode(outcome)
            self._cache.write(self._scope, encoded)

        try:
            await self._fetch(keys, deliver)
        finally:
            for key in keys:
                del self._under_way[key]
        return fetched
