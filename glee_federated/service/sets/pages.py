"""The pages of saved sets: the list of a set's rows, the review of one, and what refreshes changed."""

from base64 import b64decode
from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from msgspec.structs import replace

from glee_federated.errors import InputError
from glee_federated.service.alignments import Text
from glee_federated.service.context import Context, Service
from glee_federated.service.pages import page
from glee_federated.service.sets.api import summaries
from glee_federated.service.sets.parameters import Count, Listing, RowId, page_of
from glee_federated.sets.one_to_one import shared_target_warning
from glee_federated.sets.rows import SavedRow
from glee_federated.sets.selection import Cursor
from glee_federated.sets.source_data import stored_source_data
from glee_federated.sets.store import LinkSet
from glee_federated.sets.verdicts import default_reviewer
from glee_federated.tables.minting import id_of
from glee_federated.text.words import fold

router = APIRouter(prefix="/sets", include_in_schema=False)

_PAGE_SIZE = 100
_REFRESHES_LISTED = 30


class Place(Listing):
    """`after` is the row that the reviewer comes from, and `value` what it was sorted by at that time."""

    after: Count | None = None
    value: Text = ""

    def cursor(self) -> Cursor | None:
        if self.after is None:
            return None
        try:
            return Cursor(float(self.value) if self.sort in ("row", "confidence") else self.value, self.after)
        except ValueError:
            raise InputError(f"{self.value!r} is not a number") from None


class ListPage(Listing):
    offset: Count = 0


def set_page(
    request: Request, service: Context, links: LinkSet, view: str, listing: Listing, **values: Any
) -> HTMLResponse:
    """A page with the set's name and tabs above it."""
    return page(
        service, f"sets/{view}.html",
        view=view, name=links.name, base=page_of(links.name), listing=listing, counts=links.counts(),
        reviewer=_reviewer(request), **values,
    )  # fmt: skip


@router.get("")
def list_sets(service: Service) -> HTMLResponse:
    return page(service, "sets/index.html", sets=summaries(service), jobs=service.jobs.unfinished())


@router.get("/{name}")
def queue(request: Request, service: Service, name: str, place: Annotated[Place, Query()]) -> Response:
    """Leads to the next row of the queue, and after its last to its first."""
    place.status = request.query_params.get("status", "open")
    selection = place.selection()
    with LinkSet(service.home, name) as links, links.snapshot():
        following = links.versions(replace(selection, after=place.cursor()), limit=1)
        for row_id in following or links.versions(selection, limit=1):
            return RedirectResponse(f"{page_of(name)}/rows/{row_id}{place.query()}", 303)
        return set_page(request, service, links, "finished", place)


@router.get("/{name}/rows")
def list_rows(
    request: Request, service: Service, name: str, listing: Annotated[ListPage, Query()]
) -> HTMLResponse:
    selection = listing.selection()
    with LinkSet(service.home, name) as links, links.snapshot():
        total, sheet = links.count(selection), links.sheet
        # A bulk verdict can empty the page that it was given on.
        offset = min(listing.offset, max(total - 1, 0) // _PAGE_SIZE * _PAGE_SIZE)
        calibrations, job = map(links.calibration, range(sheet.graphs)), service.jobs.get(name)
        rows = [
            (row, _details(row, sheet.cells(row.id))) for row in links.rows(selection, offset, _PAGE_SIZE)
        ]
        return set_page(
            request, service, links, "list", listing,
            rows=rows, total=total, offset=offset, size=_PAGE_SIZE, version=links.version(),
            several_graphs=sheet.graphs > 1,
            learned=[line for each in calibrations if each for line in each.summary()],
            notes=job.notes if job and job.kind == "link" else [],
        )  # fmt: skip


@router.get("/{name}/rows/{row}")
def review_row(
    request: Request, service: Service, name: str, row: RowId, listing: Annotated[Listing, Query()]
) -> HTMLResponse:
    selection = listing.selection()
    with LinkSet(service.home, name) as links, links.snapshot():
        saved, cursor = links.row(row), links.cursor_at(selection, row)
        earlier = replace(selection, after=cursor, descending=not selection.descending)
        before, after = links.count(earlier), links.count(replace(selection, after=cursor))
        total = links.count(selection)
        return set_page(
            request, service, links, "row", listing,
            saved=saved, total=total, place=before + 1 if total > before + after else None,
            has_others=before + after > 0, previous=next(iter(links.versions(earlier, limit=1)), None),
            following=page_of(name) + listing.query(after=row, value=cursor.value),
            source_data=stored_source_data(links, saved), warning=shared_target_warning(links, saved),
            history=[each for each in links.history(saved.source) if each.row == row],
        )  # fmt: skip


@router.get("/{name}/changes")
def changes(
    request: Request,
    service: Service,
    name: str,
    back: Annotated[Count, Query()] = 0,
    offset: Annotated[Count, Query()] = 0,
) -> HTMLResponse:
    """What one refresh did. `back` counts from the latest."""
    with LinkSet(service.home, name) as links, links.snapshot():
        refreshes = links.refreshes(_REFRESHES_LISTED)
        shown = refreshes[back] if back < len(refreshes) else None
        events = links.changes_of(shown, offset, _PAGE_SIZE + 1) if shown else []
        return set_page(
            request, service, links, "changes", Listing.model_validate({}),
            refreshes=refreshes, shown=shown, back=back, offset=offset, size=_PAGE_SIZE,
            events=[(each, each.row and links.row(each.row)) for each in events[:_PAGE_SIZE]],
            has_more=len(events) > _PAGE_SIZE, running=service.jobs.is_running(name),
        )  # fmt: skip


def _details(row: SavedRow, cells: Sequence[str]) -> list[str]:
    """The cells that say more than the row's id and name do."""
    name = set(fold(row.answer.label or "").split())
    return [each for each in cells if each != id_of(row.source) and not name.issuperset(fold(each).split())]


def _reviewer(request: Request) -> str:
    """The name that the page proposes: the one given with the token, or without a token the local user's."""
    scheme, _, credentials = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "basic":
        with suppress(ValueError):
            return b64decode(credentials).decode().partition(":")[0]
    return "" if scheme else default_reviewer()
