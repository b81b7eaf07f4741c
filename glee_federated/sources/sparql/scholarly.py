"""Wikidata serves scholarly articles from an endpoint of their own, which knows no other item."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from glee_federated.errors import EndpointError, EndpointUnavailable
from glee_federated.model.terms import Row
from glee_federated.settings.profile import Profile
from glee_federated.sources.http.address import Address
from glee_federated.sources.http.client import Endpoint
from glee_federated.sources.services import Services
from glee_federated.sources.sparql.batching import Asker, Deliver, Outcome, Outcomes, outcomes_of
from glee_federated.sources.sparql.connection import Connection

_FEWEST_TITLE_WORDS = 4


def scholarly_connection(profile: Profile, main: Endpoint, services: Services) -> Connection | None:
    """Only beside the profile's own service: what is asked of a copy must not reach Wikidata."""
    urls = [url for url in profile.scholarly_endpoints if _domain(url) == _domain(main.location)]
    if not urls or main.location not in profile.endpoints:
        return None
    return Connection(Endpoint(services.client, urls), services)


def could_be_title(name: str) -> bool:
    return len(name.split()) >= _FEWEST_TITLE_WORDS


@dataclass
class Split:
    """Asks the scholarly endpoint about the keys for which the main one has no row."""

    main: Asker
    scholarly: Asker
    worth_asking: Callable[[str], bool] = bool

    async def run(self, keys: Sequence[str], deliver: Deliver) -> None:
        missed: dict[str, None] = {}

        def sort_out(outcomes: Outcomes) -> None:
            missed.update(
                (key, None) for key, rows in outcomes.items() if rows == [] and self.worth_asking(key)
            )
            deliver({key: rows for key, rows in outcomes.items() if key not in missed})

        def settle(outcomes: Outcomes) -> None:
            deliver(outcomes)
            for key in outcomes:
                del missed[key]

        await self.main.run(keys, sort_out)
        try:
            await self.scholarly.run(list(missed), settle)
        except EndpointUnavailable as error:
            deliver(dict.fromkeys(missed, error))


@dataclass
class WithNeighbourNames:
    """Adds the labels of an article's authors and journal, which only the main endpoint has."""

    records: Asker
    labels: Asker

    async def run(self, keys: Sequence[str], deliver: Deliver) -> None:
        records = await outcomes_of(self.records, keys)
        rows = (row for found in records.values() if isinstance(found, list) for row in found)
        labels = await outcomes_of(
            self.labels, sorted({row["o"].value for row in filter(_is_nameless, rows)})
        )
        deliver(
            {
                key: _named(found, labels) if isinstance(found, list) else found
                for key, found in records.items()
            }
        )


def _named(rows: list[Row], labels: Outcomes) -> Outcome:
    named = list(rows)
    for row in filter(_is_nameless, rows):
        found = labels[row["o"].value]
        if isinstance(found, EndpointError):
            return found
        named += [row | {"name": label["o"]} for label in found or ()]
    return named


def _is_nameless(row: Row) -> bool:
    return "o" in row and row["o"].is_iri and "name" not in row


def _domain(url: str) -> str:
    return Address.parse(url).host.partition(".")[2]
