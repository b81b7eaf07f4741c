"""Evidence from descriptions and qualifiers: "Mother (1996 film)" against "1996 film by Albert Brooks"."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence

from glee_federated.embedding.vectors import Vector
from glee_federated.evidence.observation import Kind, Observation, by_sign
from glee_federated.evidence.pair import Context, Feature, Pair
from glee_federated.evidence.prepared import PreparedEntity, are_namesakes
from glee_federated.text.phrases import names_in, split_qualifier
from glee_federated.text.words import fold

_SMALL_NUMBER = re.compile(r"(?<![0-9])[0-9]{1,3}(?![0-9])")
# The fit of a kind such as "composer" that only a neighbour's name gives.
_BY_NEIGHBOURS = 0.8
_SAME_KIND = 0.75


def _year_sentence(observation: Observation, weight: float) -> str:
    template = "Different years: {0} and {1}" if observation.measure else "Both give the year {0}"
    return template.format(*observation.about)


_QUALIFIER = by_sign(
    "The qualifier ({0}) fits the other",
    "The qualifier ({0}) does not fit the other",
    "The qualifier ({0}) says little about the other",
)
_CLASSES = by_sign(
    "“{0}” fits the other's classes",
    "“{0}” does not fit the other's classes",
    "“{0}” says little about the other's classes",
)

# fmt: off
KINDS = {
    "different_kind": Kind("classes", "neither is what the other is said to be", "Different kinds of thing: {0} and {1}", (-4,)),
    "qualifier_year": Kind("descriptions", "a qualifier's year; by the gap to the other's years", _year_sentence, (3, 0, -4), (0, 1, 3), "falls"),
    "described_year": Kind("descriptions", "a description's year; by the gap to the other's years", _year_sentence, (2, 0, -2), (0, 1, 3), "falls"),
    "qualifier_kind": Kind("descriptions", "a qualifier such as (film); by its fit to the other", _QUALIFIER, (-2, 0, 1, 2), (0.3, 0.55, 0.8, 1)),
    "qualifier_name": Kind("descriptions", "a name in a qualifier; by the share that the other mentions", _QUALIFIER, (-2, 2), (0, 1)),
    "described_class": Kind("descriptions", "a description's kind; by its fit to the other's classes", _CLASSES, (-1, 0, 0.5), (0.3, 0.6, 1)),
    "qualifier_number": Kind("descriptions", "a number in a qualifier that the other's description has (1) or not (0)", _QUALIFIER, (-5, 1), (0, 1)),
    "same_description": Kind("descriptions", "two descriptions; by the share of words in common", "Descriptions: “{0}” and “{1}”", (0, 2), (0.1, 0.7)),
    "described_neighbour": Kind("mentions", "a description names a neighbour of the other; by its words", "“{0}” names {1}, known to the other", (1, 3), (1, 2)),
    "described_stranger": Kind("mentions", "a description names someone unknown to the other", "“{0}” names {1}, unknown to the other", (-1,)),
}
# fmt: on


def kinds_to_embed(pair: Pair) -> Iterator[str]:
    """The kinds of thing that `observe` compares by embedding, because their words do not agree."""
    for one, other in (pair.source, pair.candidate), (pair.candidate, pair.source):
        if one.description and not other.description and other.lineage.keys:
            if are_namesakes(one, other) and not _names_a_class(one, other):
                yield one.kind
        if one.name.qualifier and one.name.full_key != other.name.full_key and are_namesakes(one, other):
            kind = split_qualifier(one.name.qualifier)[0]
            if (word := _last_word(kind)) and not _is_called(other, word):
                yield from (kind, other.kind)


def observe(pair: Pair, context: Context) -> Iterator[Observation]:
    described = list(_described(pair.source, pair.candidate, pair.neighbours, context.vectors))
    # A year that a date has already given is no news.
    if described and any(each.outcome.kind in ("same_day", "same_year") for each in pair.values):
        yield from (each for each in described if each.kind != "described_year")
    else:
        yield from described
    if _are_different_kinds(pair, described):
        yield Observation("different_kind", (_kind(pair.source), _kind(pair.candidate)))


def _are_different_kinds(pair: Pair, described: Sequence[Observation]) -> bool:
    """Whether classes or a qualifier say that the two are not the same kind of thing."""
    ours, theirs, common = pair.source, pair.candidate, pair.common_class
    fits = [each for each in described if each.kind in ("qualifier_kind", "described_class")]
    if any(each.measure >= _SAME_KIND for each in fits):
        return False
    if ours.typed and theirs.typed and common.closest:
        # If both are called a municipality, it does not matter what one graph has filed it under.
        if not (ours.kinds_named & theirs.name_words or theirs.kinds_named & ours.name_words):
            return common.subsumed < _SAME_KIND
    return any(each.kind == "qualifier_kind" for each in fits)


def _kind(entity: PreparedEntity) -> str:
    own = entity.lineage.own[0].label if entity.typed and entity.lineage.own else ""
    return own or entity.name.qualifier or entity.entity.description or "something else"


def _described(
    ours: PreparedEntity, theirs: PreparedEntity, shared: Collection[str], vectors: Mapping[str, Vector]
) -> Iterator[Observation]:
    """`shared` holds the neighbours that already count, so that none counts twice."""
    if ours.stated_years or theirs.stated_years:
        yield from _years(ours, theirs)
    sides = ((ours, theirs), (theirs, ours))
    for described, other in sides:
        if described.description and described.is_english:
            yield from _names_in_description(described, other, shared)
    # What kind of thing each is tells namesakes apart. Relatives under other names are of one kind anyway.
    if not are_namesakes(ours, theirs):
        return
    if ours.description and theirs.description:
        words, others = set(ours.description.split()), set(theirs.description.split())
        both = (ours.entity.description, theirs.entity.description)
        yield Observation(
            "same_description", both, len(words & others) / max(1, min(len(words), len(others)))
        )
    for one, other in sides:
        if one.description and not other.description and other.lineage.keys:
            fit = _names_a_class(one, other) or _fit(one.kind, other, vectors)
            yield Observation("described_class", (one.entity.description,), fit)
        if one.name.full_key != other.name.full_key:
            yield from _qualifier(one, other, vectors)


def _names_a_class(described: PreparedEntity, other: PreparedEntity) -> bool:
    description = described.description
    return any(key in description and f" {key} " in description for key in other.lineage.keys)


def _years(ours: PreparedEntity, theirs: PreparedEntity) -> Iterator[Observation]:
    """One line at most, from the firmest statement of a year."""
    for kind in ("qualifier_year", "described_year"):
        for one, other in ((ours, theirs), (theirs, ours)):
            stated = one.qualifier_years if kind == "qualifier_year" else one.stated_years
            if stated and (known := other.stated_years | other.dated_years):
                gap, year, nearest = min((abs(a - b), a, b) for a in stated for b in known)
                yield Observation(kind, (year, nearest), gap)
                return


def _qualifier(
    titled: PreparedEntity, other: PreparedEntity, vectors: Mapping[str, Vector]
) -> Iterator[Observation]:
    """Whether the other is the namesake that the qualifier means."""
    name = titled.name
    kind, proper = split_qualifier(name.qualifier)
    if name.head_key == other.name.key != name.key:
        # Letters after a name, as in "Carrow, MD", are no place.
        proper = "" if (tail := name.base.partition(", ")[2]).isupper() else tail
    numbers = _small_numbers(name.qualifier)
    if numbers and (described := _small_numbers(other.entity.description)):
        yield Observation("qualifier_number", (name.qualifier,), numbers <= described)
    if (last := _last_word(kind)) and (other.description or other.lineage.classes):
        if _is_called(other, last):
            fit = 1.0
        else:
            fit = max(_fit(kind, other, vectors), _BY_NEIGHBOURS * (last in other.context))
        yield Observation("qualifier_kind", (kind,), fit)
    if proper and (other.description or other.neighbours):
        words = fold(proper).split()
        known = other.context.difference(name.head_key.split())
        yield Observation(
            "qualifier_name", (proper,), sum(word in known for word in words) / max(1, len(words))
        )


def _last_word(kind: str) -> str:
    return next((word for word in reversed(fold(kind).split()) if not word.isdigit()), "")


def _is_called(entity: PreparedEntity, word: str) -> bool:
    return f" {word} " in entity.description or any(key.endswith(word) for key in entity.lineage.keys)


def _small_numbers(text: str) -> set[int]:
    return {int(digits) for digits in _SMALL_NUMBER.findall(fold(text))}


def _fit(kind: str, entity: PreparedEntity, vectors: Mapping[str, Vector]) -> float:
    theirs = [each.vector for each in entity.lineage.classes] + (
        [vectors[entity.kind]] if entity.kind else []
    )
    return max((float(vectors[kind] @ each) for each in theirs if each is not None and kind), default=0.5)


def _names_in_description(
    described: PreparedEntity, other: PreparedEntity, shared: Collection[str]
) -> Iterator[Observation]:
    text, original = described.description, described.entity.description
    named = [key for key in (*other.neighbours, *other.mentions) if key in text and f" {key} " in text]
    if fresh := [
        key for key in named if key not in shared and len(key) > 3 and key not in described.name_keys
    ]:
        key = max(fresh, key=len)
        edge = (other.neighbours.get(key) or other.mentions[key])[0]
        yield Observation("described_neighbour", (original, edge.label), key.count(" ") + 1)
    elif not named and other.roles and (names := names_in(original)):
        if other.context.isdisjoint(word for word in fold(" ".join(names)).split() if len(word) > 3):
            yield Observation("described_stranger", (original, names[0]))


FEATURE = Feature(KINDS, observe)
