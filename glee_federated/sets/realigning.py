"""The second step of a refresh: aligning rows again, with their present targets among the candidates."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from itertools import islice

from msgspec.structs import replace

from glee_federated.model.result import Alignment
from glee_federated.pipeline.questions import Focused, Source
from glee_federated.sets.calibrating import SetMatcher
from glee_federated.sets.checking import Finding
from glee_federated.sets.fingerprints import with_fingerprints
from glee_federated.sets.flags import flag_of
from glee_federated.sets.one_to_one import uncontested
from glee_federated.sets.rows import SavedRow
from glee_federated.targets import align_to_all


async def realigned(
    matchers: Sequence[SetMatcher],
    sources: Sequence[Sequence[SavedRow]],
    stale: Mapping[int, Finding],
    at: datetime,
) -> dict[int, SavedRow | str]:
    """By id: the row with its new answer, or why none could be had. Each source has a row for each graph."""
    focused: dict[int, Alignment] = {}
    answers: dict[int, Alignment] = {}
    for graph, matcher in enumerate(matchers):
        asked = [rows[graph] for rows in sources if rows[graph].id in stale]
        # Rejected rows are asked apart, so that they are no rivals of the others.
        rejected = [row for row in asked if row.verdict and not row.approved]
        asked = [row for row in asked if not row.verdict or row.approved]
        found = await matcher.align([_question(row, stale[row.id]) for row in asked])
        found += await matcher.align([_question(row, stale[row.id]) for row in rejected])
        asked += rejected
        focused |= {row.id: each for row, each in zip(asked, found, strict=True) if row.approved}
        explained = await _explaining_the_best(matcher, asked, found)
        answers |= {row.id: each for row, each in zip(asked, explained, strict=True)}
    answers |= await _cross_checked(matchers, sources, answers)
    outcomes: dict[int, SavedRow | str] = {}
    for graph, matcher in enumerate(matchers):
        renewed = []
        for row in (rows[graph] for rows in sources if rows[graph].id in answers):
            answer, examined = answers[row.id], focused.get(row.id)
            if cause := _failure(row, answer):
                outcomes[row.id] = cause
                continue
            examined = None if examined == answer else examined
            after = replace(row, answer=answer, examined=examined, held_back=None, aligned=at, checked=at)
            renewed.append(replace(after, flag=flag_of(row, after, stale.get(row.id, Finding()))))
        outcomes |= {row.id: row for row in await with_fingerprints(matcher.aligner, renewed)}
    return outcomes


async def _cross_checked(
    matchers: Sequence[SetMatcher], sources: Sequence[Sequence[SavedRow]], answers: Mapping[int, Alignment]
) -> dict[int, Alignment]:
    """The matches that do not survive comparison with the same source's counterparts in the other graphs."""

    def is_match(row: SavedRow) -> bool:
        return not row.verdict and answers.get(row.id, row.answer).status == "matched"

    doubled = [
        rows
        for rows in sources
        if any(row.id in answers and is_match(row) for row in rows)
        and sum(bool(answers.get(row.id, row.answer).target) for row in rows) > 1
    ]
    if not doubled:
        return {}
    asked = [rows[0].record or rows[0].source for rows in doubled]
    aligners, calibrations = [each.aligner for each in matchers], [each.calibration for each in matchers]
    crossed = iter(
        [uncontested(each) async for each in align_to_all(aligners, asked, calibrations=calibrations)]
    )
    found = {}
    for rows in doubled:
        together = list(islice(crossed, len(rows)))
        failure = next((each for each in together if each.status == "error"), None)
        for row, each in zip(rows, together, strict=True):
            if is_match(row) and failure and row.id in answers:
                found[row.id] = failure
            elif (
                is_match(row)
                and each.has("targets_disagree")
                and each.target == answers.get(row.id, row.answer).target
            ):
                found[row.id] = each
    return found


async def _explaining_the_best(
    matcher: SetMatcher, rows: Sequence[SavedRow], answers: Sequence[Alignment]
) -> list[Alignment]:
    """Where the old target lost, the answer has to explain the winner."""
    outdone = {
        at: Focused(row.record or row.source, each.candidates[0].iri)
        for at, (row, each) in enumerate(zip(rows, answers, strict=True))
        if each.candidates
        and not (each.explanation and each.explanation.target.iri == each.candidates[0].iri)
    }
    explained = list(answers)
    for at, again in zip(
        outdone, await matcher._replace(run_size=0).align(list(outdone.values())), strict=True
    ):
        explained[at] = replace(answers[at], explanation=again.explanation) if again.answered else again
    return explained


def _question(row: SavedRow, finding: Finding) -> Source:
    """Keeps the row's target among the candidates. A merge is followed; a redirect may lead elsewhere."""
    source, target = row.record or row.source, finding.target
    if not row.claimed or not target or not target.content or target.redirects_to:
        return source
    return Focused(source, target.merged_into or row.claimed)


def _failure(row: SavedRow, answer: Alignment) -> str | None:
    if answer.status == "error":
        return answer.error or "no answer"
    if answer.status != "matched" and not row.approved:
        return answer.note("search_failed")
    return None
