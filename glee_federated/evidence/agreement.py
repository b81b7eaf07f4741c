"""How far two values agree, by their kind."""

import math
from functools import lru_cache

from msgspec import Struct
from rapidfuzz import fuzz
from rapidfuzz.distance import OSA

from glee_federated.evidence.word_alignment import align_words
from glee_federated.model.entity import Edge
from glee_federated.model.values import Date, Identifier, Point, Quantity, Text, Value
from glee_federated.text.literals import web_address
from glee_federated.text.values import code_of
from glee_federated.text.words import fold, numbers_in, parse_name

# What a property has: a data value, or a neighbour.
Held = Value | Edge
WORDED = (Text, Edge)

# The comparison levels of values, from most alike to least.
LEVELS = ("same", "close", "partial", "slight", "different")
SAME, CLOSE, PARTIAL, SLIGHT, DIFFERENT = range(len(LEVELS))

_TOLERANCE = 0.005
_SAME_PLACE_KM = 10
_EARTH_KM = 6371
_SHORTEST_IDENTIFIER = 7
_LIKE_LETTERS = 0.8
_MOST_WORDS_ALIGNED = 30


class Outcome(Struct, frozen=True, gc=False):
    """`kind` and `measure` are those of an observation, and `level` is a position in `LEVELS`."""

    agrees: bool
    kind: str
    level: int
    measure: float = 0.0


SAME_TEXT = Outcome(True, "same_text", SAME)
DIFFERENT_TEXT = Outcome(False, "different_text", DIFFERENT)


@lru_cache(50_000)
def key_of(held: Held) -> str:
    """What equal values share, whichever kind each was read as."""
    if isinstance(held, Text):
        return fold(held.text)
    if isinstance(held, Edge):
        return parse_name(held.label).head_key if held.label else web_address(held.iri).key
    if isinstance(held, Identifier):
        return held.key
    if isinstance(held, Quantity):
        return f"{held.base:.0f}" if held.base.is_integer() and not held.dimension else f"{held.base:.4g}"
    if isinstance(held, Date):
        return str(held.year) if (held.month or 1, held.day or 1) == (1, 1) else str(held)
    return f"{held.latitude:.2f} {held.longitude:.2f}"


def year_key(date: Date) -> str:
    """What all the dates of one year share."""
    return f"in {date.year}"


def is_full(date: Date) -> bool:
    """1 January is how many graphs write a bare year."""
    return date.day is not None and (date.month, date.day) != (1, 1)


def compare(one: Held, other: Held) -> Outcome | None:
    """None for values that cannot be compared."""
    if isinstance(one, Text) and isinstance(other, Text):
        return _texts(one.text, other.text) if one.text and other.text else None
    if isinstance(one, Date) and isinstance(other, Date):
        return _dates(one, other)
    if isinstance(one, Quantity) and isinstance(other, Quantity):
        return _quantities(one, other)
    if isinstance(one, Point) and isinstance(other, Point):
        return _places(one, other)
    if (
        isinstance(one, Edge)
        and isinstance(other, Edge)
        and (one.iri == other.iri != "" or not (one.label and other.label))
    ):
        return SAME_TEXT if one.iri == other.iri else DIFFERENT_TEXT
    if isinstance(one, Identifier) or isinstance(other, Identifier):
        return _identifiers(one, other)
    if isinstance(one, WORDED) and isinstance(other, WORDED):
        first, second = _text(one), _text(other)
        return _texts(first, second) if first and second else None
    year, number = (one, other) if isinstance(one, Date) else (other, one)
    if isinstance(year, Date) and isinstance(number, Quantity) and _could_be_a_year(number):
        return _dates(year, Date(int(number.amount)))
    return None


def _could_be_a_year(number: Quantity) -> bool:
    return number.unit is None and number.amount.is_integer() and 1000 <= number.amount <= 2100


def _text(held: Text | Edge) -> str:
    return held.text if isinstance(held, Text) else held.label


def _dates(one: Date, other: Date) -> Outcome:
    gap = abs(one.year - other.year)
    if is_full(one) and is_full(other):
        differing = (gap > 0) + (one.month != other.month) + (one.day != other.day)
        if not differing:
            return Outcome(True, "same_day", SAME)
        swapped = not gap and (one.month, one.day) == (other.day, other.month)
        level = PARTIAL if differing == 1 or swapped else SLIGHT if gap <= 1 else DIFFERENT
        return Outcome(False, "different_date", level, gap)
    slack = one.slack + other.slack
    months = [date.month for date in (one, other) if date.month and (date.month, date.day) != (1, 1)]
    if gap <= slack and (slack or len(set(months)) < 2):
        # Many sources write 1 for what they do not know, so 1950-01-01 is likelier 1950 than a day in it.
        first, second = ((date.year, date.month or 1, date.day or 1) for date in (one, other))
        return Outcome(True, "same_year", SAME if first == second else CLOSE)
    gap = max(0, gap - slack)
    return Outcome(False, "different_date", SLIGHT if gap <= 1 else DIFFERENT, gap)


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
        if counts and _is_mistyped(f"{one.amount:.0f}", f"{other.amount:.0f}"):
            level = CLOSE
        else:
            level = PARTIAL if gap <= 0.05 else SLIGHT if gap <= 0.3 else DIFFERENT
        return Outcome(False, "different_quantity", level, gap)
    digits = min(_digits(one.amount), _digits(other.amount))
    level = CLOSE if gap and (counts or gap > _TOLERANCE / 5) else SAME
    return Outcome(True, "same_quantity", level, digits if gap < 1e-5 else min(digits, -math.log10(gap)))


def _gap(one: float, other: float) -> float:
    return abs(one - other) / max(abs(one), abs(other)) if one != other else 0.0


def _digits(amount: float) -> int:
    return len(f"{abs(amount):.5e}".partition("e")[0].replace(".", "").rstrip("0"))


def _is_mistyped(one: str, other: str) -> bool:
    return min(len(one), len(other)) >= 4 and OSA.distance(one, other, score_cutoff=1) == 1


def _identifiers(one: Held, other: Held) -> Outcome | None:
    """One of the two may have been read as a number or as text."""
    if isinstance(one, Point) or isinstance(other, Point):
        return None
    if isinstance(one, Edge) or isinstance(other, Edge):
        addresses = {each.iri if isinstance(each, Edge) else str(each) for each in (one, other)}
        return SAME_TEXT if len(addresses) == 1 else None
    scheme, other_scheme = getattr(one, "scheme", ""), getattr(other, "scheme", "")
    if scheme and other_scheme and scheme != other_scheme:
        return None
    first, second = _code(one), _code(other)
    if not first or not second:
        return None
    if first == second:
        is_certain = len(first) >= _SHORTEST_IDENTIFIER or bool(scheme and other_scheme)
        return Outcome(True, "same_identifier" if is_certain else "same_code", SAME)
    # Web addresses move.
    if first.startswith("//") or second.startswith("//"):
        return DIFFERENT_TEXT if first[:2] == second[:2] else None
    return Outcome(False, "different_identifier", CLOSE if _is_mistyped(first, second) else DIFFERENT)


@lru_cache(50_000)
def _code(value: Value) -> str | None:
    return str(value).replace("-", "") if isinstance(value, Date) else code_of(value)


@lru_cache(50_000)
def _texts(one: str, other: str) -> Outcome:
    first, second = fold(one), fold(other)
    if first == second or first == parse_name(other).head_key or parse_name(one).head_key == second:
        return SAME_TEXT
    letters = fuzz.ratio(first, second) / 100
    words, others = first.split(), second.split()
    if max(len(words), len(others)) > _MOST_WORDS_ALIGNED:
        common = len(set(words) & set(others))
        longer, shorter = sorted((common / len(set(words)), common / len(set(others))))
    else:
        # Long words tell more than short ones.
        shorter, longer = align_words(words, others).shares(len)
    likeness = max(letters, longer)
    # 12 Main Street is not 21 Main Street.
    if likeness >= _LIKE_LETTERS and numbers_in(first) == numbers_in(second):
        return Outcome(True, "similar_text", CLOSE, likeness)
    if shorter >= 0.9 or likeness >= 0.65:
        return Outcome(False, "different_text", PARTIAL)
    return Outcome(False, "different_text", SLIGHT) if shorter >= 0.35 else DIFFERENT_TEXT


def _places(one: Point, other: Point) -> Outcome:
    distance = _kilometres(one, other)
    if distance <= _SAME_PLACE_KM:
        return Outcome(
            True, "same_place", SAME if distance <= 0.5 else CLOSE if distance <= 3 else PARTIAL, distance
        )
    return Outcome(False, "different_place", SLIGHT if distance <= 50 else DIFFERENT, distance)


def _kilometres(one: Point, other: Point) -> float:
    if one.globe != other.globe:
        return math.pi * _EARTH_KM
    north, south = math.radians(one.latitude), math.radians(other.latitude)
    across = math.sin(math.radians(one.longitude - other.longitude) / 2) ** 2
    chord = math.sin((north - south) / 2) ** 2 + math.cos(north) * math.cos(south) * across
    return 2 * _EARTH_KM * math.asin(min(1.0, math.sqrt(chord)))
