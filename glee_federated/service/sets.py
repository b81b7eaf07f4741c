"""`/api/sets`: reading, reviewing, refreshing and exporting saved sets. SQLite is read in threads."""

from collections.abc import Iterator
from tempfile import TemporaryFile
from typing import Annotated, Any, TextIO
from urllib.parse import quote

from fastapi import APIRouter, Depends, Path, Query, Response
from fastapi.responses import StreamingResponse
from msgspec import Struct
from pydantic import BaseModel, ConfigDict, Field

from glee_federated.errors import StorageError
from glee_federated.formats.writers import FORMATS, format_named
from glee_federated.model.result import Alignment
from glee_federated.service.alignments import Text
from glee_federated.service.context import Context, Service
from glee_federated.service.replies import json_reply, replying, schema_of
from glee_federated.sets.changes import Report
from glee_federated.sets.export import export_set
from glee_federated.sets.refresh import refresh
from glee_federated.sets.rows import Decision, Event
from glee_federated.sets.selection import FILTERS, Selection
from glee_federated.sets.store import LinkSet, Summary, set_names
from glee_federated.sets.verdicts import give_verdict, undo_verdict

router = APIRouter(prefix="/api/sets", tags=["saved sets"])

MOST_ROWS = 10**9
SELECTIONS = FILTERS
_SAVED_ROW = {"allOf": [schema_of(Alignment), {"required": ["id", "verdict", "flag"]}]}

RowId = Annotated[int, Path(ge=0, le=MOST_ROWS)]


class Review(BaseModel):
    model_config = ConfigDict(extra="forbid")

    decision: Decision
    target: Text | None = Field(
        None, description="The right target of a correction; otherwise the target that the person saw."
    )
    note: Text = ""


class Refresh(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    max_age: float = Field(default=0, ge=0, le=10**9, description="Skip rows checked within so many seconds.")
    dry_run: bool = False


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


def _list_of(schema: dict[str, Any]) -> dict[str, Any]:
    return replying({"type": "array", "items": schema})


def _scratch_file() -> Iterator[TextIO]:
    with TemporaryFile("w+", encoding="utf-8", newline="") as file:
        yield file


@router.get("", responses={200: _list_of({"anyOf": [schema_of(Summary), schema_of(Unreadable)]})})
def list_sets(service: Service) -> Response:
    return json_reply(list(summaries(service)))


@router.get("/{name}", responses={200: replying(schema_of(Summary))})
def read_set(service: Service, name: str) -> Response:
    with LinkSet(service.home, name) as links:
        return json_reply(links.summary())


@router.get("/{name}/rows", responses={200: _list_of(_SAVED_ROW)})
def read_rows(
    service: Service,
    name: str,
    status: Annotated[str, Query(description=f"One of {', '.join(SELECTIONS)}.")] = "",
    offset: Annotated[int, Query(ge=0, le=MOST_ROWS)] = 0,
    limit: Annotated[int, Query(ge=1, le=1000)] = 100,
) -> Response:
    """In the order of the input. The `open` rows are those in review, or flagged."""
    with LinkSet(service.home, name) as links:
        return json_reply([row.to_dict() for row in links.rows(Selection(status), offset, limit)])


@router.get("/{name}/rows/{row}", responses={200: replying(_SAVED_ROW)})
def read_row(service: Service, name: str, row: RowId) -> Response:
    with LinkSet(service.home, name) as links:
        return json_reply(links.row(row).to_dict())


@router.get("/{name}/rows/{row}/history", responses={200: _list_of(schema_of(Event))})
def read_history(service: Service, name: str, row: RowId) -> Response:
    with LinkSet(service.home, name) as links:
        return json_reply(list(links.history(links.row(row).source)))


@router.put("/{name}/rows/{row}/verdict", responses={200: replying(_SAVED_ROW)})
async def review_row(service: Service, name: str, row: RowId, review: Review) -> Response:
    saved = await give_verdict(service.home, name, row, review.decision, review.target, review.note)
    return json_reply(saved.to_dict())


@router.delete("/{name}/rows/{row}/verdict", responses={200: replying(_SAVED_ROW)})
def withdraw_review(service: Service, name: str, row: RowId) -> Response:
    return json_reply(undo_verdict(service.home, name, row).to_dict())


@router.post("/{name}/refresh", responses={200: replying(schema_of(Report))})
async def refresh_set(service: Service, name: str, asked: Refresh | None = None) -> Response:
    """Asks the set's own graphs again, and answers when that is done. 409 if a refresh is under way."""
    return json_reply(await refresh(service.home, name, **(asked or Refresh()).model_dump()))


@router.get(
    "/{name}/export",
    response_class=Response,
    responses={200: {"content": {each.media_type: {} for each in FORMATS.values()}}},
)
async def export(
    service: Service,
    name: str,
    file: Annotated[TextIO, Depends(_scratch_file)],
    format: Annotated[str, Query(json_schema_extra={"enum": [*FORMATS]})] = "sssom",
) -> Response:
    # Written out first, so that a failure is an error and not a file cut short.
    chosen = FORMATS[format_named(format)]
    await export_set(service.home, name, format, file)
    file.seek(0)
    saved = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name + chosen.extension)}"}
    return StreamingResponse(iter(lambda: file.read(2**16), ""), headers=saved, media_type=chosen.media_type)
