"""Rows turned into entities and definitions. The order of the rows never shows in the result."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from itertools import groupby, islice
from typing import TypeVar

from glee_federated.model.entity import Definition, Edge, Entity, Fact, Role
from glee_federated.model.terms import OWL, RDF, RDFS, Row, Term, is_iri
from glee_federated.model.values import Date, Quantity
from glee_federated.settings.profile import Unit
from glee_federated.settings.schema import Settings
from glee_federated.sources.naming import Holds, holds, readable, spelled
from glee_federated.sources.paths import Step, is_path, path_definition, path_iri, steps_of
from glee_federated.sources.sparql.vocabulary import DOMAIN, EQUIVALENCES, RANGE, Vocabulary
from glee_federated.sources.wikibase import direct_property, read_value_node
from glee_federated.text.characters import plain
from glee_federated.text.dates import astronomical
from glee_federated.text.iris import canonical, item_id, local_name, resource_iri, title_of
from glee_federated.text.literals import point, read_literal, web_address

Statement = TypeVar("Statement", Fact, Edge)

# Wikidata's "unknown value", and DBpedia's sub-records such as Name__1.
_NOT_A_THING = re.compile(r"/\.well-known/genid/|/resource/.+__\d+$")
_AXES = dict.fromkeys(["lat", "latitude", "decimallatitude"], 0)
_AXES |= dict.fromkeys(["long", "lon", "lng", "longitude", "decimallongitude"], 1)
_LONGEST_NAME = 300
_POINT = "http://www.georss.org/georss/point"
_KINDS_OF_PROPERTY = (
    "Object",
    "Datatype",
    "Annotation",
    "Functional",
    "InverseFunctional",
    "Transitive",
    "Symmetric",
)

TYPE, SUBCLASS, SAME_AS = f"{RDF}type", f"{RDFS}subClassOf", f"{OWL}sameAs"
DISJOINT = f"{OWL}disjointWith"
ROLE_OF_TYPE: dict[str, Role] = {
    f"{RDF}Property": "property",
    **{f"{OWL}{kind}Property": "property" for kind in _KINDS_OF_PROPERTY},
    f"{RDFS}Class": "class",
    f"{OWL}Class": "class",
    "http://www.w3.org/2004/02/skos/core#Concept": "concept",
}
ROLE_OF_PREDICATE: dict[str, Role] = {DOMAIN: "property", RANGE: "property", SUBCLASS: "class"}


class Reader:
    """Reads an endpoint's rows. A source in memory applies the same rules to whole columns."""

    def __init__(self, vocabulary: Vocabulary, settings: Settings) -> None:
        profile = self._profile = vocabulary.profile
        self._vocabulary = vocabulary
        self._units = settings.units
        self._unit_items = {item: settings.units[name] for item, name in profile.units.items()}
        self._per_property = settings.bounds.per_property
        self._public = tuple(each.namespace for each in settings.profiles.values() if each.namespace)
        self._language_rank = {tag: rank for rank, tag in enumerate([*vocabulary.languages, ""])}
        self.is_class = lru_cache(50_000)(vocabulary.is_class)
        self._bare_unit: Callable[[str], Unit | None] = lru_cache(50_000)(self._find_bare_unit)
        texts = (*profile.labels, *profile.aliases, *profile.descriptions, profile.version)
        links = (*profile.types, *profile.same_as, *profile.redirects, *profile.disambiguates)
        # The predicates that fill a field of their own, and so give no facts or edges.
        self.reserved = frozenset([*texts, *links, *profile.superclasses])

    def entity(self, iri: str, rows: Sequence[Row]) -> Entity | None:
        if not rows:
            return None
        profile = self._profile
        roles: dict[str | None, list[Term]] = defaultdict(list)
        literals: list[Row] = []
        nodes: list[Row] = []
        related: list[Row] = []
        same_as: set[str] = set()
        for row in rows:
            if "title" in row:
                same_as.add(resource_iri(row["title"].value))
            elif "detail" in row:
                nodes.append(row)
            elif row["p"].value in self.reserved and "via" not in row:
                roles[row["p"].value].append(row["o"])
            elif row["o"].is_literal and "via" in row and row["p"].value in profile.labels:
                related.append({"p": row["via"], "o": Term("bnode", ""), "name": row["o"]})
            else:
                (literals if row["o"].is_literal else related).append(_with_path(row))

        iris = partial(_iris, roles)
        labels = self._texts(roles, profile.labels)
        stated = labels[0] if labels else self._composed_name(literals) or title_of(iri)
        names = dict.fromkeys([*labels, *self._texts(roles, profile.aliases)])
        edges, addresses = self._edges(iri, related, incoming=False)
        merged = [other for other in iris([SAME_AS]) if profile.owns(other) and not labels]
        same_as.update(map(canonical, iris(profile.same_as)))
        return Entity(
            iri,
            label := self.titled(iri, stated),
            aliases=tuple(name for name in names if name not in (label, stated))[: self._per_property],
            description=next(iter(self._texts(roles, profile.descriptions)), ""),
            classes=tuple(filter(self.is_class, iris(profile.types)))[: self._per_property],
            facts=self._facts(literals, nodes, addresses),
            edges=edges,
            same_as=tuple(sorted(same_as)),
            merged_into=next(iter(merged), None),
            redirects_to=next(iter(iris(profile.redirects)), None),
            disambiguates=tuple(iris(profile.disambiguates)),
            version=max((term.value for term in roles.get(profile.version, ())), default=None),
            language=_language(stated, (term for each in profile.labels for term in roles.get(each, ()))),
            role=role_of(iri, iris([TYPE]), [*filter(None, roles), *(edge.property for edge in edges)]),
        )

    def bare(self, iri: str) -> Entity:
        """An entity that the graph only points at."""
        return Entity(iri, title_of(iri))

    def incoming(self, iri: str, rows: Sequence[Row]) -> tuple[Edge, ...]:
        return self._edges(iri, rows, incoming=True)[0]

    def definition(self, iri: str, rows: Sequence[Row]) -> Definition:
        if is_path(iri):
            return path_definition(iri, readable)
        found: dict[str | None, list[Term]] = defaultdict(list)
        for row in rows:
            found[row["p"].value].append(row["o"])
        labels = self._texts(found, self._vocabulary.term_labels)
        aliases = self._texts(found, self._profile.aliases[:1])
        names = filter(None, [*labels[:1], spelled(iri), *(aliases if labels else ())])

        def classes(*properties: str) -> tuple[str, ...]:
            return tuple(filter(self.is_class, _iris(found, properties)))

        return Definition(
            iri,
            tuple(dict.fromkeys(names)),
            classes(*self._profile.superclasses),
            tuple(_iris(found, EQUIVALENCES)),
            classes(DOMAIN),
            classes(RANGE),
            classes(DISJOINT),
        )

    def fact(self, predicate: str, literal: Term) -> Fact | None:
        value = read_literal(literal, self._units, self._bare_unit(predicate))
        if not self._profile.year_zero and isinstance(value, Date) and literal.value.startswith("-"):
            value = astronomical(value)
        return Fact(predicate, value) if value else None

    def value_node(self, row: Row) -> Fact | None:
        return read_value_node(row, self._unit_items)

    def rank(self, language: str | None) -> int:
        """Lower for a language that is wanted more."""
        return self._language_rank.get((language or "").lower(), len(self._language_rank))

    def titled(self, iri: str, label: str) -> str:
        """The label as the IRI's title spells it. Old dumps drop commas: "Daye Hubei" for Daye,_Hubei."""
        if (
            self._profile.titled
            and label
            and (title := title_of(iri)) != label
            and plain(title) == plain(label)
        ):
            return title or label
        return label

    def is_public(self, iri: str) -> bool:
        """Whether a profile's namespace holds it, which makes it a neighbour even where it has no name."""
        return iri.startswith(self._public)

    def name_part(self, predicate: str) -> Holds | None:
        """In an unknown graph, whether the predicate holds given names or family names."""
        if self._profile.survey and not is_path(predicate):
            return part if (part := holds(predicate)) in (Holds.GIVEN_NAME, Holds.FAMILY_NAME) else None
        return None

    def _composed_name(self, literals: Sequence[Row]) -> str:
        parts = [(self.name_part(row["p"].value), row["o"].value) for row in literals]
        return composed_name((part, text) for part, text in parts if part)

    def _texts(self, roles: dict[str | None, list[Term]], properties: Iterable[str]) -> list[str]:
        terms = [
            (self.rank(term.language), order, name_text(term.value))
            for order, each in enumerate(properties)
            for term in roles.get(each, ())
            if term.is_literal
        ]
        return [text for *_, text in sorted(terms) if text]

    def _edges(self, iri: str, rows: Sequence[Row], *, incoming: bool) -> tuple[tuple[Edge, ...], list[Fact]]:
        """The neighbours, and the nameless IRIs on other hosts, which are web addresses."""
        names: dict[tuple[str, str], tuple[int, str]] = {}
        for row in rows:
            node, label = row["o"], row.get("name")
            text = name_text(label.value) if label and label.is_literal else ""
            named = (self.rank(label.language), text) if label and text else (999, "")
            # A blank node has no address of its own, so its name tells it from the next.
            key = (row["p"].value, node.value if node.is_iri else f"_:{named[1]}")
            if key not in names or named < names[key]:
                names[key] = named
        edges, addresses = [], []
        for (predicate, other), (_, name) in sorted(names.items()):
            if not is_iri(predicate):
                continue
            if other.startswith("_:"):
                edges += [Edge(predicate, "", name, incoming)] if name else []
            elif other == iri or not can_be_neighbour(other):
                continue
            elif name or self.is_public(other) or host_of(other) == host_of(iri):
                edges.append(Edge(predicate, other, self.titled(other, name) or title_of(other), incoming))
            elif not incoming:
                addresses.append(Fact(predicate, web_address(other)))
        return (tuple(edges) if incoming else self._trimmed(edges)), addresses

    def _facts(self, literals: Sequence[Row], nodes: Sequence[Row], facts: list[Fact]) -> tuple[Fact, ...]:
        facts += filter(None, map(self.value_node, nodes))
        detailed = set(map(direct_property, nodes))
        axes: list[Fact] = []
        for row in literals:
            predicate = row["p"].value
            if predicate not in detailed and is_iri(predicate) and (fact := self.fact(predicate, row["o"])):
                (facts if axis_of(predicate) is None else axes).append(fact)
        facts += filter(None, [point_of(axes)])
        return self._trimmed(sorted(set(facts), key=fact_order))

    def _trimmed(self, statements: Sequence[Statement]) -> tuple[Statement, ...]:
        if len(statements) <= self._per_property:
            return tuple(statements)
        groups = groupby(statements, lambda statement: statement.property)
        return tuple(statement for _, group in groups for statement in islice(group, self._per_property))

    def _find_bare_unit(self, predicate: str) -> Unit | None:
        patterns = self._profile.bare_units
        return next((self._units[patterns[each]] for each in patterns if re.search(each, predicate)), None)


def name_text(text: str) -> str:
    return text.strip()[:_LONGEST_NAME]


def composed_name(parts: Iterable[tuple[Holds, str]]) -> str:
    """A person's name, from the given and the family name that the graph keeps apart."""
    texts = {part: name_text(text) for part, text in sorted(parts, key=lambda each: each[1], reverse=True)}
    return f"{texts.get(Holds.GIVEN_NAME, '')} {texts.get(Holds.FAMILY_NAME, '')}".strip()


def can_be_neighbour(iri: str) -> bool:
    return is_iri(iri) and not _NOT_A_THING.search(iri)


def role_of(iri: str, types: Iterable[str], predicates: Iterable[str]) -> Role:
    found = {*map(ROLE_OF_TYPE.get, types), *map(ROLE_OF_PREDICATE.get, predicates)}
    if "property" in found or item_id(iri).startswith("P"):
        return "property"
    return "class" if "class" in found else "concept" if "concept" in found else "thing"


def fact_order(fact: Fact) -> tuple[str, str]:
    return fact.property, repr(fact.value)


@lru_cache(50_000)
def axis_of(predicate: str) -> int | None:
    """0 for a latitude and 1 for a longitude, of the entity or of a part of it."""
    steps = steps_of(predicate)
    return (
        None if any(step.backwards for step in steps) else _AXES.get(local_name(steps[-1].predicate).lower())
    )


def point_of(axes: Iterable[Fact]) -> Fact | None:
    """The place that an entity's latitude and longitude give."""
    least = {axis_of(fact.property): fact.value for fact in sorted(axes, key=fact_order, reverse=True)}
    latitude, longitude = least.get(0), least.get(1)
    if isinstance(latitude, Quantity) and isinstance(longitude, Quantity):
        if place := point(latitude.amount, longitude.amount):
            return Fact(_POINT, place)
    return None


def _with_path(row: Row) -> Row:
    """A row about a part of an entity, as a row about the entity."""
    if "via" not in row:
        return row
    return row | {"p": Term("uri", path_iri([Step(row["via"].value), Step(row["p"].value)]))}


def main_language(tag: str | None) -> str:
    """The tag without its region; empty for a text that is in no language or in all."""
    language = (tag or "").partition("-")[0].lower()
    return "" if language == "mul" else language


def _language(label: str, terms: Iterable[Term]) -> str:
    languages = {main_language(term.language) for term in terms if name_text(term.value) == label}
    return languages.pop() if len(languages) == 1 else ""


def _iris(objects: dict[str | None, list[Term]], properties: Iterable[str]) -> list[str]:
    found = {term.value for each in properties for term in objects.get(each, ()) if term.is_iri}
    return sorted(filter(is_iri, found))


def host_of(iri: str) -> str:
    return iri.split("/", 3)[2] if "://" in iri else iri.partition(":")[0]
