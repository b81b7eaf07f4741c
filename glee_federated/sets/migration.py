"""Bringing a set of format 1, as release 0.1.0 wrote it, to the present format."""

import sqlite3
from datetime import UTC, datetime

import msgspec
from msgspec.structs import replace

from glee_federated.model.result import Alignment
from glee_federated.sets.definition import Definition, without_secrets
from glee_federated.sets.rows import Event, SavedRow
from glee_federated.sets.schema import FORMAT, as_json, create_tables, format_of, write_event, write_row

_RENAMED = {"source_stamp": "source_fingerprint", "target_stamp": "target_fingerprint"}
_TIED = "Nothing tells it from the best candidate"
# Notes had no codes. These are the words by which release 0.1.0's are known.
_NOTES = {
    "search_failed": "search API failed",
    "stale": "could not be renewed",
    "contested": "claims the same target",
    "merged": "It was merged into",
    "redirect": "It redirects to",
    "hidden_namesakes": "namesakes were not examined",
    "targets_disagree": "counterparts are not each other's",
}


def migrate(database: sqlite3.Connection) -> None:
    """One transaction, so a set that is interrupted stays in format 1."""
    # Format 1 could hold secrets. Their older copies in free pages go first, and the rest is overwritten.
    database.execute("PRAGMA secure_delete = ON")
    database.execute("VACUUM")
    database.execute("BEGIN IMMEDIATE")
    with database:
        # Another process may have done it while this one waited.
        if format_of(database) == FORMAT:
            return
        (body,) = database.execute("SELECT body FROM definition").fetchone()
        definition = without_secrets(msgspec.json.decode(body, type=Definition))
        database.execute("UPDATE definition SET body = ?", [as_json(definition)])
        for table in ("rows", "history"):
            database.execute(f"ALTER TABLE {table} RENAME TO old_{table}")
        create_tables(database)
        for (body,) in database.execute("SELECT body FROM old_history ORDER BY id"):
            write_event(database, msgspec.json.decode(body, type=Event))
        for checked, body in database.execute("SELECT checked, body FROM old_rows ORDER BY id"):
            write_row(database, replace(_row(body), checked=datetime.fromtimestamp(checked, UTC)))
        for table in ("rows", "history"):
            database.execute(f"DROP TABLE old_{table}")
    database.execute("VACUUM")
    database.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _row(body: str) -> SavedRow:
    fields = {_RENAMED.get(key, key): value for key, value in msgspec.json.decode(body).items()}
    row = msgspec.convert(fields, SavedRow)
    row = replace(row, answer=_answer(row.answer), examined=row.examined and _answer(row.examined))
    # Format 1 let a merged or deleted target be accepted, which cleared its flag for good.
    return replace(row, flag=row.flag or row.target_gone)


def _answer(old: Alignment) -> Alignment:
    """Fills in the fields that release 0.1.0 expressed in words."""
    codes = (next((code for code, words in _NOTES.items() if words in note), "doubt") for note in old.notes)
    candidates = (replace(each, tied=each.reason == _TIED) for each in old.candidates)
    if why := old.explanation:
        weight = sum(each.weight for each in why.evidence if each.kind in ("hierarchy", "h"))
        why = replace(why, hierarchy=replace(why.hierarchy, weight=weight))
    return replace(old, codes=tuple(codes), candidates=tuple(candidates), explanation=why)
