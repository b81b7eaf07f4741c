"""Turning triples into the contents of a source: the same records as an endpoint gives, made in bulk."""

from collections.abc import Sequence
from functools import cached_property
from itertools import repeat

import numpy as np

from glee_federated.model.entity import Entity
from glee_federated.settings.schema import Settings
from glee_federated.sources.memory import wikibase
from glee_federated.sources.memory.arrays import (
    Column,
    Ints,
    Mask,
    among,
    distinct,
    marked,
    paired,
    picked,
    place_in_run,
    ranked,
    unpaired,
    where_true,
)
from glee_federated.sources.memory.contents import Contents, Incoming, Summary, most_common_language
from glee_federated.sources.memory.names import Names
from glee_federated.sources.memory.ontology import definitions, ontology_terms, roles
from glee_federated.sources.memory.statements import (
    Facts,
    Neighbours,
    address_facts,
    fact_column,
    literal_facts,
)
from glee_federated.sources.memory.triples import Statements, Triples
from glee_federated.sources.memory.walking import Paths, follow_paths
from glee_federated.sources.reading import SAME_AS, SUBCLASS, Reader
from glee_federated.sources.sparql.vocabulary import Vocabulary
from glee_federated.text.iris import canonical, title_of


def contents_of_triples(
    triples: Triples, vocabulary: Vocabulary, settings: Settings, summary: Summary, name: str
) -> Contents:
    return _Builder(triples, vocabulary, settings).contents(summary, name)


class _Builder:
    def __init__(self, triples: Triples, vocabulary: Vocabulary, settings: Settings) -> None:
        self._triples, self._vocabulary, self._profile = triples, vocabulary, vocabulary.profile
        self._reader = reader = Reader(vocabulary, settings)
        self._most = settings.bounds.per_property
        self._names = Names(triples, vocabulary, reader, self._most)
        self._terms = ontology_terms(triples)
        self._is_iri = np.arange(triples.nodes) < len(triples.iris)
        texts = triples.where(vocabulary.literal_properties.passes)
        texts = texts.rows(texts.objects >= triples.nodes)
        self._texts = texts.rows(self._names.spoken(texts.objects))
        links = triples.where(vocabulary.relations.passes)
        self._links = links.rows(links.objects < triples.nodes)
        self._unreserved = where_true(lambda each: each not in reader.reserved, triples.predicates)

    def contents(self, summary: Summary, name: str) -> Contents:
        triples, profile, links = self._triples, self._profile, self._links
        paths = self._paths()
        properties, numbers = ranked([*triples.predicates, *paths.iris])
        by_path = paths.statements._replace(predicates=paths.statements.predicates + len(triples.predicates))
        direct, value_nodes = self._direct_statements()
        stated = direct.extended(by_path)
        stated = stated._replace(predicates=numbers[stated.predicates])
        literals, related = (
            stated.rows(stated.objects >= triples.nodes),
            stated.rows(stated.objects < triples.nodes),
        )

        ends = np.concatenate([links.subjects, links.objects, related.objects])
        neighbours = Neighbours(triples, self._names, self._reader, ends, titled=profile.titled)
        is_edge, is_address = neighbours.split(related)
        facts = literal_facts(triples, self._reader, literals, properties)
        facts += [address_facts(triples, related.rows(is_address), properties), *value_nodes]
        incoming = links.rows(
            neighbours.split(Statements(links.objects, links.predicates, links.subjects))[0]
        )

        described = self._described()
        nodes = np.flatnonzero(described)
        entities = self._entities(nodes)
        records = np.full(len(triples.iris), None, object)
        records[nodes] = np.fromiter(entities, object, len(entities))
        pointed_at = related.objects[is_edge]
        candidates = triples.passing(self._vocabulary.is_entity, np.concatenate([nodes, pointed_at]))
        pointers = triples.links(*profile.redirects, *profile.disambiguates).subjects
        members = candidates & ~(
            self._terms | paths.parts | marked(triples.nodes, pointers, self._merges().subjects)
        )
        members[nodes[where_true(lambda entity: entity.role in ("class", "property"), entities)]] = False
        # In a graph of relations alone, an entity may be nothing but the end of one.
        members &= described | (not self._names.label.any())
        summary.language = most_common_language(entities)
        if skipped := int(
            (self._names.name > 0)[~self._is_iri & ~marked(triples.nodes, links.objects)].sum()
        ):
            summary.notices.append(
                f"{name}: entities skipped as blank nodes, which no link can name: {skipped}."
            )
        terms, defined = definitions(triples, self._vocabulary, self._reader, self._names, self._terms)
        path_ends = unpaired(distinct(paired(related.subjects[is_edge], pointed_at)))[1]
        return Contents(
            summary,
            triples.iris,
            triples.predicates,
            records.tolist(),
            facts=fact_column(facts, triples.nodes, self._most),
            edges=neighbours.edges(related.rows(is_edge), properties, self._most),
            incoming=Incoming.of(*incoming, triples.nodes),
            names=neighbours.names,
            degrees=np.maximum(
                *(np.bincount(each, minlength=triples.nodes) for each in (links.objects, path_ends))
            ),
            candidates=np.flatnonzero(candidates),
            members=np.flatnonzero(members),
            terms=terms,
            definitions=defined,
        )

    def _paths(self) -> Paths:
        triples = self._triples
        if "generic/parts" not in self._profile.record:
            return Paths(self._links.rows(np.arange(0)), [], marked(triples.nodes))
        naming = where_true(self._profile.labels.__contains__, triples.predicates)
        walked = self._links.extended(self._texts.rows(~naming[self._texts.predicates])).in_order()
        # An item of Wikidata or DBpedia is an entity, even where this graph leaves out its label.
        named = (self._names.name > 0) | triples.passing(self._reader.is_public, walked.subjects)
        return follow_paths(triples, walked, named, self._terms)

    def _direct_statements(self) -> tuple[Statements, list[Facts]]:
        """Those that give facts and edges; and the facts of value nodes, which replace some of them."""
        texts, facts = self._texts, []
        if "wikidata/value_nodes" in self._profile.record:
            found = wikibase.value_nodes(self._triples, self._reader)
            texts = texts.rows(~among(paired(texts.subjects, texts.predicates), found.replaced))
            facts.append(found.facts)
        direct = texts.extended(self._links)
        return direct.rows(self._unreserved[direct.predicates] & self._is_iri[direct.subjects]), facts

    def _described(self) -> Mask:
        """Marks the IRIs of which an endpoint would give a record, or that have a label in any language."""
        triples, profile = self._triples, self._profile
        pointers = triples.links(*profile.types, *profile.same_as, *profile.redirects, *profile.disambiguates)
        subjects = (
            self._texts,
            self._links,
            pointers,
            triples.texts(*profile.labels),
            triples.links(SUBCLASS),
        )
        return marked(triples.nodes, *(each.subjects for each in subjects), self._sitelinks[0]) & self._is_iri

    def _entities(self, nodes: Ints) -> list[Entity]:
        triples, profile, names = self._triples, self._profile, self._names
        iris = picked(triples.iris, nodes)
        labels = [
            label or title_of(iri)
            for iri, label in zip(iris, picked(names.texts, names.label[nodes]), strict=True)
        ]
        aliases = names.aliases().at(nodes)
        if profile.titled:
            labels = list(map(self._reader.titled, iris, labels))
        aliases = [
            tuple(name for name in others if name != label) if label in others else others
            for label, others in zip(labels, aliases, strict=True)
        ]
        types = triples.links(*profile.types)
        types = types.rows(triples.passing(self._reader.is_class, types.objects)[types.objects])
        versions = triples.texts(profile.version)
        versions_of = self._column(versions.subjects, triples.values(versions.objects))
        return list(
            map(
                Entity,
                iris,
                labels,
                aliases,
                picked(names.texts, names.description[nodes]),
                self._objects(types, self._most).at(nodes),
                repeat(()),
                repeat(()),
                self._same_as().at(nodes),
                _one(self._objects(self._merges()), nodes, 0),
                _one(self._objects(triples.links(*profile.redirects)), nodes, 0),
                self._objects(triples.links(*profile.disambiguates)).at(nodes),
                _one(versions_of, nodes, -1),
                names.languages(nodes),
                names.foreign_names().at(nodes),
                roles(triples, nodes),
            )
        )

    def _merges(self) -> Statements:
        """A merged item has nothing left but an owl:sameAs to the item that it became."""
        links = self._triples.links(*{SAME_AS} & {*self._profile.same_as})
        links = links.rows(~self._names.labelled[links.subjects])
        return links.rows(self._triples.passing(self._profile.owns, links.objects)[links.objects])

    @cached_property
    def _sitelinks(self) -> tuple[Ints, list[str]]:
        wikipedia = self._profile.wikipedia if "wikidata/sitelinks" in self._profile.record else None
        return wikibase.sitelinks(self._triples, wikipedia) if wikipedia else (np.arange(0), [])

    def _same_as(self) -> Column[str]:
        links, (items, articles) = self._triples.links(*self._profile.same_as), self._sitelinks
        others = map(canonical, picked(self._triples.iris, links.objects))
        return self._column(np.concatenate([links.subjects, items]), [*others, *articles])

    def _column(self, owners: Ints, texts: Sequence[str]) -> Column[str]:
        """Each owner's distinct texts, in order."""
        values, indexes = ranked(texts)
        return Column.of(values, *unpaired(distinct(paired(owners, indexes))), self._triples.nodes)

    def _objects(self, links: Statements, most: int | None = None) -> Column[str]:
        owners, objects = unpaired(distinct(paired(links.subjects, links.objects)))
        kept = place_in_run(owners) < (most or len(owners))
        return Column.of(self._triples.iris, owners[kept], objects[kept], self._triples.nodes)


def _one(column: Column[str], nodes: Ints, index: int) -> list[str | None]:
    return [values[index] if values else None for values in column.at(nodes)]
