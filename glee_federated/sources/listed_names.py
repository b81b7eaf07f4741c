"""Listing all the names of a private endpoint, where there are few beside the size of a batch."""

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter

import msgspec

from glee_federated.model.entity import Entity
from glee_federated.model.terms import Row
from glee_federated.sources.protocol import EntitySource
from glee_federated.sources.reading import Reader, main_language, name_text
from glee_federated.sources.sparql.graph import Graph
from glee_federated.text.iris import title_of

# Counting the names would add a round trip to the few that a look-up takes.
_SMALLEST_BATCH = 10
# About this many names are listed and indexed in the time that it takes to look up one source's spellings.
_NAMES_A_SOURCE = 20
# Where qualified titles have to be guessed, a source takes over twice the spellings.
_NAMES_A_SOURCE_IF_TITLED = 45
# A list finds more than look-ups do, so one that takes only seconds is worth ten times their cost.
_SHORT_LIST, _NAMES_A_SOURCE_IF_SHORT = 100_000, 200


async def listed_names(graph: EntitySource, batch_size: int) -> Sequence[Entity] | None:
    """Every named entity in order, with only its label, its aliases and their language.

    None for a source in memory, a public or limited host, or a graph with too many names for a batch of this
    size. A listing that fails raises, because look-ups in its place could give other answers.
    """
    each = _NAMES_A_SOURCE_IF_TITLED if graph.profile.titled else _NAMES_A_SOURCE
    worthwhile = max(batch_size * each, min(batch_size * _NAMES_A_SOURCE_IF_SHORT, _SHORT_LIST))
    most = min(graph.services.settings.bounds.listed_names, worthwhile)
    if not isinstance(graph, Graph) or graph.is_limited or batch_size < _SMALLEST_BATCH or not most:
        return None
    cache, scope = graph.services.cache, f"listed names:{graph.fingerprint}"
    if not await graph.name_count(most):
        return None
    if (entry := cache.read(scope, [""]).get("")) and entry.stored >= cache.oldest_fresh():
        return msgspec.msgpack.decode(entry.value, type=list[Entity])
    entities = _named_entities(graph, await graph.all_names())
    cache.write(scope, {"": msgspec.msgpack.encode(entities)})
    return entities


def _named_entities(graph: Graph, rows: Sequence[Row]) -> list[Entity]:
    profile, settings = graph.profile, graph.services.settings
    reader, most = Reader(graph.vocabulary, settings), settings.bounds.per_property
    places = {each: (True, at) for at, each in enumerate(profile.aliases)}
    places |= {each: (False, at) for at, each in enumerate(profile.labels)}
    names = []
    for row in rows:
        (is_alias, place), name = places[row["p"].value], row["o"]
        if text := name_text(name.value):
            names.append(
                (row["key"].value, is_alias, reader.rank(name.language), place, text, name.language or "")
            )
    entities = []
    for iri, group in groupby(sorted(names), itemgetter(0)):
        (_, is_alias, _, _, best, tag), *others = own = list(group)
        label, language = (title_of(iri), "") if is_alias else (best, main_language(tag))
        aliases = (
            [text for text in dict.fromkeys(map(itemgetter(4), own)) if text != label]
            if others or is_alias
            else []
        )
        entities.append(Entity(iri, reader.titled(iri, label), tuple(aliases[:most]), language=language))
    return entities
