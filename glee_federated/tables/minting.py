"""The IRIs of a table's rows, classes and columns, which no graph has."""

import hashlib
import re
from collections.abc import Iterable
from urllib.parse import quote, unquote

from glee_federated.model.entity import Edge, Entity, Fact
from glee_federated.model.values import Date, Identifier, Point, Quantity, Text, Value
from glee_federated.text.literals import web_address

_START = "urn:glee:"
_LONGEST_NAME = 60
_FIELDS = {
    Date: "year month day",
    Quantity: "amount base unit dimension",
    Point: "latitude longitude globe",
    Text: "text",
}
_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
_SERIAL_LETTERS = re.compile(r"^[a-z]{1,3}(?=\d{6,}$)")


def minted(kind: str, name: str) -> str:
    return f"{_START}{kind}:{quote(name, safe='', errors='replace')}"


def iri_of_id(row_id: str) -> str:
    return minted("id", row_id)


def iri_of_content(entity: Entity, statements: Iterable[Fact | Edge]) -> str:
    """The name is there for people; the digest tells namesakes apart.

    People keep these IRIs, so the digested text is fixed, whatever fields the classes gain.
    """
    stated = set(statements)
    facts = {
        f"Fact(property={each.property!r}, value={_value(each.value)})"
        for each in stated
        if isinstance(each, Fact)
    }
    edges = {_fields(each, "property iri label incoming") for each in stated if isinstance(each, Edge)}
    content = (
        f"Entity(iri='', label={entity.label!r}, aliases={entity.aliases!r}, "
        f"description={entity.description!r}, classes={entity.classes!r}, "
        f"facts={_tuple(facts)}, edges={_tuple(edges)}, same_as=(), "
        "merged_into=None, redirects_to=None, disambiguates=(), version=None, language='')"
    )
    readable = minted("row", "_".join(entity.label.split())[:_LONGEST_NAME])
    return f"{readable}:{hashlib.sha256(content.encode()).hexdigest()[:12]}"


def _value(value: Value) -> str:
    if not isinstance(value, Identifier):
        return _fields(value, _FIELDS[type(value)])
    if value.text.lower().startswith(("http://", "https://", "www.")):
        key = web_address(value.text).key
    else:
        key = _SERIAL_LETTERS.sub("", _NOT_ALPHANUMERIC.sub("", value.text).casefold())
    return f"Identifier(text={value.text!r}, key={key!r})"


def _fields(struct: object, names: str) -> str:
    return (
        f"{type(struct).__name__}({', '.join(f'{name}={getattr(struct, name)!r}' for name in names.split())})"
    )


def _tuple(texts: set[str]) -> str:
    return f"({', '.join(sorted(texts))}{',' if len(texts) == 1 else ''})"


def id_of(iri: str) -> str | None:
    """The id that a row had in its table."""
    start = iri_of_id("")
    return unquote(iri.removeprefix(start)) if iri.startswith(start) else None
