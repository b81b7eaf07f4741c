"""Dates as people write them. General date parsers fill in missing parts, and guess order and century."""

import re
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from typing import Literal

from msgspec.structs import replace

from glee_federated.errors import InputError
from glee_federated.model.values import Date
from glee_federated.text.characters import plain, squeezed
from glee_federated.text.lexicon import known

DateOrder = Literal["dmy", "mdy"]

_TIME = re.compile(r"[T ,]+\d\d?:\d\d[\d:.]*\s*(?:[AP]M)?\s*(?:Z|UTC|[+-]\d\d:?\d\d)?$", re.IGNORECASE)
_YEAR_FIRST = re.compile(r"[+]?(-?\d{4})[-/.] ?(\d\d?)(?:[-/.] ?(\d\d?)\.?)?", re.ASCII)
_YEAR_LAST = re.compile(r"(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)", re.ASCII)
_MONTH_AND_YEAR = re.compile(r"(\d\d?)[-/.](\d{4})", re.ASCII)
_COMPACT_DAY = re.compile(r"(\d{4})(\d\d)(\d\d)(?:\.0)?", re.ASCII)
_YEAR = re.compile(r"(-?\d{3,4})(?:[.,]0+)?", re.ASCII)
_DAY_NUMBER = re.compile(r"-?\d{5}(?:[.,]\d+)?|[3-9]\d{3}(?:[.,]\d+)?", re.ASCII)
# 1750s, and the 175X, 175u and 175- of catalogues.
_DECADE = re.compile(r"(?:the )?(\d{3})(?:0'?s|0er(?: jahre)?|[xu?-])", re.ASCII | re.IGNORECASE)
# The unknown month or day of 1901-XX-XX, and a remark such as "(aged 84)".
_UNSAID = re.compile(r"(?<=\d)(?:(?:-(?:XX|xx|uu|\?\?))+| \([^()]*\))$")
_EITHER_YEAR = re.compile(r"(\d{4})(?:/| or )(\d{4}|\d\d?)", re.ASCII)
_EAST_ASIAN = re.compile(r"(\d{3,4}) ?[年년](?: ?(\d\d?) ?[月월](?: ?(\d\d?) ?[日일])?)?")
_DASH = re.compile(r" ?[–—] ?| - | to |-")
_TOKEN = re.compile(r"\d+|[^\d ]+")
_ENGLISH_MONTHS = "january february march april may june july august september october november december"
_ROMAN_MONTHS = "i ii iii iv v vi vii viii ix x xi xii"
_WEEKDAY = re.compile(r"^(?:[a-z]{3,6}day,? |(?:mon|tue|wed|thu|fri|sat|sun)\.?,? )", re.IGNORECASE)
_LANGUAGES = "de fr es it pt nl sv nb da fi pl cs sk hu ro hr tr id ca ru uk bg el ar"
_LONGEST = 60
# In years, either way.
_CIRCA, _DOUBT, _WIDEST = 5, 1, 200


class Ambiguous(InputError):
    """A value has two readings, and nothing says which is meant."""


def astronomical(date: Date) -> Date:
    """From a calendar without a year 0, in which -44 is 44 BC."""
    return replace(date, year=date.year + 1) if date.year < 0 else date


def date_orders(texts: Iterable[str]) -> set[DateOrder]:
    """The orders that these texts prove, by a number too high for a month."""
    matches = (_YEAR_LAST.fullmatch(_TIME.sub("", text)) for text in texts if len(text) <= _LONGEST)
    pairs = {(int(match[1]), int(match[3])) for match in matches if match}
    return {
        "dmy" if first > 12 else "mdy"
        for first, second in pairs
        if min(first, second) <= 12 < max(first, second) <= 31
    }


def written_date(text: str, about_time: bool = False, order: DateOrder | None = None) -> Date | None:
    """What could as well be a number or a code, such as "1750?", is a date only if `about_time`."""
    if len(text) > _LONGEST:
        return None
    text = _TIME.sub("", text) if ":" in text else text
    if date := _in_digits(text, about_time, order):
        return date
    if about_time:
        if (known_part := _UNSAID.sub("", text)) != text:
            return written_date(known_part, about_time, order)
        if decade := _DECADE.fullmatch(text.strip("[]")):
            return Date(int(decade[1]) * 10 + 5, slack=5)
        bare = text.strip("[]()?~%<> ").replace("?", "")
        if bare != text and not text.startswith(("<", ">")):
            date = written_date(bare, about_time, order)
            slack = _CIRCA if "~" in text or "%" in text else _DOUBT if "?" in text else 0
            return date and replace(date, slack=max(slack, date.slack))
    return _in_words(text, about_time)


def written_span(text: str, order: DateOrder | None = None) -> tuple[Date | None, Date | None] | None:
    """The ends of "1754–1794", "c. 100 – 44 BC" or "1931-". One of the two may be open."""
    text = text.strip("()[] ")
    for dash in _DASH.finditer(text) if len(text) <= 2 * _LONGEST else ():
        first, second = text[: dash.start()].strip("* "), text[dash.end() :].strip("†+ ")
        if re.fullmatch(r"\d{4}", first) and re.fullmatch(r"\d\d", second):
            second = first[:2] + second
        end = written_date(second, True, order)
        if end and end.year < 1 and first and _era(_TOKEN.findall(plain(first)))[1] is None:
            first += " BC"
        start = written_date(first, True, order)
        if start and end and start.year <= end.year:
            return start, end
        if (start and second.lower() in ("", "?", "present", "...", "....")) or (end and first in ("", "?")):
            return start, end
    return None


def date_or_span(text: str) -> Date | None:
    """A text known to be a date. An interval such as "1770/1799" gives its middle."""
    with suppress(Ambiguous):
        if date := written_date(text, about_time=True):
            return date
        ends = [written_date(end, about_time=True) for end in text.split("/", 2)]
        if len(ends) == 2 and ends[0] and ends[1] and 0 <= (years := ends[1].year - ends[0].year) <= _WIDEST:
            return ends[0] if ends[0] == ends[1] else Date(ends[0].year + years // 2, slack=(years + 1) // 2)
    return None


def _in_digits(text: str, about_time: bool, order: DateOrder | None) -> Date | None:
    match = _YEAR_FIRST.fullmatch(text)
    if match and (match[3] or (about_time and match[2] != "0") or ("-" in text and len(match[2]) == 2)):
        if date := _checked(int(match[1]), int(match[2]), int(match[3] or 0)):
            return date
    if (match := _YEAR_LAST.fullmatch(text)) and (len(match[4]) == 4 or about_time or match[2] == "/"):
        first, second, year = int(match[1]), int(match[3]), _full_year(match[4], text)
        readings = {"dmy": _checked(year, second, first), "mdy": _checked(year, first, second)}
        possible = set(filter(None, readings.values()))
        if len(possible) < 2:
            return next(iter(possible), None)
        if order is None:
            raise Ambiguous(f"{text!r} may have the day or the month first; give --date-order dmy or mdy")
        return readings[order]
    if not text.isascii() and (match := _EAST_ASIAN.fullmatch(text)):
        return _checked(int(match[1]), int(match[2] or 0), int(match[3] or 0))
    if not about_time:
        return None
    if _DAY_NUMBER.fullmatch(text):
        raise Ambiguous(f"{text!r} looks like a spreadsheet's day number; format the column as dates")
    if match := _YEAR.fullmatch(text):
        # People count -500 as 500 BC, and ISO 8601 as 501 BC.
        return Date(int(match[1]), slack=_DOUBT if text[0] == "-" else 0)
    if match := _MONTH_AND_YEAR.fullmatch(text):
        return _checked(int(match[2]), int(match[1]), 0)
    if match := _COMPACT_DAY.fullmatch(text):
        return _checked(*map(int, match.groups()))
    if (match := _EITHER_YEAR.fullmatch(text)) and str(int(match[1]) + 1).endswith(match[2]):
        return Date(int(match[1]), slack=_DOUBT)
    return None


def _in_words(text: str, about_time: bool) -> Date | None:
    tokens = _TOKEN.findall(plain(_WEEKDAY.sub("", text)))
    slack = 0
    if tokens and about_time and tokens[0] in known("circa"):
        tokens, slack = tokens[1:], _CIRCA
    tokens, before_era = _era(tokens)
    numbers = [token for token in tokens if token.isdigit()]
    words = [token for token in tokens if not token.isdigit() and token not in known("date_fillers")]
    if not 0 < len(numbers) < 3 or len(words) > 1 or not all(map(str.isascii, numbers)):
        return None
    if len(numbers) == 2 and len(numbers[0]) > 2:
        numbers.reverse()
    *days, digits = numbers
    if words and words[0] in known("century"):
        if days or not about_time or len(digits) > 2:
            return None
        middle = int(digits) * 100 - 50
        return Date(1 - middle if before_era else middle, slack=50)
    if len(digits) > 4 or (days and len(days[0]) > 2):
        return None
    if words:
        # "May 12" and "Mars 2020" alone are no dates.
        if not (days or about_time or (len(digits) == 4 and words[0] in _english_months())):
            return None
        if len(digits) < 4 and before_era is None and not about_time and words[0] not in _english_months():
            return None
        months = _months(words[0], roman=bool(days) and len(digits) == 4)
        if not months or (len(digits) == 1 and before_era is None):
            return None
    elif days or not about_time or not (slack or before_era is not None or len(tokens) > 1 < len(digits) - 2):
        return None
    else:
        months = set()
    year = int(digits) if before_era is not None or not words else _full_year(digits, text)
    # "Listopad" is October in Croatian and November in Polish.
    month = next(iter(months)) if len(months) == 1 else 0
    date = _checked(1 - year if before_era else year, month, int(days[0]) if days else 0)
    return date and replace(date, slack=slack)


def _era(tokens: list[str]) -> tuple[list[str], bool | None]:
    """The tokens without the era, and whether that is BC. None where there is no era."""
    for size in range(min(4, len(tokens) - 1), 0, -1):
        ending = "".join(tokens[-size:])
        if ending in known("before_era", squeezed) or ending in known("in_era", squeezed):
            return tokens[:-size], ending in known("before_era", squeezed)
    return (tokens[1:], False) if tokens[:1] == ["ad"] else (tokens, None)


def _months(word: str, roman: bool) -> set[int]:
    if word in _english_months():
        return {_english_months()[word]}
    if word in _ROMAN_MONTHS.split():
        return {_ROMAN_MONTHS.split().index(word) + 1} if roman else set()
    return _other_months().get(word, set()) if len(word) > 2 else set()


@cache
def _english_months() -> dict[str, int]:
    names = enumerate(_ENGLISH_MONTHS.split(), 1)
    return {name[:size]: number for number, name in names for size in range(3, len(name) + 1)}


@cache
def _other_months() -> dict[str, set[int]]:
    from babel.dates import get_month_names

    found = defaultdict(set)
    for language in [*_LANGUAGES.split(), "de_AT"]:
        for names in (
            get_month_names("wide", "format", language),
            get_month_names("wide", "stand-alone", language),
            get_month_names("abbreviated", "format", language),
        ):
            for number, name in names.items():
                found[plain(name).rpartition(" ")[2]].add(number)
    return dict(found)


def _full_year(digits: str, text: str) -> int:
    if len(digits) == 2:
        raise Ambiguous(f"{text!r} does not say its century; write the year with four digits")
    return int(digits)


def _checked(year: int, month: int, day: int) -> Date | None:
    """A month or a day of 0 is how catalogues write that it is not known."""
    return Date(year, month or None, (month and day) or None) if month <= 12 and day <= 31 else None
