import json
import shutil

import pytest

from tests.sets.conftest import LEOPARD_1, changes, short
from tests.support.graphs import DBR, LINKS, SAMPLE, WD

LINKED = [source for source, target in LINKS.items() if target]


def test_it_reports_exactly_what_changed_on_the_server(live, home):
    live.save()
    assert changes(live.refresh()) == {}

    live.merge("Q900000013", "Q900000101")
    live.delete("Q900000009")
    live.restate("Q900000017", "P570", '"1961-06-04"^^xsd:date')
    live.restate("Q900000020", "P18", '"An edit that bears on no evidence"')
    live.edit_wikidata(f"INSERT DATA {{ {LEOPARD_1} }}")
    expected = {
        "added": {"Leopard_1": (None, "Q900000100")},
        "removed": {"USS_Inchon": ("Q900000009", None)},
        "changed": {
            "General_Dynamics_F-16_Fighting_Falcon": ("Q900000013", "Q900000101"),
            "Józef_Haller": ("Q900000017", "Q900000017"),
        },
    }

    untouched = (home / "sets" / "set.sqlite").read_bytes()
    assert changes(live.refresh("--dry-run")) == expected
    assert (home / "sets" / "set.sqlite").read_bytes() == untouched

    report = live.refresh()
    assert changes(report) == expected
    assert report["unchanged"] == len(LINKS) - 4
    assert "no longer describes" in report["removed"][0]["reason"]
    assert "merged into" in report["changed"][0]["reason"]
    assert "1961-06-04" in report["changed"][1]["reason"]
    assert live.rows()["Leopard_1"]["status"] == "matched"
    assert changes(live.refresh()) == {}
    assert "removed" in live.glee("sets", "history", "set", "dbr:USS_Inchon").out


def test_an_outage_leaves_every_link_standing(live):
    live.save()
    before = live.rows()
    live.delete("Q900000009")
    for proxy, reply in [(live.wikidata, "503"), (live.dbpedia, None)]:
        proxy.down(reply)
        report = live.refresh(code=1)
        assert changes(report).keys() == {"failed"}
        assert len(report["failed"]) == len(LINKS)
        assert all(each["before"] == each["after"] for each in report["failed"])
        assert live.rows() == before
        proxy.up()
    assert changes(live.refresh()).keys() == {"removed"}


def test_a_failure_while_aligning_again_is_tried_at_the_next_refresh(live):
    live.save()
    live.delete("Q900000009")
    live.wikidata.rule = lambda exchange: (
        "503" if '"USS Inchon"' in exchange.query or "?up" in exchange.query else None
    )
    assert "USS_Inchon" in changes(live.refresh(code=1))["failed"]
    assert live.rows()["USS_Inchon"]["status"] == "matched"
    live.wikidata.rule = None
    assert changes(live.refresh()) == {"removed": {"USS_Inchon": ("Q900000009", None)}}


def test_rows_that_failed_when_saved_are_due_at_any_age(live):
    live.wikidata.down("503")
    live.save("dbr:Leopard_2", "not an IRI", code=1)
    live.wikidata.up()
    assert changes(live.refresh("--max-age", "7d")) == {"added": {"Leopard_2": (None, "Q900000004")}}


def test_an_unchanged_set_costs_a_versioned_graph_one_request(live):
    live.save(*LINKED)
    first = live.wikidata.count
    assert live.refresh()["unchanged"] == len(LINKED)
    assert live.wikidata.count - first == 1 <= first / 5


def test_only_what_is_older_than_the_age_is_checked(live):
    live.save()
    live.delete("Q900000009")
    asked = live.wikidata.count + live.dbpedia.count
    report = live.refresh("--max-age", "1h")
    assert (changes(report), report["unchanged"], report["skipped"]) == ({}, 0, len(LINKS))
    assert live.wikidata.count + live.dbpedia.count == asked
    assert live.glee("refresh", "set", "--max-age", "1h", "--quiet") == (0, "", "")
    assert "is not an age" in live.glee("refresh", "set", "--max-age", "7").err


def test_full_sees_an_edit_that_no_version_tells_of(live):
    live.save(*LINKED)
    live.edit_wikidata(
        "DELETE WHERE { wd:Q900000009 rdfs:label ?o }; DELETE WHERE { wd:Q900000009 wdt:P137 ?o }"
    )
    assert changes(live.refresh()) == {}
    assert changes(live.refresh("--full")).keys() == {"removed"}


def test_a_reload_stops_it_unless_forced(live):
    live.save()
    before = live.rows()
    live.delete("Q17216121", "Q900000009", "Q900000011", "Q900000013", "Q900000017", "Q900000020")
    result = live.glee("refresh", "set")
    assert result.code == 1
    assert "6 of the 14 links" in result.err
    assert live.rows() == before
    assert len(live.refresh("--force")["removed"]) == 6


def test_a_merge_is_followed_to_an_item_of_another_name(live):
    live.save(*LINKED)
    live.merge("Q900000017", "Q900000101")
    live.edit_wikidata(
        "DELETE WHERE { wd:Q900000101 rdfs:label ?o }; DELETE WHERE { wd:Q900000101 wdt:P27 ?o };"
        'INSERT DATA { wd:Q900000101 rdfs:label "Józef Haller von Hallenburg"@en }'
    )
    live.refresh()
    row = live.rows()["Józef_Haller"]
    assert row["target"] == row["explanation"]["target"]["iri"] == f"{WD}Q900000101"


def test_a_source_that_became_a_redirect_keeps_no_link(live):
    live.save(*LINKED)
    live.edit_dbpedia(
        "DELETE WHERE { dbr:USS_Inchon ?p ?o };"
        'INSERT DATA { dbr:USS_Inchon rdfs:label "USS Inchon"@en ; dbo:wikiPageRedirects dbr:Egypt }'
    )
    (removed,) = live.refresh()["removed"]
    assert short(removed["source"]) == "USS_Inchon"
    assert "redirects to" in removed["reason"]


@pytest.mark.parametrize("selection", ["--all", "--query", "a list"])
def test_a_query_or_a_whole_source_gains_entities_and_a_list_does_not(live, tmp_path, selection):
    (query := tmp_path / "ships.rq").write_text("SELECT ?s { ?s a <http://dbpedia.org/ontology/Ship> }")
    live.save(*{"--all": ["--all"], "--query": ["--query", query], "a list": ["dbr:Berlin"]}[selection])
    before = live.rows().keys()
    live.edit_dbpedia(
        'INSERT DATA { dbr:Vasa rdfs:label "Vasa"@en ; a dbo:Ship . dbr:Bonn rdfs:label "Bonn"@en ; a dbo:City }'
    )
    live.refresh()
    gained = {"--all": {"Vasa", "Bonn"}, "--query": {"Vasa"}, "a list": set()}[selection]
    assert live.rows().keys() == before | gained


def test_a_class_gains_members_and_one_target_keeps_one_source(live):
    live.save("--class", "dbo:Weapon")
    live.edit_dbpedia(
        """INSERT DATA { dbr:Ramses_II_twin rdfs:label "Ramses II tank"@en ; a dbo:Weapon, dbo:Device ;
        dbo:type dbr:Main_battle_tank ; dbo:width "3.42"^^xsd:double ; dbo:height "2.40"^^xsd:double ;
        dbo:origin dbr:Egypt }"""
    )
    report = live.refresh("--max-age", "1d")
    assert [(short(each["source"]), each["before"]) for each in report["added"]] == [("Ramses_II_twin", None)]
    twins = ("Ramses_II_tank", "Ramses_II_twin")
    assert "review" in [live.rows()[each]["status"] for each in twins]

    live.edit_dbpedia("DELETE WHERE { dbr:Ramses_II_twin ?p ?o }")
    live.refresh()
    assert [live.rows()[each]["status"] for each in twins] == ["matched", "not_found"]


def test_a_file_is_read_again_when_its_content_changes(glee, tmp_path, monkeypatch):
    copy = tmp_path / "copy.ttl"
    shutil.copy(SAMPLE["wikidata"], copy)
    (tmp_path / "people.csv").write_text("name,type,birth date\nJózef Haller,human,1873-08-13\n", "utf-8")
    monkeypatch.chdir(tmp_path)
    graphs = ("--source", f"dbpedia={SAMPLE['dbpedia']}", "--target", "wikidata=copy.ttl")
    assert glee("align", "dbr:Józef_Haller", "-i", "people.csv", *graphs, "--save", "set").code == 0
    monkeypatch.chdir(tmp_path.parent)
    assert "2 unchanged" in glee("refresh", "set").out

    copy.write_text(copy.read_text("utf-8").replace("Q900000017", "Q900000101"), "utf-8")
    report = json.loads(glee("refresh", "set", "--format", "json", "--force").out)
    assert [short(each["after"]["target"]) for each in report["changed"]] == ["Q900000101"] * 2

    copy.unlink()
    assert "there is no file" in glee("refresh", "set").err


def test_several_targets_must_still_agree_after_a_refresh(live, tmp_path):
    table = tmp_path / "people.csv"
    table.write_text("name,type,birth date\nJózef Haller,person,1873-08-13\n", "utf-8")
    targets = ("--target", f"dbpedia={live.dbpedia.url}", "--target", f"wikidata={live.wikidata.url}")
    assert live.glee("align", "-i", table, *targets, "--save", "set").code == 0

    def statuses():
        return [row["status"] for row in live.glee("export", "set").rows]

    assert statuses() == ["matched", "matched"]
    assert changes(live.refresh()) == {}
    live.edit_wikidata(
        """INSERT DATA { wd:Q900000101 rdfs:label "Haller von Hallenburg"@en ; wdt:P31 wd:Q5 ;
        wdt:P27 wd:Q36 ; wdt:P569 "1873-08-13"^^xsd:date ; wdt:P570 "1960-06-04"^^xsd:date }"""
    )
    live.edit_dbpedia(
        f"DELETE WHERE {{ <{DBR}Józef_Haller> dbo:deathYear ?o }};"
        f"INSERT DATA {{ <{DBR}Józef_Haller> owl:sameAs wd:Q900000101 ;"
        ' dbo:alias "Haller von Hallenburg"@en }'
    )
    report = live.refresh("--force")
    assert statuses() == ["review", "review"]
    assert all("not each other's" in each["reason"] for each in report["removed"])
    assert changes(live.refresh()) == {}
