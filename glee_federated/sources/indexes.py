"""Where a graph's indexes are kept."""

from pathlib import Path

from glee_federated.cache.disk import digest
from glee_federated.settings.models import model_identity
from glee_federated.sources.protocol import EntitySource

IMPORTED = "imported"


def index_folder(graph: EntitySource, class_iri: str | None = None) -> Path:
    """One for each class that was indexed, and one for the whole graph, for each model."""
    return _root(graph) / f"{_model(graph)}-{digest(class_iri)}"


def imported_folder(graph: EntitySource) -> Path:
    return _root(graph) / IMPORTED


def built_folders(graph: EntitySource) -> list[Path]:
    """The indexes whose vectors can be compared with this run's."""
    return sorted(_root(graph).glob(f"{_model(graph)}-*"))


def index_stamp(graph: EntitySource) -> list[tuple[str, int]]:
    """Changes whenever an index is built, as the answers then may."""
    return sorted((folder.name, folder.stat().st_mtime_ns) for folder in _root(graph).glob("*"))


def _root(graph: EntitySource) -> Path:
    return graph.services.home / "indexes" / digest(graph.identity)


def _model(graph: EntitySource) -> str:
    settings = graph.services.settings
    model = model_identity(settings.model, settings.model.name)
    return digest(model, settings.alignment.method, graph.vocabulary.languages)
