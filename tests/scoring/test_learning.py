"""One step of calibration, on cases whose true shares are known."""

import random

import msgspec
import pytest

from glee_federated.errors import SettingsError
from glee_federated.model.entity import Link
from glee_federated.model.values import Date
from glee_federated.scoring.beliefs import Beliefs
from glee_federated.scoring.calibration import Calibration, Labels, Screen
from glee_federated.scoring.cases import Contest, Rules
from glee_federated.scoring.learning import (
    duplicates_among,
    estimate,
    screen_for,
    with_threshold,
)
from glee_federated.scoring.properties import correspondences
from glee_federated.scoring.traits import typical_traits
from tests.support.invented import people, word
from tests.support.pairs import Counts, case_of, term, thing

NO_LABELS = Labels({})


def dated(day):
    return Date(day.year, day.month, day.day)


def run_of(count, ours=lambda n, person: {}, theirs=lambda n, person: {}):
    """Each source has one candidate, of its name and birthday, with the further facts given."""
    return [
        case_of(
            *(thing(each.name, facts={"born": dated(each.born)} | more(n, each)) for more in (ours, theirs))
        )
        for n, each in enumerate(people(random.Random(0), count))
    ]


def believed(cases, labels=NO_LABELS):
    return Beliefs(cases, Contest(cases, Rules(together=True)).standings(), labels)


def learned(cases, labels=NO_LABELS):
    beliefs = believed(cases, labels)
    return estimate(beliefs, correspondences(beliefs.sure, list(beliefs.chance), 0.8), [])


def paired(calibration):
    return {(each.source_label, each.target_label): each for each in calibration.properties}


def test_properties_are_paired_by_their_values_and_m_and_u_are_measured():
    dice = random.Random(1)
    cases = run_of(
        200,
        lambda n, person: {"c1": person.town, "c2": word(dice)},
        lambda n, person: {"town": person.town if n % 5 else word(dice), "motto": word(dice)},
    )
    found = paired(learned(cases))
    assert found.keys() == {("born", "born"), ("c1", "town")}
    assert found["c1", "town"].m["same"] == pytest.approx(0.8, abs=0.02)
    assert found["c1", "town"].u["same"] == pytest.approx(0.8 / 25, abs=0.02)


def test_a_value_that_all_have_is_worth_nothing():
    def licence(n, person):
        return {"licence": "open content"}

    found = paired(learned(run_of(100, licence, licence)))["licence", "licence"]
    assert found.m["same"] / found.u["same"] == pytest.approx(1, abs=0.02)


def test_values_that_always_come_together_are_synonyms():
    short, long = ["f", "m"], ["woman", "gentleman"]
    cases = run_of(60, lambda n, _: {"sex": short[n % 2]}, lambda n, _: {"sex": long[n % 2]})
    assert paired(learned(cases))["sex", "sex"].synonyms == {"f": "woman", "m": "gentleman"}


def test_the_share_with_a_counterpart_is_counted():
    calibration = learned([*run_of(60), *(case_of(thing(f"Nobody {n}")) for n in range(40))])
    assert (calibration.sources, calibration.matches) == (100, 60)
    assert calibration.share == pytest.approx(0.6, abs=0.01)
    assert "about 60% have a counterpart" in calibration.summary()[0]


def test_names_suffice_only_once_enough_sole_namesakes_were_checked_and_right():
    strangers = [
        case_of(*(thing(each.name, facts={"born": Date(year, 2, 3)}) for year in (1900, 1960)))
        for each in people(random.Random(2), 30)
    ]
    assert learned(run_of(60)).names_suffice
    assert not learned(run_of(10)).names_suffice
    assert not learned(run_of(60) + strangers).names_suffice
    assert (
        learned(run_of(60) + strangers).names["same"].strangers
        > 10 * learned(run_of(60)).names["same"].strangers
    )


@pytest.mark.parametrize(
    ("sources", "targets", "expected"),
    [(1, 1, (False, False)), (2, 1, (True, False)), (1, 2, (False, True)), (2, 2, (False, False))],
)
def test_a_side_has_duplicates_if_it_alone_has_many_things_twice(sources, targets, expected):
    cases = []
    for each in people(random.Random(0), 20):
        ours, theirs = (
            [thing(each.name, facts={"born": dated(each.born)}) for _ in range(n)] for n in (sources, targets)
        )
        cases += [case_of(source, *theirs) for source in ours]
    found = duplicates_among(cases)
    assert (found.duplicate_sources, found.duplicate_targets) == expected


def test_verdicts_overrule_the_models_own_probabilities():
    cases = run_of(4)
    pairs = [next(iter(case.pool.values())) for case in cases]
    links = [Link(pair.source.iri, pair.candidate.iri) for pair in pairs]
    labels = Labels({links[0].source: {links[0].target}, links[1].source: set()}, frozenset([links[2]]))
    beliefs = believed(cases, labels)
    assert [beliefs.chance[pair] for pair in pairs[:3]] == [1, 0, 0]
    assert beliefs.sure == [pairs[0], pairs[3]]


def test_the_threshold_is_the_lowest_that_is_expected_to_be_precise_enough():
    doubtful = [case_of(*(thing("Ada", facts={"born": Date(1815)}) for _ in range(2))) for _ in range(50)]
    beliefs, calibration = believed(run_of(50) + doubtful), Calibration(sources=100, matches=90)
    confidence = beliefs.ranked[-1][0].confidence
    lax, strict = (with_threshold(calibration, beliefs, each, 0.95).threshold for each in (0.8, 0.99))
    assert lax < confidence < strict
    assert with_threshold(Calibration(sources=9, matches=8), beliefs, 0.99, 0.95).threshold == 0


def test_a_trait_is_typical_if_counterparts_have_it_and_their_namesakes_do_not():
    def case(person):
        born = {"born": dated(person.born)}
        right = thing(person.name, facts=born, edges={"region": "Lakeland", "planet": "Earth"})
        wrong = thing(
            person.name, facts={"born": Date(1800)}, edges={"region": person.town, "planet": "Earth"}
        )
        return case_of(thing(person.name, facts=born), right, wrong)

    beliefs = believed(list(map(case, people(random.Random(0), 40))))
    assert [each.target_label for each in typical_traits(beliefs, (), Counts())] == ["region Lakeland"]
    assert typical_traits(beliefs, {term("region")}, Counts()) == []


def test_a_calibration_comes_back_from_settings_as_it_was():
    calibration = learned(run_of(30))
    assert Calibration.of_settings(msgspec.json.decode(msgspec.json.encode(calibration))) == calibration
    with pytest.raises(SettingsError, match="bad setting calibration"):
        Calibration.of_settings({"matches": "many"})


def test_the_screen_lets_through_the_least_promising_counterpart_of_a_large_sample():
    cases = run_of(1000)
    assert screen_for(believed(cases)) == Screen()
    for case, promise in zip(cases, (3.0, 0.8), strict=False):
        case.promises = dict.fromkeys(case.pool, promise) | {"urn:look-alike": 2.0}
    cases[0].only_alike = set(cases[0].pool)
    assert screen_for(believed(cases)) == Screen(1.0, 0.6)
    cases[1].only_alike = set(cases[1].pool)
    screen = screen_for(believed(cases))
    assert screen == Screen(0.68, 0.34)
    assert screen.passing(cases[1].promises | {"urn:far": 0.6}) == {*cases[1].pool, "urn:look-alike"}
    assert screen_for(believed(cases[:500])) == Screen()
