from glee_federated.scoring.calibration import Calibration, PropertyPair
from tests.support.pairs import scored, term, thing, weights

TYPICAL = {(term("region"), "lake district"): "region Lake District"}
SHARES = {"same": 0.95, "different": 0.05}, {"same": 0.1, "different": 0.9}
LEARNED = Calibration(
    sources=100,
    matches=90,
    properties=(PropertyPair("", f"{term('region')}\tlake district", "", "", 90, *SHARES),),
)


def fell(calibration=LEARNED, **edges):
    pair = scored(
        thing("High Pike"), thing("High Pike", edges=edges), calibration=calibration, typical=TYPICAL
    )
    return weights(pair, "roles")


def test_what_the_other_counterparts_have_speaks_for_a_candidate():
    assert fell(region="Lake District")["typical"] > 0 > fell(region="Yorkshire Dales")["untypical"]


def test_a_candidate_without_the_property_is_not_judged_by_it():
    assert fell(range="Pennines") == {}


def test_only_a_calibration_gives_it_a_weight():
    assert fell(Calibration(), region="Lake District") == {"typical": 0}
