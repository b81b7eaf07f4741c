"""The guard is shown the events that sockets raise, so nothing is sent even if it is broken."""

import socket
import subprocess
import sys

import pytest

from tests.support.network_guard import NetworkBlocked, block_network


@pytest.fixture(autouse=True)
def guarded():
    block_network()


def allowed(event, *arguments):
    try:
        sys.audit(event, *arguments)
    except NetworkBlocked:
        return False
    return True


@pytest.mark.parametrize("host", ["localhost", "127.0.0.1", "::1", "huggingface.co", "cdn.hf.co"])
def test_allowed_hosts(host):
    assert allowed("socket.getaddrinfo", host, 443, 0, 0, 0)
    assert allowed("socket.connect", None, (host, 443))


@pytest.mark.parametrize("host", ["graph.invalid", "huggingface.co.invalid", "192.0.2.1", b"graph.invalid"])
def test_other_hosts(host):
    assert not allowed("socket.getaddrinfo", host, 443, 0, 0, 0)
    assert not allowed("socket.connect", None, (host, 443))
    assert not allowed("socket.sendto", None, (host, 53))


def test_the_resolver_is_guarded():
    # With this flag no name server is ever asked.
    with pytest.raises(NetworkBlocked):
        socket.getaddrinfo("graph.invalid", 80, flags=socket.AI_NUMERICHOST)


def test_a_subprocess_is_guarded(tmp_path):
    script = "import sys; sys.audit('socket.connect', None, ('192.0.2.1', 80))"
    result = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True)
    assert "Tests may not reach 192.0.2.1" in result.stderr
