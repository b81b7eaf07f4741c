"""Reading records, and what can be read of one that is over the bound."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from glee_federated.errors import EndpointError
from glee_federated.model.terms import Row
from glee_federated.sources.sparql.batching import Batcher, Deliver, Outcome, Outcomes, counted, outcomes_of
from glee_federated.sources.sparql.vocabulary import Vocabulary

_MOST_PREDICATES = 500
_MOST_COUNTED = 5_000_000


@dataclass
class Records:
    """An entity with too many statements is read without the predicates that have the most values."""

    batcher: Batcher
    vocabulary: Vocabulary

    async def run(self, keys: Sequence[str], deliver: Deliver) -> None:
        oversized: list[str] = []

        def sort_out(outcomes: Outcomes) -> None:
            oversized.extend(key for key, rows in outcomes.items() if rows is None)
            deliver({key: rows for key, rows in outcomes.items() if rows is not None})

        await self.batcher.run(keys, sort_out)
        for key in oversized:
            deliver({key: await self._in_part(key)})

    async def _in_part(self, key: str) -> Outcome:
        most, services = self.batcher.bound, self.batcher.connection.services
        counter = Batcher(
            self.batcher.connection, self.vocabulary.template("outgoing_counts"), _MOST_COUNTED, counting=True
        )
        rows = (await outcomes_of(counter, [key]))[key]
        if isinstance(rows, list):
            # A statement may give several rows, one for each name of its object.
            template = self.vocabulary.record(self._kept(rows, most // 2))
            rows = (await outcomes_of(replace(self.batcher, template=template), [key]))[key]
        if not rows:
            return EndpointError(f"{key} has over {most} statements (the setting bounds.statements)")
        if isinstance(rows, list):
            services.notify(
                f"{key} has over {most} statements; its properties with the most values were left out."
            )
        return rows

    def _kept(self, counts: list[Row], most: int) -> list[str]:
        """Names and types first, then the predicates with the fewest values, up to `most` statements."""
        profile = self.vocabulary.profile
        essential = {*profile.labels, *profile.descriptions, *profile.types}
        sizes = {row["p"].value: counted([row]) for row in counts if counted([row]) <= most}
        order = sorted(sizes, key=lambda each: (each not in essential, sizes[each], each))[:_MOST_PREDICATES]
        totals = accumulate(sizes[each] for each in order)
        return [each for each, total in zip(order, totals, strict=True) if total <= most]
