"""RDF terms, as queries take them and replies give them."""

import re

from msgspec import Struct, field

RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#"
RDFS = "http://www.w3.org/2000/01/rdf-schema#"
OWL = "http://www.w3.org/2002/07/owl#"
XSD = "http://www.w3.org/2001/XMLSchema#"

_IRI = re.compile(r'[A-Za-z][A-Za-z0-9+.-]*:[^\x00-\x20<>"{}|^`\\\x7f-\x9f\ud800-\udfff]+')


class Term(Struct, frozen=True, gc=False, omit_defaults=True):
    """One term, in the shape of the SPARQL JSON results format, so that replies decode straight into it."""

    type: str
    value: str
    datatype: str | None = None
    language: str | None = field(default=None, name="xml:lang")

    @property
    def is_iri(self) -> bool:
        return self.type == "uri"

    @property
    def is_literal(self) -> bool:
        return self.type in ("literal", "typed-literal")


Row = dict[str, Term]


class Table(Struct, frozen=True):
    """The rows of a reply. `capped` means that the server stopped at its own row cap, so more may exist."""

    rows: list[Row]
    capped: bool = False
    server: str = ""


def iri(value: str) -> Term:
    return Term("uri", value)


def literal(value: str, *, language: str | None = None, datatype: str | None = None) -> Term:
    return Term("literal", value, datatype, language or None)


def is_iri(text: str) -> bool:
    """Whether the text is an absolute IRI that can stand between angle brackets."""
    return _IRI.fullmatch(text) is not None
