from glee_federated.candidates.blocking import BlockingIndex
from glee_federated.evidence.agreement import year_key
from glee_federated.model.entity import Edge, Entity, Fact
from glee_federated.model.values import Date, Text
from tests.support.pairs import thing

BORN, TOWN = "urn:x:born", "urn:x:town"
PEOPLE = [
    Entity("urn:x:1", "Edith Carrow", facts=(Fact(BORN, Date(1880, 3, 4)), Fact(TOWN, Text("Dover")))),
    Entity(
        "urn:x:2",
        "Carrow, Dr. Edith",
        facts=(Fact(BORN, Date(1880)),),
        edges=(Edge(TOWN, "urn:x:d", "DOVER"),),
    ),
    Entity("urn:x:3", "Ida Brandt (painter)", ("Ida Lund",), facts=(Fact(BORN, Date(1868, 5, 6)),)),
    Entity("urn:x:part", facts=(Fact(TOWN, Text("Dover")),)),
]


def index():
    return BlockingIndex([each.iri for each in PEOPLE], lambda: PEOPLE, lambda: [True, True, True, False])


def test_any_reading_or_alias_finds_an_entity():
    assert index().named(Entity("", "CARROW Edith")) == {"urn:x:1", "urn:x:2"}
    assert index().named(Entity("", "Lund, Ida")) == index().named(Entity("", "ida brandt")) == {"urn:x:3"}


def test_values_are_counted_by_property_and_not_for_parts():
    people = index()
    assert people.holders("dover") == 2
    assert people.share(BORN, year_key(Date(1880))) == 1.5 / 3
    assert people.share(BORN, "1880-03-04") == 0.5 / 3
    assert people.share(TOWN, "dover") == 1.5 / 2
    assert people.share(BORN, "dover") == people.share("urn:x:other", "dover") == 0


def test_a_very_name_finds_only_those_that_have_it():
    assert index().exactly("Edith Carrow") == {"urn:x:1"}
    assert (index().exactly("Ida Lund"), index().exactly("ida lund")) == ({"urn:x:3"}, set())


def test_a_look_alike_gains_promise_from_its_letters_and_from_rare_values():
    def promise(name, **facts):
        return index().look_alikes([thing(name, facts=facts)])[0].get("urn:x:3", 0.0)

    born = Date(1868, 5, 6)
    assert (
        promise("Ida Brand", born=born) > promise("Ida Brand") > promise("Ide Brand") > promise("Otto") == 0
    )
    assert promise("Otto", born=born) >= 0.5


def test_entities_with_no_names_or_values():
    empty = BlockingIndex(["urn:x:1"], lambda: [Entity("urn:x:1")], lambda: [True])
    assert (empty.named(Entity("", "Ida")), empty.holders("x"), empty.share(BORN, "x")) == (set(), 0, 0)
    assert empty.look_alikes([]) == empty.spelt_alike([]) == []
