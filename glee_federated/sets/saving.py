"""Keeping the rows of a run as a set."""

from collections.abc import Iterable, Sequence
from itertools import islice, product
from pathlib import Path
from typing import Protocol

from glee_federated.aligner import Aligner
from glee_federated.errors import InputError
from glee_federated.model.entity import Record
from glee_federated.model.result import Alignment
from glee_federated.pipeline.chunks import CHUNK
from glee_federated.scoring.calibration import Calibration
from glee_federated.sets.definition import Definition
from glee_federated.sets.fingerprints import with_fingerprints
from glee_federated.sets.members import Members
from glee_federated.sets.one_to_one import resolve_conflicts, uncontested
from glee_federated.sets.rows import Event, SavedRow
from glee_federated.sets.store import LinkSet, set_exists


class Cells(Protocol):
    @property
    def header(self) -> Sequence[str]: ...

    @property
    def cells(self) -> Iterable[Sequence[str]]: ...


def check_new_name(home: Path, name: str) -> None:
    """Refuses a name that is taken, since saving over a set would lose its verdicts and history."""
    if set_exists(home, name):
        raise InputError(
            f"a set named {name} exists already: choose another name, bring it up to date with"
            f" `glee refresh {name}`, or remove it with `glee sets delete {name}`"
        )


async def save_set(
    name: str,
    aligners: Sequence[Aligner],
    sources: Sequence[str | Record],
    rows: Iterable[Alignment],
    members: Members | None = None,
    table: Cells | None = None,
    calibrations: Sequence[Calibration] = (),
) -> None:
    """`rows` has one for each source and aligner, source by source. The aligners must still be open.

    `table` is where the sources came from, with a line of cells for each. `calibrations` are the aligners'.
    """
    first = aligners[0]
    check_new_name(first.home, name)
    definition = Definition.of(aligners, members)
    at, places = definition.created, product(sources, range(len(aligners)))
    saved = (
        SavedRow(number, graph, uncontested(row), at, at, at, source if isinstance(source, Record) else None)
        for number, ((source, graph), row) in enumerate(zip(places, rows, strict=True), 1)
    )
    with LinkSet(first.home, name, new=True) as links, links.creation(definition, first.seeds):
        for graph, calibration in enumerate(calibrations):
            # An empty one may be that of a run whose graph was down.
            if calibration.sources:
                links.put_calibration(graph, calibration, 0)
        if table:
            links.sheet.write(table.header, table.cells)
        while chunk := list(islice(saved, CHUNK)):
            for graph, aligner in enumerate(aligners):
                for row in await with_fingerprints(aligner, [each for each in chunk if each.graph == graph]):
                    links.put(row)
        resolve_conflicts(links)
        links.record(Event(at, "saved", f"{links.count()} rows"))
