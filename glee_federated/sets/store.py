"""A set on disk: one SQLite file, changed only in whole transactions."""

import re
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Self, get_args

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from glee_federated.errors import GleeError, InputError, StorageError
from glee_federated.formats.writers import Approval
from glee_federated.model.entity import Link
from glee_federated.scoring.calibration import Calibration
from glee_federated.sets.database import connected
from glee_federated.sets.definition import Definition, Schedule
from glee_federated.sets.rows import Decision, Event, SavedRow
from glee_federated.sets.schema import as_json, create_tables, format_of, write_event, write_row
from glee_federated.sets.selection import ALL, CONDITIONS, Cursor, Selection
from glee_federated.sets.stored_sheet import StoredSheet
from glee_federated.sets.undo_log import UndoLog
from glee_federated.settings.schema import Settings

_NAME = re.compile(r"\w[\w.-]{0,59}")
_SUFFIX = ".sqlite"
_IS_CONTESTED = "COUNT(*) > 1 OR MAX(status = 'review')"
_ROW = msgspec.json.Decoder(SavedRow)
_EVENT = msgspec.json.Decoder(Event)


class NoSuchSet(InputError):
    """There is no set of that name, or it has no such row."""


class SetBusy(GleeError):
    """Another refresh of the set is under way."""


class Summary(Struct, frozen=True):
    name: str
    rows: int
    statuses: dict[str, int]
    flagged: int
    source: str | None
    targets: tuple[str | None, ...]
    class_iri: str | None
    created: datetime
    refreshed: datetime | None
    schedule: Schedule | None
    version: int


def set_path(home: Path, name: str) -> Path:
    if not _NAME.fullmatch(name):
        raise InputError(f"{name!r} cannot name a set: use up to 60 letters, digits, '_', '-' and '.'")
    return home / "sets" / f"{name}{_SUFFIX}"


def set_exists(home: Path, name: str) -> bool:
    """True of a damaged or newer set too, but not of the empty file that a killed save leaves."""
    try:
        with LinkSet(home, name):
            return True
    except (NoSuchSet, StorageError) as error:
        return isinstance(error, StorageError)


def set_names(home: Path) -> list[str]:
    names = sorted(path.stem for path in (home / "sets").glob(f"*{_SUFFIX}"))
    return [name for name in names if _NAME.fullmatch(name) and set_exists(home, name)]


def delete_set(home: Path, name: str) -> None:
    path = set_path(home, name)
    if not set_exists(home, name):
        raise NoSuchSet(f"there is no set named {name}")
    with refresh_lock(home, name):
        copies = _copies_used(home, name) or set()
        for ending in ("", "-wal", "-shm"):
            Path(f"{path}{ending}").unlink(missing_ok=True)
    for other in set_names(home) if copies else ():
        used = _copies_used(home, other)
        copies = set() if used is None else copies - used
    for copy in copies:
        copy.unlink(missing_ok=True)


def copies_folder(home: Path) -> Path:
    """Where a graph that was only in a program's memory is kept for its sets."""
    return home / "graphs"


def _copies_used(home: Path, name: str) -> set[Path] | None:
    """None for a set that cannot be read, and so may use any."""
    try:
        with LinkSet(home, name) as links:
            paths = map(Path, filter(None, links.definition().specs.values()))
    except StorageError:
        return None
    return {path for path in paths if path.parent == copies_folder(home).resolve()}


@contextmanager
def refresh_lock(home: Path, name: str) -> Iterator[None]:
    """Keeps a second refresh out. The system releases the lock if its holder dies."""
    from filelock import FileLock, Timeout

    try:
        held = FileLock(set_path(home, name).with_suffix(".lock")).acquire(blocking=False)
    except Timeout:
        raise SetBusy(f"the set {name} is being refreshed already") from None
    except OSError as error:
        raise StorageError(f"cannot lock the set {name}: {error}") from error
    with held:
        yield


class LinkSet:
    """An open set. Use it in `with`, which turns SQLite's errors into ours. Readers never wait."""

    def __init__(self, home: Path, name: str, *, new: bool = False) -> None:
        self.home, self.name, self.path, self._new = home, name, set_path(home, name), new

    def __enter__(self) -> Self:
        missing = NoSuchSet(f"there is no set named {self.name}; `glee sets` lists them")
        if not (self._new or self.path.exists()):
            raise missing
        with ExitStack() as stack:
            self._db = stack.enter_context(connected(self.path))
            if not (format_of(self._db) or self._new):
                raise missing
            self._opened = stack.pop_all()
        return self

    def __exit__(self, *error: Any) -> None:
        self._opened.__exit__(*error)

    @contextmanager
    def transaction(self, *, keep: bool = True) -> Iterator[None]:
        self._db.execute("BEGIN IMMEDIATE")
        with self._db:
            yield
            if not keep:
                self._db.rollback()

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """Within it, reads do not see what others write meanwhile."""
        self._db.execute("BEGIN")
        with self._db:
            yield

    @contextmanager
    def creation(self, definition: Definition, seeds: Iterable[Link]) -> Iterator[None]:
        """Makes the tables in the same transaction as the rows, so that a set is whole or absent."""
        self._db.execute("PRAGMA journal_mode = WAL")
        with self.transaction():
            if format_of(self._db):
                raise InputError(f"a set named {self.name} was saved meanwhile; choose another name")
            create_tables(self._db)
            self._db.execute("INSERT INTO definition VALUES (?)", [as_json(definition)])
            self._db.executemany("INSERT INTO seeds VALUES (?, ?)", seeds)
            yield

    def definition(self) -> Definition:
        return msgspec.json.decode(self._value("SELECT body FROM definition"), type=Definition)

    def settings(self) -> Settings:
        return self.definition().load_settings(home=self.home)

    def redefine(self, **changes: Any) -> None:
        self._db.execute("UPDATE definition SET body = ?", [as_json(replace(self.definition(), **changes))])

    def seeds(self) -> list[Link]:
        return [Link(*pair) for pair in self._db.execute("SELECT source, target FROM seeds ORDER BY rowid")]

    def summary(self) -> Summary:
        own, statuses = self.definition(), self.statuses()
        return Summary(
            self.name, sum(statuses.values()), statuses, self.count(Selection("flagged")),
            own.source, own.targets, own.class_iri, own.created, own.refreshed, own.schedule, self.version(),
        )  # fmt: skip

    def version(self) -> int:
        """The number of the latest event. No row has a higher version."""
        return int(self._value("SELECT IFNULL(MAX(id), 0) FROM history"))

    def count(self, selection: Selection = ALL) -> int:
        where, values = selection.condition()
        return int(self._value(f"SELECT COUNT(*) FROM rows WHERE {where}", *values))

    def counts(self) -> dict[str, int]:
        """How many rows each filter selects. The empty name stands for all rows."""
        conditions = {"": "1", **CONDITIONS}
        sums = ", ".join(f"COUNT(*) FILTER (WHERE {each})" for each in conditions.values())
        return dict(zip(conditions, self._db.execute(f"SELECT {sums} FROM rows").fetchone(), strict=True))

    def statuses(self, selection: Selection = ALL) -> dict[str, int]:
        where, values = selection.condition()
        return dict(self._db.execute(f"SELECT status, COUNT(*) FROM rows WHERE {where} GROUP BY 1", values))

    def rows(self, selection: Selection = ALL, offset: int = 0, limit: int = -1) -> Iterator[SavedRow]:
        return map(self.row, self.versions(selection, offset, limit))

    def versions(self, selection: Selection = ALL, offset: int = 0, limit: int = -1) -> dict[int, int]:
        """Each selected row's version by its id, in the selection's order."""
        where, values = selection.condition()
        query = f"SELECT id, version FROM rows WHERE {where} ORDER BY {selection.order} LIMIT ? OFFSET ?"
        return dict(self._db.execute(query, [*values, limit, offset]))

    def cursor_at(self, selection: Selection, row_id: int) -> Cursor:
        return Cursor(self._value(f"SELECT {selection.sort_column} FROM rows WHERE id = ?", row_id), row_id)

    def row(self, row_id: int) -> SavedRow:
        for row in self._select("id = ?", str(row_id)):
            return row
        raise NoSuchSet(f"the set {self.name} has no row {row_id}")

    def rows_of(self, source: str) -> list[SavedRow]:
        return list(self._select("source = ? ORDER BY id", source))

    def approvals(self) -> dict[tuple[str, str], Approval]:
        """By source and target, the links that reviewers accepted or made."""
        rows = self._select("status IN ('accepted', 'corrected')")
        return {
            (row.source, row.approved): Approval(row.verdict.reviewer or "", row.verdict.given)
            for row in rows
            if row.verdict and row.approved
        }

    def links(self, graph: int) -> list[Link]:
        query = f"SELECT DISTINCT source, claimed FROM rows WHERE graph = ? AND {CONDITIONS['linked']}"
        return [Link(*pair) for pair in self._db.execute(query, [graph])]

    def sources(self) -> set[str]:
        return {source for (source,) in self._db.execute("SELECT source FROM rows")}

    def due(self, before: datetime) -> list[int]:
        """The rows of every source that has one last checked before then, or one that never had an answer."""
        late = "SELECT source FROM rows WHERE checked <= ? OR status = 'error'"
        found = self._db.execute(f"SELECT id FROM rows WHERE source IN ({late})", [before.timestamp()])
        return sorted(row_id for (row_id,) in found)

    def repeats_of(self, row: SavedRow) -> list[SavedRow]:
        """The row itself, and the others that stand for the same input and graph."""
        others = self._select("source = ? AND graph = ? AND id <> ?", row.source, row.graph, row.id)
        return [row, *(each for each in others if each.record == row.record)]

    def contenders(self, graph: int, target: str) -> list[SavedRow]:
        """The rows that claim a target, if several do or one is held back. Otherwise none."""
        claims = "claimed = ? AND graph = ?"
        if not self._value(f"SELECT {_IS_CONTESTED} FROM rows WHERE {claims}", target, graph):
            return []
        return list(self._select(f"{claims} ORDER BY id", target, graph))

    def contested(self) -> list[tuple[int, str]]:
        """Each graph and target that has contenders."""
        grouped = "SELECT graph, claimed FROM rows WHERE claimed IS NOT NULL GROUP BY claimed, graph"
        return self._db.execute(f"{grouped} HAVING {_IS_CONTESTED}").fetchall()

    def put(self, row: SavedRow) -> None:
        write_row(self._db, row)

    def mark_checked(self, row_ids: Iterable[int], at: datetime) -> None:
        self._db.executemany(
            "UPDATE rows SET checked = ? WHERE id = ?", ((at.timestamp(), each) for each in row_ids)
        )

    def record(self, event: Event) -> int:
        """Adds to the history, and returns the event's number."""
        return write_event(self._db, event)

    def history(self, source: str | None = None) -> Iterator[Event]:
        """Oldest first."""
        return self._events("source = ? ORDER BY id", source) if source else self._events("1 ORDER BY id")

    def refreshes(self, limit: int) -> list[Event]:
        """Newest first."""
        return list(self._events("kind = 'refreshed' ORDER BY id DESC LIMIT ?", limit))

    def changes_of(self, refresh: Event, offset: int, limit: int) -> list[Event]:
        """What one refresh did: its failures, then what it removed, changed and added."""
        condition = "at = ? AND kind <> 'refreshed' ORDER BY kind <> 'failed', kind DESC, id LIMIT ? OFFSET ?"
        return list(self._events(condition, refresh.at.timestamp(), limit, offset))

    def calibration(self, graph: int) -> Calibration | None:
        found = self._db.execute("SELECT body FROM calibrations WHERE graph = ?", [graph]).fetchone()
        return msgspec.json.decode(found[0], type=Calibration) if found else None

    def put_calibration(self, graph: int, calibration: Calibration, version: int) -> None:
        """`version` is the set's when it was learned."""
        values = [graph, version, as_json(calibration)]
        self._db.execute("INSERT OR REPLACE INTO calibrations VALUES (?, ?, ?)", values)

    def is_calibrated(self, graph: int) -> bool:
        """Whether it has a calibration, and no verdict was given or undone since."""
        kinds = (*get_args(Decision), "withdrawn")
        later = f"SELECT 1 FROM history WHERE id > calibrations.version AND kind IN {kinds}"
        return bool(
            self._value(f"SELECT COUNT(*) FROM calibrations WHERE graph = ? AND NOT EXISTS ({later})", graph)
        )

    @property
    def undo_log(self) -> UndoLog:
        return UndoLog(self._db)

    @property
    def sheet(self) -> StoredSheet:
        return StoredSheet(self._db, len(self.definition().targets))

    def _events(self, condition: str, *values: object) -> Iterator[Event]:
        found = self._db.execute(f"SELECT body FROM history WHERE {condition}", values)
        return (_EVENT.decode(body) for (body,) in found)

    def _select(self, condition: str, *values: object) -> Iterator[SavedRow]:
        query = f"SELECT checked, body FROM rows JOIN bodies USING (id) WHERE {condition}"
        for checked, body in self._db.execute(query, values):
            yield replace(_ROW.decode(body), checked=datetime.fromtimestamp(checked, UTC))

    def _value(self, query: str, *values: object) -> Any:
        return self._db.execute(query, values).fetchone()[0]
