"""The questions that a source in memory answers."""

import pytest
import rdflib

from glee_federated.errors import InputError
from glee_federated.model.entity import Definition, Edge, Entity, Record
from glee_federated.sources.memory.source import MemorySource
from tests.support.graphs import DBR, SAMPLE, WD

EX = "http://example.org/"
PEOPLE = """
ex:Poet rdfs:subClassOf ex:Person . ex:knows a owl:ObjectProperty ; rdfs:label "knows" .
ex:a a ex:Poet ; rdfs:label "Ann"@en ; ex:knows ex:b, ex:c ; ex:code "X-1234" .
ex:b a ex:Person ; rdfs:label "Ann"@en ; ex:knows ex:c .
ex:c ex:givenName "Cy" ; ex:surname "Young" .
"""


def iris(hits):
    return [hit.iri for hit in hits]


def test_names_values_and_degrees(graph_of, run):
    source = graph_of(PEOPLE, bounds={"incoming": 1})
    assert iris(run(source.named(["Ann"]))["Ann"]) == [f"{EX}a", f"{EX}b"]
    assert run(source.named(["Ann", "Nobody"], most=1)) == {"Ann": None, "Nobody": ()}
    assert iris(run(source.holders(["X-1234"]))["X-1234"]) == [f"{EX}a"]
    assert run(source.degrees([f"{EX}c", f"{EX}z"])) == {f"{EX}c": 2, f"{EX}z": 0}
    entities = run(source.entities([f"{EX}b", f"{EX}c", f"{EX}z"]))
    assert entities[f"{EX}b"].edges == (
        Edge(f"{EX}knows", f"{EX}c", "Cy Young"),
        Edge(f"{EX}knows", f"{EX}a", "Ann", True),
    )
    assert (entities[f"{EX}c"].edges, len(entities), source.language) == ((), 2, "en")


def test_members_are_things_and_a_property_is_still_found(graph_of, run):
    source = graph_of(PEOPLE)
    assert run(source.members()) == [f"{EX}a", f"{EX}b", f"{EX}c"]
    assert run(source.members(f"{EX}Person")) == [f"{EX}a", f"{EX}b"]
    assert source.entity(source.position(f"{EX}knows")).role == "property"


def test_relations_are_between_positions(graph_of):
    source = graph_of(PEOPLE)
    heads, predicates, tails, properties = source.relations()
    rows = zip(heads, predicates, tails, strict=True)
    assert [(source.iris[head], properties[at], source.iris[tail]) for head, at, tail in rows] == [
        (f"{EX}{head}", f"{EX}knows", f"{EX}{tail}") for head, tail in ("ab", "ac", "bc")
    ]


def test_a_query_selects_entities(graph_of, run):
    source = graph_of(PEOPLE)
    assert run(source.selected(f"SELECT ?x {{ ?x <{EX}knows> ?y }}")) == [f"{EX}a", f"{EX}b"]
    with pytest.raises(InputError, match="the query failed"):
        run(source.selected("SELECT ?x { ?x }"))


def test_an_iri_is_found_percent_encoded_or_not(graph_of, run):
    source = graph_of(
        f'<{DBR}G%C3%B6del> rdfs:label "Gödel"@en . <{DBR}Łódź> rdfs:label "Łódź"@en .', "dbpedia"
    )
    found = run(source.entities([f"{DBR}Gödel", f"{DBR}%C5%81%C3%B3d%C5%BA"]))
    assert [entity.iri for entity in found.values()] == [f"{DBR}G%C3%B6del", f"{DBR}Łódź"]


def test_a_category_is_described_but_is_no_candidate(graph_of, run):
    source = graph_of(
        f'<{DBR}Category:Rome> rdfs:label "Rome"@en . dbr:Rome rdfs:label "Rome"@en .', "dbpedia"
    )
    assert source.iris == iris(run(source.named(["Rome"]))["Rome"]) == [f"{DBR}Rome"]
    assert run(source.records([f"{DBR}Category:Rome"]))[f"{DBR}Category:Rome"].label == "Rome"


def test_labels_in_other_languages_are_names(graph_of, run):
    source = graph_of('wd:Q1 rdfs:label "Moscow"@en, "Москва"@ru, "Moscow"@sco .', "wikidata")
    assert source.everything() == [Entity(f"{WD}Q1", "Moscow", language="en", foreign_names=("Москва",))]
    assert iris(run(source.named(["Москва"]))["Москва"]) == [f"{WD}Q1"]


def test_a_table_is_a_source(tmp_path, open_source, run):
    (path := tmp_path / "a.csv").write_text("id,name,born\n2,Bo Ek,1950-01-02\n1,Ann Lee,1960-03-04\n")
    source = open_source(path)
    assert [(each.iri, each.label) for each in source.everything()] == [
        ("urn:glee:id:1", "Ann Lee"),
        ("urn:glee:id:2", "Bo Ek"),
    ]
    (fact,) = source.entity(0).facts
    assert run(source.properties([fact.property]))[fact.property].names == ("born",)
    with pytest.raises(InputError, match="is a table"):
        run(source.selected("SELECT ?x { ?x ?p ?o }"))


def test_records_borrow_the_definitions_that_they_lack(graph_of, run):
    graph, own = graph_of(PEOPLE), Definition("urn:x:Bard", ("bard",), parents=(f"{EX}Poet",))
    records = [Record(Entity("urn:x:1", "Ann"), (own,), ("a note",))]
    source = MemorySource.of_records(records, graph.services, "rows", defined_in=graph)
    assert list(run(source.classes([own.iri], 3))) == [own.iri, f"{EX}Poet", f"{EX}Person"]
    assert source.notes("urn:x:1") == ("a note",)
    with pytest.raises(InputError, match="two different records"):
        MemorySource.of_records([*records, Record(Entity("urn:x:1", "Bo"))], graph.services, "rows")


def test_an_rdflib_graph_reads_as_its_file(open_source):
    given, filed = open_source(rdflib.Graph().parse(SAMPLE["wikidata"])), open_source(SAMPLE["wikidata"])
    assert given.everything() == filed.everything()


def test_a_label_in_another_language_beats_none(graph_of):
    source = graph_of('wd:Q1 rdfs:label "राम"@hi . wd:Q2 rdfs:label "Sita"@en ; wdt:P26 wd:Q1 .', "wikidata")
    assert source.everything()[0] == Entity(f"{WD}Q1", "राम", language="hi")
    assert source.everything()[1].edges[0].label == "राम"


def test_a_title_restores_what_its_label_dropped(graph_of):
    source = graph_of(
        f'<{DBR}Daye,_Hubei> rdfs:label "Daye Hubei"@en ; dbo:near dbr:A . dbr:A rdfs:label "B"@en .',
        "dbpedia",
    )
    other, town = source.entity(0), source.entity(1)
    assert (town.label, town.aliases, other.label, other.edges[0].label) == (
        "Daye, Hubei",
        (),
        "B",
        "Daye, Hubei",
    )


def test_disjoint_classes(graph_of):
    assert graph_of("ex:A owl:disjointWith ex:B . ex:1 a ex:A .").definition(f"{EX}A").disjoint == (f"{EX}B",)
