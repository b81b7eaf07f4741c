from datetime import date

import pytest
from babel.dates import format_date
from hypothesis import given
from hypothesis import strategies as st

from glee_federated.model.terms import XSD, literal
from glee_federated.model.values import Date, Point, Text
from glee_federated.settings.loading import load_settings
from glee_federated.text.dates import astronomical, written_date, written_span
from glee_federated.text.literals import read_literal, read_text
from glee_federated.text.places import point_at, written_point

UNITS = load_settings().units


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1750?", Date(1750, slack=1)),
        ("[1215]", Date(1215)),
        ("[ca. 1510]", Date(1510, slack=5)),
        ("1510~", Date(1510, slack=5)),
        ("c.1510", Date(1510, slack=5)),
        ("um 1510", Date(1510, slack=5)),
        ("1750/51", Date(1750, slack=1)),
        ("1750s", Date(1755, slack=5)),
        ("[175-?]", Date(1755, slack=5)),
        ("1901-XX-XX", Date(1901)),
        ("1901-04-??", Date(1901, 4)),
        ("1901-00-00", Date(1901)),
        ("18th century", Date(1750, slack=50)),
        ("44 BC", Date(-43)),
        ("AD 79", Date(79)),
        ("24 August 79 AD", Date(79, 8, 24)),
        ("15 March 44 B.C.", Date(-43, 3, 15)),
        ("August 2, 216 BCE", Date(-215, 8, 2)),
        ("15. März 44 v. Chr.", Date(-43, 3, 15)),
        ("1er août 1901", Date(1901, 8, 1)),
        ("29.IV.1901", Date(1901, 4, 29)),
        ("1901年4月29日", Date(1901, 4, 29)),
        ("29 April 1901 (aged 84)", Date(1901, 4, 29)),
        ("3 listopada 1901", Date(1901)),
        ("before 1750", None),
        ("31 Smarch 1901", None),
    ],
)
def test_a_date_is_read_as_it_is_written(text, expected):
    assert written_date(text, about_time=True) == expected


@pytest.mark.parametrize(
    "text", ["1750?", "1750s", "Mars 2020", "Apollo 11", "May 12", "12 Mai 45", "4 x 100"]
)
def test_elsewhere_only_a_plain_date_is_one(text):
    assert written_date(text) is None


@given(
    st.dates(date(1000, 1, 1), date(2099, 12, 31)),
    st.sampled_from(
        ["de", "fr", "es", "it", "pt", "nl", "sv", "da", "fi", "hu", "ru", "uk", "el", "tr", "zh", "ko"]
    ),
)
def test_a_date_reads_back_in_any_language(day, language):
    assert written_date(format_date(day, "long", language)) == Date(day.year, day.month, day.day)


@pytest.mark.parametrize(
    ("text", "ends"),
    [
        ("1754-1794", (Date(1754), Date(1794))),
        ("(1602–60)", (Date(1602), Date(1660))),
        ("100-44 BC", (Date(-99), Date(-43))),
        ("63 BC – AD 14", (Date(-62), Date(14))),
        ("1931-", (Date(1931), None)),
        ("?–1660", (None, Date(1660))),
        ("1901-04-29 - 1985-10-25", (Date(1901, 4, 29), Date(1985, 10, 25))),
        ("1794-1754", None),
    ],
)
def test_a_span_has_two_ends(text, ends):
    assert written_span(text) == ends


def test_a_calendar_without_year_zero_is_converted():
    assert astronomical(Date(-216, 8, 2)) == written_date("2 August 216 BC")
    assert astronomical(Date(216)) == Date(216)


@pytest.mark.parametrize(
    ("text", "datatype", "expected"),
    [
        ('1935-01-02"', f"{XSD}date", Date(1935, 1, 2)),
        ("1823", "http://purl.org/dc/terms/W3CDTF", Date(1823)),
        ("1770/1800", "http://id.loc.gov/datatypes/edtf/EDTF", Date(1785, slack=15)),
        ("0000/9999", "http://purl.org/dc/terms/W3CDTF", None),
    ],
)
def test_typed_dates_of_catalogues(text, datatype, expected):
    assert read_literal(literal(text, datatype=datatype), UNITS) == expected


@pytest.mark.parametrize("text", ["2000s", "80s", "5M", "3D", "4K"])
def test_a_shorthand_is_no_quantity(text):
    assert read_text(text, UNITS) == Text(text)


@pytest.mark.parametrize(
    "text",
    [
        "39.92,-83.81",
        "(39.92, −83.81)",
        "39,92; -83,81",
        "39,92 -83,81",
        "geo:39.92,-83.81",
        "39.92°N 83.81°W",
        "N 39.92 W 83.81",
        "39°55′12″N 83°48′36″W",
        "39° 55' 12\" N, 83° 48' 36\" W",
        "39°55.2'N83°48.6'W",
        "83°48′36″W 39°55′12″N",
        "39:55:12N 83:48:36W",
        "39°55′12″N 83°48′36″W / 39.92°N 83.81°W",
    ],
)
def test_a_place_in_one_cell(text):
    assert written_point(text) == Point(39.92, -83.81)


@pytest.mark.parametrize("cells", [("91", "10"), ("39°61′N", "83°W"), ("39 N", "83 S"), ("north", "13")])
def test_what_is_no_place(cells):
    assert point_at(*cells) is None
