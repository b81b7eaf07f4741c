"""Work that outlasts its request: linking an uploaded table, and refreshing a set."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import datetime
from typing import Literal
from urllib.parse import quote

from fastapi import HTTPException, Response
from msgspec import Struct, field

from glee_federated.errors import GleeError
from glee_federated.service.limits import WAITING_JOBS
from glee_federated.service.replies import json_reply
from glee_federated.sets.changes import RefreshStopped, Report
from glee_federated.sets.rows import now
from glee_federated.sets.store import SetBusy

Kind = Literal["link", "refresh"]
Work = Callable[["Job"], Awaitable[None]]

_AT_ONCE = 2
_NOTES_KEPT = 20
_ENDED_KEPT = 50


class Job(Struct):
    """`name` is that of its set. `done` of `total` rows have been through the present `step`."""

    name: str
    kind: Kind
    state: Literal["waiting", "running", "done", "failed", "cancelled"] = "waiting"
    started: datetime = field(default_factory=now)
    step: str = "Waiting for another job to end"
    done: int = 0
    total: int | None = None
    notes: list[str] = []
    error: str | None = None
    # Whether a refresh stopped at a loss of links that `force` would accept.
    can_force: bool = False
    # The id of the upload that is being linked.
    upload: str | None = None
    report: Report | None = None

    @property
    def is_running(self) -> bool:
        return self.state in ("waiting", "running")

    def note(self, line: str) -> None:
        self.notes = [*self.notes, line][-_NOTES_KEPT:]

    def advance(self, step: str, rows: int, total: int) -> None:
        self.step, self.done, self.total = step, self.done + rows, total


class Jobs:
    """The latest job of each set. They last as long as the process."""

    def __init__(self) -> None:
        self._jobs: dict[str, Job] = {}
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._turns = asyncio.Semaphore(_AT_ONCE)

    def start(self, name: str, kind: Kind, work: Work, upload: str | None = None) -> Job:
        if self.is_running(name):
            raise SetBusy(f"a job for the set {name} is under way already")
        if len(self._tasks) >= WAITING_JOBS:
            raise HTTPException(429, "Too many jobs are waiting; try again later.", {"Retry-After": "60"})
        for ended in [each for each in self._jobs if not self.is_running(each)][:-_ENDED_KEPT]:
            del self._jobs[ended]
        self._jobs.pop(name, None)
        self._jobs[name] = job = Job(name, kind, upload=upload)
        self._tasks[name] = task = asyncio.create_task(self._run(job, work))
        task.add_done_callback(lambda _: self._end(job, task))
        return job

    def get(self, name: str) -> Job | None:
        return self._jobs.get(name)

    def is_running(self, name: str) -> bool:
        return name in self._tasks

    def unfinished(self) -> list[Job]:
        return [job for job in list(self._jobs.values()) if job.state not in ("done", "cancelled")]

    async def cancel(self, name: str) -> None:
        if task := self._tasks.get(name):
            task.cancel()
            await asyncio.wait([task])

    async def close(self) -> None:
        await asyncio.gather(*map(self.cancel, list(self._tasks)))

    async def _run(self, job: Job, work: Work) -> None:
        async with self._turns:
            job.state = "running"
            await _in_own_thread(lambda: work(job))

    def _end(self, job: Job, task: asyncio.Task[None]) -> None:
        del self._tasks[job.name]
        error = None if task.cancelled() else task.exception()
        if isinstance(error, GleeError):
            job.error, job.can_force = str(error), isinstance(error, RefreshStopped)
        elif error:
            logging.getLogger("glee_federated").error("The job for %s failed.", job.name, exc_info=error)
            job.error = "An internal error, which the service's log describes."
        job.state = "cancelled" if task.cancelled() else "failed" if error else "done"


def started(job: Job) -> Response:
    reply = json_reply(job, 202)
    reply.headers["Location"] = f"/api/jobs/{quote(job.name)}"
    return reply


async def _in_own_thread(work: Callable[[], Awaitable[None]]) -> None:
    """On an event loop of its own, so that long stretches of scoring do not hold up the pages."""
    runner = asyncio.Runner(loop_factory=asyncio.new_event_loop)
    loop = runner.get_loop()
    task = asyncio.ensure_future(work(), loop=loop)

    def run() -> None:
        try:
            loop.run_until_complete(asyncio.wait([task]))
        finally:
            runner.close()

    running = asyncio.ensure_future(asyncio.to_thread(run))
    try:
        await asyncio.shield(running)
    except asyncio.CancelledError:
        # The loop is closed if the work has just ended.
        with suppress(RuntimeError):
            loop.call_soon_threadsafe(task.cancel)
        await asyncio.wait([running])
    task.result()
