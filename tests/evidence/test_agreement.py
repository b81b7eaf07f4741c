import pytest
from hypothesis import given
from hypothesis import strategies as st

from glee_federated.evidence.agreement import LEVELS, SAME, compare, key_of
from glee_federated.model.entity import Edge
from glee_federated.model.values import Date, Identifier, Point, Quantity, Text


def number(amount):
    return Quantity(float(amount), float(amount))


def length(amount, unit="m"):
    return Quantity(float(amount), amount * {"m": 1.0, "ft": 0.3048}[unit], unit, "length")


def code(key, scheme=""):
    return Identifier(key, key, scheme)


def node(iri, label=""):
    return Edge("urn:p", iri, label)


DAY, BERLIN = Date(1950, 3, 7), Point(52.52, 13.405)
CASES = [
    (DAY, DAY, "same_day", "same"),
    (DAY, Date(1950), "same_year", "close"),
    (DAY, Date(1950, 1, 1), "same_year", "close"),
    (Date(1950), Date(1950, 1, 1), "same_year", "same"),
    (DAY, Date(1952, slack=5), "same_year", "close"),
    (DAY, number(1950), "same_year", "close"),
    (DAY, Date(1950, 7, 3), "different_date", "partial"),
    (DAY, Date(1905, 3, 7), "different_date", "partial"),
    (DAY, Date(1950, 9, 20), "different_date", "slight"),
    (DAY, Date(1950, 9), "different_date", "slight"),
    (DAY, Date(1951), "different_date", "slight"),
    (DAY, Date(1980, 9, 20), "different_date", "different"),
    (length(30.48), length(100, "ft"), "same_quantity", "same"),
    (number(100), length(100, "ft"), "same_quantity", "same"),
    (number(3_644_826), number(3_645_000), "same_quantity", "close"),
    (number(1234), number(1235), "different_quantity", "close"),
    (length(100), length(103), "different_quantity", "partial"),
    (length(100), length(120), "different_quantity", "slight"),
    (length(100), length(100, "ft"), "different_quantity", "different"),
    (code("42", "viaf"), code("42", "viaf"), "same_identifier", "same"),
    (code("k12"), code("k12"), "same_code", "same"),
    (code("113230702", "viaf"), number(113230702), "same_identifier", "same"),
    (code("113230702", "viaf"), code("113230720", "viaf"), "different_identifier", "close"),
    (code("113230702", "viaf"), code("75121530", "viaf"), "different_identifier", "different"),
    (code("//a.example/x"), code("//b.example/y"), "different_text", "different"),
    (Text("SAO PAULO"), Text("São Paulo"), "same_text", "same"),
    (Text("Springfield"), node("urn:a", "Springfield, Illinois"), "same_text", "same"),
    (Text("12 Mill Raod"), Text("12 Mill Road"), "similar_text", "close"),
    (Text("21 Mill Road"), Text("12 Mill Road"), "different_text", "partial"),
    (Text("oil on canvas"), Text("bronze"), "different_text", "different"),
    (node("urn:a", "Köln"), node("urn:a", "Cologne"), "same_text", "same"),
    (node("urn:a"), node("urn:b"), "different_text", "different"),
    (BERLIN, Point(52.521, 13.405), "same_place", "same"),
    (BERLIN, Point(52.54, 13.405), "same_place", "close"),
    (BERLIN, Point(52.664, 13.405), "different_place", "slight"),
    (BERLIN, Point(52.52, 13.405, "moon"), "different_place", "different"),
    (Point(0, 179.999), Point(0, -179.999), "same_place", "same"),
]
VALUES = st.one_of(
    st.builds(Date, st.integers(-500, 2100), st.integers(1, 12), st.integers(1, 28)),
    st.integers(-(10**9), 10**9).map(number),
    st.builds(Point, st.floats(-90, 90), st.floats(-180, 180)),
    st.text("ab 12", min_size=1).filter(str.strip).map(Text),
    st.text("ab12", min_size=1).map(code),
)


@pytest.mark.parametrize(("one", "other", "kind", "level"), CASES, ids=str)
def test_kinds_and_levels_are_the_same_both_ways(one, other, kind, level):
    for outcome in (compare(one, other), compare(other, one)):
        assert (outcome.kind, LEVELS[outcome.level]) == (kind, level)
        assert outcome.agrees == (not kind.startswith("different"))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (code("0000123", "imdb title"), code("0000123", "imdb name")),
        (length(5), Quantity(5.0, 5.0, "kg", "mass")),
        (DAY, length(1950)),
        (DAY, number(7)),
        (BERLIN, Text("Berlin")),
        (BERLIN, code("52")),
    ],
    ids=str,
)
def test_values_of_other_kinds_or_schemes_say_nothing(one, other):
    assert (compare(one, other), compare(other, one)) == (None, None)


def test_places_are_measured_in_kilometres():
    assert compare(BERLIN, Point(48.8566, 2.3522)).measure == pytest.approx(878, abs=2)


def test_a_year_has_one_key_however_it_was_read():
    assert {key_of(each) for each in (Date(1950), Date(1950, 1, 1), number(1950), Text("1950"))} == {"1950"}


@given(VALUES)
def test_a_value_agrees_with_itself(value):
    outcome = compare(value, value)
    assert (outcome.agrees, outcome.level) == (True, SAME)
