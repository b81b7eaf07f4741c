"""Classes and properties with their embedded names, and the class hierarchy above an entity."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from propcache.api import cached_property

from glee_federated.embedding.vectors import Vector
from glee_federated.model.entity import Definition
from glee_federated.text.topics import event_named
from glee_federated.text.values import topic_of
from glee_federated.text.words import fold

_BY_ALIAS = 0.95
_MOST_KEPT = 5000


class _Closeness(dict["Concept", float]):
    """From one concept to each other, worked out when it is first asked for."""

    def __init__(self, concept: "Concept") -> None:
        self._concept = concept

    def __missing__(self, other: "Concept") -> float:
        if len(self) > _MOST_KEPT:
            self.clear()
        one = self._concept
        if one.equivalents.isdisjoint(other.equivalents):
            self[other] = max(one.cosine(other), 0.0 if one.keys.isdisjoint(other.keys) else _BY_ALIAS)
        else:
            self[other] = 1.0
        return self[other]


@dataclass(eq=False)
class Concept:
    definition: Definition
    iri: str
    label: str
    keys: frozenset[str]
    equivalents: frozenset[str]
    vector: Vector | None  # None where it has no name
    # Of a property that dates a birth, a death or the like.
    event: str | None = None
    # `closeness` as a mapping, which is quicker in a loop.
    closeness_to: Mapping["Concept", float] = field(init=False, repr=False)

    def __post_init__(self) -> None:
        self.closeness_to = _Closeness(self)

    @classmethod
    def of(cls, definition: Definition, vectors: Mapping[str, Vector]) -> "Concept":
        label = definition.names[0] if definition.names else ""
        # Wikidata's property P569 is declared as entity/P569, and used as prop/direct/P569.
        iris = {
            each.replace("/prop/direct/", "/entity/") for each in (definition.iri, *definition.equivalents)
        }
        keys = frozenset(map(fold, definition.names))
        if event := event_named(label):
            iris.add(event)
        return cls(definition, definition.iri, label, keys, frozenset(iris), vectors.get(label), event)

    @cached_property
    def is_country(self) -> bool:
        """Whether, as a property, it gives a country."""
        return topic_of(self.definition).country

    def cosine(self, other: "Concept") -> float:
        """Of the two labels alone, as in the paper."""
        return 0.0 if self.vector is None or other.vector is None else float(self.vector @ other.vector)

    def closeness(self, other: "Concept") -> float:
        """From labels, aliases and declared equivalences together."""
        return self.closeness_to[other]


ClassPath = tuple[Concept, ...]


@dataclass(eq=False, frozen=True, slots=True)
class Lineage:
    """The shortest path to each class above an entity. A path's length is the number of hops."""

    paths: tuple[ClassPath, ...]
    # With the asserted classes that lie beyond the hop limit.
    classes: tuple[Concept, ...]
    keys: frozenset[str]
    # The classes one hop above the entity.
    own: tuple[Concept, ...] = ()


NO_LINEAGE = Lineage((), (), frozenset())


def lineage_of(
    asserted: Sequence[str],
    definitions: Mapping[str, Definition],
    concepts: Mapping[str, Concept],
    hops: int,
    *,
    most_specific: bool,
) -> Lineage:
    start = list(asserted)
    if most_specific:
        # DBpedia asserts every superclass too, which would make all things meet at the first hop.
        implied = {parent for each in asserted for parent in definitions[each].parents if parent != each}
        start = [each for each in asserted if each not in implied] or start
    paths: dict[str, ClassPath] = {each: (concepts[each],) for each in start}
    level = start
    for _ in range(hops - 1):
        above = [(parent, each) for each in level for parent in definitions[each].parents]
        level = []
        for parent, child in above:
            if parent not in paths:
                paths[parent] = (*paths[child], concepts[parent])
                level.append(parent)
    classes = tuple(concepts[each] for each in dict.fromkeys([*paths, *asserted]) if concepts[each].label)
    return Lineage(
        tuple(path for path in paths.values() if path[-1].label),
        classes,
        frozenset().union(*(each.keys for each in classes)),
        tuple(concepts[each] for each in start if concepts[each].label),
    )
