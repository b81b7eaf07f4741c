"""For each row, a stack of what its verdicts replaced."""

import sqlite3

import msgspec

from glee_federated.sets.rows import Replaced
from glee_federated.sets.schema import as_json

_LATEST = "SELECT id, body FROM undo_log WHERE row = ? ORDER BY id DESC LIMIT 1"


class UndoLog:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._db = database

    def push(self, row_id: int, key: str, replaced: Replaced) -> None:
        """`key` is that of the new verdict."""
        self._db.execute("INSERT INTO undo_log VALUES (NULL, ?, ?, ?)", [row_id, key, as_json(replaced)])

    def pop(self, row_id: int) -> Replaced:
        """A verdict of format 1 has no entry, and leaves the row without one."""
        for entry, body in self._db.execute(_LATEST, [row_id]).fetchall():
            self._db.execute("DELETE FROM undo_log WHERE id = ?", [entry])
            return msgspec.json.decode(body, type=Replaced)
        return Replaced()

    def overrode_a_verdict(self, row_id: int) -> bool:
        """Whether the row's present verdict took the place of another."""
        found = self._db.execute(_LATEST, [row_id]).fetchone()
        return bool(found and msgspec.json.decode(found[1], type=Replaced).verdict)

    def rows_with(self, key: str) -> list[int]:
        found = self._db.execute("SELECT DISTINCT row FROM undo_log WHERE key = ? ORDER BY row", [key])
        return [row_id for (row_id,) in found]
