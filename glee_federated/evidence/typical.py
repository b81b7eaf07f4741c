"""What the counterparts of a run have in common, though the sources do not say it.

A list of Lake District fells has no column for the region, yet its counterparts all lie there, and their
namesakes do not. Only a calibration gives this a weight.
"""

from collections.abc import Iterator

from glee_federated.evidence.observation import Kind, Level, Observation
from glee_federated.evidence.pair import Context, Feature, Pair

# fmt: off
KINDS = {
    "typical": Kind("roles", "a statement that the run's other counterparts have", "Like the other counterparts, it has {0}", (0,), is_fitted=False),
    "untypical": Kind("roles", "it lacks that statement", "Unlike the other counterparts, it does not have {0}", (0,), is_fitted=False),
}
# fmt: on


def observe(pair: Pair, context: Context) -> Iterator[Observation]:
    traits = pair.candidate.traits if context.typical else {}
    for (property_iri, key), label in context.typical.items():
        if property_iri in traits:
            has = key in traits[property_iri]
            level = Level(("", f"{property_iri}\t{key}"), "same" if has else "different")
            yield Observation("typical" if has else "untypical", (label,), level=level)


FEATURE = Feature(KINDS, observe, learns=True)
