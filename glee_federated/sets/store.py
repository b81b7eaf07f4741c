"""A set on disk: one SQLite file, changed only in whole transactions."""

import re
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Self, get_args

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from glee_federated.errors import GleeError, InputError, StorageError
from glee_federated.model.entity import Link
from glee_federated.model.result import Status
from glee_federated.sets.definition import Definition, Schedule
from glee_federated.sets.rows import Decision, Event, SavedRow

FORMAT = 1
STATUSES: tuple[str, ...] = (*get_args(Status), *get_args(Decision), "flagged")

_NAME = re.compile(r"\w[\w.-]{0,59}")
_SUFFIX = ".sqlite"
_WAIT_FOR_A_WRITER = 60
# `body` is a `SavedRow` as JSON. `checked` overrides the body's; the other columns repeat it for look-ups.
_SCHEMA = (
    "CREATE TABLE definition (body TEXT NOT NULL)",
    "CREATE TABLE seeds (source TEXT NOT NULL, target TEXT NOT NULL)",
    "CREATE TABLE rows (id INTEGER PRIMARY KEY, source TEXT NOT NULL, graph INTEGER NOT NULL,"
    " status TEXT NOT NULL, claimed TEXT, flagged INTEGER NOT NULL,"
    " checked REAL NOT NULL, body TEXT NOT NULL)",
    "CREATE INDEX rows_by_source ON rows (source)",
    "CREATE INDEX rows_by_status ON rows (status, flagged)",
    "CREATE INDEX rows_by_claim ON rows (claimed, graph)",
    "CREATE TABLE history (id INTEGER PRIMARY KEY, source TEXT, body TEXT NOT NULL)",
    f"PRAGMA user_version = {FORMAT}",
)
_ROW = msgspec.json.Decoder(SavedRow)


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


def set_path(home: Path, name: str) -> Path:
    if not _NAME.fullmatch(name):
        raise InputError(f"{name!r} cannot name a set: use up to 60 letters, digits, '_', '-' and '.'")
    return home / "sets" / f"{name}{_SUFFIX}"


def set_exists(home: Path, name: str) -> bool:
    """A damaged or newer set exists too. The empty file that a killed save leaves does not."""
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
        for ending in ("", "-wal", "-shm"):
            Path(f"{path}{ending}").unlink(missing_ok=True)


@contextmanager
def refresh_lock(home: Path, name: str) -> Iterator[None]:
    """The system lets go of it when its holder dies, however that happens."""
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
    """Use it in `with`, which also turns SQLite's errors into ours. Readers never wait for a writer."""

    def __init__(self, home: Path, name: str, *, new: bool = False) -> None:
        self.name, self.path, self._new = name, set_path(home, name), new

    def __enter__(self) -> Self:
        missing = NoSuchSet(f"there is no set named {self.name}; `glee sets` lists them")
        try:
            if self._new:
                self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            elif not self.path.exists():
                raise missing
            self._db = sqlite3.connect(
                self.path, _WAIT_FOR_A_WRITER, isolation_level=None, check_same_thread=False
            )
        except (OSError, sqlite3.Error) as error:
            raise StorageError(f"cannot open the set in {self.path}: {error}") from error
        try:
            if (found := self._format()) > FORMAT:
                raise StorageError(
                    f"the set {self.name} has format {found}, and this release reads up to {FORMAT}:"
                    " it needs a newer glee-federated"
                )
            if not found and not self._new:
                raise missing
        except Exception as error:
            self.__exit__(type(error), error, None)
            raise
        return self

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        self._db.close()
        if isinstance(error, sqlite3.Error | msgspec.DecodeError):
            raise StorageError(f"cannot use the set in {self.path}: {error}") from error

    @contextmanager
    def transaction(self, *, keep: bool = True) -> Iterator[None]:
        self._db.execute("BEGIN IMMEDIATE")
        with self._db:
            yield
            if not keep:
                self._db.rollback()

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """All that is read within it is of one moment."""
        self._db.execute("BEGIN")
        with self._db:
            yield

    @contextmanager
    def creation(self, definition: Definition, seeds: Iterable[Link]) -> Iterator[None]:
        """The format's number is written in the same transaction as the rows, so a set is whole or absent."""
        self._db.execute("PRAGMA journal_mode = WAL")
        with self.transaction():
            if self._format():
                raise InputError(f"a set named {self.name} was saved meanwhile; choose another name")
            for statement in _SCHEMA:
                self._db.execute(statement)
            self._db.execute("INSERT INTO definition VALUES (?)", [_json(definition)])
            self._db.executemany("INSERT INTO seeds VALUES (?, ?)", seeds)
            yield

    def definition(self) -> Definition:
        return msgspec.json.decode(self._value("SELECT body FROM definition"), type=Definition)

    def redefine(self, **changes: Any) -> None:
        self._db.execute("UPDATE definition SET body = ?", [_json(replace(self.definition(), **changes))])

    def seeds(self) -> list[Link]:
        return [Link(*pair) for pair in self._db.execute("SELECT source, target FROM seeds ORDER BY rowid")]

    def summary(self) -> Summary:
        own = self.definition()
        statuses = dict(self._db.execute("SELECT status, COUNT(*) FROM rows GROUP BY status"))
        return Summary(
            self.name, sum(statuses.values()), statuses, self.count("flagged"),
            own.source, own.targets, own.class_iri, own.created, own.refreshed, own.schedule,
        )  # fmt: skip

    def count(self, status: str | None = None) -> int:
        return int(self._value(f"SELECT COUNT(*) FROM rows WHERE {_having(status)}"))

    def rows(self, status: str | None = None, offset: int = 0, limit: int = -1) -> Iterator[SavedRow]:
        """In the order of the input. `status` is one of `STATUSES`, or "open": in review, or flagged."""
        return self._select(f"{_having(status)} ORDER BY id LIMIT ? OFFSET ?", limit, offset)

    def row(self, row_id: int) -> SavedRow:
        for row in self._select("id = ?", str(row_id)):
            return row
        raise NoSuchSet(f"the set {self.name} has no row {row_id}")

    def rows_of(self, source: str) -> list[SavedRow]:
        return list(self._select("source = ? ORDER BY id", source))

    def sources(self) -> set[str]:
        return {source for (source,) in self._db.execute("SELECT source FROM rows")}

    def due(self, before: datetime) -> list[int]:
        """The rows of every source that has one last checked before then, or one that never had an answer."""
        late = "SELECT source FROM rows WHERE checked <= ? OR status = 'error'"
        found = self._db.execute(f"SELECT id FROM rows WHERE source IN ({late})", [before.timestamp()])
        return sorted(row_id for (row_id,) in found)

    def claimants(self, graph: int, target: str) -> list[SavedRow]:
        return list(self._select("claimed = ? AND graph = ? ORDER BY id", target, graph))

    def contested(self) -> list[tuple[int, str]]:
        """Each graph and target that several rows claim, or for which one is held back."""
        return self._db.execute(
            "SELECT graph, claimed FROM rows WHERE claimed IS NOT NULL GROUP BY claimed, graph"
            " HAVING COUNT(*) > 1 OR MAX(status = 'review')"
        ).fetchall()

    def put(self, row: SavedRow) -> None:
        self._db.execute(
            "INSERT OR REPLACE INTO rows VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            [
                row.id, row.source, row.graph, row.state.status, row.claimed,
                bool(row.flag), row.checked.timestamp(), _json(row),
            ],
        )  # fmt: skip

    def mark_checked(self, row_ids: Iterable[int], at: datetime) -> None:
        self._db.executemany(
            "UPDATE rows SET checked = ? WHERE id = ?", ((at.timestamp(), each) for each in row_ids)
        )

    def record(self, event: Event) -> None:
        self._db.execute("INSERT INTO history (source, body) VALUES (?, ?)", [event.source, _json(event)])

    def history(self, source: str | None = None) -> Iterator[Event]:
        """Oldest first."""
        found = self._db.execute(
            "SELECT body FROM history WHERE :source IS NULL OR source = :source ORDER BY id",
            {"source": source},
        )
        return (msgspec.json.decode(body, type=Event) for (body,) in found)

    def _select(self, condition: str, *values: object) -> Iterator[SavedRow]:
        for checked, body in self._db.execute(f"SELECT checked, body FROM rows WHERE {condition}", values):
            yield replace(_ROW.decode(body), checked=datetime.fromtimestamp(checked, UTC))

    def _format(self) -> int:
        return int(self._value("PRAGMA user_version"))

    def _value(self, query: str) -> Any:
        return self._db.execute(query).fetchone()[0]


def _having(status: str | None) -> str:
    conditions: dict[str | None, str] = {each: f"status = '{each}'" for each in STATUSES}
    conditions |= {None: "1", "flagged": "flagged", "open": "(status = 'review' OR flagged)"}
    if status not in conditions:
        raise InputError(f"{status!r} is not a status ({', '.join(filter(None, conditions))})")
    return conditions[status]


def _json(value: Struct) -> str:
    return msgspec.json.encode(value).decode()
