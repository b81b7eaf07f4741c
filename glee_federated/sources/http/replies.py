"""Judge a reply by its status, headers and body together. Nothing here does I/O."""

import re
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Any

from glee_federated.errors import EndpointDown, EndpointUnavailable, QueryRejected, QueryTooHeavy
from glee_federated.model.terms import Table
from glee_federated.sources.sparql.results import Unreadable, read_json, read_rows, read_xml_rows


@dataclass(frozen=True)
class Reply:
    """Header names are in lower case. `broken` means that the connection failed before the body's end."""

    status: int
    headers: Mapping[str, str]
    body: bytes
    broken: bool = False
    seconds: float = 0.0


class Fault(Exception):
    """The same request may succeed next time. `cost` is how many of its tries this one uses up."""

    cost = 1
    seconds = 0.0


class ServerError(Fault):
    """A 500 of no known kind. Most of those repeat."""

    cost = 4


class Stall(Fault):
    cost = 3


class Unreachable(Stall):
    cost = 4


class Throttle(Fault):
    def __init__(self, message: str, wait: float) -> None:
        super().__init__(message)
        self.wait = wait


class Ban(Exception):
    def __init__(self, until: float | None) -> None:
        self.until = until


class Moved(Exception):
    def __init__(self, location: str) -> None:
        # The location may hold a secret, so it stays out of the message.
        super().__init__("redirected")
        self.location = location


# Errors echo the query, whose labels may say anything. So each pattern is tied to the start of a line.
_VIRTUOSO = re.compile(r"\s*(Virtuoso \w+ Error [^\n]*)")
_VIRTUOSO_HEAVY = re.compile(
    r"\b(S1TAT|S1T00|SP031|SQ199|SQ200)\b|estimated execution time|Too many arguments"
)
_VIRTUOSO_PASSING = re.compile(r"Virtuoso (40001|08\w{3}) ")
_JAVA = re.compile(
    r"^(?:Caused by: )?((?:java|com|org)\.[\w.$]+(?:Exception|Error|Memory)\b.*)", re.MULTILINE
)
_JAVA_HEAVY = re.compile(r"TimeoutException|OutOfMemory|StackOverflowError")
_QLEVER_HEAVY = re.compile(r"timed out|Tried to allocate", re.IGNORECASE)
_QLEVER_LATE_FAILURE = "!!!!>>#"
_BAN = re.compile(r"You have been banned until\s*(\d[\dT:.+Z-]*[\dZ])?")
_TAG = re.compile(r"<[^<>]*>")
_XML_RESULT = re.compile(rb"\s*(?:<\?xml[^>]*>\s*)?<sparql\b")
_EXAMINED_BYTES = 64_000


def judge_select(reply: Reply) -> Table:
    """The rows of a whole or row-capped reply. Anything else raises what is to be done about it."""
    capped = _is_capped(reply)
    return Table(_read(reply, read_rows), capped, reply.headers.get("server", ""))


def judge_xml_select(reply: Reply) -> Table | None:
    """As `judge_select`, for a request that prefers XML. None if it has to be asked for in JSON."""
    if not _XML_RESULT.match(reply.body):
        return None if reply.status == 406 else judge_select(reply)
    capped = _is_capped(reply)
    rows = _read(reply, read_xml_rows)
    return None if rows is None else Table(rows, capped)


def judge_search(reply: Reply, validate: Callable[[Any], object] | None) -> Any:
    judge_status(reply)
    if reply.status == 206:
        raise Fault("the result is partial (HTTP 206)")
    document = _read(reply, read_json)
    if isinstance(document, dict) and isinstance(error := document.get("error"), dict):
        code = str(error.get("code"))
        message = f"{code}: {error.get('info')}"
        if code in ("ratelimited", "maxlag"):
            raise Throttle(message, retry_after(reply.headers))
        if re.search(r"internal_api_error|readonly|too-busy|backend", code):
            raise ServerError(message)
        raise QueryRejected(message)
    with suppress(ValueError, LookupError, TypeError):
        if validate is None or validate(document) is not False:
            return document
    raise Fault("the reply is JSON of an unexpected shape")


def judge_status(reply: Reply) -> None:
    """Return only if the status promises a result."""
    status = reply.status
    if status in (200, 206):
        return
    if status in (301, 302, 303, 307, 308) and "location" in reply.headers:
        raise Moved(reply.headers["location"])
    text = _examined(reply.body)
    fields = _json_fields(reply.body)
    cause = _cause(text, fields)
    message = f"HTTP {status}: {cause}" if cause else f"HTTP {status}"
    if status == 403 and (ban := _BAN.search(text)):
        raise Ban(_iso_time(ban[1] or ""))
    if status in (401, 403, 407):
        hint = "check the credentials" if status != 403 else "check the credentials and network.contact"
        raise EndpointUnavailable(f"access is refused, {hint} ({message})")
    # The QLever mirror reports a time-out as 429.
    if status in (408, 413, 414, 431, 504) or (status == 429 and fields.get("status") == "ERROR"):
        raise QueryTooHeavy(message)
    wait = retry_after(reply.headers)
    if status == 429 or (status == 503 and wait):
        raise Throttle(message, wait)
    if status in (400, 422, 500):
        raise _query_error(status, text, cause, fields)(message)
    if status > 501:
        raise Fault(message)
    raise EndpointDown(f"nothing here answers queries ({message})")


def retry_after(headers: Mapping[str, str]) -> float:
    """The seconds that the server asks for; 0 if it names none."""
    value = headers.get("retry-after", "").strip()
    if re.fullmatch(r"[0-9]+(\.[0-9]+)?", value):
        return float(value)
    then = _http_time(value)
    # The server's own clock, where it shows it, spares us a skewed one.
    return max(0.0, then - (_http_time(headers.get("date", "")) or time.time())) if then else 0.0


def _is_capped(reply: Reply) -> bool:
    """Raises for a result that is partial in any other way."""
    judge_status(reply)
    if reply.headers.get("x-sql-state", "00000") != "00000":
        raise QueryTooHeavy("the query ran out of time, and the result is partial")
    capped = "x-sparql-maxrows" in reply.headers
    if reply.status == 206 and not capped:
        raise QueryTooHeavy("the result is partial (HTTP 206)")
    return capped


def _query_error(status: int, text: str, cause: str, fields: dict[str, Any]) -> type[Exception]:
    if _VIRTUOSO.match(text):
        if _VIRTUOSO_PASSING.match(cause):
            return Fault
        return QueryTooHeavy if _VIRTUOSO_HEAVY.search(cause) else QueryRejected
    if _has_heavy_trace(text) or (fields.get("status") == "ERROR" and _QLEVER_HEAVY.search(cause)):
        return QueryTooHeavy
    return ServerError if status == 500 and "MalformedQueryException" not in cause else QueryRejected


def _read(reply: Reply, reader: Callable[[bytes], Any]) -> Any:
    if not reply.broken:
        with suppress(Unreadable):
            return reader(reply.body)
    text = _examined(reply.body)
    if _has_heavy_trace(text) or _QLEVER_LATE_FAILURE in text:
        raise QueryTooHeavy("the query failed while its result was being sent")
    if text.lstrip().startswith("<") and not _XML_RESULT.match(reply.body):
        raise Fault("the reply is a web page or XML, not JSON")
    raise Fault("the reply is cut short or is not a result")


def _has_heavy_trace(text: str) -> bool:
    return any(_JAVA_HEAVY.search(line) for line in _JAVA.findall(text))


def _examined(body: bytes) -> str:
    """A verdict stands at the start of a body or at its end."""
    if len(body) > 2 * _EXAMINED_BYTES:
        body = body[:_EXAMINED_BYTES] + b"\n" + body[-_EXAMINED_BYTES:]
    return body.decode("utf-8", "replace")


def _json_fields(body: bytes) -> dict[str, Any]:
    try:
        document = read_json(body)
    except Unreadable:
        return {}
    return document if isinstance(document, dict) else {}


def _cause(text: str, fields: dict[str, Any]) -> str:
    if stated := fields.get("exception") or fields.get("message"):
        return str(stated)
    if known := _VIRTUOSO.match(text) or _JAVA.search(text):
        return known[1].strip()
    if text.lstrip().startswith("<"):
        text = _TAG.sub(" ", text.rpartition("</style>")[2])
    return text.strip()


def _http_time(text: str) -> float | None:
    return _timestamp(parsedate_to_datetime, text)


def _iso_time(text: str) -> float | None:
    return _timestamp(datetime.fromisoformat, text)


def _timestamp(parse: Callable[[str], datetime], text: str) -> float | None:
    try:
        moment = parse(text)
        return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
    except (ValueError, OverflowError):
        return None
