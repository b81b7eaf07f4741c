"""The public endpoints. Opt in with `GLEE_LIVE_TEST=1 make test ARGS=tests/test_live.py`."""

import os

import pytest

from tests.support.graphs import WD

pytestmark = pytest.mark.skipif(
    not os.environ.get("GLEE_LIVE_TEST"), reason="set GLEE_LIVE_TEST=1 to ask the public endpoints"
)


def test_the_public_endpoints_pass_the_check(glee):
    result = glee("check")
    assert result.code == 0, result.out


def test_the_papers_example_aligns(glee):
    (row,) = glee("align", "dbr:Ramses_II_tank", "--format", "jsonl").rows
    assert (row["status"], row["target"]) == ("matched", f"{WD}Q17216121")
