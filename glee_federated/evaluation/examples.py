"""Known links, turned into the evidence that the aligner sees for them."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Set
from typing import NamedTuple

from glee_federated.aligner import CHUNK, Aligner
from glee_federated.concurrency import overlapped
from glee_federated.matching.answers import CHUNKS_AT_ONCE
from glee_federated.matching.questions import Question, Route
from glee_federated.similarity.comparison import Comparison
from glee_federated.similarity.decision import Case
from glee_federated.similarity.signals import Signal


class Option(NamedTuple):
    is_right: bool
    signals: list[Signal]
    rivals: list[list[Signal]]


class Example(NamedTuple):
    """One source. No option is right where the counterpart is absent, or was not found."""

    options: list[Option]
    has_counterpart: bool
    importance: float = 1.0


async def examples_from(
    aligner: Aligner, expected: Mapping[str, Set[str]], progress: Callable[[int], None]
) -> list[Example]:
    """A source that its graph does not have gives none. A failure is raised: it would teach nonsense."""
    routed: dict[Route, list[Question]] = defaultdict(list)
    for question in map(Question, expected):
        routed[await aligner.router.route(question)].append(question)

    async def chunk(route: Route, questions: list[Question]) -> list[Example]:
        await aligner.answers.index_on_first_use(route)
        cases = await aligner.answers.engine.cases(route, questions)
        progress(len(questions))
        return [
            _example(case, expected[each.iri]) for each, case in zip(questions, cases, strict=True) if case
        ]

    jobs = (
        chunk(route, questions[start : start + CHUNK])
        for route, questions in routed.items()
        for start in range(0, len(questions), CHUNK)
    )
    return [example async for examples in overlapped(jobs, CHUNKS_AT_ONCE) for example in examples]


def _example(case: Case, expected: Set[str]) -> Example:
    options = [
        Option(iri in expected, _bare(comparison), [_bare(rival) for rival in comparison.rivals or ()])
        for iri, comparison in case.pool.items()
    ]
    return Example(options, bool(expected))


def _bare(comparison: Comparison) -> list[Signal]:
    """Without what they are about, so that the entities need not stay in memory."""
    return [signal._replace(about=None) for signal in comparison.signals]
