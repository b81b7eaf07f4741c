"""Two graphs aligned as wholes: from seeds and relations, or from names in two languages and relations."""

import asyncio
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, cast

import msgspec
import numpy as np

from glee_federated.cache.disk import digest
from glee_federated.cache.lookup import Deliver, Lookup
from glee_federated.candidates.languages import in_different_languages as in_different_languages
from glee_federated.concurrency import gathered
from glee_federated.embedding.arrays import IntArray
from glee_federated.embedding.encoder import Encoder
from glee_federated.embedding.vectors import Vector
from glee_federated.errors import InputError
from glee_federated.model.entity import Link
from glee_federated.settings.paths import code_digest
from glee_federated.sources.memory.source import MemorySource
from glee_federated.sources.protocol import EntitySource
from glee_federated.sources.services import Services
from glee_federated.sources.sparql.graph import Graph
from glee_federated.sources.sparql.listing import TooMany, listed

if TYPE_CHECKING:
    from glee_federated.embedding.structure import Counterparts

_MOST_ENTITIES = 100_000
_NAMES_WORTH_A_NOTICE = 2000


class Counterpart(NamedTuple):
    cosine: float
    probability: float


class _Network(NamedTuple):
    """Triples of (head, relation, tail), whose heads and tails are indexes into `iris`."""

    iris: Sequence[str]
    triples: IntArray


class StructuralSpace(msgspec.Struct, frozen=True):
    """Every source entity's likeliest counterparts."""

    # Whether a probability is the posterior from names and relations together, not from relations alone.
    includes_names: bool
    rows: dict[str, dict[str, Counterpart]]

    @classmethod
    async def of(
        cls, source: EntitySource, target: EntitySource, seeds: Sequence[Link], services: Services
    ) -> "StructuralSpace | None":
        """None where there are no seeds, unless the names are in different languages."""
        in_memory = source.host is None and target.host is None
        by_names = (
            in_memory and in_different_languages(source, target) and _small_enough(source, target, services)
        )
        if not (by_names or seeds):
            return None
        k, encoder = services.settings.alignment.k, Encoder(services, multilingual=True)

        async def work_out(keys: Sequence[str], deliver: Deliver[StructuralSpace]) -> None:
            if by_names:
                networks, found = await _by_names(source, target, seeds, encoder, k)
            else:
                networks, found = await _by_seeds(source, target, seeds, k)
            deliver({keys[0]: cls(by_names, _rows(networks, found))})

        scope = f"structures:{code_digest('candidates', 'embedding')}"
        key = digest(source.fingerprint, target.fingerprint, seeds, k, by_names and encoder.fingerprint)
        spaces = Lookup(services.cache, scope, StructuralSpace, work_out)
        try:
            return (await spaces.get([key]))[key]
        finally:
            await spaces.close()
            await encoder.close()

    def counterparts(self, iri: str) -> dict[str, Counterpart]:
        """Best first."""
        return self.rows.get(iri, {})


def _small_enough(source: EntitySource, target: EntitySource, services: Services) -> bool:
    most = services.settings.bounds.relations
    for graph in cast(tuple[MemorySource, ...], (source, target)):
        if len(graph.iris) > _MOST_ENTITIES or len(graph.relations().heads) > most:
            services.notify(
                f"The names are in different languages, but {graph.name} is too large to align as a whole"
                f" (over {most} relations or {_MOST_ENTITIES} entities). Translated names may be missed."
            )
            return False
    return True


async def _by_seeds(
    source: EntitySource, target: EntitySource, seeds: Sequence[Link], k: int
) -> tuple[list[_Network], "Counterparts"]:
    from glee_federated.embedding.structure import relate

    networks = ours, theirs = await gathered([_related(source), _related(target)])
    pairs = _seed_pairs(source, target, networks, seeds)
    sizes = len(ours.iris), len(theirs.iris)
    return networks, await asyncio.to_thread(relate, ours.triples, theirs.triples, pairs, sizes=sizes, k=k)


async def _by_names(
    source: EntitySource, target: EntitySource, seeds: Sequence[Link], encoder: Encoder, k: int
) -> tuple[list[_Network], "Counterparts"]:
    from glee_federated.embedding.graph import Graph as Relations
    from glee_federated.embedding.languages import LanguageAlignment
    from glee_federated.embedding.names import Spellings

    graphs = cast(tuple[MemorySource, ...], (source, target))
    networks, names = list(map(_network, graphs)), await gathered(map(_names, graphs))
    pairs = _seed_pairs(source, target, networks, seeds)

    def by_spelling() -> LanguageAlignment:
        left, right = (Relations.from_triples(each.triples, len(each.iris)) for each in networks)
        alignment = LanguageAlignment(left, right, Spellings(*names), pairs)
        alignment.align_by_spelling()
        return alignment

    alignment = await asyncio.to_thread(by_spelling)
    ours, theirs = (
        [next(iter(side[each]), "") for each in entities.tolist()]
        for side, entities in zip(names, alignment.open_entities(), strict=True)
    )
    if ours and theirs:
        if (count := len(ours) + len(theirs)) > _NAMES_WORTH_A_NOTICE:
            source.services.notify(
                f"The names are in different languages, so the model reads {count} of them."
            )
        vectors = await _embedded([*ours, *theirs], encoder)
        await asyncio.to_thread(alignment.align_by_meaning, vectors[: len(ours)], vectors[len(ours) :])
    return networks, await asyncio.to_thread(alignment.counterparts, k)


async def _names(graph: MemorySource) -> list[tuple[str, ...]]:
    """Each entity's label, then its other names; none for a class, a redirect or the like."""
    members = set(await graph.members())
    return [
        tuple(filter(None, (each.label, *each.aliases, *each.foreign_names))) if each.iri in members else ()
        for each in graph.everything()
    ]


async def _embedded(names: Sequence[str], encoder: Encoder) -> Vector:
    vectors = await encoder.vectors(filter(None, names))
    absent = np.zeros(await encoder.width(), np.float32)
    return np.array([vectors.get(name, absent) for name in names])


def _seed_pairs(
    source: EntitySource, target: EntitySource, networks: Sequence[_Network], seeds: Sequence[Link]
) -> IntArray:
    """A link may be given either way round."""
    links = [(link.source, link.target) for link in seeds if link.target]
    mentioned = {iri for link in links for iri in link}
    rows, columns = (
        _numbers(graph, network, mentioned) for graph, network in zip((source, target), networks, strict=True)
    )
    either_way = [pair for link in links for pair in (link, link[::-1])]
    pairs = {(rows[one], columns[other]) for one, other in either_way if one in rows and other in columns}
    if seeds and not pairs:
        raise InputError("no seed links two entities that have relations in these graphs")
    return np.array(sorted(pairs), np.int64).reshape(-1, 2)


def _numbers(graph: EntitySource, network: _Network, iris: set[str]) -> dict[str, int]:
    numbers = {iri: number for number, iri in enumerate(network.iris)}
    stored = {iri: iri for iri in iris}
    if isinstance(graph, MemorySource):
        # A file may spell an IRI with percent signs where the seeds do not.
        stored = {iri: graph.iris[at] for iri in iris if (at := graph.position(iri)) is not None}
    return {iri: numbers[spelt] for iri, spelt in stored.items() if spelt in numbers}


def _network(graph: MemorySource) -> _Network:
    return _Network(graph.iris, np.column_stack(graph.relations()[:3]).astype(np.int64))


async def _related(graph: EntitySource) -> _Network:
    """The entities that have relations."""
    most = graph.services.settings.bounds.relations
    too_large = f"{graph.name} is too large for --seeds: over {most} relations or {_MOST_ENTITIES} entities"
    try:
        iris, triples = (
            _network(graph) if isinstance(graph, MemorySource) else await _listed(cast(Graph, graph), most)
        )
    except TooMany:
        raise InputError(too_large) from None
    related, numbers = np.unique(triples[:, ::2], return_inverse=True)
    if len(triples) > most or len(related) > _MOST_ENTITIES:
        raise InputError(too_large)
    triples[:, ::2] = numbers.reshape(-1, 2)
    return _Network([iris[each] for each in related.tolist()], triples)


async def _listed(graph: Graph, most: int) -> _Network:
    subjects = await listed(graph, graph.vocabulary.query("related"), most, graph.name)
    records = await graph.records(sorted(subjects))
    edges = [(iri, edge) for iri, entity in records.items() if entity for edge in entity.edges if edge.iri]
    iris = sorted({each for iri, edge in edges for each in (iri, edge.iri)})
    number = {iri: row for row, iri in enumerate(iris)}
    relation = {iri: row for row, iri in enumerate(sorted({edge.property for _, edge in edges}))}
    triples = [(number[iri], relation[edge.property], number[edge.iri]) for iri, edge in edges]
    return _Network(iris, np.array(triples, np.int64).reshape(-1, 3))


def _rows(networks: Sequence[_Network], found: "Counterparts") -> dict[str, dict[str, Counterpart]]:
    sources, targets = (each.iris for each in networks)
    rows: dict[str, dict[str, Counterpart]] = {}
    kept = found.ids >= 0
    columns = np.nonzero(kept)[0], found.ids[kept], found.cosines[kept], found.probabilities[kept]
    for row, column, cosine, probability in zip(*(each.tolist() for each in columns), strict=True):
        rows.setdefault(sources[row], {})[targets[column]] = Counterpart(cosine, probability)
    return rows
