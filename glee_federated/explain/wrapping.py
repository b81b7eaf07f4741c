"""Breaking text into lines for SVG, which cannot wrap. The reader's font is unknown, so widths err high."""

import unicodedata
from functools import lru_cache

_MOST_READ = 400


def shortened(text: str, length: int) -> str:
    """Leaves out the middle, because the end may turn the meaning round, as "of" or "Jr." does."""
    if len(text) <= length:
        return text
    end = length // 3
    return f"{text[: length - end - 1]}…{text[-end:]}"


def wrapped(text: str, ems: float, most_lines: int) -> list[str]:
    """Lines no wider than `ems`. If they are too many, the last is an ellipsis and the end of the text."""
    rest, lines = " ".join(shortened(text, _MOST_READ).split()), list[str]()
    while rest and len(lines) < most_lines:
        end = _fitting(rest, ems)
        if end < len(rest) and len(lines) == most_lines - 1:
            return [*lines, "…" + rest[-_fitting(rest[::-1], ems - 1) :].lstrip()]
        if end < len(rest):
            end = (
                max(rest.rfind(" ", 0, end + 1), *(rest.rfind(mark, end // 2, end) for mark in "-_/")) + 1
                or end
            )
        lines.append(rest[:end].rstrip())
        rest = rest[end:].lstrip()
    return lines


def _fitting(text: str, ems: float) -> int:
    for count, character in enumerate(text):
        ems -= _width(character)
        if ems < 0:
            return max(count, 1)
    return len(text)


@lru_cache(4096)
def _width(character: str) -> float:
    if unicodedata.combining(character):
        return 0
    if character in " .,:;'|!ijlIft()-/":
        return 0.38
    if character in "mwMW@%" or ord(character) >= 0x900:
        return 1.3 if unicodedata.category(character) == "So" else 1.02
    return 0.76 if character.isupper() else 0.63
