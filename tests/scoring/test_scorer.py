import math

import pytest

from glee_federated.errors import SettingsError
from glee_federated.evidence.agreement import LEVELS
from glee_federated.evidence.observation import Observation
from glee_federated.model.values import Date, Identifier, Point
from glee_federated.scoring.calibration import Calibration, NameLevel, PropertyPair
from glee_federated.scoring.weights import PRIOR, Weights
from tests.support.pairs import Counts, scored, term, thing, weights

NAME = "The Extraordinarily Long and Unmistakable Name"
BORN, OTHER_DAY = {"born": Date(1815, 12, 10)}, {"born": Date(1915, 2, 3)}
VIAF, OTHER_VIAF = ({"authority": Identifier(each, each, "viaf")} for each in ("61632881", "75121530"))
COLOURS = {"c1": "crimson", "c2": "indigo", "c3": "ochre"}


def namesakes(ours, theirs, **options):
    return scored(
        thing(NAME, "person", ours, titled=True), thing(NAME, "person", theirs, titled=True), **options
    )


def learned(*names, m=0.9, u=0.01, matches=100_000, relatives=(0.0, 0.0), **more):
    """Each property agrees with itself in `m` of the true pairs and `u` of others, and else differs."""
    shares = [dict.fromkeys(LEVELS, 0.001) | {"same": each, "different": 1 - each} for each in (m, u)]
    properties = tuple(
        PropertyPair(term(each), term(each), each, each, matches, *shares, relatives) for each in names
    )
    return Calibration(sources=2 * matches, matches=matches, properties=properties, **more)


def of_values(facts, calibration, **options):
    return sum(weights(namesakes(facts, facts, calibration=calibration, **options), "values").values())


def test_a_curve_is_straight_between_its_knots_and_flat_beyond():
    curves = Weights({"same_label": (2, 4, 10)})
    found = [curves.of(Observation("same_label", (), length)) for length in (0, 4, 8, 12, 25, 99)]
    assert found == [2, 2, 3, 4, 10, 10]
    assert curves.of(Observation("same_label", (), 8, scale=0.5)) == 1.5


def test_an_unknown_weight_is_dropped_with_a_notice_and_a_misshapen_one_is_refused():
    said = []
    assert Weights({"gone": (1,)}, said.append).curves == Weights({}).curves
    assert ["dropped: gone" in each for each in said] == [True]
    with pytest.raises(SettingsError, match=r"weights\.same_label: it takes a list of 3"):
        Weights({"same_label": (1,)})


def test_the_score_is_the_prior_and_the_weights():
    pair = namesakes(BORN, BORN)
    assert (pair.score, pair.veto) == (pytest.approx(PRIOR + sum(pair.weights)), 0)
    assert pair.namesake_score == pytest.approx(namesakes({}, {}).score)
    assert (pair.is_firm, namesakes({}, {}).is_firm) == (True, False)


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        (BORN, {"born": Date(1815, 3, 4)}),
        (VIAF, OTHER_VIAF),
        ({"country": "Poland"}, {"country": "United States"}),
        ({"location": Point(52.52, 13.4)}, {"location": Point(52.664, 13.4)}),
    ],
)
def test_no_name_and_class_outweigh_a_decisive_conflict(ours, theirs):
    pair = namesakes(ours, theirs)
    assert pair.score < 0 < pair.score - pair.veto


def test_an_identifier_can_outweigh_a_decisive_conflict():
    assert namesakes(BORN | VIAF, OTHER_DAY | VIAF, counts=Counts(values={"61632881": 1})).score > 0


def test_a_conflict_stays_decisive_unless_many_true_pairs_have_it():
    sure = {"names": {"same": NameLevel(0.99, 1e-4)}}
    assert namesakes(BORN, OTHER_DAY, calibration=learned("born", m=0.99, **sure)).score < 0
    assert namesakes(BORN, OTHER_DAY, calibration=learned("born", m=0.7, **sure)).score > 0
    assert namesakes(BORN, OTHER_DAY, calibration=learned("born", m=0.7, matches=5, **sure)).score < 0


def test_a_measured_weight_is_log_m_over_u_with_the_values_own_frequency():
    facts = {"c1": "crimson"}
    assert of_values(facts, learned("c1")) == pytest.approx(math.log(0.9 / 0.01))
    assert of_values(facts, learned("c1"), counts=Counts(shares={"crimson": 0.3})) == pytest.approx(
        math.log(3)
    )
    assert of_values(facts, learned("c1", relatives=(0.44, 0))) == pytest.approx(math.log(2))


def test_a_few_rows_move_a_weight_little():
    start = of_values({"c1": "crimson"}, Calibration())
    few, many = (of_values({"c1": "crimson"}, learned("c1", matches=each)) for each in (5, 5000))
    assert 0 < few - start < (many - start) / 5


def test_each_further_agreement_or_conflict_is_damped():
    for theirs, sign in ((COLOURS, 1), (dict.fromkeys(COLOURS, "teal") | {"c2": "jade", "c3": "buff"}, -1)):
        pair = namesakes(COLOURS, theirs, calibration=learned(*COLOURS))
        first, second, third = (
            sign * weight for each, weight in pair.weighed() if each.level and each.level.properties
        )
        assert first > second > third > 0


def test_a_measured_name_gives_the_odds_of_true_to_wrong_bearers():
    def score(bearers):
        calibration = learned(names={"same": NameLevel(0.8, 0.1)})
        return scored(thing(NAME), thing(NAME), Counts({NAME: bearers}), calibration).score

    assert score(1) == pytest.approx(math.log(0.8 / 0.1), abs=1e-3)
    assert score(100) == pytest.approx(math.log(0.8 / 100), abs=0.05)


def test_evidence_that_is_left_out_has_no_say():
    assert namesakes(BORN, OTHER_DAY, left_out=["values"]).score == namesakes({}, {}).score
