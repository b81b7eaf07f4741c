"""The facts and edges of all the nodes of a graph. Each distinct one is read once."""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter, itemgetter
from typing import NamedTuple, TypeVar

import numpy as np

from glee_federated.model.entity import Edge, Fact
from glee_federated.sources.memory.arrays import (
    Column,
    Ints,
    Mask,
    distinct,
    ints,
    marked,
    paired,
    picked,
    place_in_run,
    ranked,
    unpaired,
    where_true,
)
from glee_federated.sources.memory.names import Names
from glee_federated.sources.memory.triples import Statements, Triples
from glee_federated.sources.reading import Reader, axis_of, can_be_neighbour, fact_order, host_of, point_of
from glee_federated.text.iris import title_of
from glee_federated.text.literals import web_address

Statement = TypeVar("Statement", Fact, Edge)


class Facts(NamedTuple):
    """Node `owners[i]` has `facts[indexes[i]]`."""

    facts: Sequence[Fact | None]
    owners: Ints
    indexes: Ints

    @classmethod
    def one_each(cls, owners: Ints, facts: Sequence[Fact | None]) -> "Facts":
        return cls(facts, owners, np.arange(len(facts)))


class Neighbours:
    """Tells the statements that are edges from those that are web addresses or nothing, as `Reader` does."""

    def __init__(self, triples: Triples, names: Names, reader: Reader, ends: Ints, *, titled: bool) -> None:
        self._triples = triples
        self._named = names.name > 0
        blank = np.arange(triples.nodes) >= len(triples.iris)
        self._usable = triples.passing(can_be_neighbour, ends) | (blank & self._named)
        nameless = np.flatnonzero(self._usable & ~self._named)
        self._known = self._named | triples.passing(reader.is_public, nameless)
        self.names = picked(names.texts, names.name)
        if titled:
            self.names[: len(triples.iris)] = map(reader.titled, triples.iris, self.names)
        for node in nameless.tolist():
            self.names[node] = title_of(triples.iris[node])

    def split(self, links: Statements) -> tuple[Mask, Mask]:
        """Marks the statements whose object is a neighbour, and those whose object is a web address."""
        subjects, _, objects = links
        usable = self._usable[objects] & (subjects != objects) & (subjects < len(self._triples.iris))
        doubtful = np.flatnonzero(usable & ~self._known[objects])
        nodes, at = np.unique(np.concatenate([subjects[doubtful], objects[doubtful]]), return_inverse=True)
        hosts = ranked(list(map(host_of, picked(self._triples.iris, nodes))))[1][at].reshape(2, -1)
        foreign = marked(len(subjects), doubtful[hosts[0] != hosts[1]])
        return usable & ~foreign, foreign

    def edges(self, links: Statements, properties: Sequence[str], most: int) -> Column[Edge]:
        """`properties` are sorted, and so are the edges of each node."""
        triples = self._triples
        blank = links.objects >= len(triples.iris)
        blank_names, ranks = ranked(picked(self.names, links.objects[blank]))
        # Blank nodes come first, and two with one name are one neighbour.
        ends: Ints = links.objects.astype(np.int64) + len(blank_names)
        ends[blank] = ranks
        iris, names = [""] * len(blank_names) + triples.iris, blank_names + self.names
        pairs, indexes = np.unique(paired(links.predicates, ends), return_inverse=True)
        predicates, ends = unpaired(pairs)
        edges = list(map(Edge, picked(properties, predicates), picked(iris, ends), picked(names, ends)))
        return _column(edges, predicates, links.subjects, indexes, triples.nodes, most)


def literal_facts(
    triples: Triples, reader: Reader, found: Statements, properties: Sequence[str]
) -> list[Facts]:
    """The facts that literals state, with each latitude and longitude joined into a point."""
    on_axis = where_true(lambda each: axis_of(each) is not None, properties)[found.predicates]

    def read(rows: Statements) -> Facts:
        pairs, indexes = np.unique(paired(rows.predicates, rows.objects), return_inverse=True)
        predicates, literals = unpaired(pairs)
        facts = list(map(reader.fact, picked(properties, predicates), triples.terms(literals)))
        return Facts(facts, rows.subjects, indexes)

    axes = read(found.rows(on_axis).in_order())
    rows = zip(axes.owners.tolist(), picked(axes.facts, axes.indexes), strict=True)
    points = {
        node: point_of(fact for _, fact in group if fact) for node, group in groupby(rows, itemgetter(0))
    }
    return [read(found.rows(~on_axis)), Facts.one_each(ints(points), list(points.values()))]


def address_facts(triples: Triples, links: Statements, properties: Sequence[str]) -> Facts:
    pairs, indexes = np.unique(paired(links.predicates, links.objects), return_inverse=True)
    predicates, nodes = unpaired(pairs)
    addresses = map(web_address, picked(triples.iris, nodes))
    return Facts(list(map(Fact, picked(properties, predicates), addresses)), links.subjects, indexes)


def fact_column(groups: Sequence[Facts], nodes: int, most: int) -> Column[Fact]:
    starts = np.cumsum([0, *(len(group.facts) for group in groups)])
    read = [fact for group in groups for fact in group.facts]
    owners = np.concatenate([group.owners for group in groups])
    indexes = np.concatenate([group.indexes + start for group, start in zip(groups, starts, strict=False)])
    present = where_true(bool, read)
    facts, ranks = ranked(list(filter(None, read)), fact_order)
    kept = present[indexes]
    indexes = ranks[(np.cumsum(present) - 1)[indexes[kept]]]
    predicates = ranked(list(map(attrgetter("property"), facts)))[1]
    return _column(facts, predicates, owners[kept], indexes, nodes, most)


def _column(
    values: Sequence[Statement], predicates: Ints, owners: Ints, indexes: Ints, nodes: int, most: int
) -> Column[Statement]:
    """Each node's statements in the order of `values`, with at most `most` of one property."""
    owners, indexes = unpaired(distinct(paired(owners, indexes)))
    kept = place_in_run(paired(owners, predicates[indexes])) < most
    return Column.of(values, owners[kept], indexes[kept], nodes)
