import gc

import pytest

from glee_federated import align
from glee_federated.concurrency import run_blocking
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


def test_a_call_puts_the_callers_collector_back_as_it_was():
    before, during = gc.get_threshold(), []

    async def job():
        during.append(gc.get_threshold())
        raise KeyError

    gc.set_threshold(701, 11, 12)
    try:
        with pytest.raises(KeyError):
            run_blocking(job())
        assert (during[0][0] > 701, gc.get_threshold()) == (True, (701, 11, 12))
    finally:
        gc.set_threshold(*before)
