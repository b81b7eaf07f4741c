"""Which entities of the source a set follows."""

from typing import NamedTuple


class Members(NamedTuple):
    """Those of a class, those that a SELECT query gives, or else all."""

    class_iri: str | None = None
    query: str | None = None

    def __str__(self) -> str:
        return self.class_iri or ("the query's results" if self.query else "the source")
