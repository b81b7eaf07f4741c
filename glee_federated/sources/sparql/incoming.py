"""The triples that point at a key, which may number millions. They are counted before they are read."""

import asyncio
from collections.abc import Sequence

from glee_federated.cache.lookup import Lookup
from glee_federated.errors import QueryRejected, QueryTooHeavy
from glee_federated.sources.sparql.batching import FEW_KEYS, Asker, Deliver, Outcomes, outcomes_of


class CountedFirst:
    """Reads the rows of those keys whose count is within the bound, and gives None for the others."""

    def __init__(self, counts: Lookup[int], bound: int, rows: Asker) -> None:
        self._counts, self._bound, self._rows = counts, bound, rows
        self._hubs: set[str] = set()

    async def counts(self, keys: Sequence[str]) -> dict[str, int]:
        counts = await self._counts.get(keys)
        self._hubs.update(key for key, count in counts.items() if count > self._bound)
        return counts

    async def run(self, keys: Sequence[str], deliver: Deliver) -> None:
        # For a few keys a round trip costs more than a bounded read, so their rows are asked for at once.
        early = [key for key in keys if key not in self._hubs] if len(keys) <= FEW_KEYS else []
        reading = asyncio.ensure_future(outcomes_of(self._rows, early))
        try:
            settled = await self._settled(keys)
            deliver(settled)
            read = await reading
        finally:
            reading.cancel()
            await asyncio.gather(reading, return_exceptions=True)
        deliver({key: rows for key, rows in read.items() if key not in settled})
        await self._rows.run([key for key in keys if key not in settled and key not in read], deliver)

    async def _settled(self, keys: Sequence[str]) -> Outcomes:
        """The keys that their count answers: hubs, those with no triple, and those that cannot be counted."""
        try:
            counts = await self.counts(keys)
        except (QueryTooHeavy, QueryRejected) as error:
            if len(keys) == 1:
                return {keys[0]: error}
            # The lookup remembers what arrived and what failed, so this sends nothing.
            middle = len(keys) // 2
            return await self._settled(keys[:middle]) | await self._settled(keys[middle:])
        return {key: None if count else [] for key, count in counts.items() if not 0 < count <= self._bound}
