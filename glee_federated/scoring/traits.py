"""What the counterparts of a run have in common, measured for `evidence.typical`."""

from collections import Counter
from collections.abc import Collection

from glee_federated.evidence.concepts import Concept
from glee_federated.evidence.pair import Frequencies
from glee_federated.evidence.prepared import CLASS, PROPERTY, PreparedEntity
from glee_federated.evidence.values import shown
from glee_federated.model.entity import Edge
from glee_federated.scoring.beliefs import Beliefs
from glee_federated.scoring.calibration import PropertyPair
from glee_federated.scoring.properties import rounded

_MOST_TRAITS = 3
_NEARLY_ALL = 0.85
_TELLING_GAP = 0.25
_START_STRANGERS = 6


def typical_traits(beliefs: Beliefs, paired: Collection[str], frequencies: Frequencies) -> list[PropertyPair]:
    """Neighbours, classes and paired properties that counterparts have, and wrong namesakes do not."""
    candidates = [pair.candidate for pair in beliefs.sure]
    having = Counter(iri for each in candidates for iri in each.traits)
    holders = Counter((iri, key) for each in candidates for iri, keys in each.traits.items() for key in keys)
    # Sources that have classes of their own are compared by those.
    is_classed = sum(pair.source.typed for pair in beliefs.sure) > 0.1 * len(candidates)
    compared = {*paired, CLASS} if is_classed else paired
    found = []
    for (iri, key), count in sorted(holders.items()):
        is_common = count >= max(10, 0.4 * having[iri], 0.35 * len(candidates))
        m = min(0.98, (count + 1) / (having[iri] + 2))
        if not is_common or iri in compared or (iri == PROPERTY and (key not in paired or m < _NEARLY_ALL)):
            continue
        # With few wrong namesakes to look at, they are taken to be somewhat like the counterparts.
        u = _among_strangers(beliefs, iri, key, start=(m + (frequencies.share(iri, key) or m)) / 2)
        if m - u >= _TELLING_GAP:
            label = _label(next(each for each in candidates if key in each.traits.get(iri, ())), iri, key)
            found.append(
                (
                    u - m,
                    PropertyPair(
                        "", f"{iri}\t{key}", "", label, having[iri], _shares(m), _shares(max(u, 0.05))
                    ),
                )
            )
    return [each for _, each in sorted(found, key=lambda each: each[0])[:_MOST_TRAITS]]


def _among_strangers(beliefs: Beliefs, iri: str, key: str, start: float) -> float:
    """Those of a crowd are left out: they were chosen by their values."""
    strangers = [
        (key in pair.candidate.traits[iri], wrong)
        for pair, wrong in beliefs.strangers.items()
        if iri in pair.candidate.traits and beliefs.represented[pair] == 1
    ]
    holding = sum(wrong for has, wrong in strangers if has)
    return (holding + _START_STRANGERS * start) / (sum(wrong for _, wrong in strangers) + _START_STRANGERS)


def _label(candidate: PreparedEntity, iri: str, key: str) -> str:
    held = candidate.traits[iri][key]
    if isinstance(held, Edge):
        return f"{candidate.properties[iri].label} {shown(held)}"
    assert isinstance(held, Concept)  # a trait is a neighbour, a class or a property
    return f"the {iri} {held.label}"


def _shares(share: float) -> dict[str, float]:
    return {"same": rounded(share), "different": rounded(1 - share)}
