"""Candidates from the structure of two graphs, given a few known links."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from glee_federated.concurrency import gathered
from glee_federated.errors import InputError
from glee_federated.model.entity import Link
from glee_federated.sources.sparql.graph import Graph
from glee_federated.sources.sparql.listing import TooMany, listed

_MOST_ENTITIES = 100_000


class Counterpart(NamedTuple):
    cosine: float
    probability: float


class SeededSpace:
    """Every entity's likeliest counterparts, from relations alone."""

    def __init__(
        self, sources: list[str], targets: list[str], triples: list[np.ndarray], seeds: Sequence[Link], k: int
    ) -> None:
        from glee_federated.embedding.structure import relate

        self._rows, self._targets = {iri: row for row, iri in enumerate(sources)}, targets
        columns = {iri: column for column, iri in enumerate(targets)}
        either_way = [pair for link in seeds for pair in (link, link[::-1])]
        pairs = [
            (self._rows[one], columns[other])
            for one, other in either_way
            if one in self._rows and other in columns
        ]
        if not pairs:
            raise InputError("no seed links two entities that have relations in these graphs")
        sizes = len(sources), len(targets)
        self._found = relate(triples[0], triples[1], np.array(pairs), sizes=sizes, k=k)

    @classmethod
    async def of(cls, source: Graph, target: Graph, seeds: Sequence[Link]) -> "SeededSpace":
        (sources, ours), (targets, theirs) = await gathered([_relations(source), _relations(target)])
        k = source.services.settings.alignment.k
        return await asyncio.to_thread(cls, sources, targets, [ours, theirs], seeds, k)

    def counterparts(self, iri: str) -> dict[str, Counterpart]:
        """Best first."""
        if (row := self._rows.get(iri)) is None:
            return {}
        found = self._found
        columns = zip(
            found.ids[row].tolist(),
            found.cosines[row].tolist(),
            found.probabilities[row].tolist(),
            strict=True,
        )
        return {
            self._targets[column]: Counterpart(cosine, chance)
            for column, cosine, chance in columns
            if column >= 0
        }


async def _relations(graph: Graph) -> tuple[list[str], np.ndarray]:
    most = graph.services.settings.bounds.relations
    too_large = f"{graph.name} is too large for --seeds: over {most} relations or {_MOST_ENTITIES} entities"
    try:
        subjects = await listed(graph, graph.vocabulary.query("related"), most, graph.name)
    except TooMany:
        raise InputError(too_large) from None
    records = await graph.records(sorted(subjects))
    triples = sorted(
        (iri, edge.property, edge.iri)
        for iri, entity in records.items()
        if entity
        for edge in entity.edges
        if edge.iri
    )
    iris = sorted({iri for head, _, tail in triples for iri in (head, tail)})
    if len(iris) > _MOST_ENTITIES:
        raise InputError(too_large)
    number = {iri: row for row, iri in enumerate(iris)}
    relation = {iri: row for row, iri in enumerate(sorted({each for _, each, _ in triples}))}
    return iris, np.array(
        [(number[head], relation[each], number[tail]) for head, each, tail in triples], np.int64
    )
