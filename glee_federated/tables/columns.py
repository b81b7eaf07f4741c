"""How each column is written, as its cells show: the order of dates, the decimal mark, lists and spans."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from statistics import median
from typing import TypeVar

from glee_federated.tables.cells import decimal_marks, is_missing, several
from glee_federated.tables.options import DecimalMark, Reading
from glee_federated.tables.properties import Property
from glee_federated.text.dates import date_orders
from glee_federated.text.literals import has_digit

Proved = TypeVar("Proved")

# What a spreadsheet that separates cells in this way writes for decimals.
_USUAL_DECIMAL: dict[str | None, DecimalMark] = {",": "point", None: "point"}
_TWO_YEARS = re.compile(r"\D{0,8}(\d{3,4})\D{0,2}[-–—]\D{0,8}(\d{3,4})\D{0,2}")
# Reigns, wars and terms of office are mostly shorter.
_USUAL_LIFE = range(25, 116)
_WORDS_IN_AN_ITEM = 4
_YEAR = re.compile(r"(?:1[4-9]\d|20[0-4])\d(?:\.0)?")
_MANY_YEARS = 10
_NO_MEANING = re.compile(r"\D{0,8}\d+|\w")


def spelt(
    properties: Mapping[int, Property],
    cells: Mapping[int, Collection[str]],
    reading: Reading,
    delimiter: str | None,
) -> dict[int, Property]:
    """A column's spelling is what the user says, or its own cells prove, or the other columns prove."""
    values = {at: {value for cell in cells[at] for value in several(cell)} for at in properties}
    numeric = {at: [each for each in values[at] if has_digit(each)] for at in properties}
    orders = {at: date_orders(numeric[at]) for at in properties}
    marks = {
        at: set()
        if each.holds_codes or each.spelling.about_time or each.holds_places
        else decimal_marks(numeric[at], each.spelling.units)
        for at, each in properties.items()
    }
    any_order, any_mark = _all_of(orders.values()), _all_of(marks.values())
    found = {}
    for at, each in properties.items():
        mark = marks[at] or any_mark
        decimal = _USUAL_DECIMAL.get(delimiter) if delimiter is None or not mark else _only(mark)
        spelling = replace(
            each.spelling,
            date_order=reading.date_order or _only(orders[at] or any_order),
            decimal=reading.decimal or decimal,
            letter_codes=_are_letter_codes(values[at], each),
        )
        found[at] = each._replace(
            spelling=spelling,
            holds_lives=_are_lives(values[at], each),
            holds_years=_are_years(values[at], each),
            separator=_separator(values[at]),
        )
    return found


def _all_of(sets: Iterable[set[Proved]]) -> set[Proved]:
    return {each for proved in sets for each in proved}


def _only(proved: set[Proved]) -> Proved | None:
    return next(iter(proved)) if len(proved) == 1 else None


def _are_letter_codes(values: Collection[str], column: Property) -> bool:
    """Whether NA and NO are Namibia and Norway. Among whole names, NA is how R writes an empty cell."""
    others = [each for each in values if each.upper() not in ("NA", "NO") and not is_missing(each)]
    if not others:
        return column.spelling.letter_codes
    return sum(len(each) == 2 and each.isalpha() for each in others) >= 0.8 * len(others)


def _are_lives(values: Collection[str], column: Property) -> bool:
    lengths = [int(span[2]) - int(span[1]) for each in values if (span := _TWO_YEARS.fullmatch(each))]
    if column.holds_codes or not lengths:
        return column.holds_lives
    if column.holds_lives:
        return median(lengths) >= _USUAL_LIFE.start
    is_unexplained = not column.spelling.about_time and len(lengths) * 2 > len(values)
    return is_unexplained and int(median(lengths)) in _USUAL_LIFE


def _are_years(values: Collection[str], column: Property) -> bool:
    """A few heights may happen to look like years, but not many, nor under a header such as "c2"."""
    if column.holds_codes or column.spelling.unit or column.definition is None:
        return False
    if not all(_YEAR.fullmatch(each) or is_missing(each) for each in values):
        return False
    return len(values) >= _MANY_YEARS or _NO_MEANING.fullmatch(column.definition.names[0]) is not None


def _separator(values: Collection[str]) -> str:
    """A comma or a slash, if it parts lists of short items. "Smith, John" never has three parts."""
    for separator in ",/":
        lists = [each.split(separator) for each in values if separator in each and "://" not in each]
        items = [item for parts in lists for item in parts]
        if len(lists) * 10 >= len(values) and any(len(parts) > 2 for parts in lists):
            short = sum(
                len(item.split()) <= _WORDS_IN_AN_ITEM and any(map(str.isalpha, item)) for item in items
            )
            if short >= 0.9 * len(items):
                return separator
    return ""
