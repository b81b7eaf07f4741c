"""A row as a notebook shows it."""

from glee_federated.explain.drawing import svg
from glee_federated.explain.markup import environment
from glee_federated.model.result import Alignment
from glee_federated.settings.loading import load_settings


def row_html(row: Alignment) -> str:
    """The drawing and the weights. It brings no style that could reach the rest of the notebook."""
    drawing = svg(row, load_settings().prefixes)
    return environment().get_template("notebook.html").render(row=row, drawing=drawing)
