"""Entities and scored pairs for unit tests, with no graph and no language model.

The weights are the unfitted ones, so that a new fit changes no expectation. Two phrases are as close as
the words that they share.
"""

from dataclasses import dataclass, field
from functools import cache
from itertools import count

import numpy as np

from glee_federated.evidence.agreement import key_of
from glee_federated.evidence.concepts import Concept, lineage_of
from glee_federated.evidence.descriptions import kinds_to_embed
from glee_federated.evidence.features import KINDS
from glee_federated.evidence.pair import Context
from glee_federated.evidence.prepared import PreparedEntity
from glee_federated.model.entity import Definition, Edge, Entity, Fact
from glee_federated.model.rows import MINTED
from glee_federated.model.values import Text
from glee_federated.scoring.calibration import Calibration
from glee_federated.scoring.cases import Case, Rules
from glee_federated.scoring.methods import EvidenceMethod
from glee_federated.scoring.scorer import Scorer
from glee_federated.scoring.weights import Weights
from glee_federated.settings.schema import Thresholds
from glee_federated.text.words import parse_name

THRESHOLDS = Thresholds(match=0.6, match_thin=0.8, match_table=0.95, review=0.2)
PARENTS = {
    "film": "work",
    "novel": "work",
    "city": "settlement",
    "village": "settlement",
    "painter": "person",
}
DISJOINT = {"person": "work"}
_AXES, _SERIAL = {}, count()


def term(label):
    return f"http://example.org/{label.replace(' ', '_')}"


def vector(phrase):
    words = set(phrase.lower().split()) - {"of"}
    found = np.zeros(512, np.float32)
    found[[_AXES.setdefault(word, len(_AXES)) for word in words]] = len(words) ** -0.5
    # A real model finds any two phrases a little alike.
    return np.append(found * 0.9**0.5, 0.1**0.5)


@cache
def concept(label):
    parents, disjoint = ((term(each[label]),) if label in each else () for each in (PARENTS, DISJOINT))
    return Concept.of(Definition(term(label), (label,), parents, disjoint=disjoint), {label: vector(label)})


def lineage(*kinds):
    concepts = {term(label): concept(label) for label in (*kinds, *PARENTS.values())}
    definitions = {iri: each.definition for iri, each in concepts.items()}
    return lineage_of(list(map(term, kinds)), definitions, concepts, 3, most_specific=True)


def thing(label="", kind=None, facts=(), edges=(), incoming=(), *, titled=False, is_row=False, **fields):
    """`facts`, `edges` and `incoming` give a value or a list by property. A neighbour is a label or (IRI, label)."""

    def listed(by_property):
        for name, held in dict(by_property).items():
            yield from ((name, each) for each in (held if isinstance(held, list) else [held]))

    def edge(name, end, is_incoming):
        return Edge(
            term(name), *((f"urn:node:{next(_SERIAL)}", end) if isinstance(end, str) else end), is_incoming
        )

    kinds = [kind] if kind else []
    entity = Entity(
        fields.pop("iri", f"{MINTED if is_row else 'urn:node:'}{next(_SERIAL)}"),
        label,
        classes=tuple(map(term, kinds)),
        facts=tuple(
            Fact(term(name), Text(each) if isinstance(each, str) else each) for name, each in listed(facts)
        ),
        edges=(
            *(edge(*each, False) for each in listed(edges)),
            *(edge(*each, True) for each in listed(incoming)),
        ),
        **{"language": "en", **fields},
    )
    name = parse_name(label, entity.language)
    properties = {term(each): concept(each) for each in (*dict(facts), *dict(edges), *dict(incoming))}
    return PreparedEntity(
        entity,
        name,
        titled,
        titled,
        is_row,
        bool(kind),
        lineage(*kinds),
        properties,
    )


@dataclass
class Counts:
    """Frequencies in the target. What is not listed is not known, and a name has one bearer."""

    names: dict = field(default_factory=dict)
    values: dict = field(default_factory=dict)
    degrees: dict = field(default_factory=dict)
    shares: dict = field(default_factory=dict)

    def namesakes(self, candidate):
        return (self.names.get(candidate.name.text, 1),) * 2

    def word_weight(self, word):
        return 1.0

    def bearers(self, words):
        return None

    def holders(self, held):
        return self.values.get(key_of(held))

    def degree(self, iri):
        return self.degrees.get(iri)

    def share(self, property_iri, key):
        return self.shares.get(key, 0.0)


def scored(source, candidate, counts=None, calibration=None, left_out=(), **context):
    calibration = calibration or Calibration()
    pairing = {each.source: {each.target: each.synonyms} for each in calibration.properties if each.source}
    context = Context(counts or Counts(), 0.8, **{"pairing": pairing, **context})
    method = EvidenceMethod(Scorer(Weights({}), calibration, left_out), THRESHOLDS, Rules())
    pair = method.pair(source, candidate)
    context.vectors |= {text: vector(text) for text in kinds_to_embed(pair) if text}
    method.compare(pair, context)
    method.score(pair, context)
    return pair


def case_of(source, *candidates, **options):
    return Case(source, {each.iri: scored(source, each, **options) for each in candidates})


def weights(pair, family=None):
    """The sum of the pair's weights, by kind."""
    found = {}
    for each, weight in pair.weighed():
        if family in (None, KINDS[each.kind].family):
            found[each.kind] = found.get(each.kind, 0.0) + weight
    return found


def observed(pair, kind):
    (found,) = (each for each in pair.observations if each.kind == kind)
    return found
