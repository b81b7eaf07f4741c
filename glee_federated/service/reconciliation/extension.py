"""Data extension: the values that reconciled entities have, as new columns."""

from collections import Counter

from glee_federated.model.entity import Entity
from glee_federated.model.terms import iri
from glee_federated.model.values import Date, Quantity, Value
from glee_federated.service.limits import BATCH_IRIS, VALUES_A_QUERY, at_most
from glee_federated.service.reconciliation.catalogue import Catalogue, Json, properties_of
from glee_federated.service.reconciliation.protocol import Extension
from glee_federated.sources.sparql.syntax import Path

_SAMPLED = 200


async def extend(catalogue: Catalogue, asked: Extension) -> Json:
    """A property is an id, or the name of one that these entities have."""
    at_most(BATCH_IRIS, asked.ids, "ids")
    at_most(VALUES_A_QUERY, asked.properties, "properties")
    iris = {each: catalogue.entity_iri(each) for each in asked.ids}
    entities = await catalogue.entities(iris.values())
    given = {each.id: catalogue.property_iri(each.id) for each in asked.properties}
    used = {each for entity in entities.values() for each in properties_of(entity)}
    terms = await catalogue.properties({*used, *filter(None, given.values())})
    classes = await catalogue.classes_of(entities.values())
    meant = {
        key: {found} if found else {each for each in used if terms[each]["name"].casefold() == key.casefold()}
        for key, found in given.items()
    }

    def cells(entity: Entity, wanted: set[str]) -> list[Json]:
        profile = catalogue.graph.profile
        texts = ((profile.labels, entity.label), (profile.descriptions, entity.description))
        return [
            *({"str": text} for properties, text in texts if text and wanted.intersection(properties)),
            *(classes[each] for each in entity.classes if wanted.intersection(profile.types[:1])),
            *(_cell(each.value) for each in entity.facts if each.property in wanted),
            *(catalogue.named(each.iri, each.label) for each in entity.edges if each.property in wanted),
        ]

    return {
        "meta": [{"id": key, "name": terms[found]["name"] if found else key} for key, found in given.items()],
        "rows": {
            key: {name: cells(entities.get(each, Entity(each)), wanted) for name, wanted in meant.items()}
            for key, each in iris.items()
        },
    }


async def propose(catalogue: Catalogue, class_iri: str | None, limit: int) -> list[Json]:
    """The properties that some members of the class have, the commonest first."""
    graph, members = catalogue.graph, list[str]()
    if class_iri:
        query = graph.vocabulary.query("members", classes=[iri(class_iri)], path=Path(graph.profile.types))
        members = [
            row["key"].value for row in (await graph.transport.select(str(query.limited(_SAMPLED)))).rows
        ]
    entities = await catalogue.entities(filter(graph.vocabulary.is_entity, members))
    counts = Counter(each for entity in entities.values() for each in sorted(properties_of(entity)))
    commonest = [each for each, _ in counts.most_common(limit)]
    terms = await catalogue.properties(commonest)
    return [terms[each] for each in commonest]


def _cell(value: Value) -> Json:
    """A year alone is no date, and a number without its unit is another number: both stay text."""
    if isinstance(value, Date) and value.day and 0 < value.year <= 9999:
        return {"date": f"{value}T00:00:00Z"}
    if isinstance(value, Quantity) and not value.unit:
        return {"int": int(value.amount)} if float(value.amount).is_integer() else {"float": value.amount}
    return {"str": str(value)}
