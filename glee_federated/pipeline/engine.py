"""What it takes to work out a new answer. A run that the cache answers never imports this."""

import asyncio
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from glee_federated.candidates.indexing import build_index, import_embeddings
from glee_federated.candidates.seeds import SeededSpace
from glee_federated.candidates.side import Side
from glee_federated.embedding.encoder import Encoder
from glee_federated.errors import InputError
from glee_federated.evidence.signals import Weights
from glee_federated.explain.building import row_for
from glee_federated.model.entity import Entity, Link
from glee_federated.model.result import Alignment
from glee_federated.pipeline.flow import Flow
from glee_federated.pipeline.questions import Question, Route
from glee_federated.scoring.decision import Case
from glee_federated.sources.sparql.graph import Graph, Services
from glee_federated.sources.sparql.listing import members

# Class chains and indexes held in memory are read again after this long.
_SIDE_LIFETIME = 3600


class Engine:
    def __init__(self, services: Services, weights: Weights, seeds: Sequence[Link]) -> None:
        self._settings, self._weights, self._seeds = services.settings, weights, seeds
        self.encoder = Encoder(services.settings.model, services.cache)
        self._sides: dict[Graph, tuple[Side, float]] = {}
        self._spaces: dict[Route, SeededSpace] = {}
        self._seeding = asyncio.Lock()

    async def rows(self, route: Route, questions: Sequence[Question]) -> list[tuple[Alignment, bool]]:
        """Each row, and whether it is complete enough to be cached."""
        found = []
        for question, case in zip(questions, await self.cases(route, questions), strict=True):
            if case is None:
                missing = f"{(route.source or route.target).name} has no entity {question.iri}"
                found.append((Alignment(question.iri, "not_found", error=missing), True))
            else:
                row = row_for(question.iri, case, self._settings, self._spaces.get(route), question.focus)
                found.append((row, case.search_failure is None))
        return found

    async def cases(self, route: Route, questions: Sequence[Question]) -> list[Case | None]:
        """None for a source that its graph does not have. No two questions may have the same source."""
        self.encoder.warm_up()
        target = self.side(route.target)
        if route.source is None:
            records = [question.record for question in questions if question.record]
            own = [definition for record in records for definition in record.definitions]
            flow = Flow(Side(route.target, self.encoder, own), target, self._weights)
            entities = {record.entity.iri: record.entity for record in records}
        else:
            entities = await _described(route.source, [question.iri for question in questions])
            flow = Flow(self.side(route.source), target, self._weights, await self._space(route))
        sources = {entity.iri: entity for entity in entities.values()}
        suggested = {
            entities[each.iri].iri: [each.focus] for each in questions if each.focus and each.iri in entities
        }
        cases = dict(zip(sources, await flow.run(list(sources.values()), suggested), strict=True))
        return [cases[entities[each.iri].iri] if each.iri in entities else None for each in questions]

    async def build_index(
        self,
        graph: Graph,
        class_iri: str | None,
        progress: Callable[[int, int], None],
        most: int | None = None,
    ) -> int:
        self.encoder.warm_up()
        iris = await members(graph, class_iri, most)
        held = await build_index(self.side(graph), iris, class_iri, progress)
        self._sides.pop(graph, None)
        return held

    def import_embeddings(self, graph: Graph, vectors: Path, iris: Sequence[str]) -> None:
        if not iris:
            raise InputError("the list of IRIs is empty")
        import_embeddings(graph, vectors, iris)
        self._sides.pop(graph, None)

    def side(self, graph: Graph) -> Side:
        if graph not in self._sides or time.monotonic() > self._sides[graph][1]:
            self._sides[graph] = Side(graph, self.encoder), time.monotonic() + _SIDE_LIFETIME
        return self._sides[graph][0]

    async def _space(self, route: Route) -> SeededSpace | None:
        async with self._seeding:
            if self._seeds and route.source and route not in self._spaces:
                self._spaces[route] = await SeededSpace.of(route.source, route.target, self._seeds)
        return self._spaces.get(route)


async def _described(graph: Graph, iris: Sequence[str]) -> dict[str, Entity]:
    """An item that was merged is described as the item that it became."""
    entities = await graph.entities(iris)
    merged = {iri: entity.merged_into for iri, entity in entities.items() if entity.merged_into}
    successors = await graph.entities(merged.values())
    return entities | {
        iri: successors[successor] for iri, successor in merged.items() if successor in successors
    }
