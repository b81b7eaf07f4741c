"""Known links, turned into the evidence that the aligner sees for them."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence, Set
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from glee_federated.aligner import Aligner
from glee_federated.concurrency import overlapped
from glee_federated.evidence.names import ALIKE_LEVELS
from glee_federated.evidence.observation import Observation
from glee_federated.model.entity import Definition, Entity, Record
from glee_federated.pipeline.chunks import CHUNK, CHUNKS_AT_ONCE
from glee_federated.pipeline.questions import Batch, Question, Route
from glee_federated.scoring.calibration import Calibration
from glee_federated.scoring.cases import Case, Contest, Rules, Standing
from glee_federated.scoring.competition import Competition, Floats, Ints
from glee_federated.scoring.decision import may_be_matched
from glee_federated.sources.protocol import EntitySource
from glee_federated.text.words import parse_name

WHOLE, WITHOUT_RELATIONS, TABLE = "whole", "without relations", "table"


class Examples(NamedTuple):
    """Some sources, each looked up alone, with the pairs that compete around them."""

    observations: list[list[Observation]]
    vetoes: Floats
    is_firm: NDArray[np.bool_]
    may_be_matched: NDArray[np.bool_]
    competition: Competition
    # For each pair in a source's pool: its position, its source's number, and whether it is a known link.
    positions: Ints
    sources: Ints
    is_right: NDArray[np.bool_]
    view: str = WHOLE
    importance: float = 1.0


async def examples_from(
    aligner: Aligner, expected: Mapping[str, Set[str]], progress: Callable[[int], None], *, as_table: bool
) -> list[Examples]:
    """A source that its graph does not have gives none. A failure is raised: it would teach nonsense."""
    routed: dict[Route, list[Question]] = defaultdict(list)
    for question in map(Question, expected):
        routed[await aligner.router.route(question)].append(question)

    async def chunk(route: Route, questions: list[Question]) -> Examples:
        progress(len(questions))
        if as_table and route.source:
            questions, route = await _as_rows(route.source, questions), Route(None, route.target)
        _, cases = await aligner.answers.engine.matched(route, Batch(questions))
        found = [
            (case, expected[each.iri])
            for each, case in zip(questions, cases, strict=True)
            if case and case.pool
        ]
        return _examples(found)

    jobs = (
        chunk(route, questions[start : start + CHUNK])
        for route, questions in routed.items()
        for start in range(0, len(questions), CHUNK)
    )
    return [examples async for examples in overlapped(jobs, CHUNKS_AT_ONCE) if examples.observations]


async def _as_rows(graph: EntitySource, questions: list[Question]) -> list[Question]:
    """What a table would hold of each source: a plain name, classes and values."""
    records = await graph.records(each.iri for each in questions)
    entities = {iri: entity for iri, entity in records.items() if entity}
    classes = await graph.classes((iri for entity in entities.values() for iri in entity.classes), 1)
    properties = await graph.properties(
        fact.property for entity in entities.values() for fact in entity.facts
    )
    rows = []
    for iri, entity in entities.items():
        row = Entity(iri, parse_name(entity.label).base, classes=entity.classes, facts=entity.facts)
        used = [*(classes[each] for each in row.classes), *(properties[fact.property] for fact in row.facts)]
        rows.append(
            Question(iri, record=Record(row, tuple(Definition(each.iri, each.names) for each in used)))
        )
    return rows


def _examples(cases: Sequence[tuple[Case, Set[str]]]) -> Examples:
    contest = Contest([case for case, _ in cases], Rules())
    return Examples(
        # Without what they are about, so that the entities need not stay in memory. A graph's classes,
        # which stand in for a table's here, are not a type that someone asked for.
        [
            [replace(each, about=None) for each in pair.observations if each.kind != "other_type"]
            for pair in contest.pairs
        ],
        np.array([pair.veto for pair in contest.pairs]),
        np.array([pair.is_firm and pair.name_level in ALIKE_LEVELS for pair in contest.pairs]),
        np.array(
            [may_be_matched([Standing(pair, 0.0, pair.score)], Calibration()) for pair in contest.pairs]
        ),
        contest.competition()[0],
        np.array([at for pool in contest.pools for at in pool], np.int64),
        np.repeat(np.arange(len(cases)), np.array(list(map(len, contest.pools)), np.int64)),
        np.array([iri in expected for case, expected in cases for iri in case.pool]),
    )
