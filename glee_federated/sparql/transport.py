"""The one seam between a graph and wherever its triples live."""

from typing import Protocol

from glee_federated.model.terms import Table


class Transport(Protocol):
    async def select(self, query: str, *, xml: bool = False) -> Table:
        """Run a SELECT query, or raise an `EndpointError`. A partial reply is never returned as whole.

        `xml` asks for the same rows in the format that Virtuoso writes three times as fast.
        """

    async def close(self) -> None: ...
