import asyncio

from glee_federated import load_settings
from glee_federated.sources.http.client import Endpoint
from glee_federated.sources.services import Services
from glee_federated.sources.sparql.graph import Graph
from glee_federated.sources.sparql.vocabulary import Vocabulary

QUICK = {"longest_pause": 0.02, "outage": 0.2}


def ask(home, urls, job, profile="wikidata", **sections):
    """The result of `job(graph)`, for a graph at one URL or several."""
    settings = load_settings(overrides={"network": QUICK} | sections)
    urls = [urls] if isinstance(urls, str) else urls

    async def run():
        services = Services.open(settings, home, 0)
        vocabulary = Vocabulary(settings.profiles[profile], ["en"])
        graph = Graph(profile, vocabulary, Endpoint(services.client, urls), urls[0], services)
        try:
            return await job(graph)
        finally:
            await graph.close()
            await services.client.close()
            services.cache.close()

    return asyncio.run(run())
