"""Each language's words, from the files in data/languages."""

import tomllib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from glee_federated.text.characters import plain

DATA = Path(__file__).parent / "data"


@cache
def _languages() -> dict[str, dict[str, Any]]:
    """English first."""
    paths = sorted((DATA / "languages").glob("*.toml"), key=lambda path: (path.stem != "en", path.stem))
    return {path.stem: tomllib.loads(path.read_text(encoding="utf-8")) for path in paths}


@cache
def listed(key: str, language: str = "") -> tuple[str, ...]:
    """A list as it is written, of one language or of all."""
    chosen = (each for tag, each in _languages().items() if language in ("", tag))
    return tuple(word for each in chosen for word in each.get(key, ()))


@cache
def known(key: str, form: Callable[[str], str] = plain, language: str = "") -> frozenset[str]:
    """A list in the form in which its words are looked up."""
    return frozenset(map(form, listed(key, language)))


@cache
def paired(key: str) -> dict[str, str]:
    """A table, of all languages together."""
    return {word: other for each in _languages().values() for word, other in each.get(key, {}).items()}
