"""The pages for people: a look-up, the saved sets, and the review queue."""

from typing import Annotated, Any
from urllib.parse import urlencode

from fastapi import APIRouter, Query, Request
from fastapi.responses import HTMLResponse
from jinja2 import PackageLoader

from glee_federated.explain.figure import is_web_address
from glee_federated.explain.markup import environment
from glee_federated.formats.writers import FORMATS
from glee_federated.service.alignments import Text
from glee_federated.service.context import ROW_CODES, Context, Service
from glee_federated.service.sets import MOST_ROWS, SELECTIONS, summaries
from glee_federated.sets.store import LinkSet
from glee_federated.sources.location import sample_spec
from glee_federated.text.iris import reads_as_iri

router = APIRouter(include_in_schema=False)

_TEMPLATES = PackageLoader("glee_federated.service")


def page(service: Context, template: str, code: int = 200, **values: Any) -> HTMLResponse:
    html = environment(_TEMPLATES).get_template(template).render(values, prefixes=service.settings.prefixes)
    return HTMLResponse(html, code)


def failure_page(service: Context, request: Request, code: int, detail: str) -> HTMLResponse:
    asked = request.query_params
    return page(
        service, "failure.html", code, detail=detail, q=asked.get("q", ""), kind=asked.get("type", "")
    )


@router.get("/")
async def look_up(
    service: Service, q: Text = "", kind: Annotated[Text, Query(alias="type")] = "", candidate: Text = ""
) -> HTMLResponse:
    if not (q := q.strip()):
        source = service.aligner.router.source
        fits = source is None or source.spec in ("dbpedia", sample_spec("dbpedia"))
        return page(service, "start.html", examples_fit=fits)
    # A mistyped address is an error, and not a name that happens to have no match.
    if reads_as_iri(q, service.settings.prefixes) or is_web_address(q):
        asked, kind = {"iri": q, "candidate": candidate}, ""
        row = await service.look_up(service.source(q, candidate, None, None))
    else:
        asked = {"name": q, "type": kind}
        row = await service.look_up(service.source(None, None, q, kind))
    code = ROW_CODES.get(row.status, 200)
    query = urlencode({key: value for key, value in asked.items() if value})
    return page(service, "lookup.html", code, row=row, q=q, kind=kind, by_name="name" in asked, query=query)


@router.get("/sets")
def list_sets(service: Service) -> HTMLResponse:
    return page(service, "sets.html", sets=summaries(service))


@router.get("/sets/{name}")
def review(
    service: Service,
    name: str,
    status: str = "open",
    at: Annotated[int, Query(ge=0, le=MOST_ROWS)] = 0,
    last: Annotated[int | None, Query(ge=0, le=MOST_ROWS)] = None,
) -> HTMLResponse:
    """`at` is the place in the queue, and `last` the row that was just judged."""
    with LinkSet(service.home, name) as links:
        counts = {each: links.count(each) for each in dict.fromkeys([*SELECTIONS, status])}
        at = at if at < counts[status] else 0
        saved = next(iter(list(links.rows(status, at, 1))), None)
        judged = None if last is None else links.row(last)
    formats = [each for each in FORMATS if each != "svg"]
    return page(
        service, "review.html",
        name=name, status=status, counts=counts, at=at, saved=saved, judged=judged, formats=formats,
    )  # fmt: skip
