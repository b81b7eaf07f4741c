"""What it takes to work out a new answer. A run that the cache answers never imports this."""

import asyncio
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec.structs import replace

from glee_federated.candidates.blocking import BlockingIndex
from glee_federated.candidates.finder import Finder
from glee_federated.candidates.frequencies import TargetFrequencies
from glee_federated.candidates.indexing import import_embeddings, index_entities
from glee_federated.candidates.label_languages import label_languages
from glee_federated.candidates.preparing import Preparer
from glee_federated.candidates.structure import StructuralSpace, in_different_languages
from glee_federated.embedding.encoder import Encoder
from glee_federated.errors import InputError
from glee_federated.evidence.concepts import Lineage
from glee_federated.explain.building import judge, row_for
from glee_federated.model.entity import Entity, Link
from glee_federated.model.result import Alignment
from glee_federated.pipeline.calibrating import calibrated
from glee_federated.pipeline.comparing import Comparer
from glee_federated.pipeline.matcher import Matcher
from glee_federated.pipeline.questions import Batch, Question, Route
from glee_federated.scoring.calibration import Calibration, Labels, Screen
from glee_federated.scoring.cases import Case, Rules
from glee_federated.scoring.methods import EvidenceMethod, Method, PaperMethod
from glee_federated.scoring.scorer import Scorer
from glee_federated.scoring.weights import Weights
from glee_federated.sources.disclosure import Disclosure
from glee_federated.sources.listed_names import listed_names
from glee_federated.sources.memory.source import MemorySource
from glee_federated.sources.protocol import EntitySource
from glee_federated.sources.services import Services
from glee_federated.sources.sparql.graph import Graph
from glee_federated.tables.records import make_record
from glee_federated.text.scripts import languages_of

# Class chains and indexes held in memory are read again after this long.
_PREPARER_LIFETIME = 3600


class Engine:
    def __init__(self, services: Services, seeds: Sequence[Link]) -> None:
        self._services, self._settings, self._seeds = services, services.settings, seeds
        self._weights = Weights(services.settings.weights, services.notify)
        self.encoder, self._multilingual = Encoder(services), Encoder(services, multilingual=True)
        self._preparers: dict[tuple[EntitySource, Encoder, Encoder], tuple[Preparer, float]] = {}
        self._indexes: dict[tuple[EntitySource, int], BlockingIndex | None] = {}
        self._spaces: dict[Route, StructuralSpace | None] = {}
        self._listing = asyncio.Lock()
        self._seeding = asyncio.Lock()

    async def rows(self, route: Route, batch: Batch) -> list[tuple[Alignment, bool]]:
        """Each row, and whether it is complete enough to be cached."""
        matcher, cases = await self.matched(route, batch)
        ranked, method = matcher.standings(), matcher.comparer.method
        k = self._settings.alignment.k
        judged = {
            case: judge(case, ranked[case], method, k, question.focus, explained=batch.explained)
            for question, case in zip(batch.questions, cases, strict=True)
            if case
        }
        await matcher.comparer.measure_s(each.pair for one in judged.values() for each in one.listed)
        found = []
        for question, case in zip(batch.questions, cases, strict=True):
            if case is None:
                missing = f"{(route.source or route.target).name} has no entity {question.iri}"
                found.append((Alignment(question.iri, "not_found", error=missing), True))
                continue
            row = row_for(question.iri, case, judged[case], method)
            for note in _reading_notes(route, question):
                row = row.noted("unreadable_cell", note)
            found.append((row, not case.search_notes))
        return found

    async def calibration(self, route: Route, batch: Batch, labels: Labels, precision: float) -> Calibration:
        space = await self._space(route)
        # Where the structure decides, its probabilities are calibrated already.
        if space and space.includes_names:
            return Calibration()
        known = tuple(Link(source, min(targets)) for source, targets in labels.targets.items() if targets)
        languages: tuple[str, ...] = ()
        if route.source is None and isinstance(route.target, Graph):
            rows = [question.record.entity for question in batch.questions if question.record]
            languages = await label_languages(route.target, rows)
        batch = batch._replace(known=known, calibration=Calibration(languages=languages))
        # In memory it costs little to see every source's wrong candidates too.
        matcher, _ = await self.matched(route, batch, exhaustive=route.target.host is None, for_learning=True)
        if space and not any(case.source.name.key for case in matcher.cases):
            return Calibration()
        method = matcher.comparer.method
        assert isinstance(method, EvidenceMethod)  # the paper's method is never calibrated
        learned = await calibrated(matcher, method, labels, self._settings.thresholds, precision)
        source = route.source.name if route.source else ""
        return replace(learned, source=source, target=route.target.name, languages=languages)

    async def matched(
        self, route: Route, batch: Batch, *, exhaustive: bool = False, for_learning: bool = False
    ) -> tuple[Matcher, list[Case | None]]:
        """The case of each question; None for a source that its graph does not have."""
        if isinstance(route.target, Graph):
            # A name in another script finds a label in its language, which the record must then have too.
            names = (each.record.entity.label for each in batch.questions if each.record)
            tags = (
                *batch.calibration.languages,
                *sorted({tag for name in names for tag in languages_of(name)}),
            )
            route = route._replace(target=route.target.with_languages(tags))
        matcher, questions = await self._matcher(route, batch, searches=not for_learning), batch.questions
        if route.source is None:
            sources = [question.record.entity if question.record else None for question in questions]
        else:
            entities = await _described(route.source, [question.iri for question in questions])
            sources = [entities.get(question.iri) for question in questions]
        focus = [question.focus for question, source in zip(questions, sources, strict=True) if source]
        await matcher.run(list(filter(None, sources)), focus, exhaustive=exhaustive)
        cases = iter(matcher.cases)
        return matcher, [next(cases) if source else None for source in sources]

    async def build_index(
        self,
        graph: EntitySource,
        class_iri: str | None,
        progress: Callable[[int, int], None],
        most: int | None = None,
    ) -> int:
        self.encoder.warm_up()
        held = await index_entities(
            graph, self.encoder, await graph.members(class_iri, most), class_iri, progress
        )
        self._preparers.clear()
        return held

    def import_embeddings(self, graph: EntitySource, vectors: Path, iris: Sequence[str]) -> None:
        if not iris:
            raise InputError("the list of IRIs is empty")
        import_embeddings(graph, vectors, iris)
        self._preparers.clear()

    async def index(self, graph: EntitySource, run_size: int = 0) -> BlockingIndex | None:
        """Of a source in memory, or of the names of an endpoint that is small beside the run.

        The paper's method has no blocking but exact names and the nearest by S.
        """
        key = graph, run_size if graph.host else 0
        if self.encoder.is_paper or (graph.host and not run_size):
            return None
        async with self._listing:
            if key not in self._indexes:
                if isinstance(graph, MemorySource):
                    self._indexes[key] = BlockingIndex.of(graph)
                else:
                    # An earlier run's list would only take up memory.
                    self._indexes = {
                        each: index for each, index in self._indexes.items() if each[0] is not graph
                    }
                    named = await listed_names(graph, run_size)
                    self._indexes[key] = BlockingIndex.of_names(named) if named else None
        return self._indexes.get(key)

    async def close(self) -> None:
        await self.encoder.close()
        await self._multilingual.close()

    async def _matcher(self, route: Route, batch: Batch, *, searches: bool) -> Matcher:
        settings, space = self._settings, await self._space(route)
        by_structure = space is not None and space.includes_names
        translated = (
            route.source is not None
            and not self.encoder.is_paper
            and in_different_languages(route.source, route.target)
        )
        encoder = self._multilingual if translated else self.encoder
        # The structure has weighed the names already, so the slow model need not read them all.
        names = self.encoder if by_structure else encoder
        encoder.warm_up()
        disclosure = Disclosure(route.source, route.target, settings)
        target = self._preparer(route.target, encoder, names)
        index = await self.index(route.target, batch.run_size)
        if route.source:
            source = self._preparer(route.source, encoder, names)
        else:
            records = [question.record for question in batch.questions if question.record]
            own = [each for record in records for each in record.definitions]
            source = Preparer(route.target, encoder, [*own, *disclosure.withheld_terms(records)])
        # A run that its calibration has seen whole is quick enough, and keeps every runner-up.
        screen = batch.calibration.screen if batch.run_size > batch.calibration.sources else Screen()
        forward = Finder(source, target, index, disclosure, of_sources=True, screen=screen)
        duplicates = route.finds_duplicates
        rules = Rules(
            batch.together,
            not duplicates,
            not (duplicates or by_structure or "rivals" in settings.alignment.leave_out),
        )
        method = self._method(batch.calibration, rules, index, by_structure)
        backward = None
        if route.source and method.weighs_evidence and rules.one_source:
            disclosure = Disclosure(route.target, route.source, settings)
            source_index = await self.index(route.source, batch.run_size)
            backward = Finder(target, source, source_index, disclosure, of_sources=False, screen=screen)
        frequencies = TargetFrequencies(route.target, index, discreet=not forward.disclosure.is_open)
        comparer = Comparer(
            forward,
            frequencies,
            method,
            space,
            wanted=await self._wanted(target),
            in_two_languages=translated and not by_structure,
        )
        comparer.follow(batch.calibration)
        comparer.context.known |= {
            link.source: link.target for link in (*self._seeds, *batch.known) if link.target
        }
        return Matcher(
            forward,
            backward,
            comparer,
            space,
            together=batch.together,
            finds_duplicates=duplicates,
            searches=searches,
            deadline=batch.deadline,
        )

    def _method(
        self, calibration: Calibration, rules: Rules, index: BlockingIndex | None, by_structure: bool
    ) -> Method:
        settings = self._settings
        if settings.alignment.method == "paper":
            return PaperMethod(settings.paper, settings.alignment.k)
        # The structure's probability has weighed these already.
        left_out = [
            *settings.alignment.leave_out,
            *(("names", "neighbours", "descriptions") if by_structure else ()),
        ]
        scorer = Scorer(self._weights, calibration, left_out, len(index.iris) if index else None)
        return EvidenceMethod(scorer, settings.thresholds, rules)

    async def _wanted(self, target: Preparer) -> Lineage | None:
        if not (types := self._settings.alignment.types):
            return None
        record = make_record("", types, (), self._settings)
        return await target.lineage(record.entity.classes, record.definitions)

    def _preparer(self, graph: EntitySource, encoder: Encoder, names: Encoder) -> Preparer:
        held = self._preparers.get((graph, encoder, names))
        if held is None or time.monotonic() > held[1]:
            held = self._preparers[graph, encoder, names] = (
                Preparer(graph, encoder, names=names),
                time.monotonic() + _PREPARER_LIFETIME,
            )
        return held[0]

    async def _space(self, route: Route) -> StructuralSpace | None:
        async with self._seeding:
            if route.source and route not in self._spaces and (self._seeds or not self.encoder.is_paper):
                self._spaces[route] = await StructuralSpace.of(
                    route.source, route.target, self._seeds, self._services
                )
        return self._spaces.get(route)


def _reading_notes(route: Route, question: Question) -> tuple[str, ...]:
    if isinstance(route.source, MemorySource):
        return route.source.notes(question.iri)
    return question.record.notes if question.record else ()


async def _described(graph: EntitySource, iris: Sequence[str]) -> dict[str, Entity]:
    """An item that was merged is described as the item that it became."""
    entities = await graph.entities(iris)
    merged = {iri: entity.merged_into for iri, entity in entities.items() if entity.merged_into}
    successors = await graph.entities(merged.values())
    return entities | {
        iri: successors[successor] for iri, successor in merged.items() if successor in successors
    }
