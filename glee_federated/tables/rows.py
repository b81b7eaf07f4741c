"""The rows of a table as records, once each column has its role."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from msgspec.structs import replace

from glee_federated.model.entity import Entity, Fact, Record
from glee_federated.settings.schema import Settings
from glee_federated.tables.cells import is_error, is_missing, several
from glee_federated.tables.grid import Row
from glee_federated.tables.markup import cleaned
from glee_federated.tables.minting import iri_of_content, iri_of_id
from glee_federated.tables.options import Role
from glee_federated.tables.properties import LOCATION, Property, Read, Statement
from glee_federated.tables.records import IDENTIFIER, assemble, classes_of
from glee_federated.text.characters import tidy
from glee_federated.text.identifiers import identified
from glee_federated.text.iris import read_iri, reads_as_iri
from glee_federated.text.places import point_at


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
        self._headers, self._roles, self._names, self._settings = headers, roles, names, settings
        self._properties = {at: each for at, each in properties.items() if at not in names}
        self._parts = list(parts.values())
        # Two tables compare these one by one.
        self._halves = {
            at: properties[at] for part, at in parts.items() if part in ("given_name", "family_name")
        }
        self._lists = {each.iri: each for each in self._properties.values() if each.separator}
        self._definitions = [each.definition for each in properties.values()]
        self._with = lru_cache(None)(lambda role: [at for at, each in enumerate(roles) if each == role])
        self.read = lru_cache(2**16)(lambda at, cell: self._read(properties[at], cell))
        # For each column that has unreadable cells: the first such row, its fault, and how many there are.
        self.faults: dict[int, tuple[Row, str, int]] = {}

    def id_of(self, row: Row) -> str:
        return next((row.cell(at) for at in (*self._with("id"), *self._with("iri"))), "")

    def record(self, row: Row) -> Record:
        listed = [at for at in self._with("alias") if at not in self._properties]
        types = [
            part
            for cell in _values(row, self._with("type"))
            for part in ([cell] if ",_" in cell else cell.split(","))
        ]
        classes = classes_of(types, self._settings)
        entity = Entity(
            "",
            _joined(row, self._names),
            aliases=tuple(_values(row, listed)),
            description=_joined(row, self._with("description")),
            classes=tuple(sorted(classes)),
        )
        reads = {at: self.read(at, row.cell(at)) for at in self._properties} | self._place(row)
        iri = self._iri(self.id_of(row)) or iri_of_content(
            entity, [each for read in reads.values() for each in read.statements]
        )
        reads = {at: read for at, read in reads.items() if self._roles[at] != "alias"}
        reads |= {at: self.read(at, row.cell(at)) for at in self._halves}
        aliases = dict.fromkeys(name for name in self._aliases(row) if name and name != entity.label)
        entity = replace(entity, iri=iri, aliases=tuple(aliases))
        definitions = [*classes.values(), *self._definitions]
        return assemble(entity, self._statements(row, reads), definitions, self._notes(row, reads))

    def _read(self, column: Property, cell: str) -> Read:
        text = cleaned(cell)
        # A semicolon may part a latitude from its longitude.
        values = (
            [text] if column.holds_places and text[-1:] != ")" and text.count(";") == 1 else several(text)
        )
        reads = [column.read(value, self._settings) for value in values]
        statements = tuple(each for read in reads for each in read.statements)
        return Read(statements, next((read.fault for read in reads if read.fault), ""))

    def _iri(self, row_id: str) -> str:
        if ":" in row_id and reads_as_iri(row_id, self._settings.prefixes):
            return read_iri(row_id, self._settings.prefixes)
        return row_id and iri_of_id(row_id)

    def _place(self, row: Row) -> dict[int, Read]:
        columns = [*self._with("latitude")[:1], *self._with("longitude")[:1]]
        degrees = [cleaned(row.cell(at)) for at in columns]
        if len(degrees) < 2 or any(map(is_missing, degrees)):
            return {}
        if place := point_at(*degrees):
            return {columns[0]: Read((Fact(LOCATION.iri, place),))}
        return {
            columns[0]: Read(
                fault=f"{degrees[0][:60]!r} and {degrees[1][:60]!r} are no latitude and longitude"
            )
        }

    def _aliases(self, row: Row) -> Iterator[str]:
        yield from _values(row, [at for at in self._with("alias") if at not in self._parts])
        if len(self._halves) == 2 and all(map(row.cell, self._halves)):
            yield _joined(row, self._parts)
            if len(self._parts) > 2:
                yield _joined(row, list(self._halves))

    def _statements(self, row: Row, reads: Mapping[int, Read]) -> Iterator[Statement]:
        for read in reads.values():
            for each in read.statements:
                listing = self._lists.get(each.property)
                yield from listing.items(each) if listing and isinstance(each, Fact) else [each]
        # A table may be keyed by ORCID or DOI.
        if (row_id := self.id_of(row)) and (identifier := identified(row_id)):
            yield Fact(IDENTIFIER.iri, identifier)

    def _notes(self, row: Row, reads: Mapping[int, Read]) -> Iterator[str]:
        for at, read in reads.items():
            if read.fault:
                first, fault, count = self.faults.get(at, (row, read.fault, 0))
                self.faults[at] = first, fault, count + 1
                yield f"Under {self._headers[at]!r}, {read.fault}"


def _joined(row: Row, columns: Sequence[int]) -> str:
    return tidy(" ".join(cleaned(cell) for at in columns if not is_error(cell := row.cell(at))))


def _values(row: Row, columns: Sequence[int]) -> list[str]:
    return [value for at in columns for value in several(cleaned(row.cell(at))) if not is_missing(value)]
