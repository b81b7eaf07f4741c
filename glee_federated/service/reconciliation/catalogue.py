"""The target graph in the protocol's terms: ids, and the names that go with them."""

from collections.abc import Iterable
from typing import Any

from glee_federated.enrichment import name_of
from glee_federated.errors import InputError
from glee_federated.model.entity import Definition, Entity
from glee_federated.model.terms import RDF, RDFS, is_iri
from glee_federated.sources.protocol import EntitySource
from glee_federated.text.iris import read_iri, reads_as_iri

Json = dict[str, Any]


class Catalogue:
    """An id is what follows the graph's namespace, such as Q64, and any other IRI is its own id."""

    def __init__(self, graph: EntitySource) -> None:
        self.graph, self._prefixes = graph, graph.services.settings.prefixes
        self._entities = graph.profile.namespace or ""
        self._properties = next(iter(graph.profile.kept_properties), "")
        self.identifier_space = self._entities or f"{RDFS}Resource"
        self.schema_space = self._properties or f"{RDF}Property"

    def id_of(self, iri: str) -> str:
        return iri.removeprefix(self._properties).removeprefix(self._entities)

    def entity_iri(self, given: str) -> str:
        # A title such as "M1" or "Q1" is not a Q-id, so the graph's own namespace comes first.
        if reads_as_iri(given, self._prefixes):
            iri = read_iri(given, self._prefixes)
            if self.graph.vocabulary.is_entity(iri) or "://" in given:
                return iri
        if not (self._entities and given and is_iri(self._entities + given)):
            raise InputError(f"{given!r} is not the id of an entity")
        return self._entities + given

    def identified_by(self, text: str) -> str | None:
        """The IRI for a text that can only be an id. DBpedia's id "Berlin" is a name too."""
        if reads_as_iri(text, self._prefixes):
            iri = read_iri(text, self._prefixes)
        else:
            iri = self._entities + text if "_" in text else ""
        return iri if self.graph.vocabulary.is_entity(iri) else None

    async def entities(self, iris: Iterable[str]) -> dict[str, Entity]:
        return {iri: entity for iri, entity in (await self.graph.records(iris)).items() if entity}

    async def classes_of(self, entities: Iterable[Entity]) -> dict[str, Json]:
        return self._terms(await self.graph.classes({iri for each in entities for iri in each.classes}, 1))

    async def properties(self, iris: Iterable[str]) -> dict[str, Json]:
        return self._terms(await self.graph.properties(iris))

    def named(self, iri: str, name: str) -> Json:
        return {"id": self.id_of(iri), "name": name or self.id_of(iri)}

    def _terms(self, definitions: dict[str, Definition]) -> dict[str, Json]:
        return {iri: self.named(iri, name_of(each)) for iri, each in definitions.items()}


def properties_of(entity: Entity) -> set[str]:
    return {each.property for each in entity.facts} | {each.property for each in entity.edges}
