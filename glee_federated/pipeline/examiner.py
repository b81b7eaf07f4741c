"""Comparing sources with their candidates, and fetching what the comparisons need."""

import asyncio
import math
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, TypeVar

from glee_federated.candidates.finder import Finder
from glee_federated.concurrency import gathered
from glee_federated.embedding.encoder import Vector, unit
from glee_federated.evidence.comparison import Comparison, Rarity
from glee_federated.evidence.concepts import Concept
from glee_federated.evidence.data import paired_texts, paper_pairs, value_pairs
from glee_federated.evidence.hierarchy import common_class
from glee_federated.evidence.neighbours import names_to_translate, shared_neighbours
from glee_federated.evidence.prepared import PreparedEntity
from glee_federated.evidence.signals import Signal, Weights
from glee_federated.model.entity import Entity
from glee_federated.text.words import parse_name

T = TypeVar("T")

_PAIRS_BETWEEN_PAUSES = 100
_CROWD = 100
# Families of evidence that take two kinds of data.
_MIXED = {"mentions": {"neighbours", "descriptions"}, "roles": {"neighbours", "classes"}}


class Examiner:
    def __init__(self, finder: Finder, weights: Weights) -> None:
        self._finder, self._weights = finder, weights
        self._graph, self._encoder = finder.side.graph, finder.side.encoder
        self._settings = settings = self._graph.services.settings
        self._paper = settings.alignment.method == "paper"
        left_out = settings.alignment.leave_out
        self._left_out = {*left_out, *(family for family, needs in _MIXED.items() if needs & {*left_out})}

    async def compare(
        self, groups: Sequence[Sequence[tuple[PreparedEntity, PreparedEntity]]]
    ) -> list[list[Comparison]]:
        """Each pair is an entity of the source graph and one of the target graph."""
        pairs = [pair for group in groups for pair in group]
        least = -1.0 if self._paper else self._settings.paper.delta
        vectors = await self._encoder.vectors(
            text for pair in pairs for text in (*paired_texts(*pair, least), *names_to_translate(*pair))
        )
        comparisons = [self._compared(*pair, vectors) async for pair in _paced(pairs)]
        if not self._paper:
            neighbours = (pair.theirs.iri for each in comparisons for pair in each.neighbours.values())
            texts = (text for each in comparisons for text in each.counted_texts())
            jobs: list[Any] = [self._graph.degrees(filter(None, neighbours)), self._graph.holders(texts)]
            degrees, holders = await gathered(jobs)
            rarity = Rarity(
                degrees,
                {text: _CROWD if hits is None else max(1, len(hits)) for text, hits in holders.items()},
            )
            async for comparison in _paced(comparisons):
                comparison.weigh(self._weights, rarity, self._left_out)
        in_order = iter(comparisons)
        return [list(islice(in_order, len(group))) for group in groups]

    async def count_shared_neighbours(self, source: Entity, candidates: Sequence[Entity]) -> None:
        """Ahead of `compare`, which then finds the counts in the cache."""
        if not self._paper:
            names = {parse_name(edge.label).head_key for edge in source.edges if edge.label}
            edges = (edge for entity in candidates for edge in entity.edges if edge.iri)
            await self._graph.degrees(edge.iri for edge in edges if parse_name(edge.label).head_key in names)

    def _compared(
        self, source: PreparedEntity, candidate: PreparedEntity, vectors: Mapping[str, Vector]
    ) -> Comparison:
        delta = self._settings.paper.delta
        s, signals = self._structure(source, candidate)
        if self._paper:
            common = common_class(source.lineage, candidate.lineage, Concept.cosine)
            return Comparison(
                source, candidate, s, common, paper_pairs(source, candidate, vectors, delta), {}
            )
        common = common_class(source.lineage, candidate.lineage, Concept.closeness)
        values = value_pairs(source, candidate, vectors, delta)
        signals += self._links(source.entity, candidate.entity)
        return Comparison(
            source, candidate, s, common, values, shared_neighbours(source, candidate, vectors), signals
        )

    def _structure(self, source: PreparedEntity, candidate: PreparedEntity) -> tuple[float, list[Signal]]:
        """S from the seeds or imported embeddings, which are evidence too, or else from our own vectors."""
        finder = self._finder
        if finder.seeded and (found := finder.seeded.counterparts(source.iri).get(candidate.iri)):
            chance = min(max(found.probability, 1e-9), 1 - 1e-9)
            kind = "named_structure" if source.name.key and candidate.name.key else "structure"
            return found.cosine, [Signal(kind, (chance,), math.log(chance / (1 - chance)))]
        ours = finder.imported_vector(source.iri)
        if ours is not None and finder.side.imported:
            if (theirs := finder.side.imported.vector_of(candidate.iri)) is not None:
                cosine = float(unit(ours) @ unit(theirs))
                return cosine, [Signal("embedding", (cosine,), cosine)]
        return float(source.vector @ candidate.vector), []

    def _links(self, source: Entity, candidate: Entity) -> Iterator[Signal]:
        if not self._settings.alignment.declared_links or not (source.same_as or candidate.same_as):
            return
        if candidate.iri in source.same_as or source.iri in candidate.same_as:
            yield Signal("declared_link", ())
            return
        origin = self._finder.origin.graph.profile
        elsewhere = [*filter(self._graph.profile.owns, source.same_as)]
        if origin.owns(source.iri):
            elsewhere += filter(origin.owns, candidate.same_as)
        if elsewhere:
            yield Signal("declared_other", (elsewhere[0],))


async def _paced(items: Sequence[T]) -> AsyncIterator[T]:
    """Lets replies be read, and other callers be served, during a long stretch of scoring."""
    for index, item in enumerate(items, 1):
        yield item
        if index % _PAIRS_BETWEEN_PAUSES == 0:
            await asyncio.sleep(0)
