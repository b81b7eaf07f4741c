"""A batch of queries, each answered as a look-up of its own."""

from glee_federated.errors import EndpointError
from glee_federated.model.entity import Entity, Record
from glee_federated.model.result import Alignment, Candidate
from glee_federated.service.context import Context
from glee_federated.service.limits import BATCH_QUERIES, at_most
from glee_federated.service.reconciliation.catalogue import Catalogue, Json
from glee_federated.service.reconciliation.memory import Memory
from glee_federated.service.reconciliation.protocol import Query
from glee_federated.service.reconciliation.queries import record_of


async def reconcile(
    service: Context, catalogue: Catalogue, memory: Memory, batch: dict[str, Query], searches_end: float
) -> Json:
    """No search starts that could not end by `searches_end`, which is a `time.monotonic()`."""
    at_most(BATCH_QUERIES, batch, "queries")
    identified = await _identified(catalogue, batch)
    records = {
        key: record_of(service, catalogue, each) for key, each in batch.items() if key not in identified
    }
    rows = dict(zip(records, await _answers(service, list(records.values()), searches_end), strict=True))
    for key, row in rows.items():
        memory.note_query(records[key], row)
    results = identified | {
        key: [_result(catalogue, row, each) for each in row.candidates] for key, row in rows.items()
    }
    shown = {
        key: dict(results[key][: None if query.limit is None else int(query.limit)])
        for key, query in batch.items()
    }
    entities = await catalogue.entities({iri for each in shown.values() for iri in each})
    classes = await catalogue.classes_of(entities.values())
    for entity in entities.values():
        memory.note_terms(entity)
    types = {iri: [classes[each] for each in entity.classes] for iri, entity in entities.items()}
    return {
        key: {"result": [result | {"type": types.get(iri, [])} for iri, result in each.items()]}
        for key, each in shown.items()
    }


async def _answers(service: Context, records: list[Record], searches_end: float) -> list[Alignment]:
    """The failure of one is raised, because in this protocol it could only pass for no match."""
    with service.sources.places(len(records)):
        rows = [
            service.counted(row) for row in await service.aligner.align_each(records, deadline=searches_end)
        ]
    for row in rows:
        unsearched = None if row.candidates else row.note("search_failed")
        if not row.answered or unsearched:
            raise EndpointError(row.error or unsearched)
    return rows


def _result(catalogue: Catalogue, row: Alignment, candidate: Candidate) -> tuple[str, Json]:
    similarity = candidate.similarity
    features = {"S": similarity.s, "H": similarity.h, "D": similarity.d}
    return candidate.iri, catalogue.named(candidate.iri, candidate.label) | {
        "description": candidate.description,
        "score": round(100 * candidate.confidence, 2),
        "match": row.status == "matched" and candidate.iri == row.target,
        "features": [{"id": name, "value": value} for name, value in features.items()],
    }


async def _identified(catalogue: Catalogue, batch: dict[str, Query]) -> dict[str, list[tuple[str, Json]]]:
    """The result of each query whose text is the id of an entity that the graph has."""
    texts = {key: (query.query or "").strip() for key, query in batch.items()}
    iris = {key: iri for key, text in texts.items() if (iri := catalogue.identified_by(text))}
    entities = await catalogue.entities(iris.values())
    entities |= await catalogue.entities(filter(None, map(_successor, entities.values())))
    found = {}
    for key, iri in iris.items():
        if (given := entities.get(iri)) and (entity := entities.get(_successor(given) or iri)):
            # A redirect may lead to something else, such as the article that mentions it.
            sure = not (given.redirects_to or entity.disambiguates)
            result = {"description": entity.description, "score": 100 if sure else 50, "match": sure}
            found[key] = [(entity.iri, catalogue.named(entity.iri, entity.label) | result)]
    return found


def _successor(entity: Entity) -> str | None:
    return entity.merged_into or entity.redirects_to
