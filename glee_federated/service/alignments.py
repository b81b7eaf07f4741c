"""`/api/align`: one look-up, or a batch."""

from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import AsyncExitStack, aclosing
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, ConfigDict, Field

from glee_federated.aligner import Aligner
from glee_federated.concurrency import overlapped
from glee_federated.explain.drawing import svg
from glee_federated.model.result import Alignment
from glee_federated.service.context import ROW_CODES, Service
from glee_federated.service.limits import BATCH_IRIS, TEXT_CHARACTERS, VALUES_A_QUERY, at_most
from glee_federated.service.replies import Problem, json_reply, replying, schema_of
from glee_federated.tables.reading import table_of

router = APIRouter(prefix="/api", tags=["alignment"])

_LINES = "application/x-ndjson"
_ROWS_A_STEP, _STEPS_AT_ONCE = 100, 2
_ROW_OR_PROBLEM = replying({"anyOf": [schema_of(Alignment), schema_of(Problem)]})

Text = Annotated[str, Field(max_length=TEXT_CHARACTERS)]
Cell = Text | int | float | None


class LookUp(BaseModel):
    # A parameter such as `target` must not seem to have been obeyed.
    model_config = ConfigDict(extra="forbid")

    iri: Text = Field("", description="An IRI, a prefixed name or a Q-id.", examples=["dbr:Ramses_II_tank"])
    candidate: Text = Field("", description="The entity to explain, best or not.")
    name: Text = Field("", description="In place of `iri`: a name to find in the target graph.")
    type: Text = Field("", description="With `name`: its class, as words or an IRI.")


class Batch(BaseModel):
    model_config = ConfigDict(extra="forbid")

    iris: list[Text] = Field(description=f"At most {BATCH_IRIS}.", examples=[["dbr:Berlin", "dbr:Leopard_1"]])
    independent: bool = Field(False, description="Answer each as if it were alone, and as soon as possible.")


class Described(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    record: dict[Text, Cell | list[Cell]] = Field(
        min_length=1,
        max_length=VALUES_A_QUERY,
        description="A row of a table, as its cells by their headers.",
        examples=[{"name": "Józef Haller", "birth date": "1873-08-13"}],
    )
    target: Text = Field("", description="An `id` from /api/targets; by default the first.")


async def _row(service: Service, asked: Annotated[LookUp, Query()]) -> Alignment:
    return await service.look_up(service.source(asked.iri, asked.candidate, asked.name, asked.type))


async def _until_sent() -> AsyncIterator[AsyncExitStack]:
    async with AsyncExitStack() as stack:
        yield stack


@router.get(
    "/align",
    responses={200: replying(schema_of(Alignment)), 404: _ROW_OR_PROBLEM, 502: _ROW_OR_PROBLEM},
)
async def align(row: Annotated[Alignment, Depends(_row)]) -> Response:
    """The row for one source. A `not_found` row comes with 404, and an `error` row with 502."""
    return json_reply(row, ROW_CODES.get(row.status, 200))


@router.post("/align", response_class=Response, responses={200: replying({"type": "string"}, _LINES)})
async def align_batch(
    service: Service, batch: Batch, stack: Annotated[AsyncExitStack, Depends(_until_sent)]
) -> Response:
    """One row a line, in the order asked. A source that fails gives an `error` row in its place."""
    at_most(BATCH_IRIS, batch.iris, "IRIs")
    stack.enter_context(service.sources.places(len(batch.iris)))
    aligner = service.aligner
    rows = _independently(aligner, batch.iris) if batch.independent else aligner.align_many(batch.iris)
    await stack.enter_async_context(aclosing(rows))
    return StreamingResponse((service.counted(row).to_json() + "\n" async for row in rows), media_type=_LINES)


@router.post("/align/record", responses={200: replying(schema_of(Alignment)), 502: _ROW_OR_PROBLEM})
async def align_record(service: Service, asked: Described) -> Response:
    """The row for one record with values. It is read as a table with that one row would be."""
    direction, cells = service.direction(asked.target), [_cell(each) for each in asked.record.values()]
    table = table_of(list(asked.record), [cells], service.settings, notify=lambda _: None, name="the record")
    (record,) = table.records()
    if direction is service.direction(""):
        row = await service.look_up(record)
    else:
        async with direction.aligner(service.aligner) as aligner:
            row = service.counted(await aligner.align(record))
    return json_reply(row, ROW_CODES.get(row.status, 200))


@router.get(
    "/drawing",
    response_class=Response,
    responses=dict.fromkeys([200, *ROW_CODES.values()], replying({"type": "string"}, "image/svg+xml")),
)
async def drawing(service: Service, row: Annotated[Alignment, Depends(_row)]) -> Response:
    """The same look-up, as an SVG file."""
    saved = {"Content-Disposition": 'attachment; filename="alignment.svg"'}
    return Response(
        svg(row, service.settings.prefixes), ROW_CODES.get(row.status, 200), saved, "image/svg+xml"
    )


def _cell(given: Cell | list[Cell]) -> str:
    values = given if isinstance(given, list) else [given]
    at_most(VALUES_A_QUERY, values, "values")
    return "|".join(str(each) for each in values if each is not None)


async def _independently(aligner: Aligner, iris: list[str]) -> AsyncGenerator[Alignment, None]:
    steps = (iris[start : start + _ROWS_A_STEP] for start in range(0, len(iris), _ROWS_A_STEP))
    async with aclosing(overlapped(map(aligner.align_each, steps), _STEPS_AT_ONCE)) as results:
        async for rows in results:
            for row in rows:
                yield row
