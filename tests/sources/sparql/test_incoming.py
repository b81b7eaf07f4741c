"""Hubs: the scan is bounded, and a time-out is not asked for again and again."""

import pytest

from glee_federated import align
from tests.sources.sparql.asking import ask
from tests.sources.sparql.fixture import FIRST, ITEMS
from tests.support.graphs import DBR, LINKS, SAMPLE, WD
from tests.support.proxy import Proxy

ALL = [f"{WD}Q{FIRST + n}" for n in range(ITEMS)]
SLOW = f"{WD}Q62"


def counts_of(iri):
    return lambda exchange: "504" if f"<{iri}>" in exchange.query and "COUNT(" in exchange.query else None


def timed_out(proxy):
    return sum(each.played is not None for each in proxy.exchanges)


@pytest.mark.parametrize(("others", "requests"), [(0, 2), (10, 2), (ITEMS, 3)])
def test_a_count_that_times_out_means_a_hub_and_is_remembered(on_oxigraph, home, others, requests):
    keys = [SLOW, *ALL[:others]]
    expected = ask(home, on_oxigraph, lambda graph: graph.degrees(keys)) | {SLOW: 201}
    with Proxy(on_oxigraph) as proxy:
        proxy.rule = counts_of(SLOW)
        assert ask(home, proxy.url, lambda graph: graph.degrees(keys)) == expected
        assert ask(home, proxy.url, lambda graph: graph.entities(keys))[SLOW].edges == ()
    assert timed_out(proxy) == requests


def test_a_server_that_struggles_with_other_keys_too_makes_no_hub(on_oxigraph, home):
    keys = ALL[:4]
    with Proxy(on_oxigraph) as proxy:
        ask(home, proxy.url, lambda graph: graph.connection.dialect())
        # The batch, then the probe that a failure brings, then two of the four keys.
        proxy.play("504", None, "504", "504")
        assert ask(home, proxy.url, lambda graph: graph.degrees(keys)) == dict.fromkeys(keys, 2)


def test_a_list_of_edges_that_times_out_means_a_hub(on_oxigraph, home):
    with Proxy(on_oxigraph) as proxy:
        proxy.rule = lambda each: "504" if f"?o ?p <{SLOW}>" in each.query and "?name" in each.query else None
        found = ask(home, proxy.url, lambda graph: graph.entities([SLOW, ALL[1]]))
    assert [sum(edge.incoming for edge in each.edges) for each in found.values()] == [0, 2]
    assert timed_out(proxy) == 2


def test_a_row_is_answered_though_its_neighbours_count_times_out(sample_on_oxigraph):
    source = f"{DBR}Ramses_II_tank"
    with Proxy(sample_on_oxigraph["wikidata"]) as proxy:
        proxy.rule = counts_of(f"{WD}Q79")
        row = align(source, f"dbpedia={SAMPLE['dbpedia']}", f"wikidata={proxy.url}")
    assert (row.status, row.target, timed_out(proxy)) == ("matched", LINKS[source], 2)
