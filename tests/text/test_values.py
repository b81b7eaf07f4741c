"""Values compare by kind, and no literal stops a run."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pyoxigraph import Store

from glee_federated import InputError, align, load_settings
from glee_federated.evidence.agreement import compare
from glee_federated.model.terms import XSD, iri, literal
from glee_federated.sources.sparql.syntax import can_quote, written
from glee_federated.text.literals import read_literal
from tests.support.graphs import with_sample

UNITS = load_settings().units


def node(text, detail):
    holds, details = (
        ("timeValue", "timePrecision") if isinstance(detail, int) else ("quantityAmount", "quantityUnit")
    )
    return f"p:P1 [ a wikibase:BestRank ; psv:P1 [ wikibase:{holds} {text} ; wikibase:{details} {detail} ] ]"


def day(text):
    return f'"{text}T00:00:00Z"^^xsd:dateTime'


@pytest.mark.parametrize(
    ("name", "ours", "theirs", "agree"),
    [
        ("runtime", '"6480.0"^^xsd:double', node(108, "wd:Q7727"), True),
        ("runtime", '"108"^^dt:minute', node(1.8, "wd:Q25235"), True),
        ("runtime", '"6480.0"^^xsd:double', node(95, "wd:Q7727"), False),
        ("weight", '"72000.0"^^xsd:double', node(72, "wd:Q11570"), True),
        ("speed", '"90.0"^^xsd:double', node(25, "wd:Q182429"), True),
        ("height", '"6"^^dt:foot', node(1.83, "wd:Q11573"), True),
        ("temperature", '"293.15"^^dt:kelvin', node(68, "wd:Q42289"), True),
        ("crew", "1996", node(1997, "wd:Q199"), False),
        ("founded", '"1630"^^xsd:gYear', node(day("1630-09-07"), 11), True),
        ("founded", '"1630-09-07"^^xsd:date', node(day("1630-01-01"), 9), True),
        ("founded", '"1630-09-07"^^xsd:date', node(day("1630-10-01"), 10), False),
        ("founded", '"1635-09-07"^^xsd:date', node(day("1630-01-01"), 8), True),
        ("founded", '"1655-09-07"^^xsd:date', node(day("1630-01-01"), 8), False),
        ("founded", '"1912-4-20"^^xsd:date', node(day("1912-04-20"), 11), True),
        ("founded", '"1912-04-20T00:00:00+02:00"^^xsd:gYear', node(day("1912-11-02"), 11), True),
        ("founded", "1912", node(day("1912-11-02"), 11), True),
        ("founded", '"soon"^^xsd:date', node(day("1912-11-02"), 11), None),
        ("founded", '"1912"^^xsd:gYear', "wdt:P1 <http://www.wikidata.org/.well-known/genid/a1>", None),
        (
            "founded",
            '"1912"^^xsd:gYear',
            node(day("1800-01-01"), 9).replace("a wikibase:BestRank ;", ""),
            None,
        ),
        ("height", '"NaN"^^xsd:double, "1e999"^^xsd:double, ""^^xsd:integer', node(2, "wd:Q11573"), None),
        ("location", '"52.52 13.405"', 'wdt:P1 "POINT(13.38 52.51)"^^geo:wktLiteral', True),
        ("location", '"52.52 13.405"', 'wdt:P1 "Point(52.52 13.405)"^^geo:wktLiteral', False),
        (
            "location",
            '"52.52 13.405"',
            'wdt:P1 "<http://www.wikidata.org/entity/Q405> Point(13.405 52.52)"^^geo:wktLiteral',
            False,
        ),
        ("code", '"0111161"', 'wdt:P1 "tt0111161"', True),
        ("code", '"0111161"', 'wdt:P1 "tt0111162"', False),
        ("website", "<http://www.example.org/>", "wdt:P1 <https://example.org>", True),
        ("motto", '"The car is very fast"@en', 'wdt:P1 "This car is very fast"@en', True),
        ("street", '"12 Main Street"', 'wdt:P1 "21 Main Street"', False),
    ],
)
def test_values_compare_by_kind(tmp_path, name, ours, theirs, agree):
    why = explained(tmp_path, name, ours, theirs)
    assert (len(why.values), len(why.conflicts)) == {True: (1, 0), False: (0, 1), None: (0, 0)}[agree]


def test_the_papers_method_compares_texts_by_meaning(tmp_path):
    mottos = '"The car is very fast"@en', 'wdt:P1 "The automobile is very fast"@en'
    why = explained(
        tmp_path, "motto", *mottos, config=load_settings(overrides={"alignment": {"method": "paper"}})
    )
    assert (len(why.values), len(why.conflicts)) == (1, 0)


def explained(tmp_path, name, ours, theirs, **options):
    dbpedia = with_sample(tmp_path, "dbpedia", f'dbr:X rdfs:label "Thing"@en ; dbo:{name} {ours} .')
    naming = f'wd:P1 wikibase:directClaim wdt:P1 ; rdfs:label "{name}"@en .'
    wikidata = with_sample(tmp_path, "wikidata", f'wd:Q1 rdfs:label "Thing"@en ; {theirs} . {naming}')
    return align("dbr:X", f"dbpedia={dbpedia}", f"wikidata={wikidata}", **options).explanation


DATATYPES = st.sampled_from(
    [None, "http://dbpedia.org/datatype/metre", *(XSD + n for n in ("date", "gYear", "double", "integer"))]
)
NUMERIC_TEXT = st.text("0123456789-+.:eET Z(),²٣", max_size=24)
LITERALS = st.builds(literal, st.text(max_size=30) | NUMERIC_TEXT, datatype=DATATYPES)


@given(LITERALS, LITERALS)
def test_any_literal_agrees_with_itself_and_comparing_is_symmetric(one, other):
    first, second = read_literal(one, UNITS), read_literal(other, UNITS)
    if first:
        assert compare(first, first).agrees
    if first and second:
        there, back = compare(first, second), compare(second, first)
        assert (there and there.agrees) == (back and back.agrees)


@given(st.floats(1e-3, 1e9), st.sampled_from(["kilometre", "foot", "inch", "mile"]))
def test_a_length_agrees_with_itself_in_any_unit(metres, unit):
    def length(amount, name):
        return read_literal(literal(repr(amount), datatype=f"http://dbpedia.org/datatype/{name}"), UNITS)

    converted = length(metres / UNITS[unit].factor, unit)
    assert compare(length(metres, "metre"), converted).agrees
    assert not compare(length(metres * 1.02, "metre"), converted).agrees


@given(st.text() | st.text("\\\"'{}<>#\n\r u0022$?"), st.sampled_from([None, "en", "zh-hans"]))
def test_text_comes_back_from_a_query_as_it_went_in(text, language):
    if not can_quote(text):
        with pytest.raises(InputError):
            written(literal(text))
        return
    (row,) = Store().query(
        f"SELECT ?x WHERE {{ VALUES ?x {{ {written(literal(text, language=language))} }} }}"
    )
    assert (row["x"].value, row["x"].language) == (text, language)


@given(st.text(max_size=5), st.sampled_from(list('<>"{}|^`\\ \n\x00')), st.text(max_size=5))
def test_an_iri_cannot_leave_its_brackets(before, breaking, after):
    with pytest.raises(InputError):
        written(iri(f"http://example.org/{before}{breaking}{after}"))
