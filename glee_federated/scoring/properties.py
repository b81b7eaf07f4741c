"""Which properties of two sources correspond, and how often they agree: Fellegi and Sunter's m and u."""

import math
import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import product

from glee_federated.evidence.agreement import CLOSE, LEVELS, PARTIAL, SAME
from glee_federated.evidence.names import ALIKE_LEVELS
from glee_federated.evidence.pair import Pair
from glee_federated.evidence.prepared import Attribute, PreparedEntity
from glee_federated.evidence.values import best_pair, repeats_the_name
from glee_federated.model.entity import Edge
from glee_federated.scoring.calibration import PropertyPair

_FEWEST_PAIRS = 4
_PAIRS_SEARCHED = 150
_COMMONEST = 25
_RANDOM_PAIRS = 400
_MOST_PARTNERS = 3
# How many pairs' worth of belief the starting shares have, and those shares; the rest is spread as u is.
_START_PAIRS = 6
_START = (0.76, 0.1, 0.04, 0.01, 0.0)
_START_STRANGERS = 30
_RELATED = 0.6


class _Sample:
    """The entities of some pairs, and the pairs whose names are alike."""

    def __init__(self, pairs: Sequence[Pair]) -> None:
        self.sources = list({pair.source: None for pair in pairs})
        self.candidates = list({pair.candidate: None for pair in pairs})
        self.alike = [pair for pair in pairs if pair.name_level in ALIKE_LEVELS]


class Correspondence:
    """Two properties that may correspond, with each pair's level under them worked out once."""

    def __init__(self, ours: Attribute, theirs: Attribute, synonyms: dict[str, str], sample: _Sample) -> None:
        self.source, self.target, self.synonyms = ours.concept, theirs.concept, synonyms
        self._levels: dict[Pair, int | None] = {}
        self._same_day: set[Pair] = set()
        self._alike = sample.alike
        self._sides = (
            [each for each in sample.sources if self.source.iri in each.attributes],
            [each for each in sample.candidates if self.target.iri in each.attributes],
        )
        self._by_chance = self._random_levels()

    def level(self, pair: Pair) -> int | None:
        """None where one of the two lacks the property."""
        if pair not in self._levels:
            found = None
            ours, theirs = (
                pair.source.attributes.get(self.source.iri),
                pair.candidate.attributes.get(self.target.iri),
            )
            if ours and theirs and (best := best_pair(ours, theirs, self.synonyms)):
                found = None if repeats_the_name(pair, best) else best.outcome.level
                if best.outcome.kind == "same_day":
                    self._same_day.add(pair)
            self._levels[pair] = found
        return self._levels[pair]

    def is_informative(self, sure: Sequence[Pair], *, is_named: bool) -> bool:
        """Whether sure pairs agree in it far more often than random ones, or should by its names."""
        levels = [level for pair in sure if (level := self.level(pair)) is not None]
        if len(levels) < _FEWEST_PAIRS:
            return False
        if is_named:
            return True
        total = self._by_chance.total()
        for bound in (CLOSE, PARTIAL):
            m = sum(level <= bound for level in levels) / len(levels)
            u = (sum(self._by_chance[level] for level in range(bound + 1)) + 0.5) / (total + 1)
            error = math.sqrt(u * (1 - u) * (1 / len(levels) + 1 / (total + 1)))
            if m - u >= max(0.15, 4 * error) and m * len(levels) >= _FEWEST_PAIRS:
                return True
        return False

    def measured(self, true: Mapping[Pair, float], strangers: Mapping[Pair, float]) -> PropertyPair:
        """`true` says how far each pair counts as true, and `strangers` for how many wrong ones it stands."""
        counts, u = [0.0] * len(LEVELS), self._u
        for pair, chance in true.items():
            if (level := self.level(pair)) is not None:
                counts[level] += chance
        spread = 1 - sum(_START)
        m = [
            (count + _START_PAIRS * (start + spread * chance)) / (sum(counts) + _START_PAIRS)
            for count, start, chance in zip(counts, _START, u, strict=True)
        ]
        relatives = [
            self._among_relatives(
                {
                    pair: count
                    for pair, count in strangers.items()
                    if (pair.name_level in ALIKE_LEVELS) == alike
                },
                u[SAME],
            )
            for alike in (True, False)
        ]
        return PropertyPair(
            self.source.iri,
            self.target.iri,
            self.source.label,
            self.target.label,
            round(sum(counts)),
            dict(zip(LEVELS, map(rounded, m), strict=True)),
            dict(zip(LEVELS, map(rounded, u), strict=True)),
            (relatives[0], relatives[1]),
            self.synonyms,
        )

    @cached_property
    def _u(self) -> list[float]:
        u = [(self._by_chance[level] + 0.3) / (self._by_chance.total() + 1.5) for level in range(len(LEVELS))]
        if self._by_chance[SAME] < 3:
            u[SAME] = min(u[SAME], self._collisions())
        return u

    def _among_relatives(self, strangers: Mapping[Pair, float], by_chance: float) -> float:
        """How often wrong candidates with such names agree, beyond what chance explains."""
        levels = [
            (level, count) for pair, count in strangers.items() if (level := self.level(pair)) is not None
        ]
        total = sum(count for _, count in levels)
        # Where there are days, equal bare years are accidents that say nothing about relatives.
        agreeing = (
            len(self._same_day & strangers.keys())
            if self._same_day
            else sum(level == SAME for level, _ in levels)
        )
        excess = agreeing - 1.5 * by_chance * total - 1
        return rounded(max(0.0, excess) / (total + _START_STRANGERS))

    def _random_levels(self) -> Counter[int]:
        sources, candidates = self._sides
        dice = random.Random(0)
        drawn = ((dice.choice(sources), dice.choice(candidates)) for _ in range(_RANDOM_PAIRS))
        found = (
            best_pair(one.attributes[self.source.iri], other.attributes[self.target.iri], self.synonyms)
            for one, other in drawn
            if one.name.key != other.name.key or not one.name.key
        )
        return Counter(each.outcome.level for each in found if each)

    def _collisions(self) -> float:
        """How often different entities have one value, from all their combinations and not from a sample."""
        sources, candidates = self._sides
        ours = Counter(key for each in sources for key in each.attributes[self.source.iri].keys)
        theirs = Counter(key for each in candidates for key in each.attributes[self.target.iri].keys)
        equal = sum(count * theirs[key] for key, count in ours.items())
        # Blocking has brought these together, so they are no accidents.
        found = sum(self.level(pair) == SAME for pair in self._alike)
        return (max(0, equal - found) + 1) / (len(sources) * len(candidates))


def correspondences(sure: Sequence[Pair], pairs: Sequence[Pair], delta: float) -> list[Correspondence]:
    """The properties that agree among the sure pairs, and those whose names say that they should."""
    searched = sure[:: max(1, len(sure) // _PAIRS_SEARCHED)]
    together: dict[tuple[str, str], list[tuple[Attribute, Attribute]]] = defaultdict(list)
    common = _commonest([pair.source for pair in searched]), _commonest([pair.candidate for pair in searched])
    for pair in searched:
        for ours, theirs in _comparable(pair, common, delta):
            together[ours.concept.iri, theirs.concept.iri].append((ours, theirs))
    found, sample = [], _Sample(pairs)
    for _, seen in sorted(together.items()):
        if len(seen) < _FEWEST_PAIRS:
            continue
        ours, theirs = seen[0]
        closeness = ours.concept.closeness(theirs.concept)
        synonyms = _synonyms(seen) if closeness >= _RELATED else {}
        levels = [best.outcome.level for each in seen if (best := best_pair(*each, synonyms))]
        if len(levels) < _FEWEST_PAIRS:
            continue
        if closeness >= delta or sum(level <= PARTIAL for level in levels) >= max(3, 0.15 * len(levels)):
            correspondence = Correspondence(ours, theirs, synonyms, sample)
            is_named = closeness >= delta and _are_nearest(ours, theirs, together)
            if correspondence.is_informative(sure, is_named=is_named):
                found.append(correspondence)
    return found


def best_first(properties: Sequence[PropertyPair]) -> list[PropertyPair]:
    """By how much each tells, with a few partners for each source property."""
    taken = Counter[str]()
    kept = []
    for each in sorted(properties, key=lambda each: (-_information(each), each.source, each.target)):
        taken[each.source] += 1
        if taken[each.source] <= _MOST_PARTNERS:
            kept.append(each)
    return kept


def rounded(share: float) -> float:
    """To two digits, so that one row more or less seldom changes a calibration."""
    return float(f"{share:.2g}") if share < 0.9 else 1 - float(f"{1 - share:.2g}")


def _information(properties: PropertyPair) -> float:
    """The expected weight for a true pair, less for a property that few pairs have."""
    expected = sum(m * math.log(m / properties.u[level]) for level, m in properties.m.items())
    return expected * properties.pairs / (properties.pairs + 20)


def _commonest(entities: Sequence[PreparedEntity]) -> set[str]:
    counts = Counter(iri for each in entities for iri in each.attributes)
    return {iri for iri, _ in counts.most_common(_COMMONEST)}


def _comparable(
    pair: Pair, common: tuple[set[str], set[str]], delta: float
) -> Iterator[tuple[Attribute, Attribute]]:
    for ours, theirs in product(pair.source.attributes.values(), pair.candidate.attributes.values()):
        if ours.has_neighbours and theirs.has_neighbours:
            # Neighbours that have to be matched themselves are another feature's. Shared IRIs are values.
            if _iris(ours).isdisjoint(_iris(theirs)):
                continue
        elif not (ours.concept.iri in common[0] and theirs.concept.iri in common[1]):
            if ours.keys.keys().isdisjoint(theirs.keys) and ours.concept.closeness(theirs.concept) < delta:
                continue
        yield ours, theirs


def _iris(attribute: Attribute) -> set[str]:
    return {each.iri for each in attribute.values if isinstance(each, Edge) and each.iri}


def _are_nearest(
    ours: Attribute,
    theirs: Attribute,
    together: Mapping[tuple[str, str], Sequence[tuple[Attribute, Attribute]]],
) -> bool:
    """Whether no other property's name is closer to either, as "birth date" is to "date of birth"."""
    closeness = ours.concept.closeness(theirs.concept)
    return all(
        one.concept.closeness(other.concept) <= closeness
        for one, other in (seen[0] for seen in together.values())
        if one.concept is ours.concept or other.concept is theirs.concept
    )


def _synonyms(seen: Sequence[tuple[Attribute, Attribute]]) -> dict[str, str]:
    """Values of a small vocabulary that nearly always come together."""
    ours = Counter(key for one, _ in seen for key in one.keys)
    theirs = Counter(key for _, other in seen for key in other.keys)
    both = Counter(
        keys
        for one, other in seen
        if len(one.keys) * len(other.keys) <= 25
        for keys in product(one.keys, other.keys)
    )
    return {
        one: other
        for (one, other), count in sorted(both.items(), key=lambda each: (each[1], each[0]))
        if one != other
        and count >= max(3, 0.8 * ours[one], 0.8 * theirs[other])
        and ours[one] <= 0.95 * len(seen)
    }
