import asyncio

import pytest

from glee_federated.settings.loading import load_settings
from glee_federated.sources.location import Location
from glee_federated.sources.services import Services
from tests.support.graphs import write_graph


@pytest.fixture
def notices():
    return []


@pytest.fixture
def run():
    """Runs a coroutine. All calls of one test share a loop, as an endpoint's connections need."""
    with asyncio.Runner() as runner:
        yield runner.run


@pytest.fixture
def open_source(home, notices, run):
    """Opens what `--source` takes, as a new run would. Keywords override sections of the settings."""
    locations = []

    def opened(spec, **overrides):
        services = Services.open(load_settings(overrides=overrides), home, 0, notices.append)
        locations.append(Location.parse(spec, "SOURCE", services))
        return run(locations[-1].open())

    yield opened
    for location in locations:
        run(location.close())
        run(location.services.client.close())
        location.services.cache.close()


@pytest.fixture
def graph_of(tmp_path, open_source):
    """A source of some Turtle, with the usual prefixes."""

    def opened(turtle, profile=None, **overrides):
        path = write_graph(tmp_path / "graph.ttl", turtle)
        return open_source(f"{profile}={path}" if profile else path, **overrides)

    return opened
