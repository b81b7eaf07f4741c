"""A set in any of the output formats."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TextIO

from glee_federated.enrichment import added_columns
from glee_federated.formats.writers import Sheet, check_takes_columns, format_named, write_rows
from glee_federated.sets.selection import ALL, Selection
from glee_federated.sets.store import LinkSet
from glee_federated.sets.threads import run_to_its_end
from glee_federated.tables.files import LOG


async def export_set(
    home: Path,
    name: str,
    format: str,
    stream: TextIO,
    selection: Selection = ALL,
    *,
    add: Sequence[str] = (),
    id_property: str | None = None,
    notify: Callable[[str], None] = LOG,
) -> None:
    """Writes the selected rows with their verdicts. `add` names properties of the targets, for a sheet."""
    format = format_named(format)
    check_takes_columns(format, add)
    with LinkSet(home, name) as links, links.snapshot():
        sheet = await sheet_of(links, selection, add, notify)
        ids = sheet_rows(links, selection) if format.startswith("sheet") else links.versions(selection)
        flagged = links.versions(Selection("flagged")).keys() & ids
        if doubted := sum(links.row(row_id).approved is not None for row_id in flagged):
            notify(f"Links that a refresh has flagged, and that nobody has reviewed since: {doubted}.")
        rows = (links.row(row_id).alignment for row_id in ids)
        prefixes = links.settings().prefixes
        await run_to_its_end(
            lambda: write_rows(
                rows, format, stream, prefixes,
                accepted=links.approvals(), id_property=id_property, notify=notify, sheet=sheet,
            )
        )  # fmt: skip


def sheet_rows(links: LinkSet, selection: Selection = ALL) -> list[int]:
    """The ids of the selected rows, with those of the same sources for the other target graphs."""
    stored = links.sheet
    return list(dict.fromkeys(each for own in links.versions(selection) for each in stored.siblings(own)))


async def sheet_of(
    links: LinkSet,
    selection: Selection = ALL,
    add: Sequence[str] = (),
    notify: Callable[[str], None] = LOG,
) -> Sheet:
    """The user's cells and the added columns for `sheet_rows`. Read the cells while the set is open."""
    stored, ids, added = links.sheet, sheet_rows(links, selection), {}
    if add:
        async with links.definition().aligners(home=links.home, notify=notify) as aligners:
            answers = ((row.graph, row.alignment) for row in map(links.row, ids))
            added = await added_columns(aligners, answers, add, notify)
    return Sheet(stored.header(), map(stored.cells, ids[:: stored.graphs]), stored.graphs, added)
