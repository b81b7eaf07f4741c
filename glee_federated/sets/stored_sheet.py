"""The user's own table, kept with a set so that it can be shown and given back untouched."""

import sqlite3
from collections.abc import Iterable, Sequence
from itertools import count

import msgspec

from glee_federated.sets.schema import as_json
from glee_federated.sets.selection import searchable

_CELLS = msgspec.json.Decoder(list[str])


class StoredSheet:
    """Each line of the table has one row of the set for each of its `graphs` target graphs."""

    def __init__(self, database: sqlite3.Connection, graphs: int) -> None:
        self._db, self.graphs = database, graphs

    def write(self, header: Sequence[str], lines: Iterable[Sequence[str]]) -> None:
        self._db.execute("INSERT INTO sheet VALUES (0, '', ?)", [as_json(header)])
        self._db.executemany(
            "INSERT INTO sheet VALUES (?, ?, ?)",
            (
                (row_id, searchable(" ".join(cells)), as_json(cells))
                for row_id, cells in zip(count(1, self.graphs), lines)
            ),
        )

    def header(self) -> list[str]:
        """Empty if the set was not made from a table."""
        return self._line(0)

    def cells(self, row_id: int) -> list[str]:
        return self._line(self.siblings(row_id)[0])

    def siblings(self, row_id: int) -> range:
        """The ids of the rows of the same source, one for each target graph."""
        first = row_id - (row_id - 1) % self.graphs
        return range(first, first + self.graphs)

    def _line(self, row_id: int) -> list[str]:
        found = self._db.execute("SELECT cells FROM sheet WHERE row = ?", [row_id]).fetchone()
        return _CELLS.decode(found[0]) if found else []
