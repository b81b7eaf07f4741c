"""A user's SELECT query over a graph in memory. Nothing else needs a SPARQL engine."""

from collections.abc import Iterable

from pyoxigraph import NamedNode, Quad, QuerySolutions, Store

from glee_federated.errors import InputError
from glee_federated.sources.sparql.selection import first_column


def store_of(quads: Iterable[Quad]) -> Store:
    store = Store()
    store.extend(quads)
    return store


def select(store: Store, query: str) -> list[str]:
    """The distinct IRIs in the query's first variable, sorted."""
    try:
        solutions = store.query(str(first_column(query)), use_default_graph_as_union=True)
        assert isinstance(solutions, QuerySolutions)
        return sorted(row[0].value for row in solutions if isinstance(row[0], NamedNode))
    except (SyntaxError, OSError, RuntimeError) as error:
        raise InputError(f"the query failed: {error}") from None
