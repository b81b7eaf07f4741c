"""The two subgraphs of an explanation, as Turtle."""

from collections.abc import Iterator, Mapping

from pyoxigraph import Literal, NamedNode, RdfFormat, Triple, serialize

from glee_federated.model.result import Alignment, Node, Statement
from glee_federated.model.terms import RDFS

_LABEL = NamedNode(f"{RDFS}label")
# The graphs use several properties for a step up the hierarchy; a path does not keep which.
_BROADER = NamedNode("http://www.w3.org/2004/02/skos/core#broader")


def subgraphs(row: Alignment, prefixes: Mapping[str, str]) -> str:
    """Each entity's path to the common hyper-entity, and the values and neighbours that agree."""
    if row.explanation is None or row.target is None:
        return ""
    why = row.explanation
    agreements = (*why.values, *why.neighbours)
    triples = [
        *_subgraph(why.source, why.hierarchy.source, [each.source for each in agreements]),
        *_subgraph(why.target, why.hierarchy.target, [each.target for each in agreements]),
    ]
    triples = sorted(
        set(triples), key=lambda triple: (str(triple.subject) != f"<{why.source.iri}>", str(triple))
    )
    text = " ".join(map(str, triples))
    used = {name: start for name, start in prefixes.items() if f"<{start}" in text}
    return (serialize(triples, format=RdfFormat.TURTLE, prefixes=used) or b"").decode()


def _subgraph(entity: Node, path: tuple[Node, ...], statements: list[Statement]) -> Iterator[Triple]:
    subject = NamedNode(entity.iri)
    for node in (entity, *path):
        yield Triple(NamedNode(node.iri), _LABEL, Literal(node.label))
    for lower, higher in zip((entity, *path), path, strict=False):
        yield Triple(NamedNode(lower.iri), _BROADER, NamedNode(higher.iri))
    for statement in statements:
        predicate = NamedNode(statement.property.iri)
        if statement.iri is None:
            yield Triple(subject, predicate, Literal(statement.value))
            continue
        neighbour = NamedNode(statement.iri)
        yield Triple(neighbour, _LABEL, Literal(statement.value))
        yield (
            Triple(neighbour, predicate, subject)
            if statement.incoming
            else Triple(subject, predicate, neighbour)
        )
