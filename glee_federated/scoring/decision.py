"""From the scores of a source's candidates to probabilities and a status.

At most one candidate is the counterpart, and a candidate is the counterpart of at most one source. So a
pair's log odds are its own score, less what the other candidates and the other sources take from it.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from glee_federated.evidence.comparison import Comparison
from glee_federated.evidence.prepared import PreparedEntity
from glee_federated.evidence.signals import KINDS, PRIOR, SAME_NAME, UNLIKE_NAMES, Signal
from glee_federated.model.result import Status
from glee_federated.settings.schema import PaperSettings, Thresholds

# Evidence that is about this entity, and not about all of its class.
FIRM_FAMILIES = ("values", "neighbours", "mentions", "links", "structure")
_SOME_WEIGHT = 0.5
_CONTRADICTION = -2.0
_TELLING_VALUES = 2.5


@dataclass(eq=False)
class Case:
    """One source, and all that was found out about its candidates."""

    source: PreparedEntity
    # A row of a table has no graph in which a better counterpart of the candidate could be found.
    in_a_graph: bool
    pool: dict[str, Comparison] = field(default_factory=dict)
    # Namesakes that a bound kept from being examined; at least `unlisted` more were not even listed.
    unread: set[str] = field(default_factory=set)
    unlisted: int = 0
    search_failure: str | None = None

    @property
    def hidden(self) -> int:
        return len(self.unread - self.pool.keys()) + self.unlisted


class Standing(NamedTuple):
    comparison: Comparison
    confidence: float
    score: float
    # What each of these takes from the pair's own score: zero or less.
    rivals: float = 0.0
    others: float = 0.0
    hidden: float = 0.0
    hidden_rivals: float = 0.0


def standings(case: Case) -> list[Standing]:
    """Best first."""
    pool = list(case.pool.values())
    taken = [-_log_one_plus(map(claim_of, each.rivals)) for each in pool]
    scores = [each.score + loss for each, loss in zip(pool, taken, strict=True)]
    found = []
    for index, comparison in enumerate(pool):
        rest = scores[:index] + scores[index + 1 :]
        others = -_log_one_plus(rest)
        hidden = _taken_by_hidden(case.hidden, comparison, rest)
        hidden_rivals = _taken_by_hidden(
            comparison.hidden_rivals, comparison, map(claim_of, comparison.rivals)
        )
        score = scores[index] + others + hidden + hidden_rivals
        found.append(
            Standing(comparison, probability(score), score, taken[index], others, hidden, hidden_rivals)
        )
    return sorted(found, key=lambda each: (-each.score, each.comparison.candidate.iri))


def claim_of(rival: Comparison) -> float:
    return rival.score - _log_one_plus(each.score for each in rival.alternatives)


def paper_standings(case: Case, paper: PaperSettings, k: int) -> list[Standing]:
    """The paper's equation 11, over the k candidates with the highest S."""
    nearest = sorted(case.pool.values(), key=lambda each: (-each.s, each.candidate.iri))[:k]
    found = []
    for comparison in nearest:
        similarity = comparison.similarity
        score = paper.alpha * similarity.s + paper.beta * similarity.h + paper.gamma * similarity.d
        found.append(Standing(comparison, score, score))
    return sorted(found, key=lambda each: -each.score)


def verdict(case: Case, ranked: list[Standing], thresholds: Thresholds) -> tuple[Status, str | None]:
    """The status, and the reason where the confidence alone does not give it."""
    if not ranked:
        return "no_match", None
    best, confidence = ranked[0].comparison, ranked[0].confidence
    if any(each.comparison.has("declared_link") for each in ranked) and _contradicts_link(ranked[0]):
        return "review", "The other evidence contradicts a declared link."
    if best.has(*SAME_NAME) and not is_supported(best.weighed()):
        if confidence >= thresholds.review or (min(best.weights) > -_SOME_WEIGHT and ranked[0].rivals > -1):
            return "review", "Nothing but the name agrees."
    needed = thresholds.match if is_firm(best.weighed()) else thresholds.match_thin
    if confidence >= (needed if case.in_a_graph else max(needed, thresholds.match_table)):
        if not best.has(*SAME_NAME) and not is_firm(best.weighed()):
            return "review", "The names differ, and no value, neighbour or link agrees."
        if _may_be_a_relative(best):
            return "review", "They are said to be different kinds of thing, and relatives share as much."
        return (
            "matched" if is_supported(best.weighed()) and not case.source.entity.redirects_to else "review"
        ), None
    # Namesakes that cannot be told apart share the probability that one of them is right.
    anyone = sum(each.confidence for each in ranked)
    return ("review" if anyone >= thresholds.review or best.has("declared_link") else "no_match"), None


def is_supported(weighed: Iterable[tuple[Signal, float]]) -> bool:
    """Whether something other than the name agrees."""
    return (
        sum(weight for signal, weight in weighed if weight > 0 and KINDS[signal.kind].family != "names")
        >= _SOME_WEIGHT
    )


def is_firm(weighed: Iterable[tuple[Signal, float]]) -> bool:
    return any(
        weight >= 2 * _SOME_WEIGHT and KINDS[signal.kind].family in FIRM_FAMILIES
        for signal, weight in weighed
    )


def probability(log_odds: float) -> float:
    return 0.5 + 0.5 * math.tanh(log_odds / 2)


def _taken_by_hidden(count: int, comparison: Comparison, examined: Iterable[float]) -> float:
    """Nothing is known of a hidden namesake, so it is taken to fit the name and the class as well."""
    if not count:
        return 0.0
    scores, alike = list(examined), PRIOR + comparison.weight_of("names", "classes")
    return _log_one_plus(scores) - _log_one_plus([*scores, math.log(count) + max(alike, 0.0)])


def _contradicts_link(best: Standing) -> bool:
    """Names that are merely unlike are what a declared link is for."""
    comparison = best.comparison
    against = [
        weight for signal, weight in comparison.weighed() if weight < 0 and signal.kind not in UNLIKE_NAMES
    ]
    contradicted = sum(against) + best.rivals <= _CONTRADICTION and best.score < comparison.weight_of("links")
    return contradicted or not comparison.has("declared_link")


def _may_be_a_relative(best: Comparison) -> bool:
    """An album has its band's genre and label, but not its dates, and not the edges that point at it."""
    if not best.has("different_kind") or best.weight_of("values", "links") >= _TELLING_VALUES:
        return False
    if any(pair.ours.incoming and pair.theirs.incoming for pair in best.neighbours.values()):
        return False
    # Another graph files a "department of France" as best it can, so it takes a second conflict.
    local = best.source.has_local_kind or best.candidate.has_local_kind
    return not local or best.has("qualifier_kind") or best.weight_of("values") < 0


def _log_one_plus(scores: Iterable[float]) -> float:
    """log(1 + the sum of exp(score))."""
    values = [0.0, *scores]
    top = max(values)
    return top + math.log(math.fsum(math.exp(value - top) for value in values))
