"""`/reconcile`."""

import asyncio
import time
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Form, HTTPException, Query, Request, Response

from glee_federated import __version__
from glee_federated.errors import InputError
from glee_federated.service.alignments import Text
from glee_federated.service.context import Service
from glee_federated.service.pages import page
from glee_federated.service.reconciliation import extension, suggestions
from glee_federated.service.reconciliation.batch import reconcile
from glee_federated.service.reconciliation.catalogue import Catalogue, Json
from glee_federated.service.reconciliation.memory import Remembered
from glee_federated.service.reconciliation.protocol import Extension, Queries, parsed
from glee_federated.service.replies import json_reply
from glee_federated.text.iris import reads_as_iri

router = APIRouter(prefix="/reconcile", tags=["reconciliation"])

# OpenRefine gives up after 60 s.
REPLY_SECONDS: float = 55
# The rest of the time is for reading what the searches found.
_SHARE_FOR_SEARCHES = 0.6
_QUERIES = ['{"q0": {"query": "Berlin", "type": "city"}}']
_EXTEND = ['{"ids": ["Q64"], "properties": [{"id": "P17"}]}']


async def _catalogue(service: Service) -> Catalogue:
    return Catalogue(await service.aligner.target_graph())


Target = Annotated[Catalogue, Depends(_catalogue)]


@router.get("")
async def ask(
    request: Request,
    service: Service,
    memory: Remembered,
    queries: Annotated[str, Query(examples=_QUERIES)] = "",
    extend: Annotated[str, Query(examples=_EXTEND)] = "",
) -> Response:
    """The results of a batch of queries, a data extension, or with neither the manifest."""
    searches_end = time.monotonic() + REPLY_SECONDS * _SHARE_FOR_SEARCHES
    try:
        async with asyncio.timeout(REPLY_SECONDS):
            target = await _catalogue(service)
            if queries:
                batch = parsed(Queries, queries).root
                return json_reply(await reconcile(service, target, memory, batch, searches_end))
            if extend:
                return json_reply(await extension.extend(target, parsed(Extension, extend)))
            return json_reply(_manifest(target, f"{request.base_url}reconcile"))
    except TimeoutError:
        # An empty result would pass for no match.
        cause = (
            f"The graph did not answer within {REPLY_SECONDS} s. What it did send is cached, so ask again."
        )
        raise HTTPException(503, cause, {"Retry-After": "1"}) from None


@router.post("")
async def ask_by_form(
    request: Request,
    service: Service,
    memory: Remembered,
    queries: Annotated[str, Form(examples=_QUERIES)] = "",
    extend: Annotated[str, Form(examples=_EXTEND)] = "",
) -> Response:
    """The same, with the parameters in a form."""
    if not (queries or extend):
        raise InputError("send a form with the field queries or extend")
    return await ask(request, service, memory, queries, extend)


@router.get("/suggest/{kind}")
async def suggest(
    target: Target,
    memory: Remembered,
    kind: Literal["entity", "type", "property"],
    prefix: Text = "",
    cursor: Annotated[int, Query(ge=0)] = 0,
) -> Response:
    if not (text := prefix.strip()):
        found = []
    elif kind == "entity":
        found = await suggestions.entities(target, text)
    else:
        found = await (suggestions.types if kind == "type" else suggestions.properties)(target, memory, text)
    return json_reply({"result": found[cursor:]})


@router.get("/properties")
async def propose_properties(
    service: Service, target: Target, type: Text = "", limit: Annotated[int, Query(ge=0)] = 50
) -> Response:
    known = reads_as_iri(type, service.settings.prefixes)
    found = await extension.propose(target, service.aligner.read_iri(type) if known else None, limit)
    return json_reply({"type": type, "limit": limit, "properties": found})


@router.get("/preview", response_class=Response, responses={200: {"content": {"text/html": {}}}})
async def preview(service: Service, target: Target, memory: Remembered, id: Text) -> Response:
    """The entity, explained as a candidate for the query in which it ranked highest."""
    iri = target.entity_iri(id)
    entity, asked = (await target.entities([iri])).get(iri), memory.queries.get(iri)
    if entity is None and asked is None:
        raise InputError(f"{target.graph.name} has no entity {iri}")
    row = await service.look_up(asked.record) if asked else None
    classes = await target.classes_of([entity] if entity else [])
    return page(service, "preview.html", iri=iri, entity=entity, classes=classes.values(), row=row)


def _manifest(target: Catalogue, url: str) -> Json:
    profile, preview = target.graph.profile, f"{url}/preview?id={{{{id}}}}"
    return {
        "versions": ["0.2"],
        "name": f"GLEE: {target.graph.name}",
        "serviceVersion": __version__,
        "identifierSpace": target.identifier_space,
        "schemaSpace": target.schema_space,
        "defaultTypes": [],
        # Clients percent-encode an id, which spoils a title or a whole IRI.
        "view": {
            "url": f"{profile.namespace}{{{{id}}}}" if profile.namespace and not profile.titled else preview
        },
        "preview": {"url": preview, "width": 420, "height": 440},
        "suggest": {
            kind: {"service_url": url, "service_path": f"/suggest/{kind}"}
            for kind in ("entity", "type", "property")
        },
        "extend": {"propose_properties": {"service_url": url, "service_path": "/properties"}},
    }
