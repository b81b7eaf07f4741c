"""What a set remembers of the run that made it, so that it can be run again from any folder."""

from collections import Counter
from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager
from datetime import datetime
from pathlib import Path
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from glee_federated.aligner import Aligner
from glee_federated.errors import SettingsError
from glee_federated.sets import stored_settings
from glee_federated.sets.members import Members
from glee_federated.sets.rows import now
from glee_federated.settings.loading import Table, load_settings, merged
from glee_federated.settings.network import is_contact
from glee_federated.settings.paths import glee_home
from glee_federated.settings.schema import Settings
from glee_federated.sources.http.address import AUTHORIZATION, Address
from glee_federated.sources.http.credentials import NO_ROLE, Keyring, target_roles
from glee_federated.sources.location import sample_spec
from glee_federated.targets import open_aligners

# The sample lies wherever the package is installed, so it is stored by name.
_SAMPLES = {f"sample:{name}": sample_spec(name) for name in ("dbpedia", "wikidata")}


class Schedule(Struct, frozen=True):
    cron: str
    # In seconds.
    max_age: float = 0


class Definition(Struct, frozen=True):
    """A graph that is None is the public default. `settings` holds what differs from the shipped ones."""

    source: str | None
    targets: tuple[str | None, ...]
    settings: Table
    created: datetime
    class_iri: str | None = None
    refreshed: datetime | None = None
    schedule: Schedule | None = None
    # By role, the names of the secrets that a graph was asked with. A set of release 0.1.0 does not say.
    secret_names: dict[str, tuple[str, ...]] = field(default_factory=dict)
    query: str | None = None
    # Whether it takes every entity of the source.
    everything: bool = False

    @classmethod
    def of(cls, aligners: Sequence[Aligner], members: Members | None) -> "Definition":
        first, names = aligners[0], {spec: name for name, spec in _SAMPLES.items()}
        locations = [first.router.source, *(aligner.router.target for aligner in aligners)]
        source, *targets = (names.get(each.spec, each.spec) if each else None for each in locations)
        secret_names = {
            role: location.address.secret_names
            for role, location in zip(_roles(len(targets)), locations, strict=True)
            if location and location.address
        }
        settings = stored_settings.changed_settings(first.settings, first.home)
        class_iri, query = members or Members()
        saved = cls(source, tuple(targets), settings, now(), class_iri, secret_names=secret_names)
        return without_secrets(replace(saved, query=query, everything=members == Members()))

    @property
    def members(self) -> Members | None:
        """None for a set of a list or a table, which gains no rows."""
        return (
            Members(self.class_iri, self.query) if self.class_iri or self.query or self.everything else None
        )

    @property
    def specs(self) -> dict[str, str | None]:
        """The graphs by role, the source first."""
        specs = (each and _SAMPLES.get(each, each) for each in (self.source, *self.targets))
        return dict(zip(_roles(len(self.targets)), specs, strict=True))

    def load_settings(self, overrides: Table | None = None, home: Path | None = None) -> Settings:
        own = load_settings(home=home)
        stored = stored_settings.with_secrets(self.settings, own)
        if not is_contact(stored.get("network", {}).get("contact", "")):
            stored = merged(stored, {"network": {"contact": own.network.contact}})
        return load_settings(overrides=merged(stored, overrides or {}), home=home)

    def adopt_credentials(self, home: Path) -> None:
        """For a command that names this set: credentials that were never used are meant for its graphs.

        That is how a renewed token gets to its host. A graph that was saved without credentials gets none.
        """
        for role, url in self._urls(self.load_settings(home=home)).items():
            if AUTHORIZATION in self.secret_names.get(role, [AUTHORIZATION]):
                Keyring(home).adopt(url, role)

    def aligners(
        self, overrides: Table | None = None, **options: Any
    ) -> AbstractAsyncContextManager[list[Aligner]]:
        """One for each target graph, with the credentials of its own host. `options` are `Aligner`'s."""
        home = Path(options.get("home") or glee_home())
        settings = self.load_settings(overrides, home)
        groups = self._credential_groups(settings, Keyring(home))
        source, *targets = self.specs.values()

        def make(target: str | None, target_role: str) -> Aligner:
            roles: dict[str, Any] = {"source_role": groups["SOURCE"], "target_role": groups[target_role]}
            return Aligner(source, target, config=settings, **(options | roles))

        return open_aligners(targets, make)

    def _urls(self, settings: Settings) -> dict[str, str]:
        """By role, the URLs of the graphs that are endpoints."""
        urls = {}
        for role, spec in self.specs.items():
            name, _, place = (spec or "").partition("=")
            if profile := settings.profiles.get(name):
                place = place or "".join(profile.endpoints[:1])
            elif spec:
                place = spec
            if "://" in place:
                urls[role] = place
        return urls

    def _credential_groups(self, settings: Settings, keyring: Keyring) -> dict[str, str]:
        """By role. An endpoint asked without a secret may answer from other data, so a lack is an error."""
        groups, urls = dict.fromkeys(self.specs, NO_ROLE), self._urls(settings)
        uses = Counter(urls.values())
        for role, url in urls.items():
            group = keyring.group_of_host(url, role)
            needed = self.secret_names.get(role, ())
            # Graphs at one URL differ by their secrets alone.
            if needed and uses[url] > 1 and group != role:
                group = None
            address = Address.parse(url, group)
            if lacking := [name for name in needed if name not in address.secret_names]:
                raise SettingsError(_lack_of(lacking, address.location, role))
            groups[role] = group or NO_ROLE
        return groups


def without_secrets(definition: Definition) -> Definition:
    """Its settings without the secrets in their URLs, and without the addresses that it cannot need."""
    specs, profiles = definition.specs, definition.settings.get("profiles", {})
    lost = {
        role: names
        for role, spec in specs.items()
        for url in profiles.get(spec, {}).get("endpoints", [])[:1]
        if (names := Address.parse(url).secret_names)
    }
    settings = stored_settings.without_secrets(definition.settings, specs.values())
    return replace(definition, settings=settings, secret_names=lost | definition.secret_names)


def _roles(targets: int) -> list[str]:
    return ["SOURCE", *target_roles(targets)]


def _lack_of(names: Sequence[str], location: str, role: str) -> str:
    if parameters := "&".join(f"{name}=…" for name in names if name != AUTHORIZATION):
        whole = f"{location}{'&' if '?' in location else '?'}{parameters}"
        return f"the set was saved with a secret in its URL, and stores none; set GLEE_{role}_URL to {whole}"
    return (
        f"the set was saved with credentials for {location}, and stores none;"
        f" set GLEE_{role}_URL to that URL, and GLEE_{role}_TOKEN or GLEE_{role}_USER and _PASSWORD"
    )
