"""Making one side's entities ready for comparison: their classes, properties and vectors."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

from cachetools import LRUCache

from glee_federated.cache.lookup import Recent
from glee_federated.concurrency import gathered
from glee_federated.embedding.encoder import Encoder
from glee_federated.embedding.entities import entity_vectors
from glee_federated.embedding.index import VectorIndex
from glee_federated.evidence.concepts import Concept, Lineage, lineage_of
from glee_federated.evidence.prepared import SAME_AS, PreparedEntity
from glee_federated.model.entity import Definition, Entity
from glee_federated.model.rows import MINTED
from glee_federated.sources.indexes import built_folders, imported_folder
from glee_federated.sources.protocol import EntitySource
from glee_federated.text.words import parse_name

_KEPT = 10_000


class Preparer:
    def __init__(
        self,
        graph: EntitySource,
        encoder: Encoder,
        own: Iterable[Definition] | None = None,
        *,
        names: Encoder | None = None,
    ) -> None:
        """With `own`, it prepares records, whose other classes and properties `graph` defines.

        `names` embeds the entities' names, if that is not to be `encoder`.
        """
        self._names = names or encoder
        self.graph, self.encoder, self.of_records = graph, encoder, own is not None
        self._own = {definition.iri: definition for definition in own or ()}
        self._settings = graph.services.settings.alignment
        # The paper takes the classes as they are asserted.
        self._infers = not encoder.is_paper
        profiles = graph.services.settings.profiles.values()
        self._title_words = {word: title for each in profiles for word, title in each.title_words.items()}
        self._class_definitions: dict[str, Definition] = {}
        self._classes: dict[str, Concept] = {}
        self.properties = {SAME_AS: Concept.of(Definition(SAME_AS, ("same as",)), {})}
        self._lineages: LRUCache[tuple[str, ...], Lineage] = LRUCache(_KEPT)
        self._prepared: Recent[PreparedEntity] = Recent(_KEPT)

    @cached_property
    def indexes(self) -> list[VectorIndex]:
        return [VectorIndex(folder) for folder in built_folders(self.graph) if self._names.is_default]

    @cached_property
    def imported(self) -> VectorIndex | None:
        folder = imported_folder(self.graph)
        return VectorIndex(folder) if not self.of_records and folder.exists() else None

    async def prepare(self, entities: Iterable[Entity]) -> list[PreparedEntity]:
        entities = list(entities)
        known = [self._prepared.get(entity.iri) for entity in entities]
        missing = [
            entity for entity, each in zip(entities, known, strict=True) if not each or each.entity != entity
        ]
        new = iter(await self._new(missing) if missing else ())
        return [
            each if each and each.entity == entity else next(new)
            for entity, each in zip(entities, known, strict=True)
        ]

    async def embed(self, entities: Iterable[PreparedEntity]) -> None:
        """Gives them their vectors for S."""
        if new := [each for each in dict.fromkeys(entities) if each.vector is None]:
            vectors = await entity_vectors(
                [each.entity for each in new], self._class_definitions, self._names
            )
            for entity, vector in zip(new, vectors, strict=True):
                entity.vector = vector

    async def embed_names(self, entities: Iterable[PreparedEntity]) -> None:
        if new := [each for each in dict.fromkeys(entities) if each.name_vector is None and each.name.base]:
            vectors = await self._names.rough_vectors(each.name.base for each in new)
            for entity in new:
                entity.name_vector = vectors[entity.name.base]

    async def lineage(self, classes: Sequence[str], own: Iterable[Definition]) -> Lineage:
        self._own |= {definition.iri: definition for definition in own}
        return (await self._lineages_above([tuple(classes)]))[0]

    async def learn_properties(self, entities: Iterable[Entity]) -> None:
        used = {each.property for entity in entities for each in entity.facts + entity.edges}
        if new := used - self.properties.keys():
            definitions = await self.graph.properties(sorted(new - self._own.keys()))
            await self._learn(
                self.properties, definitions | {each: self._own[each] for each in new & self._own.keys()}
            )

    async def _new(self, entities: Sequence[Entity]) -> list[PreparedEntity]:
        jobs: list[Any] = [self._lineages_of(entities), self.learn_properties(entities)]
        lineages, _ = await gathered(jobs)
        profile = self.graph.profile
        found = [
            PreparedEntity(
                entity,
                parse_name(_best_name(entity), entity.language),
                titled=profile.titled and not self.of_records,
                encyclopaedic=(profile.titled or profile.wikipedia is not None) and not self.of_records,
                is_row=self.of_records or entity.iri.startswith(MINTED),
                typed=self._is_typed(entity),
                lineage=lineage,
                properties=self.properties,
                title_words=self._title_words,
            )
            for entity, lineage in zip(entities, lineages, strict=True)
        ]
        self._prepared.update((each.iri, each) for each in found)
        self._prepared.trim()
        return found

    async def _lineages_of(self, entities: Sequence[Entity]) -> list[Lineage]:
        """An entity with no class of its own has those that its properties imply."""
        untyped = [entity for entity in entities if self._infers and not self._is_typed(entity)]
        await self.learn_properties(untyped)
        implied = {entity.iri: self._implied_classes(entity) for entity in untyped}
        return await self._lineages_above(
            [entity.classes + implied.get(entity.iri, ()) for entity in entities]
        )

    def _implied_classes(self, entity: Entity) -> tuple[str, ...]:
        roles = {(fact.property, False) for fact in entity.facts}
        if "neighbours" not in self._settings.leave_out:
            roles.update((edge.property, edge.incoming) for edge in entity.edges)
        definitions = ((self.properties[iri].definition, incoming) for iri, incoming in roles)
        return tuple(
            sorted(
                {iri for each, incoming in definitions for iri in (each.ranges if incoming else each.domains)}
            )
        )

    async def _lineages_above(self, classes_of: Sequence[tuple[str, ...]]) -> list[Lineage]:
        found = {classes: self._lineages[classes] for classes in set(classes_of) if classes in self._lineages}
        if new := set(classes_of) - found.keys():
            hops, asserted = self._settings.max_hops, {each for classes in new for each in classes}
            definitions = await self.graph.classes(sorted(asserted - self._own.keys()), hops)
            definitions |= {each: self._own[each] for each in asserted & self._own.keys()}
            self._class_definitions |= definitions
            await self._learn(self._classes, definitions)
            for classes in new:
                lineage = lineage_of(classes, definitions, self._classes, hops, most_specific=self._infers)
                found[classes] = self._lineages.setdefault(classes, lineage)
        return [found[classes] for classes in classes_of]

    async def _learn(self, concepts: dict[str, Concept], definitions: Mapping[str, Definition]) -> None:
        new = [definition for iri, definition in definitions.items() if iri not in concepts]
        vectors = await self.encoder.vectors(definition.names[0] for definition in new if definition.names)
        for definition in new:
            concepts.setdefault(definition.iri, Concept.of(definition, vectors))

    def _is_typed(self, entity: Entity) -> bool:
        return any(not iri.startswith(self.graph.profile.loose_classes) for iri in entity.classes)


def _best_name(entity: Entity) -> str:
    """With no label in the languages asked for, a label in another will do, best one in Latin letters."""
    others = (*entity.foreign_names, *entity.aliases)
    return entity.label or min(others, key=lambda name: not name[:1].isascii(), default="")
