"""Listing all the entities of a class, of a graph or of a query, and all the names of a graph."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from glee_federated.concurrency import overlapped
from glee_federated.errors import EndpointError, InputError, QueryTooHeavy
from glee_federated.model.terms import Row, Term, iri, is_iri
from glee_federated.sources.sparql.connection import Connection
from glee_federated.sources.sparql.syntax import Path
from glee_federated.sources.sparql.templates import Query

if TYPE_CHECKING:
    from glee_federated.sources.sparql.graph import Graph

_CLASSES_A_QUERY = 200
_MOST_CLASSES = 20_000
_PAGES_AT_ONCE = 2


class TooMany(InputError):
    """There are more entities than the bound allows."""


async def members(
    graph: "Graph", class_iri: str | None = None, most: int | None = None, serving: Connection | None = None
) -> list[str]:
    """The entities in a class or, within the hop limit, below it; with no class, all that have a name.

    `serving` is the endpoint that has the instances, if it is not the one that has the classes.
    """
    settings, query = graph.services.settings, graph.vocabulary.query
    most = most or settings.bounds.members
    if class_iri is None:
        return sorted(await listed(graph, query("named"), most, graph.name))

    async def below(
        classes: Sequence[str], properties: Sequence[str], most: int, connection: Connection | None = None
    ) -> set[str]:
        found: set[str] = set()
        for start in range(0, len(classes), _CLASSES_A_QUERY):
            batch = [iri(each) for each in classes[start : start + _CLASSES_A_QUERY]]
            template = query("members", classes=batch, path=Path(properties))
            found |= await listed(graph, template, most - len(found), class_iri, connection)
        return found

    classes = level = {class_iri}
    for _ in range(settings.alignment.max_hops - 1):
        level = await below(sorted(level), graph.profile.superclasses, _MOST_CLASSES - len(classes)) - classes
        classes = classes | level
    return sorted(await below(sorted(classes), graph.profile.types, most, serving))


async def listed(
    graph: "Graph", query: Query, most: int, what: str, connection: Connection | None = None
) -> set[str]:
    """Every ?key of a query. The rows are counted first, so that no server sorts more than `most`."""
    connection = connection or graph.connection
    bounded = query.limited(max(0, most) + 1)
    rows, expected = await _size(connection, bounded)
    if rows > most:
        raise TooMany(f"{what} is too large to list: choose a narrower class, or raise bounds.members")
    try:
        found = {row["key"].value for row in await _unsorted(connection, bounded, rows)}
    except QueryTooHeavy:
        found = set()
    # No engine promises to keep its order from page to page, but the count shows whether it did.
    if len(found) != expected:
        found = await _sorted(connection, bounded, expected, what)
    return set(filter(is_iri, found))


async def name_count(graph: "Graph", most: int) -> int:
    """The labels and aliases in any language, counted up to one more than `most`."""
    query = graph.vocabulary.query("values_of_path", path=Path(graph.vocabulary.name_properties))
    return (await _size(graph.connection, query.limited(most + 1)))[0]


async def all_names(graph: "Graph") -> list[Row]:
    vocabulary, connection = graph.vocabulary, graph.connection
    dialect, spoken = await connection.dialect(), vocabulary.spoken
    names: list[Row] = []
    for predicate in map(iri, vocabulary.name_properties):
        query = vocabulary.query("values_of_path", dialect, path=predicate)
        names += (
            {"key": key, "p": predicate, "o": name}
            for key, name in await _pairs(connection, query, graph.name)
            if key.is_iri
            and name.is_literal
            and spoken.passes(name.language)
            and vocabulary.is_entity(key.value)
        )
    return names


async def _pairs(connection: Connection, query: Query, what: str) -> set[tuple[Term, Term]]:
    """Every ?key and ?o. The pages are whole if they hold as many distinct rows as were counted."""
    count, _ = await _size(connection, query)
    pairs = {(row["key"], row["o"]) for row in await _unsorted(connection, query, count)}
    # A triple may stand in several named graphs.
    distinct = count if len(pairs) == count else (await _size(connection, query.distinct()))[0]
    if len(pairs) < distinct:
        # Blazegraph's pages overlap, but it has no row cap.
        pairs |= {(row["key"], row["o"]) for row in (await connection.insist(query.limited(count))).rows}
    if len(pairs) != distinct:
        raise EndpointError(f"the pages of {what}'s names do not add up: set bounds.listed_names = 0")
    return pairs


async def _size(connection: Connection, query: Query) -> tuple[int, int]:
    """The numbers of rows and of distinct keys."""
    rows = (await connection.insist(query.sized())).rows
    return sum(int(row["rows"].value) for row in rows), sum(int(row["keys"].value) for row in rows)


async def _unsorted(connection: Connection, query: Query, count: int) -> list[Row]:
    """The first page shows how many rows the server gives at a time."""
    size = connection.services.settings.bounds.page_rows
    first = (await connection.insist(query.page(size, 0, ordered=False))).rows if count else []
    size = len(first) or size
    starts = range(len(first), count, size)
    pages = (connection.insist(query.page(size, start, ordered=False)) for start in starts)
    return first + [row async for page in overlapped(pages, _PAGES_AT_ONCE) for row in page.rows]


async def _sorted(connection: Connection, query: Query, expected: int, what: str) -> set[str]:
    """The server sorts the whole list for each page."""
    page_rows = connection.services.settings.bounds.page_rows
    found: set[str] = set()
    last = ""
    while len(found) < expected:
        page = await connection.insist(query.keys_after(last, page_rows))
        keys = [row["key"].value for row in page.rows]
        if found.issuperset(keys):
            break
        found.update(keys)
        # Virtuoso orders and compares other scripts differently, so the next page starts at an ASCII IRI.
        last = next((key for key in reversed(keys) if key.isascii() and key != last), keys[-1])
    if len(found) != expected:
        raise EndpointError(f"{what} changed while it was being listed: got {len(found)} of {expected}")
    return found
