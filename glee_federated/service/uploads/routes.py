"""`/api/uploads`, and the pages from a file to its job."""

import asyncio
import re
from functools import partial
from itertools import count
from typing import Annotated

from fastapi import APIRouter, Query, Response, UploadFile
from fastapi.responses import HTMLResponse
from pydantic import Field

from glee_federated.service.context import Context, Service
from glee_federated.service.jobs import Job, started
from glee_federated.service.limits import UPLOAD_BYTES, UPLOAD_DAYS, UPLOAD_ROWS
from glee_federated.service.lookup import title_of_graph
from glee_federated.service.pages import page
from glee_federated.service.replies import json_reply, replying, schema_of
from glee_federated.service.uploads.files import discard_upload, find_upload, store_upload, waiting_uploads
from glee_federated.service.uploads.linking import Choices, Preview, Short, link_upload, preview_of
from glee_federated.sets.saving import check_new_name
from glee_federated.sets.store import SetBusy, set_path
from glee_federated.sources.location import Location

router = APIRouter(tags=["uploads"])

_PREVIEW = replying(schema_of(Preview))
_ROLES = {
    "name": "Name",
    "alias": "Another name",
    "id": "Row id",
    "iri": "IRI to look up",
    "type": "Type",
    "description": "Description",
    "property": "Value",
    "latitude": "Latitude",
    "longitude": "Longitude",
    "ignored": "Not compared",
}


class Linking(Choices):
    name: Short = Field(description="The name of the new set.")


@router.get("/api/targets")
def list_targets(service: Service) -> list[dict[str, str]]:
    """The graphs that a table or a record can be linked to, each with its `id` and `title`."""
    return [{"id": key, "title": title} for key, title in _targets(service).items()]


@router.post("/api/uploads", status_code=201, responses={201: _PREVIEW})
async def upload_table(service: Service, file: UploadFile, choices: Annotated[Choices, Query()]) -> Response:
    """Keeps a table or a list, and says how it is read."""
    service.direction(choices.target)
    upload = await asyncio.to_thread(store_upload, service.home, file.filename or "table", file.file)
    return json_reply(await preview_of(service, upload, choices), 201)


@router.get("/api/uploads/{upload}", responses={200: _PREVIEW})
async def read_upload(service: Service, upload: str, choices: Annotated[Choices, Query()]) -> Response:
    """How it is read with these choices."""
    return json_reply(await preview_of(service, find_upload(service.home, upload), choices))


@router.delete("/api/uploads/{upload}", status_code=204)
async def delete_upload(service: Service, upload: str) -> None:
    _refuse_if_busy(service, upload)
    discard_upload(find_upload(service.home, upload))


@router.post("/api/uploads/{upload}/link", status_code=202, responses={202: replying(schema_of(Job))})
async def link_table(service: Service, upload: str, asked: Linking) -> Response:
    """Starts a job that links the table and saves it as a set. `Location` says where to watch it."""
    service.direction(asked.target)
    await asyncio.to_thread(check_new_name, service.home, asked.name)
    _refuse_if_busy(service, upload)
    work = partial(link_upload, service, find_upload(service.home, upload), asked)
    return started(service.jobs.start(asked.name, "link", work, upload))


@router.get("/upload", include_in_schema=False)
def upload_page(service: Service) -> HTMLResponse:
    return page(
        service, "uploads/file.html",
        targets=_targets(service), waiting=waiting_uploads(service.home),
        most_bytes=UPLOAD_BYTES, most_rows=UPLOAD_ROWS, days=UPLOAD_DAYS,
    )  # fmt: skip


@router.get("/upload/{upload}", include_in_schema=False)
async def columns_page(service: Service, upload: str, choices: Annotated[Choices, Query()]) -> HTMLResponse:
    preview = await preview_of(service, find_upload(service.home, upload), choices)
    return page(
        service, "uploads/columns.html",
        preview=preview, choices=choices, targets=_targets(service), roles=_ROLES,
        set_name=_free_name(service, preview.name),
    )  # fmt: skip


def _targets(service: Context) -> dict[str, str]:
    return {
        key: title_of_graph(
            Location.parse(each.target.spec or "wikidata", each.target.role, service.aligner.services)
        )
        for key, each in service.directions.items()
    }


def _refuse_if_busy(service: Context, upload: str) -> None:
    for job in service.jobs.unfinished():
        if job.upload == upload and job.is_running:
            raise SetBusy(f"this upload is being linked already, as the set {job.name}")


def _free_name(service: Context, file_name: str) -> str:
    stem = "-".join(re.findall(r"\w+", file_name.partition(".")[0]))[:50] or "table"
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(
        each for each in names if not (set_path(service.home, each).exists() or service.jobs.is_running(each))
    )
