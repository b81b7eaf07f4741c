import asyncio
import json
import subprocess
import sys
import threading
from datetime import UTC, datetime

import pytest

from glee_federated.sets.definition import Schedule
from glee_federated.sets.schedule import (
    CronTrigger,
    run_stored_schedules,
    store_schedule,
    stored_schedules,
)
from glee_federated.sets.store import LinkSet, refresh_lock

EVERY_SECOND = "* * * * * *"


@pytest.mark.parametrize(
    ("cron", "day"),
    [
        ("0 3 * * 0", 3),
        ("0 3 * * 7", 3),
        ("0 3 * * 1-5", 4),
        ("0 3 * * sat", 9),
        ("0 3 20 * 2", 5),
        ("@daily", 3),
    ],
)
def test_days_mean_what_they_mean_to_cron(cron, day):
    saturday_noon = datetime(2027, 1, 2, 12, tzinfo=UTC)
    assert CronTrigger(cron).get_next_fire_time(None, saturday_noon).date() == datetime(2027, 1, day).date()


def test_a_bad_schedule_is_refused_at_once(glee, saved, home):
    for cron in ["nightly", "", "61 * * * *", "0 0 31 2 *"]:
        result = glee("refresh", "set", "--schedule", cron)
        assert result.code == 2
        assert "is not a cron schedule" in result.err
    assert stored_schedules(home) == {}
    assert glee("sets", "schedule", "set", "0 3 * * *", "--max-age", "2d").code == 0
    assert stored_schedules(home) == {"set": Schedule("0 3 * * *", 2 * 86400)}
    glee("sets", "schedule", "set", "off")
    assert stored_schedules(home) == {}


def test_the_command_outlives_a_failed_run_and_ends_on_sigterm(live):
    live.save("dbr:Berlin")
    live.wikidata.down()
    command = [
        sys.executable,
        "-m",
        "glee_federated",
        "refresh",
        "set",
        "-f",
        "json",
        "--schedule",
        EVERY_SECOND,
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        watchdog = threading.Timer(60, process.kill)
        watchdog.start()
        try:
            assert json.loads(process.stdout.readline())["failed"]
            live.wikidata.up()
            assert any(json.loads(process.stdout.readline())["unchanged"] == 1 for _ in range(10))
            process.terminate()
            assert process.wait(60) == 0
            assert "Traceback" not in process.stderr.read()
        finally:
            watchdog.cancel()
            process.kill()


def test_stored_schedules_are_picked_up_and_outlive_an_error(saved, home):
    said = []

    def refreshed():
        with LinkSet(home, "set") as links:
            return links.summary().refreshed

    async def until(condition):
        while not condition():
            await asyncio.sleep(0.05)

    async def run():
        async with asyncio.timeout(60):
            running = asyncio.create_task(run_stored_schedules(home, said.append, poll=0.05))
            await asyncio.sleep(0.1)
            with refresh_lock(home, "set"):
                store_schedule(home, "set", Schedule(EVERY_SECOND))
                await until(lambda: said)
            await until(refreshed)
            running.cancel()
            await asyncio.wait([running])

    asyncio.run(run())
    assert "being refreshed already" in said[0]
