"""Coordinates as people write them: in decimal degrees, or in degrees, minutes and seconds."""

import re

from glee_federated.model.values import Point

_PART = r"(\d{1,3}(?:[.,]\d+)?)"
_ANGLE = re.compile(
    rf"([NSEW])? ?([+-])?{_PART}(?: ?[°º˚:d ] ?(?:{_PART}"
    rf"(?: ?[′'’:m ] ?(?:{_PART} ?(?:″|′′|\"|''|”|’’)?)?)?)?)?"
    r" ?([NSEW])?",
    re.IGNORECASE,
)
_BETWEEN = re.compile(r" ?[,;/] ?| |(?<=[NSEWnsew])(?=\d)")
_LONGEST = 100


def point(latitude: float, longitude: float, globe: str | None = None) -> Point | None:
    valid = abs(latitude) <= 90 and abs(longitude) <= 360
    return Point(round(latitude, 4), round(longitude, 4), globe) if valid else None


def point_at(latitude: str, longitude: str) -> Point | None:
    """From two cells, such as 39°55′12″N and 83.81 W. Their letters may show that they are swapped."""
    for north, east in ((latitude, longitude), (longitude, latitude)):
        up, across = _degrees(north, "NS"), _degrees(east, "EW")
        if up is not None and across is not None:
            return point(up, across)
    return None


def written_point(text: str) -> Point | None:
    """From one cell, latitude first, if it can be parted in one way only."""
    if len(text) > _LONGEST:
        return None
    # Wikipedia gives one place in several notations.
    if "°" in (first := text.partition(" / ")[0]) and first != text and (place := written_point(first)):
        return place
    text = text.removeprefix("geo:").strip("()[] ")
    gaps = list(_BETWEEN.finditer(text))
    for chosen in ([gap for gap in gaps if gap[0].strip() and gap[0] != ","], gaps):
        found = {point_at(text[: gap.start()], text[gap.end() :]) for gap in chosen} - {None}
        if len(found) == 1:
            return found.pop()
    return None


def _degrees(text: str, hemispheres: str) -> float | None:
    match = _ANGLE.fullmatch(text.replace("−", "-")) if len(text) <= _LONGEST else None
    if not match or (match[1] and match[6]):
        return None
    side = (match[1] or match[6] or hemispheres[0]).upper()
    parts = [float(part.replace(",", ".")) for part in match.group(3, 4, 5) if part]
    if (
        side not in hemispheres
        or any(part >= 60 for part in parts[1:])
        or any(part % 1 for part in parts[:-1])
    ):
        return None
    degrees = sum(part / 60**at for at, part in enumerate(parts))
    return -degrees if match[2] == "-" or side == hemispheres[1] else degrees
