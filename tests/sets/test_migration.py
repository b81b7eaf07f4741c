"""Sets that release 0.1.0 wrote. The two fixtures must never be made again."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from glee_federated.sets import migration
from tests.sets.conftest import changes, execute, short

REVIEWED = (Path(__file__).parent / "format-1-reviewed.sql").read_text("utf-8")


def bodies(path, table):
    with closing(sqlite3.connect(path)) as database:
        return [json.loads(body) for (body,) in database.execute(f"SELECT body FROM {table} ORDER BY id")]


def listed(glee, *options):
    return json.loads(glee("review", "set", "-f", "json", *options).out)


def holds(new, old):
    """Whether all that `old` says is in `new`, which may have gained fields."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], old[key]) for key in old)
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def test_a_set_of_format_1_opens_whole(glee, home):
    path = home / "sets" / "old.sqlite"
    execute(path, (Path(__file__).parent / "format-1.sql").read_text("utf-8"))
    stored = bodies(path, "rows")

    rows = glee("export", "old").rows
    assert [(row["status"], short(row["target"])) for row in rows] == [
        ("matched", "Q17216121"),
        ("matched", "Q12876"),
        ("no_match", None),
        ("matched", "Q900000009"),
        ("not_found", None),
        ("matched", "Q900000017"),
    ]
    for row, body in zip(rows, stored, strict=True):
        assert holds(row, {key: body["answer"][key] for key in ("source", "explanation", "candidates")})
    assert json.loads(glee("sets", "--format", "json").out)[0]["schedule"]["cron"] == "0 3 * * *"
    assert len(json.loads(glee("sets", "history", "old", "--format", "json").out)) == 5
    assert "0 added, 0 removed" in glee("refresh", "old", "--full").out
    assert [row["target"] for row in glee("export", "old").rows] == [row["target"] for row in rows]


def test_verdicts_flags_and_history_are_kept_and_the_review_goes_on(live, home):
    path, glee = home / "sets" / "set.sqlite", live.glee
    script = REVIEWED.replace("http://127.0.0.1:1/source", live.dbpedia.url)
    execute(path, script.replace("http://127.0.0.1:1/target", live.wikidata.url))
    stored, history = bodies(path, "rows"), bodies(path, "history")

    rows = listed(glee, "--status", "")
    assert holds([row["verdict"] for row in rows], [row["verdict"] for row in stored])
    assert holds(json.loads(glee("sets", "history", "set", "-f", "json").out), history)
    assert rows[0]["flag"] == stored[0]["flag"] == "Its target is no longer described."
    assert (stored[1]["flag"], "merged into" in rows[1]["flag"]) == (None, True)
    assert [row["codes"] for row in rows[3:]] == [[], ["contested"], ["contested"]]

    live.merge("Q900000011", "Q900000101")
    live.delete("Q900000009")
    assert short(listed(glee, "--accept", "2")[0]["target"]) == "Q900000101"
    assert listed(glee, "--undo", "3")[0]["status"] == "matched"
    report = live.refresh("--full")
    assert ("removed" in changes(report), report["flagged"]) == (False, 1)


def test_a_migration_that_is_interrupted_leaves_format_1(glee, home):
    path = home / "sets" / "set.sqlite"
    execute(path, REVIEWED)
    stored = bodies(path, "rows")

    def disk_full(*_):
        raise sqlite3.OperationalError("database or disk is full")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(migration, "write_row", disk_full)
        assert "disk is full" in glee("export", "set").err
    assert bodies(path, "rows") == stored
    assert len(glee("export", "set").rows) == len(stored)
