"""read → candidates → evidence → look further where in doubt → check the other way → matched neighbours."""

import asyncio
import time
from collections.abc import Awaitable, Iterable, Sequence
from typing import Any

from glee_federated.candidates.by_name import Block
from glee_federated.candidates.finder import Finder
from glee_federated.candidates.structure import StructuralSpace
from glee_federated.concurrency import gathered
from glee_federated.errors import EndpointError
from glee_federated.evidence.pair import Pair
from glee_federated.evidence.prepared import PreparedEntity
from glee_federated.model.entity import Entity
from glee_federated.pipeline.comparing import Comparer
from glee_federated.scoring.cases import Case, Standing
from glee_federated.text.words import parse_name

# Below this, the other way need not be checked: a rival can only lower a candidate.
_HOPELESS = 0.05
_MOST_CHECKED = 3
# The score above which a rival is worth finding alternatives for.
_THREAT = -1.5
# The confidence at which a match counts as a shared neighbour of others.
_BELIEVED = 0.9
_MOST_ROUNDS = 4


class Matcher:
    """Gathers and compares the candidates of one batch of sources."""

    def __init__(
        self,
        forward: Finder,
        backward: Finder | None,
        comparer: Comparer,
        space: StructuralSpace | None,
        *,
        together: bool,
        finds_duplicates: bool,
        searches: bool = True,
        deadline: float | None = None,
    ) -> None:
        """Without `backward`, nothing is checked the other way. `together`, the sources are one run."""
        self._forward, self._backward, self.comparer, self._space = forward, backward, comparer, space
        self._together, self._searches, self._deadline = together, searches, deadline
        self._settings = forward.side.graph.services.settings
        self._finds_duplicates = finds_duplicates
        # Each entity is one object for the whole batch, which is how pairs know that they share it.
        self._sources: dict[str, PreparedEntity] = {}
        self._candidates: dict[str, PreparedEntity] = {}
        self._asked: dict[PreparedEntity, Case] = {}
        self.cases: list[Case] = []
        self._standings: dict[Case, list[Standing]] | None = None

    async def run(
        self, sources: Sequence[Entity], suggested: Sequence[str | None], *, exhaustive: bool = False
    ) -> None:
        """One case for each source, with its suggested candidate. `exhaustive` looks further for all."""
        await self._open(sources, suggested)
        if self._space and self._space.includes_names:
            valued = [case for case in self._where(settled=False) if case.source.facts]
            await self._examine(valued, await self._forward.with_values([case.source for case in valued]))
            return
        await self._check_other_way(self._where(settled=True), thorough=False)
        doubtful = self._where(settled=False)
        further = self.cases if exhaustive else doubtful
        blocks = await self._forward.further([case.source for case in further])
        for case, block in zip(further, blocks, strict=True):
            case.looked_further = True
            case.promises, case.only_alike = block.promises, block.only_alike - case.pool.keys()
        await self._examine(further, blocks)
        await self._check_other_way(doubtful, thorough=True)
        await self._search(doubtful)
        if (
            self._together
            and self.comparer.method.weighs_evidence
            and "neighbours" not in self._settings.alignment.leave_out
        ):
            await self._follow_matches()

    def standings(self) -> dict[Case, list[Standing]]:
        """Worked out again only when a case has gained something."""
        if self._standings is None:
            self._standings = dict(zip(self.cases, self.comparer.method.standings(self.cases), strict=True))
        return self._standings

    async def _open(self, sources: Sequence[Entity], suggested: Sequence[str | None]) -> None:
        """The first candidates are fetched while the sources' class chains are."""
        forward = self._forward

        async def first_blocks() -> list[Block]:
            by_structure = self._space is not None and self._space.includes_names
            blocks = [Block() for _ in sources] if by_structure else await forward.first(sources)
            for source, block, focus in zip(sources, blocks, suggested, strict=True):
                block.iris.update(
                    filter(None, [focus]), self._space.counterparts(source.iri) if self._space else ()
                )
            if forward.side.graph.host:
                await self._fetch_ahead(sources, blocks)
            return blocks

        jobs: list[Any] = [forward.origin.prepare(sources), first_blocks()]
        prepared, blocks = await gathered(jobs)
        if not forward.origin.of_records:
            prepared = [self._sources.setdefault(each.iri, each) for each in prepared]
        self.cases = list(map(Case, prepared))
        self._asked = {case.source: case for case in self.cases} if self._together else {}
        await self._examine(self.cases, blocks)

    async def _fetch_ahead(self, sources: Sequence[Entity], blocks: Sequence[Block]) -> None:
        """What will be asked next is asked now, side by side, and is then found in the cache."""
        most, side = self._settings.bounds.examined, self._forward.side
        iris = (
            iri
            for each in blocks
            if len(each.namesakes) <= most
            for iri in sorted(each.iris | each.namesakes)
        )
        candidates = list((await side.graph.entities(iris)).values())
        jobs: list[Any] = [side.prepare(candidates)]
        if len(sources) == 1 and self.comparer.method.weighs_evidence and self._forward.disclosure.is_open:
            names = {parse_name(edge.label).head_key for edge in sources[0].edges if edge.label}
            shared = (
                edge.iri
                for each in candidates
                for edge in each.edges
                if edge.iri and parse_name(edge.label).head_key in names
            )
            jobs += [
                side.graph.degrees(shared),
                side.graph.named(each.label for each in candidates if each.label),
            ]
            jobs += (
                [self._backward.first(candidates[:_MOST_CHECKED], may_name=False)] if self._backward else []
            )
        await gathered(jobs)

    async def _examine(self, cases: Sequence[Case], blocks: Sequence[Block]) -> None:
        for case, block in zip(cases, blocks, strict=True):
            block.iris -= case.pool.keys()
        found = await self._paired([case.source for case in cases], blocks)
        for case, block, pairs in zip(cases, blocks, found, strict=True):
            case.unread |= block.unread
            case.unlisted = max(case.unlisted, block.unlisted)
            case.pool |= {pair.candidate.iri: pair for pair in pairs}
            self._standings = None

    async def _paired(self, sources: Sequence[PreparedEntity], blocks: Sequence[Block]) -> list[list[Pair]]:
        """Each source with each candidate of its block. An entity is never its own candidate."""
        candidates = await self._read(self._forward, self._candidates, sources, blocks)
        return await self.comparer.compare(
            [
                [
                    (source, candidates[iri])
                    for iri in sorted(block.iris)
                    if iri != source.iri or not self._finds_duplicates
                ]
                for source, block in zip(sources, blocks, strict=True)
            ]
        )

    async def _read(
        self,
        finder: Finder,
        known: dict[str, PreparedEntity],
        askers: Sequence[PreparedEntity],
        blocks: Sequence[Block],
    ) -> dict[str, PreparedEntity]:
        entities = await finder.read(askers, blocks, self.comparer.context)
        for each in await finder.side.prepare(entity for iri, entity in entities.items() if iri not in known):
            known.setdefault(each.iri, each)
        return known

    async def _check_other_way(self, cases: Sequence[Case], *, thorough: bool) -> None:
        """A candidate that has a better counterpart in the source graph is not ours."""
        if self._backward is None or not cases:
            return
        # When the best candidate falls to a rival, the next one rises and is checked in its turn.
        for _ in range(_MOST_CHECKED if thorough else 1):
            ranked = self.standings()
            checks = [
                (case, pair) for case in cases if (pair := self._to_check(case, ranked[case], thorough))
            ]
            if not checks:
                break
            await self._find_alternatives(await self._find_rivals(self._backward, checks, thorough))
            self._standings = None

    def _to_check(self, case: Case, ranked: list[Standing], thorough: bool) -> Pair | None:
        if thorough and any(case.checked.values()) and self.comparer.method.is_settled(ranked):
            return None
        best = next((each for each in ranked if not case.checked.get(each.pair)), None)
        return best.pair if best and best.confidence >= _HOPELESS else None

    async def _find_rivals(
        self, backward: Finder, checks: Sequence[tuple[Case, Pair]], thorough: bool
    ) -> list[tuple[Case, Pair]]:
        """Returns the rivals that are a threat, and whose own candidates are not known."""
        candidates = [pair.candidate for _, pair in checks]
        # A private candidate's names may not be sent, but the source's own came from that host.
        named = candidates if backward.disclosure.is_open else [case.source for case, _ in checks]
        jobs = [backward.first([each.entity for each in named])]
        blocks, *further = await gathered([*jobs, backward.further(candidates)] if thorough else jobs)
        for block, *more in zip(blocks, *further, strict=True):
            for other in more:
                block.join(other)
        sources = await self._read(backward, self._sources, candidates, blocks)
        groups = [
            [(sources[iri], pair.candidate) for iri in sorted(block.iris - {case.source.iri})]
            for (case, pair), block in zip(checks, blocks, strict=True)
        ]
        threats, asked = [], {each.iri for each in self._asked}
        for (case, pair), block, rivals in zip(
            checks, blocks, await self.comparer.compare(groups), strict=True
        ):
            case.checked[pair] = thorough
            case.surrounding += rivals
            if hidden := len(block.unread - block.iris - asked - {case.source.iri}) + block.unlisted:
                case.hidden_rivals[pair] = hidden
            threats += [
                (case, each) for each in rivals if each.score > _THREAT and each.source not in self._asked
            ]
        return threats

    async def _find_alternatives(self, threats: Sequence[tuple[Case, Pair]]) -> None:
        """A rival that is taken by another candidate is no threat."""
        rivals = [rival.source for _, rival in threats]
        blocks = await self._forward.first([each.entity for each in rivals], may_name=False)
        for (case, _), block in zip(threats, blocks, strict=True):
            block.iris.update(iri for iri, pair in case.pool.items() if pair.score > _THREAT)
        for (case, _), pairs in zip(threats, await self._paired(rivals, blocks), strict=True):
            case.surrounding += pairs

    async def _search(self, doubtful: Sequence[Case]) -> None:
        graph = self._forward.side.graph
        if not (self._searches and graph.profile.search and self._settings.alignment.search_api):
            return

        async def searched(case: Case) -> Block:
            try:
                return Block(iris=set(await _within(graph.search(case.source.name.base), self._deadline)))
            except TimeoutError:
                case.search_notes["search_skipped"] = (
                    "Candidates may be missing: there was no time to ask the search API."
                )
            except EndpointError as error:
                case.search_notes["search_failed"] = (
                    f"Candidates may be missing, because the search API failed: {error}"
                )
            return Block()

        ranked = self.standings()
        unresolved = [
            case
            for case in doubtful
            if case.source.name.base and not self.comparer.method.is_resolved(ranked[case])
        ]
        await self._examine(unresolved, await gathered(map(searched, unresolved)))
        await self._check_other_way(unresolved, thorough=True)

    async def _follow_matches(self) -> None:
        """Matched pairs become shared neighbours, whatever their names, and lead to further candidates."""
        known = self.comparer.context.known
        fresh = set(known)
        for _ in range(_MOST_ROUNDS):
            ranked = self.standings()
            for best in (each[0] for each in ranked.values() if each and each[0].confidence >= _BELIEVED):
                if best.pair.source.iri not in known and (
                    best.pair.is_firm or best.pair.name_level == "same"
                ):
                    known[best.pair.source.iri] = best.pair.candidate.iri
                    fresh.add(best.pair.source.iri)
            affected = [
                case
                for case, each in ranked.items()
                if not self.comparer.method.is_settled(each)
                and not fresh.isdisjoint(case.source.neighbour_iris)
            ]
            if not affected:
                break
            contested = {pair.candidate for case in affected for pair in case.pool.values()}
            await self.comparer.score(
                [
                    pair
                    for pair in self.comparer.pairs.values()
                    if pair.candidate in contested and not fresh.isdisjoint(pair.source.neighbour_iris)
                ]
            )
            await self._examine(
                affected, await self._forward.next_to([case.source for case in affected], known)
            )
            await self._check_other_way(affected, thorough=True)
            fresh = set()

    def _where(self, *, settled: bool) -> list[Case]:
        is_settled = self.comparer.method.is_settled
        return [case for case, ranked in self.standings().items() if is_settled(ranked) == settled]


async def _within(search: Awaitable[Iterable[str]], deadline: float | None) -> Iterable[str]:
    """`deadline` is a time of `time.monotonic`."""
    return await asyncio.wait_for(
        search, None if deadline is None else max(0.01, deadline - time.monotonic())
    )
