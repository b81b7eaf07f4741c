"""Calibrations and answers: from the cache where it has them, and with every failure kept to its own row."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

import msgspec

from glee_federated.cache.disk import digest
from glee_federated.errors import EndpointError, EndpointUnavailable, GleeError
from glee_federated.model.entity import Link
from glee_federated.model.result import Alignment
from glee_federated.pipeline.chunks import CHUNKS_AT_ONCE
from glee_federated.pipeline.cluster import Cluster
from glee_federated.pipeline.questions import Batch, Question, Route, Router
from glee_federated.pipeline.tasks import Done, Task, work_blocking
from glee_federated.scoring.calibration import Calibration, Labels
from glee_federated.settings.models import model_identity
from glee_federated.settings.paths import code_digest
from glee_federated.sources.disclosure import Disclosure
from glee_federated.sources.indexes import built_folders, index_stamp, outdated_notice
from glee_federated.sources.location import Location
from glee_federated.sources.protocol import EntitySource
from glee_federated.sources.services import Services
from glee_federated.sources.sparql.listing import TooMany

if TYPE_CHECKING:
    from glee_federated.pipeline.engine import Engine

T = TypeVar("T")

_ROW = msgspec.msgpack.Decoder(Alignment)
_DECIDING = {"alignment", "paper", "model", "thresholds", "weights"}
_MOST_ATTEMPTS = 5


class Answers:
    def __init__(
        self, services: Services, router: Router, seeds: Sequence[Link], cluster: str | None
    ) -> None:
        self._services, self._router, self._seeds = services, router, seeds
        self._cluster = Cluster(cluster) if cluster else None
        settings, model = services.settings, services.settings.model
        models = [model_identity(model, name) for name in (model.name, model.multilingual)]
        self._method = digest(code_digest(""), settings.model_dump(include=_DECIDING), models, seeds)
        self._considered: set[EntitySource] = set()
        self._said: set[str] = set()
        self._indexing = asyncio.Lock()
        self._reading_ahead: set[asyncio.Task[None]] = set()

    @cached_property
    def engine(self) -> "Engine":
        from glee_federated.pipeline.engine import Engine

        return Engine(self._services, self._seeds)

    async def chunks_at_once(self) -> int:
        """Enough for fetching to overlap with scoring, on every worker."""
        return CHUNKS_AT_ONCE * max(1, await self._cluster.workers() if self._cluster else 1)

    async def calibration(
        self, route: Route, batch: Batch, labels: Labels, precision: float, upcoming: Sequence[Question]
    ) -> Calibration:
        """What these sources teach. One that fails is left out; if all do, the failure is raised.

        An endpoint would be idle for much of that time, so it is asked for the `upcoming` sources.
        """
        cache, scope = self._services.cache, self._scope(route, "calibrations")
        key = digest(batch.circumstances, labels.key, precision)
        stored = cache.read(scope, [key]).get(key)
        if stored and stored.stored >= cache.oldest_fresh():
            return msgspec.json.decode(stored.value, type=Calibration)
        self._say_what_is_sent(route)
        if route.source and route.source.host and not self._cluster:
            later = {each.iri for each in upcoming} - {each.iri for each in batch.questions}
            task = asyncio.create_task(_read_ahead(route.source, sorted(later)))
            self._reading_ahead.add(task)
            task.add_done_callback(self._reading_ahead.discard)
        learned, failures = await self._despite_failures(
            lambda some: self._learn(route, batch._replace(questions=some), labels, precision),
            batch.questions,
        )
        if learned is None:
            if stored and stored.stored >= cache.fresh_since:
                return msgspec.json.decode(stored.value, type=Calibration)
            raise next(iter(failures.values()))
        if not failures:
            cache.write(scope, {key: msgspec.json.encode(learned)})
        return learned

    def cached(self, route: Route, batch: Batch) -> dict[Question, Alignment]:
        """A run's rows depend on each other, so they come all together or not at all."""
        oldest = self._services.cache.oldest_fresh()
        found = {question: row for question, row, stored in self._stored(route, batch) if stored >= oldest}
        return {} if batch.together and len(found) < len(batch.questions) else found

    async def worked_out(self, route: Route, batch: Batch) -> dict[Question, Alignment]:
        self._say_what_is_sent(route)
        self._say_once(outdated_notice(route.target))
        results, failures = await self._despite_failures(
            lambda some: self._work(route, batch._replace(questions=some)), batch.questions
        )
        answered = [each for each in batch.questions if each not in failures]
        rows, whole = self._failed(route, batch, failures) if failures else {}, {}
        for question, (row, complete) in zip(answered, results or (), strict=True):
            rows[question] = msgspec.structs.replace(row, target_graph=route.target.name)
            if complete and not (failures and batch.together):
                whole[question.key] = msgspec.msgpack.encode(rows[question])
        self._services.cache.write(self._scope(route, "answers", batch), whole)
        return rows

    async def index_on_first_use(self, route: Route) -> None:
        """The paper's candidates are the nearest by S, which takes an index."""
        graph, settings = route.target, self._services.settings
        most = settings.bounds.auto_index
        if settings.alignment.method != "paper" or not (most and graph.profile.survey) or graph.host:
            return
        async with self._indexing:
            if graph not in self._considered and not built_folders(graph):
                try:
                    await self.engine.build_index(graph, None, lambda *_: None, most)
                except TooMany:
                    self._say_once(
                        f"{graph.name} is large; `glee index build` would find more candidates in it."
                    )
            self._considered.add(graph)

    async def close(self) -> None:
        for task in self._reading_ahead:
            task.cancel()
        if "engine" in self.__dict__:
            await self.engine.close()
        if self._cluster:
            await self._cluster.close()

    def _say_what_is_sent(self, route: Route) -> None:
        self._say_once(Disclosure(route.source, route.target, self._services.settings).notice())
        if route.source:
            backward = Disclosure(route.target, route.source, self._services.settings)
            self._say_once(backward.notice(is_source=False))

    def _say_once(self, text: str | None) -> None:
        if text and text not in self._said:
            self._said.add(text)
            self._services.notify(text)

    async def _learn(self, route: Route, batch: Batch, labels: Labels, precision: float) -> Calibration:
        if batch.is_spread:
            return (await self._by_a_worker(route, batch, (labels, precision))).calibration
        return await self.engine.calibration(route, batch, labels, precision)

    async def _work(self, route: Route, batch: Batch) -> list[tuple[Alignment, bool]]:
        if self._cluster:
            limited = [each.place for each in self._locations(route) if each and each.is_limited]
            if not limited:
                return (await self._by_a_worker(route, batch)).rows
            # More machines could only break the host's limits, which are what takes the time.
            self._say_once(f"{limited[0]} limits its clients, so the cluster is not used for it.")
        elif batch.is_spread:
            return (await self._by_a_worker(route, batch)).rows
        return await self.engine.rows(route, batch)

    async def _by_a_worker(
        self, route: Route, batch: Batch, learning: tuple[Labels, float] | None = None
    ) -> Done:
        services = self._services
        task = Task(services, self._seeds, self._locations(route), route, batch, learning)
        if self._cluster and not learning:
            result = await self._cluster.run(task)
        else:
            result = await asyncio.to_thread(services.processes.run, work_blocking, task, services.home)
        done = msgspec.msgpack.decode(result, type=Done)
        for notice in done.notices:
            self._say_once(notice)
        return done

    def _locations(self, route: Route) -> list[Location | None]:
        return [self._router.location_of(graph) if graph else None for graph in route]

    async def _despite_failures(
        self, work: Callable[[Sequence[Question]], Awaitable[T]], questions: Sequence[Question]
    ) -> tuple[T | None, dict[Question, EndpointError]]:
        """The work on all the questions that do not fail, and the error of each that does."""
        failures: dict[Question, EndpointError] = {}
        for attempt in range(1, _MOST_ATTEMPTS + 1):
            if not (remaining := [each for each in questions if each not in failures]):
                break
            try:
                return await work(remaining), failures
            except EndpointError as error:
                is_last = attempt == _MOST_ATTEMPTS
                failures |= (
                    dict.fromkeys(remaining, error)
                    if is_last
                    else await self._to_blame(work, remaining, error)
                )
        return None, failures

    async def _to_blame(
        self,
        work: Callable[[Sequence[Question]], Awaitable[object]],
        questions: Sequence[Question],
        error: EndpointError,
    ) -> dict[Question, EndpointError]:
        """What was fetched before a failure is cached, so the halves of a failed batch cost little."""
        is_down = isinstance(error, EndpointUnavailable) and not self._services.settings.network.offline
        if len(questions) == 1 or is_down:
            return dict.fromkeys(questions, error)
        failures: dict[Question, EndpointError] = {}
        middle = len(questions) // 2
        for half in (questions[:middle], questions[middle:]):
            try:
                await work(half)
            except EndpointError as again:
                failures |= await self._to_blame(work, half, again)
        return failures

    def _failed(
        self, route: Route, batch: Batch, failures: dict[Question, EndpointError]
    ) -> dict[Question, Alignment]:
        """An expired answer stands in, marked with its age; never for a caller who asked for a fresh one."""
        rows = {
            each: Alignment(each.iri, "error", error=str(error), target_graph=route.target.name)
            for each, error in failures.items()
        }
        for question, row, stored in self._stored(route, batch):
            if question in failures and stored >= self._services.cache.fresh_since and row.answered:
                days = (time.time() - stored) / 86400
                note = f"This answer is {days:.1f} days old and could not be renewed: {failures[question]}"
                rows[question] = row.noted("stale", note)
        return rows

    def _stored(self, route: Route, batch: Batch) -> list[tuple[Question, Alignment, float]]:
        by_key = {question.key: question for question in batch.questions}
        found = []
        for key, entry in self._services.cache.read(
            self._scope(route, "answers", batch), list(by_key)
        ).items():
            try:
                found.append((by_key[key], _ROW.decode(entry.value), entry.stored))
            except msgspec.DecodeError:
                continue
        return found

    def _scope(self, route: Route, kind: str, batch: Batch | None = None) -> str:
        graphs = [(graph.name, graph.fingerprint, index_stamp(graph)) for graph in route if graph]
        return f"{kind}:{digest(self._method, graphs, batch and batch.circumstances)}"


async def _read_ahead(graph: EntitySource, iris: Sequence[str]) -> None:
    """Into the cache. Whoever asks for them next meets any failure."""
    with suppress(GleeError):
        await graph.entities(iris)
