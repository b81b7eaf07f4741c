"""Asking once, at a terminal, for the contact that public endpoints want."""

import sys
from collections.abc import Iterable

import typer

from glee_federated.cli.console import say
from glee_federated.errors import SettingsError
from glee_federated.settings.loading import own_settings
from glee_federated.settings.network import is_contact
from glee_federated.settings.paths import own_settings_file
from glee_federated.settings.schema import Settings
from glee_federated.sources.http.address import Address

_LONGEST = 200


def ask_for_contact(settings: Settings, source: str | None, targets: Iterable[str] | None) -> None:
    """Asks if the run will reach a public host without a contact. An empty answer is remembered too."""
    network = own_settings().get("network", {})
    if settings.network.offline or settings.network.has_contact or network.get("contact") == "":
        return
    graphs = [*filter(None, [source]), *(targets or ["wikidata"])]
    if not any(_is_at_public_host(graph, settings) for graph in graphs):
        return
    say("Public endpoints want a contact in each request. Without one, Wikidata may refuse you.")
    while (contact := _answer()) and not _is_usable(contact):
        say("That is no e-mail address or URL that fits in a header.")
    _keep(contact)


def _answer() -> str:
    # Standard output may be a file of rows, and typer.prompt writes to it.
    typer.echo("Your e-mail address or web page (Enter for none): ", nl=False, err=True)
    return sys.stdin.readline().strip()


def _is_usable(contact: str) -> bool:
    return is_contact(contact) and contact.isascii() and contact.isprintable() and len(contact) <= _LONGEST


def _is_at_public_host(spec: str, settings: Settings) -> bool:
    name, _, place = spec.partition("=")
    profile = settings.profiles.get(name.lower())
    url = (place or "".join(profile.endpoints[:1])) if profile else spec
    if "://" not in url:
        return False
    address = Address.parse(url)
    return not settings.network.hosts.keys().isdisjoint([address.host, address.authority])


def _keep(contact: str) -> None:
    import tomlkit

    from glee_federated.tables.files import atomic_file

    path = own_settings_file()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        document = tomlkit.parse(path.read_text("utf-8-sig") if path.exists() else "")
    except OSError as error:
        raise SettingsError(
            f"cannot keep the contact in {path} ({error.strerror}); set GLEE_CONTACT"
        ) from None
    document.setdefault("network", {})["contact"] = contact
    with atomic_file(path) as stream:
        stream.write(tomlkit.dumps(document))
    say(f"Kept in {path}.")
