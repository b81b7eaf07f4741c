"""JSON replies, their OpenAPI descriptions, and the status code of each error."""

from typing import Any

import msgspec
from fastapi import Response
from pydantic import BaseModel

from glee_federated.errors import EndpointError, GleeError, InputError
from glee_federated.sets.changes import RefreshStopped
from glee_federated.sets.store import NoSuchSet, SetBusy
from glee_federated.sets.verdicts import RowChanged

REFERENCE = "#/components/schemas/{name}"
# The first that fits.
_CODES = {
    NoSuchSet: 404,
    SetBusy: 409,
    RowChanged: 409,
    InputError: 400,
    EndpointError: 502,
    RefreshStopped: 502,
}


class Problem(BaseModel):
    detail: str


PROBLEMS: dict[int | str, dict[str, Any]] = {
    "4XX": {
        "model": Problem,
        "description": "The request is refused; 413 and 429 are the limits.",
        "content": {"text/plain": {}},
    },
    "5XX": {"model": Problem, "description": "A graph (502) or the service's own storage (503) failed."},
}


def code_of(error: GleeError) -> int:
    return next((code for kind, code in _CODES.items() if isinstance(error, kind)), 503)


def json_reply(value: object, code: int = 200) -> Response:
    return Response(msgspec.json.encode(value), code, media_type="application/json")


def schema_of(kind: type) -> dict[str, Any]:
    """A reference to a Struct that `app.py` puts among the components."""
    return {"$ref": REFERENCE.format(name=kind.__name__)}


def list_of(schema: dict[str, Any]) -> dict[str, Any]:
    return replying({"type": "array", "items": schema})


def replying(schema: dict[str, Any], media_type: str = "application/json") -> dict[str, Any]:
    return {"content": {media_type: {"schema": schema}}}
