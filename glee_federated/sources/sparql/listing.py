"""Listing all the entities of a class or of a graph."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from glee_federated.concurrency import overlapped
from glee_federated.errors import EndpointError, InputError
from glee_federated.model.terms import iri, is_iri
from glee_federated.sources.sparql.syntax import Path
from glee_federated.sources.sparql.templates import Query

if TYPE_CHECKING:
    from glee_federated.sources.sparql.graph import Graph

_CLASSES_A_QUERY = 200
_MOST_CLASSES = 20_000
_PAGES_AT_ONCE = 2


class TooMany(InputError):
    """There are more entities than the bound allows."""


async def members(graph: "Graph", class_iri: str | None = None, most: int | None = None) -> list[str]:
    """The entities in a class or, within the hop limit, below it; with no class, all that have a name."""
    settings, query = graph.services.settings, graph.vocabulary.query
    most = most or settings.bounds.members
    if class_iri is None:
        return sorted(await listed(graph, query("named"), most, graph.name))

    async def below(classes: Sequence[str], properties: Sequence[str], most: int) -> set[str]:
        found: set[str] = set()
        for start in range(0, len(classes), _CLASSES_A_QUERY):
            batch = [iri(each) for each in classes[start : start + _CLASSES_A_QUERY]]
            template = query("members", classes=batch, path=Path(properties))
            found |= await listed(graph, template, most - len(found), class_iri)
        return found

    classes = level = {class_iri}
    for _ in range(settings.alignment.max_hops - 1):
        level = await below(sorted(level), graph.profile.superclasses, _MOST_CLASSES - len(classes)) - classes
        classes = classes | level
    return sorted(await below(sorted(classes), graph.profile.types, most))


async def listed(graph: "Graph", query: Query, most: int, what: str) -> set[str]:
    """Every ?key of a query. The rows are counted first, so that no server sorts more than `most`."""
    bounded = query.limited(max(0, most) + 1)
    size = (await graph.transport.select(str(bounded.sized()))).rows[0]
    if int(size["rows"].value) > most:
        raise TooMany(f"{what} is too large to list: choose a narrower class, or raise bounds.members")
    expected = int(size["keys"].value)
    found = await _unsorted(graph, bounded, int(size["rows"].value))
    # No engine promises to keep its order from page to page, but the count shows whether it did.
    if len(found) != expected:
        found = await _sorted(graph, bounded, expected, what)
    return set(filter(is_iri, found))


async def _unsorted(graph: "Graph", query: Query, rows: int) -> set[str]:
    size = graph.services.settings.bounds.page_rows
    pages = (graph.transport.select(str(query.keys_from(start, size))) for start in range(0, rows, size))
    return {row["key"].value async for page in overlapped(pages, _PAGES_AT_ONCE) for row in page.rows}


async def _sorted(graph: "Graph", query: Query, expected: int, what: str) -> set[str]:
    """The server sorts the whole list for each page."""
    page_rows = graph.services.settings.bounds.page_rows
    found: set[str] = set()
    last = ""
    while len(found) < expected:
        page = await graph.transport.select(str(query.keys_after(last, page_rows)))
        keys = [row["key"].value for row in page.rows]
        if found.issuperset(keys):
            raise EndpointError(f"{what} changed while it was being listed: got {len(found)} of {expected}")
        found.update(keys)
        # Virtuoso orders and compares other scripts differently, so the next page starts at an ASCII IRI.
        last = next((key for key in reversed(keys) if key.isascii() and key != last), keys[-1])
    return found
