"""Where a graph is, and which profile it has: the meaning of `--source` and `--target`."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from glee_federated.cache.disk import digest
from glee_federated.cache.lookup import Deliver, Lookup
from glee_federated.errors import SettingsError
from glee_federated.model.terms import iri
from glee_federated.settings.paths import shipped
from glee_federated.settings.profile import Profile
from glee_federated.sources.http.address import Address
from glee_federated.sources.http.client import Endpoint
from glee_federated.sources.sparql.graph import Graph, Services
from glee_federated.sources.sparql.store import FileStore
from glee_federated.sources.sparql.templates import Query
from glee_federated.sources.sparql.transport import Transport
from glee_federated.sources.sparql.vocabulary import Vocabulary
from glee_federated.sources.survey import TextProperty, read_survey, surveyed

GraphSpec = str | os.PathLike[str]


def sample_spec(profile: str) -> str:
    return f"{profile}={shipped('sample') / profile}.ttl"


@dataclass
class Location:
    """A graph before anything was asked of it. With no `profile_name`, the graph itself tells which."""

    services: Services
    role: str
    profile_name: str | None
    transport: Endpoint | FileStore
    is_default: bool
    _graph: Graph | None = None

    @classmethod
    def parse(cls, spec: GraphSpec, role: str, services: Services) -> "Location":
        """`spec` is a profile, a URL, a file, or `PROFILE=LOCATION`; `role` picks the credentials."""
        text, profiles = os.fspath(spec), services.settings.profiles
        head, equals, tail = text.partition("=")
        name, place = (head.lower(), tail) if head.lower() in profiles else (None, text)
        if name is None:
            name = next((each for each in profiles if text in profiles[each].endpoints), None)
        if name is not None and not (equals and place) and place != text:
            # "wikidata=$UNSET" must not send a private graph's names to the public service.
            if equals or not profiles[name].endpoints:
                raise SettingsError(f"the profile {name} needs a location: {name}=URL or {name}=FILE")
            urls, graph = profiles[name].endpoints, profiles[name].default_graph
            listed = _is_listed(urls[0], services)
            endpoint = Endpoint(
                services.client, urls, default_graph=graph, credentials_from=None if listed else role
            )
            return cls(services, role, name, endpoint, is_default=True)
        if "://" in (place if name else head):
            own = name is not None and place in profiles[name].endpoints
            graph = profiles[name].default_graph if name and own else None
            endpoint = Endpoint(services.client, [place], default_graph=graph, credentials_from=role)
            return cls(services, role, name, endpoint, is_default=own)
        path = Path(place).expanduser()
        if name is None and not path.exists() and (equals or not path.suffix):
            raise SettingsError(f"{head!r} is not a URL, a file or a profile ({', '.join(profiles)})")
        return cls(
            services, role, name, FileStore(path, services.cache.folder / "stores", services.notify), False
        )

    @property
    def place(self) -> str:
        """The URL, without secrets, or the file's path."""
        return str(self.transport.path) if isinstance(self.transport, FileStore) else self.transport.location

    @property
    def spec(self) -> str:
        """What opens this graph again from any folder. It holds no secret."""
        if self.is_default and self.profile_name:
            return self.profile_name
        return f"{self.profile_name}={self.place}" if self.profile_name else self.place

    @property
    def is_limited(self) -> bool:
        """Whether the settings list its host, as they do the public ones."""
        return isinstance(self.transport, Endpoint) and _is_listed(self.transport.location, self.services)

    @property
    def identity(self) -> str:
        """Changes when a file's content does."""
        return self.transport.content_digest if isinstance(self.transport, FileStore) else self.place

    async def open(self) -> Graph:
        if self._graph is None:
            name = self.profile_name or await self._recognised()
            profile = self.services.settings.profiles[name]
            if profile.survey:
                query = self._vocabulary(profile).query("generic/survey")
                profile = surveyed(profile, await self._asked(query, list[TextProperty], read_survey))
            if not self.is_default:
                profile = profile.model_copy(update={"search": None})
            title = name if self.is_default or not profile.survey else self.place
            graph = Graph(title, self._vocabulary(profile), self.transport, self.identity, self.services)
            self._graph = self._graph or graph
        return self._graph

    async def close(self) -> None:
        if self._graph:
            await self._graph.close()
        await self.transport.close()

    async def _recognised(self) -> str:
        profiles = self.services.settings.profiles
        landmarks = [iri(each) for profile in profiles.values() for each in profile.landmarks]
        if not landmarks:
            return "generic"
        query = self._vocabulary(profiles["generic"]).query("literals")
        present = await self._asked(
            query.for_each(landmarks, 1),
            list[str],
            lambda rows: [row["key"].value for row in rows],
        )
        fitting = (
            name for name, each in profiles.items() if each.landmarks and {*each.landmarks} <= {*present}
        )
        return str(next(fitting, "generic"))

    def _vocabulary(self, profile: Profile) -> Vocabulary:
        return Vocabulary(profile, self.services.settings.alignment.languages)

    async def _asked(self, query: Query, kind: Any, read: Callable[[Any], Any]) -> Any:
        transport: Transport = self.transport

        async def fetch(keys: Sequence[str], deliver: Deliver[Any]) -> None:
            deliver({keys[0]: read((await transport.select(str(query))).rows)})

        scope = f"surveys:{digest(self.identity, str(query))}"
        return (await Lookup(self.services.cache, scope, kind, fetch).get([""]))[""]


def _is_listed(url: str, services: Services) -> bool:
    address, hosts = Address.parse(url), services.settings.network.hosts
    return address.host in hosts or address.authority in hosts
