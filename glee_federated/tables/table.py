"""A table: the user's own cells, the role of each column, and the source that each row stands for."""

from collections import Counter
from collections.abc import Callable
from functools import cache, cached_property
from typing import NamedTuple

from glee_federated.errors import InputError
from glee_federated.model.entity import Edge, Record
from glee_federated.model.values import Date, Identifier, Point, Quantity, Text
from glee_federated.settings.schema import Settings
from glee_federated.tables import naming
from glee_federated.tables.columns import spelt
from glee_federated.tables.grid import Grid, Row, column_of
from glee_federated.tables.headers import heading, is_other_name, roles_of
from glee_federated.tables.markup import cleaned
from glee_federated.tables.options import ROLES, Reading, Role
from glee_federated.tables.properties import Property
from glee_federated.tables.rows import RowReader

_ROWS_SAMPLED = 200
_KINDS = {
    Date: "date",
    Quantity: "number",
    Point: "place",
    Identifier: "identifier",
    Text: "text",
    Edge: "entity",
}


class Column(NamedTuple):
    header: str
    role: Role
    # What most of a property's cells are: date, number, place, identifier, text or entity. Otherwise empty.
    kind: str = ""


class Table:
    def __init__(
        self,
        grid: Grid,
        header: Row,
        settings: Settings,
        reading: Reading,
        notify: Callable[[str], None],
        iri_column: int | None = None,
    ) -> None:
        """`grid` holds the rows below the header, which is empty where the file has none."""
        self._grid, self._header, self._settings, self._reading = grid, header, settings, reading
        self._notify = cache(notify)
        width = max(len(header.cells), max((len(row.cells) for row in grid.rows), default=0))
        self._headers = [header.cell(at) for at in range(width)]
        self._sample = cache(lambda at: [cleaned(row.cell(at)) for row in _spread(grid.rows)])
        self._given = given_roles(grid, header, reading)
        if iri_column is not None:
            self._given[iri_column] = "iri"
        self._parts = naming.name_parts(self._headers, self._sample)
        self._parts = {part: at for part, at in self._parts.items() if self._given.get(at, "name") == "name"}
        self._names, self._candidates = self._likeliest_names()

    @property
    def header(self) -> list[str]:
        """Empty for a list that has none."""
        return self._header.written(len(self._headers)) if self._header.cells else []

    @cached_property
    def cells(self) -> list[list[str]]:
        """The user's rows as they were written, one for each source."""
        return [row.written(len(self._headers)) for row in self._grid.rows]

    @property
    def columns(self) -> list[Column]:
        roles = self._roles()
        reader = self._reader(roles) if "property" in roles else None
        return [
            Column(header, role, self._kind(reader, at) if reader and role == "property" else "")
            for at, (header, role) in enumerate(zip(self._headers, roles, strict=True))
        ]

    async def choose_name_column(self, found: naming.Found, *, local: bool = False) -> None:
        """Where the headers leave doubt, take the column whose cells find entities.

        Unless the target is `local`, `found` is given only columns that are plainly names.
        """
        if len(self._candidates) > 1 and self._iri_column is None:
            likeliest, *rivals = self._candidates
            personal = naming.is_personal(self._headers, list(map(self._sample, range(len(self._headers)))))
            rivals = [each for each in rivals if local or naming.may_be_sent(each, personal)]
            self._names = [(await naming.best_by_evidence(likeliest, rivals, found)).column]

    def sources(self) -> list[str | Record]:
        """For each row, the IRI that it lists, or else its record."""
        if self._iri_column is None:
            return list(self.records())
        if self._names and not self._candidates:
            self._notify(
                f"Aligning the IRIs under {self._headers[self._iri_column]!r}. "
                "To align the rows by their names and values, "
                f"give --column {self._headers[self._names[0]]!r}."
            )
        # A malformed entry is answered with an error, which shows it.
        whole = not self._header.cells
        return [
            row.cell(self._iri_column) or (" ".join(row.cells).strip() if whole else "")
            for row in self._grid.rows
        ]

    def records(self) -> list[Record]:
        """One for each row, in order."""
        if not self._grid.rows:
            return []
        reader = self._reader(self._roles())
        records, seen = [], dict[str, tuple[Row, Record]]()
        for row in self._grid.rows:
            record = reader.record(row)
            earlier, same = seen.setdefault(record.entity.iri, (row, record))
            if same.entity != record.entity and (row_id := reader.id_of(row)):
                cause = f"the id {row_id!r} is also on line {earlier.line}, with other values"
                raise self._grid.fault(row, f"{cause}; give each row its own id, or rename the column")
            records.append(same if same == record else record)
        self._tell_of_names(records)
        for at, (row, fault, count) in reader.faults.items():
            self._notify(
                str(self._grid.fault(row, f"under {self._headers[at]!r}, {fault}. Such cells: {count}."))
            )
        return records

    @property
    def _iri_column(self) -> int | None:
        return next((at for at, role in self._given.items() if role == "iri"), None)

    def _likeliest_names(self) -> tuple[list[int], list[naming.Candidate]]:
        """The columns of the name, and the candidates where there is doubt."""
        if chosen := [at for at, role in self._given.items() if role == "name"]:
            order = list(self._parts.values())
            return sorted(chosen, key=lambda at: (order.index(at) if at in order else -1, at)), []
        if not self._header.cells:
            return ([0] if self._headers and 0 not in self._given else []), []
        free = ["" if at in self._given else header for at, header in enumerate(self._headers)]
        if stated := naming.stated_names(free, self._parts):
            return stated, []
        samples = {at: self._sample(at) for at, role in enumerate(roles_of(free)) if role == "property"}
        candidates = naming.candidates(self._headers, samples, self._settings.alignment.languages[0])
        return [each.column for each in candidates[:1]], candidates

    def _roles(self) -> list[Role]:
        roles = roles_of(self._headers)
        parts, has_other_names = self._own_parts.values(), self._is_about_the_name
        for at, header in enumerate(self._headers):
            if at in parts or (has_other_names and is_other_name(header)):
                roles[at] = "alias"
            if roles[at] == "id" and "id" in self._given.values():
                roles[at] = "property"
            roles[at] = "name" if at in self._names else self._given.get(at, roles[at])
        return roles

    @property
    def _own_parts(self) -> dict[str, int]:
        return self._parts if self._is_about_the_name else {}

    @property
    def _is_about_the_name(self) -> bool:
        """Whether further names are the row's own. With --column Employer, they are the employee's."""
        stated = naming.stated_names(self._headers, self._parts)
        return (
            not stated
            or not set(stated).isdisjoint(self._names)
            or any(is_other_name(self._headers[at]) for at in self._names)
        )

    def _reader(self, roles: list[Role]) -> RowReader:
        by_header, parts = roles_of(self._headers), self._own_parts
        properties = {
            at: Property.named(self._headers[at] or f"column {at + 1}", self._settings)
            for at, role in enumerate(roles)
            if role == "property" or at in parts.values() or (role == "alias" and by_header[at] == "property")
        }
        cells = {at: set(map(cleaned, {row.cell(at) for row in self._grid.rows})) for at in properties}
        properties = spelt(properties, cells, self._reading, self._grid.delimiter)
        return RowReader(self._headers, roles, self._names, parts, properties, self._settings)

    def _kind(self, reader: RowReader, at: int) -> str:
        statements = (each for cell in self._sample(at) for each in reader.read(at, cell).statements)
        kinds = Counter(_KINDS[type(each if isinstance(each, Edge) else each.value)] for each in statements)
        return kinds.most_common(1)[0][0] if kinds else ""

    def _tell_of_names(self, records: list[Record]) -> None:
        name, columns = self._grid.name, " and ".join(repr(self._headers[at]) for at in self._names)
        nameless = [row for row, each in zip(self._grid.rows, records, strict=True) if not each.entity.label]
        if len(nameless) < len(records):
            if self._header.cells:
                self._notify(f"{name}: taking the names from {columns}; --column picks another.")
            if nameless:
                self._notify(
                    str(self._grid.fault(nameless[0], f"no name; rows without one: {len(nameless)}"))
                )
        elif any(each.entity.facts or each.entity.edges or each.entity.aliases for each in records):
            self._notify(
                f"{name}: no column holds names, so rows are found by their values; --column picks one."
            )
        else:
            cause = (
                f"the column {columns} is empty" if columns else 'no column holds IRIs or is headed "name"'
            )
            raise self._grid.fault(self._header, f"{cause}; pick one with --column")


def given_roles(grid: Grid, header: Row, reading: Reading) -> dict[int, Role]:
    """The roles that the user gave, by position."""
    roles = {}
    given: dict[str | int, Role] = {reading.column: "name"} if reading.column else {}
    for column, role in {**given, **reading.roles}.items():
        if role not in ROLES:
            raise InputError(f"a column's role is one of {', '.join(ROLES)}, and not {role!r}")
        at = column if isinstance(column, int) else position_of(header, column)
        if at is None or not 0 <= at < max(len(header.cells), 1):
            raise InputError(f"{grid.name} has no column {column!r}")
        roles[at] = role
    return roles


def position_of(header: Row, column: str) -> int | None:
    return header.cells.index(column) if column in header.cells else column_of(header, [heading(column)])


def _spread(rows: list[Row]) -> list[Row]:
    """Rows from all over the table, since a sorted one repeats itself at the top."""
    return rows[:: len(rows) // _ROWS_SAMPLED + 1]
