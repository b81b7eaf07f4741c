"""Telling "nothing by this name" from "nothing at all", which must never be reported as no match."""

from collections.abc import Sequence
from dataclasses import dataclass

from glee_federated.cache.lookup import Deliver as DeliverValues
from glee_federated.cache.lookup import Lookup
from glee_federated.errors import EndpointUnavailable
from glee_federated.sources.sparql.batching import Asker, Deliver, Outcomes
from glee_federated.sources.sparql.connection import Connection
from glee_federated.sources.sparql.syntax import IriTest, LanguageTest
from glee_federated.sources.sparql.vocabulary import Vocabulary

_BUILT_IN = (
    "http://www.w3.org/",
    "http://www.openlinksw.com/",
    "http://localhost:8890/",
    "http://local.virt/",
    "http://localuriqaserver/",
    "http://www.w2.org/ns/ldp#",
    "bif:",
    "local:/sparql",
)


class Population:
    """Whether an endpoint has any usable entity. Only a yes is remembered."""

    def __init__(self, connection: Connection, vocabulary: Vocabulary, fingerprint: str) -> None:
        self._connection, self._vocabulary = connection, vocabulary
        self._asked: Lookup[bool] = Lookup(
            connection.services.cache, f"surveys:{fingerprint}", bool, self._ask
        )
        self.is_shown = connection.is_limited

    async def require(self) -> None:
        if not self.is_shown:
            self.is_shown = (await self._asked.get([""]))[""]

    async def close(self) -> None:
        await self._asked.close()

    async def _ask(self, keys: Sequence[str], deliver: DeliverValues[bool]) -> None:
        vocabulary, profile = self._vocabulary, self._vocabulary.profile
        if profile.namespace:
            spoken = LanguageTest(None if profile.survey else vocabulary.languages, profile.untagged_names)
            query = vocabulary.query("named", spoken=spoken)
            wanted = (
                f", with IRIs under {profile.namespace} and labels in {' or '.join(vocabulary.languages)}"
            )
        else:
            query, wanted = vocabulary.query("subjects", not_built_in=IriTest(None, _BUILT_IN)), ""
        if not (await self._connection.insist(query.limited(1))).rows:
            raise EndpointUnavailable(
                f"{self._connection.endpoint.location} has no usable entities{wanted}. "
                "It may still be loading, or the named graph or the profile may be wrong."
            )
        deliver({keys[0]: True})


@dataclass
class UnlessEmpty:
    """Holds back "no rows" until the endpoint has shown that it has entities."""

    asker: Asker
    population: Population

    async def run(self, keys: Sequence[str], deliver: Deliver) -> None:
        held: Outcomes = {}

        def sort_out(outcomes: Outcomes) -> None:
            self.population.is_shown |= any(isinstance(rows, list) and rows for rows in outcomes.values())
            if not self.population.is_shown:
                held.update((key, rows) for key, rows in outcomes.items() if rows == [])
            deliver({key: rows for key, rows in outcomes.items() if key not in held})

        await self.asker.run(keys, sort_out)
        if held:
            await self.population.require()
            deliver(held)
