"""Times reading a graph or a table into memory: from the file, and then from the cache.

python -m benchmarks.loading wikidata=dump.ttl.gz people.csv
"""

import asyncio
import resource
import sys
import tempfile
import time
from pathlib import Path

from glee_federated.settings.loading import load_settings
from glee_federated.sources.location import Location
from glee_federated.sources.memory.source import MemorySource
from glee_federated.sources.services import Services


async def measure(spec: str, services: Services, state: str) -> None:
    wall, cpu = time.perf_counter(), time.process_time()
    source = await Location.parse(spec, "", services).open()
    assert isinstance(source, MemorySource)
    entities = len(source.everything())
    seconds = f"{time.perf_counter() - wall:.2f} s, {time.process_time() - cpu:.2f} CPU s"
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    print(f"{spec}, {state}: {entities} entities, {seconds}, peak so far {peak} MB")


async def main(specs: list[str]) -> None:
    with tempfile.TemporaryDirectory() as home:
        services = Services.open(load_settings(), Path(home), 0, lambda _: None)
        for spec in specs:
            for state in ("first", "again"):
                await measure(spec, services, state)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:]))
