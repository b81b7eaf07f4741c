import json
import os
from typing import NamedTuple

import pytest
from hypothesis import settings

from glee_federated.cli import main
from tests.support import servers
from tests.support.graphs import SAMPLE
from tests.support.network_guard import block_network

# The opt-in live test is the only one that may leave this machine.
if not os.environ.get("GLEE_LIVE_TEST"):
    block_network()
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


class Result(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def rows(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test starts from empty state."""
    monkeypatch.setenv("GLEE_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("GLEE_CONTACT", raising=False)
    return tmp_path / "home"


@pytest.fixture
def glee(monkeypatch, capsys):
    """Runs the command in this process, so that the model is loaded once for all tests."""

    def run(*arguments):
        capsys.readouterr()
        monkeypatch.setattr("sys.argv", ["glee", *map(str, arguments)])
        with pytest.raises(SystemExit) as done:
            main()
        return Result(done.value.code, *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def sample_on_oxigraph():
    """The URLs of the two sample graphs, by profile."""
    with servers.oxigraph([SAMPLE["dbpedia"]]) as dbpedia, servers.oxigraph([SAMPLE["wikidata"]]) as wikidata:
        yield {"dbpedia": dbpedia.url, "wikidata": wikidata.url}


@pytest.fixture(scope="session")
def needs_virtuoso(pytestconfig):
    if not servers.virtuoso_installed():
        (pytest.fail if pytestconfig.getoption("require_programs") else pytest.skip)(
            "Virtuoso is not installed"
        )


@pytest.fixture(scope="session")
def sample_on_virtuoso(needs_virtuoso):
    """One server with a named graph for each."""
    with servers.virtuoso({f"urn:{name}": path for name, path in SAMPLE.items()}) as server:
        yield {name: f"{server.url}?default-graph-uri=urn:{name}" for name in SAMPLE}


def pytest_addoption(parser):
    parser.addoption("--record", action="store_true", help="record the cassettes again")
    parser.addoption(
        "--require-programs", action="store_true", help="fail, not skip, without Virtuoso or Chromium"
    )
