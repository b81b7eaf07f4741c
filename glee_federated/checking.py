"""Trying a graph: every template on a known entity, through our client and through SPARQLWrapper."""

import time
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlencode

from SPARQLWrapper import JSON, POST, SPARQLWrapper
from SPARQLWrapper.SPARQLExceptions import SPARQLWrapperException

from glee_federated.errors import EndpointError, EndpointUnavailable
from glee_federated.model.entity import Entity
from glee_federated.model.terms import iri
from glee_federated.sources.http.address import Address
from glee_federated.sources.http.client import Endpoint
from glee_federated.sources.location import Location
from glee_federated.sources.protocol import EntitySource
from glee_federated.sources.sparql.dialects import Dialect
from glee_federated.sources.sparql.graph import Graph
from glee_federated.sources.sparql.search import search
from glee_federated.sources.sparql.syntax import Path, can_quote
from glee_federated.sources.sparql.templates import Query

# More than any one entity is likely to have, so that both clients get the same rows.
_ROWS = 2000
_SLOW_SECONDS = 5


@dataclass
class Trial:
    template: str
    rows: int = 0
    seconds: float = 0.0
    problem: str | None = None


@dataclass
class Report:
    place: str
    reachable: bool = False
    entity: str | None = None
    dialect: str | None = None
    # Of a file or a table, which is read without queries.
    entities: int | None = None
    row_cap: int | None = None
    trials: list[Trial] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    advice: list[str] = field(default_factory=list)

    @property
    def passed(self) -> bool:
        return not self.problems and not any(trial.problem for trial in self.trials)


async def check(location: Location, known: Iterable[str]) -> Report:
    """`known` are entities to try, of which the first that the graph has is used."""
    report = Report(location.place)
    try:
        graph = await location.open()
        if not isinstance(graph, Graph):
            return await _check_data(graph, report)
        await _row_cap(graph, report)
        if (entity := await _known_entity(graph, known)) is None:
            report.problems.append("It has no entity with a name under this profile.")
            report.advice.append("Check the profile and the named graph, or name an entity with --entity.")
            return report
        report.entity = entity.iri
        dialect = await graph.connection.dialect()
        report.dialect = dialect.name
        for name, query in _queries(graph, entity, dialect):
            report.trials.append(await _trial(graph, name, query))
        await _search_api(graph, entity, report)
    except EndpointError as error:
        report.problems.append(str(error))
        report.advice.append(
            "Check the address, the proxy variables and the credentials, or choose another location."
        )
    if any(trial.problem for trial in report.trials):
        report.advice.append("Answers from this endpoint may fail or be wrong. Try another, or a local copy.")
    if any(trial.seconds > _SLOW_SECONDS for trial in report.trials):
        report.advice.append("Some queries are slow. For large batches, use a mirror or a file.")
    return report


async def _check_data(source: EntitySource, report: Report) -> Report:
    members = await source.members()
    report.reachable, report.entities, report.entity = True, len(members), next(iter(members), None)
    if not members:
        report.problems.append("It has no entity under this profile.")
    return report


async def _row_cap(graph: Graph, report: Report) -> None:
    page_rows = graph.services.settings.bounds.page_rows
    ones, hundreds = (" ".join(map(str, range(count))) for count in (100, page_rows // 100 + 1))
    table = await graph.transport.select(
        f"SELECT ?a WHERE {{ VALUES ?a {{ {ones} }} VALUES ?b {{ {hundreds} }} }}"
    )
    report.reachable = True
    if len(table.rows) <= page_rows:
        report.row_cap = len(table.rows)
    if len(table.rows) < page_rows:
        report.advice.append(f"Set bounds.page_rows = {len(table.rows)}, the server's row cap.")


async def _known_entity(graph: Graph, known: Iterable[str]) -> Entity | None:
    iris = [*filter(graph.vocabulary.is_entity, known), *graph.profile.landmarks[:1]]
    found = await graph.entities(iris)
    if not found:
        table = await graph.connection.insist(graph.vocabulary.query("named").limited(1))
        found = await graph.entities(row["key"].value for row in table.rows)
    return next(iter(found.values()), None)


def _queries(graph: Graph, entity: Entity, dialect: Dialect) -> Iterator[tuple[str, Query]]:
    profile, query = graph.profile, graph.vocabulary.query
    for name in (*profile.record, "descriptions", "versions"):
        yield name, query(name, dialect).for_keys([iri(entity.iri)]).limited(_ROWS)
    texts = [text for text in (entity.label, *entity.aliases[:1]) if can_quote(text)]
    properties = [fact.property for fact in entity.facts[:1]] + [edge.property for edge in entity.edges[:1]]
    for kind, keys in {
        "entities": [entity.iri],
        "incoming edges": [entity.iri],
        "degrees": [entity.iri],
        "names": texts,
        "values": texts,
        "classes": list(entity.classes[:2]),
        "properties": properties,
    }.items():
        batcher = graph.questions.batchers[kind]
        if terms := [term for key in keys for term in batcher.terms(key)]:
            bounded = batcher.template(dialect).for_each(terms, min(batcher.bound + 1, _ROWS))
            # A hub's edges are cut at the bound, at no fixed place, so only their number can be compared.
            yield kind, bounded.sized() if batcher.expects_hubs else bounded
    listings = {name: query(name) for name in ("named", "related")}
    if entity.classes:
        listings["members"] = query("members", classes=[iri(entity.classes[0])], path=Path(profile.types))
    for name, listing in listings.items():
        yield name, listing.about(iri(entity.iri)).limited(_ROWS).keys_after("", 1)


async def _trial(graph: Graph, name: str, query: Query) -> Trial:
    trial, started = Trial(name), time.perf_counter()
    try:
        table = await graph.connection.insist(query)
        trial.rows, trial.seconds = len(table.rows), round(time.perf_counter() - started, 3)
        endpoint, client = graph.transport, graph.services.client
        witness = _Witness(endpoint, client.user_agent, graph.services.settings.network.read_timeout)
        rows = await client.run_blocking(endpoint.address.location, lambda: witness.rows(str(query.closed())))
        theirs = [row for row in rows if row and "end" not in row]
        ours = [{variable: term.value for variable, term in row.items()} for row in table.rows]
        if len(ours) != len(theirs) or (
            not table.capped and len(ours) < _ROWS and _bag(ours) != _bag(theirs)
        ):
            trial.problem = f"SPARQLWrapper got other rows ({len(theirs)}, against our {len(ours)})"
    except EndpointUnavailable:
        raise
    except EndpointError as error:
        trial.problem = str(error)
    return trial


async def _search_api(graph: Graph, entity: Entity, report: Report) -> None:
    if (api := graph.profile.search) is None:
        return
    trial, started = Trial("search API"), time.perf_counter()
    try:
        trial.rows = len(
            await search(graph.services.client, api, entity.label, graph.vocabulary.languages[0])
        )
        trial.seconds = round(time.perf_counter() - started, 3)
    except EndpointError as error:
        report.problems.append(str(error))
        report.advice.append("Until the search API is back, unresolved rows go to review.")
    report.trials.append(trial)
    if not graph.services.settings.network.contact:
        report.advice.append(
            "Set network.contact to your e-mail address; search APIs allow more requests then."
        )


def _bag(rows: list[dict[str, str]]) -> Counter[tuple[tuple[str, str], ...]]:
    return Counter(tuple(sorted(row.items())) for row in rows)


class _Witness(SPARQLWrapper):
    def __init__(self, endpoint: Endpoint, agent: str, timeout: float) -> None:
        self._address: Address = endpoint.address
        fields = urlencode([*self._address.fields, *self._address.secret_fields])
        url = f"{self._address.base}?{fields}" if fields else self._address.base
        graph = None if "graph-uri" in fields else endpoint.default_graph
        super().__init__(url, returnFormat=JSON, defaultGraph=graph, agent=agent)
        self.setMethod(POST)
        self.setOnlyConneg(True)
        self.setTimeout(int(timeout) + 1)

    def rows(self, query: str) -> list[dict[str, str]]:
        self.setQuery(query)
        try:
            document: Any = self.queryAndConvert()
            bindings = document["results"]["bindings"]
            return [{variable: term["value"] for variable, term in row.items()} for row in bindings]
        except (SPARQLWrapperException, OSError, ValueError, LookupError, TypeError) as error:
            if http_error := _http_error(error):
                raise http_error from None
            raise EndpointError(self._address.redact(f"SPARQLWrapper failed: {error}")[:200]) from None

    def _createRequest(self) -> Any:
        request = super()._createRequest()
        if self._address.authorization:
            # urllib would carry an ordinary header along a redirect to another host.
            request.add_unredirected_header("Authorization", self._address.authorization)
        return request


def _http_error(error: BaseException) -> BaseException | None:
    """A throttle or a ban must reach the client's limits as what it is."""
    return error if getattr(error, "code", None) in (403, 429, 503) else None
