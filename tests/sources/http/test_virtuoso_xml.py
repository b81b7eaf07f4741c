"""Virtuoso is asked for XML, which must give the rows that JSON would."""

import pytest

from glee_federated.errors import QueryTooHeavy
from glee_federated.sources.http.client import Endpoint
from tests.sources.http.harness import run
from tests.support.proxy import Canned, Proxy
from tests.support.servers import virtuoso

EXACT = [
    "1.23456789012e10, 1.50, 1234567890123456",
    '"1912-4-20"^^xsd:date, "1999"^^xsd:gYear, "-0044-03-15T00:00:00Z"^^xsd:dateTime',
    '"a  b", "a &amp; <b> c", "\\u00a0a\\u00a0", "", "a\\n\\tb", "\\u0085\\u2028 &amp; &#13;", "a\\u0001b"',
    '"é😀中<&>]]>\\"\'"@en-gb, "</sparql>", "<bnode>nodeID://b1"',
    '"no tag"^^rdf:langString',
    "<urn:é&x=中>, <http://example.org/a%22b>",
    '"6480.0"^^<http://dbpedia.org/datatype/minute>',
]
INEXACT = [
    '"a\\r\\nb"',
    '"<b>x</b>"^^rdf:XMLLiteral',
    '"x"^^<urn:dé>',
    '" a"',
    '"a\\n"@en',
    "<http://example.org/100%>",
]


@pytest.fixture(scope="module")
def server(tmp_path_factory, needs_virtuoso):
    path = tmp_path_factory.mktemp("terms") / "terms.ttl"
    path.write_text(
        "@prefix xsd: <http://www.w3.org/2001/XMLSchema#> .\n"
        "@prefix rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#> .\n"
        + "".join(f"<urn:e{n}> <urn:p> {terms} .\n" for n, terms in enumerate(EXACT + INEXACT))
        + "<urn:blank> <urn:p> [] .\n"
        + "".join(f"<urn:many> <urn:p> {n} .\n" for n in range(30)),
        encoding="utf-8",
    )
    with virtuoso([path], row_cap=20) as running:
        yield running


@pytest.fixture
def proxy(server):
    with Proxy(server.url) as running:
        yield running


def objects(home, url, subject, *, times=1, **options):
    async def job(client):
        endpoint = Endpoint(client, [url])
        query = f"SELECT ?o {{ <{subject}> ?p ?o }}"
        return [(await endpoint.select_at(endpoint.address, query, **options))[0] for _ in range(times)]

    return run(home, job)[-1]


def terms(table):
    return sorted(
        (term.is_iri, term.value, term.datatype or "", term.language or "")
        for row in table.rows
        for term in row.values()
    )


def formats(proxy):
    return [each.headers["accept"].rpartition("+")[2] for each in proxy.exchanges]


@pytest.mark.parametrize("number", range(len(EXACT + INEXACT)))
def test_every_term_is_as_in_json(server, proxy, tmp_path, number):
    found = terms(objects(tmp_path, proxy.url, f"urn:e{number}", xml=True))
    assert found == terms(objects(tmp_path, server.url, f"urn:e{number}")) != []
    assert formats(proxy) == (["xml"] if number < len(EXACT) else ["xml", "json"])


def test_a_blank_node(proxy, tmp_path):
    [row] = objects(tmp_path, proxy.url, "urn:blank", xml=True).rows
    assert (row["o"].type, formats(proxy)) == ("bnode", ["xml"])


def test_a_graph_that_xml_keeps_failing_on_is_asked_in_json_alone(proxy, tmp_path):
    objects(tmp_path, proxy.url, f"urn:e{len(EXACT)}", times=8, xml=True)
    assert formats(proxy) == ["xml", "json"] * 5 + ["json"] * 3


def test_a_cut_capped_or_partial_reply_is_never_taken_as_whole(proxy, tmp_path):
    proxy.play("cut")
    table = objects(tmp_path, proxy.url, "urn:many", xml=True)
    assert (len(table.rows), table.capped, formats(proxy)) == (20, True, ["xml", "xml"])
    proxy.play("partial")
    with pytest.raises(QueryTooHeavy):
        objects(tmp_path, proxy.url, "urn:many", xml=True)


def test_xml_with_a_declaration_and_a_server_that_has_no_xml(proxy, tmp_path):
    declared = """<?xml version="1.0"?>
    <sparql xmlns="http://www.w3.org/2005/sparql-results#"><head><variable name="o"/></head>
    <results><result><binding name="o"><uri>urn:x</uri></binding></result></results></sparql>"""
    proxy.play(Canned(200, declared), Canned(406))
    assert terms(objects(tmp_path, proxy.url, "urn:blank", xml=True)) == [(True, "urn:x", "", "")]
    assert len(objects(tmp_path, proxy.url, "urn:blank", xml=True).rows) == 1
    assert formats(proxy) == ["xml", "xml", "json"]


def test_another_engines_xml_is_read_too(sample_on_oxigraph, tmp_path):
    berlin = sample_on_oxigraph["wikidata"], "http://www.wikidata.org/entity/Q64"
    assert terms(objects(tmp_path, *berlin, xml=True)) == terms(objects(tmp_path, *berlin)) != []
