"""H, and the evidence from classes: how near two entities are in their class hierarchies."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from glee_federated.evidence.concepts import ClassPath, Concept, Lineage
from glee_federated.evidence.observation import Kind, Observation
from glee_federated.evidence.pair import Context, Feature, Pair
from glee_federated.evidence.prepared import PreparedEntity
from glee_federated.model.rows import MINTED

# Below this closeness of every pair of their classes, two things are plainly of different kinds.
_PLAINLY_UNLIKE = 0.42
_UNLIKE_IN_A_HIERARCHY = 0.65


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


def _nearest_classes(observation: Observation, weight: float) -> str:
    common: CommonClass = observation.about
    if not common.ours:
        return "The classes have nothing in common"
    lead = "Nearest classes" if weight >= 0 else "Even the nearest classes are far apart"
    return f"{lead}: {common.ours[-1].label} and {common.theirs[-1].label} (H {common.h:.2f})"


# fmt: off
KINDS = {
    "hierarchy": Kind("classes", "H", _nearest_classes, (-1, 0, 1), (0.2, 0.5, 0.95)),
    "closest_classes": Kind("classes", "the closest pair of classes, at any height", _nearest_classes, (-3, -1, 0, 1), (0.25, 0.5, 0.7, 0.95)),
    "implied_classes": Kind("classes", "the same, where properties imply the classes of one", _nearest_classes, (-1, 0, 1), (0.3, 0.7, 0.95)),
    "other_type": Kind("classes", "plainly not of the type that was asked for", "It is not of the type asked for: {0}, not {1}", (-14,), is_fitted=False),
    "disjoint_classes": Kind("classes", "classes that a graph declares to have no member in common", "Nothing is both {0} and {1}, by the graph's own classes", (-4,), is_fitted=False),
    "other_role": Kind("classes", "only one is a property", "Only one of them is a property", (-25,), is_fitted=False),
}
# fmt: on


def observe(pair: Pair, context: Context) -> Iterator[Observation]:
    ours, theirs, common = pair.source, pair.candidate, pair.common_class
    if ours.typed and theirs.typed and common.closest:
        yield Observation("hierarchy", common, common.h)
        yield Observation("closest_classes", common, common.closest)
    elif common.closest:
        yield Observation("implied_classes", common, common.closest)
    if disjoint := _declared_disjoint(ours.lineage, theirs.lineage):
        yield Observation("disjoint_classes", disjoint)
    if (ours.entity.role == "property") != (theirs.entity.role == "property") and not ours.is_row:
        yield Observation("other_role", ())
    for wanted in (context.wanted, ours.lineage if ours.is_row and ours.typed else None):
        if wanted and _is_another_kind(wanted, theirs):
            yield Observation("other_type", (theirs.lineage.own[0].label, wanted.own[0].label))
            break


@lru_cache(20_000)
def _declared_disjoint(ours: Lineage, theirs: Lineage) -> tuple[str, str] | None:
    """Only classes that the two do not share count, as a graph may break its own rule."""
    ones, others = ({each.iri: each for each in lineage.classes} for lineage in (ours, theirs))
    for one in (each for iri, each in ones.items() if iri not in others):
        for other in (each for iri, each in others.items() if iri not in ones):
            if other.iri in one.definition.disjoint or one.iri in getattr(other.definition, "disjoint", ()):
                return one.label, other.label
    return None


def _is_another_kind(wanted: Lineage, candidate: PreparedEntity) -> bool:
    """A candidate with no class, or whose classes have no names, may be of any kind."""
    lineage = candidate.lineage
    if not (candidate.typed and lineage.own and wanted.own):
        return False
    own_words = {word for each in wanted.own for key in each.keys for word in key.split()}
    if not own_words.isdisjoint(candidate.context):
        return False
    common = common_class(wanted, lineage, Concept.closeness)
    # A class of the target has its hierarchy, so only what lies below it or above it is of its kind. Mere
    # words, such as "politician", may be a fair name for a class that is called something else.
    is_words = all(each.iri.startswith(MINTED) for each in wanted.own)
    return common.subsumed < (_PLAINLY_UNLIKE if is_words else _UNLIKE_IN_A_HIERARCHY)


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
    pairs = ((own, each) for one, other in sides for own in one.own for each in other.classes)
    return best._replace(closest=closest, subsumed=max((similarity(*pair) for pair in pairs), default=0.0))


FEATURE = Feature(KINDS, observe)
