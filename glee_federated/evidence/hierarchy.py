"""H: how near two entities are in their class hierarchies."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from glee_federated.evidence.concepts import ClassPath, Concept, Lineage


class CommonClass(NamedTuple):
    """`h` is the paper's equation 5. The two paths end at the common hyper-entity."""

    h: float = 0.0
    ours: ClassPath = ()
    theirs: ClassPath = ()
    # The closest any two of their classes come, however many hops up.
    closest: float = 0.0
    # The closest that an own class of one comes to any class of the other. A film and a novel are both
    # works, but neither is what the other is.
    subsumed: float = 0.0


@lru_cache(20_000)
def common_class(
    ours: Lineage, theirs: Lineage, similarity: Callable[[Concept, Concept], float]
) -> CommonClass:
    best = CommonClass()
    for our_path in ours.paths:
        for their_path in theirs.paths:
            h = similarity(our_path[-1], their_path[-1]) / max(len(our_path), len(their_path))
            if h > best.h:
                best = CommonClass(h, our_path, their_path)
    closest = max((similarity(one, other) for one in ours.classes for other in theirs.classes), default=0.0)
    sides = ((ours, theirs), (theirs, ours))
    pairs = (
        (path[0], each)
        for one, other in sides
        for path in one.paths
        if len(path) == 1
        for each in other.classes
    )
    return best._replace(closest=closest, subsumed=max((similarity(*pair) for pair in pairs), default=0.0))
