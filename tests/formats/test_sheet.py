import csv
import io

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from python_calamine import CalamineWorkbook

from glee_federated.errors import InputError
from glee_federated.formats.sheet import short_id
from glee_federated.formats.writers import Sheet, write_rows
from glee_federated.model.result import Alignment
from tests.support.graphs import DBR, SAMPLE, WD
from tests.support.proxy import Proxy

OWN = [
    ["id", "Name", "Born", "match_id", "Remark"],
    ["007", " Józef Haller ", "1873-08-13", "mine", "=1+1"],
    ["008", "USS Enterprise", "", "", "-5.20"],
    ["1e3", "Nobody At All", "1900-01-01", "", 'two\nlines, "quoted"'],
]


@pytest.fixture
def table(tmp_path):
    with (tmp_path / "people.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(OWN)
    return tmp_path / "people.csv"


def workbook(path):
    return [[cell.value or "" for cell in row] for row in openpyxl.load_workbook(path).active]


def dicts(text, **options):
    return list(csv.DictReader(io.StringIO(text, newline=""), **options))


def written(cells, format):
    stream = io.TextIOWrapper(io.BytesIO(), encoding="utf-8", newline="")
    sheet = Sheet([f"c{at}" for at in range(len(cells))], [cells])
    write_rows([Alignment("urn:x:1", "no_match")], format, stream, {}, sheet=sheet)
    stream.flush()
    return stream.buffer.getvalue()


def test_a_workbook_holds_the_users_cells_as_text_and_an_id_only_for_a_match(glee, table, tmp_path):
    out = tmp_path / "out.xlsx"
    assert glee("align", "--sample", "-i", table, "-o", out).code == 0
    lines = workbook(out)
    assert [line[:5] for line in lines] == OWN
    assert {
        cell.data_type for row in openpyxl.load_workbook(out).active for cell in row[:5] if cell.value
    } == {"s"}
    haller, ship, nobody = (dict(zip(lines[0], line, strict=True)) for line in lines[1:])
    assert (haller["match_status"], haller["match_id_2"], haller["match_label"], haller["match_iri"]) == (
        "matched",
        "Q900000017",
        "Józef Haller",
        f"{WD}Q900000017",
    )
    assert haller["match_confidence"] > 0.9
    assert (ship["match_status"], ship["match_id_2"], ship["match_iri"]) == ("review", "", "")
    assert ship["match_suggested_id"] in ("Q900000007", "Q900000008")
    assert ship["match_note"]
    assert (nobody["match_status"], nobody["match_id_2"], nobody["match_suggested_id"]) == (
        "no_match",
        "",
        "",
    )


def test_the_same_run_gives_the_same_workbook(glee, table, tmp_path):
    for name in ("a.xlsx", "b.xlsx"):
        glee("align", "--sample", "-i", table, "-o", tmp_path / name)
    assert (tmp_path / "a.xlsx").read_bytes() == (tmp_path / "b.xlsx").read_bytes()


def test_a_sheet_is_csv_on_standard_output_and_tsv_in_such_a_file(glee, table, tmp_path):
    rows = dicts(glee("align", "--sample", "-i", table, "-f", "sheet").out)
    assert [row["Remark"] for row in rows] == ["'=1+1", "-5.20", OWN[3][4]]
    glee("align", "--sample", "-i", table, "-f", "sheet", "-o", tmp_path / "out.tsv")
    assert dicts((tmp_path / "out.tsv").read_bytes().decode(), delimiter="\t") == rows


def test_columns_are_added_by_id_and_by_name_for_matches_only(glee, table):
    asked = ["P570", "Country of Citizenship", "birth date", "description", "P31", "P137", "date of berth"]
    result = glee("align", "--sample", "-i", table, "-f", "sheet", *(f"--add={each}" for each in asked))
    haller, ship, _ = ([row[each] for each in asked] for row in dicts(result.out))
    assert haller == ["1960-06-04", "Poland", "1873-08-13", "Polish general", "human", "", ""]
    assert not any(ship)
    assert "No match has the property 'date of berth'" in result.err
    assert "among others: date of birth" in result.err


def test_a_property_that_is_not_read_is_not_said_to_be_missing(glee):
    result = glee("align", "--sample", "dbr:Leopard_2", "-f", "sheet", "--add", "P279")
    assert "does not read it as a value" in result.err


def test_a_graph_that_fails_to_give_the_columns_leaves_no_sheet_with_gaps(
    glee, table, tmp_path, sample_on_oxigraph
):
    with Proxy(sample_on_oxigraph["wikidata"]) as target:
        options = ["--set", "network.retries=0", "--set", "network.outage=0"]
        glee("align", "-i", table, "--target", f"wikidata={target.url}", "--save", "people", *options)
        glee("cache", "clear")
        target.down("503")
        result = glee("export", "people", "-o", tmp_path / "out.xlsx", "--add", "P27")
    assert (result.code, target.authority in result.err, (tmp_path / "out.xlsx").exists()) == (1, True, False)


def test_columns_come_from_the_graph_that_holds_the_match(glee):
    rows = dicts(
        glee("align", "--sample", "dbr:Leopard_2", "Q900000004", "-f", "sheet", "--add", "origin").out
    )
    assert [(row["source"], row["match_id"], row["origin"]) for row in rows] == [
        (f"{DBR}Leopard_2", "Q900000004", "Germany"),
        (f"{WD}Q900000004", "Leopard_2", "Germany"),
    ]


def test_each_target_has_its_own_columns(glee, table):
    targets = [f"--target={name}={path}" for name, path in SAMPLE.items()]
    rows = dicts(glee("align", "-i", table, *targets, "-f", "sheet").out)
    assert (len(rows), rows[0]["dbpedia_id"], rows[0]["wikidata_id"]) == (3, "Józef_Haller", "Q900000017")


def test_a_column_of_iris_keeps_its_neighbours(glee, tmp_path):
    (tmp_path / "list.csv").write_text("shelf,iri\nA1,dbr:Berlin\nA2,dbr:Nothing_here\n")
    rows = dicts(glee("align", "--sample", "-i", tmp_path / "list.csv", "-f", "sheet").out)
    assert [(row["shelf"], row["match_status"], row["match_id"]) for row in rows] == [
        ("A1", "matched", "Q64"),
        ("A2", "not_found", ""),
    ]
    assert "has no entity" in rows[1]["match_note"]


def test_a_set_gives_the_sheet_back_with_its_verdicts(glee, table, tmp_path):
    glee("align", "--sample", "-i", table, "--save", "people")
    table.unlink()
    glee("review", "people", "--reject", "urn:glee:id:007")
    glee("review", "people", "--accept", "urn:glee:id:008")
    assert glee("export", "people", "-o", tmp_path / "out.xlsx", "--add", "operator").code == 0
    lines = workbook(tmp_path / "out.xlsx")
    assert [line[:5] for line in lines] == OWN
    assert [(line[5], bool(line[6]), line[-1]) for line in lines[1:3]] == [
        ("no_match", False, ""),
        ("accepted", True, "United States Navy"),
    ]
    assert [
        row["id"] for row in dicts(glee("export", "people", "-f", "sheet", "--status", "accepted").out)
    ] == ["008"]


def test_all_of_a_table_against_another_gives_its_own_rows(glee, table, tmp_path):
    (tmp_path / "other.csv").write_text(
        "id,name,born\nh1,Józef Haller,1873-08-13\nh2,Jan Kowalski,1901-02-03\n", "utf-8"
    )
    rows = dicts(
        glee("align", "--all", "--source", table, "--target", tmp_path / "other.csv", "-f", "sheet").out
    )
    assert [(row["Name"], row["match_id_2"]) for row in rows] == [
        (OWN[1][1], "h1"),
        (OWN[2][1], ""),
        (OWN[3][1], ""),
    ]


@settings(max_examples=30)
@given(
    st.lists(st.text(st.characters(codec="utf-8", exclude_categories=["Cc", "Cn"]), min_size=1), max_size=8)
)
def test_any_text_comes_back_from_a_workbook(cells):
    cells += ["=A1", "{=A1}", "<r><t>x</t></r>", "http://example.org/", "007", " a\n", "_x0041_"]
    book = CalamineWorkbook.from_filelike(io.BytesIO(written(cells, "sheet")))
    assert book.get_sheet_by_index(0, load_merged_cells=False).to_python()[1][: len(cells)] == cells


@pytest.mark.parametrize("cell", ["=1", " =A1", "\t@x", "+A1", "-2+3", "-SUM(1)", "＝1"])
def test_no_cell_of_a_csv_is_a_formula(cell):
    assert dicts(written([cell], "sheet-csv").decode())[0]["c0"] == f"'{cell}"


@pytest.mark.parametrize("cell", ["-1.5", "-1e-7", "+44 (20) 7946-0000", "-", "a=b"])
def test_a_signed_number_is_left_alone(cell):
    assert dicts(written([cell], "sheet-csv").decode())[0]["c0"] == cell


def test_a_cell_that_no_workbook_can_hold_is_refused_and_not_cut():
    with pytest.raises(InputError, match=r"row 2 .* sheet-csv"):
        written(["x" * 40_000], "sheet")


def test_short_ids():
    iris = [
        f"{DBR}AC/DC",
        "urn:glee:id:a%2Fb",
        "http://example.org/people/17#this",
        "http://example.org/o#Cat",
    ]
    assert [short_id(each, {"dbr": DBR}) for each in iris] == ["AC/DC", "a/b", "17", "Cat"]
