"""SPARQL endpoints and search APIs over HTTP."""

from collections import Counter
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from glee_federated.errors import EndpointDown, EndpointUnavailable, SettingsError
from glee_federated.model.terms import Table
from glee_federated.settings.network import NetworkSettings
from glee_federated.sources.http.address import Address, Fields
from glee_federated.sources.http.replies import Fault, Reply, judge_search, judge_select, judge_xml_select
from glee_federated.sources.http.request import Request

if TYPE_CHECKING:
    from glee_federated.sources.http.sender import Sender

T = TypeVar("T")

_PROBE = "SELECT ?up WHERE { VALUES ?up { 1 } }"
_JSON, _XML = "application/sparql-results+json", "application/sparql-results+xml"
# A graph whose replies have to be asked for again this often is asked for JSON from the start.
_MOST_ASKED_TWICE = 5
_DEFAULT_GRAPH = "default-graph-uri"


class HttpClient:
    """Connections and limits for every host. `notify` gets a line for the user, as on a long wait."""

    def __init__(self, settings: NetworkSettings, home: Path, notify: Callable[[str], None]) -> None:
        self.requests: Counter[str] = Counter()
        self.notify = notify
        self._settings = settings
        self._home = home
        self._sender: Sender | None = None

    @cached_property
    def user_agent(self) -> str:
        from importlib.metadata import version

        contact = self._settings.contact or "entity alignment tool; no contact given"
        return f"glee-federated/{version('glee-federated')} ({contact})"

    async def get_json(
        self, url: str, params: Mapping[str, str | int], *, validate: Callable[[Any], object] | None = None
    ) -> Any:
        """Ask a search API, and return its document.

        A document for which `validate` returns False, or raises ValueError, LookupError or TypeError, is
        a spoilt reply and is asked for again.
        """
        fields = tuple((name, str(value)) for name, value in params.items())
        request = Request("GET", Address.parse(url), "application/json", fields)
        return await self.fetch(request, partial(judge_search, validate=validate))

    async def fetch(self, request: Request, judge: Callable[[Reply], T]) -> T:
        return await self._sender_for(request.address).fetch(request, judge)

    async def run_blocking(self, url: str, call: Callable[[], T]) -> T:
        """Run another library's single request to `url` in a thread, within the host's limits.

        It is not retried. A `urllib.error.HTTPError` is judged like any reply; other errors pass through.
        """
        address = Address.parse(url)
        return await self._sender_for(address).run_blocking(address, call)

    async def close(self) -> None:
        sender, self._sender = self._sender, None
        if sender:
            await sender.close()

    def _sender_for(self, address: Address) -> "Sender":
        if self._settings.offline:
            raise EndpointUnavailable(f"Offline, and the cache lacks this answer from {address.location}.")
        if self._sender is None:
            # A run that the cache answers does not pay for importing aiohttp, tenacity and filelock.
            from glee_federated.sources.http.sender import Sender

            self._sender = Sender(self._settings, self._home, self.notify, self.user_agent, self.requests)
        return self._sender


class Endpoint:
    """A graph behind one or more URLs. The next takes over when one is down, but not when it refuses us."""

    def __init__(
        self,
        client: HttpClient,
        urls: Sequence[str],
        *,
        default_graph: str | None = None,
        credentials_from: str | None = None,
    ) -> None:
        if not urls:
            raise SettingsError("A graph needs at least one endpoint URL.")
        self._client = client
        self.default_graph = default_graph
        # Credentials from the environment are meant for one server.
        self._addresses = [Address.parse(urls[0], credentials_from), *map(Address.parse, urls[1:])]
        self.location = self._addresses[0].location
        # The one in use. It stays in use while it works, so that the pages of a result come from one engine.
        self.address = self._addresses[0]
        # Replies so far that were spoilt in a passing way.
        self.faults = 0
        self._asked_twice = 0

    async def select(self, query: str) -> Table:
        """The reply as it is. `sparql.connection` also makes sure that it is whole."""
        return (await self.failing_over(partial(self.select_at, query=query)))[0]

    async def failing_over(self, job: Callable[[Address], Awaitable[T]]) -> T:
        """Run `job` at the address in use, and at the next ones while they are down."""
        causes = []
        for address in dict.fromkeys([self.address, *self._addresses]):
            try:
                result = await job(address)
            except EndpointDown as error:
                causes.append(str(error))
                continue
            if causes and address != self.address:
                self._client.notify(f"{self.address.location} is down; using {address.location}.")
                self.address = address
            return result
        raise EndpointDown("; ".join(causes))

    async def select_at(
        self, address: Address, query: str, *, xml: bool = False, fields: Fields = ()
    ) -> tuple[Table, float]:
        """The rows, and the seconds that the server took. What `xml` cannot carry is asked for in JSON."""
        if xml and self._asked_twice < _MOST_ASKED_TWICE:
            table, seconds = await self._fetch(self._request(address, query, _XML, fields), judge_xml_select)
            if table:
                return table, seconds
            self._asked_twice += 1
        return await self._fetch(self._request(address, query, _JSON, fields), judge_select)

    async def close(self) -> None:
        """The connections belong to the client, which its owner closes."""

    async def _fetch(self, request: Request, judge: Callable[[Reply], T]) -> tuple[T, float]:
        def timed(reply: Reply) -> tuple[T, float]:
            try:
                return judge(reply), reply.seconds
            except Fault:
                self.faults += 1
                raise

        return await self._client.fetch(request, timed)

    def _request(self, address: Address, query: str, accept: str, fields: Fields) -> Request:
        """Always a form POST, which has no length limit to speak of and which every engine takes."""
        graphs = tuple(pair for pair in address.fields if pair[0] in (_DEFAULT_GRAPH, "named-graph-uri"))
        address = replace(address, fields=tuple(pair for pair in address.fields if pair not in graphs))
        if self.default_graph and _DEFAULT_GRAPH not in dict(graphs):
            graphs += ((_DEFAULT_GRAPH, self.default_graph),)
        # What the user wrote into the URL wins.
        fields = tuple(pair for pair in fields if pair[0] not in dict(address.fields))
        return Request(
            "POST", address, accept, (("query", query), *graphs, *fields), (("query", _PROBE), *graphs)
        )
