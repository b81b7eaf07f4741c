"""How much a request may ask for, and how much may wait."""

from collections.abc import Iterator, Sized
from contextlib import contextmanager

from starlette.exceptions import HTTPException
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

BODY_BYTES = 2**20
BATCH_IRIS = 5000
BATCH_QUERIES = 500
TEXT_CHARACTERS = 2000
VALUES_A_QUERY = 100
WAITING_REQUESTS = 256
WAITING_SOURCES = 20_000
WAITING_JOBS = 20
UPLOAD_BYTES = 32 * 2**20
UPLOAD_ROWS = 100_000
UPLOAD_DAYS = 7
WAITING_UPLOADS = 50
# How long a reviewer is kept waiting for an endpoint.
GRAPH_SECONDS = 10
# What a form adds around its file.
_FORM_BYTES = 2**12


def at_most(limit: int, things: Sized, what: str) -> None:
    if len(things) > limit:
        raise HTTPException(413, f"{len(things)} {what} are too many; the limit is {limit}.")


class BodyLimits:
    """Refuses a request whose body is too large. An upload may be larger than the others."""

    def __init__(self, app: ASGIApp) -> None:
        self._usual = RequestBodyLimitMiddleware(app, BODY_BYTES)
        self._upload = RequestBodyLimitMiddleware(app, UPLOAD_BYTES + _FORM_BYTES)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await (self._upload if scope.get("path") == "/api/uploads" else self._usual)(scope, receive, send)


class Queue:
    """Counts what is under way, and turns away what would be too much."""

    def __init__(self, capacity: int) -> None:
        self._capacity, self.length = capacity, 0

    @contextmanager
    def places(self, count: int) -> Iterator[None]:
        if self.length + count > self._capacity:
            raise HTTPException(429, "The queue is full; try again shortly.", {"Retry-After": "5"})
        self.length += count
        try:
            yield
        finally:
            self.length -= count
