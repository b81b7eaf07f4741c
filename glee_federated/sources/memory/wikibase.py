"""The value nodes, sitelinks and property pages of a Wikibase dump."""

from typing import NamedTuple

import numpy as np

from glee_federated.model.terms import Term
from glee_federated.sources.memory.arrays import (
    Ints,
    distinct,
    ints,
    joined,
    marked,
    paired,
    picked,
    unpaired,
)
from glee_federated.sources.memory.statements import Facts
from glee_federated.sources.memory.triples import Statements, Triples
from glee_federated.sources.reading import TYPE, Reader
from glee_federated.sources.wikibase import direct_property
from glee_federated.text.iris import resource_iri

_ONTOLOGY = "http://wikiba.se/ontology#"
_CLAIM = "http://www.wikidata.org/prop/P"
_VALUE = "http://www.wikidata.org/prop/statement/value"
_SCHEMA = "http://schema.org/"
DIRECT_CLAIM = f"{_ONTOLOGY}directClaim"


class ValueNodes(NamedTuple):
    facts: Facts
    # Pairs of an item and a direct property, whose plain literals these facts replace.
    replaced: Ints


def value_nodes(triples: Triples, reader: Reader) -> ValueNodes:
    """Best-ranked dates with their precision, and quantities with their unit."""
    types = triples.links(TYPE)
    best = marked(triples.nodes, types.subjects[types.objects == triples.node(f"{_ONTOLOGY}BestRank")])
    claims = triples.where(lambda predicate: predicate.startswith(_CLAIM))
    values = triples.where(lambda predicate: predicate.startswith(_VALUE))
    values = values.rows(best[values.subjects])
    claim, value = joined(claims.objects, values.subjects)
    stated = Statements(claims.subjects[claim], values.predicates[value], values.objects[value])

    amounts = triples.texts(f"{_ONTOLOGY}timeValue", f"{_ONTOLOGY}quantityAmount")
    details = triples.where({f"{_ONTOLOGY}timePrecision", f"{_ONTOLOGY}quantityUnit"}.__contains__)
    amount, detail = joined(amounts.subjects, details.subjects)
    row, node = joined(stated.objects, amounts.subjects[amount])
    stated = stated.rows(row)

    pairs, indexes = np.unique(paired(stated.predicates, node), return_inverse=True)
    predicates, node = unpaired(pairs)
    terms = [Term("uri", each) for each in triples.predicates]
    columns = (
        picked(terms, predicates),
        triples.terms(amounts.objects[amount[node]]),
        triples.terms(details.objects[detail[node]]),
    )
    facts = [
        reader.value_node({"p": p, "o": o, "detail": detail}) for p, o, detail in zip(*columns, strict=True)
    ]
    numbers = {each: number for number, each in enumerate(triples.predicates)}
    direct = ints(numbers.get(direct_property({"p": term}), len(numbers)) for term in terms)
    replaced = distinct(paired(stated.subjects, direct[stated.predicates]))
    return ValueNodes(Facts(facts, stated.subjects, indexes), replaced)


def sitelinks(triples: Triples, wikipedia: str) -> tuple[Ints, list[str]]:
    """The items that have an article in this Wikipedia, and DBpedia's IRIs for those articles."""
    sites = triples.links(f"{_SCHEMA}isPartOf")
    articles = marked(triples.nodes, sites.subjects[sites.objects == triples.node(wikipedia)])
    titles, topics = triples.texts(f"{_SCHEMA}name"), triples.links(f"{_SCHEMA}about")
    titles = titles.rows(articles[titles.subjects])
    title, topic = joined(titles.subjects, topics.subjects)
    return topics.objects[topic], list(map(resource_iri, triples.values(titles.objects[title])))
