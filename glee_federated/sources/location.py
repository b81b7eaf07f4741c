"""Where a graph is, and which profile it has: the meaning of `--source` and `--target`."""

import asyncio
import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Protocol, runtime_checkable

from glee_federated.cache.disk import digest
from glee_federated.cache.lookup import Deliver, Lookup
from glee_federated.errors import InputError, SettingsError
from glee_federated.model.entity import Record
from glee_federated.model.terms import iri
from glee_federated.settings.paths import code_digest, shipped
from glee_federated.settings.profile import Profile
from glee_federated.sources.http.address import Address
from glee_federated.sources.http.client import Endpoint
from glee_federated.sources.http.credentials import Keyring
from glee_federated.sources.memory.files import DataFile
from glee_federated.sources.protocol import EntitySource
from glee_federated.sources.services import Services
from glee_federated.sources.sparql.connection import Connection
from glee_federated.sources.sparql.graph import Graph
from glee_federated.sources.sparql.vocabulary import Vocabulary
from glee_federated.sources.survey import TextProperty, read_survey, recognised, surveyed


@runtime_checkable
class RdflibGraph(Protocol):
    context_aware: bool

    def serialize(self, *, format: str, encoding: str) -> Any: ...


GraphSpec = str | os.PathLike[str] | Sequence[Record] | RdflibGraph
# The name of an endpoint's profile, and what a survey found of its texts.
_Findings = tuple[str, list[TextProperty]]


def sample_spec(profile: str) -> str:
    return f"{profile}={shipped('sample') / profile}.ttl"


@dataclass
class Location:
    """A graph before anything was asked of it. With no `profile_name`, the graph itself tells which."""

    services: Services
    role: str
    profile_name: str | None
    transport: Endpoint | DataFile | Sequence[Record] | RdflibGraph
    is_default: bool = False
    # An endpoint's first address, with its secrets. A failover changes the one that it uses.
    address: Address | None = field(init=False)
    _source: EntitySource | None = None
    _opening: asyncio.Lock = field(default_factory=asyncio.Lock)

    def __post_init__(self) -> None:
        self.address = self.transport.address if isinstance(self.transport, Endpoint) else None

    @classmethod
    def parse(cls, spec: GraphSpec, role: str, services: Services) -> "Location":
        """`spec` is a profile, a URL, a file, `PROFILE=LOCATION` or data; `role` picks the credentials."""
        if not isinstance(spec, str | os.PathLike):
            return cls(services, role, None, _checked(spec))
        text, profiles, keyring = os.fspath(spec), services.settings.profiles, Keyring(services.home)
        head, equals, tail = text.partition("=")
        name, place = (head.lower(), tail) if head.lower() in profiles else (None, text)
        if name is None:
            name = next((each for each in profiles if text in profiles[each].endpoints), None)
        if name is not None and not (equals and place) and place != text:
            # "wikidata=$UNSET" must not send a private graph's names to the public service.
            if equals or not profiles[name].endpoints:
                raise SettingsError(f"the profile {name} needs a location: {name}=URL or {name}=FILE")
            urls, graph = profiles[name].endpoints, profiles[name].default_graph
            group = None if _is_listed(urls[0], services) else keyring.group_for(urls[0], role)
            endpoint = Endpoint(services.client, urls, default_graph=graph, credentials_from=group)
            return cls(services, role, name, endpoint, is_default=True)
        if "://" in (place if name else head):
            own = name is not None and place in profiles[name].endpoints
            graph = profiles[name].default_graph if name and own else None
            endpoint = Endpoint(
                services.client, [place], default_graph=graph, credentials_from=keyring.group_for(place, role)
            )
            return cls(services, role, name, endpoint, is_default=own)
        path = Path(place).expanduser()
        if name is None and "#" not in head and not path.exists() and (equals or not path.suffix):
            raise SettingsError(f"{head!r} is not a URL, a file or a profile ({', '.join(profiles)})")
        return cls(services, role, name, DataFile(path))

    @property
    def place(self) -> str:
        """The URL, without secrets; the file's path; or words for data that a program handed over."""
        if isinstance(self.transport, Endpoint):
            return self.transport.location
        if isinstance(self.transport, DataFile):
            return self.transport.place
        kind = "table" if isinstance(self.transport, Sequence) else "graph"
        return f"the {self.role.lower() or 'given'} {kind}"

    @property
    def spec(self) -> str:
        """What opens this graph again from any folder. It holds no secret."""
        if not isinstance(self.transport, Endpoint | DataFile):
            raise SettingsError(f"{self.place} is only in this program's memory; write it to a file first")
        if self.is_default and self.profile_name:
            return self.profile_name
        return f"{self.profile_name}={self.place}" if self.profile_name else self.place

    @property
    def is_limited(self) -> bool:
        """Whether the settings list its host, as they do the public ones."""
        return isinstance(self.transport, Endpoint) and _is_listed(self.transport.location, self.services)

    @property
    def identity(self) -> str | None:
        """That of the source, once it is open."""
        return self._source.identity if self._source else None

    async def open(self) -> EntitySource:
        if self._source is None:
            if isinstance(self.transport, Endpoint):
                graph = await self._connected(self.transport)
                self._source = self._source or graph
            else:
                async with self._opening:
                    self._source = self._source or await asyncio.to_thread(self._in_memory, self.transport)
        return self._source

    async def close(self) -> None:
        if self._source:
            await self._source.close()
        if isinstance(self.transport, Endpoint):
            await self.transport.close()

    def _in_memory(self, data: DataFile | Sequence[Record] | RdflibGraph) -> EntitySource:
        from glee_federated.sources.memory import opening

        if isinstance(data, DataFile):
            return opening.open_file(data, self.profile_name, self.services)
        if isinstance(data, Sequence):
            return opening.open_records(data, self.place, self.services)
        try:
            quads = data.serialize(format="nquads" if data.context_aware else "nt", encoding="utf-8")
        except Exception as error:  # rdflib raises nothing narrower for an invalid IRI
            raise InputError(f"cannot read {self.place}: {error}") from error
        return opening.open_quads(quads, self.place, self.services)

    async def _connected(self, endpoint: Endpoint) -> Graph:
        profiles = self.services.settings.profiles
        if self.profile_name and not profiles[self.profile_name].survey:
            return self._graph(endpoint, self.profile_name, [])

        async def fetch(keys: Sequence[str], deliver: Deliver[_Findings]) -> None:
            deliver({keys[0]: await self._examined(endpoint)})

        asked = code_digest("sources"), profiles, self.profile_name
        scope = f"surveys:{digest(self._endpoint_identity, asked)}"
        findings: Lookup[_Findings] = Lookup(self.services.cache, scope, _Findings, fetch)
        return self._graph(endpoint, *(await findings.get([""]))[""])

    async def _examined(self, endpoint: Endpoint) -> _Findings:
        profiles, connection = self.services.settings.profiles, Connection(endpoint, self.services)
        name = self.profile_name or await self._recognised(connection)
        if not profiles[name].survey:
            return name, []
        survey = self._vocabulary(profiles[name]).query("generic/survey")
        texts = read_survey((await connection.insist(survey)).rows)
        # What an endpoint says while it is still empty must not be remembered.
        graph = self._graph(endpoint, name, texts)
        try:
            await graph.require_entities()
        finally:
            await graph.close()
        return name, texts

    def _graph(self, endpoint: Endpoint, name: str, texts: Sequence[TextProperty]) -> Graph:
        profile = self.services.settings.profiles[name]
        if profile.survey:
            profile = surveyed(profile, texts)
        if not self.is_default:
            profile = profile.model_copy(update={"search": None})
        title = name if self.is_default or not profile.survey else self.place
        return Graph(title, self._vocabulary(profile), endpoint, self._endpoint_identity, self.services)

    @cached_property
    def _endpoint_identity(self) -> str:
        assert self.address is not None
        return Keyring(self.services.home).identity(self.address)

    async def _recognised(self, connection: Connection) -> str:
        profiles = self.services.settings.profiles
        landmarks = [iri(each) for profile in profiles.values() for each in profile.landmarks]
        if not landmarks:
            return "generic"
        query = self._vocabulary(profiles["generic"]).query("literals").for_each(landmarks, 1)
        return recognised(profiles, (row["key"].value for row in (await connection.insist(query)).rows))

    def _vocabulary(self, profile: Profile) -> Vocabulary:
        return Vocabulary(profile, self.services.settings.alignment.languages)


def _checked(data: object) -> Sequence[Record] | RdflibGraph:
    if isinstance(data, RdflibGraph):
        return data
    if isinstance(data, Sequence) and all(isinstance(each, Record) for each in data):
        return data
    raise InputError(
        f"a graph is a profile, a URL, a file, an rdflib graph or records, not {type(data).__name__}"
    )


def _is_listed(url: str, services: Services) -> bool:
    address, hosts = Address.parse(url), services.settings.network.hosts
    return address.host in hosts or address.authority in hosts
