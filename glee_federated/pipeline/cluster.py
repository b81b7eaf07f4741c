"""Spreading the work of a batch over Dask workers."""

import asyncio
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import msgspec

from glee_federated.cache.disk import digest
from glee_federated.errors import GleeError, SettingsError
from glee_federated.model.entity import Link
from glee_federated.model.result import Alignment
from glee_federated.pipeline.questions import Batch, Route
from glee_federated.settings.paths import code_digest, glee_home
from glee_federated.settings.schema import Settings
from glee_federated.sources.indexes import index_stamp
from glee_federated.sources.location import Location
from glee_federated.sources.protocol import EntitySource
from glee_federated.sources.services import Services

if TYPE_CHECKING:
    from glee_federated.pipeline.engine import Engine

_CONNECT_SECONDS = 10
_WAIT_FOR_A_WORKER = 60


class _Job(NamedTuple):
    """All that a worker needs to give the answers that we would. It has its own credentials."""

    code: str
    settings: Settings
    seeds: Sequence[Link]
    fresh_since: float
    # For each graph of the route: its spec, the role of its credentials, and the names of its indexes.
    graphs: tuple[tuple[str, str, list[str]] | None, ...]


class Cluster:
    def __init__(self, address: str, services: Services, seeds: Sequence[Link]) -> None:
        self._address, self._services, self._seeds = address, services, seeds
        self._client: Any = None
        self._connecting = asyncio.Lock()

    async def workers(self) -> int:
        async with self._connecting:
            if self._client is None:
                self._client = await self._connected()
        return len(await self._client.nthreads())

    async def rows(
        self, locations: Sequence[Location | None], route: Route, batch: Batch
    ) -> list[tuple[Alignment, bool]]:
        from distributed import KilledWorker

        graphs = tuple(
            (location.spec, location.role, _index_names(graph)) if location and graph else None
            for location, graph in zip(locations, route, strict=True)
        )
        services = self._services
        job = _Job(code_digest(""), services.settings, self._seeds, services.cache.fresh_since, graphs)
        await self.workers()
        # Dask gives the task of a lost worker to another.
        future = self._client.submit(_work, _Task(job, batch), pure=False)
        try:
            while not (
                await asyncio.wait([result := asyncio.ensure_future(future)], timeout=_WAIT_FOR_A_WORKER)
            )[0]:
                result.cancel()
                if not await self.workers():
                    raise GleeError(f"the cluster at {self._address} has no worker")
            return msgspec.msgpack.decode(result.result(), type=list[tuple[Alignment, bool]])
        except (KilledWorker, OSError) as error:
            raise GleeError(f"the cluster at {self._address} failed: {error}") from error

    async def close(self) -> None:
        if self._client is not None:
            await self._client.close()

    async def _connected(self) -> Any:
        try:
            from distributed import Client
        except ImportError:
            raise SettingsError("a cluster needs the optional extra: pip install '.[cluster]'") from None
        try:
            return await Client(
                self._address, asynchronous=True, timeout=_CONNECT_SECONDS, set_as_default=False
            )  # type: ignore[no-untyped-call]
        except (OSError, ValueError) as error:
            raise SettingsError(f"cannot reach a Dask scheduler at {self._address}: {error}") from None


class _Task:
    """Opaque to Dask, which would look for futures inside tuples and lists."""

    def __init__(self, job: _Job, batch: Batch) -> None:
        self.job, self.batch = job, batch


# A worker keeps its graphs and their memory from one task to the next.
_OPEN: dict[str, tuple["Engine", list[Location | None]]] = {}


async def _work(task: _Task) -> bytes:
    from glee_federated.pipeline.engine import Engine

    job = task.job
    if job.code != code_digest(""):
        raise SettingsError("a worker has another version of glee-federated")
    key = digest(job, glee_home())
    if key not in _OPEN:
        services = Services.open(job.settings, glee_home(), job.fresh_since)
        engine = Engine(services, job.seeds)
        _OPEN[key] = engine, [each and Location.parse(each[0], each[1], services) for each in job.graphs]
    engine, locations = _OPEN[key]
    source, target = [await location.open() if location else None for location in locations]
    for graph, expected in zip((source, target), job.graphs, strict=True):
        if graph and expected and _index_names(graph) != expected[2]:
            raise SettingsError(
                f"a worker has other indexes of {graph.name}; give all one GLEE_HOME, or build them there"
            )
    assert target is not None
    return msgspec.msgpack.encode(await engine.rows(Route(source, target), task.batch))


def _index_names(graph: EntitySource) -> list[str]:
    return [name for name, _ in index_stamp(graph)]
