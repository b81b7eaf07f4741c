"""The first step of a refresh: finding which rows have to be aligned again, and why."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import NamedTuple

from glee_federated.aligner import Aligner
from glee_federated.concurrency import gathered
from glee_federated.errors import EndpointError, InputError
from glee_federated.pipeline.questions import Route
from glee_federated.sets.fingerprints import Fingerprints, current_fingerprints, file_of, route_of
from glee_federated.sets.rows import Fingerprint, SavedRow
from glee_federated.sources.protocol import EntitySource

# Fingerprints miss a new namesake or a renamed neighbour, so every row is aligned again after this long.
LONGEST_TRUSTED = timedelta(days=90)


class Finding(NamedTuple):
    """The present fingerprints of a row's entities, and what has happened to them, in words."""

    source: Fingerprint | None = None
    target: Fingerprint | None = None
    causes: tuple[str, ...] = ()


@dataclass
class Findings:
    """Each row that was checked is in `unchanged`, `stale` or `failed`, by its id."""

    # With the new fingerprints, where they differ without the content doing so.
    unchanged: dict[int, Finding | None] = field(default_factory=dict)
    stale: dict[int, Finding] = field(default_factory=dict)
    failed: dict[int, str] = field(default_factory=dict)
    links: int = 0
    # By graph: the links that lead to an entity which it described before, and now does not.
    lost: Counter[str] = field(default_factory=Counter)

    async def check(self, aligner: Aligner, rows: Sequence[SavedRow], at: datetime, full: bool) -> None:
        routes = await self._routes(aligner, rows)
        known: dict[EntitySource, list[tuple[str, Fingerprint | None]]] = defaultdict(list)
        for row, route in routes:
            for graph, iri, fingerprint in _ends(row, route):
                known[graph].append((iri, fingerprint))
        found = await gathered(
            current_fingerprints(graph, fingerprints) for graph, fingerprints in known.items()
        )
        fingerprints = dict(zip(known, found, strict=True))
        for row, route in routes:
            self._classify(row, route, fingerprints, trusted=not full and at - row.aligned < LONGEST_TRUSTED)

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
                    self.unchanged[row.id] = None
                else:
                    self.failed[row.id] = str(error)
        return routes

    def _classify(
        self, row: SavedRow, route: Route, fingerprints: dict[EntitySource, Fingerprints], trusted: bool
    ) -> None:
        present: dict[str, Fingerprint] = {}
        causes, lost = [], []
        for graph, iri, before in _ends(row, route):
            fingerprint = fingerprints[graph][iri]
            if isinstance(fingerprint, EndpointError):
                self.failed[row.id] = str(fingerprint)
                return
            present[iri] = fingerprint
            trusted = trusted and before is not None and before.content == fingerprint.content
            if before and before.content != fingerprint.content:
                causes.append(_cause(graph, iri, before, fingerprint))
                lost += [graph.name] if fingerprint.content is None else []
        if row.state.link:
            self.links += 1
            self.lost.update(set(lost))
        source, target = present.get(row.source), present.get(row.watched or "")
        finding = Finding(source, target or Fingerprint(file=file_of(route.target)), tuple(causes))
        if trusted and _is_decided_by_entities(row, route, finding):
            moved = (finding.source, finding.target) != (row.source_fingerprint, row.target_fingerprint)
            self.unchanged[row.id] = finding if moved else None
        else:
            self.stale[row.id] = finding


def _ends(row: SavedRow, route: Route) -> Iterator[tuple[EntitySource, str, Fingerprint | None]]:
    if route.source:
        yield route.source, row.source, row.source_fingerprint
    if row.watched:
        yield route.target, row.watched, row.target_fingerprint


def _is_decided_by_entities(row: SavedRow, route: Route, finding: Finding) -> bool:
    """Whether unchanged entities mean an unchanged answer. For a row without a link, only files show it."""
    fingerprints = [(row.target_fingerprint, finding.target)]
    fingerprints += [(row.source_fingerprint, finding.source)] if route.source else []
    if all(before and after and before.file and before.file == after.file for before, after in fingerprints):
        return True
    # A merged item stands for another, of whose changes its own fingerprint says nothing.
    return row.claimed is not None and not (finding.source and finding.source.merged_into)


def _cause(graph: EntitySource, iri: str, before: Fingerprint, after: Fingerprint) -> str:
    if after.content is None:
        return f"{graph.name} no longer describes {iri}."
    if after.merged_into:
        return f"{iri} was merged into {after.merged_into}."
    if after.redirects_to:
        return f"{iri} now redirects to {after.redirects_to}."
    return f"{iri} was edited." if before.content else f"{graph.name} now describes {iri}."
