"""Data extension: the values that reconciled entities have, as new columns."""

from collections import Counter

from glee_federated.enrichment import fetch_columns
from glee_federated.model.result import Node
from glee_federated.model.values import Date, Quantity, Value
from glee_federated.service.limits import BATCH_IRIS, VALUES_A_QUERY, at_most
from glee_federated.service.reconciliation.catalogue import Catalogue, Json, properties_of
from glee_federated.service.reconciliation.protocol import Extension
from glee_federated.sources.protocol import EntitySource

_SAMPLED = 200


async def extend(catalogue: Catalogue, asked: Extension) -> Json:
    """A property is an id, or the name of one that these entities have."""
    at_most(BATCH_IRIS, asked.ids, "ids")
    at_most(VALUES_A_QUERY, asked.properties, "properties")
    iris = {each: catalogue.entity_iri(each) for each in asked.ids}
    requests = [each.id for each in asked.properties]
    columns = (await fetch_columns(catalogue.graph, iris.values(), requests)).by_request
    return {
        "meta": [{"id": key, "name": column.name} for key, column in columns.items()],
        "rows": {
            given: {
                key: [_cell(catalogue, value) for value in column.values.get(each, ())]
                for key, column in columns.items()
            }
            for given, each in iris.items()
        },
    }


async def propose(catalogue: Catalogue, class_iri: str | None, limit: int) -> list[Json]:
    """The properties that some members of the class have, the commonest first."""
    graph = catalogue.graph
    members = await _some_members(graph, class_iri) if class_iri else []
    entities = await catalogue.entities(filter(graph.vocabulary.is_entity, members))
    counts = Counter(each for entity in entities.values() for each in sorted(properties_of(entity)))
    commonest = [each for each, _ in counts.most_common(limit)]
    terms = await catalogue.properties(commonest)
    return [terms[each] for each in commonest]


async def _some_members(graph: EntitySource, class_iri: str) -> list[str]:
    if graph.host is None:
        return (await graph.members(class_iri))[:_SAMPLED]
    # A class on an endpoint may be too large to list.
    types = "|".join(f"<{each}>" for each in graph.profile.types)
    return await graph.selected(f"SELECT ?member WHERE {{ ?member {types} <{class_iri}> }} LIMIT {_SAMPLED}")


def _cell(catalogue: Catalogue, value: Value | Node) -> Json:
    """A year alone is no date, and a number without its unit is another number: both stay text."""
    if isinstance(value, Node):
        return catalogue.named(value.iri, value.label)
    if isinstance(value, Date) and value.day and 0 < value.year <= 9999:
        return {"date": f"{value}T00:00:00Z"}
    if isinstance(value, Quantity) and not value.unit:
        return {"int": int(value.amount)} if float(value.amount).is_integer() else {"float": value.amount}
    return {"str": str(value)}
