"""D, and the evidence from data values.

Properties that a calibration has paired are compared as it says. The rest are paired by their names, or by
a value that is too rare to agree by chance.
"""

import math
from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from glee_federated.evidence.agreement import (
    CLOSE,
    DIFFERENT,
    LEVELS,
    PARTIAL,
    SAME,
    SAME_TEXT,
    SLIGHT,
    WORDED,
    Held,
    Outcome,
    compare,
    is_full,
    key_of,
    year_key,
)
from glee_federated.evidence.concepts import Concept
from glee_federated.evidence.observation import Kind, Level, Observation
from glee_federated.evidence.pair import Context, Feature, Pair
from glee_federated.evidence.prepared import Attribute, PreparedEntity
from glee_federated.model.entity import Edge
from glee_federated.model.values import Date, Identifier, Text
from glee_federated.text.iris import local_name

COUNTED_KINDS = ("same_identifier", "same_code", "same_text")
# The rarer an agreement is by chance, the less the properties' names need to be alike for it to pair them.
_LEAST_CLOSENESS = {"same_identifier": 0.0, "same_place": 0.0, "same_day": 0.0, "same_text": 0.25}
_USUAL_CLOSENESS = 0.3
_VAGUE_CLOSENESS = 0.6
# A number with fewer digits is likely to be in use in some other scheme too.
_UNMISTAKABLE_DIGITS = 10
# What a value whose frequency is not known is taken to be: common.
_MANY_HOLDERS = 100
_HOLDERS = (0, 2, 6.6)
_MOST_COMPARED = 2500
_MOST_IN_A_LIST = 12
_DECISIVE_YEARS = 3


class ValuePair(Struct, frozen=True, gc=False):
    our_property: Concept
    ours: Held
    their_property: Concept
    theirs: Held
    outcome: Outcome
    closeness: float
    is_calibrated: bool = False


def shown(held: Held) -> str:
    return held.label or local_name(held.iri) if isinstance(held, Edge) else str(held)


def _equation(observation: Observation, weight: float) -> str:
    pair: ValuePair = observation.about
    sign = "=" if pair.outcome.agrees else "≈" if weight > 0 else "≠"
    ours, theirs = pair.our_property.label, pair.their_property.label
    return f"{ours} {shown(pair.ours)} {sign} {theirs} {shown(pair.theirs)}".strip()


# fmt: off
KINDS = {
    # Between encyclopaedias a day seldom has to decide, so links would teach it too low for a crowd.
    "same_day": Kind("values", "the same full date; by the closeness of the properties", _equation, (4, 7.5), (0.3, 0.9), is_fitted=False),
    "same_year": Kind("values", "the same year; by the closeness of the properties", _equation, (0.5, 2.5), (0.3, 0.9)),
    "different_date": Kind("values", "different dates; by the years between", _equation, (-0.5, -2, -5), (0, 1, 5), "falls"),
    "same_quantity": Kind("values", "the same quantity; by its significant digits", _equation, (0.5, 2, 4), (1, 3, 5)),
    "different_quantity": Kind("values", "different quantities; by their relative gap", _equation, (-0.1, -1), (0.02, 0.3), "falls"),
    "same_identifier": Kind("values", "the same identifier; by log2 of how many have it", _equation, (11.5, 4, 0.3), (0, 1, 2), "falls"),
    "same_code": Kind("values", "the same short code; by log2 of how many have it", _equation, (3, 2, 0.3), _HOLDERS, "falls"),
    "different_identifier": Kind("values", "different identifiers", _equation, (-2,)),
    "same_text": Kind("values", "the same text; by log2 of how many have it", _equation, (3.5, 2, 0.3), _HOLDERS, "falls"),
    "similar_text": Kind("values", "nearly the same text; by their likeness", _equation, (1, 3), (0.75, 0.95)),
    "different_text": Kind("values", "different texts", _equation, (-0.3,)),
    "different_country": Kind("values", "different countries", _equation, (-2,)),
    "same_place": Kind("values", "coordinates; by the kilometres between", _equation, (4, 3, 0.5), (0.1, 2, 10), "falls"),
    "different_place": Kind("values", "distant coordinates; by the kilometres between", _equation, (-2, -6), (10, 500), "falls"),
}
# fmt: on


def d_similarity(source: PreparedEntity, pairs: Sequence[ValuePair]) -> float:
    """The paper's equation 10."""
    properties = {fact.property for fact in source.entity.facts}
    return len({pair.our_property.iri for pair in pairs if pair.outcome.agrees} & properties) / max(
        1, len(properties)
    )


def best_pair(
    ours: Attribute, theirs: Attribute, synonyms: Mapping[str, str] | None = None
) -> ValuePair | None:
    """The strongest agreement between two properties' values or, failing that, the mildest conflict.

    `synonyms` is given for properties that a calibration has paired.
    """
    best: tuple[Held, Held, Outcome] | None = None
    if synonyms:
        for key, one in ours.keys.items():
            if other := theirs.keys.get(synonyms.get(key, "")):
                best = one, other, SAME_TEXT
    if best is None and len(ours.values) == 1 == len(theirs.values):
        outcome = compare(ours.values[0], theirs.values[0])
        best = (ours.values[0], theirs.values[0], outcome) if outcome else None
    elif best is None:
        equal = [(one, theirs.keys[key]) for key, one in ours.keys.items() if key in theirs.keys]
        for one, other in equal or _combinations(ours.values, theirs.values):
            outcome = compare(one, other)
            if outcome and (best is None or _strength(outcome) < _strength(best[2])):
                best = one, other, outcome
    if best is None:
        return None
    one, other, outcome = best
    if outcome.level != SAME and ours.countries and theirs.countries:
        if code := max(ours.countries.keys() & theirs.countries.keys(), default=""):
            one, other, outcome = ours.countries[code], theirs.countries[code], SAME_TEXT
        elif "" not in ours.countries and "" not in theirs.countries:
            outcome = Outcome(False, "different_country", DIFFERENT)
    if synonyms is not None and len(ours.values) > 1 < len(theirs.values) and isinstance(one, Text):
        outcome = replace(outcome, level=_level_of_lists(ours, theirs, outcome.level))
    closeness = ours.concept.closeness_to[theirs.concept]
    return ValuePair(ours.concept, one, theirs.concept, other, outcome, closeness, synonyms is not None)


def _level_of_lists(ours: Attribute, theirs: Attribute, best: int) -> int:
    """Two lists, such as of authors, agree by the share of the shorter one that the other has."""
    shorter, longer = (ours, theirs) if len(ours.keys) <= len(theirs.keys) else (theirs, ours)
    missing = [held for key, held in shorter.keys.items() if key not in longer.keys][:_MOST_IN_A_LIST]
    others = [held for key, held in longer.keys.items() if key not in shorter.keys][:_MOST_IN_A_LIST]
    lacking = sum(
        not any((found := compare(one, other)) and found.level <= PARTIAL for other in others)
        for one in missing
    )
    if not lacking:
        return SAME if best == SAME else CLOSE
    return max(best, CLOSE if 3 * lacking <= len(shorter.keys) else PARTIAL)


def _combinations(ours: Sequence[Held], theirs: Sequence[Held]) -> list[tuple[Held, Held]]:
    most = max(1, _MOST_COMPARED // len(theirs))
    return [(one, other) for one in ours[:most] for other in theirs]


def value_pairs(ours: PreparedEntity, theirs: PreparedEntity, context: Context) -> list[ValuePair]:
    """Agreements, then conflicts between properties that plainly mean the same and agree with no other."""
    calibrated: list[ValuePair] = []
    agreeing: list[ValuePair] = []
    conflicting: list[ValuePair] = []
    attributes, others = ours.attributes, theirs.attributes
    for iri, partners in context.pairing.items():
        if attribute := attributes.get(iri):
            is_first = True
            for partner, synonyms in partners.items():
                if partner in others and (pair := best_pair(attribute, others[partner], synonyms)):
                    # A lesser partner may agree, as with swapped columns, but only the best can contradict.
                    if is_first or pair.outcome.level <= CLOSE:
                        calibrated.append(pair)
                    is_first = False
    compared = {pair.our_property for pair in calibrated}
    for attribute in attributes.values() if others else ():
        for other in () if attribute.concept in compared else _worth_comparing(attribute, theirs):
            if (pair := best_pair(attribute, other)) is None:
                continue
            if not pair.outcome.agrees:
                conflicting += [pair] if _may_conflict(pair, context.delta) else []
            elif _may_agree(pair):
                agreeing.append(pair)
    calibrated.sort(key=lambda pair: min(pair.outcome.level, CLOSE + 1))
    agreeing.sort(key=lambda pair: (pair.outcome.kind in ("same_year", "similar_text"), -pair.closeness))
    return calibrated + agreeing + (_unexcused(conflicting, agreeing, context.delta) if conflicting else [])


def _worth_comparing(ours: Attribute, theirs: PreparedEntity) -> Sequence[Attribute]:
    closeness, least, schemes = ours.concept.closeness_to, ours.least_closeness, ours.schemes
    countries = theirs.country_attributes if ours.countries else ()
    if countries and all(ours.countries.keys().isdisjoint(other.countries) for other in countries):
        return [max(countries, key=lambda other: closeness[other.concept])]
    # The neighbours' own feature counts their agreement.
    if ours.has_neighbours:
        return ()
    equal = theirs.value_keys.intersection(ours.keys)
    return [
        other
        for other in theirs.data_attributes
        if least <= closeness[other.concept] >= other.least_closeness
        or (equal and not equal.isdisjoint(other.keys))
        or (schemes and not schemes.isdisjoint(other.schemes))
    ]


def _may_agree(pair: ValuePair) -> bool:
    outcome, values = pair.outcome, (pair.ours, pair.theirs)
    events = {pair.our_property.event, pair.their_property.event}
    if Edge in map(type, values) or events == {"birth", "death"}:
        return False
    if outcome.kind in ("same_identifier", "same_code") and not _share_a_scheme(pair):
        key = key_of(pair.theirs)
        if key.isdigit() and len(key) < _UNMISTAKABLE_DIGITS:
            named = any(isinstance(each, Identifier) and each.scheme for each in values)
            return pair.closeness >= (_VAGUE_CLOSENESS if named else _USUAL_CLOSENESS)
    if outcome.kind == "similar_text" or (outcome.kind == "same_quantity" and outcome.measure < 2):
        return pair.closeness >= _VAGUE_CLOSENESS
    return pair.closeness >= _LEAST_CLOSENESS.get(outcome.kind, _USUAL_CLOSENESS)


def _may_conflict(pair: ValuePair, delta: float) -> bool:
    if pair.outcome.kind in ("different_country", "different_place") or _share_a_scheme(pair):
        return True
    return pair.closeness >= delta and not isinstance(pair.ours, Edge) and not isinstance(pair.theirs, Edge)


def _share_a_scheme(pair: ValuePair) -> bool:
    ours, theirs = pair.ours, pair.theirs
    return (
        isinstance(ours, Identifier) and isinstance(theirs, Identifier) and ours.scheme == theirs.scheme != ""
    )


def _unexcused(conflicting: list[ValuePair], agreeing: list[ValuePair], delta: float) -> list[ValuePair]:
    """ "Birth date" and "death date" are close, but do not conflict when each has a closer partner."""
    best: dict[tuple[int, Concept], float] = {}
    agreed: set[tuple[int, Concept]] = set()
    for pair in (*agreeing, *conflicting):
        for end in enumerate((pair.our_property, pair.their_property)):
            best[end] = max(best.get(end, 0), pair.closeness)
            if pair.outcome.agrees and (
                pair.closeness >= delta or pair.outcome.kind in ("same_place", "same_identifier")
            ):
                agreed.add(end)
    return sorted(
        (
            pair
            for pair in conflicting
            if all(
                best[end] == pair.closeness and end not in agreed
                for end in enumerate((pair.our_property, pair.their_property))
            )
        ),
        key=lambda pair: (-pair.closeness, pair.outcome.measure),
    )


def observe(pair: Pair, context: Context) -> Iterator[Observation]:
    """Each property and each value counts once; a value that repeats the name does not count."""
    used: set[object] = set()
    seen: dict[str, int] = {}
    for each in pair.values:
        kind, measure, agrees = each.outcome.kind, each.outcome.measure, each.outcome.agrees
        key = key_of(each.theirs)
        # Small numbers are equal by chance, as a season's and an episode's are.
        value = (agrees, key) if len(key) > 3 or not each.is_calibrated else id(each)
        parts = [("ours", each.our_property), ("theirs", each.their_property), value]
        if not used.isdisjoint(parts) or repeats_the_name(pair, each):
            continue
        used.update(parts)
        if kind in COUNTED_KINDS:
            measure = math.log2(max(1, _holders(each.theirs, context) or _MANY_HOLDERS))
        elif kind in ("same_day", "same_year"):
            measure = 1.0 if each.is_calibrated else each.closeness
        # Values of one kind go together, as a city's do, so each further one says less.
        seen[kind] = seen.get(kind, 0) + 1
        level = _level(each, key, context) if each.is_calibrated else None
        yield Observation(kind, each, measure, 1 / seen[kind], level, _is_decisive(pair, each))


def repeats_the_name(pair: Pair, values: ValuePair) -> bool:
    """A given name or a title, held as a value, was compared as the name."""
    if not isinstance(values.ours, WORDED) or not isinstance(values.theirs, WORDED):
        return False
    ours, theirs = key_of(values.ours), key_of(values.theirs)
    if ours in pair.source.name_keys or (values.outcome.agrees and ours in pair.candidate.name_keys):
        return isinstance(values.theirs, Text)
    return pair.source.name_words.issuperset(ours.split()) and pair.candidate.name_words.issuperset(
        theirs.split()
    )


def _holders(held: Held, context: Context) -> int | None:
    frequencies = context.frequencies
    return frequencies.degree(held.iri) if isinstance(held, Edge) else frequencies.holders(held)


def _level(pair: ValuePair, key: str, context: Context) -> Level:
    properties = pair.our_property.iri, pair.their_property.iri
    if isinstance(pair.theirs, Date) and pair.outcome.level == CLOSE:
        key = year_key(pair.theirs)
    share = context.frequencies.share(properties[1], key) if pair.outcome.level < SLIGHT else 0.0
    return Level(properties, LEVELS[pair.outcome.level], share)


def _is_decisive(pair: Pair, values: ValuePair) -> bool:
    kind, ours, theirs = values.outcome.kind, values.ours, values.theirs
    if kind == "different_date" and isinstance(ours, Date) and isinstance(theirs, Date):
        is_sole = len(pair.source.attributes[values.our_property.iri].values) == 1
        return is_sole and ((is_full(ours) and is_full(theirs)) or values.outcome.measure >= _DECISIVE_YEARS)
    if kind == "different_identifier":
        return _share_a_scheme(values)
    return kind in ("different_place", "different_country")


def _strength(outcome: Outcome) -> tuple[bool, int, float]:
    """Sorts the strongest first."""
    more_is_better = outcome.kind in ("same_quantity", "similar_text")
    return not outcome.agrees, outcome.level, -outcome.measure if more_is_better else outcome.measure


FEATURE = Feature(KINDS, observe, learns=True)
