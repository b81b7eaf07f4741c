"""A saved set, for programs: its rows, verdicts, refresh and export."""

from collections.abc import Callable, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from glee_federated.api.arguments import checked, listed
from glee_federated.concurrency import run_blocking
from glee_federated.errors import InputError
from glee_federated.formats.sheet import sheet_dicts
from glee_federated.formats.writers import atomic_file, fitted_to, format_named, format_of
from glee_federated.sets import export, verdicts
from glee_federated.sets.changes import Report
from glee_federated.sets.refresh import refresh
from glee_federated.sets.rows import Decision, Event, SavedRow
from glee_federated.sets.selection import Selection, Sort
from glee_federated.sets.store import LinkSet, Summary, delete_set, set_names
from glee_federated.settings.paths import glee_home
from glee_federated.tables.files import LOG


def saved_sets(home: str | PathLike[str] | None = None) -> list[str]:
    """The names of the saved sets."""
    return set_names(Path(home) if home else glee_home())


class SavedSet:
    """A set that `link(save=…)`, `glee align --save` or an upload saved. Others may work on it meanwhile.

    A row is given as its id, or as the `SavedRow` that was read. A verdict on a `SavedRow` raises
    `RowChanged` if the row has changed since, and one on an id if somebody else has judged it.
    """

    def __init__(
        self,
        name: str,
        *,
        home: str | PathLike[str] | None = None,
        reviewer: str | None = None,
        notify: Callable[[str], None] = LOG,
    ) -> None:
        self.name, self._notify = checked("name", name, str), notify
        self.home = Path(home) if home else glee_home()
        self.reviewer = verdicts.default_reviewer() if reviewer is None else reviewer
        with self._open() as links:
            links.definition().adopt_credentials(self.home)

    def __repr__(self) -> str:
        return f"SavedSet({self.name!r})"

    def summary(self) -> Summary:
        with self._open() as links:
            return links.summary()

    def rows(
        self, status: str | None = None, *, search: str = "", sort: Sort = "row", descending: bool = False
    ) -> list[SavedRow]:
        """`status` is a row's status or verdict, "flagged", "linked", or "open": awaiting review."""
        with self._open() as links, links.snapshot():
            return list(links.rows(Selection(status, search, sort, descending)))

    def row(self, row: SavedRow | int) -> SavedRow:
        """The row as it is now. Ids count from 1, in the order of the input."""
        with self._open() as links:
            return links.row(_id_and_version(row)[0])

    def history(self, row: SavedRow | int | None = None) -> list[Event]:
        """What has happened to a row, or to the whole set, oldest first."""
        with self._open() as links:
            return list(links.history(None if row is None else self.row(row).source))

    def accept(self, row: SavedRow | int, note: str = "") -> SavedRow:
        return self._judge(row, "accepted", None, note)

    def reject(self, row: SavedRow | int, note: str = "") -> SavedRow:
        return self._judge(row, "rejected", None, note)

    def correct(self, row: SavedRow | int, target: str, note: str = "") -> SavedRow:
        """Links the row to another target, which its graph must have."""
        return self._judge(row, "corrected", checked("target", target, str), note)

    def undo(self, row: SavedRow | int) -> SavedRow:
        """Takes the row one verdict back."""
        row_id, version = _id_and_version(row)
        return verdicts.undo_verdict(self.home, self.name, row_id, reviewer=self.reviewer, version=version)

    def refresh(
        self, *, max_age: float = 0, dry_run: bool = False, full: bool = False, force: bool = False
    ) -> Report:
        """Asks the graphs again, as `glee refresh` does. `max_age` is in seconds."""
        options: dict[str, Any] = {"max_age": max_age, "dry_run": dry_run, "full": full, "force": force}
        return run_blocking(refresh(self.home, self.name, notify=self._notify, **options))

    def sheet(self, status: str | None = None, *, add: str | Sequence[str] = ()) -> list[dict[str, Any]]:
        """The user's rows with their matches and verdicts, ready for `DataFrame(…)`."""

        async def read() -> list[dict[str, Any]]:
            with self._open() as links, links.snapshot():
                selection = Selection(status)
                around = await export.sheet_of(links, selection, listed("add", add), self._notify)
                rows = (links.row(each).alignment for each in export.sheet_rows(links, selection))
                return sheet_dicts(rows, around, links.settings().prefixes, links.approvals())

        return run_blocking(read())

    def export(
        self,
        path: str | PathLike[str],
        format: str | None = None,
        *,
        status: str | None = None,
        add: str | Sequence[str] = (),
        id_property: str | None = None,
    ) -> None:
        """Writes a file, whole or not at all. Its extension gives the format unless `format` does."""
        format = fitted_to(format_named(format) if format else format_of(path), path)
        options: dict[str, Any] = {
            "add": listed("add", add),
            "id_property": id_property,
            "notify": self._notify,
        }
        with atomic_file(path) as stream:
            run_blocking(
                export.export_set(self.home, self.name, format, stream, Selection(status), **options)
            )

    def delete(self) -> None:
        """Removes the set, with its verdicts and history."""
        delete_set(self.home, self.name)

    def _open(self) -> LinkSet:
        return LinkSet(self.home, self.name)

    def _judge(self, row: SavedRow | int, decision: Decision, target: str | None, note: str) -> SavedRow:
        row_id, version = _id_and_version(row)
        options: dict[str, Any] = {"reviewer": self.reviewer, "version": version, "notify": self._notify}
        note = checked("note", note, str)
        return run_blocking(
            verdicts.give_verdict(self.home, self.name, row_id, decision, target, note, **options)
        )


def _id_and_version(row: object) -> tuple[int, int | None]:
    if isinstance(row, SavedRow):
        return row.id, row.version
    if not hasattr(row, "__index__"):
        raise InputError(f"a row is its id or a SavedRow, not {type(row).__name__}")
    return row.__index__(), None
