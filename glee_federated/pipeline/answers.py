"""Answers to questions: from the cache where it has them, and with every failure kept to its own row."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

import msgspec

from glee_federated.cache.disk import digest
from glee_federated.errors import EndpointError, EndpointUnavailable
from glee_federated.evidence.signals import Weights
from glee_federated.model.entity import Link
from glee_federated.model.result import Alignment
from glee_federated.pipeline.cluster import Cluster
from glee_federated.pipeline.questions import Question, Route, Router
from glee_federated.settings.paths import code_digest
from glee_federated.sources.indexes import built_folders, index_stamp
from glee_federated.sources.sparql.graph import Graph, Services
from glee_federated.sources.sparql.listing import TooMany
from glee_federated.sources.sparql.store import FileStore

if TYPE_CHECKING:
    from glee_federated.pipeline.engine import Engine

CHUNKS_AT_ONCE = 4

_ROW = msgspec.msgpack.Decoder(Alignment)
_DECIDING = {"alignment", "paper", "model", "thresholds", "weights"}


class Answers:
    def __init__(
        self, services: Services, router: Router, seeds: Sequence[Link], cluster: str | None
    ) -> None:
        self._services, self._router, self._seeds = services, router, seeds
        self._cluster = Cluster(cluster, services, seeds) if cluster else None
        self._weights = Weights(services.settings.weights)
        self._method = digest(code_digest(""), services.settings.model_dump(include=_DECIDING), seeds)
        self._considered: set[Graph] = set()
        self._kept_here: set[Route] = set()
        self._indexing = asyncio.Lock()

    @cached_property
    def engine(self) -> "Engine":
        from glee_federated.pipeline.engine import Engine

        return Engine(self._services, self._weights, self._seeds)

    async def chunks_at_once(self) -> int:
        """Enough for fetching to overlap with scoring, on every worker."""
        return CHUNKS_AT_ONCE * max(1, await self._cluster.workers() if self._cluster else 1)

    async def cached(self, route: Route, questions: Sequence[Question]) -> dict[Question, Alignment]:
        await self.index_on_first_use(route)
        oldest = self._services.cache.oldest_fresh()
        return {question: row for question, row, stored in self._stored(route, questions) if stored >= oldest}

    async def worked_out(self, route: Route, questions: Sequence[Question]) -> dict[Question, Alignment]:
        # One source may come with several links to examine. Each gets a case of its own.
        rounds: dict[int, list[Question]] = defaultdict(list)
        seen: dict[str, int] = defaultdict(int)
        for question in dict.fromkeys(questions):
            rounds[seen[question.iri]].append(question)
            seen[question.iri] += 1
        found: dict[Question, Alignment] = {}
        for distinct in rounds.values():
            found |= await self._isolating(route, distinct)
        return found

    async def index_on_first_use(self, route: Route) -> None:
        """In a user's own file, names are seldom spelt as ours are, and there is no search API to ask."""
        graph, most = route.target, self._services.settings.bounds.auto_index
        async with self._indexing:
            if graph in self._considered:
                return
            if (
                most
                and graph.profile.survey
                and isinstance(graph.transport, FileStore)
                and not built_folders(graph)
            ):
                try:
                    await self.engine.build_index(graph, None, lambda *_: None, most)
                except TooMany:
                    self._services.notify(
                        f"{graph.name} is large; `glee index build` would find more candidates in it."
                    )
            self._considered.add(graph)

    async def close(self) -> None:
        if "engine" in self.__dict__:
            await self.engine.encoder.close()
        if self._cluster:
            await self._cluster.close()

    async def _work(self, route: Route, questions: Sequence[Question]) -> list[tuple[Alignment, bool]]:
        if self._cluster:
            locations = [self._router.location_of(graph) if graph else None for graph in route]
            limited = [each.place for each in locations if each and each.is_limited]
            if not limited:
                return await self._cluster.rows(locations, route, questions)
            # More machines could only break the host's limits, which are what takes the time.
            if route not in self._kept_here:
                self._kept_here.add(route)
                self._services.notify(f"{limited[0]} limits its clients, so the cluster is not used for it.")
        return await self.engine.rows(route, questions)

    async def _isolating(self, route: Route, questions: Sequence[Question]) -> dict[Question, Alignment]:
        """What was fetched before a failure is cached, so the halves of a failed batch cost little."""
        try:
            results = await self._work(route, questions)
        except EndpointError as error:
            one_to_blame = (
                not isinstance(error, EndpointUnavailable) or self._services.settings.network.offline
            )
            if len(questions) == 1 or not one_to_blame:
                return self._failed(route, questions, error)
            middle = len(questions) // 2
            return await self._isolating(route, questions[:middle]) | await self._isolating(
                route, questions[middle:]
            )
        rows, whole = {}, {}
        for question, (row, complete) in zip(questions, results, strict=True):
            rows[question] = msgspec.structs.replace(row, target_graph=route.target.name)
            if complete:
                whole[question.key] = msgspec.msgpack.encode(rows[question])
        self._services.cache.write(self._scope(route), whole)
        return rows

    def _failed(
        self, route: Route, questions: Sequence[Question], error: EndpointError
    ) -> dict[Question, Alignment]:
        """An expired answer stands in, marked with its age; never for a caller who asked for a fresh one."""
        rows = {
            each: Alignment(each.iri, "error", error=str(error), target_graph=route.target.name)
            for each in questions
        }
        for question, row, stored in self._stored(route, questions):
            if stored >= self._services.cache.fresh_since and row.answered:
                days = (time.time() - stored) / 86400
                note = f"This answer is {days:.1f} days old and could not be renewed: {error}"
                rows[question] = row.noted("stale", note)
        return rows

    def _stored(self, route: Route, questions: Sequence[Question]) -> list[tuple[Question, Alignment, float]]:
        by_key = {question.key: question for question in questions}
        found = []
        for key, entry in self._services.cache.read(self._scope(route), list(by_key)).items():
            try:
                found.append((by_key[key], _ROW.decode(entry.value), entry.stored))
            except msgspec.DecodeError:
                continue
        return found

    def _scope(self, route: Route) -> str:
        graphs = [(graph.name, graph.fingerprint, index_stamp(graph)) for graph in route if graph]
        return f"answers:{digest(self._method, graphs)}"
