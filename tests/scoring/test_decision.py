import pytest
from msgspec.structs import replace

from glee_federated.evidence.observation import Observation
from glee_federated.model.values import Date, Identifier, Point
from glee_federated.scoring.calibration import Calibration, NameLevel
from glee_federated.scoring.cases import Contest, Rules
from glee_federated.scoring.decision import decide, threshold_for
from tests.support.pairs import THRESHOLDS, Counts, case_of, scored, thing

NAME = "Augusta Ada King Lovelace"
BORN, HERE = {"born": Date(1815, 12, 10)}, {"location": Point(40.96, -5.66)}
VIAF = {"authority": Identifier("61632881", "61632881", "viaf")}
UNIQUE = Counts(values={"61632881": 1})
NOTHING_LEARNED = Calibration()
NAMES_SUFFICE = Calibration(
    sources=200, matches=190, names={"same": NameLevel(0.95, 0.01)}, names_suffice=True
)


def decided(case, *others, calibration=NOTHING_LEARNED):
    status, notes = decide(
        case, Contest([case, *others], Rules(together=True)).standings()[0], THRESHOLDS, calibration
    )
    assert all(notes.values())
    return status, *notes


def verdict(source, *candidates, calibration=NOTHING_LEARNED, **options):
    return decided(case_of(source, *candidates, calibration=calibration, **options), calibration=calibration)


def declared(pair):
    return [Observation("declared_link", ())]


def test_a_name_with_a_birthday_is_matched():
    assert verdict(thing(NAME, facts=BORN), thing(NAME, facts=BORN), thing(NAME)) == ("matched",)


def test_no_candidate_or_only_a_stranger_is_no_match():
    assert verdict(thing(NAME)) == verdict(thing(NAME), thing("Charles Babbage")) == ("no_match",)


def test_a_name_and_a_class_are_not_enough_unless_the_name_is_a_title():
    assert verdict(thing(NAME), thing(NAME)) == ("review", "name_only")
    assert verdict(thing(NAME, "person"), thing(NAME, "person")) == ("review", "name_and_class_only")
    assert verdict(*(thing(NAME, "person", titled=True) for _ in range(2))) == ("matched",)


def test_a_name_suffices_only_with_as_much_support_as_it_was_measured_with():
    assert verdict(thing(NAME), thing(NAME), calibration=NAMES_SUFFICE) == ("matched",)
    with_classes = replace(NAMES_SUFFICE, support=2)
    assert verdict(thing(NAME), thing(NAME), calibration=with_classes) == ("review", "name_only")
    assert verdict(thing(NAME, "person"), thing(NAME, "person"), calibration=with_classes) == ("matched",)


def test_a_similar_name_and_a_class_are_not_enough():
    assert verdict(thing(f"{NAME} Byron", "person"), thing(NAME, "person")) == ("review", "names_differ")


def test_a_decisive_conflict_is_never_matched_by_the_name():
    source, candidate = thing(NAME, facts=BORN), thing(NAME, facts={"born": Date(1815, 3, 4)})
    assert (
        verdict(source, candidate) == verdict(source, candidate, calibration=NAMES_SUFFICE) == ("no_match",)
    )


def test_a_conflict_beside_an_agreement_says_so():
    source, candidate = (
        thing(NAME, facts={"country": each, "motto": "ever on"}) for each in ("Peru", "Chad")
    )
    assert verdict(source, candidate, counts=Counts(values={"ever on": 4})) == ("review", "conflict")


def test_a_cell_that_names_another_neighbour_holds_back_a_row_unless_a_value_agrees():
    def status(facts):
        row = thing(NAME, "city", facts | {"state": "Ohio", "river": "Tarn"}, is_row=True)
        return verdict(row, thing(NAME, "city", facts, {"state": "Lorimer County", "river": "Tarn"}))[0]

    assert (status({}), status(HERE)) == ("review", "matched")


def test_twins_are_two_people_until_an_identifier_agrees():
    def twins(facts):
        both = (
            thing(f"{each} Kelly", "person", BORN | facts, {"father": "Richard Kelly"})
            for each in ("Mark", "Scott")
        )
        return verdict(*both, counts=UNIQUE)

    assert twins({}) == ("review", "one_word_differs")
    assert twins(VIAF) == ("matched",)


def test_a_place_does_not_make_a_city_its_province_unless_the_run_joins_those_classes():
    city, province = thing(NAME, "city", HERE), thing(NAME, "province", HERE)
    both = [
        thing(NAME, each, HERE, {"mayor": "Ana Ruiz", "river": "Tormes"}) for each in ("city", "province")
    ]
    assert verdict(city, province)[0] != "matched"
    assert verdict(*both) == ("review", "different_kinds")
    joined = Calibration(classes=((city.entity.classes[0], province.entity.classes[0]),))
    assert verdict(*both, calibration=joined) == ("matched",)


def test_disjoint_classes_are_never_matched():
    both = thing(NAME, "painter", BORN | VIAF), thing(NAME, "film", BORN | VIAF)
    assert verdict(*both, counts=UNIQUE) == ("review", "disjoint_classes")


def test_a_declared_link_needs_no_name_but_can_be_contradicted():
    assert verdict(thing("Cologne", "city"), thing("Köln", "city"), links=declared) == ("matched",)
    contradicted = thing(NAME, facts=BORN), thing(NAME, facts={"born": Date(1915, 2, 3)})
    assert verdict(*contradicted, links=declared) == ("review", "link_contradicted")


def test_candidates_or_sources_that_tie_are_review():
    first, second, third = (thing(NAME, facts=BORN) for _ in range(3))
    assert verdict(first, second, third) == ("review", "several_candidates")
    assert decided(case_of(first, third), case_of(second, third)) == ("review", "rival_source")


def test_a_row_needs_more_confidence_than_an_entity():
    year = {"born": Date(1815)}
    assert verdict(thing("Ada", facts=year), thing("Ada", facts=year)) == ("matched",)
    assert verdict(thing("Ada", facts=year, is_row=True), thing("Ada", facts=year)) == (
        "review",
        "low_confidence",
    )


@pytest.mark.parametrize(
    ("facts", "is_row", "measured", "expected"),
    [
        (BORN, False, 0, 0.6),
        ({}, False, 0, 0.8),
        (BORN, True, 0, 0.95),
        (BORN, True, 0.7, 0.7),
        ({}, True, 0.7, 0.7),
        ({}, False, 0.7, 0.8),
    ],
)
def test_the_threshold(facts, is_row, measured, expected):
    pair = scored(thing(NAME, facts=facts, is_row=is_row), thing(NAME, facts=facts))
    assert threshold_for(pair, THRESHOLDS, Calibration(threshold=measured)) == expected


@pytest.mark.parametrize(
    "gap", [{"unlisted": 500}, {"unread": {"urn:unread"}}, {"search_notes": {"search_failed": "It failed."}}]
)
def test_no_match_is_not_claimed_where_candidates_may_be_missing(gap):
    case = case_of(thing(NAME))
    vars(case).update(gap)
    assert decided(case)[0] == "review"


def test_a_redirect_or_a_skipped_search_is_no_automatic_match():
    candidate = thing(NAME, facts=BORN)
    assert verdict(thing(NAME, facts=BORN, redirects_to="urn:elsewhere"), candidate)[0] == "review"
    case = case_of(thing(NAME, facts=BORN), candidate)
    case.search_notes["search_skipped"] = "There was no time."
    assert decided(case)[0] == "review"


def test_nameless_entities_that_the_seeds_pair_take_the_lower_threshold():
    by_seeds = [Observation("structure", (0.7,), 0.85)]
    pair = scored(thing(), thing(), links=lambda _: by_seeds)
    assert threshold_for(pair, THRESHOLDS, NOTHING_LEARNED) == THRESHOLDS.match
