"""A client with short pauses, for tests of the HTTP layer."""

import asyncio
import json
import tomllib
from pathlib import Path

from glee_federated.settings.network import NetworkSettings
from glee_federated.sources.http.client import Endpoint, HttpClient
from tests.support.proxy import JSON, Canned

ROOT = Path(__file__).parents[3]
DEFAULTS = tomllib.loads((ROOT / "config" / "network.toml").read_text())["network"]
QUICK = {"first_pause": 0.001, "longest_pause": 0.005, "throttle_pause": 0.01}
QUERY = "SELECT ?s WHERE { ?s ?p ?o }"


def network(**changes):
    return NetworkSettings.model_validate(DEFAULTS | QUICK | changes)


def numbered(number):
    return f"SELECT ?p ?o WHERE {{ <urn:e{number}> ?p ?o }}"


def rows_of(*values):
    bindings = [{"s": {"type": "literal", "value": value}} for value in values]
    return json.dumps({"head": {"vars": ["s"]}, "results": {"bindings": bindings}})


def echo(exchange):
    """An upstream whose two rows repeat the query, so that a swapped or partial answer shows."""
    return Canned(200, rows_of(exchange.query, exchange.query), JSON)


def run(home, job, *, notes=None, **changes):
    """Run `job(client)`, and close the client."""

    async def main():
        client = HttpClient(network(**changes), home, (notes if notes is not None else []).append)
        try:
            return await job(client)
        finally:
            await client.close()

    return asyncio.run(main())


def select(home, *urls, query=QUERY, default_graph=None, credentials_from=None, **changes):
    options = {"default_graph": default_graph, "credentials_from": credentials_from}
    return run(home, lambda client: Endpoint(client, urls, **options).select(query), **changes)


def select_many(home, url, count, **changes):
    """The table or the error of each of `count` queries sent at once."""

    def job(client):
        endpoint = Endpoint(client, [url])
        return asyncio.gather(*(endpoint.select(numbered(n)) for n in range(count)), return_exceptions=True)

    return run(home, job, **changes)


def most_at_once(exchanges):
    return max(sum(other.start <= one.start < other.end for other in exchanges) for one in exchanges)
