"""Every dialect must give these answers, whether a key is asked about alone, with a few or in a batch.

To test another engine, load `fixture.py`'s graph into it and set `GLEE_TEST_ENDPOINT` to its URL.
"""

import os
from itertools import count

import pytest

from glee_federated.model.entity import Entity
from glee_federated.sources.protocol import Hit
from glee_federated.sources.sparql import connection
from glee_federated.sources.sparql.dialects import DIALECTS, Dialect
from tests.sources.sparql.asking import ask
from tests.sources.sparql.fixture import EX, FIRST, ITEMS, ODD_NAMES
from tests.support.graphs import DBR, WD

WDT = "http://www.wikidata.org/prop/direct/"
ALL = [f"{WD}Q{FIRST + n}" for n in range(ITEMS)]
# The server, and the form to use in place of the one that it is recognised to need.
ENGINES = {
    "virtuoso": ("on_virtuoso", None),
    **{type(form).__name__: ("on_virtuoso", form) for form in DIALECTS["virtuoso"].forms[1:]},
    "oxigraph": ("on_oxigraph", None),
    # QLever's queries are standard, so another engine can show that they mean the same.
    "qlever's queries": ("on_oxigraph", DIALECTS["qlever"]),
}
GIVEN = os.environ.get("GLEE_TEST_ENDPOINT")


@pytest.fixture(params=[GIVEN] if GIVEN else ENGINES)
def asked(request, tmp_path, monkeypatch):
    """Runs a job on the engine, each time from an empty cache."""
    url, homes = GIVEN, count()
    if not GIVEN:
        server, form = ENGINES[request.param]
        url = request.getfixturevalue(server)
        if form:
            monkeypatch.setattr(connection, "recognise", lambda _: form)
            monkeypatch.setattr(type(form), "forms", Dialect.forms)
            monkeypatch.setattr(type(form), "takes_plain_form", False)
    return lambda job, **options: ask(tmp_path / str(next(homes)), url, job, **options)


@pytest.fixture
def in_any_batch(asked):
    """The answers for some keys, which must not depend on the others that they are asked with."""

    def answers(question, keys, fillers):
        async def alone(graph):
            return {key: (await question(graph, [key])).get(key) for key in keys}

        expected = asked(alone)
        for batch in (keys, [*keys, *fillers]):
            found = asked(lambda graph, batch=batch: question(graph, batch))
            assert {key: found.get(key) for key in keys} == expected
        return list(expected.values())

    return answers


def test_records(in_any_batch):
    keys = [ALL[4], ALL[5], f"{WD}Q404", "http://example.org/a b"]
    item, odd, absent, invalid = in_any_batch(lambda graph, keys: graph.entities(keys), keys, ALL)
    assert (item.label, item.aliases, item.description) == ("Item 4", ("Alias 4",), "thing 4")
    assert (item.classes, item.same_as, item.version) == ((f"{WD}Q61",), (f"{DBR}Title_4",), "5")
    assert [(edge.label, edge.incoming) for edge in item.edges] == [
        ("Only Mul", False),
        ("", False),
        ("Item 2", False),
        ("Item 8", True),
        ("Item 9", True),
    ]
    assert [str(fact.value) for fact in item.facts] == ["viaf-4", "1804-03-04"]
    assert [str(fact.value) for fact in odd.facts] == ["viaf-5", "1805"]
    assert absent is invalid is None


def test_outlines(in_any_batch):
    item, absent = in_any_batch(lambda graph, keys: graph.outlines(keys), [ALL[4], f"{WD}Q404"], ALL)
    assert (item, absent) == (Entity(ALL[4], "Item 4", classes=(f"{WD}Q61",), language="en"), None)


def test_parts_of_an_entity(asked):
    firm = asked(lambda graph: graph.records([f"{EX}firm"]), profile="generic")[f"{EX}firm"]
    assert sorted(str(fact.value) for fact in firm.facts) == ["12b", "High Street"]
    assert [edge.label for edge in firm.edges if edge.iri == f"{EX}town"] == ["Townsville"] * 2


def test_hubs(in_any_batch):
    keys = [f"{WD}Q{number}" for number in (71, 72, 62, 61)]
    assert in_any_batch(lambda graph, keys: graph.degrees(keys), keys, ALL) == [201, 201, ITEMS, 0]
    entities = in_any_batch(lambda graph, keys: graph.entities(keys), keys, ALL)
    assert [sum(edge.incoming for edge in each.edges) for each in entities] == [0, 0, ITEMS, 0]


def test_names(in_any_batch):
    expected = {
        "Item 7": (Hit(ALL[7]),),
        "Alias 7": (Hit(ALL[7]),),
        "Title 7": (Hit(ALL[7], declared=True),),
        "Quote 7": (),
        "Ding 7": (),
        "Crowd": None,
        "researcher": (Hit(f"{WD}Q73"),),
        "林淑媛": (Hit(f"{WD}Q65"),),
        "Quercus robur": (Hit(f"{WD}Q66"),),
        "a\x00b": (),
        **{name: (Hit(f"{WD}Q{FIRST + 500 + n}"),) for n, name in enumerate(ODD_NAMES)},
    }
    fillers = [f"Item {n}" for n in range(900)]
    assert in_any_batch(lambda graph, keys: graph.named(keys), list(expected), fillers) == list(
        expected.values()
    )


def test_names_in_other_languages(asked):
    names, tags = (
        ["Ding 1", "Ding 2", "Item 3", "Title 3", "Nobody"],
        ["de", "en", "fr", *(f"x-{n}" for n in range(40))],
    )
    assert asked(lambda graph: graph.languages_of(names, tags)) == {"de": 2, "en": 1}
    assert asked(lambda graph: graph.with_languages(["de"]).named(["Ding 1"])) == {"Ding 1": (Hit(ALL[1]),)}
    item = asked(lambda graph: graph.with_languages(["de"]).records([ALL[1]]))[ALL[1]]
    assert (item.label, item.aliases) == ("Item 1", ("Ding 1", "Alias 1"))


def test_a_crowd_under_a_higher_bound(asked):
    assert len(asked(lambda graph: graph.named(["Crowd"], 5000))["Crowd"]) == 600


def test_values(in_any_batch):
    texts, fillers = ["viaf-9", "thing 9", "nothing", "researcher"], [f"viaf-{n}" for n in range(400)]
    assert in_any_batch(lambda graph, keys: graph.holders(keys), texts, fillers) == [
        (Hit(ALL[9]),),
        (),
        (),
        None,
    ]
    born = in_any_batch(lambda graph, keys: graph.values_of(keys, [f"{WDT}P569"]), ALL[2:4], ALL)
    assert [str(fact.value) for facts in born for fact in facts] == ["1802-03-04", "1803"]


def test_descriptions_versions_and_definitions(in_any_batch, asked):
    assert in_any_batch(lambda graph, keys: graph.descriptions(keys), ALL[:2], ALL) == ["thing 0", "thing 1"]
    assert in_any_batch(lambda graph, keys: graph.versions(keys), ALL[:2], ALL) == ["1", "2"]
    fillers = [f"{WDT}P{n}" for n in range(50)]
    width, spaced = in_any_batch(
        lambda graph, keys: graph.properties(keys), [f"{WDT}P2049", f"{EX}has space"], fillers
    )
    assert (width.names[0], spaced.names) == ("width", ("has space",))
    classes = asked(lambda graph: graph.classes([f"{WD}Q61"], 3))
    assert [each.names[0] for each in classes.values()] == ["sort", "kind"]


def test_listings_in_pages(asked):
    def paged(job):
        return asked(job, bounds={"page_rows": 50})

    assert paged(lambda graph: graph.members(f"{WD}Q60")) == [f"{WD}Q61", *ALL]
    query = (
        f"PREFIX wdt: <{WDT}> # SELECT ?no\nselect ?item ?key {{ ?item wdt:P361 ?key ; wdt:P31 <{WD}Q61> }}"
    )
    assert paged(lambda graph: graph.selected(query)) == ALL
    names = {
        (row["key"].value, row["o"].value)
        for row in asked(lambda graph: graph.all_names(), bounds={"page_rows": 300})
    }
    assert {name for key, name in names if key == ALL[3]} == {"Item 3", "Alias 3"}
    assert sum(name == "Crowd" for _, name in names) == 600
    assert asked(lambda graph: graph.name_count(500)) is None
    assert asked(lambda graph: graph.name_count(5000)) > len(names)


def test_an_entity_over_the_bound_is_read_without_its_largest_properties(asked):
    keys = [f"{WD}Q74", ALL[4]]
    heavy, other = asked(lambda graph: graph.records(keys), bounds={"statements": 200}).values()
    assert (heavy.label, [str(fact.value) for fact in heavy.facts]) == ("Heavy", ["viaf-heavy"])
    assert other == asked(lambda graph: graph.records(keys))[ALL[4]]
