"""The IRIs of a table's rows, classes and columns, which no graph has."""

import hashlib
from urllib.parse import quote, unquote

_START = "urn:glee:"
_LONGEST_NAME = 60


def minted(kind: str, name: str) -> str:
    return f"{_START}{kind}:{quote(name, safe='', errors='replace')}"


def iri_of_id(row_id: str) -> str:
    return minted("id", row_id)


def iri_of_content(name: str, content: bytes) -> str:
    """The name is there for people; the digest tells namesakes apart."""
    readable = minted("row", "_".join(name.split())[:_LONGEST_NAME])
    return f"{readable}:{hashlib.sha256(content).hexdigest()[:12]}"


def id_of(iri: str) -> str | None:
    """The id that a row had in its table."""
    start = iri_of_id("")
    return unquote(iri.removeprefix(start)) if iri.startswith(start) else None
