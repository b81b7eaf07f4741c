"""A row as a picture: the paper's figure, under its verdict."""

from collections.abc import Mapping

from glee_federated.explain.figure import Figure
from glee_federated.explain.markup import environment
from glee_federated.model.result import Alignment


def svg(row: Alignment, prefixes: Mapping[str, str] | None = None) -> str:
    """A standalone file, for a row of any status. `prefixes` shorten the IRIs in it."""
    figure = Figure.of(row, prefixes or {}, headed=True)
    return environment().get_template("drawing.svg").render(figure=figure)
