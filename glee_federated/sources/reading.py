"""Rows turned into entities and definitions. The order of the rows never shows in the result."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from itertools import groupby, islice
from typing import TypeVar

from glee_federated.model.entity import Definition, Edge, Entity, Fact
from glee_federated.model.terms import OWL, Row, Term, is_iri
from glee_federated.model.values import Quantity
from glee_federated.settings.profile import Unit
from glee_federated.settings.schema import Settings
from glee_federated.sources.sparql.vocabulary import DOMAIN, EQUIVALENCES, RANGE, Vocabulary
from glee_federated.sources.wikibase import direct_property, read_value_node
from glee_federated.text.iris import canonical, local_name, resource_iri, title_of, words_of
from glee_federated.text.literals import point, read_literal, web_address

Statement = TypeVar("Statement", Fact, Edge)

# Wikidata's "unknown value", and DBpedia's sub-records such as Name__1.
_NOT_A_THING = re.compile(r"/\.well-known/genid/|/resource/.+__\d+$")
_AXES = {"lat": 0, "latitude": 0, "long": 1, "lon": 1, "lng": 1, "longitude": 1}
_LONGEST_NAME = 300


class Reader:
    def __init__(self, vocabulary: Vocabulary, settings: Settings) -> None:
        profile = self._profile = vocabulary.profile
        self._vocabulary = vocabulary
        self._units = settings.units
        self._unit_items = {item: settings.units[name] for item, name in profile.units.items()}
        self._per_property = settings.bounds.per_property
        self._public = tuple(each.namespace for each in settings.profiles.values() if each.namespace)
        self._language_rank = {tag: rank for rank, tag in enumerate([*vocabulary.languages, ""])}
        self._is_class = lru_cache(50_000)(vocabulary.is_class)
        self._bare_unit: Callable[[str], Unit | None] = lru_cache(50_000)(self._find_bare_unit)
        self._axis = lru_cache(50_000)(lambda predicate: _AXES.get(local_name(predicate).lower()))
        texts = (*profile.labels, *profile.aliases, *profile.descriptions, profile.version)
        links = (*profile.types, *profile.same_as, *profile.redirects, *profile.disambiguates)
        self._has_role = frozenset([*texts, *links])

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
            elif row["p"].value in self._has_role and "via" not in row:
                roles[row["p"].value].append(row["o"])
            elif row["o"].is_literal and "via" in row and row["p"].value in profile.labels:
                related.append({"p": row["via"], "o": Term("bnode", ""), "name": row["o"]})
            else:
                (literals if row["o"].is_literal else related).append(row)

        iris = partial(_iris, roles)
        labels = self._texts(roles, profile.labels)
        label = labels[0] if labels else title_of(iri)
        names = dict.fromkeys([*labels, *self._texts(roles, profile.aliases)])
        edges, addresses = self._edges(iri, related, incoming=False)
        merged = [other for other in iris([f"{OWL}sameAs"]) if profile.owns(other) and not labels]
        same_as.update(map(canonical, iris(profile.same_as)))
        return Entity(
            iri,
            label,
            aliases=tuple(name for name in names if name != label)[: self._per_property],
            description=next(iter(self._texts(roles, profile.descriptions)), ""),
            classes=tuple(filter(self._is_class, iris(profile.types)))[: self._per_property],
            facts=self._facts(literals, nodes, addresses),
            edges=edges,
            same_as=tuple(sorted(same_as)),
            merged_into=next(iter(merged), None),
            redirects_to=next(iter(iris(profile.redirects)), None),
            disambiguates=tuple(iris(profile.disambiguates)),
            version=max((term.value for term in roles.get(profile.version, ())), default=None),
            language=_language(label, (term for each in profile.labels for term in roles.get(each, ()))),
        )

    def bare(self, iri: str) -> Entity:
        """An entity that the graph only points at."""
        return Entity(iri, title_of(iri))

    def incoming(self, iri: str, rows: Sequence[Row]) -> tuple[Edge, ...]:
        return self._edges(iri, rows, incoming=True)[0]

    def definition(self, iri: str, rows: Sequence[Row]) -> Definition:
        found: dict[str | None, list[Term]] = defaultdict(list)
        for row in rows:
            found[row["p"].value].append(row["o"])
        labels = self._texts(found, self._vocabulary.term_labels)
        aliases = self._texts(found, self._profile.aliases[:1])
        # An IRI such as dbo:Film is a name too; one such as wd:Q11424 is not.
        spelled = [] if any(map(str.isdigit, local_name(iri))) else [words_of(iri)]
        names = [*labels[:1], *spelled, *aliases] if labels else spelled

        def classes(*properties: str) -> tuple[str, ...]:
            return tuple(filter(self._is_class, _iris(found, properties)))

        return Definition(
            iri,
            tuple(dict.fromkeys(names)),
            classes(*self._profile.superclasses),
            tuple(_iris(found, EQUIVALENCES)),
            classes(DOMAIN),
            classes(RANGE),
        )

    def _texts(self, roles: dict[str | None, list[Term]], properties: Iterable[str]) -> list[str]:
        terms = [
            (self._rank(term), order, term.value.strip()[:_LONGEST_NAME])
            for order, each in enumerate(properties)
            for term in roles.get(each, ())
            if term.is_literal
        ]
        return [text for *_, text in sorted(terms) if text]

    def _rank(self, term: Term) -> int:
        return self._language_rank.get((term.language or "").lower(), len(self._language_rank))

    def _edges(self, iri: str, rows: Sequence[Row], *, incoming: bool) -> tuple[tuple[Edge, ...], list[Fact]]:
        """The neighbours, and the nameless IRIs on other hosts, which are web addresses."""
        names: dict[tuple[str, str], tuple[int, str]] = {}
        for row in rows:
            node, label = row["o"], row.get("name")
            named = (self._rank(label), label.value[:_LONGEST_NAME]) if label else (999, "")
            # A blank node has no address of its own, so its name tells it from the next.
            key = (row["p"].value, node.value if node.is_iri else f"_:{named[1]}")
            if key not in names or named < names[key]:
                names[key] = named
        edges, addresses = [], []
        for (predicate, other), (_, name) in sorted(names.items()):
            if other.startswith("_:"):
                edges += [Edge(predicate, "", name, incoming)] if name else []
            elif other == iri or _NOT_A_THING.search(other) or not is_iri(other):
                continue
            elif name or other.startswith(self._public) or _host(other) == _host(iri):
                edges.append(Edge(predicate, other, name or title_of(other), incoming))
            elif not incoming:
                addresses.append(Fact(predicate, web_address(other)))
        return (tuple(edges) if incoming else self._trimmed(edges)), addresses

    def _facts(self, literals: Sequence[Row], nodes: Sequence[Row], facts: list[Fact]) -> tuple[Fact, ...]:
        facts += filter(None, (read_value_node(row, self._unit_items) for row in nodes))
        detailed = set(map(direct_property, nodes))
        axes: dict[int, Fact] = {}
        for row in literals:
            predicate = row["p"].value
            if predicate in detailed:
                continue
            if value := read_literal(row["o"], self._units, self._bare_unit(predicate)):
                fact = Fact(predicate, value)
                if (axis := self._axis(predicate)) is not None:
                    axes[axis] = min(fact, axes.get(axis, fact), key=repr)
                else:
                    facts.append(fact)
        amounts = [fact.value.amount for _, fact in sorted(axes.items()) if isinstance(fact.value, Quantity)]
        if len(amounts) == 2 and (place := point(amounts[0], amounts[1])):
            facts.append(Fact("http://www.georss.org/georss/point", place))
        return self._trimmed(sorted(set(facts), key=lambda fact: (fact.property, repr(fact.value))))

    def _trimmed(self, statements: Sequence[Statement]) -> tuple[Statement, ...]:
        if len(statements) <= self._per_property:
            return tuple(statements)
        groups = groupby(statements, lambda statement: statement.property)
        return tuple(statement for _, group in groups for statement in islice(group, self._per_property))

    def _find_bare_unit(self, predicate: str) -> Unit | None:
        patterns = self._profile.bare_units
        return next((self._units[patterns[each]] for each in patterns if re.search(each, predicate)), None)


def _language(label: str, terms: Iterable[Term]) -> str:
    tags = {(term.language or "").partition("-")[0].lower() for term in terms if term.value.strip() == label}
    return "" if len(tags) != 1 or "mul" in tags else tags.pop()


def _iris(objects: dict[str | None, list[Term]], properties: Iterable[str]) -> list[str]:
    found = {term.value for each in properties for term in objects.get(each, ()) if term.is_iri}
    return sorted(filter(is_iri, found))


def _host(iri: str) -> str:
    return iri.split("/", 3)[2] if "://" in iri else iri.partition(":")[0]
