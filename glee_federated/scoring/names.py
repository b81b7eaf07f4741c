"""What a name is worth between two sources, and whether one suffices for a match."""

import math
from collections import defaultdict
from collections.abc import Sequence
from statistics import median_low

from glee_federated.evidence.names import ALIKE_LEVELS, SAME_LEVELS, WEAK_LEVELS
from glee_federated.evidence.pair import Pair
from glee_federated.scoring.beliefs import SURE, Beliefs
from glee_federated.scoring.calibration import NameLevel
from glee_federated.scoring.cases import Case
from glee_federated.scoring.decision import support, weight_of
from glee_federated.scoring.properties import rounded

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


def name_levels(beliefs: Beliefs) -> dict[str, NameLevel]:
    true: dict[str, float] = defaultdict(float)
    for pair, chance in beliefs.true.items():
        true[pair.name_level] += chance
    total = sum(true.values()) + _START_PAIRS
    strangers = _sole_strangers(beliefs)
    return {
        level: NameLevel(rounded((true[level] + _START_PAIRS * start) / total), rounded(strangers[level]))
        for level, start in _START_NAMES.items()
    }


def names_suffice(beliefs: Beliefs) -> bool:
    """Whether a sole namesake is nearly always right, by other data and by the share of namesakes."""
    checked = right = unchecked = 0.0
    for case in beliefs.cases:
        namesakes = [pair for pair in case.pool.values() if pair.name_level in ALIKE_LEVELS]
        for pair in namesakes if len(namesakes) == 1 and not case.hidden else ():
            if _is_checked(pair, beliefs):
                checked += 1
                right += beliefs.chance[pair] >= 0.5
            else:
                unchecked += beliefs.chance[pair] * (beliefs.chance[pair] >= SURE)
    # Among crowds, a sole namesake is as likely an accident, so only what was checked counts.
    unchecked *= not are_crowded(beliefs.cases)
    return right + unchecked / 3 >= _ENOUGH_NAMESAKES and right >= 0.8 * checked


def are_crowded(cases: Sequence[Case]) -> bool:
    """Whether many of the sources that have a namesake have several."""
    bearers = [case.hidden + sum(pair.name_level == "same" for pair in case.pool.values()) for case in cases]
    return sum(count > 1 for count in bearers) > _CROWDED * sum(count > 0 for count in bearers)


def usual_support(beliefs: Beliefs) -> int:
    """Of the matches that other data has checked, if there are enough to have measured the names on."""
    checked = [pair for pair in beliefs.sure if pair.is_firm]
    measured = checked if len(checked) >= _ENOUGH_NAMESAKES else beliefs.sure
    return median_low(map(support, measured)) if measured else 0


def _sole_strangers(beliefs: Beliefs) -> dict[str, float]:
    """By level, how often a source has one wrong candidate whose name hardly anyone else should have.

    A source without its counterpart looks like one whose counterpart is taken away, so the other candidates
    of matched sources show it. So does other data, where it can check a sole candidate. The higher counts.
    """
    beside, sole, checked, wrong = (defaultdict[str, float](float) for _ in range(4))
    matched = searched = 0.0
    for case, anyone in zip(beliefs.cases, beliefs.anyone, strict=True):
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
