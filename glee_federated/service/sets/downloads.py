"""A set as a file: `/api/sets/NAME/export`, and the page that says what it will hold."""

import json
from collections.abc import Iterator
from tempfile import TemporaryFile
from typing import Annotated, NamedTuple, TextIO
from urllib.parse import quote

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import HTMLResponse, StreamingResponse
from pydantic import Field

from glee_federated.errors import InputError
from glee_federated.formats.writers import FORMATS, format_named
from glee_federated.service.alignments import Text
from glee_federated.service.context import Service
from glee_federated.service.sets.pages import set_page
from glee_federated.service.sets.parameters import Listing
from glee_federated.sets.export import export_set
from glee_federated.sets.selection import LINKED, Selection
from glee_federated.sets.store import LinkSet

router = APIRouter()


class Offer(NamedTuple):
    title: str
    # Whether the format can state nothing but links.
    links_only: bool = False


_OFFERS = {
    "sheet": Offer("The sheet with its links, for Excel"),
    "sheet-csv": Offer("The sheet with its links, as CSV"),
    "sheet-tsv": Offer("The sheet with its links, as TSV"),
    "csv": Offer("The results as CSV"),
    "sssom": Offer("SSSOM mappings", links_only=True),
    "quickstatements": Offer("QuickStatements, for Wikidata", links_only=True),
    "nt": Offer("N-Triples", links_only=True),
    "alignment": Offer("The OAEI Alignment format", links_only=True),
    "jsonl": Offer("JSON Lines, with the evidence"),
    "turtle": Offer("Turtle, with the evidence"),
    "html": Offer("A report in one HTML file"),
    "text": Offer("A report as text"),
}


class Export(Listing):
    format: Text = Field("sssom", json_schema_extra={"enum": [*FORMATS]})
    id_property: str = Field(
        "",
        pattern=r"^(P[1-9][0-9]{0,8})?$",
        description="For QuickStatements: the property of a table's ids.",
    )
    add: list[Text] = Field([], max_length=20, description="For a sheet: properties of the targets to add.")


def _scratch_file() -> Iterator[TextIO]:
    with TemporaryFile("w+", encoding="utf-8", errors="replace", newline="") as file:
        yield file


@router.get(
    "/api/sets/{name}/export",
    tags=["saved sets"],
    response_class=Response,
    responses={200: {"content": {each.media_type: {} for each in FORMATS.values()}}},
)
async def export(
    service: Service,
    name: str,
    file: Annotated[TextIO, Depends(_scratch_file)],
    asked: Annotated[Export, Query()],
) -> Response:
    """The header `Glee-Notes` is a JSON list of what could not be written."""
    chosen, notes = FORMATS[format_named(asked.format)], list[str]()
    # It is written out first, so that a failure is an error and not a file cut short.
    await export_set(
        service.home, name, asked.format, file, asked.selection(),
        add=asked.add, id_property=asked.id_property or None, notify=notes.append,
    )  # fmt: skip
    if notes and not file.tell():
        raise InputError(f"The file would be empty. {' '.join(notes)}")
    file.seek(0)
    headers = {
        "Content-Disposition": f"attachment; filename*=UTF-8''{quote(name + chosen.extension)}",
        "Glee-Notes": json.dumps([note[:500] for note in notes[:10]]),
    }
    chunks = iter(lambda: file.buffer.read(2**16), b"")
    return StreamingResponse(chunks, headers=headers, media_type=chosen.media_type)


@router.get("/sets/{name}/download", include_in_schema=False)
def download_page(
    request: Request, service: Service, name: str, asked: Annotated[Export, Query()]
) -> HTMLResponse:
    with LinkSet(service.home, name) as links, links.snapshot():
        from_table = links.count() > 0 and links.row(1).record is not None
        default = "sheet" if from_table else "sssom"
        chosen = asked.format if "format" in request.query_params and asked.format in _OFFERS else default
        selected = links.statuses(asked.selection())
        written = {key: n for key, n in selected.items() if key in LINKED or not _OFFERS[chosen].links_only}
        return set_page(
            request, service, links, "download", asked,
            offers=_OFFERS, chosen=chosen, from_table=from_table, written=written,
            filtered_out=links.count() - sum(selected.values()),
            unlinked={key: n for key, n in selected.items() if key not in written},
            flagged=links.count(Selection("flagged")),
        )  # fmt: skip
