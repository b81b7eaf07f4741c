"""From the standing of a source's candidates to a status, and the reason for any doubt."""

import math
from typing import NamedTuple

from glee_federated.evidence.features import KINDS
from glee_federated.evidence.names import ALIKE_LEVELS, SAME_LEVELS, UNLIKE_NAMES, are_titles
from glee_federated.evidence.pair import Pair
from glee_federated.model.result import Status
from glee_federated.scoring.calibration import Calibration
from glee_federated.scoring.cases import Case, Standing
from glee_federated.settings.schema import Thresholds

_SOME_WEIGHT = 0.5
_CONTRADICTION = -2.0
_TELLING = 2.5
_BEYOND_DOUBT = 0.95
# What relatives do not share. Twins have one birthday, and a city lies where its province does.
_OWN_TO_A_THING = ("same_identifier", "declared_link", "structure", "named_structure", "names_and_structure")
_OWN_TO_A_KIND = (*_OWN_TO_A_THING, "same_day", "same_year", "same_quantity", "same_code")
# Too little in common is not evidence against: the edges of two hubs, for one, are never read.
_SILENCES = ("no_common_neighbour", "neighbour_share", "described_stranger", "untypical")

DOUBTS = {
    "link_contradicted": "The other evidence contradicts a declared link.",
    "only_mentioned": "The target graph has only the candidate's name, unlike the other matches'.",
    "name_only": "Nothing but the name agrees.",
    "name_and_class_only": "Nothing but the name and the class agree, and a namesake would do as much.",
    "names_differ": "The names differ, and no value, neighbour or link agrees.",
    "different_kinds": "They are said to be different kinds of thing, and relatives share as much.",
    "cell_differs": "A cell names another neighbour than the candidate has, and no value agrees.",
    "disjoint_classes": "Their classes are declared to have no member in common.",
    "one_word_differs": "The names differ in a word, as those of relatives do.",
}
_DUPLICATES = "Many of the sources are duplicates, so others may have this target too."


class Decision(NamedTuple):
    status: Status
    # By code.
    notes: dict[str, str]


def decide(case: Case, ranked: list[Standing], thresholds: Thresholds, calibration: Calibration) -> Decision:
    """`matched` takes enough confidence and no doubt. Every `review` has a note that says why."""
    status, notes = _by_evidence(ranked, thresholds, calibration) if ranked else Decision("no_match", {})
    return Decision("review" if is_unsafe(status, case) else status, notes)


def is_unsafe(status: Status, case: Case) -> bool:
    """Whether something outside the evidence forbids the status. The row's own notes say what."""
    if status == "no_match":
        return bool(case.search_notes or case.hidden)
    return case.source.entity.redirects_to is not None or "search_skipped" in case.search_notes


def _by_evidence(ranked: list[Standing], thresholds: Thresholds, calibration: Calibration) -> Decision:
    best = ranked[0]
    doubt, needed = _doubt(ranked, calibration), threshold_for(best.pair, thresholds, calibration)
    if best.confidence >= needed and not doubt:
        return Decision("matched", {"duplicates": _DUPLICATES} if calibration.duplicate_sources else {})
    if (
        best.pair.source.is_row
        and best.rival
        and not doubt
        and _probability(best.score - best.rivals) >= needed
    ):
        return Decision(
            "review", {"rival_source": f"{best.rival.iri} claims the same target, but differs from this row."}
        )
    # Namesakes that cannot be told apart share the probability that one of them is right.
    anyone = sum(_probability(each.score - each.hidden_rivals) for each in ranked)
    against = [weight for each, weight in best.pair.weighed() if each.kind not in _SILENCES]
    unopposed = (
        best.pair.name_level in SAME_LEVELS and min(best.rivals, best.pair.veto, *against) > -_SOME_WEIGHT
    )
    if anyone < thresholds.review and not unopposed and doubt != "link_contradicted":
        return Decision("no_match", {})
    if doubt:
        return Decision("review", {doubt: DOUBTS[doubt]})
    return Decision("review", dict([_shortfall(ranked, needed)]))


def threshold_for(pair: Pair, thresholds: Thresholds, calibration: Calibration) -> float:
    # Entities with no names have none to differ in.
    is_full = pair.is_firm and (pair.name_level in ALIKE_LEVELS or pair.has("structure"))
    needed = thresholds.match if is_full else thresholds.match_thin
    if calibration.threshold:
        return calibration.threshold if pair.source.is_row else max(needed, calibration.threshold)
    # A row of a table has no graph in which a better counterpart of the candidate could be found.
    return max(needed, thresholds.match_table) if pair.source.is_row else needed


def may_be_matched(ranked: list[Standing], calibration: Calibration) -> bool:
    return bool(ranked) and not _doubt(ranked, calibration)


def weight_of(pair: Pair, *families: str) -> float:
    return sum(weight for each, weight in pair.weighed() if KINDS[each.kind].family in families)


def _doubt(ranked: list[Standing], calibration: Calibration) -> str | None:
    """What keeps the best candidate from being `matched`, however confident the score is."""
    pair = ranked[0].pair
    if any(each.pair.has("declared_link") for each in ranked) and _contradicts_link(ranked[0]):
        return "link_contradicted"
    if pair.source.is_row and calibration.support and not support(pair):
        return "only_mentioned"
    if not pair.is_firm and not _name_suffices(pair, calibration):
        if pair.name_level not in SAME_LEVELS:
            return "names_differ"
        besides = sum(
            weight for each, weight in pair.weighed() if weight > 0 and KINDS[each.kind].family != "names"
        )
        if besides < _SOME_WEIGHT:
            return "name_only"
        if not are_titles(pair.source, pair.candidate) and weight_of(pair, "descriptions") < _TELLING:
            return "name_and_class_only"
    if (
        pair.source.is_row
        and pair.has("different_neighbour")
        and weight_of(pair, "values") < 2 * _SOME_WEIGHT
    ):
        return "cell_differs"
    if pair.has("disjoint_classes") and not pair.has("declared_link"):
        return "disjoint_classes"
    if pair.has("different_kind") and not _classes_correspond(pair, calibration):
        # Where the run shows that a name is nearly always right, it is likelier the classes that are off.
        is_sure = pair.is_firm and ranked[0].confidence >= _BEYOND_DOUBT and _name_suffices(pair, calibration)
        return None if is_sure or _is_itself(pair, _OWN_TO_A_KIND) else "different_kinds"
    if pair.has("other_word") and not calibration.is_trusted and not _is_itself(pair, _OWN_TO_A_THING):
        return "one_word_differs"
    return None


def _name_suffices(pair: Pair, calibration: Calibration) -> bool:
    """Only where as much is known of the pair as of those on which the names were measured."""
    return (
        calibration.names_suffice and pair.name_level in ALIKE_LEVELS and support(pair) >= calibration.support
    )


def support(pair: Pair) -> int:
    """0 for a candidate that is only a name, 1 for one that is described, 2 if its kind could be compared."""
    candidate = pair.candidate
    if pair.common_class.closest or pair.has("role_class", "same_roles", "described_class", "qualifier_kind"):
        return 2
    return int(bool(candidate.typed or candidate.description or candidate.attributes))


def _contradicts_link(best: Standing) -> bool:
    """Names that are merely unlike are what a declared link is for."""
    pair = best.pair
    against = [weight for each, weight in pair.weighed() if weight < 0 and each.kind not in UNLIKE_NAMES]
    contradicted = sum(against) + best.rivals <= _CONTRADICTION and best.score < weight_of(pair, "links")
    return contradicted or not pair.has("declared_link")


def _is_itself(pair: Pair, kinds: tuple[str, ...]) -> bool:
    """Whether what agrees is more than a relative would share, as the edges that point at a thing are."""
    telling = sum(weight for each, weight in pair.weighed() if each.kind in kinds) >= _TELLING
    return telling or any(each.ours.incoming and each.theirs.incoming for each in pair.neighbours.values())


def _classes_correspond(pair: Pair, calibration: Calibration) -> bool:
    ours, theirs = pair.source.lineage.own, pair.candidate.lineage.own
    return any((one.iri, other.iri) in calibration.classes for one in ours for other in theirs)


def _shortfall(ranked: list[Standing], needed: float) -> tuple[str, str]:
    """The largest reason why the confidence is too low."""
    best = ranked[0]
    if min(best.others, best.rivals, best.hidden_rivals, best.pair.veto) < -_SOME_WEIGHT:
        if best.pair.veto <= min(best.others, best.rivals, best.hidden_rivals):
            return "conflict", "The name agrees, but a value that a thing has only one of does not."
        if best.others <= min(best.rivals, best.hidden_rivals):
            return "several_candidates", "Another candidate fits nearly as well."
        if best.rival and best.rivals <= best.hidden_rivals:
            return "rival_source", f"The candidate may be the counterpart of {best.rival.iri} instead."
        return "hidden_rivals", "The source has namesakes that were not examined."
    return "low_confidence", f"Too little agrees: a match takes a confidence of {needed:g}."


def _probability(log_odds: float) -> float:
    return 0.5 + 0.5 * math.tanh(log_odds / 2)
