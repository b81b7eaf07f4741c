"""Finds the same thing in two graphs or tables, and shows why. What this module exports is the whole API."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from glee_federated.errors import (
    EndpointError,
    GleeError,
    InputError,
    ModelError,
    SettingsError,
    StorageError,
)
from glee_federated.version import __version__

if TYPE_CHECKING:
    from glee_federated.aligner import Aligner
    from glee_federated.api.linking import align, link
    from glee_federated.api.sets import SavedSet, saved_sets
    from glee_federated.model.entity import Link
    from glee_federated.model.result import Alignment
    from glee_federated.sets.rows import SavedRow
    from glee_federated.sets.verdicts import RowChanged
    from glee_federated.settings.loading import load_settings

__all__ = [
    "Aligner",
    "Alignment",
    "EndpointError",
    "GleeError",
    "InputError",
    "Link",
    "ModelError",
    "RowChanged",
    "SavedRow",
    "SavedSet",
    "SettingsError",
    "StorageError",
    "__version__",
    "align",
    "link",
    "load_settings",
    "saved_sets",
]

# Imported on first use, so that `glee --help` is quick.
_MODULES = {
    "Aligner": "aligner",
    "align": "api.linking",
    "link": "api.linking",
    "SavedSet": "api.sets",
    "saved_sets": "api.sets",
    "SavedRow": "sets.rows",
    "RowChanged": "sets.verdicts",
    "Alignment": "model.result",
    "Link": "model.entity",
    "load_settings": "settings.loading",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
