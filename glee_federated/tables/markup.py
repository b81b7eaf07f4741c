"""What cells carry along from the web pages and spreadsheets that they were copied from."""

import html
import re

from glee_federated.text.affixes import without_footnotes
from glee_federated.text.characters import tidy

LONGEST_CELL = 5000
_PLAIN = re.compile(r"(?:[\w.,'/@:+-]+(?: [\w.,'/@:+-]+)*)?", re.ASCII)
_ENTITY = re.compile(r"&#?\w{1,30};")
_LINE_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_TAG = re.compile(
    r"<sup\b[^<>]*>\[[^<>]*</sup>|</?(?:a|b|i|u|em|strong|span|small|sub|sup|p|div)(?: [^<>]*)?>",
    re.IGNORECASE,
)
# How tables taken from the web keep the parts of a cell: {first|second}.
_PARTS = re.compile(r"\{([^{}]*\|[^{}]*)\}")
# Wikipedia hides a key for sorting before the text, and ends it with " !" or a spade.
_SORT_KEY = re.compile(r"^[^|!]* !(?:\||(?=\w))|^\d{19}♠")
# The formula that keeps a spreadsheet from dropping leading zeros.
_QUOTED_FORMULA = re.compile(r'="([^"]*)"')


def cleaned(cell: str) -> str:
    """Without entities, tags, sort keys, footnote marks and invisible characters. Line breaks stay."""
    if len(cell) <= LONGEST_CELL and _PLAIN.fullmatch(cell):
        return cell
    text = cell[:LONGEST_CELL]
    if "&" in text:
        text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    if "<" in text:
        text = _TAG.sub("", _LINE_BREAK.sub("\n", text))
    if wrapped := _PARTS.fullmatch(text) or _QUOTED_FORMULA.fullmatch(text):
        text = wrapped[1]
    lines = (without_footnotes(tidy(line)) for line in _SORT_KEY.sub("", text).split("\n"))
    return "\n".join(filter(None, lines))
