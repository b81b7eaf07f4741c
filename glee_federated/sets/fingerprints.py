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
from glee_federated.sets.rows import Fingerprint, SavedRow
from glee_federated.sources.protocol import EntitySource

Fingerprints = dict[str, Fingerprint | EndpointError]

# Saved sets hold digests of the fields up to `language`. One more would make every entity look edited.
_DIGESTED_FIELDS = Entity.__struct_fields__.index("language") + 1


async def route_of(aligner: Aligner, row: SavedRow) -> Route:
    return await aligner.router.route(Question.of(row.record or row.source, aligner.settings.prefixes))


def file_of(graph: EntitySource) -> str | None:
    return graph.identity if graph.host is None else None


async def current_fingerprints(
    graph: EntitySource, known: Sequence[tuple[str, Fingerprint | None]]
) -> Fingerprints:
    """Each entity's present fingerprint. It is read only if its file or version differs from `known`."""
    file = file_of(graph)
    fingerprints: Mapping[str, Fingerprint] = {iri: fingerprint for iri, fingerprint in known if fingerprint}
    found: Fingerprints = {
        iri: fingerprint for iri, fingerprint in fingerprints.items() if file and fingerprint.file == file
    }
    # Whoever edits a file does not raise the versions in it.
    if not file and graph.profile.version:
        try:
            versions = await graph.versions(
                [iri for iri, fingerprint in fingerprints.items() if fingerprint.version]
            )
        except EndpointError as error:
            return {iri: error for iri, _ in known}
        for iri, version in versions.items():
            if isinstance(version, EndpointError):
                found[iri] = version
            elif version == fingerprints[iri].version:
                found[iri] = fingerprints[iri]
    return found | await read_fingerprints(graph, list({iri: None for iri, _ in known if iri not in found}))


async def read_fingerprints(graph: EntitySource, iris: Sequence[str]) -> Fingerprints:
    """Digests the records that the aligner reads, so it costs no request just after an alignment."""
    try:
        jobs: list[Any] = [graph.entities(iris), graph.records(iris)]
        entities, records = await gathered(jobs)
    except EndpointError as error:
        if len(iris) == 1 or isinstance(error, EndpointUnavailable):
            return dict.fromkeys(iris, error)
        middle = len(iris) // 2
        return await read_fingerprints(graph, iris[:middle]) | await read_fingerprints(graph, iris[middle:])
    # An entity that only other entities still mention counts as deleted.
    return {iri: _fingerprint(entities[iri] if records[iri] else None, file_of(graph)) for iri in iris}


async def with_fingerprints(aligner: Aligner, rows: Sequence[SavedRow]) -> list[SavedRow]:
    """The rows with their entities' fingerprints. Where that fails, the next refresh aligns the row again."""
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
    found = {graph: await read_fingerprints(graph, sorted(iris)) for graph, iris in wanted.items()}

    def fingerprint(graph: EntitySource | None, iri: str | None) -> Fingerprint | None:
        if graph is None:
            return None
        outcome = found[graph][iri] if iri else _fingerprint(None, file_of(graph))
        return outcome if isinstance(outcome, Fingerprint) else None

    def renewed(row: SavedRow) -> SavedRow:
        source, target = routes.get(row.id, (None, None))
        return replace(
            row,
            source_fingerprint=fingerprint(source, row.source),
            target_fingerprint=fingerprint(target, row.watched),
        )

    return list(map(renewed, rows))


def _fingerprint(entity: Entity | None, file: str | None) -> Fingerprint:
    if entity is None:
        return Fingerprint(file=file)
    fields = astuple(replace(entity, version=None))[:_DIGESTED_FIELDS]
    content = blake2b(msgspec.json.encode(fields), digest_size=12).hexdigest()
    return Fingerprint(content, entity.version, file, entity.merged_into, entity.redirects_to)
