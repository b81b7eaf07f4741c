from glee_federated.sources.listed_names import listed_names
from tests.support.graphs import SAMPLE


def names(entities):
    return {each.iri: (each.label, each.aliases) for each in entities if each.label or each.aliases}


def test_an_endpoint_lists_the_names_that_its_file_has_and_only_once(sample_on_oxigraph, open_source, run):
    spec = f"wikidata={sample_on_oxigraph['wikidata']}"
    listed = run(listed_names(open_source(spec), 10))
    assert names(listed) == names(open_source(SAMPLE["wikidata"]).everything())
    again = open_source(spec)
    assert run(listed_names(again, 10)) == listed
    assert not again.services.client.requests


def test_nothing_is_listed_for_a_look_up_or_past_the_bound(sample_on_oxigraph, open_source, run):
    spec = f"wikidata={sample_on_oxigraph['wikidata']}"
    graph = open_source(spec)
    assert run(listed_names(graph, 1)) is None
    assert not graph.services.client.requests
    assert run(listed_names(open_source(spec, bounds={"listed_names": 5}), 1000)) is None


def test_a_limited_host_is_never_listed(sample_on_oxigraph, open_source, run):
    limited = {"hosts": {"127.0.0.1": {"connections": 1, "window": 60}}}
    graph = open_source(f"wikidata={sample_on_oxigraph['wikidata']}", network=limited)
    assert run(listed_names(graph, 1000)) is None
    assert not graph.services.client.requests
