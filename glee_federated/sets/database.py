"""Opening a set's SQLite file: in the present format, and also where it cannot be written."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from glee_federated.errors import StorageError
from glee_federated.sets.migration import migrate
from glee_federated.sets.schema import FORMAT, format_of

_WAIT_FOR_A_WRITER = 60


@contextmanager
def connected(path: Path) -> Iterator[sqlite3.Connection]:
    """Turns SQLite's errors within the block into `StorageError`."""
    try:
        with ExitStack() as stack:
            try:
                path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                read_only = path.exists() and not all(map(_is_writable, (path, path.parent)))
                database = _read_only(path, stack) if read_only else _connect(path.absolute().as_uri(), stack)
            except OSError as error:
                raise StorageError(f"cannot open the set in {path}: {error}") from error
            if (found := format_of(database)) > FORMAT:
                raise StorageError(
                    f"the set {path.stem} has format {found}, and this release reads up to {FORMAT}:"
                    " it needs a newer glee-federated"
                )
            if 0 < found < FORMAT:
                migrate(database)
            database.execute(f"PRAGMA query_only = {read_only}")
            yield database
    except (sqlite3.Error, msgspec.DecodeError) as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_READONLY:
            raise StorageError(f"cannot change the set in {path}: it or its folder is read-only") from error
        raise StorageError(f"cannot use the set in {path}: {error}") from error


def _is_writable(path: Path) -> bool:
    return os.access(path, os.W_OK, effective_ids=os.access in os.supports_effective_ids)


def _connect(uri: str, stack: ExitStack) -> sqlite3.Connection:
    database = sqlite3.connect(
        uri, _WAIT_FOR_A_WRITER, isolation_level=None, check_same_thread=False, uri=True
    )
    return stack.enter_context(closing(database))


def _read_only(path: Path, stack: ExitStack) -> sqlite3.Connection:
    """SQLite must write to replay a log, and we to migrate, so in those cases a temporary copy is opened."""
    log = Path(f"{path}-wal")
    if not log.exists():
        database = _connect(f"{path.absolute().as_uri()}?immutable=1", stack)
        if format_of(database) >= FORMAT:
            return database
    folder = Path(stack.enter_context(TemporaryDirectory()))
    for each in filter(Path.exists, (path, log)):
        shutil.copyfile(each, folder / each.name)
    return _connect((folder / path.name).as_uri(), stack)
