import gc

from glee_federated import align
from glee_federated.evidence.pair import Pair


def test_a_finished_run_frees_its_pairs_without_the_cycle_collector(tmp_path):
    def pairs():
        return sum(type(each) is Pair for each in gc.get_objects())

    gc.collect()
    gc.disable()
    try:
        before = pairs()
        rows = align(["dbr:George_S._Patton", "dbr:Ramses_II_tank"], sample=True, home=tmp_path)
        assert [row.status for row in rows] == ["matched", "matched"]
        assert pairs() == before
    finally:
        gc.enable()
