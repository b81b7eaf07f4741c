"""One source with one candidate, what features may know when they observe it, and the feature protocol."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple, Protocol

from glee_federated.embedding.vectors import Vector
from glee_federated.evidence.agreement import Held
from glee_federated.evidence.observation import Kind, Observation
from glee_federated.evidence.prepared import PreparedEntity
from glee_federated.model.entity import Edge

if TYPE_CHECKING:
    from glee_federated.evidence.classes import CommonClass
    from glee_federated.evidence.concepts import Lineage
    from glee_federated.evidence.neighbours import NeighbourPair
    from glee_federated.evidence.values import ValuePair


@dataclass(eq=False, slots=True)
class Pair:
    source: PreparedEntity
    candidate: PreparedEntity
    common_class: "CommonClass"
    values: "list[ValuePair]" = field(default_factory=list)
    neighbours: "dict[str, NeighbourPair]" = field(default_factory=dict)
    # The paper's S, once it is needed.
    s: float | None = None
    # What no calibration or further match changes, so that it is observed once.
    lasting: list[Observation] | None = None
    observations: list[Observation] = field(default_factory=list)
    # What the observations weigh before any calibration.
    starting_weights: list[float] = field(default_factory=list)
    weights: list[float] = field(default_factory=list)
    # The level of the names, which are observed first. Empty where they are left out.
    name_level: str = ""
    # What a decisive conflict takes from the name: zero or less.
    veto: float = 0.0
    # The log odds of the pair on its own, before other candidates and other sources are considered.
    score: float = 0.0
    # The same from the name and the class alone, which is all that is known of an unread namesake.
    namesake_score: float = 0.0
    # Whether a value, a neighbour or a link agrees: something about this entity, not about its whole class.
    is_firm: bool = False

    def weighed(self) -> Iterator[tuple[Observation, float]]:
        return zip(self.observations, self.weights, strict=True)

    def has(self, *kinds: str) -> bool:
        return any(each.kind in kinds for each in self.observations)


class Frequencies(Protocol):
    """How common names, values and neighbours are in the target."""

    def namesakes(self, candidate: PreparedEntity) -> tuple[int, int]:
        """How many entities bear its label; and how many bear it with any qualifier."""

    def word_weight(self, word: str) -> float:
        """The word's inverse frequency in names; the same for all words where that is not known."""

    def bearers(self, words: tuple[str, ...]) -> tuple[int, float] | None:
        """How many entities have all these words in a name, and how many would by chance."""

    def holders(self, held: Held) -> int | None:
        """How many entities have this value."""

    def degree(self, iri: str) -> int | None:
        """How many edges point at this entity."""

    def share(self, property_iri: str, key: str) -> float:
        """Of the entities that have the property, the share that have this value; 0 if not known."""


# For a source property: its target properties, best first, each with the keys of values that mean the same.
Pairing = Mapping[str, Mapping[str, Mapping[str, str]]]


@dataclass
class Context:
    frequencies: Frequencies
    # The cosine at which the names of two properties say that they mean the same.
    delta: float
    # Lines of evidence that take more than the pair itself: declared links, seeds, imported embeddings.
    links: Callable[[Pair], Iterable[Observation]] = lambda pair: ()
    pairing: Pairing = field(default_factory=dict)
    # The counterparts of source entities, as far as they are known or were matched.
    known: dict[str, str] = field(default_factory=dict)
    # For a neighbour of a candidate, such as its county: the regions that it lies within.
    regions: dict[Edge, list[Edge]] = field(default_factory=dict)
    # Of the texts that are compared by embedding.
    vectors: dict[str, Vector] = field(default_factory=dict)
    in_two_languages: bool = False
    # The classes that the user asked for.
    wanted: "Lineage | None" = None
    # What the counterparts typically have, by the calibration: a label for each property and key.
    typical: Mapping[tuple[str, str], str] = field(default_factory=dict)


class Feature(NamedTuple):
    """One family of evidence: its kinds, with their starting weights and wording, and how it is observed."""

    kinds: Mapping[str, Kind]
    observe: Callable[[Pair, Context], Iterable[Observation]]
    # Whether it is observed again when the calibration changes or more neighbours are matched.
    learns: bool = False
