"""Which model a name stands for. Importing this module loads none."""

from pathlib import Path

from glee_federated.settings.schema import ModelSettings, Settings


def model_folder(name: str) -> Path | None:
    """The folder that a name points at, which may not exist; None for a name on the hub."""
    folder = Path(name).expanduser()
    return folder if name.startswith((".", "/", "~")) or folder.is_dir() else None


def needs_torch(settings: Settings) -> bool:
    """On a device other than the CPU; and for the paper's method, which keeps transformers' very numbers."""
    return settings.alignment.method == "paper" or settings.model.device not in ("auto", "cpu")


def model_identity(settings: ModelSettings, name: str) -> tuple[object, ...]:
    """What a cache key needs so that it changes with the model: its revision, or its folder's files."""
    folder = model_folder(name)
    if folder is None:
        return name, settings.revisions.get(name)
    files = {path.name: path.stat() for path in sorted(folder.glob("*")) if path.is_file()}
    return str(folder.resolve()), [(file, stat.st_size, stat.st_mtime_ns) for file, stat in files.items()]
