"""`/api/sets`: reading and refreshing saved sets. SQLite is read in threads."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from msgspec import Struct
from pydantic import BaseModel, ConfigDict, Field

from glee_federated.errors import StorageError
from glee_federated.model.result import Alignment
from glee_federated.service.context import Context, Service
from glee_federated.service.jobs import Job, started
from glee_federated.service.limits import GRAPH_SECONDS
from glee_federated.service.replies import json_reply, list_of, replying, schema_of
from glee_federated.service.sets.parameters import Count, Listing, RowId
from glee_federated.sets.changes import Report
from glee_federated.sets.refresh import refresh
from glee_federated.sets.rows import Event
from glee_federated.sets.source_data import SourceValue, source_data
from glee_federated.sets.store import LinkSet, Summary, set_names

router = APIRouter(prefix="/api/sets", tags=["saved sets"])

SAVED_ROW = {"allOf": [schema_of(Alignment), {"required": ["id", "version", "verdict", "flag", "change"]}]}


class Page(Listing):
    offset: Count = 0
    limit: int = Field(100, ge=1, le=1000)


class Refresh(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    max_age: float = Field(default=0, ge=0, le=10**9, description="Skip rows checked within so many seconds.")
    dry_run: bool = False
    full: bool = Field(default=False, description="Align again even what has not changed.")
    force: bool = Field(default=False, description="Accept the loss of many links at once.")
    background: bool = Field(default=False, description="Answer at once, with a job to watch.")


class Unreadable(Struct):
    name: str
    error: str


def summaries(service: Context) -> Iterator[Summary | Unreadable]:
    for name in set_names(service.home):
        try:
            with LinkSet(service.home, name) as links:
                yield links.summary()
        except StorageError as error:
            yield Unreadable(name, str(error))


@router.get("", responses={200: list_of({"anyOf": [schema_of(Summary), schema_of(Unreadable)]})})
def list_sets(service: Service) -> Response:
    return json_reply(list(summaries(service)))


@router.get("/{name}", responses={200: replying(schema_of(Summary))})
def read_set(service: Service, name: str) -> Response:
    with LinkSet(service.home, name) as links, links.snapshot():
        return json_reply(links.summary())


@router.get("/{name}/rows", responses={200: list_of(SAVED_ROW)})
def read_rows(service: Service, name: str, asked: Annotated[Page, Query()]) -> Response:
    """The header `X-Total-Count` says how many rows are selected in all."""
    selection = asked.selection()
    with LinkSet(service.home, name) as links, links.snapshot():
        reply = json_reply([row.to_dict() for row in links.rows(selection, asked.offset, asked.limit)])
        reply.headers["X-Total-Count"] = str(links.count(selection))
    return reply


@router.get("/{name}/rows/{row}", responses={200: replying(SAVED_ROW)})
def read_row(service: Service, name: str, row: RowId) -> Response:
    with LinkSet(service.home, name) as links:
        return json_reply(links.row(row).to_dict())


@router.get("/{name}/rows/{row}/history", responses={200: list_of(schema_of(Event))})
def read_history(service: Service, name: str, row: RowId) -> Response:
    with LinkSet(service.home, name) as links:
        return json_reply(list(links.history(links.row(row).source)))


@router.get("/{name}/rows/{row}/source", responses={200: list_of(schema_of(SourceValue))})
async def read_source(service: Service, name: str, row: RowId) -> Response:
    """The row's cells in its table, or all that the source graph says about its entity."""
    with LinkSet(service.home, name) as links:
        return json_reply(await source_data(links, links.row(row), GRAPH_SECONDS))


@router.post("/{name}/refresh", responses={200: replying(schema_of(Report)), 202: replying(schema_of(Job))})
async def refresh_set(service: Service, name: str, asked: Refresh | None = None) -> Response:
    """Asks the set's own graphs again, and answers when that is done. 409 if a refresh is under way."""
    options: dict[str, Any] = (asked or Refresh()).model_dump(exclude={"background"})
    refreshing = partial(refresh, service.home, name, **options)
    if not (asked and asked.background):
        return json_reply(await refreshing())

    async def work(job: Job) -> None:
        job.step = "Checking what has changed"
        job.report = await refreshing(notify=job.note, progress=partial(job.advance, "Aligning again"))

    with LinkSet(service.home, name):
        return started(service.jobs.start(name, "refresh", work))
