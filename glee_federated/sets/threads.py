"""Writing to a set from a coroutine."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


async def run_to_its_end(write: Callable[[], T]) -> T:
    """Runs it in a thread, and waits for it even when cancelled: the database must not close under it."""
    writing = asyncio.ensure_future(asyncio.to_thread(write))
    try:
        return await asyncio.shield(writing)
    finally:
        await asyncio.wait([writing])
