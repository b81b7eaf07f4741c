"""A graph behind a SPARQL endpoint, as a source of entities."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from msgspec.structs import replace

from glee_federated.cache.disk import digest
from glee_federated.cache.lookup import Deliver, Lookup
from glee_federated.concurrency import gathered
from glee_federated.errors import EndpointError
from glee_federated.model.entity import Definition, Entity, Fact
from glee_federated.model.terms import Row
from glee_federated.settings.paths import code_digest
from glee_federated.sources.http.client import Endpoint
from glee_federated.sources.services import Services
from glee_federated.sources.sparql import listing
from glee_federated.sources.sparql.batching import outcomes_of
from glee_federated.sources.sparql.connection import Connection
from glee_federated.sources.sparql.questions import Hits, Questions
from glee_federated.sources.sparql.search import search
from glee_federated.sources.sparql.selection import first_column
from glee_federated.sources.sparql.vocabulary import Vocabulary


class Graph:
    """Every answer is batched, bounded and cached by key. None stands for "more than the bound"."""

    def __init__(
        self, name: str, vocabulary: Vocabulary, transport: Endpoint, identity: str, services: Services
    ) -> None:
        self.name, self.vocabulary, self.transport, self.services = name, vocabulary, transport, services
        self.profile, self.identity, self.host = vocabulary.profile, identity, transport.address.origin
        self.fingerprint = digest(
            code_digest("sources", "text", "model"),
            identity,
            self.profile,
            vocabulary.languages,
            services.settings.bounds,
            services.settings.units,
        )
        self.connection = Connection(transport, services)
        self.is_limited = self.connection.is_limited
        self.questions = Questions(vocabulary, self.connection, self.fingerprint)
        self._variants: dict[tuple[str, ...], Graph] = {}
        self._searches: Lookup[tuple[str, ...]] = Lookup(
            services.cache, f"searches:{self.fingerprint}", tuple[str, ...], self._ask_search_api
        )
        self._name_counts: Lookup[int] = Lookup(
            services.cache, f"name counts:{self.fingerprint}", int, self._count_names
        )

    async def records(self, iris: Iterable[str]) -> dict[str, Entity | None]:
        """Entities without their incoming edges. None for one of which the graph says nothing."""
        return await self.questions.records.get(iris)

    async def outlines(self, iris: Iterable[str]) -> dict[str, Entity | None]:
        return await self.questions.outlines.get(iris)

    async def entities(self, iris: Iterable[str]) -> dict[str, Entity]:
        """Those that the graph has, with their incoming edges unless they are hubs."""
        iris = list(iris)
        jobs: list[Any] = [self.questions.records.get(iris), self.questions.incoming.get(iris)]
        records, incoming = await gathered(jobs)
        found = {}
        for key in iris:
            entity, edges = records[key], incoming[key]
            if entity is None and edges != ():
                entity = self.questions.reader.bare(key)
            if entity is not None:
                found[key] = replace(entity, edges=entity.edges + edges) if edges else entity
        return found

    async def descriptions(self, iris: Iterable[str]) -> dict[str, str]:
        return await self.questions.descriptions.get(iris)

    async def degrees(self, iris: Iterable[str]) -> dict[str, int]:
        """How many edges point at each entity, up to one more than the bound."""
        return await self.questions.edge_counts.counts(list(iris))

    async def named(self, names: Iterable[str], most: int | None = None) -> dict[str, Hits]:
        """The entities with exactly this label or alias. `most` replaces the bound on namesakes."""
        return await self.questions.names(most or self.services.settings.bounds.namesakes).get(names)

    async def languages_of(self, names: Iterable[str], tags: Sequence[str]) -> Counter[str]:
        """How many of the names are a label or an alias under each language tag."""
        found = await self.questions.languages(tuple(tags)).get(names)
        return Counter(tag for each in found.values() for tag in each)

    def with_languages(self, tags: Sequence[str]) -> "Graph":
        """This graph, with names and records read in these languages after its own."""
        languages = tuple(dict.fromkeys([*self.vocabulary.languages, *tags]))
        if languages == self.vocabulary.languages:
            return self
        if languages not in self._variants:
            vocabulary = Vocabulary(self.profile, languages)
            self._variants[languages] = Graph(
                self.name, vocabulary, self.transport, self.identity, self.services
            )
        return self._variants[languages]

    async def values_of(self, iris: Iterable[str], properties: Iterable[str]) -> dict[str, tuple[Fact, ...]]:
        """Each entity's literal values of these properties, as its record has them."""
        return await self.questions.facts(tuple(sorted(set(properties)))).get(iris)

    async def members(self, class_iri: str | None = None, most: int | None = None) -> list[str]:
        """The entities in a class or, within the hop limit, below it; with no class, all that have a name."""
        found = await listing.members(self, class_iri, most)
        if not found and class_iri and self.questions.scholarly:
            found = await listing.members(self, class_iri, most, self.questions.scholarly)
        if not found:
            await self.require_entities()
        return found

    async def selected(self, query: str) -> list[str]:
        """The IRIs in the first variable of a user's SELECT query."""
        most = self.services.settings.bounds.members
        return sorted(await listing.listed(self, first_column(query), most, "the query's result"))

    async def holders(self, texts: Iterable[str]) -> dict[str, Hits]:
        """The entities with exactly this text as a value."""
        return await self.questions.holders.get(texts)

    async def require_entities(self) -> None:
        """Raise `EndpointUnavailable` if the graph has no entity that its profile can read."""
        await self.questions.population.require()

    async def name_count(self, most: int) -> int | None:
        """How many rows `all_names` would read; None if more than `most`."""
        count = (await self._name_counts.get([str(most)]))[str(most)]
        return count if count <= most else None

    async def all_names(self) -> list[Row]:
        """Every label and alias, as ?key ?p ?o: all of them, or an `EndpointError`. They are not cached."""
        return await listing.all_names(self)

    async def search(self, text: str) -> tuple[str, ...]:
        return (await self._searches.get([text]))[text]

    async def properties(self, iris: Iterable[str]) -> dict[str, Definition]:
        return await self.questions.properties.get(iris)

    async def classes(self, iris: Iterable[str], hops: int) -> dict[str, Definition]:
        """These classes and those above them, `hops` levels in all. A cycle ends where it closes."""
        found: dict[str, Definition] = {}
        level = list(iris)
        for _ in range(hops):
            definitions = await self.questions.classes.get(level)
            found |= definitions
            level = [
                parent for each in definitions.values() for parent in each.parents if parent not in found
            ]
        return found

    async def versions(self, iris: Sequence[str]) -> dict[str, str | EndpointError]:
        """Each entity's version right now, never from the cache; empty where it has none."""
        return {
            key: rows
            if isinstance(rows, EndpointError)
            else max((row["o"].value for row in rows or ()), default="")
            for key, rows in (await outcomes_of(self.questions.versions, iris)).items()
        }

    async def close(self) -> None:
        for variant in self._variants.values():
            await variant.close()
        await self._searches.close()
        await self._name_counts.close()
        await self.questions.close()
        await self.connection.close()

    async def _count_names(self, bounds: Sequence[str], deliver: Deliver[int]) -> None:
        for most in bounds:
            deliver({most: await listing.name_count(self, int(most))})

    async def _ask_search_api(self, texts: Sequence[str], deliver: Deliver[tuple[str, ...]]) -> None:
        assert self.profile.search is not None
        for text in texts:
            language = self.vocabulary.languages[0]
            deliver({text: await search(self.services.client, self.profile.search, text, language)})
