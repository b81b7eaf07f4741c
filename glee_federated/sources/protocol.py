"""The questions that the matcher asks of either side, be it an endpoint or data in memory."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol

from glee_federated.errors import EndpointError
from glee_federated.model.entity import Definition, Entity, Fact
from glee_federated.settings.profile import Profile
from glee_federated.sources.services import Services
from glee_federated.sources.sparql.vocabulary import Vocabulary


class Hit(NamedTuple):
    """An entity that a search found."""

    iri: str
    # Found by a sitelink, not by a name.
    declared: bool = False


class EntitySource(Protocol):
    """A graph or a table. Where a search answers None, it found more than its bound."""

    @property
    def name(self) -> str:
        """What to call it in messages."""

    @property
    def identity(self) -> str:
        """Equal for two sources with the same data: an endpoint's address, or a digest of the content."""

    @property
    def fingerprint(self) -> str:
        """Changes with the identity, and with the code and settings that shape what is read."""

    @property
    def host(self) -> str | None:
        """The endpoint's scheme, host and port; None for data in memory."""

    @property
    def profile(self) -> Profile: ...

    @property
    def vocabulary(self) -> Vocabulary: ...

    @property
    def services(self) -> Services: ...

    async def records(self, iris: Iterable[str]) -> dict[str, Entity | None]:
        """Entities without their incoming edges. None for one of which the source says nothing."""

    async def outlines(self, iris: Iterable[str]) -> dict[str, Entity | None]:
        """Records that need hold only the label, the classes and any redirect."""

    async def entities(self, iris: Iterable[str]) -> dict[str, Entity]:
        """Those that the source has, with their incoming edges unless they are hubs."""

    async def descriptions(self, iris: Iterable[str]) -> dict[str, str]: ...

    async def degrees(self, iris: Iterable[str]) -> dict[str, int]:
        """How many edges point at each entity. An endpoint stops counting just past its bound."""

    async def named(self, names: Iterable[str], most: int | None = None) -> dict[str, tuple[Hit, ...] | None]:
        """The entities with exactly this label or alias. `most` replaces the bound on namesakes."""

    async def holders(self, texts: Iterable[str]) -> dict[str, tuple[Hit, ...] | None]:
        """The entities with exactly this text as a value."""

    async def values_of(self, iris: Iterable[str], properties: Iterable[str]) -> dict[str, tuple[Fact, ...]]:
        """Each entity's facts of these properties alone."""

    async def members(self, class_iri: str | None = None, most: int | None = None) -> list[str]:
        """A class's instances. With no class, every entity but the ontology's terms and mere parts."""

    async def selected(self, query: str) -> list[str]:
        """The IRIs that a user's SELECT query gives."""

    async def search(self, text: str) -> tuple[str, ...]:
        """What the profile's search service finds."""

    async def properties(self, iris: Iterable[str]) -> dict[str, Definition]: ...

    async def classes(self, iris: Iterable[str], hops: int) -> dict[str, Definition]:
        """These classes and those above them, `hops` levels in all."""

    async def versions(self, iris: Sequence[str]) -> dict[str, str | EndpointError]:
        """Each entity's version right now, never from the cache; empty where it has none."""

    async def close(self) -> None: ...
