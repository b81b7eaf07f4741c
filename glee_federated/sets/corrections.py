"""Checking a target that a reviewer chose or typed, and fetching the evidence for it."""

import asyncio
import time
from typing import NamedTuple

from glee_federated.aligner import Aligner
from glee_federated.errors import EndpointError, InputError
from glee_federated.model.result import Alignment
from glee_federated.pipeline.questions import Focused
from glee_federated.sets.rows import SavedRow
from glee_federated.sets.stamps import route_of
from glee_federated.sets.store import LinkSet


class Correction(NamedTuple):
    target: str
    # The answer that explains the pair; None if the row explains it already, or the graph did not answer.
    examined: Alignment | None = None


async def examine(links: LinkSet, row: SavedRow, target: str, timeout: float | None) -> Correction:
    """A merged item gives the item that it became. One of the row's own candidates needs no answer."""
    listed = any(each.iri == target for each in row.answer.candidates)
    fresh_since = 0 if listed else time.time()
    try:
        async with links.definition().aligners(
            home=links.home, seeds=links.seeds(), fresh_since=fresh_since
        ) as aligners:
            try:
                async with asyncio.timeout(timeout):
                    return await _examined(aligners[row.graph], row, target)
            except TimeoutError:
                raise EndpointError(f"the graph did not say within {timeout} s what {target} is") from None
    except EndpointError:
        if listed and not (target == row.approved and row.target_gone):
            return Correction(target)
        raise


async def _examined(aligner: Aligner, row: SavedRow, target: str) -> Correction:
    graph = (await route_of(aligner, row)).target
    entity = (await graph.records([target]))[target] if graph.vocabulary.is_entity(target) else None
    if entity is None:
        raise InputError(f"{graph.name} has no entity {target}")
    if entity.redirects_to:
        raise InputError(f"{target} is only a redirect to {entity.redirects_to}")
    target = entity.merged_into or target
    answer = await aligner.align(Focused(row.record or row.source, target))
    if answer.status == "error":
        raise EndpointError(answer.error)
    return Correction(target, answer)
