"""`glee sets`."""

from collections.abc import Mapping
from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from glee_federated.cli.console import say
from glee_federated.cli.output import output_stream
from glee_federated.errors import InputError, StorageError

if TYPE_CHECKING:
    from glee_federated.sets.rows import State
    from glee_federated.sets.store import Summary

app = typer.Typer(invoke_without_command=True)

SetName = Annotated[str, typer.Argument(metavar="NAME", help="A saved set.")]
TextOrJson = Annotated[Literal["text", "json"], typer.Option("--format", "-f")]
MaxAge = Annotated[
    str, typer.Option("--max-age", metavar="AGE", help="Only rows last checked longer ago, such as 7d.")
]


@app.callback()
def sets(context: typer.Context, output_format: TextOrJson = "text") -> None:
    """List the saved sets; show the history of one, schedule it, or delete it."""
    if context.invoked_subcommand:
        return
    from glee_federated.sets.store import LinkSet, set_names
    from glee_federated.settings.paths import glee_home

    names, summaries = set_names(glee_home()), []
    for name in names:
        try:
            with LinkSet(glee_home(), name) as links:
                summaries.append(links.summary())
        except StorageError as error:
            say(f"glee: {error}")
    if output_format == "json":
        print_json(summaries)
    elif names:
        print_lines(*(line for summary in summaries for line in _described(summary)))
    else:
        say("There are no sets; `glee align … --save NAME` makes one.")
    raise typer.Exit(0 if len(summaries) == len(names) else 1)


@app.command()
def history(
    name: SetName,
    source: Annotated[str | None, typer.Argument(metavar="[IRI]", help="Only this source.")] = None,
    output_format: TextOrJson = "text",
) -> None:
    """Show what refreshes and people have done to a set, oldest first."""
    from glee_federated.sets.store import LinkSet
    from glee_federated.settings.paths import glee_home
    from glee_federated.text.iris import compact, read_iri

    with LinkSet(glee_home(), name) as links:
        prefixes = links.settings().prefixes
        events = list(links.history(source and read_iri(source, prefixes)))
    if output_format == "json":
        print_json(events)
        return
    for event in events:
        step = transition(event.before, event.after, prefixes)
        what = f"{compact(event.source, prefixes)}  {step}  " if event.source else ""
        who = f"by {event.reviewer}  " if event.reviewer else ""
        print_lines(f"{_local(event.at)}  {event.kind:<9}  {what}{who}{event.reason}".rstrip())


@app.command()
def schedule(
    name: SetName,
    cron: Annotated[str, typer.Argument(metavar="CRON", help='Such as "0 3 * * *", or "off".')],
    max_age: MaxAge = "0",
) -> None:
    """Store a set's schedule, which `glee serve` runs."""
    from glee_federated.sets.definition import Schedule
    from glee_federated.sets.schedule import read_age, store_schedule
    from glee_federated.settings.paths import glee_home

    store_schedule(glee_home(), name, None if cron == "off" else Schedule(cron, read_age(max_age)))
    say(f"{name} has no schedule." if cron == "off" else f"`glee serve` will refresh {name} at {cron!r}.")


@app.command()
def delete(
    name: SetName,
    yes: Annotated[bool, typer.Option("--yes", help="Its verdicts and history go too.")] = False,
) -> None:
    """Delete a set for good."""
    from glee_federated.sets.store import delete_set
    from glee_federated.settings.paths import glee_home

    if not yes:
        raise InputError(f"this deletes {name} with its verdicts and history, for good; add --yes")
    delete_set(glee_home(), name)
    say(f"Deleted the set {name}.")


def print_json(value: object) -> None:
    import msgspec

    with output_stream(None) as stream:
        print(msgspec.json.encode(value).decode(), file=stream)


def print_lines(*lines: str) -> None:
    from glee_federated.explain.printable import printable

    with output_stream(None) as stream:
        stream.writelines(f"{printable(line)}\n" for line in lines)


def transition(before: "State | None", after: "State | None", prefixes: Mapping[str, str]) -> str:
    from glee_federated.text.iris import compact

    states = (f"{each.status} {compact(each.target or '', prefixes)}" for each in (before, after) if each)
    return " → ".join(dict.fromkeys(map(str.strip, states)))


def _described(summary: "Summary") -> list[str]:
    counts = {**summary.statuses, "flagged": summary.flagged}
    targets = ", ".join(each or "the public graph" for each in summary.targets)
    facts = [
        f"saved {_local(summary.created)}",
        f"refreshed {_local(summary.refreshed)}" if summary.refreshed else "",
        f"schedule {summary.schedule.cron}" if summary.schedule else "",
        summary.class_iri and f"class {summary.class_iri}",
    ]
    return [
        f"{summary.name}  {summary.rows} rows: "
        + ", ".join(f"{count} {status}" for status, count in counts.items() if count),
        f"  {f'{summary.source} ' if summary.source else ''}→ {targets}",
        f"  {'; '.join(filter(None, facts))}",
    ]


def _local(moment: datetime) -> str:
    return f"{moment.astimezone():%Y-%m-%d %H:%M}"
