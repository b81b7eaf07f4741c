import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import psutil
import pytest

from glee_federated import processes
from glee_federated.errors import GleeError
from glee_federated.processes import Processes


@pytest.fixture
def workers(monkeypatch):
    monkeypatch.setattr(processes, "cores", lambda: 2)
    with closing(Processes(4)) as opened:
        yield opened


def test_a_worker_is_used_again_and_what_it_prints_or_raises_does_it_no_harm(workers):
    pid = workers.run(os.getpid)
    assert workers.run(os.write, 1, b"noise") == 5
    with pytest.raises(ValueError, match="invalid literal"):
        workers.run(int, "x")
    assert workers.run(os.getpid) == pid != os.getpid()


def test_a_lost_worker_is_an_error_and_the_next_work_starts_another(workers):
    with pytest.raises(GleeError, match="a worker process ended"):
        workers.run(os._exit, 1)
    assert workers.run(abs, -1) == 1


def test_an_idle_worker_ends(workers, monkeypatch):
    monkeypatch.setattr(processes, "_IDLE_SECONDS", 0.5)
    assert not psutil.wait_procs([psutil.Process(workers.run(os.getpid))], timeout=60)[1]


def test_closing_ends_the_work_under_way_and_that_which_waits(workers):
    with ThreadPoolExecutor(3) as threads:
        sleeping = [threads.submit(workers.run, time.sleep, 600) for _ in range(3)]
        while len(workers._busy) < 2:
            time.sleep(0.01)
        workers.close()
        assert all(isinstance(each.exception(timeout=60), GleeError) for each in sleeping)


def test_a_worker_runs_nothing_of_the_callers_and_ends_when_that_is_killed(tmp_path):
    (data := tmp_path / "data").mkdir()
    for module in "pickle", "signal", "glee_federated":
        (data / f"{module}.py").write_text("raise SystemExit")
    (script := tmp_path / "script.py").write_text(
        "import os, time\n"
        "from glee_federated.processes import Processes\n"
        "print((workers := Processes(2)).run(os.getpid), flush=True)\n"
        "time.sleep(600)\n"
    )
    with subprocess.Popen([sys.executable, script], stdout=subprocess.PIPE, cwd=data) as parent:
        worker = psutil.Process(int(parent.stdout.readline()))
        parent.kill()
    deadline = time.monotonic() + 60
    with suppress(psutil.NoSuchProcess):
        while worker.status() != psutil.STATUS_ZOMBIE:
            assert time.monotonic() < deadline
            time.sleep(0.05)
