"""Comparing sources with candidates, once for each pair, and fetching what the comparisons need."""

import asyncio
import math
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from typing import TypeVar

from glee_federated.candidates.finder import Finder
from glee_federated.candidates.frequencies import TargetFrequencies
from glee_federated.candidates.regions import fetch_regions
from glee_federated.candidates.structure import StructuralSpace
from glee_federated.embedding.vectors import unit
from glee_federated.evidence.concepts import Lineage
from glee_federated.evidence.links import declared_links
from glee_federated.evidence.observation import Observation
from glee_federated.evidence.pair import Context, Pair
from glee_federated.evidence.prepared import PreparedEntity
from glee_federated.scoring.calibration import Calibration
from glee_federated.scoring.methods import Method

T = TypeVar("T")

_PAIRS_BETWEEN_PAUSES = 200
# However likely an entity's candidates are, it may have no counterpart.
_LEAST_CHANCE = 1e-4


class Comparer:
    def __init__(
        self,
        finder: Finder,
        frequencies: TargetFrequencies,
        method: Method,
        space: StructuralSpace | None,
        *,
        wanted: Lineage | None,
        in_two_languages: bool,
    ) -> None:
        self._finder, self._frequencies, self.method, self._space = finder, frequencies, method, space
        self._settings = settings = finder.side.graph.services.settings
        self.context = Context(
            frequencies, settings.paper.delta, self._links, wanted=wanted, in_two_languages=in_two_languages
        )
        self.pairs: dict[tuple[PreparedEntity, PreparedEntity], Pair] = {}

    def follow(self, calibration: Calibration) -> None:
        """From now on, compares the properties that the calibration pairs."""
        pairing: dict[str, dict[str, dict[str, str]]] = {}
        typical = {}
        for each in calibration.properties:
            if not each.source:
                iri, _, key = each.target.partition("\t")
                typical[iri, key] = each.target_label
            else:
                pairing.setdefault(each.source, {})[each.target] = each.synonyms
        self.context.pairing, self.context.typical = pairing, typical

    async def compare(
        self, groups: Sequence[Iterable[tuple[PreparedEntity, PreparedEntity]]]
    ) -> list[list[Pair]]:
        """Each pair is an entity of the source and one of the target."""
        asked = [list(group) for group in groups]
        new = {ends: self.method.pair(*ends) for group in asked for ends in group if ends not in self.pairs}
        await self.score(list(new.values()))
        self.pairs |= new
        return [[self.pairs[ends] for ends in group] for group in asked]

    async def score(self, pairs: Sequence[Pair]) -> None:
        """Again, too, when the calibration or the matched neighbours have changed."""
        method, context = self.method, self.context
        entities = {entity: None for pair in pairs for entity in (pair.source, pair.candidate)}
        texts = [text for entity in entities for text in method.texts_to_embed(entity, context)]
        context.vectors |= await self._finder.side.encoder.vectors(texts) if texts else {}
        if method.weighs_evidence:
            await fetch_regions(self._finder.side.graph, pairs, context)
        async for pair in _paced(pairs):
            method.compare(pair, context)
        await (self._frequencies.fetch(pairs) if method.weighs_evidence else self.measure_s(pairs))
        async for pair in _paced(pairs):
            method.score(pair, context)

    async def measure_s(self, pairs: Iterable[Pair]) -> None:
        """S comes from the seeds or imported embeddings, or else from our own vectors."""
        missing = []
        for pair in pairs:
            if pair.s is None:
                pair.s = next((cosine for cosine, _ in self._structure(pair)), None)
                missing += [pair] if pair.s is None else []
        await self._finder.origin.embed(pair.source for pair in missing)
        await self._finder.side.embed(pair.candidate for pair in missing)
        for pair in missing:
            assert pair.source.vector is not None and pair.candidate.vector is not None  # just embedded
            pair.s = float(pair.source.vector @ pair.candidate.vector)

    def _links(self, pair: Pair) -> Iterator[Observation]:
        source, candidate = pair.source.entity, pair.candidate.entity
        yield from (observation for _, observation in self._structure(pair))
        if self._settings.alignment.declared_links and (source.same_as or candidate.same_as):
            profiles = self._finder.origin.graph.profile, self._finder.side.graph.profile
            yield from declared_links(source, candidate, *profiles)

    def _structure(self, pair: Pair) -> Iterator[tuple[float, Observation]]:
        """S, with the evidence that it is, where it comes from outside the pair's own vectors."""
        source, candidate, finder = pair.source, pair.candidate, self._finder
        counterparts = self._space.counterparts(source.iri) if self._space else {}
        if self._space and (found := counterparts.get(candidate.iri)):
            chance = max(found.probability, 1e-9)
            if self._space.includes_names:
                # The odds against there being no counterpart, since the candidates compete once more.
                kind, against = (
                    "names_and_structure",
                    1 - sum(each.probability for each in counterparts.values()),
                )
            else:
                kind, against = (
                    "named_structure" if source.name.key and candidate.name.key else "structure",
                    1 - chance,
                )
            yield found.cosine, Observation(kind, (chance,), math.log(chance / max(against, _LEAST_CHANCE)))
        elif (ours := finder.imported_vector(source.iri)) is not None and finder.side.imported:
            if (theirs := finder.side.imported.vector_of(candidate.iri)) is not None:
                cosine = float(unit(ours) @ unit(theirs))
                yield cosine, Observation("embedding", (cosine,), cosine)


async def _paced(items: Sequence[T]) -> AsyncIterator[T]:
    """Lets replies be read, and other callers be served, during a long stretch of scoring."""
    for index, item in enumerate(items, 1):
        yield item
        if index % _PAIRS_BETWEEN_PAUSES == 0:
            await asyncio.sleep(0)
