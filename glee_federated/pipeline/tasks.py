"""A batch as a task for another process, on this machine or in a cluster."""

import asyncio
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import msgspec

from glee_federated.cache.disk import digest
from glee_federated.errors import SettingsError
from glee_federated.model.entity import Link
from glee_federated.model.result import Alignment
from glee_federated.pipeline.questions import Batch, Route
from glee_federated.scoring.calibration import Calibration, Labels
from glee_federated.settings.paths import code_digest, glee_home
from glee_federated.settings.schema import Settings
from glee_federated.sources.indexes import index_stamp
from glee_federated.sources.location import Location
from glee_federated.sources.protocol import EntitySource
from glee_federated.sources.services import Services

if TYPE_CHECKING:
    from glee_federated.pipeline.engine import Engine


class _Side(NamedTuple):
    spec: str
    # Of its credentials.
    role: str
    indexes: list[str]
    # The digest of a file's content; None for an endpoint.
    content: str | None

    @classmethod
    def of(cls, location: Location, graph: EntitySource) -> "_Side":
        indexes = [name for name, _ in index_stamp(graph)]
        return cls(location.spec, location.role, indexes, None if graph.host else graph.identity)


class _Job(NamedTuple):
    """All that a worker needs to give the answers that we would. It has its own credentials."""

    code: str
    settings: Settings
    seeds: Sequence[Link]
    fresh_since: float
    sides: tuple[_Side | None, ...]


class Task:
    """Opaque to Dask, which would look for futures inside tuples and lists."""

    def __init__(
        self,
        services: Services,
        seeds: Sequence[Link],
        locations: Sequence[Location | None],
        route: Route,
        batch: Batch,
        learning: tuple[Labels, float] | None = None,
    ) -> None:
        """With `learning`, the labels and the precision, it is to calibrate, and not to answer."""
        sides = tuple(
            _Side.of(location, graph) if location and graph else None
            for location, graph in zip(locations, route, strict=True)
        )
        self.job = _Job(code_digest(""), services.settings, seeds, services.cache.fresh_since, sides)
        self.batch, self.learning = batch, learning


class Done(msgspec.Struct):
    """What comes of a task, with what the worker would have told the user."""

    rows: list[tuple[Alignment, bool]] = []
    calibration: Calibration = Calibration()
    notices: list[str] = []


# A worker keeps its graphs and their memory from one task to the next.
_OPEN: dict[str, tuple["Engine", list[Location | None], list[str]]] = {}


async def work(task: Task, home: Path | None = None) -> bytes:
    """What a worker does. The result is a `Done`, in MessagePack."""
    from glee_federated.pipeline.engine import Engine

    job, home = task.job, home or glee_home()
    if job.code != code_digest(""):
        raise SettingsError("a worker has another version of glee-federated")
    key = digest(job, home)
    if key not in _OPEN:
        notices: list[str] = []
        services = Services.open(job.settings, home, job.fresh_since, notices.append, is_worker=True)
        locations = [each and Location.parse(each.spec, each.role, services) for each in job.sides]
        _OPEN[key] = Engine(services, job.seeds), locations, notices
    engine, locations, notices = _OPEN[key]
    said = len(notices)
    source, target = [await location.open() if location else None for location in locations]
    # The client has opened the graphs too.
    del notices[said:]
    for location, graph, expected in zip(locations, (source, target), job.sides, strict=True):
        if location and graph and expected:
            found = _Side.of(location, graph)
            if found.content != expected.content:
                raise SettingsError(f"a worker found other contents in {location.place}; has it changed?")
            if found.indexes != expected.indexes:
                raise SettingsError(
                    f"a worker has other indexes of {graph.name}; give all one GLEE_HOME, or build them there"
                )
    assert target is not None
    if task.learning:
        done = Done(calibration=await engine.calibration(Route(source, target), task.batch, *task.learning))
    else:
        done = Done(await engine.rows(Route(source, target), task.batch))
    done.notices, notices[:] = notices.copy(), []
    return msgspec.msgpack.encode(done)


def work_blocking(task: Task, home: Path) -> bytes:
    return _runner().run(work(task, home))


@cache
def _runner() -> asyncio.Runner:
    """One loop for all of a process's tasks, as its open graphs belong to a loop."""
    return asyncio.Runner()
