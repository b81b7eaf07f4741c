"""Indexes of entities in memory: by folded name, by letter trigrams, and by values and neighbours."""

import math
from collections.abc import Callable, Sequence
from functools import cache, cached_property, lru_cache, reduce
from itertools import chain

import numpy as np

from glee_federated.candidates.name_keys import MOST_NAMES_SPELT, NameKeys
from glee_federated.candidates.postings import Arrays, Entries, Postings, hashed, inverted, joined, trigrams
from glee_federated.candidates.value_keys import Shares, value_entries, value_tokens
from glee_federated.collector import in_bulk
from glee_federated.evidence.prepared import PreparedEntity, readings_of, unordered
from glee_federated.model.entity import Definition, Edge, Entity, Fact
from glee_federated.model.values import Identifier
from glee_federated.settings.paths import code_digest
from glee_federated.sources.memory.source import MemorySource
from glee_federated.text.words import parse_name

_NEAREST = 5
_FEW = 3
_NAME_COSINE = 0.25
_RECORD_COSINE = 0.02
# A candidate far behind the best one would not win.
_NEAR_THE_BEST = 0.6
# The indexes that can be built apart from each other.
PARTS = ("names", "records")


def kept_name(index: str) -> str:
    """Under which a file's cache keeps one of its indexes."""
    return f"{index} {code_digest('text', 'candidates', 'evidence')}"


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
        self._keys = NameKeys()
        self.share = lru_cache(100_000)(self._share)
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
        """For names alone. It is built at once, so that the entities need not be kept."""
        index = cls([each.iri for each in entities], lambda: entities)
        index.build("names")
        index._entities, index._keys = tuple, NameKeys()
        return index

    def named(self, entity: Entity) -> set[str]:
        """The entities that share a reading of its name or an alias, whatever the order of the words."""
        name = parse_name(entity.label, entity.language)
        keys = {*readings_of(name), unordered(name.head_key)}
        keys.update(unordered(parse_name(alias).key) for alias in entity.aliases[:MOST_NAMES_SPELT])
        return {
            self.iris[row] for key in keys if key for row in self._names.holders(hashed(f"={key}")).tolist()
        }

    def titled(self, title: str) -> set[str]:
        """The entities that declare a link to the Wikipedia article with this title."""
        return {self.iris[row] for row in self._names.holders(hashed(f"@{title}")).tolist()}

    def exactly(self, name: str) -> set[str]:
        """The entities that have this very label or alias."""
        return {self.iris[row] for row in self._names.holders(hashed(f"'{name}")).tolist()}

    def spelt_alike(self, sources: Sequence[PreparedEntity], least: float = 0.0) -> list[set[str]]:
        """`least` is the cosine that the names' letters must reach."""
        found = self._by_letters(sources)
        return [{self.iris[row] for row, cosine in rows.items() if cosine >= least} for rows in found]

    def look_alikes(self, sources: Sequence[PreparedEntity], *, spelt: bool = True) -> list[dict[str, float]]:
        """The entities that are `spelt` alike, and those with most words and values in common.

        Each comes with its promise: the cosine of the names' letters, plus half the information in what the
        two share. An information of 1 is just enough to single out one entity of the graph.
        """
        found = self._by_letters(sources) if spelt else [{} for _ in sources]
        values = [[held for each in source.attributes.values() for held in each.values] for source in sources]
        owners = np.repeat(np.arange(len(sources)), list(map(len, values)))
        keys = NameKeys()
        held, tokens = joined(*value_tokens(list(chain.from_iterable(values)), keys))
        entries = joined(
            Entries(owners[held], tokens), keys.of_records([source.entity for source in sources])
        )
        for cosines, rows in zip(found, self._records.nearest(*entries, len(sources), _NEAREST), strict=True):
            for _, row in _near_the_best(rows, _RECORD_COSINE):
                cosines.setdefault(row, 0.0)
        halves = iter((self._records.shared_information(*entries, found) / 2).tolist())
        return [{self.iris[row]: cosine + next(halves) for row, cosine in each.items()} for each in found]

    def build(self, part: str) -> object:
        """One of `PARTS`, ahead of its first use."""
        return (self._names, self._spellings) if part == "names" else self._values

    def _by_letters(self, sources: Sequence[PreparedEntity]) -> list[dict[int, float]]:
        """For each source, the rows whose names have most letter trigrams in common, with the cosines."""
        postings, owners = self._spellings
        keys = [(at, key) for at, source in enumerate(sources) for key in source.ordered_keys[:2]]
        found: list[dict[int, float]] = [{} for _ in sources]
        nearest = postings.nearest(*trigrams([key for _, key in keys]), len(keys), _NEAREST)
        for (at, _), rows in zip(keys, nearest, strict=True):
            for cosine, row in _near_the_best(rows, _NAME_COSINE):
                found[at][owners[row]] = max(cosine, found[at].get(owners[row], 0.0))
        return found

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

    def _share(self, property_iri: str, key: str) -> float:
        return self._shares.share(property_iri, key)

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

    def _built(self, name: str, build: Callable[[], Arrays]) -> Arrays:
        with in_bulk():
            return self._kept(kept_name(name), build)

    @cached_property
    def _names(self) -> Postings:
        def build() -> Arrays:
            return inverted(*self._keys.of_names(self._entities()), len(self.iris))

        return Postings(self._built("names", build))

    @cached_property
    def _spellings(self) -> tuple[Postings, list[int]]:
        """Its rows are names, so it comes with the entity of each."""

        def build() -> Arrays:
            owners, keys = self._keys.spelt(self._entities())
            return inverted(*trigrams(keys), len(keys)) | {"owners": np.array(owners, np.int32)}

        arrays = self._built("spellings", build)
        return Postings(arrays), arrays["owners"].tolist()

    @cached_property
    def _values(self) -> Arrays:
        def build() -> Arrays:
            entities = self._entities()
            # A part, such as an address, has no statements here: they are its owner's too.
            statements: list[Sequence[Fact | Edge]] = [
                entity.facts + entity.edges if is_member else ()
                for entity, is_member in zip(entities, self._is_member(), strict=True)
            ]
            values, counts = value_entries(statements, self._definition, self._keys)
            return inverted(*joined(values, self._keys.of_records(entities)), len(entities)) | counts

        return self._built("records", build)

    @cached_property
    def _records(self) -> Postings:
        return Postings(self._values)

    @cached_property
    def _shares(self) -> Shares:
        return Shares(self._values)


def _near_the_best(rows: list[tuple[float, int]], least: float) -> list[tuple[float, int]]:
    least = max(least, _NEAR_THE_BEST * rows[0][0]) if rows else least
    return [each for each in rows if each[0] >= least]
