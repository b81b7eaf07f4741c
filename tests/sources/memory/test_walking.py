"""What nameless nodes hold belongs to the entity, and nothing else does."""

import asyncio

EX = "http://example.org/"
WORKS = """
ex:w1 a ex:Work ; ex:P102_has_title "Erlkönig" ; ex:catalogue [ ex:number "D 328" ] ; ex:key ex:g .
ex:w2 a ex:Work ; ex:P102_has_title "Winterreise" ; ex:catalogue [ ex:number "D 911" ] ; ex:key ex:g .
ex:w3 a ex:Work ; ex:catalogue [ ex:number "D 550" ] ; ex:key ex:g .
ex:e1 a ex:Creation ; ex:R17_created ex:w1 ; ex:span [ ex:within "1815"^^xsd:gYear ] ;
    ex:activity [ ex:by ex:schubert, <http://isni.org/isni/0000000121199071> ; ex:in [ ex:deep "too far" ] ] .
ex:e2 a ex:Creation ; ex:R17_created ex:w2 ; ex:span [ ex:within "1827"^^xsd:gYear ] ; ex:activity [ ex:by ex:schubert ] .
ex:e3 a ex:Creation ; ex:R17_created ex:w3 ; ex:span [ ex:within "1817"^^xsd:gYear ] .
"""


def said(source, name):
    """An entity's facts and outgoing edges, in words."""
    entity = source.entity(source.position(EX + name))
    stated = [(fact.property, str(fact.value)) for fact in entity.facts]
    stated += [(edge.property, edge.label or edge.iri) for edge in entity.edges if not edge.incoming]
    definitions = asyncio.run(source.properties(each for each, _ in stated))
    return {(definitions[each].names[0], value) for each, value in stated}


def test_a_work_has_what_its_creation_holds(graph_of):
    assert said(graph_of(WORKS), "w1") == {
        ("key", f"{EX}g"),
        ("catalogue → number", "D 328"),
        ("created (reversed) → span → within", "1815"),
        ("created (reversed) → activity → by", f"{EX}schubert"),
        ("created (reversed) → activity → by", "http://isni.org/isni/0000000121199071"),
    }


def test_an_untitled_work_is_an_entity_and_an_event_is_a_part(graph_of, run):
    source = graph_of(WORKS)
    assert run(source.members()) == [f"{EX}w1", f"{EX}w2", f"{EX}w3"]
    assert ("created (reversed) → span → within", "1817") in said(source, "w3")
    assert [hit.iri for hit in run(source.holders(["1817"]))["1817"]] == [f"{EX}w3"]


def test_a_shared_node_leads_to_no_other_entity(graph_of):
    source = graph_of("""
        ex:1 rdfs:label "Blue Door" ; ex:in ex:mall . ex:2 rdfs:label "Golden Wok" ; ex:in ex:mall .
        ex:mall ex:street "12 Mill Road" . ex:lease ex:about ex:mall ; ex:rent 900 .
    """)
    assert said(source, "1") == {("in", f"{EX}mall"), ("in → street", "12 Mill Road")}


def test_a_hub_is_not_entered_and_its_users_are_not_its_parts(graph_of, run):
    staff = "".join(f'ex:p{n} ex:badge "{n}" ; ex:employer ex:firm ; ex:shift ex:day .' for n in range(12))
    source = graph_of(f'{staff} ex:firm rdfs:label "Acme" . ex:day ex:starts "06:00" .')
    assert said(source, "firm") == set()
    assert said(source, "p0") == {("badge", "0"), ("employer", "Acme"), ("shift", f"{EX}day")}
    assert len(run(source.members())) == 14


def test_a_cycle_ends(graph_of):
    source = graph_of('ex:1 rdfs:label "One" ; ex:p _:a . _:a ex:p _:b ; ex:v "a" . _:b ex:p _:a, ex:1 .')
    assert said(source, "1") == {("p → v", "a")}


def test_a_list_gives_its_items(graph_of):
    source = graph_of('ex:1 rdfs:label "Paper" ; ex:authors ("Ann" "Bo" "Cy" ex:d) . ex:d rdfs:label "Di" .')
    assert said(source, "1") == {("authors", name) for name in ("Ann", "Bo", "Cy", "Di")}


def test_a_name_on_a_node_of_its_own_names_the_entity(graph_of):
    source = graph_of("""
        ex:1 ex:P1_is_identified_by ex:n1, ex:code . ex:n1 a ex:E41_Appellation ; rdfs:label "Night Watch" .
        ex:code a ex:E42_Identifier ; ex:content "SK-C-5" .
        ex:2 ex:title [ ex:mainTitle "Milkmaid" ] .
        ex:3 rdfs:label "Abbey Road" ; ex:label ex:apple . ex:apple rdfs:label "Apple Records" .
    """)
    assert {
        each.iri.removeprefix(EX): (each.label, *each.aliases) for each in source.everything() if each.label
    } == {
        "1": ("Night Watch",),
        "2": ("Milkmaid",),
        "3": ("Abbey Road",),
        "apple": ("Apple Records",),
    }
    assert ("is identified by → content", "SK-C-5") in said(source, "1")
