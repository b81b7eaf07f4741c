"""Candidates that lie next to the counterparts of the source's neighbours, whatever they are called."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence

from rapidfuzz import fuzz

from glee_federated.graphs.graph import Graph
from glee_federated.model.entity import Entity
from glee_federated.similarity.portrait import Portrait
from glee_federated.similarity.words import parse_name

_NEIGHBOURS_ASKED = 12
_MOST_NAMESAKES = 3
_ANCHORS = 6
_LEADS = 3
_LEAST_PROMISE = 0.6


async def by_neighbours(graph: Graph, sources: Sequence[Portrait]) -> list[set[str]]:
    """An anchor is an entity of `graph` that bears the name of one of the source's neighbours."""
    names = [_neighbour_names(source) for source in sources]
    hits = await graph.named(text for each in names for spellings in each.values() for text in spellings)
    anchors = []
    for source, each in zip(sources, names, strict=True):
        found = {iri: iri for iri in source.neighbour_iris if graph.profile.owns(iri)}
        for key, spellings in each.items():
            named = next(filter(None, map(hits.get, spellings)), ())
            found |= {hit.iri: key for hit in named if len(named) <= _MOST_NAMESAKES and not hit.declared}
        anchors.append(found)

    degrees = await graph.degrees(iri for each in anchors for iri in each)
    hub = graph.services.settings.bounds.incoming
    for index, found in enumerate(anchors):
        rarest = sorted((degrees[iri], iri) for iri in found if degrees[iri] <= hub)[:_ANCHORS]
        anchors[index] = {iri: found[iri] for _, iri in rarest}
    entities = await graph.entities({iri: None for each in anchors for iri in each})
    return [_promising(source, each, entities) for source, each in zip(sources, anchors, strict=True)]


def _neighbour_names(source: Portrait) -> dict[str, list[str]]:
    """Outgoing edges first, which are what an entity is said to be, and long names, which are less ambiguous."""
    named = {**source.mentions, **source.neighbours}
    order = sorted(
        named, key=lambda key: (key not in source.neighbours, named[key][0].incoming, -len(key), key)
    )
    names = {key: parse_name(named[key][0].label) for key in order[:_NEIGHBOURS_ASKED]}
    return {key: list(dict.fromkeys([name.text, name.base])) for key, name in names.items()}


def _promising(source: Portrait, anchors: Mapping[str, str], entities: Mapping[str, Entity]) -> set[str]:
    votes: dict[str, dict[str, float]] = defaultdict(dict)
    labels = {}
    for iri, neighbour in anchors.items():
        edges = entities[iri].edges if iri in entities else ()
        vote = 1 / math.log2(3 + len(edges))
        for edge in edges:
            votes[edge.iri][neighbour] = vote
            labels[edge.iri] = edge.label
    name = source.name.key
    ranked = []
    for iri, label in labels.items():
        key = parse_name(label).key
        if iri and iri not in anchors:
            likeness = (
                fuzz.token_set_ratio(name, key, score_cutoff=50) / 100
                + fuzz.ratio(name, key, score_cutoff=50) / 100
            )
            ranked.append((-sum(votes[iri].values()) - likeness * 0.6, iri))
    return {iri for promise, iri in sorted(ranked)[:_LEADS] if -promise >= _LEAST_PROMISE}
