"""Looking up what declared links, seeds and imported embeddings say of a pair."""

import math
from collections.abc import Iterator

from glee_federated.candidates.finder import Finder
from glee_federated.candidates.structure import StructuralSpace
from glee_federated.embedding.vectors import unit
from glee_federated.evidence.links import declared_links
from glee_federated.evidence.observation import Observation
from glee_federated.evidence.pair import Pair

# However likely an entity's candidates are, it may have no counterpart.
_LEAST_CHANCE = 1e-4


class OutsideEvidence:
    def __init__(self, finder: Finder, space: StructuralSpace | None) -> None:
        self._finder, self._space = finder, space
        self._settings = finder.side.graph.services.settings.alignment

    def observations(self, pair: Pair) -> Iterator[Observation]:
        source, candidate = pair.source.entity, pair.candidate.entity
        yield from (observation for _, observation in self.structure(pair))
        if self._settings.declared_links and (source.same_as or candidate.same_as):
            profiles = self._finder.origin.graph.profile, self._finder.side.graph.profile
            yield from declared_links(source, candidate, *profiles)

    def structure(self, pair: Pair) -> Iterator[tuple[float, Observation]]:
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
