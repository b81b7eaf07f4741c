"""Merging and checking the settings files."""

import os
import tomllib
from collections.abc import Iterable, Mapping
from copy import deepcopy
from functools import cache, reduce
from os import PathLike
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from glee_federated.errors import SettingsError
from glee_federated.settings.paths import own_settings_file, shipped
from glee_federated.settings.schema import Settings

Table = dict[str, Any]

# A graph that borrows a public profile's vocabulary is neither public nor served by the public services.
_NOT_INHERITED = (
    "title",
    "endpoints",
    "scholarly_endpoints",
    "public",
    "default_graph",
    "search",
    "landmarks",
)


def load_settings(
    config: str | PathLike[str] | None = None,
    overrides: Table | None = None,
    *,
    home: str | PathLike[str] | None = None,
) -> Settings:
    """The shipped settings, then the user's own, then the TOML file `config`, then the tables `overrides`.

    The user's own are `settings.toml` in `home`, by default `GLEE_HOME`, and the variable `GLEE_CONTACT`.
    """
    own = own_settings(Path(home) if home else None)
    return _checked(own, read_toml(Path(config)) if config is not None else {}, overrides or {})


def shipped_settings() -> Settings:
    """The defaults, whatever the user has set."""
    return _checked()


def own_settings(home: Path | None = None) -> Table:
    path = own_settings_file(home)
    table = read_toml(path) if path.exists() else {}
    if contact := os.environ.get("GLEE_CONTACT", "").strip():
        table = merged(table, {"network": {"contact": contact}})
    return table


@cache
def _shipped_tables() -> Table:
    return reduce(merged, map(read_toml, sorted(shipped("config").glob("*.toml"))))


def _checked(*layers: Table) -> Settings:
    table = reduce(merged, layers, deepcopy(_shipped_tables()))
    if isinstance(profiles := table["profiles"], dict):
        table["profiles"] = {name: _inherited(name, profiles, ()) for name in profiles}
        _unpublish_repurposed(table["profiles"], layers)
    prefixes = table["prefixes"] if isinstance(table["prefixes"], dict) else {}
    try:
        return Settings.model_validate(table, context={"prefixes": prefixes})
    except ValidationError as error:
        raise SettingsError(_faults(error)) from None


def read_toml(path: Path) -> Table:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise SettingsError(f"cannot read the settings file {path}: {error.strerror}") from None
    except ValueError as error:
        raise SettingsError(f"{path} is not valid TOML: {error}") from None


def merged(base: Mapping[str, Any], over: Mapping[str, Any]) -> Table:
    result = dict(base)
    for key, value in over.items():
        below = result.get(key)
        result[key] = merged(below, value) if isinstance(below, dict) and isinstance(value, dict) else value
    return result


def _inherited(name: str, profiles: Table, heirs: tuple[str, ...]) -> Any:
    profile = profiles[name]
    if name == "generic" or not isinstance(profile, dict):
        return profile
    base = str(profile.get("base", "generic"))
    if base not in profiles or base in (*heirs, name):
        raise SettingsError(
            f"bad setting profiles.{name}.base: there is no other profile {base!r} to build on"
        )
    inherited = _inherited(base, profiles, (*heirs, name))
    if not isinstance(inherited, dict):
        return inherited
    vocabulary = {key: value for key, value in inherited.items() if key not in _NOT_INHERITED}
    return merged(vocabulary, {key: value for key, value in profile.items() if key != "base"})


def _unpublish_repurposed(profiles: Table, layers: Iterable[Table]) -> None:
    """A public profile that is given another namespace describes another graph, private unless it says so."""
    changed = reduce(merged, layers, Table()).get("profiles", {})
    for name, default in _shipped_tables()["profiles"].items():
        own = changed.get(name)
        if isinstance(own, dict) and profiles[name].get("namespace") != default.get("namespace"):
            profiles[name]["public"] = own.get("public", False)


def _faults(error: ValidationError) -> str:
    lines = []
    for fault in error.errors():
        cause = "there is no such setting" if fault["type"] == "extra_forbidden" else fault["msg"]
        place = ".".join(map(str, fault["loc"]))
        lines.append(f"bad setting {place}: {cause.removeprefix('Value error, ')}")
    return "\n".join(lines)
