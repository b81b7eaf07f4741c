"""How Virtuoso's queries differ: in how a batch's keys are given, and in a fixed order of joins.

Virtuoso turns a VALUES list into a filter unless two entries happen to share a hash, and either plan can
go wrong. Joined, the list may scan the whole graph and, in 7.2.5, lose most matches of literals without a
word. As a filter on subjects, on a freshly loaded server, it may scan each predicate for each key. A filter
on objects, and a join of subjects through a function that it cannot turn round, avoid both.
"""

from collections.abc import Sequence

from glee_federated.model.terms import Table, Term
from glee_federated.sources.sparql.syntax import written
from glee_federated.sources.sparql.templates import Query

PROBE = "SELECT ?true WHERE { VALUES ?one { 1 } BIND(?one = 1 AS ?true) }"
# Joins in the order written. From some samples of a graph, the planner would start elsewhere and scan.
KEYS_FIRST = 'DEFINE sql:select-option "order, loop"'


def is_virtuoso(probed: Table) -> bool:
    """It also gives itself away by writing a boolean as a number, should a proxy hide its name."""
    return "Virtuoso" in probed.server or any(
        row["true"].value == "1" for row in probed.rows if "true" in row
    )


def for_virtuoso(query: Query, keys: Sequence[Term]) -> Query:
    terms = list(map(written, keys))
    given = f"VALUES ?given {{ {' '.join(terms)} }}"
    return query.with_keys_as(
        subjects=f"{{ SELECT DISTINCT (IRI(?given) AS ?key) WHERE {{ {given} }} }}",
        objects=f"FILTER(?key IN ({', '.join(terms)}))",
    )
