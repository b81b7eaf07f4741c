"""How common names, values and neighbours are in the target: from its index, or by asking it."""

from collections.abc import Iterator, Sequence
from typing import Any

from glee_federated.candidates.blocking import BlockingIndex
from glee_federated.candidates.by_name import namesakes_of
from glee_federated.concurrency import gathered
from glee_federated.evidence.agreement import Held, key_of
from glee_federated.evidence.pair import Pair
from glee_federated.evidence.prepared import PreparedEntity, are_namesakes
from glee_federated.evidence.values import COUNTED_KINDS
from glee_federated.model.entity import Edge
from glee_federated.model.values import Identifier, Text
from glee_federated.sources.protocol import EntitySource

_CROWD = 100
_RELATED = 0.6
_MOST_OF_A_PROPERTY = 5


class TargetFrequencies:
    """Call `fetch` for the pairs that are to be observed."""

    def __init__(self, graph: EntitySource, index: BlockingIndex | None, *, discreet: bool) -> None:
        """`discreet` keeps what is counted from showing the target's host which private values agree."""
        self._graph, self._index, self._discreet = graph, index, discreet
        self._values_index = index if graph.host is None else None
        self._degrees: dict[str, int] = {}
        self._holders: dict[str, int | None] = {}
        self._namesakes: dict[str, int] = {}

    async def fetch(self, pairs: Sequence[Pair]) -> None:
        held = [each for pair in pairs for each in (_comparable if self._discreet else _agreeing)(pair)]
        iris = {each.iri for each in held if isinstance(each, Edge) and each.iri}
        texts: set[str] = set()
        labels: set[str] = set()
        if not self._values_index:
            texts.update(_stored(each) for each in held if not (isinstance(each, Edge) and each.iri))
            # A web address may be stored as an IRI.
            iris.update(text for text in texts if "://" in text and " " not in text)
        if not self._index:
            labels.update(
                pair.candidate.name.text for pair in pairs if are_namesakes(pair.source, pair.candidate)
            )
        jobs: list[Any] = [
            self._graph.degrees(sorted(iris - self._degrees.keys())),
            self._graph.holders(sorted(texts - self._holders.keys())),
            namesakes_of(self._graph, sorted(labels - self._namesakes.keys() - {""})),
        ]
        degrees, holders, namesakes = await gathered(jobs)
        self._degrees |= degrees
        for text, hits in holders.items():
            self._holders[text] = _CROWD if hits is None else len(hits) + self._degrees.get(text, 0) or None
        bound = self._graph.services.settings.bounds.crowd
        self._namesakes |= {
            label: bound if hits is None else len({hit.iri for hit in hits})
            for label, hits in namesakes.items()
        }

    def namesakes(self, candidate: PreparedEntity) -> tuple[int, int]:
        if self._index:
            return self._index.namesakes(candidate)
        count = max(1, self._namesakes.get(candidate.name.text, 1))
        return count, count

    def word_weight(self, word: str) -> float:
        return self._index.word_weight(word) if self._index else 1.0

    def bearers(self, words: tuple[str, ...]) -> tuple[int, float] | None:
        return self._index.bearers(words) if self._index else None

    def holders(self, held: Held) -> int | None:
        if self._values_index:
            found, size = self._values_index.holders(key_of(held)), len(self._values_index.iris)
            # In a small graph, a value that half of the entities have is as common as a crowd.
            return max(found, round(2 * _CROWD * (found - 1) / size)) or None
        count = self._holders.get(_stored(held))
        # Its scheme gives it to one thing only.
        return 1 if count is None and isinstance(held, Identifier) and held.scheme else count

    def degree(self, iri: str) -> int | None:
        return self._degrees.get(iri)

    def share(self, property_iri: str, key: str) -> float:
        return self._values_index.share(property_iri, key) if self._values_index else 0.0


def _stored(held: Held) -> str:
    return held.label if isinstance(held, Edge) else str(held)


def _agreeing(pair: Pair) -> Iterator[Held]:
    yield from (each.theirs for each in pair.values if each.outcome.kind in COUNTED_KINDS)
    yield from (each.theirs for each in pair.neighbours.values())


def _comparable(pair: Pair) -> Iterator[Held]:
    """What the candidate has under a property like one of the source's, whether or not it agrees."""
    ours = pair.source.attributes.values()
    for theirs in pair.candidate.attributes.values():
        if any(each.concept.closeness(theirs.concept) >= _RELATED for each in ours):
            values = theirs.values[:_MOST_OF_A_PROPERTY]
            yield from (each for each in values if isinstance(each, Edge | Text | Identifier))
