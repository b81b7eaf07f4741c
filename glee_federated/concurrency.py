"""Running coroutines side by side."""

import asyncio
from collections import deque
from collections.abc import AsyncGenerator, Awaitable, Callable, Coroutine, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Generic, TypeVar, cast

from glee_federated.collector import collecting_seldom

T = TypeVar("T")
Asked = TypeVar("Asked")

_MOMENT = 0.002


async def gathered(jobs: Iterable[Awaitable[T]]) -> list[T]:
    """Like `asyncio.gather`, but a failure is raised only when no job is left running."""
    results = await asyncio.gather(*jobs, return_exceptions=True)
    for result in results:
        if isinstance(result, BaseException):
            raise result
    return cast(list[T], results)


async def overlapped(jobs: Iterable[Awaitable[T]], at_once: int) -> AsyncGenerator[T, None]:
    """The results in order, with up to `at_once` jobs running."""
    running: deque[asyncio.Future[T]] = deque()
    try:
        for job in jobs:
            running.append(asyncio.ensure_future(job))
            if len(running) >= at_once:
                yield await running.popleft()
        while running:
            yield await running.popleft()
    finally:
        for task in running:
            task.cancel()
        await asyncio.gather(*running, return_exceptions=True)


def run_blocking(job: Coroutine[Any, Any, T]) -> T:
    """Like `asyncio.run`, but it also works where a loop is already running, as in a notebook."""
    with collecting_seldom():
        if asyncio._get_running_loop() is None:
            return asyncio.run(job)
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(asyncio.run, job).result()


class Coalescer(Generic[Asked, T]):
    """Turns calls made at about the same moment, or while others run, into one call on a batch."""

    def __init__(self, answer: Callable[[list[Asked]], Awaitable[list[T]]], most: int, at_once: int) -> None:
        self._answer, self._most, self._at_once = answer, most, at_once
        self._waiting: list[tuple[Asked, asyncio.Future[T]]] = []
        self._workers: set[asyncio.Task[None]] = set()

    async def ask(self, question: Asked) -> T:
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((question, future))
        self._workers = {worker for worker in self._workers if not worker.done()}
        if len(self._workers) < self._at_once:
            self._workers.add(asyncio.create_task(self._work()))
        return await future

    async def close(self) -> None:
        for worker in self._workers:
            worker.cancel()
        await asyncio.gather(*self._workers, return_exceptions=True)
        for _, future in self._waiting:
            future.cancel()

    async def _work(self) -> None:
        await asyncio.sleep(_MOMENT)
        while batch := self._waiting[: self._most]:
            del self._waiting[: self._most]
            try:
                results = await self._answer([question for question, _ in batch])
                for (_, future), result in zip(batch, results, strict=True):
                    if not future.done():
                        future.set_result(result)
            except Exception as error:
                for _, future in batch:
                    if not future.done():
                        future.set_exception(error)
            finally:
                for _, future in batch:
                    future.cancel()
