"""Shortening two roundabout forms of a statement: a list of values, and a name on a node of its own."""

from dataclasses import replace

import numpy as np

from glee_federated.model.terms import RDF, RDFS
from glee_federated.sources.memory.arrays import distinct, joined, marked, paired, ranked, unpaired
from glee_federated.sources.memory.triples import Statements, Triples
from glee_federated.sources.naming import Holds, holds, readable
from glee_federated.sources.reading import TYPE

_NAMING = (Holds.NAME, Holds.TITLE, Holds.ALIAS, Holds.IDENTIFICATION)
_CONTENT = ("value", "literal form", "has symbolic content", "content")
_NAME_CLASSES = ("appellation", "name", "title")
# An honorific or a sporting title has many holders, and is not their name.
_MEAN_BEARERS = 1.5


def reshaped(triples: Triples, longest_list: int) -> Triples:
    return _with_names_lifted(_with_lists_flattened(triples, longest_list))


def _with_lists_flattened(triples: Triples, longest: int) -> Triples:
    """`:book :authors (:a :b)` becomes `:book :authors :a, :b`. So does a blank rdf:Seq or rdf:Bag."""
    items = triples.where(lambda predicate: predicate == f"{RDF}first" or predicate.startswith(f"{RDF}_"))
    if not len(items.subjects):
        return triples
    rests, statements = triples.where(f"{RDF}rest".__eq__), triples.statements
    is_cell = marked(
        triples.nodes + len(triples.literals), items.subjects[items.subjects >= len(triples.iris)]
    )
    outside = statements.rows(~is_cell[statements.subjects])
    cells, found = outside.rows(is_cell[outside.objects]), []
    for _ in range(longest):
        found.append(_continued(cells, items))
        cells = _continued(cells, rests).in_order()
    return replace(triples, statements=outside.rows(~is_cell[outside.objects]).extended(*found).in_order())


def _with_names_lifted(triples: Triples) -> Triples:
    """`:work :title [ :value "Erlkönig" ]` becomes `:work :title "Erlkönig"`, as in SKOS-XL and CIDOC CRM.

    The node loses the text, or it would be a namesake of the entity.
    """
    texts = triples.texts(*filter(_holds_content, triples.predicates))
    links = triples.where(lambda predicate: holds(predicate) in _NAMING)
    links = links.rows(np.isin(links.objects, texts.subjects))
    if not len(links.subjects):
        return triples
    identifying = [at for at, each in enumerate(triples.predicates) if holds(each) is Holds.IDENTIFICATION]
    types = triples.links(TYPE)
    names = types.subjects[triples.passing(_is_name_class, types.objects)[types.objects]]
    valued = triples.texts(*(each for each in triples.predicates if readable(each) in _CONTENT)).subjects
    # Without such a class, an IRI with a label is an entity, and what identifies a thing may be a code.
    bare = (links.objects >= len(triples.iris)) | np.isin(links.objects, valued)
    links = links.rows(np.isin(links.objects, names) | (bare & ~np.isin(links.predicates, identifying)))
    nodes = np.bincount(unpaired(distinct(paired(links.predicates, links.objects)))[0])
    links = links.rows((np.bincount(links.predicates) <= _MEAN_BEARERS * nodes)[links.predicates])

    statements = triples.statements
    moved = np.isin(statements.subjects, links.objects) & np.isin(statements.predicates, texts.predicates)
    moved |= np.isin(statements.objects, links.objects) & np.isin(statements.predicates, links.predicates)
    lifted = _continued(links, texts)
    lifted.predicates[np.isin(lifted.predicates, identifying)] = len(triples.predicates)
    predicates, numbers = ranked([*triples.predicates, f"{RDFS}label"])
    statements = statements.rows(~moved).extended(lifted)
    statements = statements._replace(predicates=numbers[statements.predicates]).in_order()
    return replace(triples, predicates=predicates, statements=statements)


def _continued(first: Statements, second: Statements) -> Statements:
    """`first`, with each object replaced by the objects that `second` gives it."""
    left, right = joined(first.objects, second.subjects)
    return Statements(first.subjects[left], first.predicates[left], second.objects[right])


def _holds_content(predicate: str) -> bool:
    return holds(predicate) in (Holds.NAME, Holds.TITLE) or readable(predicate) in _CONTENT


def _is_name_class(iri: str) -> bool:
    return readable(iri).endswith(_NAME_CLASSES)
