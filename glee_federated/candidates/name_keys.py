"""The keys of all the names of a source, each worked out once, and the tokens that index them."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from glee_federated.candidates.postings import Entries, joined, tokens_of, words_of
from glee_federated.evidence.prepared import readings_of, unordered
from glee_federated.model.entity import Entity
from glee_federated.text.folding import is_english
from glee_federated.text.iris import title_of
from glee_federated.text.plain_names import plain_base_key
from glee_federated.text.words import fold, parse_name, transliterated

MOST_NAMES_SPELT = 5


class Keys(NamedTuple):
    """As in `Name`."""

    full_key: str
    key: str
    head_key: str
    has_one_reading: bool


class NameKeys(dict[str, Keys]):
    """By text, taken as having no language tag."""

    def __missing__(self, text: str) -> Keys:
        if key := plain_base_key(text):
            keys = Keys(fold(text) if text[-1] == ")" else key, key, key, True)
        else:
            name = parse_name(text)
            keys = Keys(name.full_key, name.key, name.head_key, False)
        self[text] = keys
        return keys

    def of_names(self, entities: Sequence[Entity]) -> Entries:
        """Words, and with marks: names ('), readings (=), the label (!), its head (~) and titles (@)."""
        rows = [at for at, entity in enumerate(entities) if entity.label]
        labels: list[Keys] = []
        reading_rows: list[int] = []
        readings: list[str] = []
        for at in rows:
            entity = entities[at]
            keys = self[entity.label]
            if not keys.has_one_reading or (keys.full_key != keys.key and not is_english(entity.language)):
                name = parse_name(entity.label, "" if is_english(entity.language) else entity.language)
                keys, others = Keys(name.full_key, name.key, name.head_key, False), readings_of(name)
                reading_rows += [at] * len(others)
                readings += others
            labels.append(keys)
        heads = [each.head_key for each in labels]
        alias_rows, aliases = _owned([each.aliases + each.foreign_names for each in entities])
        alias_keys = [self[alias].key for alias in aliases]
        link_rows, links = _owned([each.same_as for each in entities])
        titles = list(map(title_of, links))
        return joined(
            tokens_of(rows + alias_rows, [entities[at].label for at in rows] + aliases, "'"),
            tokens_of(rows, (each.full_key for each in labels), "!"),
            tokens_of(rows, heads, "~"),
            tokens_of(rows + alias_rows, map(unordered, heads + alias_keys), "="),
            tokens_of(reading_rows, readings, "="),
            words_of(rows + alias_rows, [each.key for each in labels] + alias_keys),
            tokens_of(
                [at for at, title in zip(link_rows, titles, strict=True) if title], filter(None, titles), "@"
            ),
        )

    def of_records(self, entities: Sequence[Entity]) -> Entries:
        """The words of each entity's first names, which count among its values."""
        rows, names = _owned([(each.label, *each.aliases[:2]) for each in entities])
        return words_of(rows, [self[name].full_key for name in names])

    def spelt(self, entities: Sequence[Entity]) -> tuple[list[int], list[str]]:
        """The keys whose letters are indexed, and the entity of each."""
        return _owned([list(self._spelt(entity)) for entity in entities])

    def _spelt(self, entity: Entity) -> Iterator[str]:
        names = (
            entity.label,
            *entity.aliases[:MOST_NAMES_SPELT],
            *entity.foreign_names[: 4 * MOST_NAMES_SPELT],
        )
        keys = list({self[name].key: None for name in names if name})[:MOST_NAMES_SPELT]
        yield from keys
        if keys and not keys[0].isascii():
            yield transliterated(keys[0])


def _owned(groups: Sequence[Sequence[str]]) -> tuple[list[int], list[str]]:
    """The index of the group that each text is in, and the texts."""
    rows: list[int] = np.repeat(np.arange(len(groups)), list(map(len, groups))).tolist()
    return rows, list(chain.from_iterable(groups))
