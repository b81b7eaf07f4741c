"""The one-to-one constraint across a whole set: where rows claim one target, the weaker go to review."""

from collections.abc import Iterable, Sequence
from contextlib import closing
from functools import cache, partial

from msgspec.structs import replace

from glee_federated.model.result import Alignment
from glee_federated.pipeline.claims import Claims, compete
from glee_federated.sets.rows import SavedRow
from glee_federated.sets.store import LinkSet


def uncontested(row: Alignment) -> Alignment:
    """A run's row as it was before the constraint was applied to it. The set applies it anew."""
    if row.status == "review" and row.codes[-1:] == ("contested",):
        return replace(row, status="matched", notes=row.notes[:-1], codes=row.codes[:-1])
    return row


def resolve_conflicts(
    links: LinkSet, targets: Iterable[tuple[int, str]] | None = None
) -> list[tuple[SavedRow, SavedRow]]:
    """Holds back weaker claims, and frees those whose rival is gone. Returns those rows, before and after.

    `targets` limits it to these targets, each with the number of its graph.
    """
    is_one_to_one = cache(partial(_is_one_to_one, links))
    moved = []
    for graph, target in links.contested() if targets is None else targets:
        rows = links.contenders(graph, target)
        reasons = _objections(rows, is_one_to_one(graph)) if rows[1:] else [None] * len(rows)
        for row, reason in zip(rows, reasons, strict=True):
            if reason != row.held_back:
                moved.append((row, replace(row, held_back=reason)))
                links.put(moved[-1][1])
    return moved


def shared_target_warning(links: LinkSet, row: SavedRow) -> str | None:
    """Says so if reviewers gave the row's target to another entity as well."""
    claimants = links.contenders(row.graph, row.approved) if row.approved else []
    rival = next((each for each in claimants if each.verdict and _are_rivals(each, row)), None)
    if rival and _is_one_to_one(links, row.graph):
        return (
            f"Row {rival.id} ({rival.answer.label or rival.source}) has the same target as row {row.id}. "
            "Unless the two are duplicates, one of the links is wrong."
        )
    return None


def _is_one_to_one(links: LinkSet, graph: int) -> bool:
    """The paper's method lets sources share a target, and so does a search for duplicates in one graph."""
    own = links.definition()
    finds_duplicates = own.source is not None and own.source == own.targets[graph]
    return links.settings().alignment.method != "paper" and not finds_duplicates


def _are_rivals(one: SavedRow, other: SavedRow) -> bool:
    return compete(one.examined or one.answer, other.examined or other.answer)


def _objections(rows: Sequence[SavedRow], contested: bool) -> list[str | None]:
    if chosen := next((row for row in rows if row.verdict), None):
        name = chosen.answer.label if chosen.record else chosen.source
        reason = f"A reviewer gave the same target to row {chosen.id}, {name}."
        return [
            reason if contested and not row.verdict and _are_rivals(row, chosen) else None for row in rows
        ]
    with closing(Claims(contested=contested)) as claims:
        for row in rows:
            claims.add(row.answer)
        return [None if each.status == "matched" else each.notes[-1] for each in claims.settled()]
