"""What earlier queries showed. The protocol asks for previews and suggestions without saying for which."""

from typing import Annotated, NamedTuple

from fastapi import Depends, Request

from glee_federated.cache.lookup import Recent
from glee_federated.model.entity import Entity, Record
from glee_federated.model.result import Alignment
from glee_federated.service.reconciliation.catalogue import properties_of

_CANDIDATES, _TERMS = 50_000, 2000
# A larger record is not worth its memory.
_MOST_CHARACTERS = 4000


class Asked(NamedTuple):
    record: Record
    rank: int


class Memory:
    def __init__(self) -> None:
        # For each candidate, the latest of the queries in which it ranked highest.
        self.queries: Recent[Asked] = Recent(_CANDIDATES)
        self.classes: Recent[None] = Recent(_TERMS)
        self.properties: Recent[None] = Recent(_TERMS)

    def note_query(self, record: Record, row: Alignment) -> None:
        if len(repr(record)) > _MOST_CHARACTERS:
            return
        for rank, candidate in enumerate(row.candidates):
            earlier = self.queries.pop(candidate.iri, None)
            self.queries[candidate.iri] = earlier if earlier and earlier.rank < rank else Asked(record, rank)
        self.queries.trim()

    def note_terms(self, entity: Entity) -> None:
        for known, iris in ((self.classes, entity.classes), (self.properties, properties_of(entity))):
            for iri in iris:
                known[iri] = known.pop(iri, None)
            known.trim()


async def _memory(request: Request) -> Memory:
    memory: Memory = request.app.state.memory
    return memory


Remembered = Annotated[Memory, Depends(_memory)]
