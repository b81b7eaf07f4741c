"""Comparing sources with candidates, once for each pair, and fetching what the comparisons need."""

import asyncio
from collections.abc import Callable, Iterable, Sequence

from glee_federated.candidates.finder import Finder
from glee_federated.candidates.frequencies import TargetFrequencies
from glee_federated.candidates.regions import fetch_regions
from glee_federated.candidates.structure import StructuralSpace
from glee_federated.evidence.concepts import Lineage
from glee_federated.evidence.pair import Context, Pair
from glee_federated.evidence.prepared import PreparedEntity
from glee_federated.pipeline.outside import OutsideEvidence
from glee_federated.scoring.calibration import Calibration
from glee_federated.scoring.methods import Method

_PAIRS_BETWEEN_PAUSES = 200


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
        self._finder, self._frequencies, self.method = finder, frequencies, method
        # The context must not lead back here: a cycle would keep a finished batch's pairs in memory.
        self._outside = OutsideEvidence(finder, space)
        settings = finder.side.graph.services.settings
        self.context = Context(
            frequencies,
            settings.paper.delta,
            self._outside.observations,
            wanted=wanted,
            in_two_languages=in_two_languages,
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
        texts = {text for pair in pairs for text in method.texts_to_embed(pair, context) if text}
        context.vectors |= await self._finder.side.encoder.vectors(sorted(texts - context.vectors.keys()))
        if method.weighs_evidence:
            if not context.in_two_languages:
                renamed = [pair for pair in pairs if pair.source.name.key != pair.candidate.name.key]
                await self._finder.origin.embed_names(pair.source for pair in renamed)
                await self._finder.side.embed_names(pair.candidate for pair in renamed)
            await fetch_regions(self._finder.side.graph, pairs, context)
        await _paced(method.compare, pairs, context)
        await (self._frequencies.fetch(pairs) if method.weighs_evidence else self.measure_s(pairs))
        await _paced(method.score, pairs, context)

    async def measure_s(self, pairs: Iterable[Pair]) -> None:
        """S comes from the seeds or imported embeddings, or else from our own vectors."""
        missing = []
        for pair in pairs:
            if pair.s is None:
                pair.s = next((cosine for cosine, _ in self._outside.structure(pair)), None)
                missing += [pair] if pair.s is None else []
        await self._finder.origin.embed(pair.source for pair in missing)
        await self._finder.side.embed(pair.candidate for pair in missing)
        for pair in missing:
            assert pair.source.vector is not None and pair.candidate.vector is not None  # just embedded
            pair.s = float(pair.source.vector @ pair.candidate.vector)


async def _paced(step: Callable[[Pair, Context], None], pairs: Sequence[Pair], context: Context) -> None:
    """Lets replies be read, and other callers be served, during a long stretch of scoring."""
    for count, pair in enumerate(pairs, 1):
        step(pair, context)
        if count % _PAIRS_BETWEEN_PAUSES == 0:
            await asyncio.sleep(0)
