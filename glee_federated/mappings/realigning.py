"""The costly half of a refresh: aligning rows again, with the link that they have among the candidates."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from itertools import islice

from msgspec.structs import replace

from glee_federated.aligner import Aligner
from glee_federated.mappings.checking import Finding
from glee_federated.mappings.rows import SavedRow
from glee_federated.mappings.settling import uncontested
from glee_federated.mappings.stamps import stamped
from glee_federated.mappings.verdicts import objection
from glee_federated.matching.questions import Source
from glee_federated.model.entity import Link
from glee_federated.model.result import Alignment
from glee_federated.targets import align_to_all

_SEARCH_FAILED = "search API failed"


async def realigned(
    aligners: Sequence[Aligner],
    sources: Sequence[Sequence[SavedRow]],
    stale: Mapping[int, Finding],
    at: datetime,
) -> dict[int, SavedRow | str]:
    """By id: the row with its new answer, or why none could be had. Each source has a row for each graph."""
    answers: dict[int, Alignment] = {}
    for graph, aligner in enumerate(aligners):
        answers |= await _answers(
            aligner, [rows[graph] for rows in sources if rows[graph].id in stale], stale
        )
    answers |= await _cross_checked(aligners, sources, answers)
    outcomes: dict[int, SavedRow | str] = {}
    for graph, aligner in enumerate(aligners):
        renewed = []
        for row in (rows[graph] for rows in sources if rows[graph].id in answers):
            if cause := _failure(row, answers[row.id]):
                outcomes[row.id] = cause
            else:
                renewed.append(_renewed(row, answers[row.id], stale.get(row.id, Finding()), at))
        outcomes |= {row.id: row for row in await stamped(aligner, renewed)}
    return outcomes


async def _cross_checked(
    aligners: Sequence[Aligner], sources: Sequence[Sequence[SavedRow]], answers: Mapping[int, Alignment]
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
    crossed = iter([uncontested(each) async for each in align_to_all(aligners, asked)])
    found = {}
    for rows in doubled:
        together = list(islice(crossed, len(rows)))
        failure = next((each for each in together if each.status == "error"), None)
        for row, each in zip(rows, together, strict=True):
            if is_match(row) and failure and row.id in answers:
                found[row.id] = failure
            elif (
                is_match(row)
                and each.status == "review"
                and each.target == answers.get(row.id, row.answer).target
            ):
                found[row.id] = each
    return found


async def _answers(
    aligner: Aligner, rows: Sequence[SavedRow], findings: Mapping[int, Finding]
) -> dict[int, Alignment]:
    found = await aligner.align_each([_question(row, findings[row.id]) for row in rows])
    answers = {row.id: answer for row, answer in zip(rows, found, strict=True)}
    # Where the old target lost, it is the winner that has to be explained.
    outdone = [row for row in rows if not row.approved and not _explains_its_best(answers[row.id])]
    winners = [Link(row.source, answers[row.id].candidates[0].iri) for row in outdone]
    for row, again in zip(outdone, await aligner.align_each(winners), strict=True):
        answers[row.id] = replace(answers[row.id], explanation=again.explanation) if again.answered else again
    return answers


def _question(row: SavedRow, finding: Finding) -> Source:
    """A merge says that two items are one. A redirect does not, so nothing is assumed after it."""
    if row.record:
        return row.record
    target = finding.target
    if not row.claimed or not target or not target.content or target.redirects_to:
        return row.source
    return Link(row.source, target.merged_into or row.claimed)


def _explains_its_best(answer: Alignment) -> bool:
    explained = answer.explanation.target.iri if answer.explanation else None
    return not answer.candidates or answer.candidates[0].iri == explained


def _failure(row: SavedRow, answer: Alignment) -> str | None:
    if answer.status == "error":
        return answer.error or "no answer"
    if answer.status != "matched" and not row.approved:
        return next((note for note in answer.notes if _SEARCH_FAILED in note), None)
    return None


def _renewed(row: SavedRow, answer: Alignment, finding: Finding, at: datetime) -> SavedRow:
    flag = row.verdict and (_upheaval(row, answer, finding) or objection(row.verdict, answer))
    return replace(row, answer=answer, flag=flag, held_back=None, aligned=at, checked=at)


def _upheaval(row: SavedRow, answer: Alignment, finding: Finding) -> str | None:
    """What has become of the two ends of a link that a person approved."""
    source, target = finding.source, finding.target
    if not row.approved or not target:
        return None
    if target.merged_into:
        return f"Its target was merged into {target.merged_into}."
    if target.redirects_to:
        return f"Its target now redirects to {target.redirects_to}."
    if not target.content:
        return "Its target is no longer described."
    if answer.status == "not_found" or (source and not source.content):
        return "Its source is no longer described."
    return None
