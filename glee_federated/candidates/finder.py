"""Blocking: the candidates of a source, gathered in stages so that an easy source costs one request."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from msgspec import structs

from glee_federated.candidates.blocking import BlockingIndex
from glee_federated.candidates.by_name import Block, by_identifier, by_name
from glee_federated.candidates.by_neighbours import by_matched_neighbours, by_neighbours
from glee_federated.candidates.crowds import narrow
from glee_federated.candidates.preparing import Preparer
from glee_federated.candidates.spellings import first_spellings, further_spellings
from glee_federated.concurrency import gathered
from glee_federated.embedding.index import VectorIndex
from glee_federated.embedding.vectors import Vector
from glee_federated.errors import InputError
from glee_federated.evidence.concepts import NO_LINEAGE
from glee_federated.evidence.pair import Context
from glee_federated.evidence.prepared import PreparedEntity
from glee_federated.model.entity import Entity
from glee_federated.scoring.calibration import Screen
from glee_federated.sources.disclosure import Disclosure
from glee_federated.text.iris import title_of
from glee_federated.text.words import parse_name

# A source whose name is less like the candidate's is not worth a request to see if it is a rival.
_RIVALS_COSINE = 0.6


class Finder:
    """Looks in `side` for the counterparts of entities of `origin`. It asks with what `disclosure` allows."""

    def __init__(
        self,
        origin: Preparer,
        side: Preparer,
        index: BlockingIndex | None,
        disclosure: Disclosure,
        *,
        of_sources: bool,
        screen: Screen,
    ) -> None:
        """`index` holds the names of `side` or, where that is in memory, all that it says."""
        self.origin, self.side, self.disclosure = origin, side, disclosure
        self._index, self._of_sources, self._screen = index, of_sources, screen
        self._graph = side.graph
        self._settings = side.graph.services.settings.alignment
        self._has_values = bool(index) and not side.graph.host and "values" not in self._settings.leave_out

    async def first(self, sources: Sequence[Entity], *, may_name: bool = True) -> list[Block]:
        """Under the same name, or by a declared link. `may_name` says whether private names may be sent."""
        sources = [self.disclosure.visible(each, {}, is_source=may_name) for each in sources]
        if self._index:
            found = [Block(self._index.named(source)) for source in sources]
        else:
            spellings = [first_spellings(source, self._graph.profile) for source in sources]
            found = await by_name(self._graph, sources, spellings)
        for source, block in zip(sources, found, strict=True):
            block.iris.update(self._declared(source))
        return found

    async def further(self, sources: Sequence[PreparedEntity]) -> list[Block]:
        """Under other spellings, by values, among the neighbours' neighbours, and in the indexes."""
        if not sources:
            return []
        visible, left_out = list(map(self.visible, sources)), self._settings.leave_out
        alike = self._look_alikes if self._has_values else self._by_spelling
        jobs: list[Any] = [alike(visible), self._nearest(sources)]
        if "values" not in left_out:
            jobs.append(self._by_identifier(visible))
        if "neighbours" not in left_out:
            origin = self.origin if self.disclosure.is_open and not self.origin.of_records else None
            jobs.append(by_neighbours(origin, self._graph, self._index, visible))
        found, *others = await gathered(jobs)
        for block, *more in zip(found, *others, strict=True):
            block.iris.update(*more)
            block.only_alike = self._screen.passing(block.promises) - block.iris
            block.iris |= block.only_alike
        return list(found)

    async def with_values(self, sources: Sequence[PreparedEntity]) -> list[Block]:
        """By their values alone."""
        visible = list(map(self.visible, sources))
        found = [Block(iris=iris) for iris in await self._by_identifier(visible)]
        if self._index and self._has_values and sources:
            for block, promises in zip(found, self._index.look_alikes(visible, spelt=False), strict=True):
                block.iris.update(promises)
        return found

    async def next_to(self, sources: Sequence[PreparedEntity], known: Mapping[str, str]) -> list[Block]:
        """Next to the counterparts of their neighbours."""
        found = await by_matched_neighbours(self._graph, list(map(self.visible, sources)), known)
        return [Block(iris=iris) for iris in found]

    async def read(
        self, sources: Sequence[PreparedEntity], blocks: Sequence[Block], context: Context
    ) -> dict[str, Entity]:
        """The records of the blocks' candidates. Each candidate is changed to what it stands for.

        A merged item stands for the item that it became. A redirect or a disambiguation page is not a
        thing, but what it points at may be the one sought.
        """
        await narrow(self.side, sources, blocks, context)
        entities = await self._graph.entities({iri: None for each in blocks for iri in sorted(each.iris)})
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
        for each in blocks:
            for iri in each.iris & pointers.keys():
                each.iris.update(pointers[iri])
                each.unread.update(entities[iri].disambiguates[most:])
            kept = (entities[iri] for iri in each.iris if iri in entities)
            each.iris = {entity.iri for entity in kept if not entity.merged_into and not entity.redirects_to}
        stored = {entity.iri: entity for entity in entities.values()}
        return {iri: stored[iri] for each in blocks for iri in each.iris}

    def visible(self, source: PreparedEntity) -> PreparedEntity:
        if self.disclosure.is_open:
            return source
        definitions = {iri: each.concept.definition for iri, each in source.attributes.items()}
        whole = structs.replace(source.entity, facts=source.facts)
        entity = self.disclosure.visible(whole, definitions, is_source=self._of_sources)
        lineage = source.lineage if entity.classes else NO_LINEAGE
        return replace(source, entity=entity, name=parse_name(entity.label, entity.language), lineage=lineage)

    def imported_vector(self, iri: str) -> Vector | None:
        """Embeddings made elsewhere are of use when both graphs have them."""
        ours, theirs = self.origin.imported, self.side.imported
        if ours is None or theirs is None:
            return None
        if ours.width != theirs.width:
            raise InputError(
                f"the imported embeddings are of different widths: {ours.width} and {theirs.width}"
            )
        return ours.vector_of(iri)

    def _declared(self, source: Entity) -> list[str]:
        if not self._settings.declared_links:
            return []
        links = [iri for iri in source.same_as if self._graph.vocabulary.is_entity(iri)]
        if self._index and self._graph.profile.wikipedia and (title := title_of(source.iri)):
            links += sorted(self._index.titled(title))
        return links[: self._graph.services.settings.bounds.examined]

    async def _look_alikes(self, sources: Sequence[PreparedEntity]) -> list[Block]:
        """By spellings and values in one search. They are candidates only if they pass the screen."""
        assert self._index is not None  # it has the values
        return [Block(promises=promises) for promises in self._index.look_alikes(sources)]

    async def _by_spelling(self, sources: Sequence[PreparedEntity]) -> list[Block]:
        graph, entities = self._graph, [source.entity for source in sources]
        if not self._index:
            return await by_name(
                graph, entities, [further_spellings(each, graph.profile) for each in sources]
            )
        least = 0.0 if self._of_sources or not graph.host else _RIVALS_COSINE
        blocks = [Block(iris=iris) for iris in self._index.spelt_alike(sources, least)]
        if (
            graph.host
            and graph.profile.wikipedia
            and self._settings.declared_links
            and self.disclosure.is_open
        ):
            # A list of names has no sitelinks.
            titles = [list(filter(None, [title_of(each.iri)])) for each in entities]
            for block, linked in zip(blocks, await by_name(graph, entities, titles), strict=True):
                block.join(linked)
        return blocks

    async def _by_identifier(self, sources: Sequence[PreparedEntity]) -> list[set[str]]:
        if self._index and not self._graph.host:
            return self._index.identified(sources)
        return await by_identifier(self._graph, sources)

    async def _nearest(self, sources: Sequence[PreparedEntity]) -> list[set[str]]:
        found: list[list[tuple[float, str]]] = [[] for _ in sources]
        k = self._settings.k

        async def search(index: VectorIndex, vectors: Sequence[Vector | None]) -> None:
            if usable := {at: each for at, each in enumerate(vectors) if each is not None and each.any()}:
                nearest = await asyncio.to_thread(index.nearest, np.array(list(usable.values())), k)
                for at, each in zip(usable, nearest, strict=True):
                    found[at] += each

        for index in self.side.indexes:
            await self.origin.embed(sources)
            await search(index, [source.vector for source in sources])
        for nearest in found:
            nearest[:] = sorted(set(nearest), reverse=True)[:k]
        if self.side.imported:
            await search(self.side.imported, [self.imported_vector(source.iri) for source in sources])
        return [{iri for _, iri in nearest} for nearest in found]
