"""Every feature. A new kind of evidence is one module with a `Feature`, listed here."""

from glee_federated.evidence import classes, descriptions, links, names, neighbours, typical, values
from glee_federated.evidence.observation import Kind
from glee_federated.evidence.pair import Context, Pair

FEATURES = (
    names.FEATURE,
    classes.FEATURE,
    descriptions.FEATURE,
    links.FEATURE,
    values.FEATURE,
    neighbours.FEATURE,
    typical.FEATURE,
)
KINDS: dict[str, Kind] = {name: kind for feature in FEATURES for name, kind in feature.kinds.items()}
_LASTING = [each for each in FEATURES if not each.learns]
_LEARNING = [each for each in FEATURES if each.learns]


def observe(pair: Pair, context: Context) -> None:
    """Fills in the pair's observations. Its values and neighbours must have been paired."""
    if pair.lasting is None:
        pair.lasting = []
        for feature in _LASTING:
            pair.lasting += feature.observe(pair, context)
    pair.observations = pair.lasting.copy()
    for feature in _LEARNING:
        pair.observations += feature.observe(pair, context)
