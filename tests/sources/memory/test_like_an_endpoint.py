"""A file and an endpoint with the same triples give the same entities and definitions."""

import random

import pytest
from msgspec.structs import replace

from tests.support.graphs import SAMPLE, write_graph
from tests.support.servers import oxigraph

GEO = "<http://www.w3.org/2003/01/geo/wgs84_pos#"
SHOPS = f"""
ex:Shop a owl:Class ; rdfs:label "shop" ; rdfs:subClassOf ex:Business .
ex:owner a owl:ObjectProperty ; rdfs:label "owned by" ; rdfs:domain ex:Shop .
ex:tea a skos:Concept ; skos:prefLabel "tea"@en, "Tee"@de .
ex:1 a ex:Shop ; rdfs:label " Blue Door "@en, "Porte Bleue"@fr ; skos:altLabel "The Door" ; ex:sells ex:tea ;
    ex:owner [ rdfs:label "Ann Lee" ] ; ex:site <http://bluedoor.example/> ; ex:rival ex:2, ex:1, ex:unknown ;
    ex:address [ ex:street "12 Mill Road" ; ex:town ex:t ; {GEO}lat> 51.5 ; {GEO}long> -0.12 ] .
ex:2 a ex:Shop ; rdfs:label "Golden Wok" ; ex:opened "1999-04-01"^^xsd:date ; owl:sameAs other:2 .
ex:t rdfs:label "Ashford" ; rdfs:comment "A town" .
"""


def random_graph(seed):
    """Labelled entities with clashing names, languages, values and neighbours."""
    pick = random.Random(seed).choice
    texts = [f'"{text}"{tag}' for text in ("Ash", " Ash", "Éa", "") for tag in ("", "@en", "@de", "@mul")]
    values = [*texts, "7", "7.5", '"1990-01-02"^^xsd:date', "true", "<http://far.example/x>", "dbr:Berlin"]
    lines = [f'ex:{n} rdfs:label "Thing {n % 9}"@en .' for n in range(20)]
    for _ in range(300):
        subject, naming = (
            f"ex:{pick(range(20))}",
            pick(["rdfs:label", "skos:prefLabel", "skos:altLabel", "rdfs:comment"]),
        )
        stated = [
            f"{naming} {pick(texts)}",
            f"ex:p{pick('abc')} {pick(values)}",
            f"ex:q ex:{pick(range(25))}",
        ]
        lines.append(f"{subject} {pick(stated)} .")
    return "\n".join(lines)


@pytest.mark.parametrize("graph", ["dbpedia", "wikidata", "shops", "random"])
def test_a_file_reads_as_its_endpoint(graph, tmp_path, open_source, run):
    path = SAMPLE.get(graph) or write_graph(
        tmp_path / "a.ttl", SHOPS if graph == "shops" else random_graph(1)
    )
    filed = open_source(path, bounds={"per_property": 4})
    with oxigraph([path]) as server:
        served = open_source(server.url, bounds={"per_property": 4})
        assert served.profile == filed.profile
        entities = run(served.entities(filed.iris))
        assert len(entities) == len(filed.iris) > 5
        for iri, entity in run(filed.entities(filed.iris)).items():
            # An endpoint follows no path backwards, and reads no labels in other languages.
            facts = tuple(fact for fact in entity.facts if "path:-" not in fact.property)
            edges = tuple(edge for edge in entity.edges if "path:-" not in edge.property)
            assert replace(entity, facts=facts, edges=edges, foreign_names=()) == entities[iri]
        properties = {each.property for entity in entities.values() for each in entity.facts + entity.edges}
        assert run(filed.properties(properties)) == run(served.properties(properties))
        classes = {each for entity in entities.values() for each in entity.classes}
        assert run(filed.classes(classes, 3)) == run(served.classes(classes, 3))
