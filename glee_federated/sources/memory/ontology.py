"""The classes and properties of a graph in memory."""

from collections import defaultdict

import numpy as np

from glee_federated.model.entity import Definition, Role
from glee_federated.model.terms import OWL, Row, Term
from glee_federated.sources.memory.arrays import Ints, Mask, ints, marked, picked
from glee_federated.sources.memory.names import Names
from glee_federated.sources.memory.triples import Triples
from glee_federated.sources.memory.wikibase import DIRECT_CLAIM
from glee_federated.sources.reading import (
    DISJOINT,
    ROLE_OF_PREDICATE,
    ROLE_OF_TYPE,
    SUBCLASS,
    TYPE,
    Reader,
    role_of,
)
from glee_federated.sources.sparql.vocabulary import DOMAIN, EQUIVALENCES, RANGE, Vocabulary

_WIKIDATA_PROPERTY = "http://www.wikidata.org/entity/P"


def ontology_terms(triples: Triples) -> Mask:
    """Marks the nodes that are used as predicates or as RDF classes, and the ontologies themselves."""
    types, hierarchy = triples.links(TYPE), triples.links(SUBCLASS)
    ontologies = types.subjects[types.objects == triples.node(f"{OWL}Ontology")]
    predicates = ints(node for node in map(triples.node, triples.predicates) if node >= 0)
    return marked(triples.nodes, predicates, types.objects, hierarchy.subjects, hierarchy.objects, ontologies)


def roles(triples: Triples, nodes: Ints) -> list[Role]:
    types: dict[int, list[str]] = defaultdict(list)
    typed = triples.links(TYPE)
    for iri in ROLE_OF_TYPE:
        for node in typed.subjects[typed.objects == triples.node(iri)].tolist():
            types[node].append(iri)
    predicates: dict[int, list[str]] = defaultdict(list)
    for iri in ROLE_OF_PREDICATE:
        for node in triples.links(iri).subjects.tolist():
            predicates[node].append(iri)
    found: dict[int, Role] = {
        node: role_of(triples.iris[node], types.get(node, ()), predicates.get(node, ()))
        for node in {*types, *predicates, *triples.starting_with(_WIKIDATA_PROPERTY)}
        if node < len(triples.iris)
    }
    return [found.get(node, "thing") for node in nodes.tolist()]


def definitions(
    triples: Triples, vocabulary: Vocabulary, reader: Reader, names: Names, terms: Mask
) -> tuple[list[str], list[Definition]]:
    """The sorted IRIs of the classes and properties that the graph describes, and their definitions."""
    profile = vocabulary.profile
    structure = triples.links(*profile.superclasses, *EQUIVALENCES, DOMAIN, RANGE, DISJOINT)
    pages = triples.links(DIRECT_CLAIM)
    classes = triples.links(*profile.types).objects
    wanted = terms | marked(triples.nodes, structure.subjects, structure.objects, classes, pages.subjects)
    texts = triples.texts(*vocabulary.term_labels, *profile.aliases[:1])
    found = structure.extended(texts.rows(names.spoken(texts.objects)))
    found = found.rows(wanted[found.subjects] & (found.subjects < len(triples.iris)))

    predicates = picked([Term("uri", each) for each in triples.predicates], found.predicates)
    rows: dict[int, list[Row]] = defaultdict(list)
    for node, predicate, term in zip(
        found.subjects.tolist(), predicates, triples.terms(found.objects), strict=True
    ):
        rows[node].append({"p": predicate, "o": term})
    # Wikibase describes wdt:P569 on the page wd:P569.
    for page, predicate_node in np.column_stack([pages.subjects, pages.objects]).tolist():
        rows[predicate_node] += [row for row in rows[page] if row["o"].is_literal]
    nodes = sorted(node for node in rows if node < len(triples.iris))
    return [triples.iris[node] for node in nodes], [
        reader.definition(triples.iris[node], rows[node]) for node in nodes
    ]
