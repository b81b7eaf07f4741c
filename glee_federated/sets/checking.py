"""The cheap half of a refresh: which rows have to be aligned again, and why."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import NamedTuple

from glee_federated.aligner import Aligner
from glee_federated.concurrency import gathered
from glee_federated.errors import EndpointError, InputError
from glee_federated.pipeline.questions import Route
from glee_federated.sets.rows import SavedRow, Stamp
from glee_federated.sets.stamps import Stamps, current_stamps, file_of, route_of
from glee_federated.sources.protocol import EntitySource

# No stamp tells of a new namesake or a renamed neighbour, so in the end every row is aligned again.
LONGEST_TRUSTED = timedelta(days=90)


class Finding(NamedTuple):
    """The present stamps of a row's entities, and what has happened to them, in words."""

    source: Stamp | None = None
    target: Stamp | None = None
    causes: tuple[str, ...] = ()


@dataclass
class Findings:
    """Each row that was checked is in `sound`, `stale` or `failed`, by its id."""

    # With the new stamps, where they differ without the content doing so.
    sound: dict[int, Finding | None] = field(default_factory=dict)
    stale: dict[int, Finding] = field(default_factory=dict)
    failed: dict[int, str] = field(default_factory=dict)
    links: int = 0
    # By graph: the links that lead to an entity which it described before, and now does not.
    lost: Counter[str] = field(default_factory=Counter)

    async def check(self, aligner: Aligner, rows: Sequence[SavedRow], at: datetime, full: bool) -> None:
        routes = await self._routes(aligner, rows)
        known: dict[EntitySource, list[tuple[str, Stamp | None]]] = defaultdict(list)
        for row, route in routes:
            for graph, iri, stamp in _ends(row, route):
                known[graph].append((iri, stamp))
        found = await gathered(current_stamps(graph, stamps) for graph, stamps in known.items())
        stamps = dict(zip(known, found, strict=True))
        for row, route in routes:
            self._sort(row, route, stamps, trusted=not full and at - row.aligned < LONGEST_TRUSTED)

    async def _routes(self, aligner: Aligner, rows: Sequence[SavedRow]) -> list[tuple[SavedRow, Route]]:
        try:
            await aligner.router.open()
        except EndpointError as error:
            self.failed |= {row.id: str(error) for row in rows}
            return []
        routes = []
        for row in rows:
            try:
                routes.append((row, await route_of(aligner, row)))
            except InputError as error:
                # An entry that never was an IRI must not fail every refresh to come.
                if row.answer.status == "error":
                    self.sound[row.id] = None
                else:
                    self.failed[row.id] = str(error)
        return routes

    def _sort(self, row: SavedRow, route: Route, stamps: dict[EntitySource, Stamps], trusted: bool) -> None:
        present: dict[str, Stamp] = {}
        causes, lost = [], []
        for graph, iri, before in _ends(row, route):
            stamp = stamps[graph][iri]
            if isinstance(stamp, EndpointError):
                self.failed[row.id] = str(stamp)
                return
            present[iri] = stamp
            trusted = trusted and before is not None and before.content == stamp.content
            if before and before.content != stamp.content:
                causes.append(_cause(graph, iri, before, stamp))
                lost += [graph.name] if stamp.content is None else []
        if row.state.link:
            self.links += 1
            self.lost.update(set(lost))
        source, target = present.get(row.source), present.get(row.watched or "")
        finding = Finding(source, target or Stamp(file=file_of(route.target)), tuple(causes))
        if trusted and _can_rest(row, route, finding):
            moved = (finding.source, finding.target) != (row.source_stamp, row.target_stamp)
            self.sound[row.id] = finding if moved else None
        else:
            self.stale[row.id] = finding


def _ends(row: SavedRow, route: Route) -> Iterator[tuple[EntitySource, str, Stamp | None]]:
    if route.source:
        yield route.source, row.source, row.source_stamp
    if row.watched:
        yield route.target, row.watched, row.target_stamp


def _can_rest(row: SavedRow, route: Route, finding: Finding) -> bool:
    """A row without a link may find one anywhere in a graph, and only a file can show that none is new."""
    stamps = [(row.target_stamp, finding.target)]
    stamps += [(row.source_stamp, finding.source)] if route.source else []
    if all(before and after and before.file and before.file == after.file for before, after in stamps):
        return True
    # A merged item stands for another, of whose changes its own stamp says nothing.
    return row.claimed is not None and not (finding.source and finding.source.merged_into)


def _cause(graph: EntitySource, iri: str, before: Stamp, after: Stamp) -> str:
    if after.content is None:
        return f"{graph.name} no longer describes {iri}."
    if after.merged_into:
        return f"{iri} was merged into {after.merged_into}."
    if after.redirects_to:
        return f"{iri} now redirects to {after.redirects_to}."
    return f"{iri} was edited." if before.content else f"{graph.name} now describes {iri}."
