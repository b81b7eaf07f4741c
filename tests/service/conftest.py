from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from glee_federated.settings.loading import load_settings
from tests.service.browsing import chromium, chromium_path
from tests.service.running import odd_graphs, serving
from tests.support.proxy import Proxy

expect.set_options(timeout=30_000)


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


@pytest.fixture(scope="module")
def browser(pytestconfig):
    if not chromium_path():
        (pytest.fail if pytestconfig.getoption("require_programs") else pytest.skip)(
            "Chromium is not on PATH"
        )
    with chromium() as running:
        yield running


@pytest.fixture
def page(browser):
    """Fails a test whose page opens a dialog, throws, breaks its policy, or asks another host."""
    faults = []
    context = browser.new_context()
    context.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
    context.on("weberror", lambda thrown: faults.append(thrown.error))
    context.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
    context.on(
        "request",
        lambda sent: sent.url.startswith(("http://127.0.0.1:", "file:", "blob:")) or faults.append(sent.url),
    )
    yield context.new_page()
    context.close()
    assert faults == []


@pytest.fixture
def glee(glee):
    """Playwright keeps an event loop running in the main thread, so the command runs in another."""
    with ThreadPoolExecutor(1) as thread:
        yield lambda *arguments: thread.submit(glee, *arguments).result()
