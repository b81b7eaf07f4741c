"""The rows of a table as records, once each column has its role."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial

from msgspec.structs import replace

from glee_federated.model.entity import Entity, Fact, Record
from glee_federated.settings.schema import Settings
from glee_federated.tables.cells import is_error, is_missing, several
from glee_federated.tables.grid import Row
from glee_federated.tables.markup import cleaned
from glee_federated.tables.minting import iri_of_content, iri_of_id
from glee_federated.tables.options import ROLES, Role
from glee_federated.tables.properties import LOCATION, Property, Read
from glee_federated.tables.records import Definitions, assemble, classes_of, identifier_facts
from glee_federated.text.iris import read_iri, reads_as_iri
from glee_federated.text.places import point_at, written_point

_SHORTEST_IDENTIFIER = 9


class RowReader:
    def __init__(
        self,
        headers: Sequence[str],
        roles: Sequence[Role],
        names: Sequence[int],
        parts: Mapping[str, int],
        properties: Mapping[int, Property],
        settings: Settings,
    ) -> None:
        """`properties` has each column that may be read as one, whatever its role. `parts` are a person's."""
        self._headers, self._names, self._settings = headers, names, settings
        self._with = {role: [at for at, each in enumerate(roles) if each == role] for role in ROLES}
        self._id = next(iter(self._with["id"] + self._with["iri"]), None)
        self._parts = list(parts.values())
        # Two tables compare these one by one, so they are facts as well.
        self._halves = [at for part, at in parts.items() if part in ("given_name", "family_name")]
        self._other_names = [at for at in self._with["alias"] if at not in self._parts]
        self._properties = properties
        # Sorted, so that the order of the columns makes no difference.
        self._stating = sorted(
            {*self._with["property"], *self._halves}, key=lambda at: (properties[at].iri, headers[at])
        )
        self._readers = {at: cache(partial(self._read, each)) for at, each in properties.items()}
        self._items = [(at, cache(partial(self._listed, at))) for at in self._stating]
        self._definitions = Definitions(each.definition for each in properties.values())
        self._classes = cache(self._classes_of)
        # For each column that has unreadable cells: the first such row, its fault, and how many there are.
        self.faults: dict[int, tuple[Row, str, int]] = {}

    def id_of(self, row: Row) -> str:
        return row.cell(self._id)

    def read(self, at: int, cell: str) -> Read:
        return self._readers[at](cell)

    def record(self, row: Row) -> Record:
        cells = row.cells + [""] * (len(self._headers) - len(row.cells))
        label, place = _joined(row, self._names), self._place(row)
        reads = [(at, items(cells[at])) for at, items in self._items] + place
        statements = [each for _, read in reads for each in read.statements]
        entity = Entity(
            self._iri(row_id := self.id_of(row)),
            label,
            aliases=tuple(
                name for name in dict.fromkeys(self._aliases(row, label)) if name and name != label
            ),
            description=_joined(row, self._with["description"]),
            classes=self._classes(*[cells[at] for at in self._with["type"]]),
        )
        if not row_id:
            entity = replace(entity, iri=self._iri_of_content(entity, row, place))
        elif len(row_id) >= _SHORTEST_IDENTIFIER:
            statements += identifier_facts(row_id)
        notes = [self._note(row, at, read.fault) for at, read in reads if read.fault]
        return assemble(entity, statements, self._definitions, notes)

    def _read(self, column: Property, cell: str) -> Read:
        text = cleaned(cell)
        # A semicolon may part a latitude from its longitude.
        values = (
            [text] if column.holds_places and text.count(";") == 1 and written_point(text) else several(text)
        )
        reads = [column.read(value, self._settings) for value in values]
        if len(reads) == 1:
            return reads[0]
        statements = tuple(each for read in reads for each in read.statements)
        return Read(statements, next((read.fault for read in reads if read.fault), ""))

    def _listed(self, at: int, cell: str) -> Read:
        """In the light of its column, and in an order that the cell does not decide."""
        read, column = self.read(at, cell), self._properties[at]
        if not (column.separator or column.holds_years) and len(read.statements) < 2:
            return read
        items = (item for each in read.statements for item in column.items(each))
        return read._replace(statements=tuple(sorted(items, key=repr)))

    def _classes_of(self, *cells: str) -> tuple[str, ...]:
        values = (value for cell in cells for value in _values(cell))
        types = [part for value in values for part in ([value] if ",_" in value else value.split(","))]
        classes = classes_of(types, self._settings)
        self._definitions.adding(classes)
        return tuple(sorted(classes))

    def _iri_of_content(self, entity: Entity, row: Row, place: list[tuple[int, Read]]) -> str:
        """From each column read by itself, before lists are parted and names are gathered."""
        listed = [at for at in self._with["alias"] if at not in self._properties]
        reads = [self.read(at, row.cell(at)) for at in self._properties if at not in self._names]
        statements = [each for read in (*reads, *(read for _, read in place)) for each in read.statements]
        aliases = tuple(value for at in listed for value in _values(row.cell(at)))
        return iri_of_content(replace(entity, aliases=aliases), statements)

    def _iri(self, row_id: str) -> str:
        if ":" in row_id and reads_as_iri(row_id, self._settings.prefixes):
            return read_iri(row_id, self._settings.prefixes)
        return row_id and iri_of_id(row_id)

    def _place(self, row: Row) -> list[tuple[int, Read]]:
        if not (self._with["latitude"] and self._with["longitude"]):
            return []
        at = self._with["latitude"][0]
        north, east = cleaned(row.cell(at)), cleaned(row.cell(self._with["longitude"][0]))
        if is_missing(north) or is_missing(east):
            return []
        if place := point_at(north, east):
            return [(at, Read((Fact(LOCATION.iri, place),)))]
        return [(at, Read(fault=f"{north[:60]!r} and {east[:60]!r} are no latitude and longitude"))]

    def _aliases(self, row: Row, label: str) -> Iterator[str]:
        for at in self._other_names:
            yield from _values(row.cell(at))
        if len(self._halves) == 2 and all(map(row.cell, self._halves)):
            yield label if self._parts == self._names else _joined(row, self._parts)
            if len(self._parts) > 2:
                yield _joined(row, self._halves)

    def _note(self, row: Row, at: int, fault: str) -> str:
        first, first_fault, count = self.faults.get(at, (row, fault, 0))
        self.faults[at] = first, first_fault, count + 1
        return f"Under {self._headers[at]!r}, {fault}"


def _joined(row: Row, columns: Sequence[int]) -> str:
    cells = [cleaned(cell) for at in columns if not is_error(cell := row.cell(at))]
    return " ".join(" ".join(cells).split())


def _values(cell: str) -> list[str]:
    return [value for value in several(cleaned(cell)) if not is_missing(value)]
