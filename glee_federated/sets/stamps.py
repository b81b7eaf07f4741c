"""Telling whether the entities of a row have changed, in as few requests as the graph allows."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from hashlib import blake2b
from typing import Any

import msgspec
from msgspec.structs import astuple, replace

from glee_federated.aligner import Aligner
from glee_federated.concurrency import gathered
from glee_federated.errors import EndpointError, EndpointUnavailable, InputError
from glee_federated.model.entity import Entity
from glee_federated.pipeline.questions import Question, Route
from glee_federated.sets.rows import SavedRow, Stamp
from glee_federated.sources.protocol import EntitySource

Stamps = dict[str, Stamp | EndpointError]

# Saved sets hold digests of the fields up to `language`. One more would make every entity look edited.
_DIGESTED_FIELDS = Entity.__struct_fields__.index("language") + 1


async def route_of(aligner: Aligner, row: SavedRow) -> Route:
    return await aligner.router.route(Question.of(row.record or row.source, aligner.settings.prefixes))


def file_of(graph: EntitySource) -> str | None:
    return graph.identity if graph.host is None else None


async def current_stamps(graph: EntitySource, known: Sequence[tuple[str, Stamp | None]]) -> Stamps:
    """An entity is read only if neither its file nor its version shows that it is as `known` has it."""
    file = file_of(graph)
    stamps: Mapping[str, Stamp] = {iri: stamp for iri, stamp in known if stamp}
    found: Stamps = {iri: stamp for iri, stamp in stamps.items() if file and stamp.file == file}
    # Whoever edits a file does not raise the versions in it.
    if not file and graph.profile.version:
        try:
            versions = await graph.versions([iri for iri, stamp in stamps.items() if stamp.version])
        except EndpointError as error:
            return {iri: error for iri, _ in known}
        for iri, version in versions.items():
            if isinstance(version, EndpointError):
                found[iri] = version
            elif version == stamps[iri].version:
                found[iri] = stamps[iri]
    return found | await read_stamps(graph, list({iri: None for iri, _ in known if iri not in found}))


async def read_stamps(graph: EntitySource, iris: Sequence[str]) -> Stamps:
    """From the records that the aligner reads, so a row's stamps cost nothing just after it was aligned."""
    try:
        jobs: list[Any] = [graph.entities(iris), graph.records(iris)]
        entities, records = await gathered(jobs)
    except EndpointError as error:
        if len(iris) == 1 or isinstance(error, EndpointUnavailable):
            return dict.fromkeys(iris, error)
        middle = len(iris) // 2
        return await read_stamps(graph, iris[:middle]) | await read_stamps(graph, iris[middle:])
    # What other entities still say about a deleted one is no description of it.
    return {iri: _stamp(entities[iri] if records[iri] else None, file_of(graph)) for iri in iris}


async def stamped(aligner: Aligner, rows: Sequence[SavedRow]) -> list[SavedRow]:
    """A row whose stamps cannot be had gets none, and the next refresh aligns it again."""
    routes: dict[int, Route] = {}
    wanted: dict[EntitySource, set[str]] = defaultdict(set)
    for row in rows:
        if row.answer.status == "error":
            continue
        try:
            source, target = routes[row.id] = await route_of(aligner, row)
        except (EndpointError, InputError):
            continue
        if source:
            wanted[source].add(row.source)
        wanted[target].update(filter(None, [row.watched]))
    found = {graph: await read_stamps(graph, sorted(iris)) for graph, iris in wanted.items()}

    def stamp(graph: EntitySource | None, iri: str | None) -> Stamp | None:
        if graph is None:
            return None
        outcome = found[graph][iri] if iri else _stamp(None, file_of(graph))
        return outcome if isinstance(outcome, Stamp) else None

    def renewed(row: SavedRow) -> SavedRow:
        source, target = routes.get(row.id, (None, None))
        return replace(row, source_stamp=stamp(source, row.source), target_stamp=stamp(target, row.watched))

    return list(map(renewed, rows))


def _stamp(entity: Entity | None, file: str | None) -> Stamp:
    if entity is None:
        return Stamp(file=file)
    fields = astuple(replace(entity, version=None))[:_DIGESTED_FIELDS]
    content = blake2b(msgspec.json.encode(fields), digest_size=12).hexdigest()
    return Stamp(content, entity.version, file, entity.merged_into, entity.redirects_to)
