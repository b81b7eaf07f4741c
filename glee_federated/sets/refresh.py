"""Bringing a set up to date: check, align again what changed, then write it all in one transaction."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import aclosing, closing
from datetime import timedelta
from itertools import product
from pathlib import Path

from msgspec.structs import replace

from glee_federated.aligner import Aligner
from glee_federated.concurrency import overlapped
from glee_federated.errors import EndpointError, InputError
from glee_federated.model.result import Alignment
from glee_federated.pipeline.chunks import CHUNK
from glee_federated.pipeline.spool import Spool
from glee_federated.scoring.calibration import Calibration
from glee_federated.sets.calibrating import SetMatcher, recalibrated
from glee_federated.sets.changes import Change, Report, evidence_differences, kind_of, stop_if_many
from glee_federated.sets.checking import Finding, Findings
from glee_federated.sets.one_to_one import resolve_conflicts
from glee_federated.sets.realigning import realigned
from glee_federated.sets.rows import Event, SavedRow, State, now
from glee_federated.sets.selection import Selection
from glee_federated.sets.store import LinkSet, refresh_lock
from glee_federated.sets.threads import run_to_its_end
from glee_federated.settings.loading import Table
from glee_federated.sources.services import LOG

_CHECKED_TOGETHER = 5000
_CHUNKS_AT_ONCE = 2
_CAUSES_RECORDED = 5


async def refresh(
    home: Path,
    name: str,
    *,
    max_age: float = 0,
    dry_run: bool = False,
    full: bool = False,
    force: bool = False,
    overrides: Table | None = None,
    notify: Callable[[str], None] = LOG,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Report:
    """Checks the rows that were last checked over `max_age` seconds ago.

    `full` aligns them all again, changed or not. `force` accepts the loss of many links at once.
    `overrides` are settings for this run. `progress` is told of rows aligned, and how many there are in all.
    """
    with LinkSet(home, name) as links, refresh_lock(home, name), closing(Spool(SavedRow)) as spool:
        run = _Run(links, spool, Report(name, dry_run), force)
        options = {"home": home, "seeds": links.seeds(), "fresh_since": run.at.timestamp(), "notify": notify}
        async with links.definition().aligners(overrides, **options) as aligners:
            await run.check(aligners, max_age, full)
            await run.add_members(aligners)
            await run.realign(await run.calibrate(aligners), progress)
            run.report.requests = dict(sum((each.requests for each in aligners), Counter[str]()))
        await run_to_its_end(run.write)
        return run.report


class _Run:
    def __init__(self, links: LinkSet, spool: Spool[SavedRow], report: Report, force: bool) -> None:
        self.at, self.report = now(), report
        self._links, self._spool, self._force = links, spool, force
        self._found = Findings()
        self._new: dict[int, SavedRow] = {}
        self._version, self._learned = links.version(), dict[int, Calibration]()
        self._graphs = len(links.definition().targets)

    async def check(self, aligners: Sequence[Aligner], max_age: float, full: bool) -> None:
        found, due = self._found, self._links.due(self.at - timedelta(seconds=max_age))
        for start in range(0, len(due), _CHECKED_TOGETHER):
            rows = await asyncio.to_thread(list, map(self._links.row, due[start : start + _CHECKED_TOGETHER]))
            for graph, aligner in enumerate(aligners):
                await found.check(aligner, [row for row in rows if row.graph == graph], self.at, full)
        for graph_name, lost in found.lost.items():
            self._stop_if_many(lost, f"{graph_name} no longer describes the entities of")

    async def add_members(self, aligners: Sequence[Aligner]) -> None:
        """Adds a row for each new entity of the class, query or source. One that has left keeps its row."""
        if (members := self._links.definition().members) is None:
            return
        try:
            listed = await aligners[0].entities(*members)
        except (EndpointError, InputError) as error:
            self.report.failed.append(Change(str(members), None, None, f"Its members are not known: {error}"))
            return
        new = product(sorted(set(listed) - self._links.sources()), range(self._graphs))
        for row_id, (source, graph_number) in enumerate(new, self._links.count() + 1):
            pending = Alignment(source, "error", error="It has not been aligned yet.")
            self._new[row_id] = SavedRow(row_id, graph_number, pending, self.at, self.at, self.at)
            self._found.stale[row_id] = Finding(causes=(f"It is a new member of {members}.",))

    async def calibrate(self, aligners: Sequence[Aligner]) -> list[SetMatcher]:
        """Learns from new verdicts. What is learned is tried on the checked rows that have no link."""
        links, found = self._links, self._found
        matchers = [SetMatcher.of(links, graph, aligner) for graph, aligner in enumerate(aligners)]
        for graph, matcher in enumerate(matchers if found.stale or found.unchanged else ()):
            try:
                learned = await recalibrated(links, graph, matcher.aligner)
            except EndpointError as error:
                for row_id in [each for each in found.stale if self._row(each).graph == graph]:
                    del found.stale[row_id]
                    found.failed[row_id] = str(error)
                continue
            if learned is not None:
                self._learned[graph], matchers[graph] = learned, matcher._replace(calibration=learned)
                if learned.matches and learned != matcher.calibration:
                    self._retry_unlinked(graph)
        return matchers

    def _retry_unlinked(self, graph: int) -> None:
        for status in ("review", "no_match"):
            for row in self._links.rows(Selection(status)):
                if row.graph == graph and row.id in self._found.unchanged:
                    del self._found.unchanged[row.id]
                    self._found.stale[row.id] = Finding(row.source_fingerprint, row.target_fingerprint)

    async def realign(self, matchers: Sequence[SetMatcher], progress: Callable[[int, int], None]) -> None:
        """Aligns the stale rows again. The results wait in a file, to bound the memory that is needed."""
        found, width = self._found, self._graphs
        # The rows of one source, one for each target graph, have consecutive ids.
        firsts = sorted({row_id - (row_id - 1) % width for row_id in found.stale})
        chunks = (
            [[self._row(first + graph) for graph in range(width)] for first in firsts[start : start + CHUNK]]
            for start in range(0, len(firsts), CHUNK)
        )
        matchers = [each._replace(run_size=len(firsts)) for each in matchers]
        jobs = (realigned(matchers, chunk, found.stale, self.at) for chunk in chunks)
        async with aclosing(overlapped(jobs, _CHUNKS_AT_ONCE)) as results:
            async for outcomes in results:
                for row_id, outcome in outcomes.items():
                    if isinstance(outcome, str):
                        found.failed[row_id] = outcome
                    else:
                        self._spool.add(outcome)
                progress(len(outcomes.keys() & found.stale.keys()), len(found.stale))

    def write(self) -> None:
        links, found, report = self._links, self._found, self.report
        with links.transaction(keep=not report.dry_run):
            self._write_unchanged()
            touched = {row_id: (state, differences) for row_id, state, differences in self._write_renewed()}
            self._write_failed()
            for graph, calibration in self._learned.items():
                links.put_calibration(graph, calibration, self._version)
            for before, _ in resolve_conflicts(links):
                touched.setdefault(before.id, (before.state, []))
            listed = set(found.failed)
            for row_id in sorted(touched):
                state, differences = touched[row_id]
                row = links.row(row_id)
                if kind := kind_of(state, row.state, bool(differences)):
                    reason = self._reason(row, state, differences)
                    report.of(kind).append(_change(row, state, reason))
                    event = Event(self.at, kind, reason, row.id, row.source, state, row.state)
                    links.put(replace(row, change=event, version=links.record(event)))
                    listed.add(row_id)
            self._stop_if_many(len(report.removed), "The evidence is gone for")
            report.unchanged = len({*found.unchanged, *found.stale} - listed)
            report.skipped = links.count() - report.unchanged - len(listed)
            report.flagged = links.count(Selection("flagged"))
            for cause, count in Counter(each.reason for each in report.failed).most_common(_CAUSES_RECORDED):
                links.record(Event(self.at, "failed", f"{count} not checked: {cause}"))
            links.record(Event(self.at, "refreshed", report.summary))
            if report.unchanged or listed - found.failed.keys():
                links.redefine(refreshed=self.at)

    def _write_unchanged(self) -> None:
        for row_id, finding in self._found.unchanged.items():
            # A verdict given meanwhile clears the fingerprint if it is about another target.
            if finding and (row := self._links.row(row_id)).target_fingerprint:
                self._links.put(
                    replace(row, source_fingerprint=finding.source, target_fingerprint=finding.target)
                )
        self._links.mark_checked(self._found.unchanged, self.at)

    def _write_renewed(self) -> Iterator[tuple[int, State | None, list[str]]]:
        for row in self._spool:
            before = self._row(row.id)
            # A verdict given meanwhile stands, and the next refresh weighs it.
            if before.verdict == row.verdict:
                self._links.put(replace(row, version=before.version))
                edited = self._found.stale.get(row.id, Finding()).causes and before.watched == row.watched
                differences = evidence_differences(before.alignment, row.alignment) if edited else []
                yield row.id, None if row.id in self._new else before.state, differences

    def _write_failed(self) -> None:
        for row_id, cause in sorted(self._found.failed.items()):
            row = self._row(row_id)
            if row_id in self._new:
                self._links.put(replace(row, answer=replace(row.answer, error=cause)))
            self.report.failed.append(_change(row, None if row_id in self._new else row.state, cause))

    def _reason(self, row: SavedRow, before: State | None, differences: list[str]) -> str:
        finding, after = self._found.stale.get(row.id), row.state
        parts = [*(finding.causes if finding else ()), *differences, row.flag]
        if row.held_back or (after.status == "review" and row.answer.notes):
            parts.append(row.held_back or row.answer.notes[-1])
        if any(parts):
            return " ".join(filter(None, parts))
        if finding is None or (before and before.status == "review" and before.target == after.link):
            return "The doubt about its target is gone."
        return "A counterpart was found." if after.link else "Its candidates are not what they were."

    def _row(self, row_id: int) -> SavedRow:
        return self._new.get(row_id) or self._links.row(row_id)

    def _stop_if_many(self, lost: int, what: str) -> None:
        if not self._force:
            stop_if_many(lost, self._found.links, what)


def _change(row: SavedRow, before: State | None, reason: str) -> Change:
    return Change(row.source, before, row.state, reason, row.id, row.answer.target_graph)
