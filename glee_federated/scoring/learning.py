"""Calibration without labels, by expectation and maximisation.

The pairs' probabilities under the current weights say which are true. From those, the weights are measured
again. Known links and people's verdicts enter the same estimate, as pairs whose probability is certain.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from statistics import median_low

from msgspec.structs import replace

from glee_federated.evidence.concepts import Concept
from glee_federated.evidence.names import ALIKE_LEVELS, RELATED_LEVELS, SAME_LEVELS, WEAK_LEVELS
from glee_federated.evidence.pair import Frequencies, Pair
from glee_federated.evidence.prepared import CLASS, PROPERTY
from glee_federated.evidence.values import shown
from glee_federated.model.entity import Edge, Link
from glee_federated.scoring.calibration import Calibration, Labels, NameLevel, PropertyPair
from glee_federated.scoring.cases import Case, Standing
from glee_federated.scoring.decision import may_be_matched, support, weight_of
from glee_federated.scoring.properties import Correspondence, best_first, rounded

FEWEST_MATCHES = 5
_SURE = 0.7
_NEGLIGIBLE = 0.01
_MOST_REPRESENTED = 1000
# What share of true pairs each level of names starts with, and how many pairs' worth of belief that has.
_START_NAMES = dict.fromkeys((*ALIKE_LEVELS, *WEAK_LEVELS), 0.01) | {
    "same": 0.75,
    "qualified": 0.1,
    "alias": 0.05,
}
_START_PAIRS = 5
# Sole namesakes that other data has checked, before a name alone may do. An unchecked one counts a third.
_ENOUGH_NAMESAKES = 22
_CROWDED = 0.15
_MOST_TRAITS = 3
_NOTHING = Calibration()
# The score of a pair that would be beyond doubt alone, and the share of them that shows duplicates.
_STRONG = 5.0
_MANY_DUPLICATES = 0.15
_NEARLY_ALL = 0.85
# Where names are reliable, what doubt remains is about rare accidents and not about namesakes.
_HIGHEST_CUT_FOR_NAMES = 0.7
_CUTS = (0.6, 0.7, 0.8, 0.85, 0.9)


class Beliefs:
    """How likely each pair of a sample is to be true."""

    def __init__(self, cases: Sequence[Case], ranked: Sequence[list[Standing]], labels: Labels) -> None:
        self.cases, self.ranked = cases, ranked
        self.chance: dict[Pair, float] = {}
        self.log_odds: dict[Pair, float] = {}
        for case, standings in zip(cases, ranked, strict=True):
            expected = labels.targets.get(case.source.iri)
            for pair, chance, log_odds, *_ in standings:
                if expected is not None:
                    chance, log_odds = float(pair.candidate.iri in expected), math.inf
                elif labels.rejected and Link(case.source.iri, pair.candidate.iri) in labels.rejected:
                    chance = 0.0
                self.chance[pair], self.log_odds[pair] = chance, log_odds
        self.true = {pair: chance for pair, chance in self.chance.items() if chance > _NEGLIGIBLE}
        self.sure = [pair for pair, chance in self.true.items() if chance >= _SURE]
        # How far each pair is known to be wrong, because another candidate of its source is right.
        self.strangers: dict[Pair, float] = {}
        # How many entities with such a name each stands for. Blocking shows those that agree most.
        self.represented: dict[Pair, float] = {}
        for standings in ranked:
            anyone = sum(self.chance[each.pair] for each in standings)
            levels = Counter(each.pair.name_level for each in standings)
            for pair in (each.pair for each in standings if each.pair.name_level in RELATED_LEVELS):
                if (wrong := min(1 - self.chance[pair], anyone - self.chance[pair])) >= _SURE and (
                    level := pair.observations[0].level
                ):
                    self.strangers[pair] = wrong
                    self.represented[pair] = max(
                        1.0, min(level.chance, _MOST_REPRESENTED) / levels[level.name]
                    )
        self.matches = sum(
            min(1.0, sum(self.chance[each.pair] for each in standings)) for standings in ranked
        )


def duplicates_among(cases: Sequence[Case]) -> Calibration:
    """Which side has many things twice. Look-alikes that both sides have do not count."""
    strong = {
        pair
        for case in cases
        for pair in (*case.pool.values(), *case.surrounding)
        if pair.score >= _STRONG
        and pair.is_firm
        and pair.name_level in ALIKE_LEVELS
        and min(pair.weights) > -1.5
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
        names=_name_levels(beliefs),
        names_suffice=_names_suffice(beliefs),
        support=_usual_support(beliefs),
        class_offset=_class_offset(beliefs),
        classes=_corresponding_classes(beliefs),
        properties=(*properties, *traits),
    )


def with_threshold(
    calibration: Calibration, beliefs: Beliefs, precision: float, highest: float
) -> Calibration:
    """With the lowest threshold at which the run's matches are expected to be precise enough."""
    chances = [
        (ranked[0].confidence, beliefs.chance[ranked[0].pair])
        for ranked in beliefs.ranked
        if may_be_matched(ranked, calibration)
    ]
    if calibration.trust < 0.5:
        return calibration
    if calibration.names_suffice and not _are_crowded(beliefs.cases):
        highest = min(highest, _HIGHEST_CUT_FOR_NAMES)
    for cut in (each for each in _CUTS if each < highest):
        kept = [chance for confidence, chance in chances if confidence >= cut]
        if sum(kept) >= precision * len(kept):
            return replace(calibration, threshold=cut)
    return replace(calibration, threshold=highest)


def typical_traits(beliefs: Beliefs, paired: Collection[str], frequencies: Frequencies) -> list[PropertyPair]:
    """Neighbours, classes and paired properties that counterparts have, and wrong namesakes do not."""
    having, holders = Counter[str](), Counter[tuple[str, str]]()
    labels = {}
    for pair in beliefs.sure:
        for iri, keys in pair.candidate.traits.items():
            having[iri] += 1
            for key, held in keys.items():
                holders[iri, key] += 1
                labels[iri, key] = pair.candidate, held
    # Sources that have classes of their own are compared by those.
    is_classed = sum(pair.source.typed for pair in beliefs.sure) > 0.1 * len(beliefs.sure)
    paired = {*paired, CLASS} if is_classed else paired
    found = []
    for (iri, key), count in sorted(holders.items()):
        if (
            iri in paired
            or (iri == PROPERTY and key not in paired)
            or count < max(10, 0.4 * having[iri], 0.35 * len(beliefs.sure))
        ):
            continue
        m = min(0.98, (count + 1) / (having[iri] + 2))
        strangers = [
            (key in pair.candidate.traits[iri], doubt)
            for pair, doubt in beliefs.strangers.items()
            if iri in pair.candidate.traits and beliefs.represented[pair] == 1
        ]
        # With few wrong namesakes to look at, they are taken to be somewhat like the counterparts.
        start = (m + (frequencies.share(iri, key) or m)) / 2
        u = (sum(doubt for has, doubt in strangers if has) + 6 * start) / (
            sum(doubt for _, doubt in strangers) + 6
        )
        if m - u >= 0.25 and (iri != PROPERTY or m >= _NEARLY_ALL):
            candidate, held = labels[iri, key]
            if isinstance(held, Concept):
                label = f"the {iri} {held.label}"
            else:
                assert isinstance(held, Edge)  # a trait is a class or a neighbour
                label = f"{candidate.properties[iri].label} {shown(held)}"
            shares = [{"same": rounded(each), "different": rounded(1 - each)} for each in (m, max(u, 0.05))]
            found.append(
                (u - m, PropertyPair("", f"{iri}\t{key}", "", label, having[iri], shares[0], shares[1]))
            )
    return [each for _, each in sorted(found, key=lambda each: each[0])[:_MOST_TRAITS]]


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


def _name_levels(beliefs: Beliefs) -> dict[str, NameLevel]:
    true: dict[str, float] = defaultdict(float)
    for pair, chance in beliefs.true.items():
        true[pair.name_level] += chance
    total = sum(true.values()) + _START_PAIRS
    strangers = _sole_strangers(beliefs)
    return {
        level: NameLevel(rounded((true[level] + _START_PAIRS * start) / total), rounded(strangers[level]))
        for level, start in _START_NAMES.items()
    }


def _sole_strangers(beliefs: Beliefs) -> dict[str, float]:
    """By level, how often a source has one wrong candidate whose name hardly anyone else should have.

    A source without its counterpart looks like one whose counterpart is taken away, so the other candidates
    of matched sources show it. So does other data, where it can check a sole candidate. The higher counts.
    """
    beside, sole, checked, wrong = (defaultdict[str, float](float) for _ in range(4))
    matched = searched = 0.0
    for case in beliefs.cases:
        anyone = min(1.0, sum(beliefs.chance[pair] for pair in case.pool.values()))
        matched += anyone
        searched += anyone * case.looked_further
        for level, pairs in _seemingly_unique(case).items():
            here = sum(beliefs.chance[pair] for pair in pairs)
            if level in SAME_LEVELS:
                beside[level] += anyone - here if len(pairs) == 1 else min(here, 2 - here) * (len(pairs) == 2)
            elif case.looked_further:
                beside[level] += anyone * len(pairs) - here
            if len(pairs) == 1:
                # So many are expected from the frequencies of the words, which each pair allows for itself.
                beside[level] -= here * _chance(pairs[0])
                sole[level] += 1
                if _is_checked(pairs[0], beliefs):
                    checked[level] += 1
                    wrong[level] += 1 - here
    return {
        level: max(
            (max(0.0, beside[level]) + 0.3) / ((matched if level in SAME_LEVELS else searched) + 20),
            wrong[level] / (checked[level] + 5) * sole[level] / len(beliefs.cases),
        )
        for level in _START_NAMES
    }


def _seemingly_unique(case: Case) -> dict[str, list[Pair]]:
    levels = defaultdict(list)
    for pair in case.pool.values():
        if _chance(pair) < 1.5:
            levels[pair.name_level].append(pair)
    return levels


def _chance(pair: Pair) -> float:
    level = pair.observations[0].level if pair.name_level else None
    return level.chance if level else math.inf


def _is_checked(pair: Pair, beliefs: Beliefs) -> bool:
    """Whether more than its name and class says if it is right."""
    if pair.is_firm or pair.veto or math.isinf(beliefs.log_odds[pair]):
        return True
    return weight_of(pair, "values", "neighbours") <= -1


def _names_suffice(beliefs: Beliefs) -> bool:
    """Whether a sole namesake is nearly always right, by other data and by the share of namesakes."""
    checked = right = unchecked = 0.0
    for case in beliefs.cases:
        namesakes = [pair for pair in case.pool.values() if pair.name_level in ALIKE_LEVELS]
        for pair in namesakes if len(namesakes) == 1 and not case.hidden else ():
            if _is_checked(pair, beliefs):
                checked += 1
                right += beliefs.chance[pair] >= 0.5
            else:
                unchecked += beliefs.chance[pair] * (beliefs.chance[pair] >= _SURE)
    # Among crowds, a sole namesake is as likely an accident, so only what was checked counts.
    unchecked *= not _are_crowded(beliefs.cases)
    return right + unchecked / 3 >= _ENOUGH_NAMESAKES and right >= 0.8 * checked


def _are_crowded(cases: Sequence[Case]) -> bool:
    """Whether many of the sources that have a namesake have several."""
    bearers = [case.hidden + sum(pair.name_level == "same" for pair in case.pool.values()) for case in cases]
    return sum(count > 1 for count in bearers) > _CROWDED * sum(count > 0 for count in bearers)


def _usual_support(beliefs: Beliefs) -> int:
    """Of the matches that other data has checked, if there are enough to have measured the names on."""
    checked = [pair for pair in beliefs.sure if pair.is_firm]
    return (
        median_low(map(support, checked if len(checked) >= _ENOUGH_NAMESAKES else beliefs.sure))
        if beliefs.sure
        else 0
    )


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
