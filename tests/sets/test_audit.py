import csv

from tests.sets.conftest import QUICK, short
from tests.support.graphs import LINKS, LINKS_FILE


def audited(result):
    return [(short(row["source"]), short(row["target"]), row["status"]) for row in result.rows]


def links_file(tmp_path, *pairs):
    path = tmp_path / "links.tsv"
    path.write_text("source\ttarget\n" + "".join(f"dbr:{one}\t{other}\n" for one, other in pairs), "utf-8")
    return path


def test_right_links_are_confirmed(glee):
    result = glee("audit", LINKS_FILE, "--sample", "--format", "jsonl")
    assert audited(result) == [
        (short(one), short(other), "confirmed") for one, other in LINKS.items() if other
    ]
    assert all(row["explanation"]["target"]["iri"] == row["target"] for row in result.rows)


def test_links_are_sorted_with_their_evidence(glee, tmp_path):
    expected = [
        ("Ramses_II_tank", "Q900000002", "contradicted"),
        ("USS_Enterprise_(CV-6)", "Q900000008", "contradicted"),
        ("George_S._Patton", "Q900000015", "contradicted"),
        ("George_S._Patton", "Q900000016", "confirmed"),
        ("Leopard_1", "Q900000004", "contradicted"),
        ("Supermarine_Spitfire", "Q900000099", "confirmed"),
        ("Berlin", "Q1", "contradicted"),
        ("Leopard_1", "Q1", "unverifiable"),
        ("Nowhere", "Q64", "unverifiable"),
    ]
    path = links_file(tmp_path, *(each[:2] for each in expected))
    result = glee("audit", path, "dbr:Leopard_2", "dbr:Berlin", "--sample", "--format", "jsonl")
    assert result.code == 0
    assert audited(result) == [*expected, ("Leopard_2", "Q900000004", "missing")]
    assert short(result.rows[1]["suggestion"]) == "Q900000007"
    assert "1960" in str(result.rows[1]["explanation"]["conflicts"])
    assert "merged into" in result.rows[5]["reason"]

    assert glee("audit", path, "--sample", "--output", tmp_path / "audit.csv").code == 0
    with (tmp_path / "audit.csv").open(encoding="utf-8") as file:
        assert [row["status"] for row in csv.DictReader(file)] == [each[2] for each in expected]


def test_declared_links_do_not_vouch_for_themselves(live):
    live.edit_dbpedia(
        """INSERT DATA { dbr:Leopard_1 owl:sameAs wd:Q900000004, <http://example.org/leopard> .
        dbr:Leopard_2 owl:sameAs wd:Q900000004 .
        dbr:Object_9 rdfs:label "Object"@en ; a dbo:Weapon ; owl:sameAs wd:Q900000101 }"""
    )
    live.edit_wikidata('INSERT DATA { wd:Q900000101 rdfs:label "Prototype"@en }')
    result = live.glee("audit", "--class", "dbo:Weapon", *live.options, "--format", "jsonl")
    assert audited(result) == [
        ("Leopard_1", "Q900000004", "contradicted"),
        ("Leopard_2", "Q900000004", "confirmed"),
        ("Object_9", "Q900000101", "unverifiable"),
        ("Ramses_II_tank", "Q17216121", "missing"),
    ]
    assert "declared_link" not in result.out


def test_an_outage_is_no_judgement(live):
    live.wikidata.down("503")
    result = live.glee("audit", LINKS_FILE, *live.options, *QUICK, "--format", "jsonl")
    assert result.code == 1
    assert [row["status"] for row in result.rows] == ["error"] * len(LINKS)


def test_it_says_what_it_needs(glee, tmp_path):
    path = links_file(tmp_path, ("Berlin", "Q64"))
    for arguments, cause in [
        ((), "give a file of links"),
        (("absent.tsv",), "cannot read absent.tsv"),
        (("--class", "dbo:Film"), "no entities in the class"),
        ((path, "-f", "csv", "-o", path), "is an input"),
    ]:
        result = glee("audit", "--sample", *arguments)
        assert result.code == 2
        assert cause in result.err
