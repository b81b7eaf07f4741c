"""The client against real engines, through the proxy."""

import pytest

from glee_federated.errors import QueryRejected, QueryTooHeavy
from tests.sources.http.harness import select
from tests.support.proxy import Proxy
from tests.support.servers import oxigraph, virtuoso

NAMES = "SELECT ?o WHERE { ?s <urn:name> ?o }"


@pytest.fixture(scope="module")
def graphs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("graphs")
    (folder / "many.nt").write_text("".join(f'<urn:e{n}> <urn:name> "{n}" .\n' for n in range(30)))
    (folder / "one.ttl").write_text('<urn:e> <urn:name> "Gödel 𛀀"@de .', encoding="utf-8")
    return {"urn:many": folder / "many.nt", "urn:one": folder / "one.ttl"}


@pytest.fixture(scope="module")
def virtuoso_url(graphs, needs_virtuoso):
    with virtuoso(graphs, row_cap=20) as server:
        yield server.url


@pytest.fixture(scope="module")
def oxigraph_url(graphs):
    with oxigraph(graphs) as server:
        yield server.url


@pytest.mark.parametrize("engine", ["virtuoso_url", "oxigraph_url"])
def test_a_named_graph_through_faults(request, tmp_path, engine):
    with Proxy(request.getfixturevalue(engine)) as proxy:
        # Three faults in a row bring the probe, which the engine has to accept.
        proxy.play("cut", "reset", "502")
        [row] = select(tmp_path, f"{proxy.url}?default-graph-uri=urn:one", query=NAMES).rows
    assert (row["o"].value, row["o"].language) == ("Gödel 𛀀", "de")
    assert [exchange.query == NAMES for exchange in proxy.exchanges] == [True, True, True, False, True]


@pytest.mark.parametrize("engine", ["virtuoso_url", "oxigraph_url"])
def test_a_syntax_error(request, tmp_path, engine):
    with pytest.raises(QueryRejected, match="HTTP 400"):
        select(tmp_path, request.getfixturevalue(engine), query="SELECT {")


def test_virtuosos_row_cap(virtuoso_url, tmp_path):
    table = select(tmp_path, virtuoso_url, query=NAMES)
    assert (len(table.rows), table.capped) == (20, True)


def test_virtuosos_sort_limit(virtuoso_url, tmp_path):
    with pytest.raises(QueryRejected, match="SR353"):
        select(tmp_path, virtuoso_url, query=f"{NAMES} ORDER BY ?o LIMIT 10 OFFSET 40000")


def test_virtuosos_limit_on_values(virtuoso_url, tmp_path):
    values = " ".join(f"<urn:e{n}>" for n in range(6000))
    with pytest.raises(QueryTooHeavy):
        select(tmp_path, virtuoso_url, query=f"SELECT * {{ VALUES ?s {{ {values} }} ?s ?p ?o }}")
