"""What is asked, and between which graphs."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import NamedTuple

import msgspec

from glee_federated.concurrency import gathered
from glee_federated.errors import InputError
from glee_federated.model.entity import Link, Record
from glee_federated.scoring.calibration import Calibration
from glee_federated.sources.http.credentials import NO_ROLE
from glee_federated.sources.location import GraphSpec, Location
from glee_federated.sources.protocol import EntitySource
from glee_federated.sources.services import Services
from glee_federated.text.iris import read_iri

_PUBLIC = ("wikidata", "dbpedia")


class Focused(NamedTuple):
    """A source, with a candidate to examine and explain whether or not it is the best."""

    source: str | Record
    target: str


Source = str | Link | Record | Focused


class Question(NamedTuple):
    iri: str
    # A candidate to examine and explain, whether or not it is the best.
    focus: str | None = None
    record: Record | None = None

    @classmethod
    def of(cls, source: Source, prefixes: dict[str, str]) -> "Question":
        if isinstance(source, Focused):
            return cls.of(source.source, prefixes)._replace(focus=read_iri(source.target, prefixes))
        if isinstance(source, Record):
            return cls(source.entity.iri, record=source)
        if isinstance(source, Link):
            return cls(read_iri(source.source, prefixes), source.target and read_iri(source.target, prefixes))
        if not isinstance(source, str):
            raise InputError(f"a source is an IRI, not {type(source).__name__}")
        return cls(read_iri(source, prefixes))

    @property
    def key(self) -> str:
        return f"{self.iri} {_digest(self.record) if self.record else ''} {self.focus or ''}"


class Batch(NamedTuple):
    """Questions that are worked out at once, with all else that their answers depend on."""

    questions: Sequence[Question]
    calibration: Calibration = Calibration()
    # Whether they are one run, whose sources are each other's rivals and neighbours, or each stands alone.
    together: bool = False
    # Links that count as shared neighbours.
    known: tuple[Link, ...] = ()
    # The `time.monotonic` after which no search API is waited for.
    deadline: float | None = None
    # How many sources the whole run has, which decides whether an endpoint's names are listed.
    run_size: int = 0
    # Whether every row needs its explanation and its runners-up.
    explained: bool = True
    # Whether a worker process is to work it out, which changes no answer.
    is_spread: bool = False

    @property
    def circumstances(self) -> object:
        """What a cached answer must have been given under."""
        return (
            self.calibration,
            self.known,
            self.run_size > 1 and self.run_size,
            self.explained,
            self.together and [each.key for each in self.questions],
        )


class Route(NamedTuple):
    source: EntitySource | None  # None for records
    target: EntitySource

    @property
    def finds_duplicates(self) -> bool:
        """Whether one graph is on both sides."""
        return self.source is not None and self.source.identity == self.target.identity


class Router:
    """A graph that was not given is the public one that fits. The direction follows from the IRI."""

    def __init__(
        self,
        source: GraphSpec | None,
        target: GraphSpec | None,
        services: Services,
        source_role: str,
        target_role: str,
    ) -> None:
        self._services = services
        self.source = None if source is None else Location.parse(source, source_role, services)
        self.target = None if target is None else Location.parse(target, target_role, services)
        self._public: dict[str, Location] = {}

    async def open(self) -> None:
        """Ask the given graphs what they are. It is done once; a failure is a failure of the whole batch."""
        await gathered(self._opened(location) for location in (self.source, self.target) if location)

    async def route(self, question: Question) -> Route:
        if question.record:
            return Route(None, await self.target_of_records())
        target = await self.target.open() if self.target else None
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

    async def target_of_records(self) -> EntitySource:
        return await self.target.open() if self.target else await self.public(_PUBLIC[0])

    async def named(self, name: str | None) -> EntitySource:
        """The graph that a row names as its target graph."""
        for location in filter(None, (self.target, self.source)):
            if (graph := await location.open()).name == name:
                return graph
        known = name is not None and name in self._services.settings.profiles
        return await self.public(name) if name and known else await self.target_of_records()

    async def holder_of(self, class_iri: str | None) -> EntitySource:
        """The graph to list. As with an entity, the graph and the direction follow from a class's IRI."""
        if class_iri is None:
            if self.source is None:
                raise InputError("there is no graph to take the entities from; give --source")
            return await self.source.open()
        if self.source is None:
            for name, profile in self._services.settings.profiles.items():
                if profile.endpoints and class_iri.startswith(profile.kept_classes):
                    return await self.public(name)
        graph = (await self.route(Question(class_iri))).source
        assert graph is not None  # only a record has none
        return graph

    async def public(self, name: str) -> EntitySource:
        if name not in self._public:
            self._public[name] = Location.parse(name, NO_ROLE, self._services)
        return await self._public[name].open()

    def location_of(self, graph: EntitySource) -> Location:
        return next(each for each in self._locations() if each.identity == graph.identity)

    async def close(self) -> None:
        for location in self._locations():
            await location.close()

    async def _opened(self, location: Location) -> None:
        is_new = location.identity is None
        graph = await location.open()
        if is_new and not graph.host:
            from glee_federated.candidates.file_indexes import build_ahead

            await build_ahead(graph)

    def _locations(self) -> list[Location]:
        return [each for each in (self.source, self.target, *self._public.values()) if each]

    async def _owner(self, iri: str) -> EntitySource:
        for name, profile in self._services.settings.profiles.items():
            if profile.endpoints and profile.owns(iri):
                return await self.public(name)
        raise InputError(f"{iri} is in no graph that has a profile; give --source")


def _digest(record: Record) -> str:
    return blake2b(msgspec.msgpack.encode(record), digest_size=8).hexdigest()
