"""Asking about many keys in few requests, without ever taking a cut reply as whole."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from glee_federated.concurrency import gathered
from glee_federated.errors import EndpointError, QueryRejected, QueryTooHeavy
from glee_federated.model.terms import Row, Table, Term, iri, is_iri
from glee_federated.sources.sparql.connection import Connection, Forms
from glee_federated.sources.sparql.dialects import Dialect
from glee_federated.sources.sparql.templates import Query, Template

# All of a key's rows, None if it has more than the bound, or why it cannot be had.
Outcome = list[Row] | EndpointError | None
Outcomes = dict[str, Outcome]
Deliver = Callable[[Outcomes], None]

FEW_KEYS = 20
_FEW_TERMS = 100
_AT_ONCE = 4
_MOST_BOUNDED_APART = 60  # a sub-query for each key is safe from hubs, but slow to compile
_COUNTED_ROWS = 100_000
_TRIES_ALONE = 6
_REFUSALS_IN_A_ROW = 16


class Asker(Protocol):
    async def run(self, keys: Sequence[str], deliver: Deliver) -> None:
        """Call `deliver` as each reply arrives, so that finished work is kept if the rest fails."""


async def outcomes_of(asker: Asker, keys: Sequence[str]) -> Outcomes:
    found: Outcomes = {}
    await asker.run(keys, found.update)
    return found


def as_iri(key: str) -> list[Term]:
    """No term for a key that cannot be written, such as an IRI with a space."""
    return [iri(key)] if is_iri(key) else []


@dataclass
class Batcher:
    """Runs one template over keys. What a key gets does not depend on the batch that it is in."""

    connection: Connection
    template: Template
    bound: int
    terms: Callable[[str], Sequence[Term]] = as_iri
    size: int = 150
    # Counting sends each distinct row once, with ?count.
    counting: bool = False
    expects_hubs: bool = False
    # A key whose own request keeps timing out counts as over the bound.
    slow_means_hub: bool = False
    _refusals: int = field(default=0, init=False)
    _forms: Forms = field(default_factory=Forms, init=False)

    async def run(self, keys: Sequence[str], deliver: Deliver) -> None:
        lengths = {key: len(self.terms(key)) for key in sorted(keys)}
        deliver({key: [] for key, length in lengths.items() if not length})
        waiting = [key for key, length in lengths.items() if length]
        if len(waiting) <= FEW_KEYS and sum(lengths.values()) <= _FEW_TERMS:
            return await self._ask(waiting, self.expects_hubs, deliver)
        most_keys = (await self.connection.dialect()).most_terms * len(waiting) // sum(lengths.values())

        async def work() -> None:
            # Each batch is cut when its turn comes, to the size that the replies so far suggest.
            while waiting:
                batches = math.ceil(len(waiting) / max(1, min(self.size, most_keys)))
                batch = waiting[: math.ceil(len(waiting) / batches)]
                del waiting[: len(batch)]
                await self._ask(batch, False, deliver)

        await gathered(work() for _ in range(_AT_ONCE))
        return None

    def query(self, keys: Sequence[str], apart: bool, dialect: Dialect) -> Query:
        """`apart` bounds each key's rows; otherwise only their total is bounded."""
        query, terms = self.template(dialect), [term for key in keys for term in self.terms(key)]
        query = query.for_each(terms, self.bound + 1) if apart else query.for_keys(terms).limited(self._limit)
        return query.counted() if self.counting else query

    @property
    def _limit(self) -> int:
        """A page has room for the closing row."""
        return (
            _COUNTED_ROWS if self.counting else max(1, self.connection.services.settings.bounds.page_rows - 1)
        )

    async def _ask(self, keys: Sequence[str], apart: bool, deliver: Deliver) -> None:
        if len(keys) <= 1:
            return await self._each_alone(keys, deliver)
        try:
            outcomes = await self._together(keys, apart)
        except (QueryTooHeavy, QueryRejected) as error:
            return await self._after_refusal(keys, apart, error, deliver)
        self._refusals = 0
        deliver(outcomes)
        if rest := [key for key in keys if key not in outcomes]:
            now_apart = self.expects_hubs and not apart and bool(outcomes)
            most = _MOST_BOUNDED_APART // len(self.terms(rest[0])) if now_apart else (len(rest) + 1) // 2
            await gathered(self._ask(batch, apart or now_apart, deliver) for batch in _evenly(rest, most))
        return None

    async def _after_refusal(
        self, keys: Sequence[str], apart: bool, error: EndpointError, deliver: Deliver
    ) -> None:
        self._refusals += 1
        too_heavy = isinstance(error, QueryTooHeavy)
        if too_heavy:
            self.connection.note_time_out(keys)
        # When the parts fail as well, the query is at fault and not one key. Errors have a budget.
        if self._refusals > _REFUSALS_IN_A_ROW:
            deliver(dict.fromkeys(keys, error))
        elif too_heavy and self.slow_means_hub:
            # Halving would send the hub in one request after another.
            if len(keys) <= FEW_KEYS:
                await self._each_alone(keys, deliver, failures=1)
            else:
                for part in _evenly(keys, FEW_KEYS):
                    await self._ask(part, True, deliver)
        else:
            if too_heavy:
                self.size = max(5, min(self.size, len(keys) // 2))
            for half in _evenly(keys, (len(keys) + 1) // 2):
                await self._ask(half, apart, deliver)

    async def _together(self, keys: Sequence[str], apart: bool) -> Outcomes:
        """From a cut reply, only the keys that it proves to be over the bound."""
        table = await self._select(keys, apart)
        found: dict[str, list[Row]] = defaultdict(list)
        for row in table.rows:
            found[row["key"].value].append(row)
        sizes = {key: self._size(rows) for key, rows in found.items()}
        total, limit = sum(sizes.values()), self._limit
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

    async def _each_alone(self, keys: Sequence[str], deliver: Deliver, failures: int = 0) -> None:
        """`failures` is how often a request with these keys has timed out already."""
        outcomes: Outcomes = {}

        async def ask(key: str) -> None:
            try:
                outcomes[key] = await self._alone(key)
                self._refusals = 0
            except (QueryTooHeavy, QueryRejected) as error:
                outcomes[key] = error
                if isinstance(error, QueryTooHeavy):
                    self.connection.note_time_out([key])

        await gathered(map(ask, keys))
        slow = [key for key in keys if isinstance(outcomes[key], QueryTooHeavy)]
        deliver({key: outcome for key, outcome in outcomes.items() if key not in slow})
        if not slow:
            return
        self._refusals += 1
        # Two time-outs show a hub only where all else is answered. A struggling server gets more tries.
        sure = self.slow_means_hub and failures > 0 and all(map(self.connection.fails_only_on, slow))
        exhausted = self._refusals > _REFUSALS_IN_A_ROW
        if not (sure or exhausted or failures + 1 >= _TRIES_ALONE):
            await self._each_alone(slow, deliver, failures + 1)
        elif self.slow_means_hub and not exhausted:
            self.connection.services.notify(f"Taken for a hub, after timing out: {', '.join(slow)}")
            deliver(dict.fromkeys(slow))
        else:
            deliver({key: outcomes[key] for key in slow})

    async def _alone(self, key: str) -> list[Row] | None:
        table = await self._select([key], apart=True)
        rows = await self._paged(key, max(1, len(table.rows) - 1)) if table.capped else table.rows
        return None if self._size(rows) > self.bound else rows

    async def _paged(self, key: str, size: int) -> list[Row]:
        rows: list[Row] = []

        def page(dialect: Dialect) -> Query:
            return self.query([key], True, dialect).page(min(size, self.bound + 1 - len(rows)), len(rows))

        while self._size(rows) <= self.bound:
            table = await self.connection.select(page, forms=self._forms)
            rows += table.rows
            if len(table.rows) < size and not table.capped:
                break
        return rows

    async def _select(self, keys: Sequence[str], apart: bool) -> Table:
        table = await self.connection.select(
            lambda dialect: self.query(keys, apart, dialect),
            forms=self._forms,
            keys=len(keys),
            small=len(keys) <= FEW_KEYS and (apart or self.terms(keys[0])[0].is_iri),
        )
        # Some engines answer a count of nothing with one row that has no key.
        return Table([row for row in table.rows if "key" in row], table.capped) if self.counting else table

    def _size(self, rows: list[Row]) -> int:
        return counted(rows) if self.counting else len(rows)


def counted(rows: Sequence[Row]) -> int:
    """The sum of ?count."""
    return sum(int(row["count"].value) for row in rows)


def _evenly(keys: Sequence[str], most: int) -> list[Sequence[str]]:
    parts = -(-len(keys) // max(1, most))
    return [keys[start::parts] for start in range(parts)]
