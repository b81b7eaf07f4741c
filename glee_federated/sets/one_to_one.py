"""One target, one source: across the whole set, however few of its rows were just worked out."""

from collections.abc import Sequence
from contextlib import closing

from msgspec.structs import replace

from glee_federated.model.result import CONTESTED, Alignment
from glee_federated.pipeline.claims import Claims
from glee_federated.sets.rows import SavedRow
from glee_federated.sets.store import LinkSet


def uncontested(row: Alignment) -> Alignment:
    """A run's row as it was before the other rows of that run had their say; the set decides that anew."""
    if row.status == "review" and row.notes and CONTESTED in row.notes[-1]:
        return replace(row, status="matched", notes=row.notes[:-1])
    return row


def settle(links: LinkSet) -> list[tuple[SavedRow, SavedRow]]:
    """Holds back weaker claims and frees those that lost their rival. Gives those rows, before and after."""
    contested = links.definition().load_settings().alignment.method != "paper"
    moved = []
    for graph, target in links.contested():
        rows = links.claimants(graph, target)
        for row, reason in zip(rows, _objections(rows, contested), strict=True):
            if reason != row.held_back:
                moved.append((row, replace(row, held_back=reason)))
                links.put(moved[-1][1])
    return moved


def _objections(rows: Sequence[SavedRow], contested: bool) -> list[str | None]:
    if chosen := next((row.source for row in rows if row.verdict), None):
        return [None if row.verdict else f"A person gave the same target to {chosen}." for row in rows]
    with closing(Claims(contested=contested)) as claims:
        for row in rows:
            claims.add(row.answer)
        return [None if each.status == "matched" else each.notes[-1] for each in claims.settled()]
