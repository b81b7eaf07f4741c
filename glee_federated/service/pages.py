"""The pages for people: rendering, and the look-up."""

import asyncio
import time
from collections.abc import AsyncIterator, Mapping
from functools import partial
from typing import Any
from urllib.parse import urlencode

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, Response, StreamingResponse
from jinja2 import PackageLoader
from markupsafe import Markup

from glee_federated.errors import GleeError
from glee_federated.explain.markup import environment
from glee_federated.explain.verdicts import shown_in
from glee_federated.service.alignments import Text
from glee_federated.service.context import ROW_CODES, Context, Service
from glee_federated.service.lookup import Answer, Graphs, Typed, answer_to
from glee_federated.service.replies import code_of

router = APIRouter(include_in_schema=False)

# How long a browser waits before it is told so, and between updates.
SILENT_SECONDS: float = 2
_REST = Markup("<!-- the rest -->")
_TEMPLATES = PackageLoader("glee_federated.service")


def page(service: Context, template: str, code: int = 200, **values: Any) -> HTMLResponse:
    return HTMLResponse(_render(service, template, values), code)


def failure_page(service: Context, request: Request, code: int, detail: str) -> HTMLResponse:
    asked = request.query_params
    values = {"code": code, "detail": detail, "q": asked.get("q", ""), "kind": asked.get("type", "")}
    return HTMLResponse(_render(service, "failure.html", values), code)


@router.get("/")
async def look_up(
    request: Request,
    service: Service,
    q: Text = "",
    type: Text = "",
    candidate: Text = "",
    bare: bool = False,
) -> Response:
    typed, graphs = Typed(q.strip(), type, candidate, bare), Graphs.of(service)
    if not typed.q:
        return page(service, "start.html", graphs=graphs)
    values = {"graphs": graphs, "q": typed.q, "kind": typed.type, "link": partial(_link, typed)}
    work = asyncio.ensure_future(answer_to(service, typed))
    # Only a browser is shown the wait. A program is better served by the answer's own status code.
    if request.headers.get("accept", "").startswith("text/html"):
        await asyncio.wait([work], timeout=SILENT_SECONDS)
        if not work.done():
            return StreamingResponse(_after_a_wait(service, work, values), media_type="text/html")
    answer = await work
    shown = shown_in(answer.row)
    values |= {"answer": answer, "heading": shown.heading if shown else answer.row.status}
    return HTMLResponse(_render(service, "lookup.html", values), ROW_CODES.get(answer.row.status, 200))


async def _after_a_wait(
    service: Context, work: asyncio.Future[Answer], values: Mapping[str, Any]
) -> AsyncIterator[str]:
    """One page, sent in parts: that it is waiting, for how long, and at last the answer."""
    head, _, tail = _render(service, "waiting.html", {**values, "rest": _REST}).partition(_REST)
    started = time.monotonic() - SILENT_SECONDS
    try:
        yield head
        while not work.done():
            yield f'<p class="quiet waited">{time.monotonic() - started:.0f} s so far</p>'
            await asyncio.wait([work], timeout=SILENT_SECONDS)
        yield _render(service, "answer.html", {**values, "answer": work.result()}) + tail
    except GleeError as error:
        yield _render(service, "problem.html", {"code": code_of(error), "detail": str(error)}) + tail
    finally:
        work.cancel()


def _link(typed: Typed, **changes: str) -> str:
    return "/?" + urlencode({key: value for key, value in (typed._asdict() | changes).items() if value})


def _render(service: Context, template: str, values: Mapping[str, Any]) -> str:
    return environment(_TEMPLATES).get_template(template).render(values, prefixes=service.settings.prefixes)
