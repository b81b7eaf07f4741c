"""Close relatives. With the counterpart there it is found; with it gone, the relative is not matched."""

from typing import NamedTuple

import pytest

from glee_federated import Link, align, load_settings
from glee_federated.text.iris import resource_iri
from tests.support.graphs import DBR, SAMPLE, WD, with_sample

PROPERTIES = {"director": "P57", "starring": "P161", "writer": "P58", "genre": "P136", "country": "P17"}
PROPERTIES |= {"recordLabel": "P264", "birthPlace": "P19", "birthDate": "P569", "releaseDate": "P577"}
LABELS = {"P57": "director", "P161": "starring", "P58": "writer", "P136": "genre", "P264": "record label"}
LABELS |= {"P19": "birth place", "P577": "release date"}


class Thing(NamedTuple):
    title: str
    kind: str
    description: str
    facts: dict


ROCKY = {"starring": ["Sylvester Stallone", "Talia Shire"], "writer": ["Sylvester Stallone"]}
DUNE = {"writer": ["Frank Herbert"], "genre": ["Science fiction"]}
BAND = {"recordLabel": ["Vertigo Records"], "genre": ["Heavy metal"]}
BUSH = {"country": ["United States of America"]}
TRAPS = {
    "sequel": (
        Thing("Rocky II", "film", "1979 film", ROCKY | {"releaseDate": "1979-06-15"}),
        Thing("Rocky III", "film", "1982 film", ROCKY | {"releaseDate": "1982-05-28"}),
    ),
    "first of a series": (
        Thing("Rocky", "film", "1976 film", ROCKY | {"releaseDate": "1976-11-21"}),
        Thing("Rocky II", "film", "1979 film", ROCKY | {"releaseDate": "1979-06-15"}),
    ),
    "volume": (
        Thing(
            "Kill Bill: Volume 1", "film", "film by Quentin Tarantino", {"director": ["Quentin Tarantino"]}
        ),
        Thing(
            "Kill Bill: Volume 2", "film", "film by Quentin Tarantino", {"director": ["Quentin Tarantino"]}
        ),
    ),
    "regnal number": (
        Thing("Louis XIV", "person", "King of France", {"country": ["France"], "birthDate": "1638-09-05"}),
        Thing("Louis XV", "person", "King of France", {"country": ["France"]}),
    ),
    "film and novel": (
        Thing("Dune (1984 film)", "film", "1984 film by David Lynch", DUNE | {"director": ["David Lynch"]}),
        Thing("Dune (novel)", "novel", "1965 novel by Frank Herbert", DUNE),
    ),
    "film and series": (
        Thing("Fargo (film)", "film", "1996 film", {"genre": ["Black comedy"], "releaseDate": "1996-03-08"}),
        Thing(
            "Fargo (TV series)", "television series", "2014 television series", {"genre": ["Black comedy"]}
        ),
    ),
    "film and franchise": (
        Thing(
            "Alien (film)",
            "film",
            "1979 film",
            {"starring": ["Sigourney Weaver"], "releaseDate": "1979-05-25"},
        ),
        Thing("Alien (franchise)", "media franchise", "media franchise", {"starring": ["Sigourney Weaver"]}),
    ),
    "album and band": (
        Thing("Black Sabbath (album)", "album", "1970 studio album", BAND | {"releaseDate": "1970-02-13"}),
        Thing("Black Sabbath", "band", "English rock band", BAND),
    ),
    "city and province": (
        Thing("Salamanca", "city", "city in Spain", {"country": ["Spain"]}),
        Thing("Salamanca (province)", "province", "province of Spain", {"country": ["Spain"]}),
    ),
    "father and son": (
        Thing("George Bush (born 1924)", "person", "American politician", BUSH | {"birthDate": "1924-06-12"}),
        Thing("George Bush (born 1946)", "person", "American politician", BUSH | {"birthDate": "1946-07-06"}),
    ),
    "senior and junior": (
        Thing("Douglas Fairbanks", "person", "American actor", BUSH | {"birthDate": "1883-05-23"}),
        Thing("Douglas Fairbanks Jr.", "person", "American actor", BUSH | {"birthDate": "1909-12-09"}),
    ),
}


def item(name):
    return f"wd:Q{int.from_bytes(name.encode()) % 10**12}"


def resource(title):
    return f"<{resource_iri(title)}>"


def in_dbpedia(thing):
    kind = f"dbo:{thing.kind.title().replace(' ', '')}"
    yield f'{resource(thing.title)} rdfs:label "{thing.title}"@en ; a {kind} . {kind} rdfs:label "{thing.kind}"@en .'
    for name, values in thing.facts.items():
        objects = [f'"{values}"^^xsd:date'] if isinstance(values, str) else map(resource, values)
        yield f"{resource(thing.title)} dbo:{name} {', '.join(objects)} ."


def in_wikidata(thing):
    subject, label = item(thing.title), thing.title.partition(" (")[0]
    yield f'{subject} rdfs:label "{label}"@en ; schema:description "{thing.description}"@en ; wdt:P31 {item(thing.kind)} .'
    yield f'{item(thing.kind)} rdfs:label "{thing.kind}"@en .'
    for name, values in thing.facts.items():
        if isinstance(values, str):
            yield f'{subject} wdt:{PROPERTIES[name]} "{values}T00:00:00Z"^^xsd:dateTime .'
        for value in () if isinstance(values, str) else values:
            yield f'{subject} wdt:{PROPERTIES[name]} {item(value)} . {item(value)} rdfs:label "{value}"@en .'
    for name, text in LABELS.items():
        yield f'wd:{name} wikibase:directClaim wdt:{name} ; rdfs:label "{text}"@en .'


@pytest.fixture
def aligned(tmp_path):
    def run(source, dbpedia="", wikidata="", **options):
        graphs = {"dbpedia": dbpedia, "wikidata": wikidata}
        return align(
            source, *(f"{name}={with_sample(tmp_path, name, graphs[name])}" for name in graphs), **options
        )

    return run


def turtle(write, things):
    return "\n".join(line for thing in things for line in write(thing))


def iri(title):
    return item(title).replace("wd:", WD)


@pytest.mark.parametrize("trap", TRAPS)
def test_each_finds_its_own_counterpart_both_ways(aligned, trap):
    things = TRAPS[trap]
    links = {resource_iri(thing.title): iri(thing.title) for thing in things}
    links |= {target: source for source, target in links.items()}
    rows = aligned(list(links), turtle(in_dbpedia, things), turtle(in_wikidata, things))
    assert [(row.status, row.target) for row in rows] == [("matched", target) for target in links.values()]


@pytest.mark.parametrize("relative_in_source", [True, False])
@pytest.mark.parametrize("absent", [0, 1])
@pytest.mark.parametrize("trap", TRAPS)
def test_a_relative_does_not_stand_in_for_an_absent_counterpart(aligned, trap, absent, relative_in_source):
    sought, relative = TRAPS[trap][absent], TRAPS[trap][1 - absent]
    sources = [sought, relative] if relative_in_source else [sought]
    row = aligned(resource_iri(sought.title), turtle(in_dbpedia, sources), turtle(in_wikidata, [relative]))
    assert row.status in ("no_match", "review")


@pytest.mark.parametrize("page", ["disambiguation page", "list article", "category"])
def test_a_wiki_page_is_not_the_thing(aligned, page):
    mercury = Thing("Mercury", "planet", f"Wikimedia {page}", {"country": ["Sun"]})
    row = aligned("dbr:Mercury", turtle(in_dbpedia, [mercury]), turtle(in_wikidata, [mercury]))
    assert (row.status, row.candidates[0].label) == ("no_match", "Mercury")


def test_a_disambiguation_page_matches_none_of_its_entries(aligned):
    assert aligned("dbr:USS_Enterprise").status == "no_match"


def test_a_redirect_is_not_identity(aligned):
    dbpedia = 'dbr:Gunner rdfs:label "Gunner"@en ; dbo:wikiPageRedirects dbr:Leopard_2 .'
    wikidata = 'wd:Q1 rdfs:label "Gunner"@en ; wdt:P31 wd:Q5 .'
    from_redirect, to_redirect = aligned(["dbr:Gunner", "wd:Q1"], dbpedia, wikidata)
    assert from_redirect.status == "review"
    assert "redirects to" in from_redirect.notes[-1]
    assert to_redirect.status == "no_match"
    assert [each.iri for each in to_redirect.candidates] == [f"{DBR}Leopard_2"]


def test_a_merged_item_is_the_item_that_it_became(aligned):
    row = aligned("wd:Q900000099")
    assert (row.source, row.target) == (f"{WD}Q900000099", f"{DBR}Supermarine_Spitfire")
    assert "merged into" in row.notes[0]


@pytest.mark.parametrize("name", ["Io", "The Extraordinarily Long and Unmistakable Name"])
def test_a_name_alone_is_review(aligned, name):
    row = aligned("dbr:X", f'dbr:X rdfs:label "{name}"@en .', f'wd:Q1 rdfs:label "{name}"@en .')
    assert (row.status, row.target, row.notes) == ("review", f"{WD}Q1", ("Nothing but the name agrees.",))


def test_namesakes_that_nothing_tells_apart_are_review(aligned):
    twins = " ".join(
        f'wd:Q{n} rdfs:label "Tiger"@en ; wdt:P279 wd:Q12876 ; wdt:P495 wd:Q183 .' for n in (1, 2)
    )
    row = aligned(
        "dbr:Tiger", 'dbr:Tiger rdfs:label "Tiger"@en ; a dbo:Weapon ; dbo:origin dbr:Germany .', twins
    )
    assert row.status == "review"
    assert row.confidence <= 0.5


def test_a_rare_neighbour_weighs_more_than_a_common_one(aligned):
    crowd = " ".join(f"wd:Q{n} wdt:P17 wd:Q79 ." for n in range(1000, 1300))
    weights = [
        aligned("dbr:Ramses_II_tank", wikidata=more).explanation.neighbours[0].weight for more in ("", crowd)
    ]
    assert weights[0] > weights[1] > 0


def test_a_declared_link_gives_a_candidate_and_a_line_of_evidence(aligned):
    dbpedia = 'dbr:Panzer rdfs:label "Panzer"@en ; owl:sameAs wd:Q1 ; a dbo:Weapon .'
    wikidata = 'wd:Q1 rdfs:label "Panzerkampfwagen"@en ; wdt:P279 wd:Q728 .'
    row = aligned("dbr:Panzer", dbpedia, wikidata)
    assert (row.status, row.target) == ("matched", f"{WD}Q1")
    assert "declared_link" in {line.kind for line in row.explanation.evidence}
    without = load_settings(overrides={"alignment": {"declared_links": False}})
    assert aligned("dbr:Panzer", dbpedia, wikidata, config=without).status == "no_match"


def test_a_sitelink_is_a_declared_link(aligned):
    dbpedia = 'dbr:Cologne rdfs:label "Cologne"@en ; a dbo:City ; dbo:country dbr:Germany .'
    wikidata = """wd:Q365 rdfs:label "Köln"@mul ; wdt:P31 wd:Q515 ; wdt:P17 wd:Q183 .
      <https://en.wikipedia.org/wiki/Cologne> schema:about wd:Q365 ; schema:name "Cologne"@en ;
        schema:isPartOf <https://en.wikipedia.org/> ."""
    for row, target in zip(
        aligned(["dbr:Cologne", "Q365"], dbpedia, wikidata), (f"{WD}Q365", f"{DBR}Cologne"), strict=True
    ):
        assert (row.status, row.target) == ("matched", target)
        assert "declared_link" in {line.kind for line in row.explanation.evidence}


@pytest.mark.parametrize(
    ("source", "wrong"), [("dbr:Leopard_1", "wd:Q900000004"), ("dbr:George_S._Patton", "wd:Q900000015")]
)
def test_a_declared_link_that_the_evidence_contradicts_is_review(aligned, source, wrong):
    assert wrong in SAMPLE["wikidata"].read_text("utf-8")
    row = aligned(source, f"<{source.replace('dbr:', DBR)}> owl:sameAs {wrong} .")
    assert (row.status, row.notes) == ("review", ("The other evidence contradicts a declared link.",))


def test_a_similar_name_and_a_class_are_not_enough(aligned):
    dbpedia = 'dbr:X rdfs:label "Grand Canal Transport Company"@en ; a dbo:Ship .'
    wikidata = 'wd:Q1 rdfs:label "Grand Canal Transport Company ship"@en ; wdt:P31 wd:Q11446 .'
    row = aligned(Link("dbr:X", "wd:Q1"), dbpedia, wikidata)
    assert (row.status, row.notes) == (
        "review",
        ("The names differ, and no value, neighbour or link agrees.",),
    )
