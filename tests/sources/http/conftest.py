import pytest

from tests.sources.http.harness import echo
from tests.support.proxy import Proxy


@pytest.fixture
def proxy():
    with Proxy(echo) as proxy:
        yield proxy


@pytest.fixture
def other():
    """A second server, on another port."""
    with Proxy(echo) as proxy:
        yield proxy
