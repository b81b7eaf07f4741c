"""A table of names and values, as records."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import zip_longest

from glee_federated.errors import InputError
from glee_federated.model.entity import Edge, Entity, Fact, Record
from glee_federated.model.values import Date
from glee_federated.settings.schema import Settings
from glee_federated.tables.cells import (
    DateOrder,
    DecimalMark,
    date_orders,
    decimal_marks,
    is_missing,
    unit_named,
)
from glee_federated.tables.grid import Grid, Row, column_of, heading
from glee_federated.tables.minting import iri_of_id
from glee_federated.tables.records import Property, assemble
from glee_federated.text.iris import read_iri, reads_as_iri
from glee_federated.text.literals import point

NAMES = ("name", "label", "full name", "title", "pref label", "rdfs label", "names")
IDS = ("id", "identifier", "row id", "record id", "local id", "key", "iri", "uri")
_GIVEN_NAMES = ("first name", "given name", "forename", "firstname")
_FAMILY_NAMES = ("last name", "family name", "surname", "lastname")
_TYPES = (
    "type",
    "types",
    "class",
    "classes",
    "kind",
    "instance of",
    "rdf type",
    "entity type",
    "p31",
    "wdt p31",
)
_ALIASES = ("alias", "aliases", "also known as", "aka", "other names", "alternative names", "alt label")
_DESCRIPTIONS = ("description", "summary")
_LATITUDES, _LONGITUDES = ("latitude", "lat"), ("longitude", "lon", "long", "lng")
# A data frame's index, and a spreadsheet's row numbers.
_COUNTERS = ("", "unnamed 0", "index", "row", "no")
_SEVERAL = re.compile(r"\s*(?:\||\n|;(?!\S*[/=]))\s*")
# What a spreadsheet that separates cells in this way writes for decimals.
_USUAL_DECIMAL: dict[str | None, DecimalMark] = {",": "point", None: "point"}


@dataclass(frozen=True)
class Reading:
    """What a user may say about a file, where the file itself does not tell."""

    column: str | None = None
    sheet: str | None = None
    encoding: str = "utf-8"
    date_order: DateOrder | None = None
    decimal: DecimalMark | None = None


def name_columns(header: Row) -> list[int]:
    """The columns that together hold the name, as far as the header tells."""
    given, family = column_of(header, _GIVEN_NAMES), column_of(header, _FAMILY_NAMES)
    whole = column_of(header, NAMES if family is None else NAMES[:3])
    if whole is not None and (given is not None or family is None or heading(header.cells[whole]) != "name"):
        return [whole]
    if family is not None:
        return [each for each in (whole if given is None else given, family) if each is not None]
    headings = map(heading, header.cells)
    return [at for at, words in enumerate(headings) if words.endswith((" name", " label", " title"))][:1]


class Table:
    def __init__(
        self,
        grid: Grid,
        header: Row,
        names: list[int],
        settings: Settings,
        reading: Reading,
        notify: Callable[[str], None],
    ) -> None:
        """`grid` holds the rows below the header."""
        grid, header = _with_units_row(grid, header, settings)
        self._grid, self._header, self._settings, self._notify = grid, header, settings, notify
        place = column_of(header, _LATITUDES), column_of(header, _LONGITUDES)
        self._place = () if None in place else place
        self._location = Property.named("coordinate location", settings)
        self._not_dates: dict[int, tuple[Row, str]] = {}
        self._read = lru_cache(2**16)(lambda at, cell: self._properties[at].statement(cell, settings))
        self._id = column_of(header, IDS)
        self._types, self._aliases, self._descriptions = (
            [at for at, cell in enumerate(header.cells) if heading(cell) in known and at not in names]
            for known in (_TYPES, _ALIASES, _DESCRIPTIONS)
        )
        rest = [
            at
            for at, cell in enumerate(header.cells)
            if at not in (self._id, *self._place, *names, *self._types, *self._aliases, *self._descriptions)
            and heading(cell) not in _COUNTERS
        ]
        self._names = names or self._first_with_words(rest)
        self._properties = self._spelt([at for at in rest if at not in self._names], reading)

    def records(self) -> list[Record]:
        records, seen = [], dict[str, tuple[Row, Record]]()
        for row in self._grid.rows:
            record = self._record(row)
            earlier, same = seen.setdefault(record.entity.iri, (row, record))
            if same != record:
                cause = f"the id {row.cell(self._id)!r} is also on line {earlier.line}, with other values"
                raise self._grid.fault(row, f"{cause}; give each row its own id, or rename the column")
            records.append(same)
        self._tell_of_gaps(records)
        return records

    def _tell_of_gaps(self, records: list[Record]) -> None:
        rows = zip(self._grid.rows, records, strict=True)
        if nameless := [row for row, record in rows if not record.entity.label]:
            if len(nameless) == len(records):
                column = self._header.cells[self._names[0]]
                raise self._grid.fault(
                    self._header, f"the column {column!r} is empty; pick one with --column"
                )
            self._notify(str(self._grid.fault(nameless[0], f"no name; rows without one: {len(nameless)}")))
        for at, (row, cell) in self._not_dates.items():
            cause = f"under {self._header.cells[at]!r}, {cell[:60]!r} and its like are not read as dates"
            self._notify(str(self._grid.fault(row, cause)))

    def _record(self, row: Row) -> Record:
        row_id, prefixes = row.cell(self._id), self._settings.prefixes
        iri = read_iri(row_id, prefixes) if ":" in row_id and reads_as_iri(row_id, prefixes) else ""
        names = Entity(
            iri or (row_id and iri_of_id(row_id)),
            " ".join(map(row.cell, self._names)),
            aliases=tuple(_values(row, *self._aliases)),
            description=" ".join(" ".join(map(row.cell, self._descriptions)).split()),
        )
        types = [
            part
            for cell in _values(row, *self._types)
            for part in ([cell] if ",_" in cell else cell.split(","))
        ]
        properties = [*self._properties.values(), self._location]
        return assemble(names, types, properties, self._statements(row), self._settings)

    def _statements(self, row: Row) -> Iterator[Fact | Edge]:
        for at, each in self._properties.items():
            for cell in _values(row, at):
                try:
                    statement = self._read(at, cell)
                except InputError as error:
                    raise self._grid.fault(row, f"under {self._header.cells[at]!r}, {error}") from None
                is_date = isinstance(statement, Fact) and isinstance(statement.value, Date)
                if each.spelling.about_time and not is_date and any(map(str.isdigit, cell)):
                    self._not_dates.setdefault(at, (row, cell))
                if statement:
                    yield statement
        degrees = [row.cell(at) for at in self._place]
        if degrees and not any(map(is_missing, degrees)):
            try:
                latitude, longitude = (float(each.replace(",", ".").replace("−", "-")) for each in degrees)
                place = point(latitude, longitude)
            except ValueError:
                place = None
            if place is None:
                raise self._grid.fault(row, f"{degrees} is not a latitude and a longitude in decimal degrees")
            yield Fact(self._location.iri, place)

    def _first_with_words(self, columns: list[int]) -> list[int]:
        sample = self._grid.rows[:200]
        for at in columns:
            if sum(
                any(map(str.isalpha, row.cell(at))) and "://" not in row.cell(at) for row in sample
            ) * 2 >= len(sample):
                self._notify(
                    f"Taking the names from the column {self._header.cells[at]!r}; --column picks another."
                )
                return [at]
        raise self._grid.fault(
            self._header, 'no column holds IRIs or is headed "name"; pick one with --column'
        )

    def _spelt(self, columns: list[int], reading: Reading) -> dict[int, Property]:
        """A column's spelling is what the user says, or its own cells prove, or the other columns prove."""
        named = {at: Property.named(self._header.cells[at], self._settings) for at in columns}
        cells = {at: {cell for row in self._grid.rows for cell in _values(row, at)} for at in columns}
        orders = {at: date_orders(cells[at]) for at in columns}
        marks = {at: decimal_marks(cells[at], self._settings.units) for at in columns}
        any_order, any_mark = (
            set[DateOrder]().union(*orders.values()),
            set[DecimalMark]().union(*marks.values()),
        )
        for at, each in named.items():
            order, mark = orders[at] or any_order, marks[at] or any_mark
            if self._grid.delimiter is None or not mark:
                mark = set(filter(None, [_USUAL_DECIMAL.get(self._grid.delimiter)]))
            spelling = replace(
                each.spelling,
                date_order=reading.date_order or (next(iter(order)) if len(order) == 1 else None),
                decimal=reading.decimal or (next(iter(mark)) if len(mark) == 1 else None),
            )
            named[at] = each._replace(spelling=spelling)
        return named


def _with_units_row(grid: Grid, header: Row, settings: Settings) -> tuple[Grid, Row]:
    """A row that holds only units belongs to the header above it."""
    first = grid.rows[0]
    units = [cell.strip("()[]") for cell in first.cells]
    if units[0] or not all(unit_named(unit, settings.units) for unit in units if unit):
        return grid, header
    cells = [f"{cell} ({unit})" if unit else cell for cell, unit in zip_longest(header.cells, units)]
    return grid._replace(rows=grid.rows[1:]), header._replace(cells=cells)


def _values(row: Row, *columns: int) -> list[str]:
    cells = (unicodedata.normalize("NFC", row.cell(at)) for at in columns)
    return [value for cell in cells for value in _SEVERAL.split(cell) if not is_missing(value)]
