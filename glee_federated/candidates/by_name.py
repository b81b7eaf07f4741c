"""Candidates that bear a name, or a rare value, of the source."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from glee_federated.model.entity import Entity
from glee_federated.model.values import Identifier
from glee_federated.sources.sparql.graph import Graph
from glee_federated.text.iris import title_of
from glee_federated.text.words import fold

_MOST_IDENTIFIERS = 5
_RARE = 5


@dataclass
class Leads:
    """The entities to examine, and what a bound left out."""

    iris: set[str] = field(default_factory=set)
    unread: set[str] = field(default_factory=set)
    unlisted: int = 0

    def add(self, iris: Iterable[str]) -> None:
        self.iris.update(iris)

    def join(self, other: "Leads") -> None:
        self.iris |= other.iris
        self.unread |= other.unread
        self.unlisted = max(self.unlisted, other.unlisted)


async def by_name(graph: Graph, sources: Sequence[Entity], spellings: Sequence[Sequence[str]]) -> list[Leads]:
    settings = graph.services.settings
    hits = await graph.named(text for texts in spellings for text in texts)
    found = []
    for source, texts in zip(sources, spellings, strict=True):
        iris = {
            hit.iri
            for text in texts
            for hit in hits[text] or ()
            if settings.alignment.declared_links or not hit.declared
        }
        # A crowded alias hides no one who could not be found under the name itself.
        crowded = any(hits[text] is None for text in texts if source.label.startswith(text))
        found.append(Leads(iris, unlisted=settings.bounds.namesakes if crowded else 0))

    most = settings.bounds.examined
    crowds = [(source, leads) for source, leads in zip(sources, found, strict=True) if len(leads.iris) > most]
    descriptions = await graph.descriptions(iri for _, leads in crowds for iri in sorted(leads.iris))
    for source, leads in crowds:
        known = _words(source)
        fit = {
            iri: len(known.intersection(fold(f"{descriptions[iri]} {title_of(iri)}").split()))
            for iri in leads.iris
        }
        # Among equals the shorter IRI is the older item, or the main article.
        ranked = sorted(leads.iris, key=lambda iri: (-fit[iri], len(iri), iri))
        leads.iris, leads.unread = set(ranked[:most]), set(ranked[most:])
    return found


async def by_identifier(graph: Graph, sources: Sequence[Entity]) -> list[set[str]]:
    texts = [
        [fact.value.text for fact in source.facts if _is_telling(fact.value)][:_MOST_IDENTIFIERS]  # type: ignore[union-attr]
        for source in sources
    ]
    holders = await graph.holders(text for each in texts for text in each)
    return [
        {hit.iri for text in each if (hits := holders[text]) and len(hits) <= _RARE for hit in hits}
        for each in texts
    ]


def _is_telling(value: object) -> bool:
    return isinstance(value, Identifier) and len(value.key) > 5 and not value.key.startswith("//")


def _words(entity: Entity) -> set[str]:
    texts = [entity.label, entity.description, *(edge.label for edge in entity.edges)]
    return {
        word for text in (*texts, *(str(fact.value) for fact in entity.facts)) for word in fold(text).split()
    }
