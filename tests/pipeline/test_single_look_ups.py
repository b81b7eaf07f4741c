"""The starting weights are safe where nothing could be learned."""

from contextlib import nullcontext

import pytest

from glee_federated import align
from tests.support.graphs import WD, graph_options, with_sample
from tests.support.invented import write_table
from tests.support.servers import oxigraph

CLASSES = """
wd:Q11424 rdfs:label "film"@en ; wdt:P279 wd:Q386724 . wd:Q24869 rdfs:label "feature film"@en ; wdt:P279 wd:Q11424 .
wd:Q386724 rdfs:label "work"@en . wd:Q4022 rdfs:label "river"@en . wd:Q34876 rdfs:label "province"@en .
wd:P577 wikibase:directClaim wdt:P577 ; rdfs:label "publication date"@en .
wd:P625 wikibase:directClaim wdt:P625 ; rdfs:label "coordinate location"@en .
wd:P1082 wikibase:directClaim wdt:P1082 ; rdfs:label "population"@en .
"""


def day(text):
    return f'"{text}T00:00:00Z"^^xsd:dateTime'


@pytest.fixture
def wikidata(tmp_path):
    return lambda turtle: f"wikidata={with_sample(tmp_path, 'wikidata', CLASSES + turtle)}"


@pytest.fixture
def dbpedia(tmp_path):
    return lambda turtle: f"dbpedia={with_sample(tmp_path, 'dbpedia', turtle)}"


@pytest.mark.parametrize("kind", ["wd:Q11424", "Q11424", f"{WD}Q11424", "film"])
@pytest.mark.parametrize("given_as", ["option", "column"])
def test_a_type_keeps_out_another_kind_but_not_a_subclass_or_the_classless(
    glee, tmp_path, wikidata, kind, given_as
):
    target = wikidata(
        "".join(
            f'wd:Q{n} rdfs:label "{name}"@en ; wdt:P577 {day(f"199{n}-04-11")} {classes} .\n'
            for n, name, classes in (
                (1, "Vellamo", "; wdt:P31 wd:Q4022"),
                (2, "Tuonela", "; wdt:P31 wd:Q24869"),
                (3, "Marjatta", ""),
            )
        )
    )
    rows = [(name, f"199{n}-04-11") for n, name in enumerate(["Vellamo", "Tuonela", "Marjatta"], 1)]
    header, cells, options = (["type"], [kind], []) if given_as == "column" else ([], [], ["--type", kind])
    table = write_table(
        tmp_path / "rows.csv", ["name", "publication date", *header], [(*row, *cells) for row in rows]
    )
    found = glee("align", "-i", table, "--target", target, *options, "-f", "jsonl").rows
    assert [(row["status"], row["target"]) for row in found] == [
        ("no_match", None),
        ("matched", f"{WD}Q2"),
        ("matched", f"{WD}Q3"),
    ]


def test_a_property_is_not_the_occupation_of_its_name(dbpedia, wikidata):
    source = dbpedia('dbo:director a owl:ObjectProperty ; rdfs:label "director"@en .')
    occupation = 'wd:Q1 rdfs:label "director"@en ; wdt:P31 wd:Q2 . wd:Q2 rdfs:label "occupation"@en .\n'
    assert align("dbo:director", source, wikidata(occupation)).status == "no_match"
    both = (
        occupation + 'wd:P57 a wikibase:Property ; wikibase:directClaim wdt:P57 ; rdfs:label "director"@en .'
    )
    row = align("dbo:director", source, wikidata(both))
    assert (row.target, row.relation) == (f"{WD}P57", "property")


@pytest.mark.parametrize("as_row", [False, True])
def test_a_city_is_not_the_province_of_its_name(dbpedia, wikidata, as_row):
    facts = 'rdfs:label "Zamorra"@en ; wdt:P17 wd:Q36 ; wdt:P625 "Point(19.94 50.06)"^^geo:wktLiteral'
    province, city = f"wd:Q1 {facts} ; wdt:P31 wd:Q34876 .", f"wd:Q2 {facts} ; wdt:P31 wd:Q515 ."
    graph = dbpedia(
        'dbr:Zamorra rdfs:label "Zamorra"@en ; a dbo:City ; dbo:country dbr:Poland ; dbo:location "50.06 19.94" .'
    )
    row = {"name": "Zamorra", "type": "city", "country": "Poland", "latitude": 50.06, "longitude": 19.94}
    asked = (row, None) if as_row else ("dbr:Zamorra", graph)
    assert align(*asked, wikidata(province)).status in ("review", "no_match")
    assert align(*asked, wikidata(province + city)).target == f"{WD}Q2"


@pytest.mark.parametrize(
    ("present", "absent"), [("Ingrid", "Solveig"), ("Daria", "Maria"), ("Alexander", "Alexandra")]
)
def test_twins_are_two_people(wikidata, present, absent):
    target = wikidata(
        f'wd:Q1 rdfs:label "{present} Lindqvarn"@en ; wdt:P31 wd:Q5 ; wdt:P569 {day("1991-06-17")} ; wdt:P19 wd:Q2 .'
        'wd:Q2 rdfs:label "Little Snoring"@en .'
    )
    cells = {"type": "person", "birth date": "1991-06-17", "place of birth": "Little Snoring"}
    one, other = (align({"name": f"{each} Lindqvarn", **cells}, target=target) for each in (present, absent))
    assert (one.status, one.target) == ("matched", f"{WD}Q1")
    assert other.status in ("review", "no_match")


@pytest.mark.parametrize("year", [0, 30, 61])
def test_any_of_a_countrys_many_populations_agrees(glee, tmp_path, year):
    populations = [41_234_567 + 432_109 * each for each in range(62)]
    graphs = {
        "dbpedia": f'dbr:France rdfs:label "France"@en ; dbo:population {populations[year]} .',
        "wikidata": f'{CLASSES} wd:Q142 rdfs:label "France"@en ; wdt:P1082 {", ".join(map(str, populations))} .',
    }
    files = {name: with_sample(tmp_path, name, turtle) for name, turtle in graphs.items()}
    why = glee("align", "dbr:France", *graph_options(files), "-f", "jsonl").rows[0]["explanation"]
    assert ([each["target"]["value"] for each in why["values"]], why["conflicts"]) == (
        [str(populations[year])],
        [],
    )


@pytest.mark.parametrize("served", [False, True])
def test_a_name_in_another_script_is_matched_by_the_label_in_its_language(tmp_path, served):
    labels = {"김하늘": '"Kim Ha-neul"@en, "김하늘"@ko', "山田 花子": '"Hanako Yamada"@en, "山田花子"@ja'}
    items = (
        f"wd:Q{n} rdfs:label {each} ; wdt:P569 {day('1978-02-21')} ."
        for n, each in enumerate(labels.values(), 1)
    )
    graph = with_sample(tmp_path, "wikidata", "\n".join(items))
    with oxigraph([graph]) if served else nullcontext() as server:
        target = f"wikidata={server.url if server else graph}"
        rows = [align({"name": name, "born": "1978-02-21"}, target=target) for name in labels]
    assert [(row.status, row.target) for row in rows] == [("matched", f"{WD}Q1"), ("matched", f"{WD}Q2")]


@pytest.mark.parametrize("kind", ["writer", "tennis player"])
def test_an_occupation_as_the_type_admits_a_human_and_no_river(wikidata, kind):
    facts = f'rdfs:label "Edwina Marlock"@en ; wdt:P569 {day("1902-03-14")} ; wdt:P31'
    row = {"name": "Edwina Marlock", "type": kind, "born": "1902-03-14"}
    classes = "wd:Q5", 'wd:Q2 . wd:Q2 rdfs:label "person"@en', "wd:Q4022"
    statuses = [align(row, target=wikidata(f"wd:Q1 {facts} {each} .")).status for each in classes]
    assert statuses == ["matched", "matched", "no_match"]
