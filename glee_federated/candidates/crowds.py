"""Choosing among more namesakes than can be read in full: first by the deciding values of them all."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from glee_federated.candidates.by_name import Block
from glee_federated.candidates.preparing import Preparer
from glee_federated.evidence.agreement import CLOSE, PARTIAL, compare
from glee_federated.evidence.pair import Context
from glee_federated.evidence.prepared import Attribute, PreparedEntity
from glee_federated.model.entity import Entity, Fact
from glee_federated.model.values import Date, Identifier, Point
from glee_federated.text.iris import title_of
from glee_federated.text.values import refined
from glee_federated.text.words import fold

# So many records show which properties the crowd has; more are read if none decides.
_SAMPLED = (10, 60)
_FEWEST_SHOWN = 3
_BESIDE_THOSE_AGREEING = 5
# The rank of a namesake that lacks the deciding values: after those that agree, before those that nearly do.
_UNKNOWN = CLOSE + 0.5

# For each deciding property of the crowd, the source's values that it is compared with.
Deciders = Mapping[str, Attribute]


async def narrow(
    preparer: Preparer, sources: Sequence[PreparedEntity], blocks: Sequence[Block], context: Context
) -> None:
    """Moves each block's namesakes to those that are to be read, or to those that stay unread.

    One whose deciding value contradicts the source's is neither: it is known not to be the counterpart.
    """
    bounds = preparer.graph.services.settings.bounds
    crowds = [
        (source, block)
        for source, block in zip(sources, blocks, strict=True)
        if len(block.namesakes) > bounds.examined
    ]
    ranks = await _ranks(preparer, crowds, context) if crowds else []
    described = [
        iri
        for _, block in crowds
        if len(block.namesakes) <= bounds.namesakes
        for iri in sorted(block.namesakes)
    ]
    descriptions = await preparer.graph.descriptions(described)
    words = {iri: fold(f"{descriptions[iri]} {title_of(iri)}").split() for iri in set(described)}
    for (source, block), rank in zip(crowds, ranks, strict=True):
        known = _words(source.entity) if len(block.namesakes) <= bounds.namesakes else set()
        # Among equals the shorter IRI is the older item, or the main article.
        ranked = sorted(
            block.namesakes,
            key=lambda iri: (
                rank.get(iri, _UNKNOWN),
                -len(known.intersection(words.get(iri, ()))),
                len(iri),
                iri,
            ),
        )
        possible = [iri for iri in ranked if rank.get(iri, _UNKNOWN) <= PARTIAL] or ranked[:_FEWEST_SHOWN]
        agreeing = sum(rank.get(iri, _UNKNOWN) <= CLOSE for iri in possible)
        most = min(bounds.examined, agreeing + _BESIDE_THOSE_AGREEING) if agreeing else bounds.examined
        block.namesakes = set(possible[:most])
        block.unread = {iri for iri in possible[most:] if rank.get(iri, _UNKNOWN) != PARTIAL}
    for block in blocks:
        block.iris |= block.namesakes


async def _ranks(
    preparer: Preparer, crowds: Sequence[tuple[PreparedEntity, Block]], context: Context
) -> list[dict[str, float]]:
    """For each crowd, the level at which each namesake's deciding values agree with the source's."""
    graph = preparer.graph
    deciders: list[Deciders] = [{} for _ in crowds]
    for size in _SAMPLED:
        samples = {
            at: sorted(block.namesakes)[:size]
            for at, (source, block) in enumerate(crowds)
            if not deciders[at] and _deciding(source)
        }
        records = await graph.records(iri for sample in samples.values() for iri in sample)
        await preparer.learn_properties(filter(None, records.values()))
        for at, sample in samples.items():
            read = [record for iri in sample if (record := records[iri])]
            deciders[at] = _deciders(crowds[at][0], read, preparer, context)
    wanted: dict[tuple[str, ...], set[str]] = defaultdict(set)
    for (_, block), each in zip(crowds, deciders, strict=True):
        if each:
            wanted[tuple(sorted(each))] |= block.namesakes
    values = {
        properties: await graph.values_of(sorted(iris), properties) for properties, iris in wanted.items()
    }
    return [
        {iri: _rank(values[tuple(sorted(each))][iri], each, preparer) for iri in block.namesakes}
        if each
        else {}
        for (_, block), each in zip(crowds, deciders, strict=True)
    ]


def _deciding(source: PreparedEntity) -> list[Attribute]:
    return [
        each for each in source.attributes.values() if isinstance(each.values[0], Date | Identifier | Point)
    ]


def _deciders(
    source: PreparedEntity, sample: Sequence[Entity], preparer: Preparer, context: Context
) -> Deciders:
    used = {fact.property: fact.value for entity in sample for fact in entity.facts}
    found = {}
    for ours in _deciding(source):
        fits = {}
        for iri, value in sorted(used.items()):
            concept = preparer.properties[iri]
            held = refined(value, concept.definition)
            is_sure = (
                iri in context.pairing.get(ours.concept.iri, ())
                or (isinstance(held, Identifier) and held.scheme in ours.schemes)
                or (isinstance(held, Point) and isinstance(ours.values[0], Point))
            )
            fits[iri] = 1.0 if is_sure else ours.concept.closeness(concept)
        if fits and fits[best := max(fits, key=fits.__getitem__)] >= context.delta:
            found[best] = ours
    return found


def _rank(facts: Sequence[Fact], deciders: Deciders, preparer: Preparer) -> float:
    outcomes = (
        compare(ours, refined(fact.value, preparer.properties[fact.property].definition))
        for fact in facts
        for ours in deciders[fact.property].values
    )
    return min((outcome.level for outcome in outcomes if outcome), default=_UNKNOWN)


def _words(entity: Entity) -> set[str]:
    texts = [entity.label, entity.description, *(edge.label for edge in entity.edges)]
    return {
        word for text in (*texts, *(str(fact.value) for fact in entity.facts)) for word in fold(text).split()
    }
