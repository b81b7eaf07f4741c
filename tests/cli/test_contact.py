import io
import sys

import pytest

from glee_federated.errors import EndpointUnavailable
from glee_federated.settings.loading import load_settings
from tests.sources.http.harness import select
from tests.support.proxy import HTML, Canned, Proxy

WORDS = "Aggressively rate-limiting to 1 req / min"
EDGE = Canned(
    429, f"<title>Wikimedia Error</title><h1>Error</h1><p>{WORDS}</p>", HTML | {"Retry-After": "1000"}
)


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def host(home):
    """A server that is listed, as the public ones are."""
    with Proxy() as proxy:
        home.mkdir()
        (home / "settings.toml").write_text(
            f'# Mine\n[network]\nretries = 0\n[network.hosts."{proxy.authority}"]\nconnections = 4\nwindow = 1\n'
        )
        yield proxy


@pytest.fixture
def at_terminal(glee, monkeypatch):
    def run(typed, url):
        monkeypatch.setattr(sys, "stdin", Terminal(typed))
        monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
        return glee("check", "--target", url)

    return run


def test_a_contact_is_asked_for_once_and_sent_from_then_on(at_terminal, host, home):
    first = at_terminal("Jo Smith\njo@example.org\n", host.url)
    assert "no e-mail address or URL" in first.err
    assert "Your e-mail" not in first.out + at_terminal("", host.url).err
    assert host.count
    assert all("(jo@example.org)" in each.headers["user-agent"] for each in host.exchanges)
    assert (home / "settings.toml").read_text().startswith("# Mine\n")
    assert load_settings().network.retries == 0


def test_no_answer_is_remembered_too(at_terminal, host):
    assert "Your e-mail" in at_terminal("\n", host.url).err
    assert "Your e-mail" not in at_terminal("\n", host.url).err


def test_nobody_is_asked_in_a_script_for_a_private_host_or_with_the_variable(
    glee, at_terminal, host, monkeypatch
):
    assert "Your e-mail" not in glee("check", "--target", host.url).err
    with Proxy() as private:
        assert "Your e-mail" not in at_terminal("", private.url).err
    monkeypatch.setenv("GLEE_CONTACT", "https://example.org/bot")
    assert "Your e-mail" not in at_terminal("", host.url).err
    assert "(https://example.org/bot)" in host.exchanges[-1].headers["user-agent"]


@pytest.mark.parametrize("contact", ["", "ops at the library"])
def test_the_refusal_of_an_agent_without_a_contact_fails_at_once_and_ends_with_one(host, home, contact):
    hosts = {host.authority: {"connections": 1, "window": 0.01}}
    host.play(EDGE)
    with pytest.raises(EndpointUnavailable, match=f"{WORDS}.*GLEE_CONTACT"):
        select(home, host.url, contact=contact, hosts=hosts, longest_wait=1)
    assert host.count == 1
    select(home, host.url, contact="jo@example.org", hosts=hosts, longest_wait=1)
    assert host.count == 2
