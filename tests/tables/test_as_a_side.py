"""How a table is read when it is the source or the target."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from glee_federated.tables.options import Reading
from tests.support.invented import ROW

HEADER, PERSON = ["id", "name", "born"], ["Józef Haller", "1873-08-13"]


@pytest.fixture
def book(tmp_path):
    book = Workbook()
    book.remove(book.active)
    for name, row_id in (("R&D #1", "a"), ("2024", "b")):
        sheet = book.create_sheet(name)
        sheet.append(HEADER)
        sheet.append([row_id, *PERSON])
    book.save(tmp_path / "staff.xlsx")
    return tmp_path / "staff.xlsx"


def links(result):
    assert result.code == 0, result.err
    return [(row["source"], row["status"], row["target"]) for row in result.rows]


def test_two_sheets_of_one_workbook_are_aligned_saved_and_refreshed(glee, book):
    graphs = "--source", book, "--sheet", "R&D #1", "--target", f"{book}#sheet=2024"
    expected = [(f"{ROW}a", "matched", f"{ROW}b")]
    assert links(glee("align", "--all", *graphs, "-f", "jsonl", "--save", "staff")) == expected
    assert glee("refresh", "staff", "--full").code == 0
    assert links(glee("export", "staff")) == expected
    assert (
        glee("export", "staff", "-f", "sheet")
        .out.splitlines()[1]
        .startswith("a,Józef Haller,1873-08-13,matched")
    )


def test_a_message_says_how_to_name_the_encoding_of_a_side(glee, book, tmp_path):
    (old := tmp_path / "old.csv").write_text(f"{','.join(HEADER)}\nc,{','.join(PERSON)}\n", "cp1252")
    asked = "align", "--all", "--source", f"{book}#sheet=2024", "-f", "jsonl", "--target"
    refused = glee(*asked, old)
    assert (refused.code, "old.csv#encoding=cp1252" in refused.err) == (2, True)
    assert links(glee(*asked, f"{old}#encoding=cp1252")) == [(f"{ROW}b", "matched", f"{ROW}c")]


@pytest.mark.parametrize(
    ("ending", "options", "cause"),
    [
        ("", [], "choose one with"),
        ("#2024", [], "comes KEY=VALUE"),
        ("#sheet=2024&decimal=dot", [], "decimal is point or comma"),
        ("#sheet=2024", ["--sheet", "2024"], "write them after its name"),
        ("#sheet=2024", ["-o", "{book}"], "is an input of this run"),
    ],
)
def test_bad_usage_names_its_cause(glee, book, ending, options, cause):
    options = [each.format(book=book) for each in options]
    result = glee("align", "--all", "--source", f"{book}{ending}", "--target", f"{book}#sheet=2024", *options)
    assert (result.code, cause in result.err) == (2, True), result.err


def test_a_hash_in_a_files_own_name_is_no_option(glee, tmp_path):
    (odd := tmp_path / "a.csv#2.csv").write_text(f"{','.join(HEADER)}\nc,{','.join(PERSON)}\n", "utf-8")
    assert links(glee("align", "--all", "--source", odd, "--target", odd, "-f", "jsonl"))[0][0] == f"{ROW}c"


@given(st.text(min_size=1), st.text(min_size=1))
def test_a_reading_comes_back_from_its_fragment(column, sheet):
    reading = Reading(column, sheet, date_order="dmy")
    assert Reading.of_fragment(reading.fragment.removeprefix("#")) == reading
