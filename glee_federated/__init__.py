"""Explainable entity alignment across SPARQL endpoints. What this module exports is the whole API."""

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

if TYPE_CHECKING:
    from glee_federated.aligner import Aligner, align
    from glee_federated.model.entity import Link
    from glee_federated.model.result import Alignment
    from glee_federated.settings.loading import load_settings

__version__ = "0.1.0"
__all__ = [
    "Aligner",
    "Alignment",
    "EndpointError",
    "GleeError",
    "InputError",
    "Link",
    "ModelError",
    "SettingsError",
    "StorageError",
    "align",
    "load_settings",
]

# Imported on first use, so that `glee --help` is quick.
_MODULES = {
    "Aligner": "aligner",
    "align": "aligner",
    "Alignment": "model.result",
    "Link": "model.entity",
    "load_settings": "settings.loading",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
