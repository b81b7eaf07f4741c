"""Known links, turned into the evidence that the aligner sees for them."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Set
from typing import NamedTuple

from glee_federated.aligner import CHUNK, Aligner
from glee_federated.concurrency import overlapped
from glee_federated.evidence.comparison import Comparison
from glee_federated.evidence.signals import Signal
from glee_federated.model.entity import Definition, Entity, Record
from glee_federated.pipeline.answers import CHUNKS_AT_ONCE
from glee_federated.pipeline.questions import Question, Route
from glee_federated.scoring.decision import Case
from glee_federated.sources.sparql.graph import Graph
from glee_federated.text.words import parse_name

WHOLE, WITHOUT_RELATIONS, TABLE = "whole", "without relations", "table"


class Rival(NamedTuple):
    signals: list[Signal]
    alternatives: list[list[Signal]]


class Option(NamedTuple):
    is_right: bool
    signals: list[Signal]
    rivals: list[Rival]


class Example(NamedTuple):
    """One source. No option is right where the counterpart is absent, or was not found."""

    options: list[Option]
    view: str = WHOLE
    importance: float = 1.0


async def examples_from(
    aligner: Aligner, expected: Mapping[str, Set[str]], progress: Callable[[int], None], *, as_table: bool
) -> list[Example]:
    """A source that its graph does not have gives none. A failure is raised: it would teach nonsense."""
    routed: dict[Route, list[Question]] = defaultdict(list)
    for question in map(Question, expected):
        routed[await aligner.router.route(question)].append(question)

    async def chunk(route: Route, questions: list[Question]) -> list[Example]:
        progress(len(questions))
        await aligner.answers.index_on_first_use(route)
        if as_table and route.source:
            questions, route = await _as_rows(route.source, questions), Route(None, route.target)
        cases = await aligner.answers.engine.cases(route, questions)
        return [
            _example(case, expected[each.iri]) for each, case in zip(questions, cases, strict=True) if case
        ]

    jobs = (
        chunk(route, questions[start : start + CHUNK])
        for route, questions in routed.items()
        for start in range(0, len(questions), CHUNK)
    )
    return [example async for examples in overlapped(jobs, CHUNKS_AT_ONCE) for example in examples]


async def _as_rows(graph: Graph, questions: list[Question]) -> list[Question]:
    """What a table would hold of each source: a plain name, classes and values."""
    entities = [entity for entity in (await graph.records(each.iri for each in questions)).values() if entity]
    classes = await graph.classes((iri for entity in entities for iri in entity.classes), 1)
    properties = await graph.properties(fact.property for entity in entities for fact in entity.facts)
    rows = []
    for entity in entities:
        row = Entity(entity.iri, parse_name(entity.label).base, classes=entity.classes, facts=entity.facts)
        used = [*(classes[iri] for iri in row.classes), *(properties[fact.property] for fact in row.facts)]
        rows.append(
            Question(row.iri, record=Record(row, tuple(Definition(each.iri, each.names) for each in used)))
        )
    return rows


def _example(case: Case, expected: Set[str]) -> Example:
    def rival(comparison: Comparison) -> Rival:
        return Rival(_bare(comparison), list(map(_bare, comparison.alternatives)))

    pool = case.pool.items()
    return Example(
        [Option(iri in expected, _bare(each), list(map(rival, each.rivals))) for iri, each in pool]
    )


def _bare(comparison: Comparison) -> list[Signal]:
    """Without what they are about, so that the entities need not stay in memory."""
    return [signal._replace(about=None) for signal in comparison.signals]
