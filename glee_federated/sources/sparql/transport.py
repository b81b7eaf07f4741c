"""The one seam between a graph and wherever its triples live."""

from typing import Protocol

from glee_federated.model.terms import Table


class Transport(Protocol):
    async def select(self, query: str, *, virtuoso: bool = False) -> Table:
        """Run a SELECT query, or raise an `EndpointError`. A partial reply is never returned as whole.

        `virtuoso` says that the engine is known to be Virtuoso, which can be asked in a faster way.
        """

    async def close(self) -> None: ...
