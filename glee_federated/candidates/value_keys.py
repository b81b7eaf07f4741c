"""The tokens of all the values and neighbours of a source. Each distinct statement is read once."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import chain, count
from typing import Any

import numpy as np

from glee_federated.candidates.name_keys import NameKeys
from glee_federated.candidates.postings import Arrays, Entries, hashed, joined, tokens_of, words_of
from glee_federated.evidence.agreement import Held, key_of, year_key
from glee_federated.model.entity import Definition, Edge, Fact
from glee_federated.model.values import Date, Point, Text
from glee_federated.sources.memory import arrays
from glee_federated.text.values import refined

_MOST_WORDS = 40


def value_tokens(held: Sequence[Held], names: NameKeys) -> tuple[Entries, Entries]:
    """For each value: the keys (=) that equal values share; and looser tokens, such as a text's words."""
    keys = [
        names[each.label].head_key if isinstance(each, Edge) and each.label else key_of(each) for each in held
    ]
    texts, dates, points = (
        [at for at, each in enumerate(held) if type(each) is kind] for kind in (Text, Date, Point)
    )
    # A date also agrees with its year.
    years = {at: year_key(each) for at in dates if isinstance(each := held[at], Date)}
    years = {at: key for at, key in years.items() if key != keys[at]}
    places = [
        f"{each.latitude:.1f} {each.longitude:.1f}" for at in points if isinstance(each := held[at], Point)
    ]
    loose = joined(
        words_of(texts, [keys[at] for at in texts], _MOST_WORDS),
        # A table may write the same day as a number.
        tokens_of(dates, (keys[at].replace("-", "") for at in dates), "="),
        tokens_of(points, places),
    )
    return tokens_of([*range(len(keys)), *years], chain(keys, years.values()), "="), loose


def value_entries(
    statements: Sequence[Sequence[Fact | Edge]], definition: Callable[[str], Definition], names: NameKeys
) -> tuple[Entries, Arrays]:
    """The tokens of each entity's statements, and the counts that `Shares` takes."""
    numbers: dict[Fact | Edge, int] = defaultdict(count().__next__)
    stated = arrays.ints(map(numbers.__getitem__, chain.from_iterable(statements)))
    owners = np.repeat(np.arange(len(statements)), list(map(len, statements)))
    held = [
        refined(each.value, definition(each.property)) if isinstance(each, Fact) else each for each in numbers
    ]
    keys, loose = value_tokens(held, names)

    iris, of_statement = arrays.ranked([each.property for each in numbers])
    properties = arrays.ints(map(hashed, iris))
    holders = np.bincount(arrays.unpaired(arrays.distinct(arrays.paired(of_statement[stated], owners)))[0])
    pairs, pair = np.unique(_pair(properties[of_statement[keys.rows]], keys.tokens), return_inverse=True)
    counts = {
        "pairs": pairs,
        "pair counts": np.bincount(pair, np.bincount(stated)[keys.rows]).astype(np.int32),
        "properties": properties,
        "property holders": holders,
    }

    rows, tokens = joined(keys, loose)
    order = np.argsort(rows, kind="stable")
    uses, entries = arrays.joined(stated, rows[order])
    return Entries(owners[uses], tokens[order][entries]), counts


class Shares:
    """What share of the entities with a property have each of its values."""

    def __init__(self, counts: Arrays) -> None:
        self._pairs, self._counts = counts["pairs"], counts["pair counts"]
        self._holders = dict(
            zip(counts["properties"].tolist(), counts["property holders"].tolist(), strict=True)
        )

    def share(self, property_iri: str, key: str) -> float:
        of = hashed(property_iri)
        pair = _pair(of, hashed(f"={key}"))
        at = self._pairs.searchsorted(pair)
        if at == len(self._pairs) or self._pairs[at] != pair:
            return 0.0
        # The candidate itself is one of the holders, and half an entity stands for those not seen.
        return min(1.0, (int(self._counts[at]) - 0.5) / int(self._holders[of]))


def _pair(properties: Any, tokens: Any) -> Any:
    """Two hashes, or arrays of them, as one signed 64-bit number."""
    return ((properties - 2**31) << 32) + tokens
