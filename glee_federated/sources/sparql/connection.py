"""Asking an endpoint in its engine's dialect, and accepting only replies that are known to be whole."""

import asyncio
from collections import Counter, deque
from collections.abc import Collection
from functools import partial

from glee_federated.cache.disk import digest
from glee_federated.errors import QueryRejected, QueryTooHeavy
from glee_federated.model.terms import Table
from glee_federated.sources.http.address import Address, Fields
from glee_federated.sources.http.client import Endpoint
from glee_federated.sources.services import Services
from glee_federated.sources.sparql.dialects import (
    DIALECTS,
    PLAIN,
    PROBE,
    Dialect,
    is_virtuosos_true,
    recognise,
)
from glee_federated.sources.sparql.templates import Query, Template

_SLOW_SECONDS = 5
_TRIES = 6
_SCOPE = f"engines:{digest(PROBE)}"


class Forms:
    """Chooses among a dialect's forms of one question: another is tried when one is slow or fails."""

    def __init__(self) -> None:
        # Seconds for each key, when the form was last slow. Zero while it is quick.
        self._costs: dict[Dialect, float] = {}
        self._failures: Counter[Dialect] = Counter()

    def best(self, dialect: Dialect) -> Dialect:
        return min(dialect.forms, key=lambda form: self._costs.get(form, 0.0))

    def answered(self, form: Dialect, seconds: float, keys: int) -> None:
        self._failures[form] = 0
        self._costs[form] = seconds / keys if seconds > _SLOW_SECONDS else 0.0

    def failed(self, form: Dialect) -> None:
        """One failure may be the server's. After a second, the form goes behind all the others."""
        self._failures[form] += 1
        if self._failures[form] > 1:
            self._costs[form] = max(self._costs.values(), default=0.0) + _SLOW_SECONDS


class Connection:
    def __init__(self, endpoint: Endpoint, services: Services) -> None:
        self.endpoint, self.services = endpoint, services
        self._dialects: dict[Address, Dialect] = {}
        self._probes: dict[Address, asyncio.Task[Dialect]] = {}
        self._timed_out: deque[frozenset[str]] = deque(maxlen=100)

    @property
    def is_limited(self) -> bool:
        """Whether the settings list its host, as they do the public ones."""
        address, hosts = self.endpoint.address, self.services.settings.network.hosts
        return address.host in hosts or address.authority in hosts

    async def dialect(self) -> Dialect:
        return await self.endpoint.failing_over(self._dialect_at)

    async def select(
        self, template: Template, *, forms: Forms | None = None, keys: int = 1, small: bool = False
    ) -> Table:
        """The rows of a whole reply, or of one that is marked as `capped`. Any other raises.

        A `small` question to a private host need not wait to learn which engine that is.
        """
        return await self.endpoint.failing_over(
            partial(self._select_at, template, forms or Forms(), keys, small)
        )

    async def insist(self, query: Query) -> Table:
        """A query that cannot be split is asked again after a time-out. It is the same on every engine."""
        return await self.endpoint.failing_over(partial(self._insist_at, query))

    def note_time_out(self, keys: Collection[str]) -> None:
        self._timed_out.append(frozenset(keys))

    def fails_only_on(self, key: str) -> bool:
        """Whether every failure so far was a time-out of a request about this key."""
        return not self.endpoint.faults and all(key in keys for keys in self._timed_out)

    async def close(self) -> None:
        for probe in self._probes.values():
            probe.cancel()
        await asyncio.gather(*self._probes.values(), return_exceptions=True)

    async def _select_at(
        self, template: Template, forms: Forms, keys: int, small: bool, address: Address
    ) -> Table:
        if small and not self._remembered(address) and not self.is_limited:
            if table := await self._while_probing(template, address):
                return table
        dialect = await self._dialect_at(address)
        form = forms.best(dialect)
        try:
            table, seconds = await self._whole(template(form), address, form.batch_fields if keys > 1 else ())
        except (QueryRejected, QueryTooHeavy):
            # Another engine may stand at the address by now.
            if await self._probed(address) is not dialect:
                return await self._select_at(template, forms, keys, small, address)
            forms.failed(form)
            raise
        forms.answered(form, seconds, keys)
        return table

    async def _while_probing(self, template: Template, address: Address) -> Table | None:
        asked = asyncio.ensure_future(self._whole(template(PLAIN), address, any_engine=True))
        try:
            return (await asked)[0] if (await self._probed(address)).takes_plain_form else None
        finally:
            asked.cancel()
            await asyncio.gather(asked, return_exceptions=True)

    async def _insist_at(self, query: Query, address: Address) -> Table:
        for _ in range(_TRIES - 1):
            try:
                return (await self._whole(query, address, any_engine=True))[0]
            except QueryTooHeavy:
                self.note_time_out(())
        return (await self._whole(query, address, any_engine=True))[0]

    async def _whole(
        self, query: Query, address: Address, fields: Fields = (), *, any_engine: bool = False
    ) -> tuple[Table, float]:
        dialect = query.dialect
        table, seconds = await self.endpoint.select_at(
            address, str(query.closed()), xml=dialect.prefers_xml, fields=fields
        )
        # Some engines answer a count of nothing with one empty row.
        rows = [row for row in table.rows if row and "end" not in row]
        end = next((row["end"] for row in reversed(table.rows) if "end" in row), None)
        if end and is_virtuosos_true(end) and dialect.name != "virtuoso" and not any_engine:
            raise QueryRejected(f"{address.location} answers like Virtuoso, which it was not before")
        if end and "end" in table.rows[-1]:
            return Table(rows, server=table.server), seconds
        # Some servers, and proxies before them, do not announce their cap. A round number gives it away.
        size, page_rows = len(table.rows), self.services.settings.bounds.page_rows
        capped = table.capped or size == page_rows or (size > 0 and size % 100 == 0)
        if not capped and not end:
            raise QueryTooHeavy(f"{address.location}: the reply lacks its last row, so it was cut short")
        return Table(rows, capped, table.server), seconds

    async def _dialect_at(self, address: Address) -> Dialect:
        return self._remembered(address) or await self._probed(address)

    def _remembered(self, address: Address) -> Dialect | None:
        if address not in self._dialects:
            cache = self.services.cache
            entry = cache.read(_SCOPE, [address.location]).get(address.location)
            if entry and entry.stored >= cache.oldest_unexpired():
                if dialect := DIALECTS.get(entry.value.decode(errors="replace")):
                    self._dialects[address] = dialect
        return self._dialects.get(address)

    async def _probed(self, address: Address) -> Dialect:
        """The endpoint is asked once, however many wait for the answer."""
        probe = self._probes.get(address)
        if probe is None or (probe.done() and (probe.cancelled() or probe.exception())):
            probe = self._probes[address] = asyncio.ensure_future(self._probe(address))
        return await asyncio.shield(probe)

    async def _probe(self, address: Address) -> Dialect:
        table = await self._insist_at(Query("", PROBE, ("?one", "?true", "?hinted")), address)
        dialect = self._dialects[address] = recognise(table)
        self.services.cache.write(_SCOPE, {address.location: dialect.name.encode()})
        return dialect
