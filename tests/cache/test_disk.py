import resource
import subprocess
import sys
from contextlib import closing

from glee_federated.cache.disk import Cache


def opened(home):
    return closing(Cache(home, max_age_days=1, size_gb=1, notify=print))


def test_the_cache_is_emptied_when_no_byte_can_be_written(home):
    with opened(home) as cache:
        cache.write("names:a", {str(number): b"x" * 100 for number in range(1000)})
    (home / "cache" / "parsed").mkdir()
    (home / "cache" / "parsed" / "graph").write_text("arrays")
    done = subprocess.run(
        [sys.executable, "-B", "-m", "glee_federated", "cache", "clear"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)),
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    assert list((home / "cache").iterdir()) == []


def test_a_running_process_sees_that_another_emptied_the_cache(home):
    with opened(home) as running, opened(home) as other:
        running.write("names:a", {"old": b"1"})
        other.clear()
        other.write("names:a", {"theirs": b"2"})
        running.write("names:a", {"ours": b"3"})
        for cache in (running, other):
            assert cache.read("names:a", ["old", "theirs", "ours"]).keys() == {"theirs", "ours"}
