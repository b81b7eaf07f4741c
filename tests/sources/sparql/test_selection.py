import pytest
from pyoxigraph import Store

from glee_federated.errors import InputError
from glee_federated.sources.sparql.selection import first_column


@pytest.mark.parametrize(
    "query",
    [
        "SELECT ?s ?key { ?s ?p ?key }",
        "SELECT $key WHERE { ?key ?p ?o } ORDER BY ?o LIMIT 5 # WHERE",
        "select distinct * { ?s ?p ?o FILTER(?o != 'FROM # {') }",
        'PREFIX from: <urn:select#> SELECT (IRI(CONCAT(STR(?s), "")) AS ?it) ?o { ?s ?p ?o FILTER(?p != from:x) }',
        "SELECT ?s { { ?s ?p ?o } UNION { ?o ?p ?s FILTER(isLiteral(?s)) } }",
    ],
)
def test_the_iris_of_the_first_variable(query):
    store = Store()
    store.update('INSERT DATA { <urn:a> <urn:p> <urn:b>, "text" }')
    assert [row["key"].value for row in store.query(str(first_column(query)))] == ["urn:a"]


def test_a_dataset_stays_outside_however_the_query_is_wrapped():
    store = Store()
    store.update("INSERT DATA { GRAPH <urn:g> { <urn:a> <urn:p> 1 } <urn:b> <urn:p> 1 }")
    query = first_column("SELECT ?s FROM <urn:g> WHERE { ?s ?p ?o }").limited(5).page(5, 0)
    assert [row["key"].value for row in store.query(str(query))] == ["urn:a"]


@pytest.mark.parametrize(
    "query", ["", "ASK { ?s ?p ?o }", "DELETE { ?s ?p ?o } WHERE { SELECT * { ?s ?p ?o } }", "SELECT * {}"]
)
def test_anything_else_is_refused(query):
    with pytest.raises(InputError):
        first_column(query)
