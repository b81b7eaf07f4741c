"""All that a row's source says about it, for a reviewer to read."""

from collections.abc import Iterator, Mapping
from itertools import zip_longest

from msgspec import Struct

from glee_federated.enrichment import name_of
from glee_federated.model.entity import Definition, Entity
from glee_federated.sets.fingerprints import route_of
from glee_federated.sets.opening import aligner_for
from glee_federated.sets.rows import SavedRow
from glee_federated.sets.store import LinkSet
from glee_federated.text.iris import local_name, words_of


class SourceValue(Struct, frozen=True):
    """A cell under its header, or a property's value."""

    name: str
    value: str


def stored_source_data(links: LinkSet, row: SavedRow) -> list[SourceValue] | None:
    """None for an entity of a graph, of which the set keeps only the evidence."""
    if header := links.sheet.header():
        return [SourceValue(*each) for each in zip_longest(header, links.sheet.cells(row.id), fillvalue="")]
    if row.record:
        return list(_values(row.record.entity, {each.iri: each for each in row.record.definitions}))
    return None


async def source_data(links: LinkSet, row: SavedRow, timeout: float | None = None) -> list[SourceValue]:
    """Asks the source graph where the set holds no copy. An entity that it lacks has no values."""
    if (stored := stored_source_data(links, row)) is not None:
        return stored
    async with aligner_for(links, row, timeout) as aligner:
        graph = (await route_of(aligner, row)).source
        if not graph or not (entity := (await graph.records([row.source]))[row.source]):
            return []
        used = {fact.property for fact in entity.facts} | {edge.property for edge in entity.edges}
        terms = await graph.properties(used)
        return list(_values(entity, terms | await graph.classes(entity.classes, 1)))


def _values(entity: Entity, terms: Mapping[str, Definition]) -> Iterator[SourceValue]:
    def called(iri: str) -> str:
        return name_of(terms[iri]) if iri in terms else words_of(iri)

    values: dict[str, list[str]] = {
        "name": [entity.label],
        "also known as": [*entity.aliases],
        "description": [entity.description],
        "type": [*map(called, entity.classes)],
        "same as": [*entity.same_as],
    }
    for fact in entity.facts:
        values.setdefault(called(fact.property), []).append(str(fact.value))
    for edge in entity.edges:
        values.setdefault(called(edge.property), []).append(edge.label or local_name(edge.iri))
    for name, texts in values.items():
        if any(texts):
            yield SourceValue(name, "; ".join(dict.fromkeys(filter(None, texts))))
