"""The pool of a source, gathered in stages so that an easy source costs one request."""

import asyncio
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from glee_federated.candidates.by_name import Leads, by_identifier, by_name
from glee_federated.candidates.by_neighbours import by_neighbours
from glee_federated.candidates.seeds import SeededSpace
from glee_federated.candidates.side import Side
from glee_federated.candidates.spellings import first_spellings, further_spellings
from glee_federated.concurrency import gathered
from glee_federated.embedding.encoder import Vector
from glee_federated.embedding.index import VectorIndex
from glee_federated.errors import InputError
from glee_federated.evidence.prepared import PreparedEntity
from glee_federated.model.entity import Entity


class Finder:
    """Looks in `side` for the counterparts of entities of `origin`."""

    def __init__(self, origin: Side, side: Side, seeded: SeededSpace | None = None) -> None:
        self.origin, self.side, self.seeded = origin, side, seeded
        self._graph = side.graph
        self._settings = side.graph.services.settings.alignment

    async def first(self, sources: Sequence[Entity]) -> list[Leads]:
        """Under the same name, by a declared link, or by the seeds."""
        found = await by_name(
            self._graph, sources, [first_spellings(source, self._graph.profile) for source in sources]
        )
        for source, leads in zip(sources, found, strict=True):
            leads.add(self.declared(source))
            if self.seeded:
                leads.add(self.seeded.counterparts(source.iri))
        return found

    async def further(self, sources: Sequence[PreparedEntity]) -> list[Leads]:
        """Under other spellings, by identifier, among the neighbours' neighbours, and in the indexes."""
        entities = [source.entity for source in sources]
        spellings = [further_spellings(source, self._graph.profile) for source in sources]
        jobs: list[Any] = [
            by_name(self._graph, entities, spellings),
            asyncio.to_thread(self._nearest, sources),
        ]
        if "values" not in self._settings.leave_out:
            jobs.append(by_identifier(self._graph, entities))
        if "neighbours" not in self._settings.leave_out:
            jobs.append(by_neighbours(self.origin, self._graph, sources))
        found, *others = await gathered(jobs)
        for leads, *more in zip(found, *others, strict=True):
            leads.iris.update(*more)
        return list(found)

    async def read(self, leads: Sequence[Leads]) -> dict[str, Entity]:
        """The records of the leads. Each lead is changed to what it stands for.

        A merged item stands for the item that it became. A redirect or a disambiguation page is not a
        thing, but what it points at may be the one sought.
        """
        entities = await self._graph.entities({iri: None for each in leads for iri in sorted(each.iris)})
        most = self._graph.services.settings.bounds.examined
        pointers = {
            iri: onward
            for iri, entity in entities.items()
            if (
                onward := [
                    *filter(None, [entity.merged_into, entity.redirects_to]),
                    *entity.disambiguates[:most],
                ]
            )
        }
        if pointers:
            entities |= await self._graph.entities(iri for onward in pointers.values() for iri in onward)
        for each in leads:
            for iri in each.iris & pointers.keys():
                each.add(pointers[iri])
                each.unread.update(entities[iri].disambiguates[most:])
            each.iris = {
                iri
                for iri in each.iris
                if (entity := entities.get(iri)) and not entity.merged_into and not entity.redirects_to
            }
        return {iri: entities[iri] for each in leads for iri in each.iris}

    def declared(self, source: Entity) -> list[str]:
        if not self._settings.declared_links:
            return []
        links = [iri for iri in source.same_as if self._graph.vocabulary.is_entity(iri)]
        return links[: self._graph.services.settings.bounds.examined]

    def imported_vector(self, iri: str) -> Vector | None:
        """Embeddings made elsewhere are of use when both graphs have them."""
        ours, theirs = self.origin.imported, self.side.imported
        if ours is None or theirs is None or self.origin.graph is self._graph:
            return None
        if ours.width != theirs.width:
            raise InputError(
                f"the imported embeddings are of different widths: {ours.width} and {theirs.width}"
            )
        return ours.vector_of(iri)

    def _nearest(self, sources: Sequence[PreparedEntity]) -> list[set[str]]:
        found: list[list[tuple[float, str]]] = [[] for _ in sources]
        k = self._settings.k

        def search(index: VectorIndex, vectors: Mapping[int, Vector]) -> None:
            if vectors:
                for row, nearest in zip(
                    vectors, index.nearest(np.array(list(vectors.values())), k), strict=True
                ):
                    found[row] += nearest

        for index in self.side.indexes:
            search(index, {row: source.vector for row, source in enumerate(sources) if source.vector.any()})
        for nearest in found:
            nearest[:] = sorted(set(nearest), reverse=True)[:k]
        if self.side.imported:
            imported = {row: self.imported_vector(source.iri) for row, source in enumerate(sources)}
            search(
                self.side.imported, {row: vector for row, vector in imported.items() if vector is not None}
            )
        return [{iri for _, iri in nearest} for nearest in found]
