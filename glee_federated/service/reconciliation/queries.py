"""A batch of queries, each answered as a look-up of its own."""

from contextlib import suppress

from glee_federated.errors import InputError
from glee_federated.model.entity import Record
from glee_federated.model.result import Alignment, Candidate
from glee_federated.service.context import Context
from glee_federated.service.limits import BATCH_QUERIES, VALUES_A_QUERY, at_most
from glee_federated.service.reconciliation.catalogue import Catalogue, Json
from glee_federated.service.reconciliation.memory import Memory
from glee_federated.service.reconciliation.protocol import Query, Reference, Value
from glee_federated.tables.records import Given, make_record


async def reconcile(service: Context, catalogue: Catalogue, memory: Memory, batch: dict[str, Query]) -> Json:
    at_most(BATCH_QUERIES, batch, "queries")
    records = [_record(service, catalogue, query) for query in batch.values()]
    rows = await service.look_up_each(records)
    shown = [
        row.candidates[: None if query.limit is None else int(query.limit)]
        for query, row in zip(batch.values(), rows, strict=True)
    ]
    entities = await catalogue.entities({each.iri for candidates in shown for each in candidates})
    classes = await catalogue.classes_of(entities.values())
    for record, row in zip(records, rows, strict=True):
        memory.note_query(record, row)
    for entity in entities.values():
        memory.note_terms(entity)

    def result(row: Alignment, candidate: Candidate) -> Json:
        entity, similarity = entities.get(candidate.iri), candidate.similarity
        features = {"S": similarity.s, "H": similarity.h, "D": similarity.d}
        return catalogue.named(candidate.iri, candidate.label) | {
            "description": candidate.description,
            "score": round(100 * candidate.confidence, 2),
            "match": row.status == "matched" and candidate.iri == row.target,
            "type": [classes[iri] for iri in entity.classes] if entity else [],
            "features": [{"id": name, "value": value} for name, value in features.items()],
        }

    return {
        key: {"result": [result(row, each) for each in candidates]}
        for key, row, candidates in zip(batch, rows, shown, strict=True)
    }


def _record(service: Context, catalogue: Catalogue, query: Query) -> Record:
    def given(value: Value) -> Given:
        if isinstance(value, Reference):
            # The cell may have been reconciled with another service, whose ids mean nothing here.
            with suppress(InputError):
                return catalogue.entity_iri(value.id), value.name or ""
            return value.name or value.id
        return str(value).lower() if value is None or isinstance(value, bool) else value

    at_most(VALUES_A_QUERY, [*query.types, *(v for each in query.properties for v in each.values)], "values")
    properties = [
        (each.pid, [given(value) for value in each.values if value is not None]) for each in query.properties
    ]
    return make_record(query.query or "", query.types, properties, service.settings)
