"""A row for people at a terminal: the verdict, the two subgraphs side by side, and the runners-up."""

from collections.abc import Iterator, Mapping

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from glee_federated.explain.printable import printable
from glee_federated.explain.verdicts import classes_of, shown_in, tone_of
from glee_federated.model.result import Alignment, Explanation, Node, Statement
from glee_federated.text.iris import compact

_STYLES = {"matched": "green", "review": "yellow", "no_match": "cyan", "not_found": "red", "error": "red"}
_TONES = {"for": "green", "against": "red", "neutral": "dim"}
_LEGEND = "S: names and descriptions, H: classes, D: values; each from 0 to 1"
_RUNNERS_UP = 4


def headline(row: Alignment, prefixes: Mapping[str, str]) -> Text:
    line = Text.assemble(
        (f"{row.status:<9}", f"bold {_STYLES[row.status]}"), " ", _text(compact(row.source, prefixes))
    )
    if row.target:
        line.append_text(_text(f" → {compact(row.target, prefixes)}"))
        if label := next((each.label for each in row.candidates if each.iri == row.target), ""):
            line.append_text(_text(f" ({label})"))
    if row.confidence is not None:
        line.append(f"  confidence {row.confidence:.4f}")
    if row.error:
        line.append_text(_text(f"  {row.error}"))
    return line


def report(row: Alignment, prefixes: Mapping[str, str]) -> RenderableType:
    return Group(*_parts(row, prefixes))


def _parts(row: Alignment, prefixes: Mapping[str, str]) -> Iterator[RenderableType]:
    yield headline(row, prefixes)
    for note in row.notes:
        yield _text(note, "yellow")
    if shown := shown_in(row):
        if shown.candidate.iri != row.target:
            yield _text(f"{shown.role}:")
        scores = shown.candidate.similarity
        yield Text.assemble(
            f"S {scores.s:.2f}   H {scores.h:.2f}   D {scores.d:.2f}   ", (f"({_LEGEND})", "dim")
        )
    if row.explanation:
        yield _subgraphs(row.explanation, prefixes)
        yield _evidence(row.explanation)
    if runners_up := row.candidates[1 : 1 + _RUNNERS_UP]:
        tied = any(each.tied for each in runners_up)
        table = _table("Runner-up", "Confidence", "Beside the best" if tied else "Why it lost")
        for each in runners_up:
            named = f"{each.label} {compact(each.iri, prefixes)}".strip()
            table.add_row(_text(named), f"{each.confidence:.4f}", _text(each.reason or ""))
        yield table


def _subgraphs(explanation: Explanation, prefixes: Mapping[str, str]) -> Table:
    def title(node: Node) -> str:
        return f"{node.label}\n{compact(node.iri, prefixes)}"

    def path(nodes: tuple[Node, ...]) -> Text:
        return _text("is a " + " → ".join(node.label for node in nodes))

    def side(statement: Statement) -> Text:
        arrow = " of" if statement.incoming else ":"
        return _text(f"{statement.property.label}{arrow} {statement.value}")

    table = _table(title(explanation.source), "", title(explanation.target))
    if explanation.hierarchy.source:
        hierarchy = explanation.hierarchy
        sign = _weighed(classes_of(hierarchy).sign, hierarchy.weight)
        table.add_row(path(hierarchy.source), sign, path(hierarchy.target))
    for agreement in (*explanation.values, *explanation.neighbours):
        table.add_row(side(agreement.source), _weighed("=", agreement.weight), side(agreement.target))
    for conflict in explanation.conflicts:
        if conflict.source and conflict.target:
            table.add_row(side(conflict.source), _weighed("≠", conflict.weight), side(conflict.target))
    return table


def _evidence(explanation: Explanation) -> Table:
    table = _table("Weight", "Evidence")
    table.columns[0].justify = "right"
    for line in explanation.evidence:
        table.add_row(_weighed(f"{line.weight:+.2f}", line.weight), _text(line.text))
    table.add_row(Text(f"{explanation.score:+.2f}", "bold"), Text("Score", "bold"))
    return table


def _weighed(text: str, weight: float) -> Text:
    return Text(text, _TONES[tone_of(weight)])


def _table(*headers: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD)
    for header in headers:
        table.add_column(Text("\n").join(map(_text, header.split("\n", 1))), overflow="fold")
    return table


def _text(text: str, style: str = "") -> Text:
    return Text(printable(text), style)
