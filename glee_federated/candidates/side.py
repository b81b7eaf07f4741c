"""One graph of an alignment, with its entities as portraits and its indexes."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

from glee_federated.cache.lookup import Recent
from glee_federated.concurrency import gathered
from glee_federated.embedding.encoder import Encoder, Vector
from glee_federated.embedding.entity_vectors import entity_vectors
from glee_federated.embedding.index import VectorIndex
from glee_federated.evidence.concepts import Concept, Lineage, lineage_of
from glee_federated.evidence.prepared import PreparedEntity
from glee_federated.model.entity import Definition, Entity
from glee_federated.sources.indexes import built_folders, imported_folder
from glee_federated.sources.sparql.graph import Graph
from glee_federated.text.phrases import kinds_in, split_qualifier
from glee_federated.text.words import parse_name

_KEPT = 10_000


class Side:
    """`own` holds the classes and properties of records, which are in no graph."""

    def __init__(self, graph: Graph, encoder: Encoder, own: Iterable[Definition] | None = None) -> None:
        self._titled = own is None and graph.profile.titled
        self.graph, self.encoder = graph, encoder
        self._own = {definition.iri: definition for definition in own or ()}
        self._settings = graph.services.settings.alignment
        profiles = graph.services.settings.profiles.values()
        self._title_words = {word: title for each in profiles for word, title in each.title_words.items()}
        self._classes: dict[str, Concept] = {}
        self._properties: dict[str, Concept] = {}
        self._lineages: Recent[Lineage] = Recent(_KEPT)
        self._portraits: Recent[PreparedEntity] = Recent(_KEPT)

    @cached_property
    def indexes(self) -> list[VectorIndex]:
        return [VectorIndex(folder) for folder in built_folders(self.graph)]

    @cached_property
    def imported(self) -> VectorIndex | None:
        folder = imported_folder(self.graph)
        return VectorIndex(folder) if folder.exists() else None

    async def portray(self, entities: Iterable[Entity]) -> dict[str, PreparedEntity]:
        found, new = {}, []
        for entity in entities:
            known = self._portraits.get(entity.iri)
            if known is not None and known.entity == entity:
                found[entity.iri] = known
            else:
                new.append(entity)
        if new:
            kinds = [self._kinds(entity) for entity in new]
            jobs: list[Any] = [
                self.embed(new, [text for each in kinds for text in each]),
                self._learn_properties(new),
            ]
            (vectors, lineages, texts), _ = await gathered(jobs)
            for entity, (qualifier, kind), lineage, vector in zip(new, kinds, lineages, vectors, strict=True):
                name = parse_name(entity.label)
                embedded = texts.get(name.base), texts.get(qualifier), texts.get(kind), vector
                portrait = PreparedEntity(
                    entity, name, self._titled, self._is_typed(entity), lineage, self._properties, *embedded
                )
                found[entity.iri] = self._portraits[entity.iri] = portrait
            self._portraits.trim()
        return found

    async def embed(
        self, entities: Sequence[Entity], also: Sequence[str] = ()
    ) -> tuple[Vector, list[Lineage], dict[str, Vector]]:
        """The entities' vectors for S, their lineages, and the vectors of their names and of `also`."""
        names = [parse_name(entity.label).base for entity in entities]
        jobs: list[Any] = [self.encoder.vectors(filter(None, [*names, *also])), self._lineages_of(entities)]
        texts, lineages = await gathered(jobs)
        classes = [lineage.vector for lineage in lineages]
        width = await self.encoder.width()
        return entity_vectors(entities, list(map(texts.get, names)), classes, width), lineages, texts

    async def _lineages_of(self, entities: Sequence[Entity]) -> list[Lineage]:
        classes_of = await self._classes_of(entities)
        wanted = {" ".join(classes): classes for classes in classes_of}
        found = {key: self._lineages[key] for key in wanted if key in self._lineages}
        if new := {key: classes for key, classes in wanted.items() if key not in found}:
            hops, most_specific = self._settings.max_hops, self._settings.method != "paper"
            asserted = {each for classes in new.values() for each in classes}
            definitions = await self.graph.classes(sorted(asserted - self._own.keys()), hops)
            definitions |= {each: self._own[each] for each in asserted & self._own.keys()}
            await self._learn(self._classes, definitions)
            for key, classes in new.items():
                lineage = lineage_of(classes, definitions, self._classes, hops, most_specific=most_specific)
                found[key] = self._lineages.setdefault(key, lineage)
            self._lineages.trim()
        return [found[" ".join(classes)] for classes in classes_of]

    async def _classes_of(self, entities: Sequence[Entity]) -> list[tuple[str, ...]]:
        """An entity with no class of its own has those that its properties imply."""
        untyped = [entity for entity in entities if not self._is_typed(entity)]
        if self._settings.method == "paper" or not untyped:
            return [entity.classes for entity in entities]
        await self._learn_properties(untyped)
        edges_count = "neighbours" not in self._settings.leave_out

        def implied(entity: Entity) -> tuple[str, ...]:
            roles = {(fact.property, False) for fact in entity.facts}
            roles.update((edge.property, edge.incoming) for edge in entity.edges if edges_count)
            definitions = ((self._properties[iri].definition, incoming) for iri, incoming in roles)
            return tuple(
                sorted(
                    {
                        iri
                        for each, incoming in definitions
                        for iri in (each.ranges if incoming else each.domains)
                    }
                )
            )

        return [entity.classes + (() if self._is_typed(entity) else implied(entity)) for entity in entities]

    async def _learn_properties(self, entities: Sequence[Entity]) -> None:
        used = {fact.property for entity in entities for fact in entity.facts}
        used.update(edge.property for entity in entities for edge in entity.edges)
        if new := used - self._properties.keys():
            definitions = await self.graph.properties(sorted(new - self._own.keys()))
            await self._learn(
                self._properties, definitions | {each: self._own[each] for each in new & self._own.keys()}
            )

    async def _learn(self, concepts: dict[str, Concept], definitions: Mapping[str, Definition]) -> None:
        new = [definition for iri, definition in definitions.items() if iri not in concepts]
        vectors = await self.encoder.vectors(definition.names[0] for definition in new if definition.names)
        for definition in new:
            concepts.setdefault(definition.iri, Concept.of(definition, vectors))

    def _is_typed(self, entity: Entity) -> bool:
        return any(not iri.startswith(self.graph.profile.loose_classes) for iri in entity.classes)

    def _kinds(self, entity: Entity) -> tuple[str, str]:
        """What its qualifier and its description say that it is, in the words of a title."""
        kind = next(iter(kinds_in(entity.description)), "")
        worded = self._title_words.get(kind) or self._title_words.get(kind.rpartition(" ")[2], kind)
        return split_qualifier(parse_name(entity.label).qualifier)[0], worded
