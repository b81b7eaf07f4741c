"""What to offer while somebody types. An endpoint finds whole labels only, and no beginnings."""

from contextlib import suppress

from glee_federated.errors import InputError
from glee_federated.model.entity import Entity
from glee_federated.service.reconciliation.catalogue import Catalogue, Json
from glee_federated.service.reconciliation.memory import Memory
from glee_federated.sources.protocol import EntitySource

_MOST = 20
_SHORTEST_SEARCH = 3


async def entities(catalogue: Catalogue, text: str) -> list[Json]:
    graph, iris = catalogue.graph, list[str]()
    with suppress(InputError):
        iris.append(catalogue.entity_iri(text))
    named = await bearers(graph, text)
    iris += named
    searchable = graph.profile.search and graph.services.settings.alignment.search_api
    if searchable and len(text) >= _SHORTEST_SEARCH and not named:
        iris += await graph.search(text)
    wanted = list(dict.fromkeys(iris))[:_MOST]
    found = await catalogue.entities(wanted)
    return [
        catalogue.named(iri, found[iri].label) | {"description": found[iri].description}
        for iri in wanted
        if iri in found
    ]


async def bearers(graph: EntitySource, name: str) -> list[str]:
    """The first entities that bear a name, as it was typed or with other capitals."""
    named = await graph.named([name, name[0].upper() + name[1:], name.title(), name.lower()])
    return list(dict.fromkeys(hit.iri for hits in named.values() for hit in hits or ()))[:_MOST]


async def types(catalogue: Catalogue, memory: Memory, text: str) -> list[Json]:
    seen = await catalogue.classes_of([Entity("", classes=tuple(memory.classes))])
    return _offer(seen, text, "Any class of this name or a like one")


async def properties(catalogue: Catalogue, memory: Memory, text: str) -> list[Json]:
    seen = await catalogue.properties(list(memory.properties))
    return _offer(seen, text, "Any property of this name or a like one")


def _offer(seen: dict[str, Json], text: str, as_typed: str) -> list[Json]:
    """The terms that candidates have used, then the text itself: the aligner pairs terms by name."""
    words = f" {text.casefold()}"
    fitting = [each for each in seen.values() if words in f" {each['name']} {each['id']}".casefold()]
    fitting.sort(key=lambda each: (len(each["name"]), each["id"]))
    if any(each["id"] == text for each in fitting):
        return fitting[:_MOST]
    return [*fitting[: _MOST - 1], {"id": text, "name": text, "description": as_typed}]
