"""S: an entity as one vector, which holds its name, its classes and its neighbourhood."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from zlib import crc32

import numpy as np

from glee_federated.embedding.encoder import Encoder
from glee_federated.embedding.vectors import Vector, unit
from glee_federated.model.entity import Definition, Entity
from glee_federated.model.values import Identifier, Text
from glee_federated.text.words import parse_name

# Neighbours and rare values are hashed, not embedded: only an equal name makes them the same.
_HASHED_DIMENSIONS = 128
_CLASS_WEIGHT = 0.35
_NEIGHBOURHOOD_WEIGHT = 0.5


async def entity_vectors(
    entities: Sequence[Entity], classes: Mapping[str, Definition], encoder: Encoder
) -> Vector:
    """One unit row for each entity. `classes` defines their classes; one that it lacks is left out."""
    names = [parse_name(entity.label).base for entity in entities]
    class_names = {
        asserted: _class_names(asserted, classes, most_specific=not encoder.is_paper)
        for asserted in {entity.classes for entity in entities}
    }
    texts = await encoder.rough_vectors(
        filter(None, [*names, *(name for each in class_names.values() for name in each)])
    )
    absent = np.zeros(await encoder.width(), np.float32)
    class_vectors = {
        asserted: unit(np.sum([texts[name] for name in each], axis=0)) if each else absent
        for asserted, each in class_names.items()
    }
    shape = len(entities), len(absent)
    meaning = np.array([texts.get(name, absent) for name in names], np.float32).reshape(shape)
    meaning += _CLASS_WEIGHT * np.array([class_vectors[entity.classes] for entity in entities]).reshape(shape)
    return unit(np.hstack([meaning, _NEIGHBOURHOOD_WEIGHT * unit(_neighbourhoods(entities))]))


def _class_names(
    asserted: Sequence[str], classes: Mapping[str, Definition], *, most_specific: bool
) -> list[str]:
    defined = [classes[iri] for iri in asserted if iri in classes]
    if most_specific:
        # DBpedia asserts every superclass too.
        implied = {parent for each in defined for parent in each.parents if parent != each.iri}
        defined = [each for each in defined if each.iri not in implied] or defined
    return [each.names[0] for each in defined if each.names and each.names[0]]


def _neighbourhoods(entities: Sequence[Entity]) -> Vector:
    neighbourhoods = np.zeros((len(entities), _HASHED_DIMENSIONS), np.float32)
    hashed = [(row, code) for row, entity in enumerate(entities) for code in _surroundings(entity)]
    if hashed:
        rows, hashes = np.array(hashed).T
        np.add.at(neighbourhoods, (rows, hashes % _HASHED_DIMENSIONS), np.where(hashes >> 31, -1.0, 1.0))
    return neighbourhoods


def _surroundings(entity: Entity) -> set[int]:
    """Outgoing edges only: an index does not read the incoming ones, and a hub has too many."""
    codes = {_name_hash(edge.label) for edge in entity.edges if edge.label and not edge.incoming}
    for fact in entity.facts:
        if isinstance(fact.value, Identifier):
            codes.add(crc32(fact.value.key.encode()))
        elif isinstance(fact.value, Text):
            codes.add(_name_hash(fact.value.text))
    return codes


@lru_cache(50_000)
def _name_hash(name: str) -> int:
    return crc32(parse_name(name).head_key.encode())
