"""What holds for every kind of evidence, so that a new one is checked unasked."""

import pytest

from glee_federated import load_settings
from glee_federated.evidence.features import FEATURES, KINDS


def test_no_two_features_name_one_kind():
    assert sum(len(each.kinds) for each in FEATURES) == len(KINDS)


@pytest.mark.parametrize("name", KINDS)
def test_a_starting_curve_has_a_point_for_each_knot_and_follows_its_trend(name):
    kind = KINDS[name]
    assert len(kind.start) == len(kind.knots)
    assert list(kind.knots) == sorted(set(kind.knots))
    assert list(kind.start) == sorted(kind.start, reverse=kind.trend == "falls")


def test_the_shipped_weights_are_those_of_the_fitted_kinds():
    shipped = {name: len(curve) for name, curve in load_settings().weights.items()}
    assert shipped == {name: len(kind.knots) for name, kind in KINDS.items() if kind.is_fitted}
