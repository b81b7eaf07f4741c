"""Which rows of a set to take, and in what order."""

from typing import Literal, NamedTuple, get_args
from urllib.parse import unquote

from anyascii import anyascii
from msgspec import Struct

from glee_federated.errors import InputError
from glee_federated.model.result import Status
from glee_federated.sets.rows import Decision
from glee_federated.text.iris import local_name

Sort = Literal["row", "name", "target", "status", "confidence"]

LINKED = ("matched", "accepted", "corrected")
CONDITIONS = {
    "open": "(status = 'review' OR flagged)",
    "linked": f"status IN {LINKED}",
    **{each: f"status = '{each}'" for each in (*get_args(Status), *get_args(Decision))},
    "flagged": "flagged",
    **{each: f"change = '{each}'" for each in ("added", "removed", "changed")},
}
FILTERS = tuple(CONDITIONS)
_COLUMNS = {"row": "id", "target": "target_name"}
_MOST_WORDS = 20
_CELLS = "(SELECT words FROM sheet WHERE row <= rows.id ORDER BY row DESC LIMIT 1)"


class Cursor(NamedTuple):
    """A place in a sorted list. Unlike an offset, it stays put when rows before it leave the list."""

    value: str | float
    row: int


class Selection(Struct, frozen=True):
    """`status` is one of `FILTERS`, or None for any.

    Each word of `search` must occur in a row's names, ids or cells; case and accents do not matter.
    """

    status: str | None = None
    search: str = ""
    sort: Sort = "row"
    descending: bool = False
    min_confidence: float | None = None
    max_confidence: float | None = None
    # Only the rows that follow this place.
    after: Cursor | None = None

    def __post_init__(self) -> None:
        if self.status and self.status not in FILTERS:
            raise InputError(f"{self.status!r} is not a status ({', '.join(FILTERS)})")
        if self.sort not in get_args(Sort):
            raise InputError(f"rows cannot be sorted by {self.sort!r} ({', '.join(get_args(Sort))})")
        if len(self.search.split()) > _MOST_WORDS:
            raise InputError(f"search for up to {_MOST_WORDS} words")

    @property
    def sort_column(self) -> str:
        return _COLUMNS.get(self.sort, self.sort)

    @property
    def order(self) -> str:
        direction = "DESC" if self.descending else "ASC"
        return f"{self.sort_column} {direction}, id {direction}"

    def condition(self) -> tuple[str, list[object]]:
        """SQL about the table `rows`, and its parameters."""
        parts = [CONDITIONS[self.status] if self.status else "1"]
        values: list[object] = []
        for word in self.search.split():
            # Of an IRI or a prefixed name, the set keeps the last part for searching.
            own = unquote(local_name(word)) if ":" in word else word
            parts.append(f"(instr(words, ?) OR instr({_CELLS}, ?))")
            values += [searchable(own or word), searchable(word)]
        if self.min_confidence is not None or self.max_confidence is not None:
            parts.append("confidence BETWEEN ? AND ?")
            values += [self.min_confidence or 0, 1 if self.max_confidence is None else self.max_confidence]
        if self.after:
            parts.append(f"({self.sort_column}, id) {'<' if self.descending else '>'} (?, ?)")
            values += self.after
        return " AND ".join(parts), values


ALL = Selection()


def searchable(text: str) -> str:
    return anyascii(text).lower()
