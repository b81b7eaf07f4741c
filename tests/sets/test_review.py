import json

from tests.sets.conftest import LEOPARD_1, changes, short
from tests.support.graphs import DBR, WD


def links(glee):
    lines = glee("export", "set", "--format", "nt").out.splitlines()
    return {short(line.split()[0][1:-1]): short(line.split()[2][1:-1]) for line in lines}


def listed(glee, *options):
    return {
        short(row["source"]): row for row in json.loads(glee("review", "set", "-f", "json", *options).out)
    }


def test_exports_follow_the_verdicts(glee, saved):
    before, rows = links(glee), glee("export", "set").rows
    verdicts = (
        "--accept",
        "dbr:USS_Inchon",
        "--reject",
        "dbr:Berlin",
        "--correct",
        "dbr:Leopard_1",
        "Q12876",
    )
    assert glee("review", "set", *verdicts, "--note", "checked").code == 0
    assert links(glee) == {key: value for key, value in before.items() if key != "Berlin"} | {
        "Leopard_1": "Q12876"
    }
    assert glee("export", "set", "--format", "sssom").out.count("ManualMappingCuration") == 2
    corrected = listed(glee, "--status", "corrected")["Leopard_1"]
    assert corrected["explanation"]["target"]["iri"] == f"{WD}Q12876"
    assert corrected["verdict"]["note"] == "checked"

    assert glee("review", "set", "--undo", "dbr:Berlin", "--undo", "dbr:Leopard_1").code == 0
    assert glee("export", "set").rows[2] == rows[2]
    assert links(glee) == before
    kinds = [
        each["kind"] for each in json.loads(glee("sets", "history", "set", "dbr:Berlin", "-f", "json").out)
    ]
    assert kinds == ["rejected", "withdrawn"]


def test_a_target_that_a_person_gave_is_taken_from_the_row_that_matched_it(glee, saved):
    glee("review", "set", "--correct", "dbr:Leopard_1", "Q900000004")
    assert "Leopard_2" not in links(glee)
    assert f"{DBR}Leopard_1" in listed(glee)["Leopard_2"]["notes"][-1]
    glee("refresh", "set", "--full")
    assert "Leopard_2" not in links(glee)
    glee("review", "set", "--reject", "dbr:Leopard_1")
    assert links(glee)["Leopard_2"] == "Q900000004"


def test_a_row_that_lost_its_target_to_another_gets_it_when_that_one_is_rejected(glee, tmp_path):
    table = tmp_path / "rivals.csv"
    table.write_text("id,name,birth date\na,Józef Haller,1873-08-13\nb,Józef Haller,1873-08\n", "utf-8")
    glee("align", "--sample", "-i", table, "--save", "set")
    assert "urn:glee:id:b" in listed(glee)
    glee("review", "set", "--reject", "1")
    glee("refresh", "set", "--full")
    assert [row["status"] for row in glee("export", "set").rows] == ["no_match", "matched"]


def test_a_tables_set_has_the_rows_of_its_run_and_those_that_say_the_same_share_a_target(glee, tmp_path):
    table = tmp_path / "repeats.csv"
    lines = ["a,Józef Haller,1873-08-13", "b,Józef Haller,1873-08-13", "c,George S. Patton,1885-11-11"]
    table.write_text("\n".join(["id,name,birth date", *lines, "d,George S. Patton,"]), "utf-8")
    printed = glee("align", "--sample", "-i", table, "--save", "set", "-f", "jsonl").rows
    assert glee("export", "set").rows == printed
    assert glee("review", "set", "--accept", "1").err == ""
    assert [row["status"] for row in glee("export", "set").rows[:2]] == ["matched"] * 2


def test_a_refresh_flags_verdicts_and_never_overwrites_them(live):
    live.save()
    accepted = ("dbr:USS_Inchon", "dbr:Józef_Haller", "dbr:Supermarine_Spitfire", "dbr:Ramses_II_tank")
    live.glee("review", "set", *(part for each in accepted for part in ("--accept", each)))
    live.glee("review", "set", "--reject", "dbr:Leopard_1", "--reject", "dbr:Berlin")
    live.glee("review", "set", "--correct", "dbr:George_Patton_IV", "Q900000002")
    before = links(live.glee)
    assert changes(live.refresh("--full")) == {}

    live.delete("Q900000009")
    live.merge("Q900000011", "Q900000101")
    live.restate("Q900000017", "P569", '"1773-02-03"^^xsd:date')
    live.edit_wikidata(f"INSERT DATA {{ {LEOPARD_1} }}")
    report = live.refresh()
    flags = {source: row["flag"] for source, row in listed(live.glee).items()}
    assert flags.keys() == changes(report)["changed"].keys()
    assert "no longer described" in flags.pop("USS_Inchon")
    assert "merged into" in flags.pop("Supermarine_Spitfire")
    assert "1773" in flags.pop("Józef_Haller")
    assert "Q900000100" in flags.pop("Leopard_1")
    assert flags == {}
    assert links(live.glee) == before
    assert "nobody has reviewed since: 3" in live.glee("export", "set").err

    again = live.refresh()
    assert (changes(again), again["flagged"]) == ({}, 4)
    live.glee("review", "set", "--accept", "dbr:Józef_Haller", "--reject", "dbr:Leopard_1")
    assert live.refresh("--full")["flagged"] == 2


def test_a_verdict_holds_for_the_repeats_of_a_row(glee):
    glee("align", "--sample", "dbr:Berlin", "dbr:Leopard_2", "dbr:Berlin", "--save", "set")
    glee("review", "set", "--reject", "3")
    assert [row["status"] for row in glee("export", "set").rows] == ["no_match", "matched", "no_match"]


def test_at_a_terminal_it_asks_row_by_row(glee, saved, monkeypatch):
    typed = iter(["a", "", "c Q1", "c Q900000008", "r", "q"])
    monkeypatch.setattr("builtins.input", lambda _: next(typed))
    monkeypatch.setattr("glee_federated.cli.review._at_a_terminal", lambda: True)
    assert "has no entity" in glee("review", "set", "--status", "matched").err
    (summary,) = json.loads(glee("sets", "--format", "json").out)
    assert [summary["statuses"][each] for each in ("accepted", "corrected", "rejected")] == [1, 1, 1]


def test_a_slip_changes_nothing(glee, saved):
    before = glee("export", "set").out
    for arguments, cause in [
        (("--accept", "dbr:Leopard_1"), "no target to accept"),
        (("--reject", "dbr:Berlin", "--accept", "dbr:Leopard_1"), "no target to accept"),
        (("--reject", "dbr:Berlin", "--accept", "dbr:Paris"), "has no row"),
        (("--accept", "9" * 30), "has no row"),
        (("--accept", "1", "--reject", "1"), "twice"),
        (("--correct", "dbr:Berlin", "Q1"), "has no entity"),
        (("--correct", "dbr:Berlin", "dbr:Berlin"), "has no entity"),
        (("--correct", "dbr:Berlin", "P31"), "is a property"),
        (("--undo", "dbr:Berlin"), "no verdict"),
        (("--status", "x' OR 1"), "is not a status"),
    ]:
        result = glee("review", "set", *arguments)
        assert result.code == 2
        assert cause in result.err
    assert glee("export", "set").out == before


def test_undo_gives_back_the_earlier_verdict_and_its_flag(live):
    live.save()
    live.glee("review", "set", "--accept", "dbr:Józef_Haller")
    live.restate("Q900000017", "P569", '"1773-02-03"^^xsd:date')
    live.refresh()
    flagged = listed(live.glee)["Józef_Haller"]
    for verdict in (["--accept"], ["--correct", "Q900000002"], ["--reject"]):
        assert live.glee("review", "set", verdict[0], "dbr:Józef_Haller", *verdict[1:]).code == 0
    for _ in range(3):
        assert live.glee("review", "set", "--undo", "dbr:Józef_Haller").code == 0
    assert listed(live.glee)["Józef_Haller"] | {"version": 0} == flagged | {"version": 0}
    assert live.refresh("--full")["flagged"] == 1


def test_a_dead_target_cannot_be_accepted_and_a_merged_one_is_followed(live):
    live.save()
    live.glee("review", "set", "--accept", "dbr:USS_Inchon", "--accept", "dbr:Supermarine_Spitfire")
    live.delete("Q900000009")
    live.edit_wikidata("INSERT DATA { wd:Q64 wdt:P138 wd:Q900000009 }")
    live.merge("Q900000011", "Q900000101")
    live.refresh()
    assert "cannot be accepted" in live.glee("review", "set", "--accept", "dbr:USS_Inchon").err
    assert "has no entity" in live.glee("review", "set", "--correct", "dbr:USS_Inchon", "Q900000009").err
    assert live.glee("review", "set", "--accept", "dbr:Supermarine_Spitfire").code == 0
    assert links(live.glee)["Supermarine_Spitfire"] == "Q900000101"
    live.delete("Q900000101")
    assert live.refresh()["flagged"] == 2


def test_a_typed_target_of_a_tables_row_has_evidence_and_is_watched(live, tmp_path):
    (tmp_path / "own.csv").write_text("id,name,birth date\nh,The Blue General,1873-08-13\n")
    live.save("-i", tmp_path / "own.csv")
    (row,) = listed(live.glee, "--correct", "1", "Q900000017").values()
    assert row["explanation"]["target"]["label"] == "Józef Haller"
    assert row["confidence"] is not None
    assert live.refresh("--full")["flagged"] == 0
    live.restate("Q900000017", "P569", '"1773-02-03"^^xsd:date')
    assert live.refresh()["flagged"] == 1
    assert "1773" in next(iter(listed(live.glee).values()))["flag"]


def test_one_target_for_two_entities_is_warned_of(glee, saved):
    assert glee("review", "set", "--accept", "dbr:Leopard_2").err == ""
    result = glee("review", "set", "--correct", "dbr:Leopard_1", "Q900000004")
    assert (result.code, "(Leopard 2) has the same target" in result.err) == (0, True)


def test_a_colleagues_verdict_is_changed_only_on_purpose_and_sssom_names_its_author(glee, saved):
    glee("review", "set", "--accept", "dbr:Berlin", "--reviewer", "https://orcid.org/0000-0002-1825-0097")
    for change in ("--reject", "--undo"):
        assert "--overrule" in glee("review", "set", change, "dbr:Berlin", "--reviewer", "Bob").err
    line = next(each for each in glee("export", "set", "-f", "sssom").out.splitlines() if "Manual" in each)
    given = listed(glee, "--status", "accepted")["Berlin"]["verdict"]["given"]
    assert line.split("\t")[-3:] == ["orcid:0000-0002-1825-0097", "", given[:10]]
    assert glee("review", "set", "--reject", "dbr:Berlin", "--reviewer", "Bob", "--overrule").code == 0
    assert "by Bob" in glee("sets", "history", "set").out
