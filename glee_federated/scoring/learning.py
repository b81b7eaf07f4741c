"""Calibration without labels, by expectation and maximisation.

The pairs' probabilities under the current weights say which are true. From those, the weights are measured
again. Known links and people's verdicts enter the same estimate, as pairs whose probability is certain.
"""

import math
from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from glee_federated.evidence.names import ALIKE_LEVELS
from glee_federated.evidence.pair import Pair
from glee_federated.scoring.beliefs import Beliefs
from glee_federated.scoring.calibration import Calibration, PropertyPair, Screen
from glee_federated.scoring.cases import Case
from glee_federated.scoring.decision import may_be_matched, weight_of
from glee_federated.scoring.names import are_crowded, name_levels, names_suffice, usual_support
from glee_federated.scoring.properties import Correspondence, best_first

FEWEST_MATCHES = 5
_NOTHING = Calibration()
# The score of a pair that would be beyond doubt alone, and the share of them that shows duplicates.
_STRONG = 5.0
_MANY_DUPLICATES = 0.15
_NO_CONFLICT = -1.5
# Where names are reliable, what doubt remains is about rare accidents and not about namesakes.
_HIGHEST_CUT_FOR_NAMES = 0.7
_CUTS = (0.6, 0.7, 0.8, 0.85, 0.9)
_STRICTEST = Screen(least=1.0, share=0.6)
_POSSIBLE, _ROOM = 0.3, 0.85
_FEWEST_TO_SCREEN, _FEWEST_SURE_TO_SCREEN = 1000, 50


def duplicates_among(cases: Sequence[Case]) -> Calibration:
    """Which side has many things twice. Look-alikes that both sides have do not count."""
    strong = {
        pair
        for case in cases
        for pair in (*case.pool.values(), *case.surrounding)
        if pair.score >= _STRONG
        and pair.is_firm
        and pair.name_level in ALIKE_LEVELS
        and min(pair.weights) > _NO_CONFLICT
    }
    targets, sources = Counter(pair.source for pair in strong), Counter(pair.candidate for pair in strong)
    with_copies = {
        pair.source for pair in strong if targets[pair.source] > 1 and sources[pair.candidate] == 1
    }
    claimed_twice = {
        pair.candidate for pair in strong if sources[pair.candidate] > 1 and targets[pair.source] == 1
    }
    return Calibration(
        duplicate_sources=len(claimed_twice) >= max(10, _MANY_DUPLICATES * len(sources)),
        duplicate_targets=len(with_copies) >= max(10, _MANY_DUPLICATES * len(targets)),
    )


def estimate(
    beliefs: Beliefs,
    found: Sequence[Correspondence],
    traits: Sequence[PropertyPair],
    start: Calibration = _NOTHING,
) -> Calibration:
    """The weights that make the believed pairs likeliest."""
    properties = best_first(
        [each.measured(_selected_without(each, beliefs), beliefs.represented) for each in found]
    )
    return replace(
        start,
        sources=len(beliefs.cases),
        matches=round(beliefs.matches),
        names=name_levels(beliefs),
        names_suffice=names_suffice(beliefs),
        support=usual_support(beliefs),
        class_offset=_class_offset(beliefs),
        classes=_corresponding_classes(beliefs),
        properties=(*properties, *traits),
    )


def with_threshold(
    calibration: Calibration, beliefs: Beliefs, precision: float, highest: float
) -> Calibration:
    """With the lowest threshold at which the run's matches are expected to be precise enough."""
    if not calibration.is_trusted:
        return calibration
    chances = [
        (ranked[0].confidence, beliefs.chance[ranked[0].pair])
        for ranked in beliefs.ranked
        if may_be_matched(ranked, calibration)
    ]
    if calibration.names_suffice and not are_crowded(beliefs.cases):
        highest = min(highest, _HIGHEST_CUT_FOR_NAMES)
    for cut in (each for each in _CUTS if each < highest):
        kept = [chance for confidence, chance in chances if confidence >= cut]
        if sum(kept) >= precision * len(kept):
            return replace(calibration, threshold=cut)
    return replace(calibration, threshold=highest)


def screen_for(beliefs: Beliefs) -> Screen:
    """One that every possible counterpart of the sample passes with room to spare."""
    least, share = _STRICTEST.least, _STRICTEST.share
    for case in beliefs.cases:
        for iri in case.only_alike & case.pool.keys():
            pair = case.pool[iri]
            if beliefs.chance[pair] >= _POSSIBLE and (pair.is_firm or pair.name_level in ALIKE_LEVELS):
                least = min(least, _ROOM * case.promises[iri])
                share = min(share, _ROOM * case.promises[iri] / max(case.promises.values()))
    is_shown = len(beliefs.cases) >= _FEWEST_TO_SCREEN and len(beliefs.sure) >= _FEWEST_SURE_TO_SCREEN
    if not (is_shown and any(case.promises for case in beliefs.cases)):
        return Screen()
    return Screen(round(least, 2), round(share, 2))


def _selected_without(correspondence: Correspondence, beliefs: Beliefs) -> dict[Pair, float]:
    """The true pairs that are believed without the property, which must not be measured on its choice."""
    source = correspondence.source

    def own_weight(pair: Pair) -> float:
        weights = (
            weight for each, weight in pair.weighed() if getattr(each.about, "our_property", None) is source
        )
        return sum(weights)

    return {
        pair: chance
        for pair, chance in beliefs.true.items()
        if correspondence.level(pair) is not None and beliefs.log_odds[pair] > own_weight(pair)
    }


def _class_offset(beliefs: Beliefs) -> float:
    def mean_odds(pairs: Mapping[Pair, float], start: float, belief: float) -> float:
        classed = [(pair, share) for pair, share in pairs.items() if pair.common_class.closest]
        odds = sum(share * math.exp(weight_of(pair, "classes")) for pair, share in classed)
        return (odds + start * belief) / (sum(share for _, share in classed) + belief)

    namesakes = {pair: wrong for pair, wrong in beliefs.strangers.items() if pair.name_level in ALIKE_LEVELS}
    return round(math.log(mean_odds(namesakes, mean_odds(beliefs.true, 1.0, 1.0), 5.0)), 1)


def _corresponding_classes(beliefs: Beliefs) -> tuple[tuple[str, str], ...]:
    """Classes with unlike names that most sure pairs of one of them join."""
    joined, sizes = Counter[tuple[str, str]](), Counter[str]()
    for pair in beliefs.sure:
        theirs = pair.candidate.lineage.own
        sizes.update(other.iri for other in theirs)
        if pair.has("different_kind"):
            joined.update((one.iri, other.iri) for one in pair.source.lineage.own for other in theirs)
    return tuple(
        sorted(classes for classes, count in joined.items() if count >= max(3, sizes[classes[1]] / 2))
    )
