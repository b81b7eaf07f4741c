"""`glee refresh`."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import fields
from typing import TYPE_CHECKING, Annotated

import typer

from glee_federated.cli.console import progress_bar, say
from glee_federated.cli.options import Common, with_common
from glee_federated.cli.sets import MaxAge, SetName, TextOrJson, print_json, print_lines, transition

if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable

    from glee_federated.sets.changes import Report
    from glee_federated.sets.definition import Schedule

_FAILURES_NAMED = 5


@with_common(*(each.name for each in fields(Common) if each.name != "assignments"))
def refresh(
    name: SetName,
    max_age: MaxAge = "0",
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Report, and change nothing.")] = False,
    full: Annotated[bool, typer.Option("--full", help="Align again even what has not changed.")] = False,
    force: Annotated[bool, typer.Option("--force", help="Accept the loss of many links at once.")] = False,
    cron: Annotated[
        str | None,
        typer.Option("--schedule", metavar="CRON", help='Keep running, and refresh at such as "0 3 * * *".'),
    ] = None,
    output_format: TextOrJson = "text",
    quiet: Annotated[
        bool, typer.Option("--quiet", "-q", help="Print nothing unless a row changed or failed.")
    ] = False,
    *,
    common: Common,
) -> None:
    """Bring a saved set up to date, and report what changed."""
    import asyncio
    from contextlib import nullcontext

    from glee_federated.sets.definition import Schedule
    from glee_federated.sets.refresh import refresh as refresh_set
    from glee_federated.sets.schedule import CronTrigger, read_age, store_schedule
    from glee_federated.sets.store import LinkSet
    from glee_federated.settings.paths import glee_home

    home, age, overrides = glee_home(), read_age(max_age), common.overrides()
    with LinkSet(home, name) as links:
        prefixes = links.definition().load_settings(overrides, home).prefixes
        links.definition().adopt_credentials(home)

    async def once() -> "Report":
        with nullcontext(lambda *_: None) if quiet or cron else progress_bar("Aligning") as advance:
            report = await refresh_set(
                home, name, max_age=age, dry_run=dry_run, full=full, force=force,
                overrides=overrides, notify=say, progress=advance,
            )  # fmt: skip
        if not (quiet and report.quiet):
            print_json(report) if output_format == "json" else _print_report(report, prefixes)
        return report

    if cron is None:
        raise typer.Exit(1 if asyncio.run(once()).failed else 0)
    CronTrigger(cron)
    if not dry_run:
        store_schedule(home, name, Schedule(cron, age))
    asyncio.run(_until_stopped(name, Schedule(cron, age), once))


async def _until_stopped(name: str, schedule: "Schedule", once: "Callable[[], Awaitable[object]]") -> None:
    import asyncio
    import signal

    from glee_federated.sets.schedule import run_schedules

    running = asyncio.create_task(run_schedules(lambda: {name: schedule}, lambda *_: once(), say))
    for each in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(each, running.cancel)
    say(f"Refreshing {name} at {schedule.cron!r}, in local time, until stopped.")
    await asyncio.wait([running])
    if not running.cancelled():
        running.result()


def _print_report(report: "Report", prefixes: Mapping[str, str]) -> None:
    from glee_federated.sets.changes import KINDS
    from glee_federated.text.iris import compact

    # An outage fails every row alike, and should not fill a log.
    failures = Counter[str]()
    lines = []
    for kind in KINDS:
        for change in report.of(kind):
            failures[change.reason] += kind == "failed"
            if failures[change.reason] <= _FAILURES_NAMED:
                step = transition(change.before, change.after, prefixes)
                lines += [f"{kind:<8} {compact(change.source, prefixes)}  {step}", f"{'':<8} {change.reason}"]
    for reason, count in failures.items():
        if count > _FAILURES_NAMED:
            lines.append(f"failed   {count - _FAILURES_NAMED} more: {reason}")
    dry = " (a dry run: nothing was changed)" if report.dry_run else ""
    print_lines(*lines, f"{report.name}: {report.summary}{dry}")
