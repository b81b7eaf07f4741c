"""Having worker processes build a file's blocking index into its cache."""

import asyncio
from contextlib import suppress
from functools import partial
from pathlib import Path

from glee_federated.concurrency import gathered
from glee_federated.errors import GleeError
from glee_federated.settings.schema import Settings
from glee_federated.sources.memory.source import MemorySource
from glee_federated.sources.memory.storage import Shelf, from_arrays
from glee_federated.sources.protocol import EntitySource
from glee_federated.sources.services import Services

# With fewer entities, the index is built before a worker has started.
_FEWEST = 10_000


async def build_ahead(graph: EntitySource) -> None:
    """It does nothing for another source or a small file, or without a second core."""
    services = graph.services
    if not (isinstance(graph, MemorySource) and graph.shelf and services.processes.count):
        return
    if services.settings.alignment.method == "paper" or not (
        graph.shelf.is_large or len(graph.iris) >= _FEWEST
    ):
        return
    from glee_federated.candidates.blocking import PARTS, kept_name

    missing = [part for part in PARTS if not graph.has_derived(kept_name(part))]
    build = partial(services.processes.run, _build, graph.shelf, services.settings, services.home)

    def in_the_background(part: str) -> None:
        # Whoever needs the part waits for its lock, and builds it if this has failed.
        with suppress(GleeError):
            build(part)

    if graph.shelf.is_large:
        await gathered(asyncio.to_thread(build, part) for part in missing)
    elif "records" in missing:
        # The names are needed first, and this process has the entities at hand.
        asyncio.get_running_loop().run_in_executor(None, in_the_background, "records")


def _build(shelf: Shelf, settings: Settings, home: Path, part: str) -> None:
    from glee_federated.candidates.blocking import BlockingIndex

    if arrays := shelf.read("contents"):
        services = Services.open(settings, home, 0, is_worker=True)
        BlockingIndex.of(MemorySource(from_arrays(arrays), services, "", shelf=shelf)).build(part)
