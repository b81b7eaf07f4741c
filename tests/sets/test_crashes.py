import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

from tests.sets.conftest import changes
from tests.support.graphs import LINKS

# Dies at the last write of the transaction, with the earlier ones forced out of memory and into the file.
KILLED = """
import os, signal
from glee_federated.cli import main
from glee_federated.sets.store import LinkSet

put, record = LinkSet.put, LinkSet.record

def spilling(links, row):
    links._db.execute("PRAGMA cache_size = 1")
    put(links, row)

def dying(links, event):
    number = record(links, event)
    if event.kind in ("saved", "refreshed"):
        os.kill(os.getpid(), signal.SIGKILL)
    return number

LinkSet.put, LinkSet.record = spilling, dying
main()
"""


def killed(home, *arguments):
    done = subprocess.run([sys.executable, "-c", KILLED, *arguments], capture_output=True, timeout=120)
    assert done.returncode == -signal.SIGKILL, done.stderr
    assert (home / "sets" / "set.sqlite-wal").stat().st_size > 0


def test_a_killed_save_leaves_no_half_set(glee, home):
    glee("align", "--sample", *LINKS)
    killed(home, "align", "--sample", *LINKS, "--save", "set")
    assert glee("sets", "--format", "json").out == "[]\n"
    assert glee("align", "--sample", *LINKS, "--save", "set").code == 0
    assert len(glee("export", "set").rows) == len(LINKS)


def test_a_killed_refresh_leaves_the_set_as_it_was_and_unlocked(live, home):
    live.save()
    before = live.rows()
    live.delete("Q900000009")
    killed(home, "refresh", "set", "--full")
    assert live.rows() == before
    assert changes(live.refresh()) == {"removed": {"USS_Inchon": ("Q900000009", None)}}


def test_a_refresh_under_way_turns_away_another_and_yields_to_a_verdict(live):
    live.save()
    live.delete("Q900000009", "Q900000017")
    under_way, go_on = threading.Event(), threading.Event()

    def hold(exchange):
        if '"USS Inchon"' in exchange.query:
            under_way.set()
            go_on.wait(60)

    def meanwhile():
        try:
            assert under_way.wait(60)
            command = [sys.executable, "-m", "glee_federated"]
            second = subprocess.run([*command, "refresh", "set"], capture_output=True, text=True)
            subprocess.run(
                [*command, "review", "set", "--accept", "dbr:USS_Inchon"], check=True, capture_output=True
            )
            return second
        finally:
            go_on.set()

    live.wikidata.rule = hold
    with ThreadPoolExecutor(1) as thread:
        second = thread.submit(meanwhile)
        first = live.refresh()
    assert second.result().returncode == 1
    assert "being refreshed already" in second.result().stderr
    assert changes(first) == {"removed": {"Józef_Haller": ("Q900000017", None)}}
    assert live.refresh()["flagged"] == 1
    assert live.rows()["USS_Inchon"]["status"] == "matched"
