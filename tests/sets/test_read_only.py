import os
import subprocess
import sys

import pytest

from tests.sets.test_secrets import old_set
from tests.support.graphs import WD

# Root ignores a file's mode unless it gives up this capability.
AS_A_USER = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []


@pytest.fixture
def read_only(glee, home):
    old_set(home)
    assert glee("align", "--sample", "dbr:Ramses_II_tank", "--save", "new").code == 0
    subprocess.run(["chmod", "-R", "a-w", home], check=True)
    yield lambda *arguments: subprocess.run(
        [*AS_A_USER, sys.executable, "-m", "glee_federated", *arguments],
        capture_output=True,
        text=True,
        check=False,
    )
    subprocess.run(["chmod", "-R", "u+w", home], check=True)


def test_sets_of_both_formats_are_exported_from_a_read_only_home(read_only):
    for name in ("old", "new"):
        exported = read_only("export", name, "-f", "csv")
        assert (exported.returncode, f"{WD}Q17216121" in exported.stdout) == (0, True), exported.stderr
    refused = read_only("refresh", "new")
    assert refused.returncode == 1
    assert refused.stderr.startswith("glee: cannot ")
