"""`/api/sets/NAME/…`: giving and undoing verdicts, one at a time or in bulk."""

from typing import Annotated, Literal, Self

from fastapi import APIRouter, Query, Response
from pydantic import BaseModel, ConfigDict, Field, model_validator

from glee_federated.service.alignments import Text
from glee_federated.service.context import Service
from glee_federated.service.limits import GRAPH_SECONDS
from glee_federated.service.replies import json_reply, replying, schema_of
from glee_federated.service.sets.api import SAVED_ROW
from glee_federated.service.sets.parameters import Count, Listing, RowId
from glee_federated.sets import verdicts
from glee_federated.sets.rows import Decision

router = APIRouter(prefix="/api/sets/{name}", tags=["verdicts"])

_OUTCOME = replying(schema_of(verdicts.Outcome))

Reviewer = Annotated[str, Field(max_length=100, description="A name or an ORCID, kept with the verdict.")]


class _Signed(BaseModel):
    model_config = ConfigDict(extra="forbid")

    note: Text = ""
    reviewer: Reviewer = ""
    key: str | None = Field(
        None,
        pattern=r"^[A-Za-z0-9_-]{8,64}$",
        description="A random text. A request that is repeated with it is carried out once.",
    )


class Review(_Signed):
    decision: Decision
    target: Text | None = Field(
        None, description="The right target of a correction; otherwise the target that the reviewer saw."
    )
    version: Count | None = Field(None, description="The row's, as the reviewer saw it.")


class Selected(Listing):
    # A misspelt filter must not select every row.
    model_config = ConfigDict(extra="forbid")


class BulkReview(_Signed):
    decision: Literal["accepted", "rejected"]
    rows: list[Count] | None = Field(None, description="The ids of the rows.")
    selection: Selected | None = Field(None, description="In place of `rows`: all the rows that fit.")
    version: Count | None = Field(None, description="The set's, as the reviewer saw it.")

    @model_validator(mode="after")
    def _names_its_rows(self) -> Self:
        if (self.rows is None) == (self.selection is None):
            raise ValueError("give either rows or a selection")
        return self


@router.put("/rows/{row}/verdict", responses={200: replying(SAVED_ROW)})
async def give_verdict(service: Service, name: str, row: RowId, review: Review) -> Response:
    """409, with the present `row`, if it has changed since `version`, or has a verdict and none is given."""
    warnings: list[str] = []
    saved = await verdicts.give_verdict(
        service.home, name, row, **review.model_dump(), timeout=GRAPH_SECONDS, notify=warnings.append
    )
    return json_reply(saved.to_dict() | {"warnings": warnings})


@router.delete("/rows/{row}/verdict", responses={200: replying(SAVED_ROW)})
def undo_verdict(
    service: Service,
    name: str,
    row: RowId,
    version: Annotated[Count | None, Query()] = None,
    reviewer: Annotated[Reviewer, Query()] = "",
) -> Response:
    """Puts the row back as it was before its latest verdict. Undoing another's takes the row's `version`."""
    return json_reply(
        verdicts.undo_verdict(service.home, name, row, reviewer=reviewer, version=version).to_dict()
    )


@router.post("/verdicts", responses={200: _OUTCOME})
def give_verdicts(service: Service, name: str, review: BulkReview) -> Response:
    """Each row is saved, or refused with the reason, as one is that has changed since `version`."""
    rows = review.selection.selection() if review.selection else review.rows or []
    options = review.model_dump(exclude={"rows", "selection"})
    return json_reply(verdicts.give_bulk_verdict(service.home, name, rows, **options))


@router.delete("/verdicts/{key}", responses={200: _OUTCOME})
def undo_verdicts(
    service: Service, name: str, key: str, reviewer: Annotated[Reviewer, Query()] = ""
) -> Response:
    """Undoes the verdicts that have this `key`. A row that was judged again since is refused."""
    return json_reply(verdicts.undo_verdicts(service.home, name, key, reviewer=reviewer))
