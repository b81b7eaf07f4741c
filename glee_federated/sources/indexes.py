"""Where a graph's indexes are kept."""

from pathlib import Path

from glee_federated.cache.disk import digest
from glee_federated.sources.sparql.graph import Graph

IMPORTED = "imported"


def index_folder(graph: Graph, class_iri: str | None = None) -> Path:
    """One for each class that was indexed, and one for the whole graph, for each model."""
    return _root(graph) / f"{_model(graph)}-{digest(class_iri)}"


def imported_folder(graph: Graph) -> Path:
    return _root(graph) / IMPORTED


def built_folders(graph: Graph) -> list[Path]:
    return sorted(_root(graph).glob(f"{_model(graph)}-*"))


def index_stamp(graph: Graph) -> list[tuple[str, int]]:
    """Changes whenever an index is built, as the answers then may."""
    return sorted((folder.name, folder.stat().st_mtime_ns) for folder in _root(graph).glob("*"))


def _root(graph: Graph) -> Path:
    return graph.services.home / "indexes" / digest(graph.identity)


def _model(graph: Graph) -> str:
    return digest(graph.services.settings.model.name, graph.vocabulary.languages)
