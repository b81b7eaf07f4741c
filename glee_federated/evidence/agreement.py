"""Whether two values agree, by their kind."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from rapidfuzz import fuzz

from glee_federated.embedding.encoder import Vector
from glee_federated.model.values import Date, Identifier, Point, Quantity, Text, Value
from glee_federated.text.words import fold, numbers_in

_TOLERANCE = 0.005
_NEAR_KM = 25
_EARTH_KM = 6371
_SHORTEST_IDENTIFIER = 7
_LIKE_LETTERS = 0.8


class Outcome(NamedTuple):
    """`kind` and `measure` are those of a signal."""

    agrees: bool
    kind: str
    measure: float = 0.0


def compare(one: Value, other: Value, vectors: Mapping[str, Vector], delta: float) -> Outcome | None:
    """None for values that cannot be compared. Texts in `vectors` also agree at a cosine of `delta`."""
    if isinstance(one, Date) and isinstance(other, Date):
        return _dates(one, other)
    if isinstance(one, Quantity) and isinstance(other, Quantity):
        return _quantities(one, other)
    if isinstance(one, Text) and isinstance(other, Text):
        return _texts(one.text, other.text, vectors, delta)
    if isinstance(one, Identifier) and isinstance(other, Identifier):
        if one.key == other.key:
            return Outcome(True, "same_identifier" if len(one.key) >= _SHORTEST_IDENTIFIER else "same_code")
        # Web addresses move.
        return None if one.key.startswith("//") else Outcome(False, "different_identifier")
    if isinstance(one, Point) and isinstance(other, Point):
        distance = _kilometres(one, other)
        return (
            Outcome(True, "same_place", distance)
            if distance <= _NEAR_KM
            else Outcome(False, "different_place", distance)
        )
    return None


def _dates(one: Date, other: Date) -> Outcome:
    if one.year != other.year:
        return Outcome(False, "different_date", abs(one.year - other.year))
    # 1 January is how many graphs write a bare year.
    first, second = (
        (None, None) if (date.month, date.day) == (1, 1) else (date.month, date.day) for date in (one, other)
    )
    if first == second and first[1]:
        return Outcome(True, "same_day")
    if all(a is None or b is None or a == b for a, b in zip(first, second, strict=True)):
        return Outcome(True, "same_year")
    return Outcome(False, "different_date", 0)


def _quantities(one: Quantity, other: Quantity) -> Outcome | None:
    if one.dimension and other.dimension:
        if one.dimension != other.dimension:
            return None
        gap = _gap(one.base, other.base)
    else:
        # A bare number may be in the other's unit or in the SI unit.
        gap = min(_gap(one.base, other.base), _gap(one.amount, other.amount))
    counts = (
        not one.dimension and not other.dimension and one.amount.is_integer() and other.amount.is_integer()
    )
    if gap > (0 if counts and abs(one.amount) < 10_000 else _TOLERANCE):
        return Outcome(False, "different_quantity", gap)
    digits = min(_digits(one.amount), _digits(other.amount))
    return Outcome(True, "same_quantity", digits if gap < 1e-5 else min(digits, -math.log10(gap)))


def _gap(one: float, other: float) -> float:
    return abs(one - other) / max(abs(one), abs(other)) if one != other else 0.0


def _digits(amount: float) -> int:
    return len(f"{abs(amount):.5e}".partition("e")[0].replace(".", "").rstrip("0"))


def _texts(one: str, other: str, vectors: Mapping[str, Vector], delta: float) -> Outcome:
    first, second = fold(one), fold(other)
    if first == second:
        return Outcome(True, "same_text")
    # An encoder cannot tell 12 Main Street from 21 Main Street.
    if numbers_in(first) == numbers_in(second):
        letters = fuzz.ratio(first, second) / 100
        meaning = float(vectors[one] @ vectors[other]) if one in vectors and other in vectors else 0.0
        if letters >= _LIKE_LETTERS or meaning >= delta:
            return Outcome(True, "similar_text", max(letters, meaning))
    return Outcome(False, "different_text")


def _kilometres(one: Point, other: Point) -> float:
    if one.globe != other.globe:
        return math.pi * _EARTH_KM
    north, south = math.radians(one.latitude), math.radians(other.latitude)
    across = math.sin(math.radians(one.longitude - other.longitude) / 2) ** 2
    chord = math.sin((north - south) / 2) ** 2 + math.cos(north) * math.cos(south) * across
    return 2 * _EARTH_KM * math.asin(min(1.0, math.sqrt(chord)))
