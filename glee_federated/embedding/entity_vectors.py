"""S: an entity as one vector, which holds its name, its classes and its neighbourhood."""

from collections.abc import Sequence
from zlib import crc32

import numpy as np

from glee_federated.embedding.encoder import Vector, unit
from glee_federated.model.entity import Entity
from glee_federated.model.values import Identifier, Text
from glee_federated.text.words import parse_name

# Neighbours and rare values are hashed, not embedded: only an equal name makes them the same.
HASHED_DIMENSIONS = 128
_CLASS_WEIGHT = 0.35
_NEIGHBOURHOOD_WEIGHT = 0.5


def entity_vectors(
    entities: Sequence[Entity], names: Sequence[Vector | None], classes: Sequence[Vector | None], width: int
) -> Vector:
    """One unit row for each entity. `width` is that of the language model's vectors."""
    absent = np.zeros(width, np.float32)
    meaning = np.array([absent if each is None else each for each in names])
    meaning += _CLASS_WEIGHT * np.array([absent if each is None else each for each in classes])
    neighbourhood = np.zeros((len(entities), HASHED_DIMENSIONS), np.float32)
    hashed = [
        (row, crc32(key.encode())) for row, entity in enumerate(entities) for key in _surroundings(entity)
    ]
    if hashed:
        rows, hashes = np.array(hashed).T
        np.add.at(neighbourhood, (rows, hashes % HASHED_DIMENSIONS), np.where(hashes >> 31, -1.0, 1.0))
    return unit(np.hstack([meaning, _NEIGHBOURHOOD_WEIGHT * unit(neighbourhood)]))


def _surroundings(entity: Entity) -> set[str]:
    """Outgoing edges only: an index does not read the incoming ones, and a hub has too many."""
    keys = {parse_name(edge.label).head_key for edge in entity.edges if edge.label and not edge.incoming}
    for fact in entity.facts:
        if isinstance(fact.value, Identifier):
            keys.add(fact.value.key)
        elif isinstance(fact.value, Text):
            keys.add(parse_name(fact.value.text).head_key)
    return keys
