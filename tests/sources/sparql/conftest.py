import pytest

from tests.sources.sparql import fixture
from tests.support import servers


@pytest.fixture(scope="package")
def data(tmp_path_factory):
    return fixture.write(tmp_path_factory.mktemp("conformance") / "graph.ttl")


@pytest.fixture(scope="package")
def on_virtuoso(data, needs_virtuoso):
    with servers.virtuoso([data]) as server:
        yield server.url


@pytest.fixture(scope="package")
def on_oxigraph(data):
    with servers.oxigraph([data]) as server:
        yield server.url
