"""Giving and undoing verdicts. A verdict never replaces one that its reviewer has not seen."""

import getpass
import os
import secrets
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from glee_federated.errors import InputError
from glee_federated.sets.corrections import Correction, examine
from glee_federated.sets.one_to_one import resolve_conflicts, shared_target_warning
from glee_federated.sets.rows import Decision, Event, Replaced, SavedRow, Verdict, now
from glee_federated.sets.selection import Selection
from glee_federated.sets.store import LinkSet
from glee_federated.sets.threads import run_to_its_end
from glee_federated.tables.files import LOG
from glee_federated.text.iris import read_iri


class RowChanged(InputError):
    """The row is not as the reviewer saw it, so nothing was saved. `row` is how it is now."""

    def __init__(self, row: SavedRow) -> None:
        verdict = row.verdict
        if verdict is None or row.change:
            what = f"It is now {row.state.status.replace('_', ' ')}, with {row.watched or 'no target'}."
        else:
            what = f"{verdict.summary} {row.approved or ''} {verdict.note}"
        super().__init__(" ".join(f"Row {row.id} was changed by somebody else. {what}".split()))
        self.row = row


class Request(NamedTuple):
    """A verdict to be given. `version` and `target` are the row's when the reviewer saw it."""

    row: int
    decision: Decision
    version: int | None = None
    note: str = ""
    target: str | None = None


class Refusal(Struct, frozen=True):
    row: int
    reason: str


class Outcome(Struct):
    """Each row that was asked for is in `saved` or in `refused`. `key` undoes the verdicts."""

    key: str
    saved: list[int] = []
    refused: list[Refusal] = []
    warnings: list[str] = []


def default_reviewer() -> str:
    """GLEE_REVIEWER, or the name that this process's user logs in with."""
    try:
        return os.environ.get("GLEE_REVIEWER") or getpass.getuser()
    except (KeyError, OSError):
        # A container may run as a user that has no name.
        return ""


async def give_verdict(
    home: Path,
    name: str,
    row_id: int,
    decision: Decision,
    target: str | None = None,
    note: str = "",
    *,
    reviewer: str = "",
    version: int | None = None,
    key: str | None = None,
    timeout: float | None = None,
    notify: Callable[[str], None] = LOG,
) -> SavedRow:
    """Gives a verdict on a row and its repeats, and returns the row.

    `target` is the right one for a correction, which asks the graphs for up to `timeout` seconds.
    Otherwise it is the one that the reviewer saw. `notify` is warned if another entity has that target.
    Raises `RowChanged` if `version` is not the row's, or is left out though somebody else has judged it.
    A request that is repeated with the same `key` is carried out once.
    """
    with LinkSet(home, name) as links:
        row, correction = links.row(row_id), None
        if target and target != row.watched:
            target = read_iri(target, links.settings().prefixes)
        request = Request(row_id, decision, version, note, target)
        editor = _Editor(links, reviewer, key)
        if decision == "corrected" and not editor.has_given(row, request):
            if not target:
                raise InputError("a correction needs the right target")
            check_request(row, request, reviewer)
            correction = await examine(links, row, target, timeout)

        def write() -> SavedRow:
            with editor.transaction():
                editor.give(request, correction)
            return links.row(row_id)

        saved = await run_to_its_end(write)
    for warning in editor.outcome.warnings:
        notify(warning)
    return saved


def give_verdicts(
    home: Path, name: str, requests: Iterable[Request], *, reviewer: str = "", key: str | None = None
) -> Outcome:
    """Accepts or rejects many rows in one transaction. One that is refused does not stop the others."""
    with LinkSet(home, name) as links, (editor := _Editor(links, reviewer, key)).transaction():
        for request in requests:
            with editor.reporting(request.row):
                editor.give(request)
    return editor.outcome


def give_bulk_verdict(
    home: Path,
    name: str,
    rows: Selection | Iterable[int],
    decision: Literal["accepted", "rejected"],
    *,
    version: int | None = None,
    note: str = "",
    reviewer: str = "",
    key: str | None = None,
) -> Outcome:
    """One verdict for many rows. Those that changed after the set had `version` are refused."""
    with LinkSet(home, name) as links, links.snapshot():
        if isinstance(rows, Selection):
            # If this request is a repeat, the rows that it judged may have left the selection.
            rows = [*links.versions(rows), *links.undo_log.rows_with(key or "")]
        versions = (
            {} if version is None else {row: min(own, version) for row, own in links.versions().items()}
        )
    requests = (Request(row, decision, versions.get(row), note) for row in dict.fromkeys(rows))
    return give_verdicts(home, name, requests, reviewer=reviewer, key=key)


def undo_verdict(
    home: Path, name: str, row_id: int, *, reviewer: str = "", version: int | None = None
) -> SavedRow:
    """Puts a row back as it was before its latest verdict, with any earlier verdict and flag."""
    with LinkSet(home, name) as links:
        with (editor := _Editor(links, reviewer)).transaction():
            check_undo(links, row := links.row(row_id), reviewer, version)
            editor.undo(row)
        return links.row(row_id)


def undo_verdicts(home: Path, name: str, key: str, *, reviewer: str = "") -> Outcome:
    """Undoes the verdicts that were given with `key`, except where the row has been judged again since."""
    with LinkSet(home, name) as links, (editor := _Editor(links, reviewer, key)).transaction():
        pending = links.undo_log.rows_with(key)
        undone: set[int] = set()
        for row in map(links.row, pending):
            with editor.reporting(row.id):
                if row.id not in undone:
                    if not row.verdict or row.verdict.key != key:
                        raise RowChanged(row)
                    undone.update(editor.undo(row))
    return editor.outcome


def check_request(row: SavedRow, request: Request, reviewer: str) -> None:
    """Raises what giving the verdict would, short of asking a graph."""
    if request.version is None:
        if row.verdict and not (_is_own(row.verdict, reviewer) or _agrees(row, request)):
            raise RowChanged(row)
    elif request.version != row.version:
        raise RowChanged(row)
    if request.decision != "corrected" and request.target and request.target != row.watched:
        raise InputError(f"the target of {row.source} is {row.watched or 'none'}, not {request.target}")
    if request.decision == "accepted":
        if not row.watched:
            raise InputError(f"{_named(row)} has no target to accept: correct it, or reject it")
        if row.target_gone and not row.merged_into:
            raise InputError(f"{_named(row)} cannot be accepted. {row.target_gone} Correct it, or reject it.")


def check_undo(links: LinkSet, row: SavedRow, reviewer: str, version: int | None) -> None:
    if version not in (None, row.version):
        raise RowChanged(row)
    if row.verdict is None:
        raise InputError(f"{row.source} has no verdict")
    if version is None and not _is_own(row.verdict, reviewer):
        # Between unnamed reviewers, only a row's sole verdict is sure to be the one that is meant.
        if reviewer or row.verdict.reviewer or links.undo_log.overrode_a_verdict(row.id):
            raise RowChanged(row)


def _named(row: SavedRow) -> str:
    return f"Row {row.id} ({row.answer.label or row.source})"


def _is_own(verdict: Verdict, reviewer: str) -> bool:
    return bool(reviewer) and verdict.reviewer in (reviewer, None)


def _agrees(row: SavedRow, request: Request) -> bool:
    """Whether the request asks for the link, or the lack of one, that the row's verdict gives it."""
    if request.decision == "corrected":
        return request.target == row.approved
    return (request.decision == "accepted") == bool(row.approved)


class _Editor:
    """Changes the verdicts of a set on behalf of one reviewer."""

    def __init__(self, links: LinkSet, reviewer: str, key: str | None = None) -> None:
        self._links, self._reviewer = links, reviewer
        self.outcome = Outcome(key or secrets.token_hex(8))
        self._targets: set[tuple[int, str]] = set()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Ends by applying the one-to-one constraint to the targets that were taken or given up."""
        with self._links.transaction():
            yield
            for before, after in resolve_conflicts(self._links, sorted(self._targets)):
                reason = after.held_back or "No other source claims its target any more."
                self._write(before, after, "changed", reason)

    @contextmanager
    def reporting(self, row_id: int) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.outcome.refused.append(Refusal(row_id, str(error)))
        else:
            self.outcome.saved.append(row_id)

    def has_given(self, row: SavedRow, request: Request) -> bool:
        if not row.verdict or row.verdict.key != self.outcome.key:
            return False
        # The target of a correction may have given way to the item that it was merged into.
        if not (_agrees(row, request) or request.decision == row.verdict.decision):
            raise InputError(f"{_named(row)} is given two different verdicts; the first was saved")
        return True

    def give(self, request: Request, correction: Correction | None = None) -> None:
        row = self._links.row(request.row)
        if not self.has_given(row, request):
            check_request(row, request, self._reviewer)
            row = self._judge(row, request, correction)
        self.outcome.warnings += filter(None, [shared_target_warning(self._links, row)])

    def undo(self, row: SavedRow) -> list[int]:
        repeats = [each for each in self._links.repeats_of(row) if each.verdict == row.verdict]
        for before in repeats:
            self._write(before, _restored(before, self._links.undo_log.pop(before.id)), "withdrawn")
        return [each.id for each in repeats]

    def _judge(self, row: SavedRow, request: Request, correction: Correction | None) -> SavedRow:
        decision, target, examined = request.decision, row.watched, row.examined
        if correction:
            target, examined = correction
        elif decision == "corrected":
            raise InputError("a correction asks the graph, so it is given on its own")
        elif decision == "accepted" and row.merged_into:
            decision, target = "corrected", row.merged_into
        elif decision == "accepted" and row.verdict and row.approved:
            decision = row.verdict.decision
        explanation = replace(row, examined=examined).explanation_of(target)
        score, key = explanation.score if explanation else None, self.outcome.key
        verdict = Verdict(decision, target, now(), score, request.note, row.match, self._reviewer, key)
        examined = None if decision == "rejected" else examined
        for before in self._links.repeats_of(row):
            self._links.undo_log.push(before.id, key, Replaced.of(before))
            after = replace(
                before, verdict=verdict, examined=examined, flag=None, held_back=None, change=None
            )
            if after.watched != before.watched:
                after = replace(after, target_fingerprint=None)
            self._write(before, after, decision, request.note)
        return after

    def _write(self, before: SavedRow, after: SavedRow, kind: str, reason: str = "") -> None:
        event = Event(now(), kind, reason, after.id, after.source, before.state, after.state, self._reviewer)
        self._links.put(replace(after, version=self._links.record(event)))
        self._targets.update((each.graph, each.claimed) for each in (before, after) if each.claimed)


def _restored(row: SavedRow, earlier: Replaced) -> SavedRow:
    """The row before its latest verdict, but with what refreshes have since found out about its target."""
    after = replace(row, verdict=earlier.verdict, change=row.change or earlier.change)
    if after.approved and after.approved == row.approved:
        return replace(after, flag=row.flag or earlier.flag)
    if after.watched != row.watched:
        after = replace(
            after, target_fingerprint=earlier.target_fingerprint if after.watched == earlier.watched else None
        )
    return replace(after, examined=earlier.examined, flag=earlier.flag or after.target_gone)
