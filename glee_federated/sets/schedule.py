"""Refreshing on a schedule, for `glee refresh --schedule` and the service alike."""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable, Mapping
from datetime import datetime
from pathlib import Path

from apscheduler.schedulers.asyncio import AsyncIOScheduler
from apscheduler.triggers.base import BaseTrigger
from cronsim import CronSim, CronSimError

from glee_federated.errors import GleeError, InputError, StorageError
from glee_federated.sets.definition import Schedule
from glee_federated.sets.refresh import refresh
from glee_federated.sets.store import LinkSet, NoSuchSet, set_names
from glee_federated.sources.services import LOG

_AGE = re.compile(r"(\d{1,6}(?:\.\d+)?) ?([smhdw])", re.ASCII)
_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86400, "w": 7 * 86400}
_CENTURY = 100 * 365 * 86400
_NICKNAMES = {"@hourly": "0 * * * *", "@daily": "0 0 * * *", "@weekly": "0 0 * * 0", "@monthly": "0 0 1 * *"}


class CronTrigger(BaseTrigger):  # type: ignore[misc]
    """A cron schedule. APScheduler's own takes day 0 for Monday, and needs both day fields to fit."""

    def __init__(self, cron: str) -> None:
        self._cron = _NICKNAMES.get(cron.strip(), cron)
        try:
            next(CronSim(self._cron, datetime.now()))
        except (CronSimError, StopIteration) as error:
            cause = str(error).lower() or "it never comes"
            raise InputError(f'{cron!r} is not a cron schedule such as "0 3 * * *": {cause}') from None

    def get_next_fire_time(self, previous_fire_time: datetime | None, now: datetime) -> datetime | None:
        return next(CronSim(self._cron, max(now, previous_fire_time or now)), None)


def read_age(text: str) -> float:
    """An age such as 7d, in seconds."""
    if age := _AGE.fullmatch("0s" if text.strip() == "0" else text.strip().lower()):
        return min(float(age[1]) * _SECONDS[age[2]], _CENTURY)
    raise InputError(f"{text!r} is not an age: give 0, or a number with s, m, h, d or w, such as 7d")


def store_schedule(home: Path, name: str, schedule: Schedule | None) -> None:
    """None removes the set's schedule."""
    if schedule:
        CronTrigger(schedule.cron)
        if not 0 <= schedule.max_age <= _CENTURY:
            raise InputError(f"{schedule.max_age} seconds is not an age")
    with LinkSet(home, name) as links, links.transaction():
        links.redefine(schedule=schedule)


def stored_schedules(home: Path) -> dict[str, Schedule]:
    """The schedules by set name. A set that cannot be opened is skipped; listing the sets reports it."""
    found = {}
    for name in set_names(home):
        try:
            with LinkSet(home, name) as links:
                if schedule := links.definition().schedule:
                    found[name] = schedule
        except (StorageError, NoSuchSet):
            continue
    return found


async def run_stored_schedules(home: Path, notify: Callable[[str], None] = LOG, poll: float = 10) -> None:
    """Runs until it is cancelled, and notices within `poll` seconds that a schedule was stored or removed."""

    async def job(name: str, schedule: Schedule) -> None:
        report = await refresh(home, name, max_age=schedule.max_age, notify=notify)
        if not report.quiet:
            notify(f"{name}: {report.summary}")

    await run_schedules(lambda: stored_schedules(home), job, notify, poll)


async def run_schedules(
    schedules: Callable[[], Mapping[str, Schedule]],
    job: Callable[[str, Schedule], Awaitable[object]],
    notify: Callable[[str], None],
    poll: float = 10,
) -> None:
    """Runs `job` at each schedule's local times. Failures go to `notify`; missed turns merge into one."""
    turn = asyncio.Lock()
    running: dict[str, asyncio.Task[None]] = {}

    async def run(name: str, schedule: Schedule) -> None:
        try:
            async with turn:
                await job(name, schedule)
        except GleeError as error:
            notify(f"The refresh of {name} failed: {error}")
        except Exception:
            logging.getLogger("glee_federated").exception("The refresh of %s failed.", name)

    async def start(name: str, schedule: Schedule) -> None:
        if name not in running or running[name].done():
            running[name] = asyncio.create_task(run(name, schedule))

    scheduler = AsyncIOScheduler(job_defaults={"coalesce": True, "misfire_grace_time": None})
    scheduler.start()
    planned: Mapping[str, Schedule] = {}
    try:
        while True:
            wanted = await asyncio.to_thread(schedules)
            for name, _ in planned.items() - wanted.items():
                scheduler.remove_job(name)
            for name, schedule in wanted.items() - planned.items():
                scheduler.add_job(start, CronTrigger(schedule.cron), [name, schedule], id=name)
            planned = wanted
            await asyncio.sleep(poll)
            # Timers stand still while a machine sleeps.
            scheduler.wakeup()
    finally:
        scheduler.shutdown(wait=False)
        for task in running.values():
            task.cancel()
        await asyncio.gather(*running.values(), return_exceptions=True)
