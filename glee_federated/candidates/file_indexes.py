"""The blocking index of a source in memory. Worker processes build that of a large file, side by side."""

import asyncio
from functools import partial
from pathlib import Path

from glee_federated.candidates.blocking import PARTS, BlockingIndex, kept_name
from glee_federated.concurrency import gathered
from glee_federated.settings.schema import Settings
from glee_federated.sources.memory.source import MemorySource
from glee_federated.sources.memory.storage import Shelf, from_arrays
from glee_federated.sources.services import Services


async def index_of(graph: MemorySource) -> BlockingIndex:
    services = graph.services
    if graph.shelf and graph.shelf.is_large:
        missing = [part for part in PARTS if not graph.has_derived(kept_name(part))]
        if missing and services.processes.count:
            build = partial(_build, graph.shelf, services.settings, services.home)
            await gathered(asyncio.to_thread(services.processes.run, build, each) for each in missing)
    return BlockingIndex.of(graph)


def _build(shelf: Shelf, settings: Settings, home: Path, part: str) -> None:
    if arrays := shelf.read("contents"):
        services = Services.open(settings, home, 0, is_worker=True)
        BlockingIndex.of(MemorySource(from_arrays(arrays), services, "", shelf=shelf)).build(part)
