"""The layout of the paper's figure: where each box, line and word goes. Templates turn it into SVG."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from glee_federated.explain.verdicts import VERDICTS, Shown, classes_of, shown_in, tone_of
from glee_federated.explain.wrapping import wrapped
from glee_federated.model.result import Alignment, Explanation, Hierarchy, Node, Statement
from glee_federated.text.iris import compact

WIDE, NARROW = 760, 360
# These are also the font sizes in figure.css.
_SIZES = {"heading": 17, "name": 15, "text": 13, "small": 12}
_BOLD = 1.14
_LEADING = 1.3
_MARGIN, _PADDING, _RISE = 8, 7, 30
_MOST_PAIRS = 12
# The IRI of a typed name or of a table's row only repeats its label.
_MINTED = "urn:glee:row:"


class Words(NamedTuple):
    """`y` is the baseline."""

    x: int
    y: int
    text: str
    style: str


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    style: str
    words: Sequence[Words] = ()
    # The whole text, where the box shows a part.
    tooltip: str = ""
    iri: str | None = None


class Line(NamedTuple):
    path: str
    style: str


class Sign(NamedTuple):
    x: int
    y: int
    text: str
    style: str


class _Pair(NamedTuple):
    source: Statement
    target: Statement
    sign: str
    weight: float


@dataclass
class Figure:
    """Drawn from the top down. Side 0 is the source, on the left, and side 1 is its mirror image."""

    width: int
    title: str
    height: int = _MARGIN
    boxes: list[Box] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    words: list[Words] = field(default_factory=list)
    signs: list[Sign] = field(default_factory=list)

    @classmethod
    def of(
        cls, row: Alignment, prefixes: Mapping[str, str], width: int = WIDE, *, headed: bool = False
    ) -> "Figure":
        """A `headed` figure states its verdict, so that it can stand alone."""
        shown = shown_in(row)
        heading = shown.heading if shown else row.status
        figure = cls(width, f"{VERDICTS[heading].words}: {row.label or compact(row.source, prefixes)}")
        if headed:
            figure._caption(f"{VERDICTS[heading].sign} {figure.title}", "heading", heading)
            figure._summary(row, shown)
        if row.explanation and shown:
            figure._classes(row.explanation.hierarchy)
            figure._entities(row.explanation, shown, prefixes)
            figure._statements(row.explanation)
        figure.height += _MARGIN
        return figure

    @property
    def _gap(self) -> int:
        return self.width // 9

    @property
    def _column(self) -> int:
        return (self.width - self._gap) // 2 - 2 * _MARGIN

    @property
    def _most_lines(self) -> int:
        """A narrow figure has more lines, so that it leaves out no more of a text than a wide one."""
        return 3 if self.width >= WIDE else 7

    def _x(self, side: int, offset: int, width: int = 0) -> int:
        """The left edge of something that begins `offset` inside a column, counted from the outside."""
        x = 2 * _MARGIN + offset
        return self.width - x - width if side else x

    def _summary(self, row: Alignment, shown: Shown | None) -> None:
        if shown:
            scores = shown.candidate.similarity
            self._caption(f"{shown.role}: confidence {shown.candidate.confidence:.4f}")
            self._caption(
                f"Embedding S {scores.s:.2f} · Hierarchy H {scores.h:.2f} · Data D {scores.d:.2f}", "small"
            )
        elif row.answered and not row.target:
            self._caption("No candidate was found.")
        for text in filter(None, [row.error, *row.notes]):
            self._caption(text)
        self.height += _MARGIN

    def _classes(self, hierarchy: Hierarchy) -> None:
        paths = hierarchy.source, hierarchy.target
        if not all(paths):
            self._caption("No common class" if hierarchy.weight < 0 else "No common class is known", "small")
            self.height += _MARGIN
            return
        top, classes = self.height, classes_of(hierarchy)
        self.height += 4
        self._caption(classes.caption, "small")
        self.height += 4
        bottoms = [0, 0]
        for level in range(max(map(len, paths))):
            nodes = [path[-1 - level] if level < len(path) else None for path in paths]
            boxes = self._row([[(node.label, "text")] if node else None for node in nodes], nodes, "class")
            for side, box in enumerate(boxes):
                if box:
                    if level:
                        self._rise(side, box.y, bottoms[side])
                    bottoms[side] = box.y + box.height
            if not level and boxes[0]:
                self._join(boxes[0], classes.sign, classes.tone)
                self.height += _MARGIN
                self.boxes.insert(0, Box(_MARGIN, top, self.width - 2 * _MARGIN, self.height - top, "common"))
            self.height += _RISE
        for side, bottom in enumerate(bottoms):
            self._rise(side, self.height, bottom)

    def _entities(self, explanation: Explanation, shown: Shown, prefixes: Mapping[str, str]) -> None:
        nodes = explanation.source, explanation.target
        texts = [
            [
                (node.label, "name"),
                ("" if node.iri.startswith(_MINTED) else compact(node.iri, prefixes), "small"),
            ]
            for node in nodes
        ]
        left, _ = self._row(texts, nodes, "entity")
        assert left
        self._join(left, shown.sign, shown.style)

    def _statements(self, explanation: Explanation) -> None:
        agreeing = sorted([*explanation.values, *explanation.neighbours], key=lambda each: -each.weight)
        pairs = [_Pair(each.source, each.target, "=", each.weight) for each in agreeing[:_MOST_PAIRS]]
        stated = [
            _Pair(each.source, each.target, "≠", each.weight)
            for each in explanation.conflicts
            if each.source and each.target
        ]
        trunk = self.height
        for pair in pairs + stated[:_MOST_PAIRS]:
            trunk = self._pair(pair, trunk)
        self.height += _MARGIN
        if hidden := len(agreeing[_MOST_PAIRS:]) + len(stated[_MOST_PAIRS:]):
            self._caption(f"and {hidden} more", "small")
        for conflict in explanation.conflicts:
            if not conflict.source:
                self._caption(f"≠ {conflict.text}", "text", tone_of(conflict.weight))

    def _pair(self, pair: _Pair, trunk: int) -> int:
        """Hangs a statement on each entity's trunk, which ends at `trunk`. Returns where it ends now."""
        sides, indent = (pair.source, pair.target), self._column // 8
        self.height += _MARGIN
        ems = (self._column - indent) / _SIZES["small"]
        names = [
            wrapped(each.property.label + " of" * each.incoming, ems, self._most_lines) for each in sides
        ]
        self.height += max(map(len, names)) * _step("small")
        for side, lines in enumerate(names):
            top = self.height - len(lines) * _step("small")
            self.words += _set(lines, self._x(side, indent), top, "small", "end" if side else "start")
        self.height += 2
        style = tone_of(pair.weight)
        shape = "neighbour" if pair.source.iri or pair.target.iri else "value"
        left, _ = self._row([[(each.value, "text")] for each in sides], sides, f"{shape} {style}", indent)
        assert left
        middle = self._join(left, pair.sign, style)
        for side in (0, 1):
            self.lines.append(
                Line(f"M{self._x(side, indent // 3)} {trunk}V{middle}H{self._x(side, indent)}", "edge")
            )
        return middle

    def _row(
        self,
        texts: Sequence[Sequence[tuple[str, str]] | None],
        about: Sequence[Node | Statement | None],
        style: str,
        indent: int = 0,
    ) -> list[Box | None]:
        """A box on each side that has texts, which come with their fonts. The two are equally high."""
        width = self._column - indent
        blocks = [
            [
                (wrapped(text, _ems(width - 2 * _PADDING, font), self._most_lines), font)
                for text, font in side or ()
            ]
            for side in texts
        ]
        heights = [sum(len(lines) * _step(font) for lines, font in block) for block in blocks]
        height = max(heights) + 2 * _PADDING
        boxes: list[Box | None] = [None, None]
        for side, thing in enumerate(about):
            if thing is None:
                continue
            x, top, words = self._x(side, indent, width), self.height + (height - heights[side]) // 2, []
            for lines, font in blocks[side]:
                words += _set(lines, x + width // 2, top, font)
                top += len(lines) * _step(font)
            cut = any("…" in each.text for each in words)
            tooltip = " ".join(text for text, _ in texts[side] or ()) if cut else ""
            boxes[side] = Box(x, self.height, width, height, style, words, tooltip, thing.iri)
        self.boxes += filter(None, boxes)
        self.height += height
        return boxes

    def _join(self, left: Box, sign: str, style: str) -> int:
        edge, middle = left.x + left.width, left.y + left.height // 2
        self.lines.append(Line(f"M{edge} {middle}H{self.width - edge}", style))
        self.signs.append(Sign(self.width // 2, middle, sign, style))
        return middle

    def _rise(self, side: int, start: int, end: int) -> None:
        x = self._x(side, self._column // 2)
        self.lines.append(Line(f"M{x} {start}V{end + 1}m-4 7l4-7 4 7", "edge"))
        self.words += _set(["is a"], x + 8, start - _RISE + 7, "small", "start")

    def _caption(self, text: str, font: str = "text", style: str = "") -> None:
        lines = wrapped(text, _ems(self.width - 4 * _MARGIN, font), 2 * self._most_lines)
        self.words += _set(lines, self.width // 2, self.height, font, style)
        self.height += len(lines) * _step(font) + 2


def is_web_address(iri: str | None) -> bool:
    """Only these become links: an IRI may as well start with `javascript:`."""
    return iri is not None and iri.lower().startswith(("http://", "https://"))


def _ems(pixels: int, font: str) -> float:
    return pixels / _SIZES[font] / (_BOLD if font in ("heading", "name") else 1)


def _step(font: str) -> int:
    return round(_SIZES[font] * _LEADING)


def _set(lines: Sequence[str], x: int, top: int, font: str, style: str = "") -> list[Words]:
    return [
        Words(x, top + _SIZES[font] + number * _step(font), line, f"{font} {style}".strip())
        for number, line in enumerate(lines)
    ]
