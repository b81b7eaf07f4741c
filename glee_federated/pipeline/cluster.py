"""Spreading the work of a batch over Dask workers."""

import asyncio
from typing import Any

from glee_federated.errors import GleeError, SettingsError
from glee_federated.pipeline.tasks import Task, work

_CONNECT_SECONDS = 10
_WAIT_FOR_A_WORKER = 60


class Cluster:
    def __init__(self, address: str) -> None:
        self._address = address
        self._client: Any = None
        self._connecting = asyncio.Lock()

    async def workers(self) -> int:
        async with self._connecting:
            if self._client is None:
                self._client = await self._connected()
        return len(await self._client.nthreads())

    async def run(self, task: Task) -> bytes:
        from distributed import KilledWorker

        await self.workers()
        # Dask gives the task of a lost worker to another.
        future = self._client.submit(work, task, pure=False)
        try:
            while not (
                await asyncio.wait([result := asyncio.ensure_future(future)], timeout=_WAIT_FOR_A_WORKER)
            )[0]:
                result.cancel()
                if not await self.workers():
                    raise GleeError(f"the cluster at {self._address} has no worker")
            return bytes(result.result())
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
