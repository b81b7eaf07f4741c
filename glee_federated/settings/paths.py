"""Where the shipped files and the user's state are."""

import os
from functools import cache
from hashlib import blake2b
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent


def shipped(folder: str) -> Path:
    """`config`, `queries` or `sample`: inside the package in a wheel, beside it in a checkout."""
    inside = _PACKAGE / folder
    return inside if inside.is_dir() else _PACKAGE.parent / folder


@cache
def code_digest(*folders: str) -> str:
    """Changes with these packages' code and data and with the query templates, which shape the cache."""
    found = (path for folder in folders for path in (_PACKAGE / folder).rglob("*"))
    files = sorted(path for path in found if path.suffix in (".py", ".toml"))
    files += sorted(shipped("queries").rglob("*.rq"))
    return blake2b(b"".join(path.read_bytes() for path in files), digest_size=8).hexdigest()


def glee_home() -> Path:
    if chosen := os.environ.get("GLEE_HOME"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("glee-federated", appauthor=False)


def own_settings_file(home: Path | None = None) -> Path:
    """The user's settings, which every run reads."""
    return (home or glee_home()) / "settings.toml"
