"""SPARQL endpoints and search APIs over HTTP."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from glee_federated.errors import EndpointUnavailable, QueryRejected
from glee_federated.model.terms import Table
from glee_federated.settings.network import NetworkSettings
from glee_federated.sparql.address import Address
from glee_federated.sparql.results import read_json, read_rows


class HttpClient:
    def __init__(self, settings: NetworkSettings, home: Path, notify: Callable[[str], None]) -> None:
        self.requests: Counter[str] = Counter()
        self._session: Any = None

    async def get_json(
        self, url: str, params: Mapping[str, str | int], *, validate: Callable[[Any], object] | None = None
    ) -> Any:
        body, _ = await self.send("GET", Address.parse(url), params=params)
        return read_json(body)

    async def send(self, method: str, address: Address, **options: Any) -> tuple[bytes, bool]:
        import aiohttp

        self._session = self._session or aiohttp.ClientSession()
        self.requests[address.authority] += 1
        try:
            async with self._session.request(method, address.location, **options) as response:
                body = await response.read()
        except aiohttp.ClientError as error:
            raise EndpointUnavailable(f"{address.location}: {error}") from None
        if response.status != 200:
            raise QueryRejected(f"{address.location}: {response.status} {body[:300]!r}")
        return body, "X-SPARQL-MaxRows" in response.headers

    async def close(self) -> None:
        if self._session:
            await self._session.close()


class Endpoint:
    def __init__(
        self,
        client: HttpClient,
        urls: Sequence[str],
        *,
        default_graph: str | None = None,
        credentials_from: str | None = None,
    ) -> None:
        self._client = client
        self._address = Address.parse(urls[0], credentials_from)
        self._form = {"default-graph-uri": default_graph} if default_graph else {}
        self.location = self._address.location

    async def select(self, query: str) -> Table:
        headers = {"Accept": "application/sparql-results+json"}
        form = {"query": query, **self._form}
        body, capped = await self._client.send("POST", self._address, data=form, headers=headers)
        return Table(read_rows(body), capped)

    async def close(self) -> None:
        """The connections belong to the client, which its owner closes."""
