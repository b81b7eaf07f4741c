"""A graph as three arrays of term numbers."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, count
from operator import attrgetter
from typing import Any, NamedTuple

import numpy as np
from pyoxigraph import Literal, NamedNode, Quad

from glee_federated.model.terms import Term, is_iri
from glee_federated.sources.memory.arrays import (
    Ints,
    Mask,
    distinct,
    ints,
    marked,
    paired,
    picked,
    ranked,
    run_starts,
    where_true,
)

_VALUE = attrgetter("value")
_IRI, _BLANK, _LITERAL = range(3)


class Statements(NamedTuple):
    subjects: Ints
    predicates: Ints
    objects: Ints

    def rows(self, chosen: Mask | Ints) -> "Statements":
        return Statements(self.subjects[chosen], self.predicates[chosen], self.objects[chosen])

    def extended(self, *others: "Statements") -> "Statements":
        return Statements(*map(np.concatenate, zip(self, *others, strict=True)))

    def in_order(self) -> "Statements":
        """Sorted by subject, predicate and object, with none repeated."""
        predicates, objects = (int(each.max(initial=0)) + 1 for each in (self.predicates, self.objects))
        if int(self.subjects.max(initial=0) + 1) * predicates * objects < 2**63:
            # One key sorts several times faster than three.
            order = np.argsort(
                (self.subjects.astype(np.int64) * predicates + self.predicates) * objects + self.objects
            )
        else:
            order = np.lexsort((paired(self.predicates, self.objects), self.subjects))
        ordered = self.rows(order)
        return ordered.rows(run_starts(*ordered))


@dataclass(frozen=True)
class Triples:
    """Terms are numbered: the IRIs, in order; then the blank nodes; then, from `nodes` on, the literals.

    Predicates have numbers of their own, which are their indexes in `predicates`.
    """

    iris: list[str]
    nodes: int
    literals: list[Literal]
    predicates: list[str]
    statements: Statements

    @classmethod
    def of(cls, quads: Iterable[Quad]) -> "Triples":
        """The union of the graphs that the quads are in. A quoted triple stands as a blank node."""
        numbers: dict[Any, int] = defaultdict(count().__next__)
        flat = chain.from_iterable(map(attrgetter("subject", "predicate", "object"), quads))
        table = np.fromiter(map(numbers.__getitem__, flat), np.int32).reshape(-1, 3)
        terms = list(numbers)
        del numbers
        kind_of: dict[type, int] = defaultdict(lambda: _BLANK, {NamedNode: _IRI, Literal: _LITERAL})
        kinds = ints(map(kind_of.__getitem__, map(type, terms)))
        named, blank, literal = (np.flatnonzero(kinds == kind) for kind in (_IRI, _BLANK, _LITERAL))
        values = list(map(_VALUE, picked(terms, named)))
        order = ints(sorted(range(len(values)), key=values.__getitem__))
        renumbered = np.empty(len(terms), np.int32)
        renumbered[np.concatenate([named[order], blank, literal])] = np.arange(len(terms))
        subjects, predicates, objects = renumbered[table.T]
        iris, used = picked(values, order), distinct(predicates)
        statements = Statements(subjects, np.searchsorted(used, predicates).astype(np.int32), objects)
        nodes = len(named) + len(blank)
        # N3 allows a literal as a subject, and a variable as a predicate.
        statements = statements.rows((subjects < nodes) & (predicates < len(iris)))
        return cls(
            iris, nodes, picked(terms, literal), picked(iris, used[used < len(iris)]), statements.in_order()
        )

    def node(self, iri: str) -> int:
        """The IRI's number; -1 if the graph does not mention it."""
        at = bisect_left(self.iris, iri)
        return at if at < len(self.iris) and self.iris[at] == iri else -1

    def starting_with(self, start: str) -> range:
        """The numbers of the IRIs that start so."""
        return range(bisect_left(self.iris, start), bisect_left(self.iris, start + chr(0x10FFFF)))

    def where(self, test: Callable[[str], object]) -> Statements:
        """The statements whose predicate passes the test and is a valid IRI."""
        passing = where_true(lambda predicate: test(predicate) and is_iri(predicate), self.predicates)
        return self.statements.rows(passing[self.statements.predicates])

    def texts(self, *predicates: str | None) -> Statements:
        """The statements of these predicates whose object is a literal."""
        found = self.where(set(predicates).__contains__)
        return found.rows(found.objects >= self.nodes)

    def links(self, *predicates: str | None) -> Statements:
        """The statements of these predicates whose object is a valid IRI."""
        found = self.where(set(predicates).__contains__)
        found = found.rows(found.objects < len(self.iris))
        return found.rows(self.passing(is_iri, found.objects)[found.objects])

    def passing(self, test: Callable[[str], object], nodes: Ints) -> Mask:
        """Marks those of the given nodes whose IRI passes the test."""
        nodes = np.flatnonzero(marked(self.nodes, nodes)[: len(self.iris)])
        return marked(self.nodes, nodes[where_true(test, picked(self.iris, nodes))])

    def values(self, literals: Ints) -> list[str]:
        return list(map(_VALUE, picked(self.literals, literals - self.nodes)))

    def terms(self, numbers: Ints) -> list[Term]:
        """The terms as an endpoint would give them."""
        iris, literals, nodes = self.iris, self.literals, self.nodes
        return [
            _term(literals[at - nodes])
            if at >= nodes
            else Term("uri", iris[at])
            if at < len(iris)
            else Term("bnode", "")
            for at in numbers.tolist()
        ]

    @cached_property
    def _languages(self) -> tuple[list[str], Ints]:
        return ranked([each.language or "" for each in self.literals])

    @property
    def tags(self) -> Sequence[str]:
        """The language tags in use. That of an untagged literal is empty."""
        return self._languages[0]

    def tag_of(self, literals: Ints) -> Ints:
        """Indexes into `tags`."""
        return self._languages[1][literals - self.nodes]

    def respelled(self, old: str, new: str) -> "Triples":
        """With `new` in place of `old` at the start of every IRI."""
        if not self.starting_with(old):
            return self

        def renamed(iris: list[str]) -> tuple[list[str], Ints]:
            return ranked([new + iri[len(old) :] if iri.startswith(old) else iri for iri in iris])

        (iris, nodes), (predicates, numbers) = renamed(self.iris), renamed(self.predicates)
        rest = self.nodes - len(self.iris) + len(self.literals)
        terms = np.concatenate([nodes, len(iris) + np.arange(rest)])
        before = self.statements
        after = Statements(terms[before.subjects], numbers[before.predicates], terms[before.objects])
        size = self.nodes - len(self.iris) + len(iris)
        return replace(self, iris=iris, nodes=size, predicates=predicates, statements=after.in_order())


def _term(literal: Literal) -> Term:
    language = literal.language
    return Term("literal", literal.value, None if language else literal.datatype.value, language)
