"""The application: its routes, the layers around them, and what runs beside them."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from functools import cache

import msgspec
from fastapi import APIRouter, Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware

from glee_federated.aligner import Aligner
from glee_federated.errors import GleeError
from glee_federated.explain.markup import environment
from glee_federated.explain.printable import printable
from glee_federated.model.result import Alignment
from glee_federated.service import alignments, job_routes, pages
from glee_federated.service.access import Access, Guard, target_is_public
from glee_federated.service.context import Context, Service, queued
from glee_federated.service.graphs import Direction
from glee_federated.service.jobs import Job
from glee_federated.service.limits import BodyLimits
from glee_federated.service.metrics import Timed
from glee_federated.service.reconciliation import routes as reconciliation
from glee_federated.service.reconciliation.memory import Memory
from glee_federated.service.replies import PROBLEMS, REFERENCE, code_of, json_reply
from glee_federated.service.sets import api as sets
from glee_federated.service.sets import downloads, verdicts
from glee_federated.service.sets import pages as set_pages
from glee_federated.service.uploads import routes as uploads
from glee_federated.service.uploads.linking import Preview
from glee_federated.sets.changes import Report
from glee_federated.sets.rows import Event
from glee_federated.sets.schedule import run_stored_schedules
from glee_federated.sets.source_data import SourceValue
from glee_federated.sets.store import Summary
from glee_federated.sets.verdicts import Outcome, RowChanged
from glee_federated.version import __version__

_own = APIRouter(tags=["operation"])


def create_app(aligner: Aligner, access: Access, directions: Mapping[str, Direction]) -> FastAPI:
    context = Context(aligner, directions)
    origins = ("*",) if target_is_public(aligner) else access.origins
    app = FastAPI(
        title="glee-federated",
        version=__version__,
        # Their viewers load scripts from other hosts.
        docs_url=None,
        redoc_url=None,
        responses=PROBLEMS,
        lifespan=_with_background_work,
        exception_handlers=dict.fromkeys([GleeError, HTTPException, RequestValidationError], _refusal),
        middleware=[
            Middleware(Timed, context.metrics),
            Middleware(TrustedHostMiddleware, access.names, www_redirect=False),
            Middleware(Guard, access, origins),
            Middleware(BodyLimits),
        ],
    )
    app.state.context, app.state.memory = context, Memory()
    for module in (
        alignments,
        reconciliation,
        sets,
        verdicts,
        downloads,
        uploads,
        job_routes,
        pages,
        set_pages,
    ):
        app.include_router(module.router, dependencies=[Depends(queued)])
    app.include_router(_own)
    app.mount("/static", StaticFiles(packages=[("glee_federated.service", "static")]))
    _, structs = msgspec.json.schema_components(
        [Alignment, Summary, sets.Unreadable, Event, Report, Outcome, SourceValue, Job, Preview],
        ref_template=REFERENCE,
    )
    app.openapi()["components"]["schemas"] |= structs
    return app


@_own.get("/healthz")
async def health() -> dict[str, str]:
    """The process is up and its model is loaded. No graph is asked."""
    return {"status": "ok"}


@_own.get("/metrics", response_class=Response, responses={200: {"content": {"text/plain": {}}}})
async def metrics(service: Service) -> Response:
    return Response(generate_latest(service.metrics.registry), media_type=CONTENT_TYPE_LATEST)


@_own.get("/static/explanation.css", include_in_schema=False)
async def explanation_styles() -> Response:
    return Response(_styles(), media_type="text/css")


@cache
def _styles() -> str:
    return "\n".join(environment().get_template(name).render() for name in ("explanation.css", "figure.css"))


@asynccontextmanager
async def _with_background_work(app: FastAPI) -> AsyncIterator[None]:
    aligner: Aligner = app.state.context.aligner
    schedules = asyncio.create_task(run_stored_schedules(aligner.home, notify=aligner.services.notify))
    yield
    schedules.cancel()
    await app.state.context.jobs.close()
    await asyncio.wait([schedules])


async def _refusal(request: Request, error: Exception) -> Response:
    """A page for a browser that came for one, and JSON for anybody else."""
    headers: Mapping[str, str] = {}
    if isinstance(error, HTTPException):
        code, detail, headers = error.status_code, error.detail, error.headers or {}
    elif isinstance(error, RequestValidationError):
        faults = (f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors()[:5])
        code, detail = 422, "; ".join(faults)
    else:
        assert isinstance(error, GleeError)
        code, detail = code_of(error), str(error)
    if request.method == "GET" and request.headers.get("accept", "").startswith("text/html,application"):
        reply: Response = pages.failure_page(request.app.state.context, request, code, detail)
    else:
        present = {"row": error.row.to_dict()} if isinstance(error, RowChanged) else {}
        reply = json_reply({"detail": printable(detail)} | present, code)
    reply.headers.update(headers)
    return reply
