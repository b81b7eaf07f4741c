"""Cells read as values: dates, numbers and measures as people spell them."""

import math
import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from glee_federated.errors import InputError
from glee_federated.model.values import Date, Value
from glee_federated.settings.profile import Unit
from glee_federated.text.literals import quantity, read_text

DateOrder = Literal["dmy", "mdy"]
DecimalMark = Literal["point", "comma"]

_MISSING = re.compile(
    r"[-–—?]*|#?n/?a|nan|-?inf(?:inity)?|null|none|unknown|\\N|#[a-z/0]+[!?]|#{3,}", re.IGNORECASE
)
_TRUTH = {"true", "false", "yes", "no"}
_MONTHS = "january february march april may june july august september october november december"
_TIME = r"(?:[T ,]+\d\d?:\d\d[\d:.]*\s*(?:[AP]M)?\s*(?:Z|UTC|[+-]\d\d:?\d\d)?)?"
_YEAR_FIRST = re.compile(rf"[+]?(-?\d{{4}})[-/.](\d\d?)(?:[-/.](\d\d?))?{_TIME}", re.ASCII | re.IGNORECASE)
_YEAR_LAST = re.compile(rf"(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{{4}}|\d\d){_TIME}", re.ASCII | re.IGNORECASE)
_MONTH_AND_YEAR = re.compile(r"(\d\d?)[-/](\d{4})", re.ASCII)
_COMPACT_DAY = re.compile(r"(\d{4})(\d\d)(\d\d)", re.ASCII)
_YEAR = re.compile(r"(?:c\.|ca\.?|circa)?\s*(-?\d{1,4})(?:[.,]0+)?\s*(BCE?|AD|CE)?", re.ASCII | re.IGNORECASE)
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_MONTH = r"(?P<month>[a-z]{3,9})"
# General date parsers fill in missing parts, and guess at the order and the century.
_SPELT = [
    re.compile(rf"(?:[a-z]{{3,6}}day,? |[a-z]{{3}}, )?{form}{_TIME}", re.ASCII | re.IGNORECASE)
    for form in (
        rf"(?:{_DAY}(?: of)?[-./ ]*)?{_MONTH}[-.,/ ]+(?P<year>\d{{2,4}})",
        rf"{_MONTH}[-./ ]+{_DAY}[-,/ ]+(?P<year>\d{{2,4}})",
        rf"(?P<year>\d{{4}})[-/ ]{_MONTH}[-/ ]{_DAY}",
    )
]
_SIGNS = str.maketrans({"−": "-", "’": "'"})
_NUMBERS = {
    mark: re.compile(
        rf"([+-]?(?:[1-9]\d{{0,2}}(?:[{group} ']\d{{3}})+|\d+)(?:[{decimal}]\d+)?"
        r"(?:[eE][+-]?\d+)?)\s*(\D.*)?",
        re.ASCII,
    )
    for mark, decimal, group in (("point", ".", ","), ("comma", ",", "."))
}
_OTHER_UNIT_NAMES = {"feet": "ft", "inches": "in", "mins": "min", "sec": "s", "hr": "h", "lbs": "lb"}
_OTHER_UNIT_NAMES |= {
    "$": "USD",
    "€": "EUR",
    "£": "GBP",
    "¥": "JPY",
    "kph": "km/h",
    "sqkm": "km²",
    "sqmi": "mi²",
}
_ABOUT_TIME = re.compile(
    r"\b((?<!per )year|dates?|born|birthday|birthdate|dob|died|founded|established|inception|released"
    r"|published)\b|^(birth|death|release)$"
)
_DAY_NUMBER = re.compile(r"-?(?:\d{5}|[3-9]\d{3})(?:[.,]\d+)?", re.ASCII)


class Ambiguous(InputError):
    """A value has two readings, and nothing says which is meant."""


@dataclass(frozen=True)
class Spelling:
    """How one column is written. What is None is not known."""

    units: Mapping[str, Unit]
    unit: Unit | None = None
    about_time: bool = False
    date_order: DateOrder | None = None
    decimal: DecimalMark | None = None


def is_about_time(heading: str) -> bool:
    return _ABOUT_TIME.search(heading) is not None


def is_missing(cell: str) -> bool:
    return _MISSING.fullmatch(cell) is not None


def unit_named(name: str, units: Mapping[str, Unit]) -> Unit | None:
    symbol = name.replace(" ", "").replace("^", "").replace("2", "²").replace("3", "³").removesuffix(".")
    symbol = _OTHER_UNIT_NAMES.get(symbol.lower(), symbol)
    word = symbol.lower().replace("meter", "metre").replace("liter", "litre")
    for key, unit in units.items():
        if word in (unit.symbol.lower(), key.lower(), f"{key.lower()}s"):
            return unit
    return None


def read_cell(cell: str, spelling: Spelling) -> Value | None:
    """None for a cell that is no evidence."""
    text = _plain(cell)
    if is_missing(text) or text.lower() in _TRUTH:
        return None
    if not any(map(str.isdigit, text)):
        return read_text(unicodedata.normalize("NFC", " ".join(cell.split())), spelling.units)
    return _date(text, spelling) or _number(text, spelling) or read_text(text, spelling.units)


def date_orders(cells: Iterable[str]) -> set[DateOrder]:
    """The orders that these cells prove, by a number too high for a month."""
    pairs = {
        (int(match[1]), int(match[3])) for match in map(_YEAR_LAST.fullmatch, map(_plain, cells)) if match
    }
    return {
        "dmy" if first > 12 else "mdy"
        for first, second in pairs
        if min(first, second) <= 12 < max(first, second) <= 31
    }


def decimal_marks(cells: Iterable[str], units: Mapping[str, Unit]) -> set[DecimalMark]:
    """The marks that these cells prove, by a number that can be read in one way only."""
    readings = (_amounts(_plain(cell), units) for cell in cells)
    return {next(iter(each)) for each in readings if len(each) == 1}


def _plain(cell: str) -> str:
    """With wide digits and fixed spaces as ordinary ones."""
    return " ".join(unicodedata.normalize("NFKC", cell).translate(_SIGNS).split())


def _date(text: str, spelling: Spelling) -> Date | None:
    match = _YEAR_FIRST.fullmatch(text)
    if match and (match[3] or spelling.about_time or ("-" in text and len(match[2]) == 2)):
        return _checked(int(match[1]), int(match[2]), int(match[3] or 0))
    if (match := _YEAR_LAST.fullmatch(text)) and (
        len(match[4]) == 4 or spelling.about_time or match[2] == "/"
    ):
        first, second = int(match[1]), int(match[3])
        year = _full_year(match[4], text)
        readings = {"dmy": _checked(year, second, first), "mdy": _checked(year, first, second)}
        possible = set(filter(None, readings.values()))
        if len(possible) < 2:
            return next(iter(possible), None)
        if spelling.date_order is None:
            raise Ambiguous(f"{text!r} may have the day or the month first; give --date-order dmy or mdy")
        return readings[spelling.date_order]
    for form in _SPELT:
        if (match := form.fullmatch(text)) and (month := _month(match["month"])):
            if len(match["year"]) == 4 or match["day"] or spelling.about_time:
                return _checked(_full_year(match["year"], text), month, int(match["day"] or 0))
    if not spelling.about_time:
        return None
    if _DAY_NUMBER.fullmatch(text) and not re.fullmatch(r"-\d{4}", text):
        raise Ambiguous(f"{text!r} looks like a spreadsheet's day number; format the column as dates")
    if match := _MONTH_AND_YEAR.fullmatch(text):
        return _checked(int(match[2]), int(match[1]), 0)
    if match := _COMPACT_DAY.fullmatch(text):
        return _checked(*map(int, match.groups()))
    if (match := _YEAR.fullmatch(text)) and (match[2] or len(match[1]) > 2):
        return Date(1 - int(match[1]) if (match[2] or "").upper().startswith("B") else int(match[1]))
    return None


def _month(word: str) -> int | None:
    return next(
        (number for number, name in enumerate(_MONTHS.split(), 1) if name.startswith(word.lower())), None
    )


def _full_year(digits: str, text: str) -> int:
    if len(digits) == 2:
        raise Ambiguous(f"{text!r} does not say its century; write the year with four digits")
    return int(digits)


def _checked(year: int, month: int, day: int) -> Date | None:
    """A month or a day of 0 is how catalogues write that it is not known."""
    return Date(year, month or None, (month and day) or None) if month <= 12 and day <= 31 else None


def _number(text: str, spelling: Spelling) -> Value | None:
    readings = _amounts(text, spelling.units)
    if not readings:
        return None
    if len(set(readings.values())) == 1:
        amount, unit = next(iter(readings.values()))
    elif spelling.decimal:
        amount, unit = readings[spelling.decimal]
    else:
        raise Ambiguous(
            f"the mark in {text!r} may be for decimals or for thousands; give --decimal point or comma"
        )
    # A number with a leading zero is a code.
    if not (unit or spelling.unit) and text.isdigit() and text.startswith("0") and len(text) > 1:
        return None
    return quantity(amount, unit or spelling.unit)


def _amounts(text: str, units: Mapping[str, Unit]) -> dict[DecimalMark, tuple[float, Unit | None]]:
    """What the text means under each decimal mark that it fits."""
    if text[:1] in ("$", "€", "£", "¥"):
        text = f"{text[1:].strip()} {text[0]}"
    found: dict[DecimalMark, tuple[float, Unit | None]] = {}
    marks: dict[DecimalMark, str] = {"point": ".", "comma": ","}
    for mark, sign in marks.items():
        if match := _NUMBERS[mark].fullmatch(text):
            unit = unit_named(match[2], units) if match[2] else None
            amount = float(re.sub(rf"[^\d{sign}eE+-]", "", match[1]).replace(",", "."))
            if (unit or not match[2]) and math.isfinite(amount):
                found[mark] = amount, unit
    return found
