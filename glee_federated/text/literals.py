"""Literals read as values. An ill-typed one is read by its looks, or as text; it is never an error."""

import math
import re
from collections.abc import Mapping

from glee_federated.model.terms import XSD, Term
from glee_federated.model.values import Date, Identifier, Quantity, Text, Value
from glee_federated.settings.profile import Unit
from glee_federated.text.dates import date_or_span
from glee_federated.text.identifiers import code_key
from glee_federated.text.places import point as point
from glee_federated.text.places import written_point

_NUMBER = r"[+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?"
_BARE = re.compile(_NUMBER, re.ASCII)
_MEASURE = re.compile(rf"({_NUMBER})\s*([^\d\s]\S*)", re.ASCII)
_DATE = re.compile(
    r"([+-]?\d{1,11})(?:-(\d\d?)(?:-(\d\d?))?)?(?:[T ]\d[\d:.]*)?(?:Z|[+-]\d\d:\d\d)?", re.ASCII
)
_ISO_DAY = re.compile(r"-?\d{4}-\d\d?-\d\d?(?:[T ].*|Z)?", re.ASCII)
_WKT = re.compile(rf"(?:<([^>]*)>\s*)?point\s*\(\s*({_NUMBER})\s+({_NUMBER})\s*\)", re.IGNORECASE | re.ASCII)
_LATITUDE_LONGITUDE = re.compile(r"(-?\d{1,2}\.\d+)(?:[,;] ?| )(-?\d{1,3}\.\d+)", re.ASCII)
_WEB_ADDRESS = re.compile(r"(?:https?://(?:www\.)?|www\.)(\S+?)/*", re.IGNORECASE)
has_digit = re.compile(r"\d").search
_SHORTHAND = re.compile(r"(?:\d\d)?\d0'?s|\d{1,3}(?:[.,]\d+)?[BDGHKMST]|\d{1,3}k|[234]d")

_DATE_PARTS = {"date": 3, "dateTime": 3, "dateTimeStamp": 3, "gYearMonth": 2, "gYear": 1}
_WRITTEN_DATES = ("W3CDTF", "EDTF", "ISO8601")
_IGNORED = {f"{XSD}{name}" for name in ("boolean", "gMonthDay", "gMonth", "gDay", "time", "base64Binary")}
_FLOATING = {f"{XSD}double", f"{XSD}float"}
_EARTH = ("http://www.wikidata.org/entity/Q2", "http://www.opengis.net/def/crs/OGC/1.3/CRS84")
_LONGEST_TEXT = 300


def read_literal(term: Term, units: Mapping[str, Unit], bare_unit: Unit | None = None) -> Value | None:
    """None for what is no evidence, such as a boolean or an empty string."""
    text, datatype = term.value.strip(), term.datatype
    if not text or datatype in _IGNORED:
        return None
    if not datatype or datatype.endswith(("#string", "#langString")):
        return read_text(text, units)
    kind = datatype.rpartition("#" if "#" in datatype else "/")[2]
    if kind in _DATE_PARTS:
        return read_date(text.strip("\"'\\"), _DATE_PARTS[kind]) or read_text(text, units)
    if kind.upper().startswith(_WRITTEN_DATES):
        return date_or_span(text)
    if not _BARE.fullmatch(text):
        return read_text(text, units)
    # Virtuoso writes six digits of a double. Every engine must give the same answer.
    amount = float(f"{float(text):.6g}") if datatype in _FLOATING else float(text)
    if datatype.startswith(XSD):
        return quantity(amount, bare_unit)
    return quantity(amount, units.get(kind) or Unit(symbol=kind, dimension=datatype, factor=1))


def read_text(text: str, units: Mapping[str, Unit]) -> Value | None:
    """A string with no datatype: a date, a place, a measure, an identifier or text."""
    if len(text) > _LONGEST_TEXT:
        return Text(text[:_LONGEST_TEXT])
    if _WEB_ADDRESS.fullmatch(text):
        return web_address(text)
    if not has_digit(text):
        return Text(text)
    digits = sum(map(str.isdigit, text))
    if _ISO_DAY.fullmatch(text) and (date := read_date(text, 3)):
        return date
    if place := _WKT.fullmatch(text):
        return point(float(place[3]), float(place[2]), None if place[1] in _EARTH else place[1])
    if place := _LATITUDE_LONGITUDE.fullmatch(text):
        return point(float(place[1]), float(place[2]))
    if text[-1] in "EW" and "°" in text and (written := written_point(text)):
        return written
    if _BARE.fullmatch(text) and ("." in text or (digits <= 4 and not text.startswith("0"))):
        return quantity(float(text), None)
    if (measure := _MEASURE.fullmatch(text)) and not is_shorthand(text):
        for name, unit in units.items():
            if measure[2] in (unit.symbol, name, f"{name}s"):
                return quantity(float(measure[1]), unit)
    length = sum(map(str.isalnum, text))
    is_code = digits * 2 >= length or (" " not in text and digits * 4 >= length)
    return (
        Identifier(text, code_key(text)) if digits >= 4 and is_code and not is_shorthand(text) else Text(text)
    )


def is_shorthand(text: str) -> bool:
    """Whether it only looks like a number with a unit, as "2000s", "5M" and "3D" do."""
    return _SHORTHAND.fullmatch(text) is not None


def read_date(text: str, parts: int) -> Date | None:
    """The first `parts` of year, month and day, as far as the text has them."""
    if not (match := _DATE.fullmatch(text)):
        return None
    month = int(match[2] or 0) if parts > 1 else 0
    day = int(match[3] or 0) if parts > 2 and month else 0
    return Date(int(match[1]), month or None, day or None) if month <= 12 and day <= 31 else None


def quantity(amount: float, unit: Unit | None) -> Quantity | None:
    base = amount * unit.factor + unit.offset if unit else amount
    if not math.isfinite(base):
        return None
    return Quantity(amount, base, unit.symbol, unit.dimension) if unit else Quantity(amount, amount)


def web_address(url: str) -> Identifier:
    match = _WEB_ADDRESS.fullmatch(url)
    return Identifier(url, f"//{(match[1] if match else url).casefold()}")
