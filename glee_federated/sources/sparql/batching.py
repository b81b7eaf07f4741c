"""Asking about many keys in few requests, without ever taking a cut reply as whole."""

import math
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field

from glee_federated.concurrency import gathered
from glee_federated.errors import EndpointError, QueryRejected, QueryTooHeavy
from glee_federated.model.terms import Row, Table, Term
from glee_federated.sources.sparql.engines import for_virtuoso
from glee_federated.sources.sparql.templates import Query
from glee_federated.sources.sparql.transport import Transport

# For each key: all its rows, None if it has more than the bound, or why it cannot be had.
Outcomes = dict[str, list[Row] | EndpointError | None]

_AT_ONCE = 4
_FEW = 20
_MOST_TERMS = 1000  # Virtuoso refuses a VALUES of some thousands
_MOST_BOUNDED_APART = 60  # a sub-query for each key is safe from hubs, but slow to compile
_COUNTED_ROWS = 100_000
_TRIES_ALONE = 6
_REFUSALS_IN_A_ROW = 16


@dataclass
class Batcher:
    """Runs one query over keys. What a key gets does not depend on the batch that it is in."""

    transport: Transport
    is_virtuoso: Callable[[], Awaitable[bool]]
    query: Query
    terms: Callable[[str], Sequence[Term]]
    bound: int
    page_rows: int
    # Counting sends one row a key, with ?count, in place of the rows.
    counting: bool = False
    expects_hubs: bool = False
    size: int = 150
    _refusals: int = field(default=0, init=False)

    async def run(self, keys: Sequence[str], deliver: Callable[[Outcomes], None]) -> None:
        """Call `deliver` as each reply arrives, so that finished work is kept if the rest fails."""
        waiting = sorted(keys)
        apart = self.expects_hubs and len(keys) <= _FEW

        async def work() -> None:
            # Each batch is cut when its turn comes, to the size that the replies so far suggest.
            while waiting:
                most = min(self.size, _MOST_TERMS // len(self.terms(waiting[0])))
                size = math.ceil(len(waiting) / math.ceil(len(waiting) / most))
                # A round number of like keys would give a round number of rows, which looks like a cap.
                batch = waiting[: size + (size % 25 == 0)]
                del waiting[: len(batch)]
                await self._ask(batch, apart, deliver)

        await gathered(work() for _ in range(min(_AT_ONCE, len(keys))))

    async def _ask(self, keys: Sequence[str], apart: bool, deliver: Callable[[Outcomes], None]) -> None:
        alone = len(keys) == 1
        try:
            outcomes = await (self._alone(keys[0]) if alone else self._together(keys, apart))
        except (QueryTooHeavy, QueryRejected) as error:
            self._refusals += 1
            # When the halves fail as well, the query is at fault and not one key. Errors have a budget.
            if alone or self._refusals > _REFUSALS_IN_A_ROW:
                deliver(dict.fromkeys(keys, error))
                return
            if isinstance(error, QueryTooHeavy):
                self.size = max(5, min(self.size, len(keys) // 2))
            for half in _evenly(keys, (len(keys) + 1) // 2):
                await self._ask(half, apart, deliver)
            return
        self._refusals = 0
        deliver(outcomes)
        if rest := [key for key in keys if key not in outcomes]:
            now_apart = self.expects_hubs and not apart and bool(outcomes)
            most = (
                _MOST_BOUNDED_APART // len(self.terms(rest[0]))
                if now_apart
                else min(self.size, (len(rest) + 1) // 2)
            )
            batches = _evenly(rest, most)
            await gathered(self._ask(batch, apart or now_apart, deliver) for batch in batches)

    async def _together(self, keys: Sequence[str], apart: bool) -> Outcomes:
        """From a cut reply, only the keys that it proves to be over the bound."""
        table, limit = await self._select(keys, apart)
        found: dict[str, list[Row]] = defaultdict(list)
        for row in table.rows:
            found[row["key"].value].append(row)
        sizes = {key: self._size(rows) for key, rows in found.items()}
        total = sum(sizes.values())
        if table.capped or (not apart and total >= limit):
            if total >= limit // 2 and not self.counting:
                self.size = max(5, min(self.size, len(keys) // 2))
            return {key: None for key in keys if sizes.get(key, 0) > self.bound}
        if found.keys() - set(keys):
            # Rows that cannot be given to their key would turn into "no match".
            raise QueryRejected("the endpoint changed a term of the query in its reply")
        if len(keys) * 2 > self.size and not apart:
            # Aim at replies a little over half full, and grow by steps.
            self.size = max(5, min(self.size * 3 // 2, len(keys) * limit * 3 // 5 // max(1, total)))
        return {key: None if sizes.get(key, 0) > self.bound else found.get(key, []) for key in keys}

    async def _alone(self, key: str) -> Outcomes:
        for tries_left in reversed(range(_TRIES_ALONE)):
            try:
                table, _ = await self._select([key], apart=True)
                rows = await self._paged(key, len(table.rows)) if table.capped else table.rows
                break
            except QueryTooHeavy:
                if not tries_left:
                    raise
        return {key: None if self._size(rows) > self.bound else rows}

    async def _paged(self, key: str, cap: int) -> list[Row]:
        bounded = self.query.for_each(self.terms(key), self.bound + 1)
        rows: list[Row] = []
        while len(rows) <= self.bound:
            page = await self.transport.select(
                str(bounded.page(min(cap, self.bound + 1 - len(rows)), len(rows)))
            )
            rows += page.rows
            if len(page.rows) < cap and not page.capped:
                break
        return rows

    async def _select(self, keys: Sequence[str], apart: bool) -> tuple[Table, int]:
        limit = _COUNTED_ROWS if self.counting else self.page_rows
        terms = [term for key in keys for term in self.terms(key)]
        # A few IRIs are safe on any engine, so a single look-up need not wait to learn which this is.
        few = len(keys) <= _FEW and (apart or terms[0].is_iri)
        virtuoso = not few and await self.is_virtuoso()
        if apart:
            query = self.query.for_each(terms, self.bound + 1)
        elif virtuoso:
            query = for_virtuoso(self.query, terms).limited(limit)
        else:
            query = self.query.for_keys(terms).limited(limit)
        table = await self.transport.select(
            str(query.counted() if self.counting else query), virtuoso=virtuoso
        )
        # Some engines answer an empty count with one row that has no key.
        rows = [row for row in table.rows if "key" in row] if self.counting else table.rows
        # Some servers, and proxies before them, do not announce their cap. A round number gives it away.
        round_number = len(rows) == self.page_rows or (len(rows) > 0 and len(rows) % 100 == 0)
        complete = self.counting and len(rows) == len(keys)
        return Table(rows, (table.capped or round_number) and not complete), limit

    def _size(self, rows: list[Row]) -> int:
        return sum(int(row["count"].value) for row in rows) if self.counting else len(rows)


def _evenly(keys: Sequence[str], most: int) -> list[Sequence[str]]:
    parts = -(-len(keys) // max(1, most))
    return [keys[start::parts] for start in range(parts)]
