import asyncio
from contextlib import closing

import pytest

from glee_federated.cache.disk import Cache
from glee_federated.cache.lookup import Lookup
from glee_federated.errors import QueryRejected


def test_a_failure_is_raised_even_when_more_keys_failed_than_memory_keeps(tmp_path):
    async def run(cache):
        async def fetch(keys, deliver):
            deliver({key: 1 if key == "good" else QueryRejected("refused") for key in keys})
            if "good" not in keys:
                # Another caller finishes meanwhile, and trims the memory.
                assert await lookup.get(["good"]) == {"good": 1}

        lookup = Lookup(cache, "numbers:test", int, fetch)
        await lookup.get(map(str, range(100_000)))

    with (
        closing(Cache(tmp_path, max_age_days=1, size_gb=1, notify=print)) as cache,
        pytest.raises(QueryRejected, match="refused"),
    ):
        asyncio.run(run(cache))
