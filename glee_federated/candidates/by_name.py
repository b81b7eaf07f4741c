"""Candidates that bear a name, or an identifier, of the source, found by exact look-ups."""

from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field

from glee_federated.evidence.prepared import PreparedEntity
from glee_federated.model.entity import Entity
from glee_federated.model.values import Identifier
from glee_federated.sources.protocol import EntitySource, Hit
from glee_federated.text.identifiers import stored_forms
from glee_federated.text.words import fold

_MOST_IDENTIFIERS = 5
_SHORTEST_IDENTIFIER = 6
_RARE = 5


@dataclass
class Block:
    """The candidates that blocking gave one source, and what a bound left out."""

    # Those that share its name, which may be a crowd, and those found in other ways, which are few.
    namesakes: set[str] = field(default_factory=set)
    iris: set[str] = field(default_factory=set)
    unread: set[str] = field(default_factory=set)
    unlisted: int = 0
    # The look-alikes that an index proposed, with their promise; and those that nothing else did.
    promises: Mapping[str, float] = field(default_factory=dict)
    only_alike: Set[str] = frozenset()

    def join(self, other: "Block") -> None:
        self.namesakes |= other.namesakes
        self.iris |= other.iris
        self.unlisted = max(self.unlisted, other.unlisted)


async def by_name(
    graph: EntitySource, sources: Sequence[Entity], spellings: Sequence[Sequence[str]]
) -> list[Block]:
    settings = graph.services.settings
    hits = await graph.named(text for texts in spellings for text in texts)
    # A crowded alias hides no one who could not be found under the name itself.
    crowded = [
        [text for text in texts if hits[text] is None and _holds_words(source.label, text)]
        for source, texts in zip(sources, spellings, strict=True)
    ]
    hits |= await namesakes_of(graph, [text for texts in crowded for text in texts])
    return [
        Block(
            {
                hit.iri
                for text in texts
                for hit in hits[text] or ()
                if settings.alignment.declared_links or not hit.declared
            },
            unlisted=settings.bounds.crowd if any(hits[text] is None for text in crowds) else 0,
        )
        for texts, crowds in zip(spellings, crowded, strict=True)
    ]


async def namesakes_of(graph: EntitySource, names: Iterable[str]) -> dict[str, tuple[Hit, ...] | None]:
    """The bearers of each name. A crowd is asked for again, with the higher bound."""
    hits = await graph.named(names)
    if crowded := [name for name, found in hits.items() if found is None]:
        hits |= await graph.named(crowded, graph.services.settings.bounds.crowd)
    return hits


async def by_identifier(graph: EntitySource, sources: Sequence[PreparedEntity]) -> list[set[str]]:
    texts = [
        [
            text
            for identifier in _identifiers(source)
            for text in dict.fromkeys([identifier.text, *stored_forms(identifier)])
        ]
        for source in sources
    ]
    holders = await graph.holders(text for each in texts for text in each)
    return [
        {hit.iri for text in each if (hits := holders[text]) and len(hits) <= _RARE for hit in hits}
        for each in texts
    ]


def _holds_words(label: str, spelling: str) -> bool:
    return set(fold(spelling).split()) <= set(fold(label).split())


def _identifiers(source: PreparedEntity) -> list[Identifier]:
    """Those of a known scheme first. A web address is no literal, and a short code is many things'."""
    found = [
        value
        for fact in source.facts
        if isinstance(value := fact.value, Identifier)
        and (value.scheme or (len(value.key) >= _SHORTEST_IDENTIFIER and not value.key.startswith("//")))
    ]
    return sorted(found, key=lambda each: not each.scheme)[:_MOST_IDENTIFIERS]
