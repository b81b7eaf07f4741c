"""describe → candidates → compare → look further where in doubt → check the other way."""

from collections.abc import Mapping, Sequence
from typing import Any

from glee_federated.candidates.by_name import Leads
from glee_federated.candidates.finder import Finder
from glee_federated.candidates.seeds import SeededSpace
from glee_federated.candidates.side import Side
from glee_federated.concurrency import gathered
from glee_federated.errors import EndpointError
from glee_federated.evidence.comparison import Comparison
from glee_federated.evidence.signals import Weights
from glee_federated.model.entity import Entity
from glee_federated.pipeline.examiner import Examiner
from glee_federated.scoring.decision import Case, is_firm, standings

# Above this, looking further cannot change the answer.
_SETTLED = 0.9995
# Below this, the other way need not be checked: a rival can only lower a candidate.
_HOPELESS = 0.05
_MOST_CHECKED = 3
# The score above which a rival is worth finding alternatives for.
_THREAT = -1.5


class Flow:
    """From `source` to `target`. For records, which are in no graph, `source` is on the target's graph."""

    def __init__(
        self, source: Side, target: Side, weights: Weights, seeded: SeededSpace | None = None
    ) -> None:
        self.source, self.target, self.seeded = source, target, seeded
        self._settings = target.graph.services.settings
        self._forward = Finder(source, target, seeded)
        self._backward = Finder(target, source)
        self._examiner = Examiner(self._forward, weights)
        alignment = self._settings.alignment
        self._checks_other_way = (
            source.graph is not target.graph
            and alignment.method != "paper"
            and "rivals" not in alignment.leave_out
        )

    async def run(self, sources: Sequence[Entity], suggested: Mapping[str, Sequence[str]]) -> list[Case]:
        cases = await self._open(sources, suggested)
        await self._check_other_way([case for case in cases if self._is_settled(case)], thorough=False)

        doubtful = [case for case in cases if not self._is_settled(case)]
        await self._examine(doubtful, await self._forward.further([case.source for case in doubtful]))
        await self._check_other_way(doubtful, thorough=True)

        if self.target.graph.profile.search and self._settings.alignment.search_api:
            unresolved = [case for case in doubtful if case.source.name.base and not self._is_resolved(case)]
            await self._examine(unresolved, await gathered(map(self._search, unresolved)))
            await self._check_other_way(unresolved, thorough=True)
        return cases

    async def _open(self, sources: Sequence[Entity], suggested: Mapping[str, Sequence[str]]) -> list[Case]:
        """The first candidates are fetched while the sources' class chains are."""

        async def first_leads() -> list[Leads]:
            leads = await self._forward.first(sources)
            for source, each in zip(sources, leads, strict=True):
                each.add(suggested.get(source.iri, ()))
            candidates = list((await self._forward.read(leads)).values())
            jobs: list[Any] = [self.target.portray(candidates)]
            if len(sources) == 1:
                # What a single look-up will ask next is asked now, for two round trips less.
                jobs.append(self._examiner.count_shared_neighbours(sources[0], candidates))
                jobs.append(
                    self._backward.first(candidates[:_MOST_CHECKED] if self._checks_other_way else [])
                )
            await gathered(jobs)
            return leads

        jobs: list[Any] = [self.source.portray(sources), first_leads()]
        portraits, leads = await gathered(jobs)
        cases = [
            Case(portraits[source.iri], self.source.graph is not self.target.graph) for source in sources
        ]
        await self._examine(cases, leads)
        return cases

    async def _examine(self, cases: Sequence[Case], leads: Sequence[Leads]) -> None:
        for case, each in zip(cases, leads, strict=True):
            each.iris -= case.pool.keys()
        portraits = await self.target.portray((await self._forward.read(leads)).values())
        groups = []
        for case, each in zip(cases, leads, strict=True):
            case.unread |= each.unread
            case.unlisted = max(case.unlisted, each.unlisted)
            groups.append([(case.source, portraits[iri]) for iri in sorted(each.iris - case.pool.keys())])
        for case, found in zip(cases, await self._examiner.compare(groups), strict=True):
            case.pool |= {comparison.candidate.iri: comparison for comparison in found}

    async def _check_other_way(self, cases: Sequence[Case], *, thorough: bool) -> None:
        """A candidate that has a better counterpart in the source graph is not ours."""
        if not self._checks_other_way:
            return
        # When the best candidate falls to a rival, the next one rises and is checked in its turn.
        for _ in range(_MOST_CHECKED if thorough else 1):
            checks = [(case, best) for case in cases if (best := self._to_check(case, thorough))]
            await self._find_rivals([best for _, best in checks], thorough)
            threats = [
                (case, rival) for case, best in checks for rival in best.rivals if rival.score > _THREAT
            ]
            await self._find_alternatives(threats)

    async def _find_rivals(self, checks: Sequence[Comparison], thorough: bool) -> None:
        candidates = [check.candidate for check in checks]
        jobs = [self._backward.first([each.entity for each in candidates])]
        leads, *further = await gathered([*jobs, self._backward.further(candidates)] if thorough else jobs)
        for check, each, *more in zip(checks, leads, *further, strict=True):
            for other in more:
                each.join(other)
            each.iris.discard(check.source.iri)
        rivals = await self.source.portray((await self._backward.read(leads)).values())
        groups = [
            [(rivals[iri], check.candidate) for iri in sorted(each.iris - {check.source.iri})]
            for check, each in zip(checks, leads, strict=True)
        ]
        for check, each, found in zip(checks, leads, await self._examiner.compare(groups), strict=True):
            check.rivals, check.checked_thoroughly = found, thorough
            check.hidden_rivals = len(each.unread - each.iris - {check.source.iri}) + each.unlisted

    async def _find_alternatives(self, threats: Sequence[tuple[Case, Comparison]]) -> None:
        leads = await self._forward.first([rival.source.entity for _, rival in threats])
        portraits = await self.target.portray((await self._forward.read(leads)).values())
        groups = []
        for (case, rival), each in zip(threats, leads, strict=True):
            others = {iri: known.candidate for iri, known in case.pool.items()} | {
                iri: portraits[iri] for iri in each.iris
            }
            groups.append(
                [(rival.source, others[iri]) for iri in sorted(others) if iri != rival.candidate.iri]
            )
        for (_, rival), found in zip(threats, await self._examiner.compare(groups), strict=True):
            rival.alternatives = found

    def _to_check(self, case: Case, thorough: bool) -> Comparison | None:
        if (
            thorough
            and self._is_settled(case)
            and any(each.checked_thoroughly for each in case.pool.values())
        ):
            return None
        unchecked = (each for each in standings(case) if not each.comparison.checked_thoroughly)
        best = next(unchecked, None)
        return best.comparison if best and best.confidence >= _HOPELESS else None

    async def _search(self, case: Case) -> Leads:
        try:
            return Leads(set(await self.target.graph.search(case.source.name.base)))
        except EndpointError as error:
            case.search_failure = str(error)
            return Leads()

    def _is_settled(self, case: Case) -> bool:
        if not case.pool or self._settings.alignment.method == "paper":
            return False
        best = standings(case)[0]
        return best.confidence >= _SETTLED and is_firm(best.comparison.weighed())

    def _is_resolved(self, case: Case) -> bool:
        if self._settings.alignment.method == "paper":
            return bool(case.pool)
        return bool(case.pool) and standings(case)[0].confidence >= self._settings.thresholds.match
