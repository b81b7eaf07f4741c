import pytest

from tests.support.graphs import DBR, SAMPLE, WD
from tests.support.proxy import Canned, Proxy

TABLE = """\
id,name,type,birth date,death date
1,Józef Haller,person,1873-08-13,1960-06-04
2,Nobody At All,person,1950-02-03,
3,George S. Patton,person,1885-11-11,1945-12-21
"""
FILES = ["--target", f"dbpedia={SAMPLE['dbpedia']}", "--target", f"wikidata={SAMPLE['wikidata']}"]


@pytest.fixture
def table(tmp_path):
    (tmp_path / "people.csv").write_text(TABLE, "utf-8")
    return tmp_path / "people.csv"


def summary(result):
    return [(row["source"][-1], row["target_graph"], row["status"], row["target"]) for row in result.rows]


def test_there_is_a_row_for_each_input_and_target(glee, table):
    assert summary(glee("align", "-i", table, *FILES, "-f", "jsonl")) == [
        ("1", "dbpedia", "matched", f"{DBR}Józef_Haller"),
        ("1", "wikidata", "matched", f"{WD}Q900000017"),
        ("2", "dbpedia", "no_match", None),
        ("2", "wikidata", "no_match", None),
        ("3", "dbpedia", "matched", f"{DBR}George_S._Patton"),
        ("3", "wikidata", "matched", f"{WD}Q900000016"),
    ]


def test_counterparts_that_are_not_each_others_both_go_to_review(glee, tmp_path):
    """The row mixes up two namesakes: one graph has one of them, and the other has both."""
    start = "@prefix : <http://example.org/{}/> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .\n"
    painter = ':painter rdfs:label "Ada Quill" ; a :Person ; :born "1901-02-03" ; :died "1980-05-06" .\n'
    chemist = (
        ':chemist rdfs:label "Ada Quill" ; a :Person ; :orcid "0000-0002-1825-0097" ; :died "2011-07-08" .\n'
    )
    (tmp_path / "a.ttl").write_text(start.format("a") + painter)
    (tmp_path / "b.ttl").write_text(
        start.format("b") + chemist + painter.replace(':born "1901-02-03" ; ', "")
    )
    (tmp_path / "row.csv").write_text(
        "name,type,born,orcid\nAda Quill,person,1901-02-03,0000-0002-1825-0097\n"
    )
    command = ["align", "-i", tmp_path / "row.csv", "-f", "jsonl"]
    targets = [["--target", tmp_path / name] for name in ("a.ttl", "b.ttl")]

    alone = [glee(*command, *target).rows[0] for target in targets]
    together = glee(*command, *targets[0], *targets[1]).rows
    claimed = ["http://example.org/a/painter", "http://example.org/b/chemist"]
    assert [(row["status"], row["target"]) for row in alone] == [("matched", iri) for iri in claimed]
    assert [(row["status"], row["target"]) for row in together] == [("review", iri) for iri in claimed]
    assert all("not each other's" in row["notes"][-1] for row in together)


def test_a_dead_target_fails_only_its_own_rows(glee, table):
    with Proxy(lambda exchange: Canned(404)) as dead:
        result = glee("align", "-i", table, *FILES[:2], "--target", dead.url, "-f", "jsonl")
    assert result.code == 1
    assert [row[1:3] for row in summary(result)[:2]] == [("dbpedia", "matched"), (dead.url, "error")]


def test_each_target_gets_only_its_own_credentials(glee, table, monkeypatch, sample_on_oxigraph):
    monkeypatch.setenv("GLEE_TARGET2_TOKEN", "second")
    with Proxy(sample_on_oxigraph["dbpedia"]) as first, Proxy(sample_on_oxigraph["wikidata"]) as second:
        command = ["align", "-i", table, "--target", first.url, "--target", second.url, "-f", "jsonl"]
        assert [row["status"] for row in glee(*command).rows[:2]] == ["matched", "matched"]
        sent = [{each.headers.get("authorization") for each in proxy.exchanges} for proxy in (first, second)]
        assert sent == [{None}, {"Bearer second"}]

        monkeypatch.setenv("GLEE_TARGET_TOKEN", "whose")
        refused = glee(*command)
    assert refused.code == 2
    assert "GLEE_TARGET1_TOKEN" in refused.err


def test_one_graph_twice_is_refused(glee, table):
    result = glee("align", "-i", table, *FILES[:2], *FILES[:2])
    assert result.code == 2
    assert "two targets are both dbpedia" in result.err
