"""Candidates that lie next to the counterparts of the source's neighbours, whatever they are called."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence

from rapidfuzz import fuzz

from glee_federated.candidates.preparing import Preparer
from glee_federated.candidates.spellings import likely_titles
from glee_federated.evidence.prepared import PreparedEntity
from glee_federated.model.entity import Edge, Entity
from glee_federated.sources.protocol import EntitySource
from glee_federated.text.words import parse_name

_NEIGHBOURS_ASKED = 12
_NEIGHBOURS_READ = 4
_MOST_NAMESAKES = 4
_ANCHORS = 6
_LEADS = 4
_LEAST_PROMISE = 0.45
_LIKE = 65


async def by_neighbours(
    origin: Preparer | None, graph: EntitySource, sources: Sequence[PreparedEntity]
) -> list[set[str]]:
    """An anchor is an entity of `graph` that bears the name of one of the source's neighbours.

    With `origin`, the neighbours' own records are read too, where their titles have to be guessed.
    """
    edges = [_telling_edges(source) for source in sources]
    names = [
        [list(dict.fromkeys([edge.label, parse_name(edge.label).base])) for edge in each] for each in edges
    ]
    found = await _next_to_anchors(graph, sources, names)
    if graph.profile.titled and origin:
        # The neighbours may be listed under qualified titles, which take their records to guess.
        lost = [at for at, source in enumerate(sources) if source.name.head_key not in found[at].values()]
        hits = await graph.named(edge.label for at in lost for edge in edges[at])
        unknown_first = [sorted(edges[at], key=lambda edge: hits[edge.label] != ()) for at in lost]
        iris = [[edge.iri for edge in each if edge.iri][:_NEIGHBOURS_READ] for each in unknown_first]
        records = await origin.graph.records(iri for each in iris for iri in each)
        read = {each.iri: each for each in await origin.prepare(filter(None, records.values()))}
        names = [[likely_titles(read[iri], graph.profile) for iri in each if iri in read] for each in iris]
        for at, more in zip(
            lost, await _next_to_anchors(graph, [sources[at] for at in lost], names), strict=True
        ):
            found[at] |= more
    return [set(each) for each in found]


async def by_matched_neighbours(
    graph: EntitySource, sources: Sequence[PreparedEntity], known: Mapping[str, str]
) -> list[set[str]]:
    """The anchors are the counterparts of the source's neighbours."""
    anchors = [{known[iri]: iri for iri in source.neighbour_iris if iri in known} for source in sources]
    return [set(each) for each in await _next_to(graph, sources, anchors)]


async def _next_to_anchors(
    graph: EntitySource, sources: Sequence[PreparedEntity], names: Sequence[Sequence[Sequence[str]]]
) -> list[dict[str, str]]:
    """`names` has, for each source and each of its neighbours, the spellings to look for."""
    hits = await graph.named(text for each in names for spellings in each for text in spellings)
    anchors = []
    for source, each in zip(sources, names, strict=True):
        found = {iri: iri for iri in source.neighbour_iris if graph.profile.owns(iri)}
        for spellings in each:
            named = {hit.iri for text in spellings for hit in hits[text] or () if not hit.declared}
            if 0 < len(named) <= _MOST_NAMESAKES:
                found |= dict.fromkeys(named, spellings[0])
        anchors.append(found)
    return await _next_to(graph, sources, anchors)


async def _next_to(
    graph: EntitySource, sources: Sequence[PreparedEntity], anchors: list[dict[str, str]]
) -> list[dict[str, str]]:
    """`anchors` gives, for each source, the neighbour that each anchor stands for."""
    degrees = await graph.degrees(iri for each in anchors for iri in sorted(each))
    hub = graph.services.settings.bounds.incoming
    for index, found in enumerate(anchors):
        rarest = sorted((degrees[iri], iri) for iri in found if degrees[iri] <= hub)[:_ANCHORS]
        anchors[index] = {iri: found[iri] for _, iri in rarest}
    entities = await graph.entities({iri: None for each in anchors for iri in each})
    return [_promising(source, each, entities) for source, each in zip(sources, anchors, strict=True)]


def _telling_edges(source: PreparedEntity) -> list[Edge]:
    """Outgoing edges first, which say what an entity is, and long names, which are less ambiguous."""
    named = {**source.mentions, **source.neighbours}
    order = sorted(
        named, key=lambda key: (key not in source.neighbours, named[key][0].incoming, -len(key), key)
    )
    return [named[key][0] for key in order[:_NEIGHBOURS_ASKED]]


def _promising(
    source: PreparedEntity, anchors: Mapping[str, str], entities: Mapping[str, Entity]
) -> dict[str, str]:
    """The best of the anchors' neighbours, with their folded names."""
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
                fuzz.token_set_ratio(name, key, score_cutoff=_LIKE) / 100
                + fuzz.ratio(name, key, score_cutoff=_LIKE) / 100
            )
            ranked.append((-sum(votes[iri].values()) - likeness * 0.6, iri))
    best = [iri for promise, iri in sorted(ranked)[:_LEADS] if -promise >= _LEAST_PROMISE]
    return {iri: parse_name(labels[iri]).head_key for iri in best}
