"""Reading an upload as the user asks, and linking it into a saved set."""

import asyncio
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from typing import Annotated, Literal

from msgspec import Struct
from pydantic import BaseModel, ConfigDict, Field

from glee_federated.api.running import choose_name_column, run, sources_of
from glee_federated.errors import EndpointError, InputError
from glee_federated.model.result import Alignment
from glee_federated.pipeline.spool import Spool
from glee_federated.service.context import Context
from glee_federated.service.jobs import Job
from glee_federated.service.limits import GRAPH_SECONDS, UPLOAD_ROWS
from glee_federated.service.uploads.files import Upload, discard_upload
from glee_federated.tables.files import read_file
from glee_federated.tables.options import Reading, Role
from glee_federated.tables.reading import read_table
from glee_federated.tables.table import Table
from glee_federated.tables.workbooks import sheet_names

_ROWS_SHOWN = 5
# The page has controls in place of this option.
_ADVICE_ON_COLUMN = re.compile(r"[;.] [^;.]*--column.*")

Short = Annotated[str, Field(max_length=100)]


class Choices(BaseModel):
    """How to read a table, and what to link it to. What is left empty is detected."""

    model_config = ConfigDict(extra="forbid")

    target: Short = Field("", description="An `id` from /api/targets; by default the first.")
    sheet: Short = ""
    encoding: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{0,30}$")] = ""
    date_order: Literal["", "dmy", "mdy"] = ""
    decimal: Literal["", "point", "comma"] = ""
    roles: list[Role | Literal[""]] = Field([], description="One for each column, in order.")

    def reading(self) -> Reading:
        return Reading(
            sheet=self.sheet or None,
            encoding=self.encoding or "utf-8",
            date_order=self.date_order or None,
            decimal=self.decimal or None,
            roles={at: role for at, role in enumerate(self.roles) if role},
        )


class ColumnRead(Struct):
    header: str
    role: Role
    # What most of a property's cells are.
    kind: str
    examples: list[str]


class Preview(Struct):
    """How an upload is read. With an `error`, it cannot be linked until the choices are changed."""

    id: str
    name: str
    rows: int = 0
    sheets: list[str] = []
    columns: list[ColumnRead] = []
    notes: list[str] = []
    error: str | None = None


async def preview_of(service: Context, upload: Upload, choices: Choices) -> Preview:
    direction, preview = service.direction(choices.target), Preview(upload.id, upload.name)

    def note(line: str) -> None:
        preview.notes.append(_for_the_page(line))

    try:
        preview.sheets = await asyncio.to_thread(_sheets, upload)
        table = await asyncio.to_thread(_read, service, upload, choices, note)
        preview.rows = len(table.cells)
        try:
            async with direction.aligner(service.aligner) as aligner, asyncio.timeout(GRAPH_SECONDS):
                await choose_name_column(table, aligner)
        except (EndpointError, TimeoutError):
            note("The target did not answer, so the column of names is a guess from the headers.")
        preview.columns = await asyncio.to_thread(_columns, table)
        await asyncio.to_thread(table.sources)
    except InputError as error:
        preview.error = _for_the_page(str(error))
    return preview


async def link_upload(service: Context, upload: Upload, choices: Choices, job: Job) -> None:
    """The work of a job. The upload is kept if it fails, so that it can be tried again."""
    direction, job.step = service.direction(choices.target), "Reading the table"
    table = _read(service, upload, choices, lambda line: job.note(_for_the_page(line)))
    has_iris = any(each.role == "iri" for each in table.columns)
    # A set notes the versions of the cached records, and a cached answer may be older than they are.
    opening = direction.aligner(service.aligner, with_source=has_iris, reuse_answers=False, notify=job.note)
    async with opening as aligner:
        sources = await sources_of(table, aligner)
        with closing(Spool(Alignment)) as rows:
            await run([aligner], sources, rows, save=job.name, progress=partial(_progress, job))
    discard_upload(upload)


def _read(service: Context, upload: Upload, choices: Choices, notify: Callable[[str], None]) -> Table:
    source_given = service.direction(choices.target).source.spec is not None
    table = read_table(
        upload.path, service.settings, choices.reading(), notify, source_given=source_given, name=upload.name
    )
    if not table.cells:
        raise InputError(f"{upload.name} has no rows")
    if len(table.cells) > UPLOAD_ROWS:
        raise InputError(
            f"{upload.name} has {len(table.cells):,} rows, and an upload may have {UPLOAD_ROWS:,};"
            " split it, or use `glee align --save`"
        )
    return table


@contextmanager
def _progress(job: Job, total: int) -> Iterator[Callable[[int], None]]:
    job.advance("Linking", 0, total)
    yield lambda done: job.advance("Linking", done, total)
    job.step = "Saving"


def _sheets(upload: Upload) -> list[str]:
    file = read_file(upload.path, upload.name)
    return list(sheet_names(file)) if file.is_workbook else []


def _columns(table: Table) -> list[ColumnRead]:
    return [ColumnRead(*column, _examples(table.cells, at)) for at, column in enumerate(table.columns)]


def _examples(lines: Sequence[Sequence[str]], at: int) -> list[str]:
    return list(dict.fromkeys(cells[at][:100] for cells in lines[:200] if cells[at].strip()))[:_ROWS_SHOWN]


def _for_the_page(message: str) -> str:
    return _ADVICE_ON_COLUMN.sub(".", message)
