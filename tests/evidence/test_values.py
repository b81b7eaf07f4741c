import pytest

from glee_federated.evidence.values import d_similarity
from glee_federated.model.values import Date, Identifier, Point, Quantity
from tests.support.pairs import Counts, observed, scored, term, thing, weights

BORN, DIED = Date(1815, 12, 10), Date(1852, 11, 27)


def compared(ours, theirs, **options):
    return scored(thing("Ada Lovelace", facts=ours), thing("Ada Lovelace", facts=theirs), **options)


def values(ours, theirs, **options):
    return weights(compared(ours, theirs, **options), "values")


def number(amount):
    return Quantity(float(amount), float(amount))


def viaf(digits):
    return Identifier(digits, digits, "viaf")


def test_a_day_says_more_than_a_year_and_a_conflict_counts_against():
    day, year, conflict = (
        values({"born": each}, {"born": BORN}) for each in (BORN, Date(1815), Date(1915, 2, 3))
    )
    assert day["same_day"] > year["same_year"] > 0 > conflict["different_date"]


def test_only_properties_that_mean_the_same_can_conflict():
    assert values({"birth date": BORN}, {"date of birth": DIED}).keys() == {"different_date"}
    assert values({"birth date": BORN}, {"coronation": DIED}) == {}


def test_a_property_with_a_closer_partner_does_not_conflict_with_another():
    theirs = {"first known birth date": BORN, "first known birth date claim": DIED}
    assert values({"first known birth date": BORN}, theirs).keys() == {"same_day"}


def test_a_value_of_unknown_frequency_is_taken_as_common():
    facts = {"licence": "open content"}
    rare, common, unknown = (
        values(facts, facts, counts=Counts(values=known))["same_text"]
        for known in ({"open content": 1}, {"open content": 100}, {})
    )
    assert rare > common == unknown
    assert not compared(facts, facts).is_firm


def test_all_the_values_of_a_property_are_compared():
    populations = [number(40_000_000 + 1_000_000 * year) for year in range(62)]
    assert values({"population": number(101_000_001)}, {"population": populations}).keys() == {
        "same_quantity"
    }


def test_one_value_under_two_properties_counts_once():
    twice = {"birth date": BORN, "date of birth": BORN}
    assert values(twice, twice) == values({"birth date": BORN}, {"birth date": BORN})


def test_each_further_value_of_a_kind_says_less():
    one, two = (values(each, each)["same_day"] for each in ({"born": BORN}, {"born": BORN, "died": DIED}))
    assert one < two < 2 * one


def test_a_value_that_repeats_the_name_is_no_further_evidence():
    facts = {"title": "Ada Lovelace", "surname": "Lovelace"}
    assert values(facts, facts, counts=Counts(values={"ada lovelace": 1, "lovelace": 1})) == {}


def test_equal_digits_under_unrelated_properties_are_nothing():
    assert values({"staff number": number(61632881)}, {"authority": viaf("61632881")}) == {}
    assert values({"ref": viaf("61632881")}, {"authority": viaf("61632881")}).keys() == {"same_identifier"}


def test_a_country_is_the_same_under_its_code():
    assert values({"country": "NO"}, {"country": "Norway"}).keys() == {"same_text"}


@pytest.mark.parametrize(
    ("name", "ours", "theirs", "kind", "decisive"),
    [
        ("born", BORN, Date(1815, 12, 11), "different_date", True),
        ("born", Date(1840), BORN, "different_date", True),
        ("born", Date(1816), BORN, "different_date", False),
        ("released", [Date(1990, 2, 3), Date(1991, 4, 5)], BORN, "different_date", False),
        ("authority", viaf("61632881"), viaf("75121530"), "different_identifier", True),
        ("shelf", Identifier("K-1", "k1"), Identifier("M-7", "m7"), "different_identifier", False),
        ("country", "Poland", "United States", "different_country", True),
        ("location", Point(52.52, 13.4), Point(52.664, 13.4), "different_place", True),
        ("population", number(1000), number(9000), "different_quantity", False),
    ],
)
def test_which_conflicts_are_decisive(name, ours, theirs, kind, decisive):
    assert observed(compared({name: ours}, {name: theirs}), kind).decisive == decisive


def test_a_calibration_pairs_properties_and_values_whatever_they_are_called():
    ours, theirs = {"c3": "VLDB"}, {"venue": "Very Large Data Bases"}
    assert values(ours, theirs) == {}
    pairing = {term("c3"): {term("venue"): {"vldb": "very large data bases"}}}
    level = observed(compared(ours, theirs, pairing=pairing), "same_text").level
    assert (level.properties, level.name) == ((term("c3"), term("venue")), "same")


def test_two_lists_agree_by_the_share_of_the_shorter():
    def level(*authors):
        ours, theirs = {"c1": list(authors)}, {"author": ["Ngata", "Okafor", "Petrov", "Quist"]}
        pair = compared(ours, theirs, pairing={term("c1"): {term("author"): {}}})
        return observed(pair, "same_text").level.name

    assert level("Okafor", "Ngata") == "same"
    assert level("Okafor", "Ngata", "Silva") == "close"
    assert level("Okafor", "Tanaka", "Silva") == "partial"


def test_d_is_the_share_of_the_sources_properties_that_agree():
    pair = compared({"born": BORN, "died": DIED}, {"born": BORN, "height": number(165), "motto": "ever on"})
    assert d_similarity(pair.source, pair.values) == 0.5
