"""Checking a target that a reviewer chose or typed, and fetching the evidence for it."""

import time
from typing import NamedTuple

from glee_federated.errors import EndpointError, InputError
from glee_federated.model.entity import Entity
from glee_federated.model.result import Alignment
from glee_federated.pipeline.questions import Focused
from glee_federated.sets.calibrating import SetMatcher
from glee_federated.sets.fingerprints import route_of
from glee_federated.sets.opening import aligner_for
from glee_federated.sets.rows import SavedRow
from glee_federated.sets.store import LinkSet
from glee_federated.text.iris import item_id


class Correction(NamedTuple):
    target: str
    # The answer that explains the pair; None if the row explains it already, or the graph did not answer.
    examined: Alignment | None = None


async def examine(links: LinkSet, row: SavedRow, target: str, timeout: float | None) -> Correction:
    """A merged item gives the item that it became. One of the row's own candidates needs no answer."""
    listed = any(each.iri == target for each in row.answer.candidates)
    try:
        async with aligner_for(links, row, timeout, fresh_since=0 if listed else time.time()) as aligner:
            return await _examined(SetMatcher.of(links, row.graph, aligner), row, target)
    except EndpointError:
        if listed and not (target == row.approved and row.target_gone):
            return Correction(target)
        raise


async def _examined(matcher: SetMatcher, row: SavedRow, target: str) -> Correction:
    origin, graph = await route_of(matcher.aligner, row)
    source = (await origin.records([row.source]))[row.source] if origin else None
    entity = (await graph.records([target]))[target] if graph.vocabulary.is_entity(target) else None
    if _is_property(target, entity) and not _is_property(row.source, source):
        raise InputError(f"{target} is a property, and {row.answer.label or row.source} is not one")
    if entity is None:
        raise InputError(f"{graph.name} has no entity {target}")
    if entity.redirects_to:
        raise InputError(f"{target} is only a redirect to {entity.redirects_to}")
    target = entity.merged_into or target
    (answer,) = await matcher.align([Focused(row.record or row.source, target)])
    if answer.status == "error":
        raise EndpointError(answer.error)
    return Correction(target, answer)


def _is_property(iri: str, entity: Entity | None) -> bool:
    return item_id(iri).startswith("P") or (entity is not None and entity.role == "property")
