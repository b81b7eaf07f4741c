"""Read the SPARQL results formats: JSON from any engine, and Virtuoso's XML."""

import re
from typing import TYPE_CHECKING, Any

import msgspec

from glee_federated.model.terms import Row

if TYPE_CHECKING:
    from pyoxigraph import QuerySolutions


class Unreadable(ValueError):
    """The body is not a whole document of the kind that was asked for."""


class _Results(msgspec.Struct):
    bindings: list[Row]


class _Document(msgspec.Struct):
    results: _Results


_ROWS = msgspec.json.Decoder(_Document)
_ANY = msgspec.json.Decoder()

# Every escape is matched, so that the `U` after an escaped backslash is never taken for one.
_ESCAPE = re.compile(
    r"\\(?:U(?P<long>[0-9a-fA-F]{8})"
    r"|u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}"
    r"|(?P<half>u[dD][89a-fA-F][0-9a-fA-F]{2})"
    r"|.)"
    r"|(?P<control>[\x00-\x08\x0b\x0c\x0e-\x1f])"
)
_REPLACEMENT = "\N{REPLACEMENT CHARACTER}"

# Virtuoso escapes an XML literal twice, and encodes a datatype that is not ASCII twice. The parser trims
# a literal and mends its line ends. Each pattern starts with plain text, which is fast to look for.
_INEXACT_IN_XML = (
    re.compile(rb'datatype="[^"\x80-\xff]*+(?:[\x80-\xff]|(?<=#XMLLiteral))'),
    re.compile(rb"<literal[^>]*+>\s"),
    re.compile(rb"</literal>(?<=\s</literal>)"),
    re.compile(rb"\r"),
)


def read_rows(body: bytes) -> list[Row]:
    """The rows of a SELECT reply."""
    document: _Document = _decode(_ROWS, body)
    return document.results.bindings


def read_xml_rows(body: bytes) -> list[Row] | None:
    """None for a reply that XML cannot carry exactly, or that holds a term which is not valid RDF."""
    from pyoxigraph import QueryResultsFormat, QuerySolutions, parse_query_results

    if not body[-100:].rstrip().endswith(b"</sparql>"):
        raise Unreadable("the XML is cut short")
    if any(pattern.search(body) for pattern in _INEXACT_IN_XML):
        return None
    try:
        solutions = parse_query_results(body.replace(b"<bnode>nodeID://", b"<bnode>"), QueryResultsFormat.XML)
        return read_solutions(solutions) if isinstance(solutions, QuerySolutions) else None
    except SyntaxError:
        return None


def read_solutions(solutions: "QuerySolutions") -> list[Row]:
    """By way of JSON, which is faster than taking the terms one by one."""
    from pyoxigraph import QueryResultsFormat

    return read_rows(solutions.serialize(format=QueryResultsFormat.JSON) or b"")


def read_json(body: bytes) -> Any:
    return _decode(_ANY, body)


def _decode(decoder: "msgspec.json.Decoder[Any]", body: bytes) -> Any:
    try:
        try:
            return decoder.decode(body)
        except ValueError:
            return decoder.decode(_repaired(body))
    except (ValueError, RecursionError) as error:
        raise Unreadable(str(error)) from None


def _repaired(body: bytes) -> str:
    """Mend the text inside strings, so that one odd label cannot spoil a reply. Structure is never mended."""
    return _ESCAPE.sub(_mended_escape, body.decode("utf-8-sig", "replace"))


def _mended_escape(match: re.Match[str]) -> str:
    if match["half"]:
        return _REPLACEMENT
    if match["control"]:
        return f"\\u{ord(match['control']):04x}"
    if not match["long"]:
        return match[0]
    # Older Virtuoso writes \U0001B000, which is Turtle and not JSON.
    code = int(match["long"], 16)
    if code > 0x10FFFF or 0xD800 <= code <= 0xDFFF:
        return _REPLACEMENT
    return chr(code) if code > 0xFFFF else f"\\u{code:04x}"
