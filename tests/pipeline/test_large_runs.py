"""Runs that are larger than their calibration's sample, and than one chunk."""

import csv
import io
import random
import tomllib

import psutil
import pytest

from glee_federated.pipeline import chunks
from glee_federated.pipeline.engine import Engine
from glee_federated.sources.memory import loading
from tests.support.invented import OTHER, ROW, measures, mistyped, people, write_people, write_table

EVERYONE = people(random.Random(0), 2400)
# The graph has the first half of these.
ROWS = range(800, 2400)
LINKS = {f"{ROW}{n}": f"{OTHER}{n}" if n < 1600 else None for n in ROWS}
ALONE = "--set", "bounds.processes=1"


@pytest.fixture
def two_cores(monkeypatch):
    monkeypatch.setattr("glee_federated.processes.cores", lambda: 2)


@pytest.fixture
def files(tmp_path):
    dice = random.Random(1)
    rows = [
        (n, mistyped(dice, EVERYONE[n].name) if n % 4 == 0 else EVERYONE[n].name, *EVERYONE[n][1:])
        for n in ROWS
    ]
    table = write_table(tmp_path / "rows.csv", ["id", "name", "born", "town"], rows)
    return "-i", table, "--target", write_people(tmp_path / "people.ttl", EVERYONE[:1600])


def test_the_screen_drops_look_alikes_and_no_match(glee, tmp_path, files):
    fitted = glee("fit", *files).out
    screen = tomllib.loads(fitted)["calibration"]["screen"]
    (config := tmp_path / "open.toml").write_text(
        fitted.replace(f"least = {screen['least']}", "least = 0.0").replace(
            f"share = {screen['share']}", "share = 0.0"
        )
    )
    screened, unscreened = (
        glee("align", *files, "-f", "jsonl", *more).rows for more in ([], ["--config", config])
    )
    assert [row["target"] for row in screened if row["status"] == "matched"] == [
        row["target"] for row in unscreened if row["status"] == "matched"
    ]
    assert min(measures(screened, LINKS)) > 0.99
    fewer, all_of_them = (sum(len(row["candidates"]) for row in rows) for rows in (screened, unscreened))
    assert fewer < all_of_them / 2


def test_csv_has_the_answers_of_the_explained_rows(glee, files):
    explained = glee("align", *files, "-f", "jsonl").rows
    brief = list(csv.DictReader(io.StringIO(glee("align", *files, "-f", "csv").out)))
    assert [(row["status"], row["target"], row["confidence"], row["s"], row["notes"]) for row in brief] == [
        (
            row["status"],
            row["target"] or "",
            str(row["confidence"] or ""),
            str(row["similarity"]["s"]) if row["target"] else "",
            " ".join(row["notes"]),
        )
        for row in explained
    ]
    # The brief rows are in the cache by now, and must not stand in for explained ones.
    assert glee("align", *files, "-f", "jsonl").rows == explained


def test_worker_processes_give_the_bytes_of_one_process(glee, tmp_path, files, two_cores, monkeypatch):
    monkeypatch.setattr(chunks, "CHUNK_IN_MEMORY", 500)
    monkeypatch.setattr(loading, "_SMALLEST_CACHED", 0)
    monkeypatch.setattr(loading, "_SMALLEST_SLOW", 0)
    alone = glee("align", *files, "-f", "jsonl", *ALONE)
    monkeypatch.setenv("GLEE_HOME", str(tmp_path / "another home"))
    for owner, name in (Engine, "rows"), (Engine, "calibration"), (loading, "_read_graph"):
        monkeypatch.setattr(owner, name, lambda *_: pytest.fail("done in this process"))
    before = set(psutil.Process().children())
    assert glee("align", *files, "-f", "jsonl").out == alone.out != ""
    assert set(psutil.Process().children()) <= before


def test_what_a_worker_has_to_say_is_said_once(glee, files, two_cores, monkeypatch):
    monkeypatch.setattr(chunks, "CHUNK_IN_MEMORY", 500)
    said = glee("align", *files, "-f", "csv", "--set", "weights.same_star_sign=[2.0]").err
    assert said.count("dropped: same_star_sign.") == 1


def test_a_large_file_that_a_worker_cannot_read_is_refused_with_its_cause(glee, tmp_path, files, two_cores):
    (broken := tmp_path / "broken.rdf").write_text("<a " * 2**21)
    result = glee("align", *files[:3], broken)
    assert (result.code, "cannot read broken.rdf as RDF/XML" in result.err) == (2, True)
