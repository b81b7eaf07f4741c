"""The kinds of evidence, and what each weighs.

A weight is a natural logarithm of odds. It is read off a curve, straight between its knots, at the
signal's measure. The curves here are the starting point, which `glee fit` moves as far as the links
that it is given justify.
"""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from glee_federated.errors import SettingsError

# The log odds of a pair about which nothing is known.
PRIOR = -7.0

Trend = Literal["rises", "falls"]


class Signal(NamedTuple):
    kind: str
    # What was seen, for the explanation. Signals about the same thing make one line.
    about: Any
    measure: float = 0.0
    scale: float = 1.0


class Kind(NamedTuple):
    family: str
    meaning: str
    # A weight that starts for a pair never turns against it, nor the other way round.
    start: tuple[float, ...]
    knots: tuple[float, ...] = (0,)
    trend: Trend = "rises"


_DEGREES = (1, 2.5, 4.5, 7.6)  # log2 of a neighbour's incoming edges
_HOLDERS = (0, 2, 6.6)  # log2 of the entities that have a value

# fmt: off
KINDS: dict[str, Kind] = {
    "same_title": Kind("names", "the same label, which is one's unique title; by its length", (7, 8, 9), (4, 12, 25)),
    "same_label": Kind("names", "the same label; by its length", (6, 7, 8), (4, 12, 25)),
    "same_base": Kind("names", "the same name, but for a qualifier; by its length", (5, 6, 7), (4, 12, 25)),
    "same_head": Kind("names", "the same name before a comma", (5,)),
    "same_alias": Kind("names", "an alias is the other's name or alias; by its length", (4, 5, 6), (4, 12, 25)),
    "similar_name": Kind("names", "other names; by the likeness of their letters", (-1, 0, 2, 4), (0.3, 0.6, 0.8, 0.95)),
    "name_meaning": Kind("names", "other names; by the cosine of their embeddings", (-1, 0, 1, 3), (0.3, 0.6, 0.8, 0.95)),
    "translated_name": Kind("names", "names in two languages; by the cosine of their embeddings", (-1, 2, 5, 7), (0.4, 0.65, 0.8, 0.92)),
    "name_within": Kind("names", "one name holds all the words of the other; by their share", (0.2, 1), (0.2, 0.7)),
    "extra_words": Kind("names", "the words that one name adds; by the share that describe the other", (-0.5, 2), (0, 1)),
    "other_title": Kind("names", "one has the plain title, and the other goes by a qualified one", (-2,)),
    "other_word": Kind("names", "each name has a word unlike any in the other", (-1,)),
    "other_spelling": Kind("names", "the same name in other capitals, accents or punctuation", (-0.5,)),
    "different_number": Kind("names", "different numbers in the names", (-6,)),
    "extra_number": Kind("names", "a number in one name only", (-3,)),
    "different_qualifier": Kind("names", "different qualifiers", (-2,)),
    "different_page_kind": Kind("names", "only one is a list, category or disambiguation page", (-15,)),
    "hierarchy": Kind("classes", "H", (-1, 0, 1), (0.2, 0.5, 0.95)),
    "closest_classes": Kind("classes", "the closest pair of classes, at any height", (-3, -1, 0, 1), (0.25, 0.5, 0.7, 0.95)),
    "different_kind": Kind("classes", "neither is what the other is said to be", (-4,)),
    "implied_classes": Kind("classes", "the same, where properties imply the classes of one", (-1, 0, 1), (0.3, 0.7, 0.95)),
    "same_roles": Kind("roles", "one has no class, but both have relations of the same kind; by their number", (0.5, 1), (1, 3)),
    "role_class": Kind("roles", "one is the genre, say, of something, and the other's class is genre", (0.01, 1.5), (0.6, 0.9)),
    "qualifier_year": Kind("descriptions", "a qualifier's year; by the gap to the other's years", (3, 0, -4), (0, 1, 3), "falls"),
    "described_year": Kind("descriptions", "a description's year; by the gap to the other's years", (2, 0, -2), (0, 1, 3), "falls"),
    "qualifier_kind": Kind("descriptions", "a qualifier such as (film); by its fit to the other", (-2, 0, 1, 2), (0.3, 0.55, 0.8, 1)),
    "qualifier_name": Kind("descriptions", "a name in a qualifier; by the share that the other mentions", (-2, 2), (0, 1)),
    "described_class": Kind("descriptions", "a description's kind; by its fit to the other's classes", (-1, 0, 0.5), (0.3, 0.6, 1)),
    "qualifier_number": Kind("descriptions", "a number in a qualifier that the other's description has (1) or not (0)", (-5, 1), (0, 1)),
    "same_description": Kind("descriptions", "two descriptions; by the share of words in common", (0, 2), (0.1, 0.7)),
    "described_neighbour": Kind("mentions", "a description names a neighbour of the other; by its words", (1, 3), (1, 2)),
    "described_stranger": Kind("mentions", "a description names someone unknown to the other", (-1,)),
    "same_day": Kind("values", "the same full date; by the closeness of the properties", (4, 7), (0.3, 0.9)),
    "same_year": Kind("values", "the same year; by the closeness of the properties", (0.5, 2.5), (0.3, 0.9)),
    "different_date": Kind("values", "different dates; by the years between", (-0.5, -2, -5), (0, 1, 5), "falls"),
    "same_quantity": Kind("values", "the same quantity; by its significant digits", (0.5, 2, 4), (1, 3, 5)),
    "different_quantity": Kind("values", "different quantities; by their relative gap", (-0.1, -1), (0.02, 0.3), "falls"),
    "same_identifier": Kind("values", "the same identifier; by how many have it", (8, 4, 0.5), _HOLDERS, "falls"),
    "same_code": Kind("values", "the same short code; by how many have it", (3, 2, 0.5), _HOLDERS, "falls"),
    "different_identifier": Kind("values", "different identifiers", (-2,)),
    "same_text": Kind("values", "the same text; by how many have it", (3.5, 2, 0.3), _HOLDERS, "falls"),
    "similar_text": Kind("values", "nearly the same text; by their likeness", (1, 3), (0.75, 0.95)),
    "different_text": Kind("values", "different texts", (-0.3,)),
    "same_place": Kind("values", "coordinates; by the kilometres between", (4, 3, 0.5), (0.1, 2, 25), "falls"),
    "different_place": Kind("values", "distant coordinates; by the kilometres between", (-1, -6), (25, 500), "falls"),
    "rarest_neighbour": Kind("neighbours", "the rarest neighbour in common; by its degree", (5, 4, 3, 1), _DEGREES, "falls"),
    "second_neighbour": Kind("neighbours", "the second rarest", (3, 2, 1.5, 0.5), _DEGREES, "falls"),
    "further_neighbour": Kind("neighbours", "each further one, for less and less", (2, 1.5, 1, 0.3), _DEGREES, "falls"),
    "neighbour_role": Kind("neighbours", "a neighbour in common; by the closeness of the properties", (-0.5, 0, 0.5), (0, 0.4, 0.9)),
    "neighbour_share": Kind("neighbours", "the share of neighbours in common", (-1, 0, 1), (0.1, 0.4, 0.8)),
    "neighbour_overlap": Kind("neighbours", "the same, out of the side with more", (0.01, 0.5, 1.5), (0.05, 0.3, 0.7)),
    "renamed_overlap": Kind("neighbours", "the same, where the names differ", (-0.5, 0, 2), (0.1, 0.3, 0.7)),
    "inexact_neighbour": Kind("neighbours", "a neighbour in common whose names are only nearly the same", (-0.5,)),
    "no_common_neighbour": Kind("neighbours", "none in common; by the neighbours of the side with fewer", (-0.5, -1, -2), (1, 3, 8), "falls"),
    "different_neighbour": Kind("neighbours", "the same property leads to other neighbours; under other names (0) or the same (1)", (-1, -1), (0, 1)),
    "is_neighbour": Kind("neighbours", "one is a neighbour of the other's namesake: a relative", (-4,)),
    "declared_link": Kind("links", "a declared link", (10,)),
    "declared_other": Kind("links", "a declared link to another entity", (-4,)),
    "structure": Kind("structure", "nameless entities; by the log odds from the seeds", (0, 14), (-7, 7)),
    "named_structure": Kind("structure", "named entities; by the log odds from the seeds", (0, 1, 4), (-7, 0, 7)),
    "embedding": Kind("structure", "imported embeddings; by their cosine", (0, 3, 7), (0.5, 0.8, 1)),
}
# fmt: on

SAME_NAME = ("same_title", "same_label", "same_base", "same_head", "same_alias")
UNLIKE_NAMES = ("similar_name", "name_meaning", "other_word", "translated_name")


def shares(knots: Sequence[float], measure: float) -> tuple[int, float]:
    """The knot at or below a measure, and how far the measure lies towards the next."""
    index = bisect_right(knots, measure) - 1
    if index < 0:
        return 0, 0.0
    if index == len(knots) - 1:
        return index, 0.0
    return index, (measure - knots[index]) / (knots[index + 1] - knots[index])


class Weights:
    def __init__(self, settings: Mapping[str, Sequence[float]]) -> None:
        faults = [
            f"weights.{name}: there is no such kind of evidence" for name in settings.keys() - KINDS.keys()
        ]
        self.curves = {name: tuple(settings.get(name, kind.start)) for name, kind in KINDS.items()}
        for name, kind in KINDS.items():
            if len(self.curves[name]) != len(kind.knots):
                faults.append(f"weights.{name}: it takes a list of {len(kind.knots)}")
        if faults:
            raise SettingsError("\n".join(f"bad setting {fault}" for fault in sorted(faults)))

    def of(self, signal: Signal) -> float:
        curve = self.curves[signal.kind]
        index, onward = shares(KINDS[signal.kind].knots, signal.measure)
        weight = curve[index] + onward * (curve[index + 1] - curve[index]) if onward else curve[index]
        return weight * signal.scale
