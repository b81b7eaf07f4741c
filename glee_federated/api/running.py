"""One run, from the sources to their rows: for `glee align`, `link()` and an upload alike."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, aclosing, nullcontext
from itertools import cycle
from typing import NamedTuple

from msgspec.structs import replace

from glee_federated.aligner import Aligner
from glee_federated.enrichment import added_columns
from glee_federated.formats.writers import Sheet
from glee_federated.model.entity import Record
from glee_federated.model.result import Alignment
from glee_federated.pipeline.spool import Spool
from glee_federated.scoring.calibration import Calibration
from glee_federated.sets.members import Members
from glee_federated.tables.table import Table
from glee_federated.targets import align_to_all

# Given the number of rows, yields what is told of each number done.
Progress = Callable[[int], AbstractContextManager[Callable[[int], None] | None]]


class Sources(NamedTuple):
    """What is to be aligned, and the user's own cells for each, if it came from a table."""

    each: Sequence[str | Record]
    header: Sequence[str] = ()
    cells: Sequence[Sequence[str]] = ()
    # What selected them from the source graph, and may select more at a refresh.
    members: Members | None = None

    def after(self, iris: Sequence[str]) -> "Sources":
        """With further IRIs in front, each in the first cell of a row of its own."""
        cells = [*([iri] for iri in iris), *self.cells] if self.header else ()
        return self._replace(each=[*iris, *self.each], cells=cells)


async def choose_name_column(table: Table, aligner: Aligner) -> None:
    """Where the headers leave doubt, the names are taken from the column whose cells find entities."""
    target = aligner.router.target
    await table.choose_name_column(aligner.names_found, local=target is not None and target.address is None)


async def sources_of(table: Table, aligner: Aligner) -> Sources:
    await choose_name_column(table, aligner)
    width = len(table.cells[0]) if table.cells else 0
    header = table.header or [f"column {number + 1}" for number in range(width) if width > 1]
    return Sources(table.sources(), header, table.cells)


async def run(
    aligners: Sequence[Aligner],
    sources: Sources,
    rows: Spool[Alignment],
    *,
    explained: bool = True,
    save: str | None = None,
    progress: Progress = lambda total: nullcontext(),
) -> Counter[str]:
    """Adds a row for each source and aligner to `rows`, and counts their statuses.

    Unless they are `explained` or saved as a set, they lose their explanations and runners-up.
    To `save`, make the aligners with `reuse_answers=False`: a set notes the versions of the cached records,
    and a cached answer may be older than they are.
    """
    statuses, calibrations = Counter[str](), list[Calibration]()
    explained = explained or save is not None
    if save is not None:
        from glee_federated.sets import saving

        saving.check_new_name(aligners[0].home, save)
    with progress(len(sources.each) * len(aligners)) as advance:
        aligned = align_to_all(aligners, sources.each, advance, calibrations.append, explained=explained)
        async with aclosing(aligned):
            async for row in aligned:
                statuses[row.status] += 1
                rows.add(row if explained else _brief(row))
    if save is not None:
        table = sources if sources.header else None
        await saving.save_set(save, aligners, sources.each, rows, sources.members, table, calibrations)
        aligners[0].services.notify(f"Saved the set {save}.")
    return statuses


async def sheet_of(
    aligners: Sequence[Aligner], sources: Sources, rows: Iterable[Alignment], add: Sequence[str]
) -> Sheet:
    """The user's cells, and the targets' values of the properties `add`."""
    answers = zip(cycle(range(len(aligners))), rows)
    added = await added_columns(aligners, answers, add, aligners[0].services.notify)
    return Sheet(sources.header, sources.cells, len(aligners), added)


def _brief(row: Alignment) -> Alignment:
    if not row.candidates:
        return row
    return replace(
        row, explanation=None, candidates=tuple(each for each in row.candidates if each.iri == row.target)
    )
