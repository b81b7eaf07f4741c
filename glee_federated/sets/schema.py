"""The tables of a set's SQLite file."""

import sqlite3
from urllib.parse import unquote

import msgspec

from glee_federated.formats.results import target_label
from glee_federated.sets.rows import Event, SavedRow
from glee_federated.sets.selection import searchable
from glee_federated.tables.minting import id_of
from glee_federated.text.iris import local_name

FORMAT = 2

_SCHEMA = (
    "TABLE IF NOT EXISTS definition (body TEXT NOT NULL)",
    "TABLE IF NOT EXISTS seeds (source TEXT NOT NULL, target TEXT NOT NULL)",
    # A `SavedRow` as JSON. `rows` repeats what lists need, so that they can scan it without the evidence.
    "TABLE bodies (id INTEGER PRIMARY KEY, body TEXT NOT NULL)",
    # `checked` overrides the body's. `confidence` is -1 where there is none.
    "TABLE rows (id INTEGER PRIMARY KEY, source TEXT NOT NULL, graph INTEGER NOT NULL, status TEXT NOT NULL,"
    " claimed TEXT, flagged INTEGER NOT NULL, checked REAL NOT NULL, change TEXT, confidence REAL NOT NULL,"
    " version INTEGER NOT NULL, name TEXT NOT NULL, target_name TEXT NOT NULL, words TEXT NOT NULL)",
    "INDEX rows_of_source ON rows (source)",
    "INDEX rows_of_status ON rows (status, flagged)",
    "INDEX rows_of_claim ON rows (claimed, graph)",
    "TABLE history (id INTEGER PRIMARY KEY, source TEXT, at REAL, kind TEXT NOT NULL, body TEXT NOT NULL)",
    "INDEX history_of_source ON history (source)",
    "TABLE undo_log (id INTEGER PRIMARY KEY, row INTEGER NOT NULL, key TEXT NOT NULL, body TEXT NOT NULL)",
    "INDEX undo_log_of_row ON undo_log (row)",
    "INDEX undo_log_of_key ON undo_log (key)",
    # The user's table. `row` is the first of the set's rows for that line, and 0 for the header.
    "TABLE sheet (row INTEGER PRIMARY KEY, words TEXT NOT NULL, cells TEXT NOT NULL)",
    # `version` is the set's when the calibration was learned.
    "TABLE calibrations (graph INTEGER PRIMARY KEY, version INTEGER NOT NULL, body TEXT NOT NULL)",
)


def format_of(database: sqlite3.Connection) -> int:
    """0 for a file that holds no set."""
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def create_tables(database: sqlite3.Connection) -> None:
    for statement in _SCHEMA:
        database.execute(f"CREATE {statement}")
    database.execute(f"PRAGMA user_version = {FORMAT}")


def write_row(database: sqlite3.Connection, row: SavedRow) -> None:
    shown = row.alignment
    source_id = id_of(row.source) or ("" if row.record else unquote(local_name(row.source)))
    name, target_name = searchable(shown.label or source_id), searchable(target_label(shown))
    ids = searchable(f"{source_id} {unquote(local_name(shown.target or ''))}")
    database.execute(
        "INSERT OR REPLACE INTO rows VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [
            row.id, row.source, row.graph, row.verdict.decision if row.verdict else shown.status, row.claimed,
            bool(row.flag), row.checked.timestamp(), row.change and row.change.kind,
            -1 if shown.confidence is None else shown.confidence, row.version,
            name, target_name, f"{name} {target_name} {ids}",
        ],
    )  # fmt: skip
    database.execute("INSERT OR REPLACE INTO bodies VALUES (?, ?)", [row.id, as_json(row)])


def write_event(database: sqlite3.Connection, event: Event) -> int:
    values = [event.source, event.at.timestamp(), event.kind, as_json(event)]
    return database.execute("INSERT INTO history VALUES (NULL, ?, ?, ?, ?)", values).lastrowid or 0


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()
