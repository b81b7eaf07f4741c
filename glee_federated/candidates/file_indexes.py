"""Having worker processes build the parts of a large file's blocking index side by side."""

import asyncio
from functools import partial
from pathlib import Path

from glee_federated.concurrency import gathered
from glee_federated.settings.schema import Settings
from glee_federated.sources.memory.source import MemorySource
from glee_federated.sources.memory.storage import Shelf, from_arrays
from glee_federated.sources.protocol import EntitySource
from glee_federated.sources.services import Services


async def build_ahead(graph: EntitySource) -> None:
    """Leaves the index in the file's cache. It does nothing for another source, or without a second core."""
    services = graph.services
    if not (isinstance(graph, MemorySource) and graph.shelf and graph.shelf.is_large):
        return
    from glee_federated.candidates.blocking import PARTS, kept_name

    missing = [part for part in PARTS if not graph.has_derived(kept_name(part))]
    if missing and services.settings.alignment.method != "paper" and services.processes.count:
        build = partial(_build, graph.shelf, services.settings, services.home)
        await gathered(asyncio.to_thread(services.processes.run, build, each) for each in missing)


def _build(shelf: Shelf, settings: Settings, home: Path, part: str) -> None:
    from glee_federated.candidates.blocking import BlockingIndex

    if arrays := shelf.read("contents"):
        services = Services.open(settings, home, 0, is_worker=True)
        BlockingIndex.of(MemorySource(from_arrays(arrays), services, "", shelf=shelf)).build(part)
