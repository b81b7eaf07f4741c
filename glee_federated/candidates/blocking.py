"""Indexes of entities in memory: by folded name, by letter trigrams, and by values and neighbours."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache, reduce

import numpy as np

from glee_federated.candidates.postings import Arrays, Postings, flattened, hashed, inverted, trigrams
from glee_federated.evidence.agreement import Held, key_of
from glee_federated.evidence.prepared import PreparedEntity, readings_of, unordered
from glee_federated.model.entity import Definition, Edge, Entity, Fact
from glee_federated.model.values import Date, Identifier, Point, Text
from glee_federated.settings.paths import code_digest
from glee_federated.sources.memory.loading import in_bulk
from glee_federated.sources.memory.source import MemorySource
from glee_federated.text.iris import title_of
from glee_federated.text.values import refined
from glee_federated.text.words import parse_name, transliterated

_MOST_NAMES_SPELT = 5
_MOST_WORDS = 40
_NEAREST = 5
_FEW = 3
_NAME_COSINE = 0.25
_RECORD_COSINE = 0.02
# A candidate far behind the best one would not win.
_NEAR_THE_BEST = 0.6


class BlockingIndex:
    """Each index is built when it is first needed, and kept with a large file's cache."""

    def __init__(
        self,
        iris: Sequence[str],
        entities: Callable[[], Sequence[Entity]],
        is_member: Callable[[], list[bool]] = list,
        kept: Callable[[str, Callable[[], Arrays]], Arrays] = lambda name, build: build(),
        definition: Callable[[str], Definition] = lambda iri: Definition(iri, ()),
    ) -> None:
        self.iris, self._entities, self._kept, self._definition = iris, entities, kept, definition
        self._is_member = is_member
        self._shares: dict[str, tuple[Counter[str], int]] = {}
        self.word_weight = lru_cache(100_000)(self._word_weight)
        self.bearers = lru_cache(100_000)(self._bearers)
        self.holders = lru_cache(100_000)(self._holders)

    @classmethod
    def of(cls, source: MemorySource) -> "BlockingIndex":
        return cls(
            source.iris, source.everything, source.is_member.tolist, source.derived, cache(source.definition)
        )

    @classmethod
    def of_names(cls, entities: Sequence[Entity]) -> "BlockingIndex":
        return cls([each.iri for each in entities], lambda: entities)

    def named(self, entity: Entity) -> set[str]:
        """The entities that share a reading of its name or an alias, whatever the order of the words."""
        name = parse_name(entity.label, entity.language)
        keys = {*readings_of(name), unordered(name.head_key)}
        keys.update(unordered(parse_name(alias).key) for alias in entity.aliases[:_MOST_NAMES_SPELT])
        return {
            self.iris[row] for key in keys if key for row in self._names.holders(hashed(f"={key}")).tolist()
        }

    def titled(self, title: str) -> set[str]:
        """The entities that declare a link to the Wikipedia article with this title."""
        return {self.iris[row] for row in self._names.holders(hashed(f"@{title}")).tolist()}

    def spelt_alike(self, sources: Sequence[PreparedEntity]) -> list[set[str]]:
        postings, owners = self._spellings
        keys = [(at, key) for at, source in enumerate(sources) for key in source.ordered_keys[:2]]
        found: list[set[str]] = [set() for _ in sources]
        nearest = postings.nearest(*trigrams([key for _, key in keys]), len(keys), _NEAREST)
        for (at, _), rows in zip(keys, nearest, strict=True):
            found[at].update(self.iris[owners[row]] for row in _near_the_best(rows, _NAME_COSINE))
        return found

    def sharing_values(self, sources: Sequence[PreparedEntity]) -> list[set[str]]:
        """The entities with most in common: one rare value, or several that are rare together."""
        tokens = [
            [
                *_name_tokens(source.entity),
                *(
                    token
                    for each in source.attributes.values()
                    for held in each.values
                    for token in _tokens(held)
                ),
            ]
            for source in sources
        ]
        nearest = self._records.nearest(*flattened(tokens), len(sources), _NEAREST)
        return [{self.iris[row] for row in _near_the_best(rows, _RECORD_COSINE)} for rows in nearest]

    def identified(self, sources: Sequence[PreparedEntity]) -> list[set[str]]:
        """The few holders of each source's identifiers, which a long record would not bring near enough."""
        keys = (
            [fact.value.key for fact in each.facts if isinstance(fact.value, Identifier)] for each in sources
        )
        holders = ([self._records.holders(hashed(f"={key}")) for key in each[:_NEAREST]] for each in keys)
        return [
            {self.iris[row] for rows in each if len(rows) <= _FEW for row in rows.tolist()}
            for each in holders
        ]

    def namesakes(self, entity: PreparedEntity) -> tuple[int, int]:
        exact = len(self._names.holders(hashed(f"!{entity.name.full_key}")))
        return max(1, exact), max(1, exact, len(self._names.holders(hashed(f"~{entity.name.head_key}"))))

    def share(self, property_iri: str, key: str) -> float:
        if property_iri not in self._shares:
            definition, counts = self._definition(property_iri), Counter[str]()
            statements, entities = self._by_property.get(property_iri, (Counter(), set()))
            for statement, count in statements.items():
                held = refined(statement.value, definition) if isinstance(statement, Fact) else statement
                for each in _keys(held):
                    counts[each] += count
            self._shares[property_iri] = counts, len(entities)
        counts, total = self._shares[property_iri]
        # The candidate itself is one of the holders, and half an entity stands for those not seen.
        return min(1.0, (counts[key] - 0.5) / total) if counts[key] else 0.0

    def _word_weight(self, word: str) -> float:
        return math.log((len(self.iris) + 2) / (1 + len(self._names.holders(hashed(word)))))

    def _bearers(self, words: tuple[str, ...]) -> tuple[int, float]:
        holders = sorted((self._names.holders(hashed(word)) for word in set(words)), key=len)
        size = len(self.iris)
        by_chance = size * math.prod(max(0, len(each) - 1) / size for each in holders)
        common = reduce(
            lambda few, many: few[many[many.searchsorted(few) % len(many)] == few] if len(few) else few,
            holders,
        )
        return len(common), by_chance

    def _holders(self, key: str) -> int:
        return len(self._records.holders(hashed(f"={key}")))

    def _statements(self) -> Iterator[tuple[Entity, tuple[Fact | Edge, ...]]]:
        """A part, such as an address, has none: they are its owner's too."""
        for entity, is_member in zip(self._entities(), self._is_member(), strict=True):
            yield entity, (*entity.facts, *entity.edges) if is_member else ()

    def _built(self, name: str, build: Callable[[], Arrays]) -> Arrays:
        with in_bulk():
            return self._kept(f"{name} {code_digest('text', 'candidates', 'evidence')}", build)

    @cached_property
    def _names(self) -> Postings:
        def build() -> Arrays:
            tokens = [list(map(hashed, _name_keys(entity))) for entity in self._entities()]
            return inverted(*flattened(tokens), len(tokens))

        return Postings(self._built("names", build))

    @cached_property
    def _spellings(self) -> tuple[Postings, list[int]]:
        """Its rows are names, so it comes with the entity of each."""

        def build() -> Arrays:
            keys = [(at, key) for at, entity in enumerate(self._entities()) for key in _spelt_keys(entity)]
            owners = np.array([at for at, _ in keys], np.int32)
            return inverted(*trigrams([key for _, key in keys]), len(keys)) | {"owners": owners}

        arrays = self._built("spellings", build)
        return Postings(arrays), arrays["owners"].tolist()

    @cached_property
    def _records(self) -> Postings:
        def build() -> Arrays:
            known: dict[Fact | Edge, list[int]] = {}
            rows = []
            for entity, statements in self._statements():
                row = _name_tokens(entity)
                for each in statements:
                    if (tokens := known.get(each)) is None:
                        held = (
                            refined(each.value, self._definition(each.property))
                            if isinstance(each, Fact)
                            else each
                        )
                        tokens = known[each] = _tokens(held)
                    row += tokens
                rows.append(row)
            return inverted(*flattened(rows), len(rows))

        return Postings(self._built("records", build))

    @cached_property
    def _by_property(self) -> Mapping[str, tuple[Counter[Fact | Edge], set[int]]]:
        statements: dict[str, list[Fact | Edge]] = defaultdict(list)
        holders: dict[str, set[int]] = defaultdict(set)
        with in_bulk():
            for at, (_, held) in enumerate(self._statements()):
                for each in held:
                    statements[each.property].append(each)
                    holders[each.property].add(at)
            return {iri: (Counter(each), holders[iri]) for iri, each in statements.items()}


def _near_the_best(rows: list[tuple[float, int]], least: float) -> Iterator[int]:
    return (row for cosine, row in rows if cosine >= max(least, _NEAR_THE_BEST * rows[0][0]))


def _name_keys(entity: Entity) -> Iterator[str]:
    """Words, and marked as such: readings (=), the label (!), its head (~) and Wikipedia titles (@)."""
    if entity.label:
        name = parse_name(entity.label, entity.language)
        yield from (
            f"!{name.full_key}",
            f"~{name.head_key}",
            f"={unordered(name.head_key)}",
            *name.key.split(),
        )
        yield from (f"={key}" for key in readings_of(name))
    for alias in (*entity.aliases, *entity.foreign_names):
        key = parse_name(alias).key
        yield f"={unordered(key)}"
        yield from key.split()
    yield from (f"@{title}" for title in map(title_of, entity.same_as) if title)


def _spelt_keys(entity: Entity) -> list[str]:
    names = (
        entity.label,
        *entity.aliases[:_MOST_NAMES_SPELT],
        *entity.foreign_names[: 4 * _MOST_NAMES_SPELT],
    )
    keys = list(dict.fromkeys(parse_name(name).key for name in names if name))[:_MOST_NAMES_SPELT]
    return keys + [transliterated(key) for key in keys[:1] if not key.isascii()]


def _name_tokens(entity: Entity) -> list[int]:
    return [
        hashed(word)
        for name in (entity.label, *entity.aliases[:2])
        for word in parse_name(name).full_key.split()
    ]


def _keys(held: Held) -> set[str]:
    """A date also agrees with its year."""
    return {key_of(held), str(held.year)} if isinstance(held, Date) else {key_of(held)}


def _tokens(held: Held) -> list[int]:
    tokens = [hashed(f"={key}") for key in _keys(held)]
    if isinstance(held, Text):
        tokens += map(hashed, key_of(held).split()[:_MOST_WORDS])
    elif isinstance(held, Date):
        # A table may write the same day as a number.
        tokens.append(hashed(f"={key_of(held).replace('-', '')}"))
    elif isinstance(held, Point):
        tokens.append(hashed(f"{held.latitude:.1f} {held.longitude:.1f}"))
    return tokens
