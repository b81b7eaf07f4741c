"""The one way in which engines need different queries.

Virtuoso looks up a long VALUES list through its indexes only if no two entries happen to share a hash.
Otherwise it may scan the whole graph, and then, in 7.2.5, lose most of the matches without a word. It always
does well with FILTER IN, which other engines answer by a scan.
"""

from glee_federated.model.terms import Table

PROBE = "SELECT ?true WHERE { VALUES ?one { 1 } BIND(?one = 1 AS ?true) }"


def prefers_filters(probed: Table) -> bool:
    """Virtuoso also gives itself away by writing a boolean as a number, should a proxy hide its name."""
    return "Virtuoso" in probed.server or any(
        row["true"].value == "1" for row in probed.rows if "true" in row
    )
