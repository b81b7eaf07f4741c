"""One source aligned to several graphs, whose answers must agree with each other."""

from collections.abc import AsyncGenerator, AsyncIterator, Callable, Iterable, Sequence
from contextlib import AsyncExitStack, aclosing, asynccontextmanager
from itertools import combinations

import msgspec

from glee_federated.aligner import Aligner
from glee_federated.errors import EndpointError, SettingsError
from glee_federated.model.result import Alignment
from glee_federated.pipeline.chunks import CHUNK
from glee_federated.pipeline.questions import Batch, Question, Route, Source
from glee_federated.scoring.calibration import Calibration
from glee_federated.sources.disclosure import Disclosure
from glee_federated.sources.http.credentials import target_roles
from glee_federated.sources.location import Location


@asynccontextmanager
async def open_aligners(
    targets: Sequence[str | None], make: Callable[..., Aligner]
) -> AsyncIterator[list[Aligner]]:
    """An aligner for each target. Of several, the nth takes its credentials from `GLEE_TARGET<n>_…` alone."""
    async with AsyncExitStack() as stack:
        roles = target_roles(len(targets))
        yield [
            await stack.enter_async_context(make(target=target, target_role=role))
            for target, role in zip(targets, roles, strict=True)
        ]


async def align_to_all(
    aligners: Sequence[Aligner],
    sources: Iterable[Source],
    progress: Callable[[int], None] | None = None,
    learned: Callable[[Calibration], None] | None = None,
    calibrations: Sequence[Calibration | None] = (),
    *,
    explained: bool = True,
) -> AsyncGenerator[Alignment, None]:
    """For each source in order, a row for each aligner in order. `progress` counts rows.

    Each aligner has its own of `calibrations`, or learns one. `learned` is given those used, in order.
    """
    calibrations = calibrations or [None] * len(aligners)
    if len(aligners) == 1:
        rows = aligners[0].align_many(sources, progress, calibrations[0], learned, explained=explained)
        async with aclosing(rows):
            async for row in rows:
                yield row
        return
    sources, names = list(sources), await _names(aligners)
    async with AsyncExitStack() as stack:
        streams = [
            await stack.enter_async_context(
                aclosing(each.align_many(sources, progress, calibration, learned))
            )
            for each, calibration in zip(aligners, calibrations, strict=True)
        ]
        for start in range(0, len(sources), CHUNK):
            size = min(CHUNK, len(sources) - start)
            columns = [
                [_placed(await anext(stream), name) for _ in range(size)]
                for stream, name in zip(streams, names, strict=True)
            ]
            if start == 0:
                directions = await _directions(aligners, names)
            await _cross_check(aligners, names, columns, directions)
            for of_one_source in zip(*columns, strict=True):
                for row in of_one_source:
                    yield row


def _location(aligner: Aligner) -> Location:
    if aligner.router.target is None:
        raise SettingsError("with several targets, each must be named")
    return aligner.router.target


async def _names(aligners: Sequence[Aligner]) -> list[str]:
    names = []
    for location in map(_location, aligners):
        try:
            name = (await location.open()).name
        except EndpointError:
            name = location.place
        if name in names:
            raise SettingsError(
                f"two targets are both {name}; leave one out, or give it a profile of its own"
            )
        names.append(name)
    return names


def _placed(row: Alignment, name: str) -> Alignment:
    """A row that failed before it reached a graph does not say which it was for."""
    return row if row.target_graph else msgspec.structs.replace(row, target_graph=name)


async def _directions(aligners: Sequence[Aligner], names: list[str]) -> list[tuple[int, int]]:
    """For each two targets, the way to check them that sends no private name to the other's host."""
    found = []
    for first, second in combinations(range(len(aligners)), 2):
        try:
            one, other = await aligners[first].target_graph(), await aligners[second].target_graph()
        except EndpointError:
            # Every row is worked out by now, so it has no match to check.
            continue
        if Disclosure(one, other, aligners[0].settings).sends_names:
            found.append((first, second))
        elif Disclosure(other, one, aligners[0].settings).sends_names:
            found.append((second, first))
        else:
            aligners[0].services.notify(
                f"{names[first]} and {names[second]} are not checked against each other, as that would "
                "send names from one host to the other; --send name allows it."
            )
    return found


async def _cross_check(
    aligners: Sequence[Aligner],
    names: list[str],
    columns: list[list[Alignment]],
    directions: list[tuple[int, int]],
) -> None:
    """Aligns each counterpart into the other graphs, and changes the rows of a pair that does not meet."""
    claimed = [
        {at: row.target for at, row in enumerate(rows) if _is_claim(row, name) and row.target}
        for rows, name in zip(columns, names, strict=True)
    ]
    for first, second in directions:
        pairs = {
            at: (one, claimed[second][at]) for at, one in claimed[first].items() if at in claimed[second]
        }
        # Graphs that share an IRI have settled it themselves.
        pairs = {at: pair for at, pair in pairs.items() if pair[0] != pair[1]}
        if not pairs:
            continue
        across = await _across(aligners[first], aligners[second], [one for one, _ in pairs.values()])
        for at, (one, other) in pairs.items():
            for rows in (columns[first], columns[second]):
                rows[at] = _checked(rows[at], across[one], other, names[second])


def _is_claim(row: Alignment, name: str) -> bool:
    return row.status == "matched" and row.target_graph == name


async def _across(one: Aligner, other: Aligner, iris: Sequence[str]) -> dict[str, Alignment]:
    """Each graph is asked through its own connection, so that its credentials go nowhere else."""
    route = Route(await _location(one).open(), await _location(other).open())
    found = await other.answered(route, Batch(list(map(Question, dict.fromkeys(iris)))))
    return {question.iri: row for question, row in found.items()}


def _checked(row: Alignment, across: Alignment, expected: str, graph: str) -> Alignment:
    if across.target == expected or row.status == "error":
        return row
    if across.status == "error":
        error = f"could not check that {across.source} is {expected}: {across.error}"
        return msgspec.structs.replace(row, status="error", target=None, confidence=None, error=error)
    found = f"aligns to {across.target}" if across.target else f"has no counterpart in {graph}"
    return row.sent_to_review(
        f"The two counterparts are not each other's: {across.source} {found}, where {expected} was expected.",
        "targets_disagree",
    )
