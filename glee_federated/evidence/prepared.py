"""An entity made ready for comparison. Each part is worked out when it is first needed."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from propcache.api import cached_property

from glee_federated.embedding.vectors import Vector
from glee_federated.evidence.agreement import Held, key_of
from glee_federated.evidence.concepts import Concept, Lineage
from glee_federated.model.entity import Edge, Entity, Fact
from glee_federated.model.values import Date, Identifier, Point, Text
from glee_federated.text.countries import country_name, country_of
from glee_federated.text.folding import is_english
from glee_federated.text.identifiers import identified
from glee_federated.text.phrases import kinds_in
from glee_federated.text.values import refined
from glee_federated.text.words import Name, fold, numbers_in, parse_name, transliterated, years_in

_PAGE_TITLE = re.compile(r"(list)s? of |(category|template):|.*\((disambiguation)\)$", re.IGNORECASE)
_PAGE_CLASS = re.compile(
    r"wiki[mp]edia (?:human name )?(list|category|template|disambiguation)", re.IGNORECASE
)
_MOST_ALIASES_READ = 12
# In the place of a property, among an entity's traits.
CLASS, PROPERTY = "class", "property"


class Attribute:
    """What one property of an entity holds: data values, or the neighbours that it points at."""

    __slots__ = ("concept", "countries", "has_neighbours", "keys", "least_closeness", "schemes", "values")

    def __init__(self, concept: Concept, values: list[Held]) -> None:
        self.concept, self.values = concept, values
        self.keys = dict(zip(map(key_of, values), values, strict=True))
        first = values[0]
        self.has_neighbours = isinstance(first, Edge)
        self.schemes = {each.scheme for each in values if isinstance(each, Identifier) and each.scheme}
        # How alike two properties' names must be for unequal values to be worth comparing.
        self.least_closeness = 0.0 if isinstance(first, Point) else 0.6 if isinstance(first, Text) else 0.3
        # By code, where the property is about a country. The code is empty for what names none.
        self.countries: dict[str, Held] = {}
        if concept.is_country:
            self.countries = {country_of(_text(each)) or "": each for each in values}


@dataclass(eq=False)
class PreparedEntity:
    entity: Entity
    name: Name  # empty texts where it has none
    titled: bool  # whether its name is a title, which no other entity of its graph has
    encyclopaedic: bool  # whether its graph describes the things that Wikipedia does
    is_row: bool  # whether it is a row of a table, or a query, and not a node of a graph
    typed: bool  # whether it has a class that can be relied on, and not only loose or implied ones
    lineage: Lineage
    properties: Mapping[str, Concept]
    # How a title words a kind of thing, where a description words it otherwise.
    title_words: Mapping[str, str] = field(default_factory=dict)
    name_vector: Vector | None = None
    vector: Vector | None = None  # for S
    iri: str = field(init=False)

    def __post_init__(self) -> None:
        self.iri = self.entity.iri

    @property
    def is_english(self) -> bool:
        return is_english(self.entity.language)

    @cached_property
    def aliases(self) -> tuple[Name, ...]:
        return tuple(map(parse_name, (*self.entity.aliases, *self.entity.foreign_names)))

    @cached_property
    def name_keys(self) -> frozenset[str]:
        return frozenset(name.key for name in (self.name, *self.aliases) if name.key)

    @cached_property
    def name_words(self) -> frozenset[str]:
        return frozenset(self.name.key.split())

    @cached_property
    def readings(self) -> frozenset[str]:
        """The ways to read its label, each with its words in sorted order."""
        return readings_of(self.name)

    @cached_property
    def all_readings(self) -> frozenset[str]:
        """The same, with its aliases."""
        return self.readings.union(
            *map(readings_of, self.aliases[:_MOST_ALIASES_READ]), map(unordered, self.name_keys)
        )

    @cached_property
    def ordered_keys(self) -> list[str]:
        """The keys of all its names, the cleanest first."""
        name = self.name
        keys = [*name.forms[:1], name.key, *name.forms[1:2], *(each.key for each in self.aliases)]
        keys += [] if name.key.isascii() else [transliterated(name.key)]
        return list(dict.fromkeys(filter(None, keys)))

    @cached_property
    def numbers(self) -> frozenset[str]:
        """Life years and footnote marks are not among them."""
        numbers = numbers_in(self.name.key)
        return numbers & numbers_in(self.name.forms[0]) if numbers and self.name.forms else numbers

    @cached_property
    def description(self) -> str:
        """Folded, between spaces, so that whole words can be looked for."""
        return f" {fold(self.entity.description)} " if self.entity.description else ""

    @cached_property
    def kind(self) -> str:
        """What its description says that it is, in the words of a title."""
        kind = next(iter(kinds_in(self.entity.description)), "") if self.is_english else ""
        return self.title_words.get(kind) or self.title_words.get(kind.rpartition(" ")[2], kind)

    @cached_property
    def stated_years(self) -> frozenset[int]:
        return years_in(f"{self.name.qualifier} {self.entity.description}")

    @cached_property
    def qualifier_years(self) -> frozenset[int]:
        return years_in(self.name.qualifier)

    @cached_property
    def dated_years(self) -> frozenset[int]:
        return frozenset(fact.value.year for fact in self.facts if isinstance(fact.value, Date))

    @cached_property
    def facts(self) -> tuple[Fact, ...]:
        """Read again in the light of their properties. A declared link to a catalogue is an identifier."""
        facts = [
            Fact(fact.property, refined(fact.value, self.properties[fact.property].definition))
            for fact in self.entity.facts
        ]
        if SAME_AS in self.properties:
            facts += [Fact(SAME_AS, found) for iri in self.entity.same_as if (found := identified(iri))]
        return tuple(facts)

    @cached_property
    def attributes(self) -> dict[str, Attribute]:
        """By property."""
        held: dict[str, list[Held]] = defaultdict(list)
        for fact in self.facts:
            held[fact.property].append(fact.value)
        for edge in self.entity.edges:
            if not edge.incoming:
                held[edge.property].append(edge)
        return {iri: Attribute(self.properties[iri], values) for iri, values in held.items()}

    @cached_property
    def data_attributes(self) -> list[Attribute]:
        return [each for each in self.attributes.values() if not each.has_neighbours]

    @cached_property
    def country_attributes(self) -> list[Attribute]:
        return [each for each in self.attributes.values() if each.countries]

    @cached_property
    def value_keys(self) -> frozenset[str]:
        """Of its data values."""
        return frozenset().union(*(each.keys for each in self.data_attributes))

    @cached_property
    def relations(self) -> set[tuple[Concept, bool]]:
        """The properties of its edges, each with whether the edge points at it."""
        return {(self.properties[edge.property], edge.incoming) for edge in self.entity.edges}

    @cached_property
    def traits(self) -> dict[str, Mapping[str, object]]:
        """By property, the keys of its neighbours; and its classes and its properties, by IRI."""
        found: dict[str, Mapping[str, object]] = {
            iri: each.keys for iri, each in self.attributes.items() if each.has_neighbours
        }
        found[PROPERTY] = {iri: each.concept for iri, each in self.attributes.items()}
        return found | ({CLASS: {each.iri: each for each in self.lineage.own}} if self.typed else {})

    @cached_property
    def neighbours(self) -> dict[str, list[Edge]]:
        """By folded name. One that bears the entity's own name is left out: it may be the candidate."""
        found: dict[str, list[Edge]] = {}
        for edge in self.entity.edges:
            if edge.label:
                found.setdefault(self._key(edge), []).append(edge)
        found.pop(self.name.head_key, None)
        return found

    @cached_property
    def neighbour_iris(self) -> dict[str, Edge]:
        return {edge.iri: edge for edge in self.entity.edges if edge.iri}

    @cached_property
    def mentions(self) -> dict[str, list[Edge]]:
        """Text values, which may name what the other graph has as a neighbour."""
        edges = (
            Edge(fact.property, "", fact.value.text) for fact in self.facts if isinstance(fact.value, Text)
        )
        return {self._key(edge): [edge] for edge in edges}

    @cached_property
    def roles(self) -> dict[Concept, list[Edge]]:
        """The named neighbours that it points at, by property. A row's are named by its cells."""
        found = defaultdict(list)
        mentioned = (edges[0] for edges in self.mentions.values()) if self.is_row else ()
        for edge in (*self.entity.edges, *mentioned):
            if edge.label and not edge.incoming:
                found[self.properties[edge.property]].append(edge)
        return dict(found)

    @cached_property
    def context(self) -> frozenset[str]:
        """Every word in what is known about it."""
        aliases = (name.full_key for name in self.aliases)
        texts = [self.name.full_key, self.description, *aliases, *self.lineage.keys]
        return frozenset(" ".join([*texts, *self.neighbours, *self.mentions]).split())

    @cached_property
    def kinds_named(self) -> frozenset[str]:
        """The words of its name that say what it is, as in "Eslöv Municipality"."""
        own = (fold(each.label).partition(" of ")[0].rpartition(" ")[2] for each in self.lineage.own)
        return self.name_words.intersection(own) if len(self.name_words) > 1 else frozenset()

    @cached_property
    def page_kind(self) -> str | None:
        """For a wiki page that is about no one thing."""
        if self.entity.disambiguates:
            return "disambiguation"
        if not self.encyclopaedic:
            return None
        classes = (path[0].label for path in self.lineage.paths)
        matches = [
            _PAGE_TITLE.match(self.name.text),
            *map(_PAGE_CLASS.match, [self.entity.description, *classes]),
        ]
        return next((match[match.lastindex or 0].lower() for match in matches if match), None)

    def _key(self, edge: Edge) -> str:
        """A country has one key under all its names."""
        is_country = self.properties[edge.property].is_country
        return (is_country and country_key(edge.label)) or parse_name(edge.label).head_key


SAME_AS = "http://www.w3.org/2002/07/owl#sameAs"


def country_key(name: str) -> str | None:
    code = country_of(name)
    return code and fold(country_name(code) or name)


def unordered(key: str) -> str:
    return " ".join(sorted(key.split()))


@lru_cache(100_000)
def readings_of(name: Name) -> frozenset[str]:
    return frozenset(map(unordered, (name.key, *name.forms))) if name.key else frozenset()


def are_namesakes(one: PreparedEntity, other: PreparedEntity) -> bool:
    return one.name.head_key == other.name.head_key or not one.all_readings.isdisjoint(other.all_readings)


def _text(held: Held) -> str:
    return held.label if isinstance(held, Edge) else str(held)
