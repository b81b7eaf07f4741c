"""An entity made ready for comparison. Each part is worked out when it is first needed."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from glee_federated.embedding.encoder import Vector
from glee_federated.evidence.concepts import Concept, Lineage
from glee_federated.model.entity import Edge, Entity
from glee_federated.model.values import Date, Quantity, Text, Value
from glee_federated.text.words import Name, fold, numbers_in, parse_name, years_in

_ABOUT_TIME = re.compile(r"\b(year|date|born|birth|died|death|founded|established|released?|published)\b")
_PAGE_TITLE = re.compile(r"(list)s? of |(category|template):|.*\((disambiguation)\)$", re.IGNORECASE)
_PAGE_CLASS = re.compile(
    r"wiki[mp]edia (?:human name )?(list|category|template|disambiguation)", re.IGNORECASE
)


@dataclass(eq=False)
class PreparedEntity:
    entity: Entity
    name: Name  # empty texts where it has none
    titled: bool  # whether its name is a title, which no other entity of its graph has
    typed: bool  # whether it has a class that can be relied on, and not only loose or implied ones
    lineage: Lineage
    properties: Mapping[str, Concept]
    name_vector: Vector | None
    qualifier_vector: Vector | None
    kind_vector: Vector | None  # of what the description says that it is
    vector: Vector  # for S

    @property
    def iri(self) -> str:
        return self.entity.iri

    @cached_property
    def aliases(self) -> tuple[Name, ...]:
        return tuple(map(parse_name, self.entity.aliases))

    @cached_property
    def name_keys(self) -> frozenset[str]:
        return frozenset(name.key for name in (self.name, *self.aliases) if name.key)

    @cached_property
    def numbers(self) -> frozenset[str]:
        return numbers_in(self.name.key)

    @cached_property
    def description(self) -> str:
        """Folded, between spaces, so that whole words can be looked for."""
        return f" {fold(self.entity.description)} " if self.entity.description else ""

    @cached_property
    def stated_years(self) -> frozenset[int]:
        return years_in(f"{self.name.qualifier} {self.entity.description}")

    @cached_property
    def dated_years(self) -> frozenset[int]:
        dates = (value for values in self.values.get(Date, {}).values() for value in values)
        return frozenset(date.year for date in dates if isinstance(date, Date))

    @cached_property
    def values(self) -> dict[type, dict[Concept, list[Value]]]:
        """By kind, then by property."""
        found: dict[type, dict[Concept, list[Value]]] = {}
        for fact in self.entity.facts:
            concept, value = self.properties[fact.property], fact.value
            if isinstance(value, Quantity) and _is_year(value) and _ABOUT_TIME.search(concept.label.lower()):
                value = Date(int(value.amount))
            found.setdefault(type(value), {}).setdefault(concept, []).append(value)
        return found

    @cached_property
    def neighbours(self) -> dict[str, list[Edge]]:
        """By folded name. One that bears the entity's own name is left out: it may be the candidate."""
        found = defaultdict(list)
        for edge in self.entity.edges:
            if edge.label:
                found[parse_name(edge.label).head_key].append(edge)
        found.pop(self.name.head_key, None)
        return dict(found)

    @cached_property
    def neighbour_iris(self) -> dict[str, Edge]:
        return {edge.iri: edge for edge in self.entity.edges if edge.iri}

    @cached_property
    def mentions(self) -> dict[str, list[Edge]]:
        """Text values, which may name what the other graph has as a neighbour."""
        return {
            parse_name(fact.value.text).head_key: [Edge(fact.property, "", fact.value.text)]
            for fact in self.entity.facts
            if isinstance(fact.value, Text)
        }

    @cached_property
    def roles(self) -> dict[Concept, list[Edge]]:
        """The named neighbours that it points at, by property."""
        found = defaultdict(list)
        for edge in self.entity.edges:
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
    def names_its_kind(self) -> bool:
        own = (fold(path[0].label).partition(" of ")[0] for path in self.lineage.paths if len(path) == 1)
        words = self.name.key.split()
        return len(words) > 1 and any(kind.rpartition(" ")[2] in words for kind in own)

    @cached_property
    def has_local_kind(self) -> bool:
        """Whether a proper name narrows its own class."""
        own = (path[0].label for path in self.lineage.paths if len(path) == 1)
        return any(word[0].isupper() for label in own for word in label.split()[1:])

    @cached_property
    def page_kind(self) -> str | None:
        """For a wiki page that is about no one thing."""
        if self.entity.disambiguates:
            return "disambiguation"
        classes = (path[0].label for path in self.lineage.paths)
        matches = [
            _PAGE_TITLE.match(self.name.text),
            *map(_PAGE_CLASS.match, [self.entity.description, *classes]),
        ]
        return next((match[match.lastindex or 0].lower() for match in matches if match), None)


def are_namesakes(one: PreparedEntity, other: PreparedEntity) -> bool:
    return one.name.head_key == other.name.head_key or not one.name_keys.isdisjoint(other.name_keys)


def in_other_languages(one: PreparedEntity, other: PreparedEntity) -> bool:
    return (
        bool(one.entity.language and other.entity.language) and one.entity.language != other.entity.language
    )


def _is_year(number: Quantity) -> bool:
    return number.unit is None and number.amount.is_integer() and 1000 <= number.amount <= 2100
