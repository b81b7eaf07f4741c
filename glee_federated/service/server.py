"""Running the service until it is told to stop."""

import asyncio
import socket
from collections.abc import Mapping
from contextlib import closing

import uvicorn

from glee_federated.aligner import Aligner
from glee_federated.errors import EndpointError, SettingsError
from glee_federated.service.access import Access, in_url
from glee_federated.service.app import create_app
from glee_federated.service.graphs import Direction

_GRACE_SECONDS = 10


class Server(uvicorn.Server):
    """Takes its port at once, so that a taken one is reported before the model loads. Port 0 is any."""

    def __init__(
        self, aligner: Aligner, access: Access, port: int, directions: Mapping[str, Direction]
    ) -> None:
        config = uvicorn.Config(
            create_app(aligner, access, directions),
            lifespan="on",
            log_level="warning",
            access_log=False,
            server_header=False,
            ws="none",
            timeout_graceful_shutdown=_GRACE_SECONDS,
        )
        super().__init__(config)
        self._aligner = aligner
        family = socket.AF_INET6 if ":" in access.host else socket.AF_INET
        try:
            self._listener = socket.create_server((access.host, port), family=family)
        except OSError as error:
            raise SettingsError(f"cannot listen on {access.host}, port {port}: {error.strerror}") from None
        # Connections inherit it. Without it, each reply on a kept connection waits 40 ms.
        self._listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.url = f"http://{in_url(access.host)}:{self._listener.getsockname()[1]}"

    async def warm_and_serve(self) -> None:
        aligner, notify = self._aligner, self._aligner.services.notify
        with closing(self._listener):
            model = aligner.answers.engine.encoder.warm_up()
            try:
                await aligner.router.open()
            except EndpointError as error:
                notify(f"Serving anyway, though a graph does not answer: {error}")
            await asyncio.wrap_future(model)
            notify(f"Serving at {self.url}/ (for OpenRefine: {self.url}/reconcile)")
            await self.serve([self._listener])
