"""Where a graph's indexes are kept."""

from pathlib import Path

from glee_federated.cache.disk import digest
from glee_federated.settings.models import model_identity, needs_torch
from glee_federated.sources.protocol import EntitySource

IMPORTED = "imported"


def index_folder(graph: EntitySource, class_iri: str | None = None) -> Path:
    """One for each class that was indexed, and one for the whole graph, for each model and method."""
    return _root(graph) / f"{_space(graph)}-{digest(class_iri)}"


def imported_folder(graph: EntitySource) -> Path:
    """The same whatever the credentials: the vectors are the user's own, and a token may be renewed."""
    address = graph.identity.partition(" ")[0]
    return graph.services.home / "indexes" / digest(address) / IMPORTED


def built_folders(graph: EntitySource) -> list[Path]:
    """The indexes whose vectors can be compared with this run's."""
    return sorted(_root(graph).glob(f"{_space(graph)}-*"))


def outdated_notice(graph: EntitySource) -> str | None:
    """What to tell a user who built an index with release 0.1.0, and none since."""
    # That release indexed a file in no known vocabulary unasked.
    if (graph.profile.survey and not graph.host) or built_folders(graph):
        return None
    old_space = digest(graph.services.settings.model.name, graph.vocabulary.languages)
    if not any(imported_folder(graph).parent.glob(f"{old_space}-*")):
        return None
    return f"The index of {graph.name} is from release 0.1.0 and is not used. Run `glee index build` again."


def index_stamp(graph: EntitySource) -> list[tuple[str, int]]:
    """Changes whenever an index is built or imported, as the answers then may."""
    folders = [*built_folders(graph), imported_folder(graph)]
    return [(folder.name, folder.stat().st_mtime_ns) for folder in folders if folder.exists()]


def _root(graph: EntitySource) -> Path:
    return graph.services.home / "indexes" / digest(graph.identity)


def _space(graph: EntitySource) -> str:
    """Equal for two runs that make an entity's vector in the same way."""
    settings = graph.services.settings
    model = model_identity(settings.model, settings.model.name)
    return digest(model, settings.alignment.method, needs_torch(settings), graph.vocabulary.languages)
