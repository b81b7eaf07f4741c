from contextlib import ExitStack

import pytest

from glee_federated.settings.loading import load_settings
from tests.service.running import odd_graphs, serving
from tests.support.proxy import Proxy


@pytest.fixture(scope="package")
def sample(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("service")) as client:
        yield client


@pytest.fixture(scope="package")
def odd(tmp_path_factory):
    folder = tmp_path_factory.mktemp("odd")
    with serving(folder, *odd_graphs(folder)) as client:
        yield client


@pytest.fixture
def fresh(home):
    """The sample, with the GLEE_HOME that the `glee` fixture uses."""
    with serving(home) as client:
        yield client


@pytest.fixture
def proxied(home, sample_on_oxigraph):
    """A client, and the proxies before the source and the target."""
    settings = load_settings(overrides={"network": {"retries": 0, "outage": 0}})
    with ExitStack() as stack:
        proxies = {name: stack.enter_context(Proxy(url)) for name, url in sample_on_oxigraph.items()}
        graphs = [f"{name}={proxy.url}" for name, proxy in proxies.items()]
        yield stack.enter_context(serving(home, *graphs, config=settings)), *proxies.values()
