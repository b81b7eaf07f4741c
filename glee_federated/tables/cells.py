"""Cells read as values: dates, numbers and measures as people spell them."""

import math
import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from glee_federated.model.values import Value
from glee_federated.settings.profile import Unit
from glee_federated.tables.options import DecimalMark
from glee_federated.text.characters import tidy
from glee_federated.text.dates import Ambiguous, DateOrder, written_date
from glee_federated.text.lexicon import known
from glee_federated.text.literals import has_digit, is_shorthand, quantity, read_text

_ERROR = r"#?n/a|#(?:ref|name|value|num|null|div/0|spill|calc)[!?]|#{3,}|\\N"
_SPREADSHEET_ERROR = re.compile(_ERROR, re.IGNORECASE)
_MISSING = re.compile(rf"[-–—?.]*|#?na|nan|nat|<na>|-?inf(?:inity)?|null|none|{_ERROR}", re.IGNORECASE)
_TRUTH = {"true", "false", "yes", "no"}
# A semicolon inside a web address or a DOI parts nothing.
_SEVERAL = re.compile(r"\||\n|;(?!\S{0,200}[/=])")
_OLD_DOI = re.compile(r"\S*10\.\d{4,9}/[^\s|]*>[^\s|]*")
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


@dataclass(frozen=True)
class Spelling:
    """How one column is written. What is None is not known."""

    units: Mapping[str, Unit]
    unit: Unit | None = None
    about_time: bool = False
    date_order: DateOrder | None = None
    decimal: DecimalMark | None = None
    # Whether NA and NO are codes, as Namibia's and Norway's are.
    letter_codes: bool = False


def is_error(cell: str) -> bool:
    """Whether a program wrote it in place of a value. "None" and "?" may be names."""
    return _SPREADSHEET_ERROR.fullmatch(cell) is not None


def is_missing(cell: str) -> bool:
    return _MISSING.fullmatch(cell) is not None or cell.lower() in known("missing", str.lower)


def several(cell: str) -> list[str]:
    """The values of a cell that may hold more than one."""
    parts = [cell] if ">" in cell and _OLD_DOI.fullmatch(cell) else _SEVERAL.split(cell)
    return [value for part in parts if (value := part.strip())]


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
    if (is_missing(text) or text.lower() in _TRUTH) and not (
        spelling.letter_codes and text.lower() in ("na", "no")
    ):
        return None
    if not has_digit(text):
        return read_text(tidy(cell), spelling.units)
    date = written_date(text, spelling.about_time, spelling.date_order)
    return date or _number(text, spelling) or read_text(text, spelling.units)


def decimal_marks(cells: Iterable[str], units: Mapping[str, Unit]) -> set[DecimalMark]:
    """The marks that these cells prove, by a number that can be read in one way only."""
    readings = (_amounts(_plain(cell), units) for cell in cells if "." in cell or "," in cell)
    return {next(iter(each)) for each in readings if len(each) == 1}


def _plain(cell: str) -> str:
    """With wide digits and fixed spaces as ordinary ones."""
    return (
        " ".join(cell.split())
        if cell.isascii()
        else " ".join(unicodedata.normalize("NFKC", cell).translate(_SIGNS).split())
    )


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
    if is_shorthand(text):
        return {}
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
