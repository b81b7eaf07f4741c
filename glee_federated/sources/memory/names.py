"""The names and descriptions of all the nodes of a graph, read in bulk."""

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from glee_federated.sources.memory.arrays import (
    Column,
    Ints,
    Mask,
    distinct,
    ints,
    paired,
    picked,
    place_in_run,
    ranked,
    run_starts,
    where_true,
)
from glee_federated.sources.memory.triples import Statements, Triples
from glee_federated.sources.reading import Reader, composed_name, main_language, name_text
from glee_federated.sources.sparql.vocabulary import Vocabulary


class _Texts(NamedTuple):
    """Rows sorted by node and then best first. `texts` are indexes into `Names.texts`."""

    nodes: Ints
    texts: Ints
    tags: Ints

    def rows(self, chosen: Mask | Ints) -> "_Texts":
        return _Texts(self.nodes[chosen], self.texts[chosen], self.tags[chosen])

    def extended(self, other: "_Texts") -> "_Texts":
        return _Texts(*map(np.concatenate, zip(self, other, strict=True)))


class Names:
    """For each node, the index in `texts` of its label, its name as a neighbour and its description."""

    def __init__(self, triples: Triples, vocabulary: Vocabulary, reader: Reader, most: int) -> None:
        profile = vocabulary.profile
        self._triples, self._most = triples, most
        self._ranks = ints(map(reader.rank, triples.tags))
        self._spoken = where_true(
            lambda tag: profile.survey or not tag or tag in vocabulary.languages, triples.tags
        )
        naming = triples.texts(*profile.labels, *profile.aliases, *profile.descriptions)
        wanted = self.spoken(naming.objects) | _is_one_of(triples, profile.labels)[naming.predicates]
        literals = distinct(naming.objects[wanted])
        composed = _composed(triples, reader)
        # The empty text sorts first, so index 0 stands for "none".
        self.texts, indexes = ranked(["", *map(name_text, triples.values(literals)), *composed.values()])
        self._text_of = np.zeros(len(triples.literals), np.int64)
        self._text_of[literals - triples.nodes] = indexes[1 : len(literals) + 1]

        naming = naming.rows(self._text_of[naming.objects - triples.nodes] > 0)
        spoken = self.spoken(naming.objects)
        own, foreign = naming.rows(spoken), naming.rows(~spoken)
        self._labels, self._aliases = (
            self._best_first(own, profile.labels),
            self._best_first(own, profile.aliases),
        )
        self._foreign = self._best_first(foreign, profile.labels)
        # A label in any language beats none.
        unlabelled = self._first(self._labels)[self._foreign.nodes] == 0
        self._stand_ins = self._foreign.rows(unlabelled & run_starts(self._foreign.nodes))
        self.label = self._first(self._labels) + self._first(self._stand_ins)
        self.labelled = self.label > 0
        self.description = self._first(self._best_first(own, profile.descriptions))
        # An endpoint gives a neighbour's names without saying which property each came from.
        self.name = self._first(self._best_first(own, profile.labels, by_property=False))
        self.name += self._first(self._stand_ins)
        people = ints(composed)
        for column in self.label, self.name:
            column[people] = np.where(column[people], column[people], indexes[len(literals) + 1 :])

    def spoken(self, literals: Ints) -> Mask:
        """Marks the literals that are untagged or in a language that was asked for."""
        return self._spoken[self._triples.tag_of(literals)]

    def aliases(self) -> Column[str]:
        rows = self._labels.extended(self._aliases)
        rows = self._without_repeats(rows.rows(np.argsort(rows.nodes, kind="stable")))
        return self._column(rows.rows(place_in_run(rows.nodes) < self._most))

    def foreign_names(self) -> Column[str]:
        return self._column(self._without_repeats(self._foreign))

    def languages(self, nodes: Ints) -> list[str]:
        """The language of each node's label; empty where it has several or none."""
        languages, of_tag = ranked(["", *map(main_language, self._triples.tags)])
        rows = self._labels.extended(self._stand_ins)
        rows = rows.rows(rows.texts == self.label[rows.nodes])
        stated = of_tag[1:][rows.tags]
        language = np.zeros(self._triples.nodes, np.int64)
        language[rows.nodes] = stated
        language[rows.nodes[language[rows.nodes] != stated]] = 0
        return picked(languages, language[nodes])

    def _best_first(self, naming: Statements, properties: Sequence[str], by_property: bool = True) -> _Texts:
        triples = self._triples
        found = naming.rows(_is_one_of(triples, properties)[naming.predicates])
        places = ints(properties.index(each) if each in properties else 0 for each in triples.predicates)
        rows = _Texts(
            found.subjects, self._text_of[found.objects - triples.nodes], triples.tag_of(found.objects)
        )
        preference = self._ranks[rows.tags] * len(properties) + places[found.predicates] * by_property
        return rows.rows(np.lexsort((paired(preference, rows.texts), rows.nodes)))

    def _first(self, rows: _Texts) -> Ints:
        best, texts = rows.rows(run_starts(rows.nodes)), np.zeros(self._triples.nodes, np.int64)
        texts[best.nodes] = best.texts
        return texts

    def _without_repeats(self, rows: _Texts) -> _Texts:
        """Each text once, in its first place, and not the label."""
        rows = rows.rows(rows.texts != self.label[rows.nodes])
        return rows.rows(np.sort(np.unique(paired(rows.nodes, rows.texts), return_index=True)[1]))

    def _column(self, rows: _Texts) -> Column[str]:
        return Column.of(self.texts, rows.nodes, rows.texts, self._triples.nodes)


def _is_one_of(triples: Triples, properties: Sequence[str]) -> Mask:
    return where_true(properties.__contains__, triples.predicates)


def _composed(triples: Triples, reader: Reader) -> dict[int, str]:
    """The names of the people whose given and family names are kept apart."""
    found = triples.texts(*filter(reader.name_part, triples.predicates))
    parts = picked(list(map(reader.name_part, triples.predicates)), found.predicates)
    rows = zip(found.subjects.tolist(), parts, triples.values(found.objects), strict=True)
    return {
        node: composed_name((part, text) for _, part, text in group if part)
        for node, group in groupby(rows, itemgetter(0))
    }
