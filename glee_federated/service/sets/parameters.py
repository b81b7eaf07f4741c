"""The parameters that the routes of a set share."""

from typing import Annotated, Any
from urllib.parse import quote, urlencode

from fastapi import Path
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from glee_federated.service.alignments import Text
from glee_federated.sets.selection import FILTERS, Selection, Sort

MOST_ROWS = 10**9

RowId = Annotated[int, Path(ge=0, le=MOST_ROWS)]
Count = Annotated[int, Field(ge=0, le=MOST_ROWS)]
# A form sends its empty fields too.
Confidence = Annotated[
    Annotated[float, Field(ge=0, le=1)] | None, BeforeValidator(lambda given: None if given == "" else given)
]


class Listing(BaseModel):
    """Which rows to take, and in what order."""

    model_config = ConfigDict(allow_inf_nan=False)

    status: Text = Field("", description=f"One of {', '.join(FILTERS)}. `open` is in review, or flagged.")
    search: Text = Field("", description="Words that all occur in a row's names, ids or cells.")
    sort: Sort = "row"
    descending: bool = False
    min_confidence: Confidence = None
    max_confidence: Confidence = None

    def selection(self) -> Selection:
        return Selection(**self.model_dump(include=set(Listing.model_fields)))

    def parameters(self) -> dict[str, Any]:
        """Those that differ from their defaults."""
        return self.model_dump(include=set(Listing.model_fields), exclude_defaults=True)

    def query(self, **changes: object) -> str:
        """The status is always stated, because the queue's default is not the list's."""
        return "?" + urlencode({"status": self.status, **self.parameters(), **changes})


def page_of(name: str) -> str:
    return f"/sets/{quote(name)}"
