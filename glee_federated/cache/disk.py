"""The disk cache: bytes under string keys, read and written many at a time, never unpickled."""

import shutil
import sqlite3
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from hashlib import blake2b
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import diskcache

from glee_federated.errors import StorageError

T = TypeVar("T")

_DAY = 86400
# An expired entry is kept this much longer, to stand in for an endpoint that is down.
_GRACE = 90 * _DAY
_KEYS_A_STATEMENT = 500
_WRITES_BETWEEN_CULLS = 200_000
# A killed process loses nothing. A power cut may damage the cache, which is then rebuilt.
_PRAGMAS = {"sqlite_synchronous": 0, "sqlite_wal_autocheckpoint": 20_000, "sqlite_mmap_size": 0}
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def digest(*parts: object) -> str:
    return blake2b(repr(parts).encode(errors="backslashreplace"), digest_size=8).hexdigest()


class Entry(NamedTuple):
    value: bytes
    stored: float


class _Bulk(diskcache.Cache):  # type: ignore[misc]
    """Many rows in one statement. diskcache's own `get` would unpickle a planted row (CVE-2025-69872)."""

    def read(self, keys: Sequence[str]) -> list[tuple[str, bytes, float]]:
        marks = ",".join("?" * len(keys))
        select = f"SELECT key, value, store_time FROM Cache WHERE raw = 1 AND mode = 1 AND key IN ({marks})"
        return list(self._sql(f"{select} AND typeof(value) = 'blob'", keys))

    def write(self, kind: str, values: Mapping[str, bytes], expire: float) -> None:
        now = time.time()
        upsert = (
            "INSERT INTO Cache (key, raw, store_time, expire_time, access_time, tag, mode, value)"
            " VALUES (?, 1, ?, ?, 0, ?, 1, ?) ON CONFLICT (key, raw) DO UPDATE SET mode = 1,"
            " store_time = excluded.store_time, expire_time = excluded.expire_time, value = excluded.value"
        )
        with self.transact(retry=True):
            self._con.executemany(upsert, [(key, now, now + expire, kind, values[key]) for key in values])

    def kinds(self) -> dict[str, int]:
        return dict(self._sql("SELECT tag, COUNT(*) FROM Cache GROUP BY tag ORDER BY tag"))


class Cache:
    """Entries stored before `fresh_since`, or longer ago than `max_age_days`, count as expired."""

    def __init__(
        self,
        home: Path,
        *,
        max_age_days: float,
        size_gb: float,
        fresh_since: float = 0,
        notify: Callable[[str], None],
    ) -> None:
        self.folder = home / "cache"
        self.fresh_since = fresh_since
        self._max_age = max_age_days * _DAY
        self._opened_at = time.time()
        self._size = int(size_gb * 2**30)
        self._notify = notify
        self._disk: _Bulk | None = None
        self._database = self.folder / diskcache.core.DBNAME
        self._inode: int | None = None
        self._lock = threading.RLock()
        self._writes = 0

    def oldest_unexpired(self) -> float:
        # Even with no age allowed, a run must be able to use what it has just fetched.
        return time.time() - self._max_age if self._max_age else self._opened_at

    def oldest_fresh(self) -> float:
        return max(self.fresh_since, self.oldest_unexpired())

    def read(self, scope: str, keys: Sequence[str]) -> dict[str, Entry]:
        """The entries that exist, fresh or not. A scope is `kind:digest`."""
        found = {}
        for start in range(0, len(keys), _KEYS_A_STATEMENT):
            scoped = [f"{scope} {key}" for key in keys[start : start + _KEYS_A_STATEMENT]]
            for key, value, stored in self._guarded(lambda disk: disk.read(scoped)):  # noqa: B023
                found[key[len(scope) + 1 :]] = Entry(value, stored)
        return found

    def write(self, scope: str, values: Mapping[str, bytes]) -> None:
        if not values:
            return
        scoped = {f"{scope} {key}": value for key, value in values.items()}
        self._guarded(lambda disk: disk.write(scope.partition(":")[0], scoped, self._max_age + _GRACE))
        self._writes += len(values)
        if self._writes >= _WRITES_BETWEEN_CULLS:
            self._cull()

    def counts(self) -> dict[str, int]:
        return self._guarded(_Bulk.kinds) if self._database.exists() else {}

    def clear(self) -> None:
        """Remove the entries, and the parsed copies of files beside them. It needs no room on the disk."""
        with self._lock:
            self._disconnect()
            try:
                for path in self.folder.glob("*"):
                    shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)
            except OSError as error:
                raise StorageError(f"cannot empty the cache in {self.folder}: {error.strerror}") from error

    def close(self) -> None:
        if self._writes:
            self._cull()
        with self._lock:
            self._disconnect()

    def _cull(self) -> None:
        self._writes = 0
        self._guarded(lambda disk: disk.cull(retry=True))

    def _connected(self) -> _Bulk:
        # Another process may have emptied the cache, which removes the file.
        if self._disk is None or self._inode != _inode_of(self._database):
            self._disconnect()
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._disk = _Bulk(self.folder, size_limit=self._size, **_PRAGMAS)
            self._inode = _inode_of(self._database)
        return self._disk

    def _disconnect(self) -> None:
        disk, self._disk = self._disk, None
        if disk is not None:
            disk.close()

    def _guarded(self, action: Callable[[Any], T], *, rebuilt: bool = False) -> T:
        with self._lock:
            try:
                return action(self._connected())
            except (sqlite3.Error, OSError) as error:
                # After a full disk, diskcache's own rollback fails too, and hides the cause.
                cause = error.__context__ if isinstance(error.__context__, sqlite3.Error) else error
                if rebuilt or getattr(cause, "sqlite_errorcode", 0) & 0xFF not in _DAMAGE:
                    raise StorageError(f"cannot use the cache in {self.folder}: {cause}") from error
            self._notify(f"The cache in {self.folder} was damaged, so it is being rebuilt.")
            self._disconnect()
            for path in self.folder.glob("cache.db*"):
                path.unlink(missing_ok=True)
            return self._guarded(action, rebuilt=True)


def _inode_of(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except FileNotFoundError:
        return None
