"""A graph or a table in memory, which answers the same questions as an endpoint, and more."""

import asyncio
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from hashlib import blake2b
from itertools import compress, repeat
from typing import NamedTuple
from urllib.parse import unquote

import msgspec
import numpy as np
from msgspec.structs import replace

from glee_federated.cache.disk import digest
from glee_federated.cache.lookup import Recent
from glee_federated.collector import in_bulk
from glee_federated.errors import EndpointError, InputError
from glee_federated.model.entity import Definition, Edge, Entity, Fact, Record
from glee_federated.sources.memory.arrays import Ints, Mask, distinct, marked, picked
from glee_federated.sources.memory.contents import Contents, Summary, contents_of_records
from glee_federated.sources.memory.loading import reading_digest
from glee_federated.sources.memory.storage import Arrays, Shelf
from glee_federated.sources.naming import readable
from glee_federated.sources.paths import is_path, path_definition
from glee_federated.sources.protocol import EntitySource, Hit
from glee_federated.sources.reading import Reader
from glee_federated.sources.services import Services
from glee_federated.sources.sparql.listing import TooMany
from glee_federated.sources.sparql.vocabulary import Vocabulary
from glee_federated.text.iris import title_of

_MOST_KEPT = 50_000


class Relations(NamedTuple):
    """One statement a row. Heads and tails are positions; predicates are indexes into `properties`."""

    heads: Ints
    predicates: Ints
    tails: Ints
    properties: list[str]


class MemorySource:
    """An `EntitySource`. An entity's position is its index in `iris`."""

    host = None

    def __init__(
        self,
        contents: Contents,
        services: Services,
        name: str,
        *,
        shelf: Shelf | None = None,
        select: Callable[[str], list[str]] | None = None,
        defined_in: EntitySource | None = None,
    ) -> None:
        settings, summary = services.settings, contents.summary
        self.name, self.services, self.identity, self.language = (
            name,
            services,
            summary.identity,
            summary.language,
        )
        self.profile = settings.profiles[summary.profile].model_copy(
            update={**summary.surveyed, "search": None}
        )
        self.vocabulary = Vocabulary(self.profile, settings.alignment.languages)
        self._contents, self.shelf, self._select, self._defined_in = contents, shelf, select, defined_in
        self._reader = Reader(self.vocabulary, settings)
        self._entities: Recent[Entity] = Recent(_MOST_KEPT)
        self._everything: list[Entity] | None = None
        self._derived: dict[str, Arrays] = {}

    @classmethod
    def of_records(
        cls,
        records: Sequence[Record],
        services: Services,
        name: str,
        identity: str | None = None,
        defined_in: EntitySource | None = None,
    ) -> "MemorySource":
        """A source of table rows. The definitions that they lack come from `defined_in`."""
        with in_bulk():
            identity = identity or blake2b(msgspec.msgpack.encode(records), digest_size=12).hexdigest()
            contents = contents_of_records(records, Summary(identity, "generic"))
        return cls(contents, services, name, defined_in=defined_in)

    @cached_property
    def fingerprint(self) -> str:
        settings, defining = self.services.settings, self._defined_in and self._defined_in.fingerprint
        return digest(self.identity, self.profile, reading_digest(settings), settings.bounds, defining)

    @cached_property
    def iris(self) -> Sequence[str]:
        """Every entity that can be a candidate, sorted."""
        return picked(self._contents.iris, self._contents.candidates)

    @cached_property
    def is_member(self) -> Mask:
        """By position: false for a class, a property, a redirect, a mere part or an undescribed entity."""
        return marked(len(self._contents.degrees), self._contents.members)[self._contents.candidates]

    def position(self, iri: str) -> int | None:
        node = self._node(iri)
        return None if node is None or (position := int(self._positions[node])) < 0 else position

    def entity(self, position: int) -> Entity:
        """With its incoming edges, unless it is a hub."""
        return self._whole(int(self._contents.candidates[position]))

    def everything(self) -> Sequence[Entity]:
        """The entity at each position, without its incoming edges."""
        with in_bulk():
            if self._everything is None:
                contents, nodes = self._contents, self._contents.candidates
                records = picked(list(contents.records), nodes)
                columns = zip(
                    self.iris, records, contents.facts.at(nodes), contents.edges.at(nodes), strict=True
                )
                self._everything = [
                    replace(record, facts=facts, edges=edges)
                    if record and (facts or edges)
                    else record or self._reader.bare(iri)
                    for iri, record, facts, edges in columns
                ]
        return self._everything

    def relations(self) -> Relations:
        """The statements that lead from one entity to another in one step, hubs included."""
        starts, predicates, heads = self._contents.incoming
        heads, tails = self._positions[heads], np.repeat(self._positions[: len(starts) - 1], np.diff(starts))
        kept = np.flatnonzero((heads >= 0) & (tails >= 0))
        kept = kept[np.lexsort((predicates[kept], heads[kept]))]
        used = distinct(predicates[kept])
        numbers = np.searchsorted(used, predicates[kept])
        return Relations(heads[kept], numbers, tails[kept], picked(self._contents.predicates, used))

    def derived(self, name: str, build: Callable[[], Arrays]) -> Arrays:
        """What `build` gives, which for a large file is kept on disk and comes back mapped and read-only.

        The name must change whenever the code or the settings behind `build` do.
        """
        if name not in self._derived:
            self._derived[name] = self.shelf.kept(digest(name), build) if self.shelf else build()
        return self._derived[name]

    def has_derived(self, name: str) -> bool:
        return name in self._derived or bool(self.shelf and self.shelf.read(digest(name)))

    def notes(self, iri: str) -> tuple[str, ...]:
        """What a user should know about how a table's row was read."""
        return self._contents.summary.row_notes.get(iri, ())

    async def records(self, iris: Iterable[str]) -> dict[str, Entity | None]:
        return {iri: self._record(self._node(iri)) for iri in iris}

    async def outlines(self, iris: Iterable[str]) -> dict[str, Entity | None]:
        records = self._contents.records
        return {iri: None if (node := self._node(iri)) is None else records[node] for iri in iris}

    async def entities(self, iris: Iterable[str]) -> dict[str, Entity]:
        contents = self._contents
        nodes = {iri: node for iri in iris if (node := self._node(iri)) is not None}
        return {
            iri: self._whole(node)
            for iri, node in nodes.items()
            if contents.degrees[node] or contents.records[node]
        }

    async def descriptions(self, iris: Iterable[str]) -> dict[str, str]:
        return {
            iri: record.description if record else "" for iri, record in (await self.records(iris)).items()
        }

    async def degrees(self, iris: Iterable[str]) -> dict[str, int]:
        degrees = self._contents.degrees
        return {iri: 0 if (node := self._node(iri)) is None else int(degrees[node]) for iri in iris}

    async def named(self, names: Iterable[str], most: int | None = None) -> dict[str, tuple[Hit, ...] | None]:
        most = most or self.services.settings.bounds.namesakes
        found = {name: self._by_name.get(name, []) for name in names}
        return {name: tuple(hits) if len(hits) <= most else None for name, hits in found.items()}

    async def holders(self, texts: Iterable[str]) -> dict[str, tuple[Hit, ...] | None]:
        return {
            text: tuple(sorted({*self._by_value.get(text, ()), *self._by_name.get(text, ())}))
            for text in texts
        }

    async def values_of(self, iris: Iterable[str], properties: Iterable[str]) -> dict[str, tuple[Fact, ...]]:
        wanted = set(properties)
        return {
            iri: tuple(fact for fact in record.facts if fact.property in wanted) if record else ()
            for iri, record in (await self.records(iris)).items()
        }

    async def members(self, class_iri: str | None = None, most: int | None = None) -> list[str]:
        if class_iri is None:
            found = picked(self._contents.iris, self._contents.members)
        else:
            classes = {class_iri}
            for _ in range(self.services.settings.alignment.max_hops - 1):
                classes |= {
                    each.iri for each in self._contents.definitions if classes.intersection(each.parents)
                }
            found = [each.iri for each in self.everything() if classes.intersection(each.classes)]
        if most and len(found) > most:
            raise TooMany(f"{class_iri or self.name} has over {most} entities")
        return found

    async def selected(self, query: str) -> list[str]:
        if self._select is None:
            raise InputError(f"{self.name} is a table, so it cannot answer a SPARQL query")
        return await asyncio.to_thread(self._select, query)

    async def search(self, text: str) -> tuple[str, ...]:
        return ()

    async def properties(self, iris: Iterable[str]) -> dict[str, Definition]:
        iris = list(iris)
        if self._defined_in:
            borrowed = await self._defined_in.properties([iri for iri in iris if not self._defined(iri)])
            return {iri: borrowed.get(iri) or self.definition(iri) for iri in iris}
        return {iri: self.definition(iri) for iri in iris}

    async def classes(self, iris: Iterable[str], hops: int) -> dict[str, Definition]:
        found: dict[str, Definition] = {}
        level = list(iris)
        for remaining in range(hops, 0, -1):
            if self._defined_in:
                found |= await self._defined_in.classes(
                    [iri for iri in level if not self._defined(iri)], remaining
                )
            new = {iri: self.definition(iri) for iri in level if iri not in found}
            found |= new
            level = [parent for each in new.values() for parent in each.parents]
        return found

    async def versions(self, iris: Sequence[str]) -> dict[str, str | EndpointError]:
        return {iri: (record and record.version) or "" for iri, record in (await self.records(iris)).items()}

    async def close(self) -> None:
        """There is nothing to release but memory."""

    def _node(self, iri: str) -> int | None:
        node = _index(self._contents.iris, iri)
        if node is None:
            plain = unquote(iri)
            return self._percent_encoded.get(plain, _index(self._contents.iris, plain))
        return node

    @cached_property
    def _percent_encoded(self) -> dict[str, int]:
        return {unquote(iri): node for node, iri in enumerate(self._contents.iris) if "%" in iri}

    @cached_property
    def _positions(self) -> Ints:
        """Of each node; -1 for one that is no candidate."""
        positions = np.full(len(self._contents.degrees), -1)
        positions[self._contents.candidates] = np.arange(len(self._contents.candidates))
        return positions

    def _record(self, node: int | None) -> Entity | None:
        contents = self._contents
        if node is None or (record := contents.records[node]) is None:
            return None
        if self._everything is not None and (position := int(self._positions[node])) >= 0:
            return self._everything[position]
        return replace(
            record, facts=record.facts + contents.facts[node], edges=record.edges + contents.edges[node]
        )

    def _whole(self, node: int) -> Entity:
        iri = self._contents.iris[node]
        if iri not in self._entities:
            self._entities.trim()
            entity = self._record(node) or self._reader.bare(iri)
            edges = self._incoming(node)
            self._entities[iri] = replace(entity, edges=entity.edges + edges) if edges else entity
        return self._entities[iri]

    def _incoming(self, node: int) -> tuple[Edge, ...]:
        contents = self._contents
        starts, predicates, heads = contents.incoming
        rows = slice(*starts[node : node + 2].tolist())
        if rows.start == rows.stop or contents.degrees[node] > self.services.settings.bounds.incoming:
            return ()
        iris = [contents.iris[head] if head < len(contents.iris) else "" for head in heads[rows].tolist()]
        names = picked(contents.names, heads[rows])
        edges = tuple(map(Edge, picked(contents.predicates, predicates[rows]), iris, names, repeat(True)))
        return tuple(sorted(set(edges))) if "" in iris else edges

    @cached_property
    def _by_name(self) -> dict[str, list[Hit]]:
        hits: dict[str, list[Hit]] = defaultdict(list)
        for entity in self.everything():
            hit = Hit(entity.iri)
            for name in filter(None, {entity.label, *entity.aliases, *entity.foreign_names}):
                hits[name].append(hit)
            for title in filter(None, map(title_of, entity.same_as if self.profile.wikipedia else ())):
                hits[title].append(Hit(entity.iri, declared=True))
        return hits

    @cached_property
    def _by_value(self) -> dict[str, list[Hit]]:
        hits: dict[str, list[Hit]] = defaultdict(list)
        # What a part holds, its entity holds too, and must not count twice.
        for entity in compress(self.everything(), self.is_member.tolist()):
            hit = Hit(entity.iri)
            for fact in entity.facts:
                hits[str(fact.value)].append(hit)
        return hits

    def _defined(self, iri: str) -> Definition | None:
        at = _index(self._contents.terms, iri)
        return None if at is None else self._contents.definitions[at]

    def definition(self, iri: str) -> Definition:
        """Of a class or a property, without asking `defined_in`."""
        if is_path(iri):
            return path_definition(iri, lambda step: next(iter(self.definition(step).names), readable(step)))
        if definition := self._defined(iri):
            return definition
        definition, record = self._reader.definition(iri, []), self._record(self._node(iri))
        names = (record.label, *definition.names) if record and record.label else definition.names
        return replace(definition, names=tuple(dict.fromkeys(names)))


def _index(ordered: Sequence[str], text: str) -> int | None:
    at = bisect_left(ordered, text)
    return at if at < len(ordered) and ordered[at] == text else None
