"""Candidates that lie next to the counterparts of the source's neighbours, whatever they are called."""

import math
from collections.abc import Iterable, Mapping, Sequence

from rapidfuzz import fuzz, process

from glee_federated.candidates.blocking import BlockingIndex
from glee_federated.candidates.preparing import Preparer
from glee_federated.candidates.spellings import likely_titles
from glee_federated.evidence.prepared import PreparedEntity
from glee_federated.model.entity import Edge, Entity
from glee_federated.sources.protocol import EntitySource
from glee_federated.text.words import parse_name

_NEIGHBOURS_ASKED = 12
_NEIGHBOURS_READ = 2
_MOST_NAMESAKES = 4
_ANCHORS = 6
_LEADS = 4
_LEAST_PROMISE = 0.45
_LIKE = 65


class _Surroundings:
    """An anchor's neighbours. Each gets a vote from it, which is smaller the more there are."""

    def __init__(self, anchor: Entity) -> None:
        self.vote = 1 / math.log2(3 + len(anchor.edges))
        self.names = {edge.iri: parse_name(edge.label) for edge in anchor.edges if edge.iri}
        self.keys = {iri: name.key for iri, name in self.names.items()}


async def by_neighbours(
    origin: Preparer | None,
    graph: EntitySource,
    index: BlockingIndex | None,
    sources: Sequence[PreparedEntity],
) -> list[set[str]]:
    """An anchor is an entity of `graph` that bears the name of one of the source's neighbours.

    With `origin`, the neighbours' own records are read too, where their titles have to be guessed.
    """
    edges = [_telling_edges(source) for source in sources]
    names = [[_spellings(edge, graph) for edge in each] for each in edges]
    found = await _next_to_anchors(graph, index, sources, names)
    if graph.profile.titled and origin:
        # The neighbours may be listed under qualified titles, which take their records to guess.
        lost = [at for at, source in enumerate(sources) if source.name.head_key not in found[at].values()]
        bearers = await _bearers(graph, index, (edge.label for at in lost for edge in edges[at]))
        unknown_first = [sorted(edges[at], key=lambda edge: bearers[edge.label] != set()) for at in lost]
        iris = [[edge.iri for edge in each if edge.iri][:_NEIGHBOURS_READ] for each in unknown_first]
        records = await origin.graph.records(iri for each in iris for iri in each)
        read = {each.iri: each for each in await origin.prepare(filter(None, records.values()))}
        names = [[likely_titles(read[iri], graph.profile) for iri in each if iri in read] for each in iris]
        for at, more in zip(
            lost, await _next_to_anchors(graph, index, [sources[at] for at in lost], names), strict=True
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
    graph: EntitySource,
    index: BlockingIndex | None,
    sources: Sequence[PreparedEntity],
    names: Sequence[Sequence[Sequence[str]]],
) -> list[dict[str, str]]:
    """`names` has, for each source and each of its neighbours, the spellings to look for."""
    bearers = await _bearers(graph, index, (text for each in names for texts in each for text in texts))
    anchors = []
    for source, each in zip(sources, names, strict=True):
        found = {iri: iri for iri in source.neighbour_iris if graph.profile.owns(iri)}
        for spellings in each:
            named = {iri for text in spellings for iri in bearers[text] or ()}
            if 0 < len(named) <= _MOST_NAMESAKES:
                found |= dict.fromkeys(named, spellings[0])
        anchors.append(found)
    return await _next_to(graph, sources, anchors)


async def _bearers(
    graph: EntitySource, index: BlockingIndex | None, names: Iterable[str]
) -> Mapping[str, set[str] | None]:
    """The entities with each name; None for a crowd."""
    if index:
        return {name: index.exactly(name) for name in set(names)}
    found = (await graph.named(names)).items()
    return {
        name: None if hits is None else {hit.iri for hit in hits if not hit.declared} for name, hits in found
    }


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
    around = {iri: _Surroundings(entity) for iri, entity in entities.items()}
    return [_promising(source, each, around) for source, each in zip(sources, anchors, strict=True)]


def _spellings(edge: Edge, graph: EntitySource) -> list[str]:
    """Where labels have no qualifiers, the name with its qualifier is not worth a look-up."""
    base = parse_name(edge.label).base
    return [base] if graph.profile.wikipedia else list(dict.fromkeys([edge.label, base]))


def _telling_edges(source: PreparedEntity) -> list[Edge]:
    """Outgoing edges first, which say what an entity is, and long names, which are less ambiguous."""
    named = {**source.mentions, **source.neighbours}
    order = sorted(
        named, key=lambda key: (key not in source.neighbours, named[key][0].incoming, -len(key), key)
    )
    return [named[key][0] for key in order[:_NEIGHBOURS_ASKED]]


def _promising(
    source: PreparedEntity, anchors: Mapping[str, str], around: Mapping[str, _Surroundings]
) -> dict[str, str]:
    """The best of the anchors' neighbours, with their folded names."""
    voters = [(neighbour, around[iri]) for iri, neighbour in anchors.items() if iri in around]
    keys: dict[str, str] = {}
    # Only those with a large vote, a second vote or a like name can have enough promise.
    likeness: dict[str, float] = {}
    for _, each in voters:
        likeness |= dict.fromkeys(
            each.keys if each.vote >= _LEAST_PROMISE else each.keys.keys() & keys.keys(), 0.0
        )
        keys |= each.keys
    for scorer in (fuzz.token_set_ratio, fuzz.ratio) if keys else ():
        for _, score, iri in process.extract(
            source.name.key, keys, scorer=scorer, score_cutoff=_LIKE, limit=None
        ):
            likeness[iri] = likeness.get(iri, 0.0) + score / 100
    ranked = []
    for iri in likeness.keys() - anchors.keys():
        votes = {neighbour: each.vote for neighbour, each in voters if iri in each.keys}
        ranked.append((-sum(votes.values()) - likeness[iri] * 0.6, iri))
    best = [iri for promise, iri in sorted(ranked)[:_LEADS] if -promise >= _LEAST_PROMISE]
    return {iri: each.names[iri].head_key for iri in best for _, each in voters if iri in each.names}
