"""What every route works with: the aligner, behind the queue."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import suppress
from typing import Annotated

from fastapi import Depends, HTTPException, Request

from glee_federated.aligner import Aligner
from glee_federated.errors import EndpointError, InputError
from glee_federated.model.entity import Link
from glee_federated.model.result import Alignment
from glee_federated.pipeline.questions import Focused, Question, Source
from glee_federated.service.graphs import Direction
from glee_federated.service.jobs import Jobs
from glee_federated.service.limits import WAITING_REQUESTS, WAITING_SOURCES, Queue
from glee_federated.service.metrics import Metrics
from glee_federated.tables.records import make_record

ROW_CODES = {"not_found": 404, "error": 502}


class Context:
    def __init__(self, aligner: Aligner, directions: Mapping[str, Direction]) -> None:
        self.directions = directions
        self.aligner, self.settings, self.home = aligner, aligner.settings, aligner.home
        self.requests, self.sources = Queue(WAITING_REQUESTS), Queue(WAITING_SOURCES)
        self.jobs = Jobs()
        self.metrics = Metrics(aligner, self.requests, self.sources)

    def direction(self, target: str) -> Direction:
        """By the target's id. With none, the one that look-ups take."""
        if found := self.directions.get(target or next(iter(self.directions))):
            return found
        raise InputError(f"the service has no target {target!r}; choose from {', '.join(self.directions)}")

    def source(self, iri: str | None, candidate: str | None, name: str | None, kind: str | None) -> Source:
        if iri and not (name or kind):
            return Link(iri, candidate) if candidate else iri
        if name and name.strip() and not iri:
            record = make_record(name, [kind] if kind else [], [], self.settings)
            return Focused(record, candidate) if candidate else record
        raise InputError("give either an IRI, or a name and perhaps its type")

    async def look_up(self, source: Source) -> Alignment:
        """Raises `InputError` where the caller is at fault, so that an `error` row is always a graph's."""
        question = Question.of(source, self.settings.prefixes)
        row = await self.aligner.align(source)
        if row.status == "error":
            with suppress(EndpointError):
                await self.aligner.router.route(question)
        return self.counted(row)

    def counted(self, row: Alignment) -> Alignment:
        self.metrics.rows.labels(row.status).inc()
        return row


async def _context(request: Request) -> Context:
    context: Context = request.app.state.context
    return context


Service = Annotated[Context, Depends(_context)]


async def queued(service: Service) -> AsyncIterator[None]:
    """Holds a place in the queue until the reply is sent."""
    with service.requests.places(1):
        try:
            yield
        except asyncio.CancelledError:
            # Only the server cancels a request, when it stops and the request has had its time.
            raise HTTPException(503, "The service is stopping.") from None
