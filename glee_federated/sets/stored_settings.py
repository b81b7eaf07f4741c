"""The settings that a set keeps: those that differ from the shipped ones, without secrets."""

from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path

from glee_federated.errors import SettingsError
from glee_federated.settings.loading import Table, load_settings, shipped_settings
from glee_federated.settings.schema import Settings
from glee_federated.sources.http.address import Address

_ENDPOINT_KEYS = ("endpoints", "scholarly_endpoints")


def changed_settings(settings: Settings, home: Path) -> Table:
    ours, shipped = settings.model_dump(mode="json"), shipped_settings().model_dump(mode="json")
    # --offline is about one run; kept, it would fail every refresh.
    ours["network"]["offline"] = False
    # A set that is passed on must not make requests in its maker's name.
    if settings.network.contact == load_settings(home=home).network.contact:
        ours["network"]["contact"] = ""
    for key in ("name", "multilingual"):
        if (model := Path(ours["model"][key])).is_dir():
            ours["model"][key] = str(model.resolve())
    return _differences(ours, shipped)


def without_secrets(settings: Table, specs: Collection[str | None]) -> Table:
    """Keeps only the addresses that the graphs `specs` can lead to, and those without their secrets.

    An address that is not needed goes whole, since a secret in its path cannot be recognised.
    """
    if "profiles" not in settings:
        return settings
    shipped = shipped_settings().profiles
    profiles = {}
    for name, profile in settings["profiles"].items():
        # A graph that was left out is the one whose profile fits the IRI.
        if name in specs or (None in specs and (name in shipped or profile.get("namespace"))):
            profiles[name] = _with_urls(profile, _locations)
        else:
            profiles[name] = {
                key: value
                for key, value in profile.items()
                if not (key in (*_ENDPOINT_KEYS, "search") and value)
            }
    return settings | {"profiles": profiles}


def with_secrets(settings: Table, current: Settings) -> Table:
    """Where a profile of the `current` settings gives its stored address with secrets, that is used."""

    def restored(name: str, urls: Iterable[str]) -> list[str]:
        known = _urls(current.profiles[name].model_dump()) if name in current.profiles else []
        whole = {location: url for url in known for location in _locations([url])}
        return [whole.get(url, url) for url in urls]

    profiles = settings.get("profiles", {}).items()
    return settings | {
        "profiles": {name: _with_urls(each, partial(restored, name)) for name, each in profiles}
    }


def _urls(profile: Table) -> list[str]:
    search = [profile["search"]["url"]] if profile["search"] else []
    return [*(url for key in _ENDPOINT_KEYS for url in profile[key]), *search]


def _with_urls(profile: Table, change: Callable[[Iterable[str]], list[str]]) -> Table:
    changed = profile | {key: change(profile[key]) for key in _ENDPOINT_KEYS if key in profile}
    if url := (profile.get("search") or {}).get("url"):
        changed["search"] = profile["search"] | {"url": "".join(change([url]))}
    return changed


def _locations(urls: Iterable[str]) -> list[str]:
    """The URLs without their secrets. One that cannot be read is left out: it may hold a password."""
    found = []
    for url in urls:
        with suppress(SettingsError):
            address = Address.parse(url)
            found.append(address.location if address.secret_names else url)
    return found


def _differences(ours: Table, shipped: Table) -> Table:
    return {
        key: _differences(value, shipped[key])
        if isinstance(value, dict) and isinstance(shipped.get(key), dict)
        else value
        for key, value in ours.items()
        if key not in shipped or value != shipped[key]
    }
