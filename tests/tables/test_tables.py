import csv
import io
from datetime import date, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from glee_federated.model.entity import Edge
from glee_federated.model.terms import is_iri
from glee_federated.model.values import Date, Identifier, Point, Quantity, Text
from glee_federated.settings.loading import load_settings
from glee_federated.tables.cells import Spelling, read_cell
from glee_federated.tables.lists import read_sources
from glee_federated.tables.options import Reading
from glee_federated.tables.records import make_record
from glee_federated.text.dates import Ambiguous
from tests.support.graphs import WD

SETTINGS = load_settings()
CLEAN = """\
name,type,birth date,Height (m)
George S. Patton,person,1885-11-11,1.88
Józef Haller,person,1873-08-13,
"Nobody, Jr.",person,1950-02-03,1.7
"""
SAVED = {
    "windows": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "titled": "Our generals,,,\n,,,\n" + CLEAN.replace("\nJ", "\n,,,\n\nJ"),
    "decomposed": CLEAN.replace("ó", "o\u0301"),
    "units row": CLEAN.replace(" (m)\n", "\n,-,,[m]\n"),
    "data frame": ",".join(["", CLEAN])
    .replace("\nG", "\n0,G")
    .replace("\nJ", "\n1,J")
    .replace('\n"', '\n2,"'),
    "german": "NAME;TYPE;BIRTH_DATE;height_m\nGeorge S. Patton;Person;11.11.1885;1,88\n"
    "Józef Haller;Person;13.08.1873;n/a\nNobody, Jr.;Person;03.02.1950;1,7\n",
    "american": "Type\tbirthDate\tName\tHeight\nperson\t11/11/1885\tGeorge S. Patton\t1.88 m\n"
    "person\t8/13/1873\tJózef Haller\nperson\t2/3/1950 12:00 AM\tNobody, Jr.\t1.7 meters\n",
    "spelt": "Full name|Class|Birth date|Height in m\nGeorge S. Patton|person|Nov. 11th, 1885|1.88\n"
    "Józef Haller|person|13 August 1873|#N/A\nNobody, Jr.|person|03-Feb-1950|1.70\n",
}


@pytest.fixture
def table(tmp_path):
    def write(text):
        (tmp_path / "table.csv").write_bytes(text.encode())
        return tmp_path / "table.csv"

    return write


def values(path, **reading):
    records = read_sources(path, SETTINGS, Reading(**reading))
    return [fact.value for record in records for fact in record.entity.facts]


def test_rows_are_aligned_by_their_values_and_joined_by_their_ids(glee, table):
    path = table(
        "ID,Name,Type,Launch date,Length (ft),Operator\n"
        "P1,USS Enterprise,aircraft carrier,24 September 1960,1122,United States Navy\n"
        "A/7 ü,USS Enterprise,Q900000005,3 October 1936,825,United States Navy\n"
        "P3,USS Imaginary,ship,1 May 1999,,\n"
    )
    result = glee("align", "--sample", "--input", path, "--format", "csv")
    assert result.code == 0
    assert [(row["id"], row["status"], row["target"]) for row in csv.DictReader(io.StringIO(result.out))] == [
        ("P1", "matched", f"{WD}Q900000008"),
        ("A/7 ü", "matched", f"{WD}Q900000007"),
        ("P3", "no_match", ""),
    ]


def test_identical_rows_are_kept_and_do_not_compete(glee, table):
    path = table(CLEAN + CLEAN.splitlines()[1])
    first, _, _, repeat = glee("align", "--sample", "--input", path, "--format", "jsonl").rows
    assert first == repeat
    assert (first["status"], first["target"]) == ("matched", f"{WD}Q900000016")


@pytest.mark.parametrize("way", SAVED)
def test_a_table_reads_the_same_however_it_was_saved(table, way):
    assert read_sources(table(SAVED[way]), SETTINGS) == read_sources(table(CLEAN), SETTINGS)


def test_a_workbook_reads_as_its_csv_and_its_sheet_must_be_clear(glee, table, tmp_path):
    book, path = Workbook(), tmp_path / "table.xlsx"
    for row in csv.reader(io.StringIO(CLEAN.replace('"Nobody, Jr.",person,1950-02-03,1.7\n', ""))):
        book.active.append(row)
    book.active.append(["Nobody, Jr.", "person", datetime(1950, 2, 3), 1.7])
    book.create_sheet("Notes", 0).append(["Checked in May"])
    book.save(path)
    assert read_sources(path, SETTINGS) == read_sources(table(CLEAN), SETTINGS)

    book.create_sheet("Ships").append(["Name"])
    book.save(path)
    assert read_sources(path, SETTINGS, Reading(sheet="Sheet")) == read_sources(table(CLEAN), SETTINGS)
    assert "Sheet, Ships; choose one with --sheet" in glee("align", "--sample", "--input", path).err


@pytest.mark.parametrize(
    ("text", "kept", "cause"),
    [
        ("name,born\nA,01/02/1990\n", [Date(1990)], "'01/02/1990' may have the day or the month first"),
        ("name,born\nA,01/02/1990\nB,13/02/1991\nC,02/13/1992\n", [Date(1990)], "--date-order"),
        ("name,born\nA,13/02/45\n", [], "century"),
        ("name,born\nA,18297\n", [], "day number"),
        ("name,born\nA,in the year 2 of the war\n", [Text("in the year 2 of the war")], "not read as a date"),
        ("name;length\nA;1.234\n", [], "--decimal"),
        ("name,lat,lon\nA,north,13\n", [], "no latitude and longitude"),
        ("name,ISBN\nA,9.78186E+12\n", [], "lost digits"),
    ],
)
def test_an_unreadable_cell_is_a_note_on_its_row(table, text, kept, cause):
    notices = []
    first, *others = read_sources(table(text), SETTINGS, notify=notices.append)
    assert [fact.value for fact in first.entity.facts] == kept
    assert cause in first.notes[0]
    assert not any(each.notes for each in others)
    assert "line 2: under" in notices[-1]
    assert cause in notices[-1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("id,name\n7,A\n7,B\n", "line 3: the id '7' is also on line 2"),
        ("name,type\nPatton, George,person\n", "line 2: 'person' is under no header"),
        ("name,type\n,person\n", "the column 'name' is empty"),
        ('<http://a.example/1> <http://a.example/p> "x" .\n', "is an RDF graph"),
        ('[{"name": "Ada"}]', "is JSON"),
        ("George Patton,1885-11-11\nJózef Haller,1873-08-13\n", "this is not a header"),
    ],
)
def test_what_is_ambiguous_is_refused_with_its_cause(glee, table, text, cause):
    result = glee("align", "--sample", "--input", table(text))
    assert (result.code, result.out) == (2, "")
    assert cause in result.err


def test_options_settle_what_is_ambiguous(table):
    path = table("name;born;length\nA;01/02/1990;1.234\n")
    assert values(path, date_order="dmy", decimal="comma") == [Date(1990, 2, 1), Quantity(1234, 1234)]
    assert values(path, date_order="mdy", decimal="point") == [Date(1990, 1, 2), Quantity(1.234, 1.234)]


def test_codes_and_places_are_not_quantities(table):
    path = table('name,VIAF id,lat,lon\nBerlin,122530980,"52,52","13,405"\n')
    assert values(path) == [Identifier("122530980", "122530980", "viaf"), Point(52.52, 13.405)]


@pytest.mark.parametrize("text", ["type,name\nQ5,Ada\n", "Person,Website\nAda,https://example.org/ada\n"])
def test_iris_among_the_values_do_not_make_a_table_a_list(table, text):
    assert [record.entity.label for record in read_sources(table(text), SETTINGS)] == ["Ada"]


def test_a_record_takes_iris_text_numbers_and_entities():
    properties = [("P569", ["01/02/1990"]), ("Height (cm)", [180.0]), ("country", [("Q36", "Poland")])]
    entity, definitions, notes = make_record("Ada", ["Q5", "General"], properties, SETTINGS)
    assert entity.classes == (f"{WD}Q5", "urn:glee:class:general")
    assert [(fact.property, fact.value) for fact in entity.facts] == [
        ("http://www.wikidata.org/prop/direct/P569", Date(1990)),
        ("urn:glee:property:height", Quantity(180, 1.8, "cm", "length")),
    ]
    assert entity.edges == (Edge("urn:glee:property:country", f"{WD}Q36", "Poland"),)
    assert [each.names for each in definitions] == [("general",), ("country",), ("height",)]
    assert "may have the day or the month first" in notes[0]


@given(st.text(), st.text(), st.text(), st.text() | st.floats() | st.integers())
def test_any_record_has_valid_iris(name, kind, key, value):
    record = make_record(name, [kind], [(key, [value])], SETTINGS)
    assert all(map(is_iri, [record.entity.iri, *(each.iri for each in record.definitions)]))


@given(
    st.dates(date(1000, 1, 1)),
    st.sampled_from(
        ["%Y-%m-%d", "%Y/%m/%d", "%d.%m.%Y", "%d %B %Y", "%A, %b %d, %Y", "%Y%m%d", "%FT00:00:00Z"]
    ),
)
def test_a_date_reads_back(day, form):
    spelling = Spelling(SETTINGS.units, about_time=True, date_order="dmy")
    assert read_cell(day.strftime(form), spelling) == Date(day.year, day.month, day.day)


@given(st.integers(-(10**11), 10**11), st.sampled_from([",.", ".,", " ,", "\u202f,", "'."]))
def test_a_number_reads_back(cents, marks):
    text = f"{cents / 100:,.2f}".translate(str.maketrans(",.", marks))
    assert read_cell(text, Spelling(SETTINGS.units)).amount == cents / 100


@given(st.text("0123456789-/.,: eEmT$²٣", max_size=14), st.booleans())
def test_any_cell_is_read_or_named_as_ambiguous(cell, about_time):
    try:
        value = read_cell(cell, Spelling(SETTINGS.units, about_time=about_time))
    except Ambiguous as error:
        assert ";" in str(error)
    else:
        assert value is None or str(value)
