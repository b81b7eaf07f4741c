"""One graph: every question that is asked of it, batched, bounded and cached by key."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any, TypeVar
from urllib.parse import urlsplit

from msgspec.structs import replace

from glee_federated.cache.disk import digest
from glee_federated.cache.lookup import Deliver, Lookup
from glee_federated.concurrency import gathered
from glee_federated.errors import EndpointError
from glee_federated.model.entity import Definition, Edge, Entity, Fact
from glee_federated.model.terms import Row, Term, iri
from glee_federated.settings.paths import code_digest
from glee_federated.sources.protocol import Hit as Hit
from glee_federated.sources.reading import Reader
from glee_federated.sources.services import LOG as LOG
from glee_federated.sources.services import Services as Services
from glee_federated.sources.sparql import listing
from glee_federated.sources.sparql.batching import Batcher, Outcomes
from glee_federated.sources.sparql.engines import PROBE, is_virtuoso
from glee_federated.sources.sparql.search import search
from glee_federated.sources.sparql.selection import first_column
from glee_federated.sources.sparql.syntax import can_quote
from glee_federated.sources.sparql.templates import Query
from glee_federated.sources.sparql.transport import Transport
from glee_federated.sources.sparql.vocabulary import Vocabulary

T = TypeVar("T")

# A refresh leaves these to expire in their own time.
_SLOW_TO_CHANGE = ("classes", "properties", "degrees")
_MOST_HOLDERS = 100
_MOST_DEFINING_ROWS = 2000


def _as_iri(key: str) -> list[Term]:
    return [iri(key)]


class Graph:
    """In every answer, None stands for "more than the bound"."""

    def __init__(
        self, name: str, vocabulary: Vocabulary, transport: Transport, identity: str, services: Services
    ) -> None:
        self.name, self.vocabulary, self.transport, self.services = name, vocabulary, transport, services
        self.profile = profile = vocabulary.profile
        self.identity = identity
        address = urlsplit(identity)
        self.host = f"{address.scheme}://{address.netloc}" if address.netloc else None
        settings, query = services.settings, vocabulary.query
        bounds = settings.bounds
        self._reader = reader = Reader(vocabulary, settings)
        self.fingerprint = digest(
            code_digest("sources", "text", "model"),
            identity,
            profile,
            vocabulary.languages,
            bounds,
            settings.units,
        )
        self.batchers: dict[str, Batcher] = {}
        self._lookups: list[Lookup[Any]] = []

        self._records = self._lookup(
            "entities", query(profile.record), bounds.statements, Entity | None, self._read_record
        )
        self._incoming = self._lookup(
            "incoming edges",
            query("incoming"),
            bounds.incoming,
            tuple[Edge, ...] | None,
            lambda key, rows: None if rows is None else reader.incoming(key, rows),
            expects_hubs=True,
        )
        self._degrees = self._lookup(
            "degrees",
            query("degree"),
            bounds.incoming,
            int,
            lambda _, rows: (
                bounds.incoming + 1 if rows is None else sum(int(row["count"].value) for row in rows)
            ),
            expects_hubs=True,
            counting=True,
            size=500,
        )
        by_text: dict[str, Any] = {
            "value_type": tuple[Hit, ...] | None,
            "read": self._read_hits,
            "expects_hubs": True,
            "size": 500,
        }
        search_names = query(profile.name_search, holding=vocabulary.names)
        self._names: Callable[[int], Lookup[tuple[Hit, ...] | None]] = cache(
            lambda most: self._lookup("names", search_names, most, terms=vocabulary.name_spellings, **by_text)
        )
        self._names(bounds.namesakes)
        self._facts = cache(self._facts_lookup)
        search_values = query("holders", holding=vocabulary.values)
        self._values: Lookup[tuple[Hit, ...] | None] = self._lookup(
            "values", search_values, _MOST_HOLDERS, terms=vocabulary.spellings, **by_text
        )
        self._classes = self._definitions("classes", query("definitions"))
        self._properties = self._definitions("properties", query(profile.properties))
        self._descriptions = self._lookup(
            "descriptions",
            query("descriptions"),
            _MOST_DEFINING_ROWS,
            str,
            lambda _, rows: " ".join(sorted(row["o"].value[:300] for row in rows or ())),
            size=1000,
        )
        self._searches: Lookup[tuple[str, ...]] = Lookup(
            services.cache, f"searches:{self.fingerprint}", tuple[str, ...], self._ask_search_api
        )
        self._engine: Lookup[bool] = Lookup(services.cache, f"engines:{self.fingerprint}", bool, self._probe)
        self._lookups += [self._searches, self._engine]

    async def records(self, iris: Iterable[str]) -> dict[str, Entity | None]:
        """Entities without their incoming edges. None for one of which the graph says nothing."""
        return await self._records.get(iris)

    async def entities(self, iris: Iterable[str]) -> dict[str, Entity]:
        """Those that the graph has, with their incoming edges unless they are hubs."""
        iris = list(iris)
        jobs: list[Any] = [self._records.get(iris), self._incoming.get(iris)]
        records, incoming = await gathered(jobs)
        found = {}
        for key in iris:
            entity, edges = records[key], incoming[key]
            if entity is None and edges != ():
                entity = self._reader.bare(key)
            if entity is not None:
                found[key] = replace(entity, edges=entity.edges + edges) if edges else entity
        return found

    async def descriptions(self, iris: Iterable[str]) -> dict[str, str]:
        return await self._descriptions.get(iris)

    async def degrees(self, iris: Iterable[str]) -> dict[str, int]:
        """How many edges point at each entity, up to one more than the bound."""
        return await self._degrees.get(iris)

    async def named(self, names: Iterable[str], most: int | None = None) -> dict[str, tuple[Hit, ...] | None]:
        """The entities with exactly this label or alias. `most` replaces the bound on namesakes."""
        return await self._by_text(self._names(most or self.services.settings.bounds.namesakes), names)

    async def values_of(self, iris: Iterable[str], properties: Iterable[str]) -> dict[str, tuple[Fact, ...]]:
        """Each entity's literal values of these properties, as its record has them."""
        return await self._facts(tuple(sorted(set(properties)))).get(iris)

    async def members(self, class_iri: str | None = None, most: int | None = None) -> list[str]:
        """The entities in a class or, within the hop limit, below it; with no class, all that have a name."""
        return await listing.members(self, class_iri, most)

    async def selected(self, query: str) -> list[str]:
        """The IRIs in the first variable of a user's SELECT query."""
        most = self.services.settings.bounds.members
        return sorted(await listing.listed(self, first_column(query), most, "the query's result"))

    async def holders(self, texts: Iterable[str]) -> dict[str, tuple[Hit, ...] | None]:
        """The entities with exactly this text as a value."""
        return await self._by_text(self._values, texts)

    async def search(self, text: str) -> tuple[str, ...]:
        return (await self._searches.get([text]))[text]

    async def properties(self, iris: Iterable[str]) -> dict[str, Definition]:
        return await self._properties.get(iris)

    async def classes(self, iris: Iterable[str], hops: int) -> dict[str, Definition]:
        """These classes and those above them, `hops` levels in all. A cycle ends where it closes."""
        found: dict[str, Definition] = {}
        level = list(iris)
        for _ in range(hops):
            definitions = await self._classes.get(level)
            found |= definitions
            level = [
                parent for each in definitions.values() for parent in each.parents if parent not in found
            ]
        return found

    async def versions(self, iris: Sequence[str]) -> dict[str, str | EndpointError]:
        """Each entity's version right now, never from the cache; empty where it has none."""
        found: dict[str, str | EndpointError] = {}

        def deliver(outcomes: Outcomes) -> None:
            for key, rows in outcomes.items():
                if isinstance(rows, EndpointError):
                    found[key] = rows
                else:
                    found[key] = max((row["o"].value for row in rows or ()), default="")

        await self._batcher("versions", self.vocabulary.query("versions"), 100, _as_iri, size=1000).run(
            iris, deliver
        )
        return found

    async def close(self) -> None:
        for lookup in self._lookups:
            await lookup.close()

    async def _is_virtuoso(self) -> bool:
        return (await self._engine.get([""]))[""]

    async def _probe(self, keys: Sequence[str], deliver: Deliver[bool]) -> None:
        deliver({keys[0]: is_virtuoso(await self.transport.select(PROBE))})

    def _batcher(
        self, kind: str, query: Query, bound: int, terms: Callable[[str], Sequence[Term]], **options: Any
    ) -> Batcher:
        page_rows = self.services.settings.bounds.page_rows
        self.batchers[kind] = Batcher(
            self.transport, self._is_virtuoso, query, terms, bound, page_rows, **options
        )
        return self.batchers[kind]

    def _lookup(
        self,
        kind: str,
        query: Query,
        bound: int,
        value_type: Any,
        read: Callable[[str, list[Row] | None], T | EndpointError],
        terms: Callable[[str], Sequence[Term]] = _as_iri,
        **options: Any,
    ) -> Lookup[T]:
        batcher = self._batcher(kind, query, bound, terms, **options)

        async def fetch(keys: Sequence[str], deliver: Deliver[T]) -> None:
            await batcher.run(
                keys,
                lambda outcomes: deliver(
                    {
                        key: got if isinstance(got, EndpointError) else read(key, got)
                        for key, got in outcomes.items()
                    }
                ),
            )

        oldest = self.services.cache.oldest_unexpired if kind in _SLOW_TO_CHANGE else None
        scope = f"{kind}:{digest(self.fingerprint, str(query), bound)}"
        lookup = Lookup(self.services.cache, scope, value_type, fetch, oldest=oldest)
        self._lookups.append(lookup)
        return lookup

    def _definitions(self, kind: str, query: Query) -> Lookup[Definition]:
        def read(key: str, rows: list[Row] | None) -> Definition:
            return self._reader.definition(key, rows or [])

        return self._lookup(kind, query, _MOST_DEFINING_ROWS, Definition, read, size=400)

    def _facts_lookup(self, properties: tuple[str, ...]) -> Lookup[tuple[Fact, ...]]:
        def read(key: str, rows: list[Row] | None) -> tuple[Fact, ...]:
            entity = self._reader.entity(key, rows or [])
            return tuple(fact for fact in entity.facts if fact.property in properties) if entity else ()

        query = self.vocabulary.values_query(properties)
        return self._lookup("facts", query, _MOST_DEFINING_ROWS, tuple[Fact, ...], read, size=1000)

    def _read_record(self, key: str, rows: list[Row] | None) -> Entity | EndpointError | None:
        if rows is None:
            most = self.services.settings.bounds.statements
            return EndpointError(f"{key} has over {most} statements (the setting bounds.statements)")
        return self._reader.entity(key, rows)

    def _read_hits(self, _: str, rows: list[Row] | None) -> tuple[Hit, ...] | None:
        if rows is None:
            return None
        found = {Hit(row.get("about", row["o"]).value, "about" in row) for row in rows if row["o"].is_iri}
        return tuple(sorted(hit for hit in found if self.vocabulary.is_entity(hit.iri)))

    async def _by_text(
        self, lookup: Lookup[tuple[Hit, ...] | None], texts: Iterable[str]
    ) -> dict[str, tuple[Hit, ...] | None]:
        found: dict[str, tuple[Hit, ...] | None] = dict.fromkeys(texts, ())
        return found | await lookup.get(filter(can_quote, found))

    async def _ask_search_api(self, texts: Sequence[str], deliver: Deliver[tuple[str, ...]]) -> None:
        assert self.profile.search is not None
        for text in texts:
            language = self.vocabulary.languages[0]
            deliver({text: await search(self.services.client, self.profile.search, text, language)})
