"""`glee serve`."""

import os
from typing import Annotated

import typer

from glee_federated.cli.options import Common, with_common


@with_common()
def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8765,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Any but loopback needs a token in GLEE_SERVICE_TOKEN.")
    ] = "127.0.0.1",
    allow_host: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="A further name that clients reach it by.")
    ] = None,
    allow_origin: Annotated[
        list[str] | None,
        typer.Option(metavar="ORIGIN", help="A site whose pages may reconcile against a private target."),
    ] = None,
    *,
    common: Common,
) -> None:
    """Serve the web page, the JSON API and OpenRefine reconciliation.

    --target may be repeated: look-ups use the first, and an uploaded table any.
    """
    import asyncio
    import signal

    from glee_federated.service.access import TOKEN_VARIABLE, Access
    from glee_federated.service.graphs import directions
    from glee_federated.service.server import Server

    token = os.environ.get(TOKEN_VARIABLE) or None
    access = Access(host, token, tuple(allow_host or ()), tuple(allow_origin or ()))
    offered = directions(common.source, common.targets or (), sample=common.sample)
    first = next(iter(offered.values())).target

    async def run() -> None:
        async with common.aligner(
            target=next(iter(common.targets or ()), None), target_role=first.role
        ) as aligner:
            server = Server(aligner, access, port, offered)
            # Uvicorn raises the signal again when it has stopped, which must not cut the closing short.
            for number in (signal.SIGINT, signal.SIGTERM):
                signal.signal(number, server.handle_exit)
            await server.warm_and_serve()

    asyncio.run(run())
