"""Following paths through nameless nodes, so that what those nodes hold belongs to an entity.

A museum keeps a work's composer on the event that created it, and a directory keeps a street on an address.
"""

from typing import NamedTuple

import numpy as np

from glee_federated.sources.memory.arrays import (
    Ints,
    Mask,
    among,
    distinct,
    joined,
    marked,
    occurrences,
    paired,
    run_starts,
    unpaired,
)
from glee_federated.sources.memory.triples import Statements, Triples
from glee_federated.sources.paths import Step, path_iri
from glee_federated.sources.reading import TYPE

# A node that more nodes than this lead to is a hub; so is one that leads back to more.
_MOST_SHARERS = 8
# A predicate is followed if, on average, no more nodes than this share what it leads to.
_MEAN_SHARERS = 2
_MOST_ENTRANCES = 16


class Paths(NamedTuple):
    """Statements whose predicates are indexes into `iris`, and the nodes that are mere parts of entities."""

    statements: Statements
    iris: list[str]
    parts: Mask


class _Walks(NamedTuple):
    """Walks from a root to a node. A path has one digit for each step, in base `_Walker.base`."""

    roots: Ints
    paths: Ints
    nodes: Ints
    # Whether no other root reaches the node in the same way.
    private: Mask

    def rows(self, chosen: Mask | Ints) -> "_Walks":
        return _Walks(self.roots[chosen], self.paths[chosen], self.nodes[chosen], self.private[chosen])

    def extended(self, *others: "_Walks") -> "_Walks":
        return _Walks(*map(np.concatenate, zip(self, *others, strict=True)))

    def by_root(self) -> "_Walks":
        return self.rows(np.argsort(self.roots, kind="stable"))


def follow_paths(triples: Triples, statements: Statements, named: Mask, terms: Mask) -> Paths:
    """Paths of two and three steps along `statements`. None passes through a named node or one of `terms`."""
    return _Walker(triples, statements, named, terms).paths()


class _Walker:
    def __init__(self, triples: Triples, statements: Statements, named: Mask, terms: Mask) -> None:
        self._triples, self._named = triples, named
        self.base = 2 * len(triples.predicates) + 1
        self._blank = np.arange(triples.nodes) >= len(triples.iris)
        self._principal = named | _like_named(triples, statements, named)
        self._passable = (
            marked(triples.nodes, statements.subjects) & ~terms & (self._blank | ~self._principal)
        )
        subjects, predicates, objects = statements
        to_node = objects < triples.nodes
        # Step 2p + 1 follows predicate p, and step 2p + 2 goes against it.
        self._forwards = _Walks(subjects, 2 * predicates.astype(np.int64) + 1, objects, to_node)
        links = self._forwards.rows(to_node & (subjects != objects))
        backwards = _Walks(links.nodes, links.paths + 1, links.roots, links.private)
        few = occurrences(paired(backwards.roots, backwards.paths)) <= _MOST_SHARERS
        self._backwards = backwards.rows(few).by_root()
        self._entrances = self._into_passable(links.extended(backwards.rows(few & ~named[backwards.nodes])))

    def paths(self) -> Paths:
        first = self._entrances.rows(~self._blank[self._entrances.roots])
        first = first.rows(_is_forwards(first.paths) | self._principal[first.roots])
        second = self._onwards(first.rows(first.private), self._entrances)
        second = second.rows(_is_forwards(second.paths % self.base) | self._principal[second.roots])
        second = second.rows(~among(paired(second.roots, second.nodes), paired(first.roots, first.nodes)))
        second = second.rows(np.lexsort((second.paths, paired(second.roots, second.nodes))))
        walks = first.extended(second.rows(run_starts(second.roots, second.nodes)))

        inner = marked(self._triples.nodes + len(self._triples.literals), walks.nodes[walks.private])
        inner[: self._triples.nodes] &= ~self._named
        ends = self._onwards(walks, self._forwards)
        owned = walks.rows(walks.private & self._principal[walks.roots])
        entities = self._backwards.rows(self._principal[self._backwards.nodes])
        ends = ends.rows(~inner[ends.nodes]).extended(self._onwards(owned, entities))
        paths, numbers = np.unique(ends.paths, return_inverse=True)
        iris = [path_iri(self._steps(path)) for path in paths.tolist()]
        return Paths(Statements(ends.roots, numbers, ends.nodes), iris, self._parts(owned))

    def _into_passable(self, steps: _Walks) -> _Walks:
        """The steps that may enter a nameless node, sorted by where they start."""
        steps = steps.rows(self._passable[steps.nodes])
        sharers = occurrences(paired(steps.nodes, steps.paths))
        uses = np.bincount(steps.paths, minlength=self.base)
        entered = np.bincount(steps.paths, 1 / sharers, minlength=self.base)
        followed = (uses <= _MEAN_SHARERS * entered + 1e-6)[steps.paths] & (sharers <= _MOST_SHARERS)
        steps = _Walks(steps.roots, steps.paths, steps.nodes, sharers == 1).rows(followed)
        # Steps back from a node's own parts do not make it a hub.
        outside = ~self._passable[steps.roots] | _is_forwards(steps.paths)
        entrances = np.bincount(steps.nodes[outside], minlength=self._triples.nodes)
        crowded = np.bincount(steps.nodes, minlength=self._triples.nodes) > _MOST_ENTRANCES
        return steps.rows(
            (entrances[steps.nodes] <= _MOST_ENTRANCES) & (outside | ~crowded[steps.nodes])
        ).by_root()

    def _onwards(self, walks: _Walks, steps: _Walks) -> _Walks:
        """Each walk, continued by each step from its last node, but not back to its root."""
        left, right = joined(walks.nodes, steps.roots)
        paths = walks.paths[left] * self.base + steps.paths[right]
        longer = _Walks(walks.roots[left], paths, steps.nodes[right], steps.private[right])
        return longer.rows(longer.nodes != longer.roots)

    def _parts(self, owned: _Walks) -> Mask:
        """Many nameless people may point at one named employer, and are no parts of it."""
        backwards = ~_is_forwards(owned.paths % self.base) | (
            (owned.paths >= self.base) & ~_is_forwards(owned.paths // self.base)
        )
        _, path = np.unique(owned.paths, return_inverse=True)
        roots = np.bincount(unpaired(distinct(paired(path, owned.roots)))[0])
        many = np.bincount(path) > _MEAN_SHARERS * roots
        return marked(self._triples.nodes, owned.nodes[~(backwards & many[path])])

    def _steps(self, path: int) -> list[Step]:
        before, step = divmod(path, self.base)
        last = Step(self._triples.predicates[(step - 1) // 2], backwards=step % 2 == 0)
        return [*self._steps(before), last] if before else [last]


def _is_forwards(steps: Ints) -> Mask:
    return np.asarray(steps % 2 == 1)


def _like_named(triples: Triples, statements: Statements, named: Mask) -> Mask:
    """Marks the nodes that mostly have the classes and predicates of named ones, as an untitled work has."""
    typed = triples.links(TYPE)
    features = np.concatenate([statements.predicates, len(triples.predicates) + typed.objects])
    nodes, features = unpaired(
        distinct(paired(np.concatenate([statements.subjects, typed.subjects]), features))
    )
    shares = np.bincount(features, named[nodes]) / np.maximum(1, np.bincount(features))
    total = np.bincount(nodes, shares[features], minlength=triples.nodes)
    return np.asarray(2 * total > np.bincount(nodes, minlength=triples.nodes))
