"""What a source in memory holds, whether it was read from a graph, from a table or from the cache."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from glee_federated.errors import InputError
from glee_federated.model.entity import Definition, Edge, Entity, Fact, Record
from glee_federated.sources.memory.arrays import Column, Ints, ints, offsets, paired, ranked


class Summary(Struct):
    """What is known of a source as a whole."""

    identity: str
    profile: str
    # What the survey changed in the profile.
    surveyed: dict[str, tuple[str, ...]] = {}
    language: str = ""
    # Said again whenever the source is opened.
    notices: list[str] = []
    row_notes: dict[str, tuple[str, ...]] = {}


class Incoming(NamedTuple):
    """The edges that point at each node: rows `starts[node]` to `starts[node + 1]`."""

    starts: Ints
    predicates: Ints
    heads: Ints

    @classmethod
    def of(cls, heads: Ints, predicates: Ints, tails: Ints, nodes: int) -> "Incoming":
        order = np.lexsort((paired(predicates, heads), tails))
        return cls(offsets(tails, nodes), predicates[order].astype(np.int32), heads[order].astype(np.int32))


@dataclass(frozen=True)
class Contents:
    """Nodes are numbered by their place in `iris`, which is sorted. Blank nodes come after those."""

    summary: Summary
    iris: list[str]
    predicates: list[str]
    # For each IRI, its record less what `facts` and `edges` hold; None where nothing is said of it.
    records: Sequence[Entity | None]
    facts: Column[Fact]
    edges: Column[Edge]
    incoming: Incoming
    # What each node is called as a neighbour.
    names: Sequence[str]
    degrees: Ints
    candidates: Ints
    # The candidates that are no term of an ontology, mere part or redirect.
    members: Ints
    # The classes and properties, sorted, and their definitions.
    terms: list[str]
    definitions: Sequence[Definition]


def most_common_language(entities: Iterable[Entity]) -> str:
    languages = Counter(
        entity.language for entity in entities if entity.label and entity.role in ("thing", "concept")
    )
    return min(languages, key=lambda each: (-languages[each], each), default="")


def contents_of_records(records: Sequence[Record], summary: Summary) -> Contents:
    """Rows, which hold their own facts and edges. An edge to another row is an incoming edge of that row."""
    by_iri = {record.entity.iri: record.entity for record in records}
    if len(by_iri) < len(records):
        for record in records:
            if by_iri[record.entity.iri] != record.entity:
                raise InputError(f"two different records are both {record.entity.iri}")
    links = [
        (iri, edge)
        for iri, entity in by_iri.items()
        for edge in entity.edges
        if edge.iri and not edge.incoming
    ]
    iris = sorted(chain(by_iri, {edge.iri for _, edge in links} - by_iri.keys()))
    entities = list(map(by_iri.get, iris))
    node = dict(zip(iris, range(len(iris)), strict=True)) if links else {}
    predicates, numbers = ranked([edge.property for _, edge in links])
    heads, tails = ints(node[iri] for iri, _ in links), ints(node[edge.iri] for _, edge in links)
    rows = np.flatnonzero(np.fromiter(map(bool, entities), np.bool_))
    defined = {each.iri: each for each in chain.from_iterable(map(attrgetter("definitions"), records))}
    summary.language = most_common_language(by_iri.values())
    summary.row_notes = {record.entity.iri: record.notes for record in records if record.notes}
    return Contents(
        summary,
        iris,
        predicates,
        entities,
        facts=Column.empty(len(iris)),
        edges=Column.empty(len(iris)),
        incoming=Incoming.of(heads, numbers, tails, len(iris)),
        names=[entity.label if entity else "" for entity in entities],
        degrees=np.bincount(tails, minlength=len(iris)),
        candidates=rows,
        members=rows,
        terms=sorted(defined),
        definitions=[defined[iri] for iri in sorted(defined)],
    )
