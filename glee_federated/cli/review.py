"""`glee review`."""

import sys
from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated

import typer

from glee_federated.cli.console import say
from glee_federated.cli.sets import SetName, TextOrJson, print_json, print_lines, transition
from glee_federated.errors import EndpointError, InputError

if TYPE_CHECKING:
    from glee_federated.sets.rows import Decision, SavedRow
    from glee_federated.sets.store import LinkSet

_KEYS: "dict[str, Decision]" = {"a": "accepted", "r": "rejected", "c": "corrected"}
_PROMPT = "a accept, r reject, c IRI correct, Enter skip, q quit: "


def review(
    name: SetName,
    accept: Annotated[
        list[str] | None, typer.Option("--accept", metavar="ROW", help="Its target is right.")
    ] = None,
    reject: Annotated[
        list[str] | None, typer.Option("--reject", metavar="ROW", help="It has no link.")
    ] = None,
    correct: Annotated[
        tuple[str, str] | None, typer.Option("--correct", metavar="ROW TARGET", help="This is its target.")
    ] = None,
    undo: Annotated[
        list[str] | None, typer.Option("--undo", metavar="ROW", help="Take a verdict back.")
    ] = None,
    note: Annotated[str, typer.Option("--note", metavar="TEXT", help="Kept with the verdict.")] = "",
    reviewer: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", envvar="GLEE_REVIEWER", help="Your name or ORCID; by default, your login."
        ),
    ] = None,
    overrule: Annotated[bool, typer.Option("--overrule", help="Replace or undo another's verdict.")] = False,
    status: Annotated[
        str, typer.Option("--status", help="Which rows to go through; open is in review or flagged.")
    ] = "open",
    only_list: Annotated[bool, typer.Option("--list", help="List the rows, and ask nothing.")] = False,
    output_format: TextOrJson = "text",
) -> None:
    """Accept, reject or correct rows of a saved set. A ROW is a source's IRI, or the row's number.

    Without a verdict, it goes through the open rows at a terminal, and lists them elsewhere.
    """
    import asyncio

    from glee_federated.sets import verdicts
    from glee_federated.sets.selection import Selection
    from glee_federated.sets.store import LinkSet
    from glee_federated.settings.paths import glee_home

    home, reviewer = glee_home(), reviewer or verdicts.default_reviewer()
    asked: list[tuple[Decision | None, str, str | None]] = [("corrected", *correct)] if correct else []
    asked += [("accepted", each, None) for each in accept or ()]
    asked += [("rejected", each, None) for each in reject or ()]
    asked += [(None, each, None) for each in undo or ()]
    with LinkSet(home, name) as links:
        prefixes = links.settings().prefixes
        links.definition().adopt_credentials(home)
        # Every row is checked first, so that a slip in the last does not leave the others half done.
        found = [(decision, _row_id(links, given, prefixes), target) for decision, given, target in asked]
        for decision, row_id, target in found:
            _check(links, links.row(row_id), decision, target, reviewer, overrule)
        rows = [] if asked else list(links.rows(Selection(status)))
    if len({row_id for _, row_id, _ in found}) < len(found):
        raise InputError("one row is given twice; give it one verdict")
    for decision, row_id, target in found:
        with LinkSet(home, name) as links:
            version = links.row(row_id).version if overrule else None
        if decision:
            giving = verdicts.give_verdict(
                home, name, row_id, decision, target, note, reviewer=reviewer, version=version, notify=say
            )
            rows.append(asyncio.run(giving))
        else:
            rows.append(verdicts.undo_verdict(home, name, row_id, reviewer=reviewer, version=version))
    if output_format == "json":
        print_json([row.to_dict() for row in rows])
    elif not rows:
        say(f"{name} has no rows that are {status}.")
    elif asked or only_list or not _at_a_terminal():
        print_lines(*(_line(row, prefixes) for row in rows))
    else:
        _go_through(name, rows, prefixes, note, reviewer)


def _check(
    links: "LinkSet",
    row: "SavedRow",
    decision: "Decision | None",
    target: str | None,
    reviewer: str,
    overrule: bool,
) -> None:
    from glee_federated.sets.verdicts import Request, RowChanged, check_request, check_undo

    version = row.version if overrule else None
    try:
        if decision:
            check_request(row, Request(row.id, decision, version, target=target), reviewer)
        else:
            check_undo(links, row, reviewer, version)
    except RowChanged as error:
        raise InputError(f"{error} Give --overrule to go ahead.") from None


def _at_a_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def _row_id(links: "LinkSet", given: str, prefixes: Mapping[str, str]) -> int:
    from glee_federated.text.iris import read_iri

    if given.isdecimal():
        return links.row(int(given)).id
    rows = links.rows_of(given) or links.rows_of(read_iri(given, prefixes))
    if not rows:
        raise InputError(f"the set {links.name} has no row for {given}")
    if len({(row.graph, row.record) for row in rows}) > 1:
        choices = ", ".join(f"{row.id} ({row.answer.target_graph})" for row in rows)
        raise InputError(f"{given} has several rows; give the number of one: {choices}")
    return rows[0].id


def _line(row: "SavedRow", prefixes: Mapping[str, str]) -> str:
    from glee_federated.text.iris import compact

    label = f" ({row.answer.label})" if row.record else ""
    why = row.flag or " ".join(row.alignment.notes)
    state = transition(None, row.state, prefixes)
    return f"{row.id:>5}  {compact(row.source, prefixes)}{label}  {state}  {why}".rstrip()


def _go_through(
    name: str, rows: "list[SavedRow]", prefixes: Mapping[str, str], note: str, reviewer: str
) -> None:
    from rich.console import Console

    from glee_federated.explain.terminal import report
    from glee_federated.sets.store import LinkSet
    from glee_federated.settings.paths import glee_home

    console = Console()
    distinct = {(row.source, row.graph, row.record): row for row in rows}
    for count, listed in enumerate(distinct.values(), 1):
        # Earlier verdicts, ours or a colleague's, may have changed it.
        with LinkSet(glee_home(), name) as links:
            row = links.row(listed.id)
        console.rule(f"{count} of {len(distinct)}")
        console.print(report(row.alignment, prefixes))
        if not _ask(name, row, prefixes, note, reviewer):
            return


def _ask(name: str, row: "SavedRow", prefixes: Mapping[str, str], note: str, reviewer: str) -> bool:
    """Each verdict is saved at once. False when the person quits."""
    import asyncio

    from glee_federated.sets.verdicts import RowChanged, give_verdict
    from glee_federated.settings.paths import glee_home

    while True:
        key, _, typed = input(_PROMPT).strip().partition(" ")
        if key in ("", "q"):
            return not key
        if key in _KEYS:
            try:
                target = typed if key == "c" else row.watched
                giving = give_verdict(
                    glee_home(), name, row.id, _KEYS[key], target, note,
                    reviewer=reviewer, version=row.version, notify=say,
                )  # fmt: skip
                judged = asyncio.run(giving)
            except RowChanged as error:
                say(str(error))
                row = error.row
            except (InputError, EndpointError) as error:
                say(str(error))
            else:
                print_lines(_line(judged, prefixes))
                return True
