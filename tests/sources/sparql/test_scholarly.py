"""Scholarly articles come from an endpoint of their own."""

import pytest

from glee_federated.errors import EndpointUnavailable
from glee_federated.sources.protocol import Hit
from tests.sources.sparql.asking import ask
from tests.support import servers
from tests.support.graphs import WD, write_graph
from tests.support.proxy import Proxy

PAPER, TITLE = f"{WD}Q555", "On the Nature of Small Things"


@pytest.fixture(scope="module")
def articles(tmp_path_factory):
    turtle = f'wd:Q555 rdfs:label "{TITLE}"@en ; wdt:P31 wd:Q60 ; wdt:P356 "10.1/X" ; wdt:P50 wd:Q65 .'
    with servers.oxigraph(
        [write_graph(tmp_path_factory.mktemp("articles") / "articles.ttl", turtle)]
    ) as server:
        yield server.url


@pytest.fixture
def scholarly(articles):
    with Proxy(articles) as proxy:
        yield proxy


def profile(main, scholarly):
    return {"profiles": {"wikidata": {"endpoints": [main], "scholarly_endpoints": [scholarly.url]}}}


def test_an_article_is_found_and_read_with_the_names_of_its_authors(on_oxigraph, scholarly, home):
    def asked(job):
        return ask(home, on_oxigraph, job, **profile(on_oxigraph, scholarly))

    assert asked(lambda graph: graph.named([TITLE]))[TITLE] == (Hit(PAPER),)
    assert asked(lambda graph: graph.holders(["10.1/X"]))["10.1/X"] == (Hit(PAPER),)
    paper = asked(lambda graph: graph.entities([PAPER]))[PAPER]
    assert (paper.label, [edge.label for edge in paper.edges]) == (TITLE, ["Lin"])


def test_it_is_not_asked_what_the_main_endpoint_has_nor_for_short_names(on_oxigraph, scholarly, home):
    async def job(graph):
        return await graph.entities([f"{WD}Q65"]), await graph.named(["Lin", "Nobody Known"])

    ask(home, on_oxigraph, job, **profile(on_oxigraph, scholarly))
    assert scholarly.count == 0


def test_a_copy_of_the_graph_sends_it_nothing(on_oxigraph, scholarly, home):
    found = ask(
        home, on_oxigraph, lambda graph: graph.records([PAPER]), **profile("http://127.0.0.1:9/", scholarly)
    )
    assert (found, scholarly.count) == ({PAPER: None}, 0)


def test_its_outage_is_an_error_and_not_an_absence(on_oxigraph, scholarly, home):
    scholarly.down("502")
    with pytest.raises(EndpointUnavailable):
        ask(home, on_oxigraph, lambda graph: graph.records([PAPER]), **profile(on_oxigraph, scholarly))
