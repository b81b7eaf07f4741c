"""What is asked, and between which graphs."""

from typing import NamedTuple

from glee_federated.cache.disk import digest
from glee_federated.concurrency import gathered
from glee_federated.errors import InputError
from glee_federated.model.entity import Link, Record
from glee_federated.sources.location import GraphSpec, Location
from glee_federated.sources.sparql.graph import Graph, Services
from glee_federated.text.iris import read_iri

Source = str | Link | Record
_PUBLIC = ("wikidata", "dbpedia")


class Question(NamedTuple):
    iri: str
    # A candidate to examine and explain, whether or not it is the best.
    focus: str | None = None
    record: Record | None = None

    @classmethod
    def of(cls, source: Source, prefixes: dict[str, str]) -> "Question":
        if isinstance(source, Record):
            return cls(source.entity.iri, record=source)
        if isinstance(source, Link):
            return cls(read_iri(source.source, prefixes), source.target and read_iri(source.target, prefixes))
        return cls(read_iri(source, prefixes))

    @property
    def key(self) -> str:
        return f"{self.iri} {digest(self.record) if self.record else self.focus or ''}"


class Route(NamedTuple):
    source: Graph | None  # None for records
    target: Graph


class Router:
    """A graph that was not given is the public one that fits. The direction follows from the IRI."""

    def __init__(
        self, source: GraphSpec | None, target: GraphSpec | None, services: Services, target_role: str
    ) -> None:
        self._services = services
        self.source = None if source is None else Location.parse(source, "SOURCE", services)
        self.target = None if target is None else Location.parse(target, target_role, services)
        self._public: dict[str, Location] = {}

    async def open(self) -> None:
        """Ask the given graphs what they are. It is done once; a failure is a failure of the whole batch."""
        await gathered(location.open() for location in (self.source, self.target) if location)

    async def route(self, question: Question) -> Route:
        target = await self.target.open() if self.target else None
        if question.record:
            return Route(None, target or await self.public(_PUBLIC[0]))
        source = await self.source.open() if self.source else await self._owner(question.iri)
        if target is None:
            profiles = self._services.settings.profiles
            other = next(name for name in _PUBLIC if profiles[name].namespace != source.profile.namespace)
            return Route(source, await self.public(other))
        if target.profile.owns(question.iri):
            if self.source is None:
                raise InputError(f"{question.iri} is in the target graph already; give --source")
            if source.profile.namespace and not source.profile.owns(question.iri):
                return Route(target, source)
        return Route(source, target)

    async def public(self, name: str) -> Graph:
        if name not in self._public:
            self._public[name] = Location.parse(
                name, "SOURCE" if self.source is None else "TARGET", self._services
            )
        return await self._public[name].open()

    def location_of(self, graph: Graph) -> Location:
        return next(each for each in self._locations() if each.transport is graph.transport)

    async def close(self) -> None:
        for location in self._locations():
            await location.close()

    def _locations(self) -> list[Location]:
        return [each for each in (self.source, self.target, *self._public.values()) if each]

    async def _owner(self, iri: str) -> Graph:
        for name, profile in self._services.settings.profiles.items():
            if profile.endpoints and profile.owns(iri):
                return await self.public(name)
        raise InputError(f"{iri} is in no graph that has a profile; give --source")
