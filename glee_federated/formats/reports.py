"""Rows with their explanations: text, Turtle, SVG and HTML."""

import re
from collections.abc import Iterable
from itertools import chain, islice

from glee_federated.explain.printable import printable
from glee_federated.formats.writers import Output, check_fits
from glee_federated.model.result import Alignment

_MOST_IN_FULL = 5


def write_text(rows: Iterable[Alignment], output: Output) -> None:
    """A full report for each of a few rows, and a line for each of a batch."""
    from rich.console import Console

    from glee_federated.explain.terminal import headline, report

    remaining = iter(rows)
    first = list(islice(remaining, _MOST_IN_FULL + 1))
    several_graphs = len({row.target_graph for row in first} - {None}) > 1
    console = Console(file=output.stream)
    for row in chain(first, remaining):
        line = headline(row, output.prefixes)
        graph = printable(f"in {row.target_graph}") if several_graphs and row.target_graph else ""
        if len(first) > _MOST_IN_FULL and not console.is_terminal:
            output.stream.write(f"{line.plain}  {graph}".rstrip() + "\n")
            continue
        # Captured, because rich would end the process itself on a closed pipe.
        with console.capture() as captured:
            if len(first) > _MOST_IN_FULL:
                console.print(line.append(f"  {graph}".rstrip(), "dim"), soft_wrap=True)
            elif not row.answered:
                console.print(line, soft_wrap=True)
            else:
                if graph:
                    console.print(line.blank_copy(f"Counterpart {graph}"), style="bold", soft_wrap=True)
                console.print(report(row, output.prefixes))
        output.stream.write(captured.get())


def write_turtle(rows: Iterable[Alignment], output: Output) -> None:
    from glee_federated.explain.turtle import subgraphs

    declared: set[str] = set()
    for row in rows:
        try:
            text = subgraphs(row, output.prefixes)
        except ValueError as error:
            output.notify(f"Left out {row.source}, whose subgraphs hold an IRI that Turtle forbids: {error}")
            continue
        # A prefixed name may end in an escaped full stop, as in "Jr.", but rdflib cannot read one that does.
        lines = (subgraphs(row, {}) if re.search(r"\\\.\s", text) else text).split("\n")
        output.stream.writelines(f"{line}\n" for line in lines if line and line not in declared)
        declared.update(line for line in lines if line.startswith("@prefix "))


def write_svg(rows: Iterable[Alignment], output: Output) -> None:
    from glee_federated.explain.drawing import svg

    first = list(islice(rows, 2))
    check_fits("svg", len(first))
    output.stream.write(svg(first[0], output.prefixes))


def write_html(rows: Iterable[Alignment], output: Output) -> None:
    from glee_federated.explain.report import html_report

    output.stream.write(html_report(list(rows), output.prefixes))
