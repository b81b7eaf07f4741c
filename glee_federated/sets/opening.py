"""Asking a set's graphs about one row, while a reviewer waits."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from glee_federated.aligner import Aligner
from glee_federated.errors import EndpointError
from glee_federated.sets.rows import SavedRow
from glee_federated.sets.store import LinkSet


@asynccontextmanager
async def aligner_for(
    links: LinkSet, row: SavedRow, timeout: float | None, fresh_since: float = 0
) -> AsyncIterator[Aligner]:
    """`timeout` holds where an endpoint is asked. A file takes as long as it takes, and cannot hang."""
    opening = links.definition().aligners(home=links.home, seeds=links.seeds(), fresh_since=fresh_since)
    async with opening as aligners:
        aligner = aligners[row.graph]
        locations = [aligner.router.target] if row.record else [aligner.router.source, aligner.router.target]
        only_files = all(each and not each.address for each in locations)
        try:
            async with asyncio.timeout(None if only_files else timeout):
                yield aligner
        except TimeoutError:
            raise EndpointError(f"the graph did not answer within {timeout} s") from None
