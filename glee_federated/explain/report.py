"""A batch as one HTML file that needs nothing else."""

from collections import Counter
from collections.abc import Iterable, Mapping

from glee_federated.explain.markup import environment
from glee_federated.model.result import Alignment


def html_report(rows: Iterable[Alignment], prefixes: Mapping[str, str]) -> str:
    listed = list(rows)
    counts = Counter(row.status for row in listed)
    return environment().get_template("report.html").render(rows=listed, counts=counts, prefixes=prefixes)
