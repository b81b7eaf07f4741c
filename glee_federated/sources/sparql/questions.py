"""The questions that an endpoint is asked by key: how each is batched, read and cached."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any, TypeVar

from glee_federated.cache.disk import digest
from glee_federated.cache.lookup import Deliver, Lookup
from glee_federated.errors import EndpointError
from glee_federated.model.entity import Definition, Edge, Entity, Fact
from glee_federated.model.terms import Row, Term
from glee_federated.sources.protocol import Hit
from glee_federated.sources.reading import Reader
from glee_federated.sources.sparql.batching import Asker, Batcher, Outcomes, as_iri, counted
from glee_federated.sources.sparql.connection import Connection
from glee_federated.sources.sparql.dialects import SCAN_BOUND
from glee_federated.sources.sparql.emptiness import Population, UnlessEmpty
from glee_federated.sources.sparql.incoming import CountedFirst
from glee_federated.sources.sparql.records import Records
from glee_federated.sources.sparql.scholarly import (
    Split,
    WithNeighbourNames,
    could_be_title,
    scholarly_connection,
)
from glee_federated.sources.sparql.syntax import IriTest
from glee_federated.sources.sparql.vocabulary import Vocabulary, literals_in

T = TypeVar("T")
Hits = tuple[Hit, ...] | None

# A refresh leaves these to expire in their own time.
_SLOW_TO_CHANGE = ("classes", "properties", "degrees")
_MOST_HOLDERS = 100
_MOST_DEFINING_ROWS = 2000
# An entity may have a name twice, as a label and as an alias; an edge has a row for each name of its subject.
_ROWS_A_HIT, _ROWS_AN_EDGE = 2, 5


class Questions:
    """`batchers` holds the main endpoint's batcher for each kind of question."""

    def __init__(self, vocabulary: Vocabulary, connection: Connection, fingerprint: str) -> None:
        self._vocabulary, self._connection, self._fingerprint = vocabulary, connection, fingerprint
        self._services = services = connection.services
        self.scholarly = scholarly_connection(vocabulary.profile, connection.endpoint, services)
        self.reader = Reader(vocabulary, services.settings)
        self.population = Population(connection, vocabulary, fingerprint)
        self.batchers: dict[str, Batcher] = {}
        self._lookups: list[Lookup[Any]] = []

        self.records = self._records()
        self.outlines: Lookup[Entity | None] = self._lookup(
            "outlines",
            self._on_either(Batcher(connection, vocabulary.outline(), _MOST_DEFINING_ROWS, size=1000)),
            Entity | None,
            lambda key, rows: self.reader.entity(key, rows or []),
        )
        self.edge_counts, self.incoming = self._incoming()
        self.holders = self._holders()
        self.names, self.facts, self.languages = (
            cache(self._names),
            cache(self._facts),
            cache(self._languages),
        )
        self.names(services.settings.bounds.namesakes)
        self.classes = self._definitions("classes", "definitions")
        self.properties = self._definitions("properties", vocabulary.profile.properties)
        self.descriptions = self._lookup(
            "descriptions",
            self._on_either(self._batcher("descriptions", "descriptions", _MOST_DEFINING_ROWS, size=1000)),
            str,
            lambda _, rows: " ".join(sorted(row["o"].value[:300] for row in rows or ())),
        )
        self.versions = self._on_either(self._batcher("versions", "versions", 100, size=1000))

    async def close(self) -> None:
        for lookup in self._lookups:
            await lookup.close()
        await self.population.close()
        if self.scholarly:
            await self.scholarly.close()

    def _records(self) -> Lookup[Entity | None]:
        vocabulary, most = self._vocabulary, self._services.settings.bounds.statements
        batcher = self.batchers["entities"] = Batcher(self._connection, vocabulary.record(), most)
        asker: Asker = Records(batcher, vocabulary)
        if self.scholarly:
            articles = Records(replace(batcher, connection=self.scholarly), vocabulary)
            labels = self._batcher("labels", "labels", _MOST_DEFINING_ROWS, size=1000)
            asker = Split(asker, WithNeighbourNames(articles, labels))
        asker = UnlessEmpty(asker, self.population)
        return self._lookup(
            "entities", asker, Entity | None, lambda key, rows: self.reader.entity(key, rows or [])
        )

    def _incoming(self) -> tuple[CountedFirst, Lookup[tuple[Edge, ...] | None]]:
        most = self._services.settings.bounds.incoming
        counts = self._counts("degrees", self._connection, self._vocabulary.relations, most, as_iri)
        rows = self._batcher(
            "incoming edges", "incoming", most * _ROWS_AN_EDGE, expects_hubs=True, slow_means_hub=True
        )
        asker = CountedFirst(counts, most, rows)

        def read(key: str, rows: list[Row] | None) -> tuple[Edge, ...] | None:
            return None if rows is None else self.reader.incoming(key, rows)

        return asker, self._lookup("incoming edges", asker, tuple[Edge, ...] | None, read)

    def _holders(self) -> Lookup[Hits]:
        values, terms = self._vocabulary.values, self._vocabulary.spellings
        rows = self._batcher("values", "values", _MOST_HOLDERS, terms=terms, size=500, expects_hubs=True)

        def asker(kind: str, connection: Connection) -> Asker:
            counts = self._counts(kind, connection, values, _MOST_HOLDERS, terms)
            return CountedFirst(counts, _MOST_HOLDERS, replace(rows, connection=connection))

        main = asker("value counts", self._connection)
        either = Split(main, asker("scholarly counts", self.scholarly)) if self.scholarly else main
        return self._lookup("values", either, Hits, lambda _, rows: self._hits(rows, _MOST_HOLDERS))

    def _names(self, most: int) -> Lookup[Hits]:
        vocabulary = self._vocabulary
        options: dict[str, Any] = {"terms": vocabulary.name_spellings, "size": 500, "expects_hubs": True}
        batcher = self._batcher("names", vocabulary.profile.name_search, most * _ROWS_A_HIT, **options)
        asker = UnlessEmpty(self._on_either(batcher, could_be_title), self.population)
        return self._lookup("names", asker, Hits, lambda _, rows: self._hits(rows, most), most)

    def _languages(self, tags: tuple[str, ...]) -> Lookup[tuple[str, ...]]:
        """Those of the tags under which a name is found. A name with a crowd of bearers tells none."""

        def read(_: str, rows: list[Row] | None) -> tuple[str, ...]:
            named = (row for row in rows or () if self._vocabulary.is_entity(row["o"].value))
            found = {(row["key"].language or "").lower() for row in named}
            return tuple(tag for tag in tags if tag.lower() in found)

        terms = partial(literals_in, languages=tags)
        batcher = Batcher(self._connection, self._vocabulary.template("holders"), _MOST_DEFINING_ROWS, terms)
        return self._lookup("name languages", batcher, tuple[str, ...], read, tags)

    def _facts(self, properties: tuple[str, ...]) -> Lookup[tuple[Fact, ...]]:
        def read(key: str, rows: list[Row] | None) -> tuple[Fact, ...]:
            entity = self.reader.entity(key, rows or [])
            return tuple(fact for fact in entity.facts if fact.property in properties) if entity else ()

        batcher = Batcher(
            self._connection, self._vocabulary.facts(properties), _MOST_DEFINING_ROWS, size=1000
        )
        return self._lookup("facts", self._on_either(batcher), tuple[Fact, ...], read, properties)

    def _definitions(self, kind: str, templates: str | Sequence[str]) -> Lookup[Definition]:
        batcher = self._batcher(kind, templates, _MOST_DEFINING_ROWS, size=400)
        return self._lookup(
            kind, batcher, Definition, lambda key, rows: self.reader.definition(key, rows or [])
        )

    def _counts(
        self,
        kind: str,
        connection: Connection,
        test: IriTest,
        most: int,
        terms: Callable[[str], Sequence[Term]],
    ) -> Lookup[int]:
        """How many triples whose predicate passes `test` point at a key, up to one more than `most`."""

        def read(_: str, rows: list[Row] | None) -> int:
            if rows is None:
                return most + 1
            return min(most + 1, counted([row for row in rows if test.passes(row["p"].value)]))

        template = self._vocabulary.template("incoming_counts")
        batcher = Batcher(
            connection,
            template,
            SCAN_BOUND,
            terms,
            500,
            counting=True,
            expects_hubs=True,
            slow_means_hub=True,
        )
        if connection is self._connection:
            self.batchers[kind] = batcher
        return self._lookup(kind, batcher, int, read)

    def _hits(self, rows: list[Row] | None, most: int) -> Hits:
        if rows is None:
            return None
        found = {Hit(row.get("about", row["o"]).value, "about" in row) for row in rows if row["o"].is_iri}
        hits = tuple(sorted(hit for hit in found if self._vocabulary.is_entity(hit.iri)))
        return hits if len({hit.iri for hit in hits}) <= most else None

    def _batcher(self, kind: str, templates: str | Sequence[str], bound: int, **options: Any) -> Batcher:
        batcher = Batcher(self._connection, self._vocabulary.template(templates), bound, **options)
        self.batchers.setdefault(kind, batcher)
        return batcher

    def _on_either(self, batcher: Batcher, worth_asking: Callable[[str], bool] = bool) -> Asker:
        if not self.scholarly:
            return batcher
        return Split(batcher, replace(batcher, connection=self.scholarly), worth_asking)

    def _lookup(
        self,
        kind: str,
        asker: Asker,
        value_type: Any,
        read: Callable[[str, list[Row] | None], T],
        *variant: object,
    ) -> Lookup[T]:
        async def fetch(keys: Sequence[str], deliver: Deliver[T]) -> None:
            def convert(outcomes: Outcomes) -> None:
                if outcomes:
                    deliver(
                        {
                            key: got if isinstance(got, EndpointError) else read(key, got)
                            for key, got in outcomes.items()
                        }
                    )

            await asker.run(keys, convert)

        cache = self._services.cache
        oldest = cache.oldest_unexpired if kind in _SLOW_TO_CHANGE else None
        lookup = Lookup(
            cache, f"{kind}:{digest(self._fingerprint, *variant)}", value_type, fetch, oldest=oldest
        )
        self._lookups.append(lookup)
        return lookup
