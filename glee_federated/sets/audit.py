"""Judging links that exist already, on all the evidence but their having been declared."""

from collections.abc import AsyncGenerator, Callable, Iterator, Sequence
from contextlib import aclosing, closing
from typing import Literal, TypeVar, get_args

from msgspec import Struct

from glee_federated.aligner import Aligner
from glee_federated.concurrency import overlapped
from glee_federated.errors import EndpointError, SettingsError
from glee_federated.evidence.names import UNLIKE_NAMES
from glee_federated.model.entity import Link
from glee_federated.model.result import Alignment, Explanation
from glee_federated.pipeline.chunks import CHUNK
from glee_federated.pipeline.claims import Claims
from glee_federated.pipeline.questions import Question

T = TypeVar("T")
Outcome = Literal["confirmed", "contradicted", "unverifiable", "missing", "error"]
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
# The `[alignment]` settings that an audit takes.
AUDITING = {"declared_links": False, "method": "evidence"}

# A link is contradicted when its score, in log odds, is this low, and something speaks against it.
_IMPLAUSIBLE = -5.0
_AGAINST = -3.0
# These say that evidence is lacking, not that it points elsewhere.
_SILENCE = (
    *("prior", "hidden_namesakes", "hidden_rivals", "no_common_neighbour", "neighbour_share"),
    *("common_name", "no_name", "untypical"),
)


class Audited(Struct, frozen=True):
    """`target` is the link's, or the one found for a missing link. `suggestion` is a match with another."""

    source: str
    target: str | None
    status: Outcome
    reason: str
    confidence: float | None = None
    suggestion: str | None = None
    explanation: Explanation | None = None


async def declared_links(aligner: Aligner, sources: Sequence[str]) -> list[Link]:
    """What each source says it is in the target graph; one link without a target where it says nothing."""
    await aligner.router.open()
    links = []
    for chunk in _chunks([aligner.read_iri(source) for source in sources]):
        routes = {iri: await aligner.router.route(Question(iri)) for iri in chunk}
        declared: dict[str, list[str]] = {}
        for route in set(routes.values()):
            assert route.source is not None  # only a record has none
            records = await route.source.records(iri for iri in chunk if routes[iri] == route)
            others = {other for record in records.values() if record for other in record.same_as}
            others = set(filter(route.target.vocabulary.is_entity, others))
            if route.target.profile.namespace is None:
                others = set(await route.target.entities(others))
            for iri, record in records.items():
                declared[iri] = [other for other in record.same_as if other in others] if record else []
        for iri in chunk:
            links += [Link(iri, other) for other in declared[iri]] or [Link(iri, None)]
    return links


async def audit(
    aligner: Aligner, links: Sequence[Link], progress: Callable[[int], None] = lambda done: None
) -> AsyncGenerator[Audited, None]:
    """A row for each link, in order. A link without a target gives one only if a match is found for it."""
    if any(getattr(aligner.settings.alignment, key) != value for key, value in AUDITING.items()):
        raise SettingsError("an audit takes the evidence method, and must not count declared links")
    meant: list[str | None] = []
    jobs = (_examined(aligner, chunk) for chunk in _chunks(links))
    with closing(Claims(contested=aligner.is_one_to_one)) as claims:
        async with aclosing(overlapped(jobs, await aligner.answers.chunks_at_once())) as results:
            async for examined in results:
                for target, row in examined:
                    meant.append(target)
                    claims.add(row)
                progress(len(examined))
        for link, target, row in zip(links, meant, claims.settled(), strict=True):
            status, reason = _judged(target, row)
            if target != link.target:
                reason = f"Its target was merged into {target}. {reason}"
            if status:
                target = target or row.target
                confidence = next((each.confidence for each in row.candidates if each.iri == target), None)
                better = row.target if row.status == "matched" and row.target != link.target else None
                given = link.target or row.target
                suggestion = better if link.target else None
                yield Audited(row.source, given, status, reason, confidence, suggestion, row.explanation)


async def _examined(aligner: Aligner, links: Sequence[Link]) -> list[tuple[str | None, Alignment]]:
    """For each link, the target that it stands for after any merge, and the row that explains that one."""
    rows = await aligner.align_each(links)
    examined = [(link.target, row) for link, row in zip(links, rows, strict=True)]
    merged: dict[int, Link] = {}
    for at, (target, row) in enumerate(examined):
        if target and row.answered and not row.explanation:
            graph = (await aligner.router.route(Question(row.source))).target
            try:
                if (record := (await graph.records([target]))[target]) and record.merged_into:
                    merged[at] = Link(row.source, record.merged_into)
            except EndpointError as error:
                examined[at] = target, Alignment(row.source, "error", error=str(error))
    for at, row in zip(merged, await aligner.align_each(list(merged.values())), strict=True):
        examined[at] = merged[at].target, row
    return examined


def _judged(target: str | None, row: Alignment) -> tuple[Outcome | None, str]:
    match = row.target if row.status == "matched" else None
    explanation = row.explanation
    if row.status == "error":
        return "error", row.error or ""
    if target is None:
        return ("missing", _strongest(explanation, 1)) if match and explanation else (None, "")
    if row.status == "not_found":
        return "unverifiable", f"{row.error}."
    instead = f"It matches {match}. " if match else ""
    if explanation is None:
        gone = f"Its target is a redirect, or is not in {row.target_graph}."
        return ("contradicted" if match else "unverifiable"), instead + gone
    if match == target:
        return "confirmed", _strongest(explanation, 1)
    against = [each for each in explanation.evidence if each.weight < 0 and each.kind not in _SILENCE]
    # Unlike names may be a translation, so they never contradict a link on their own.
    telling = any(each.kind not in UNLIKE_NAMES for each in against)
    if telling and explanation.score <= _IMPLAUSIBLE and sum(each.weight for each in against) <= _AGAINST:
        return "contradicted", instead + _strongest(explanation, -1)
    return "unverifiable", instead + " ".join(row.notes or ["The evidence is not enough to tell."])


def _strongest(explanation: Explanation, sign: int) -> str:
    lines = [each for each in explanation.evidence if each.kind != "prior" and each.weight * sign > 0]
    return "; ".join(each.text for each in sorted(lines, key=lambda each: -abs(each.weight))[:3]) + "."


def _chunks(items: Sequence[T]) -> Iterator[Sequence[T]]:
    return (items[start : start + CHUNK] for start in range(0, len(items), CHUNK))
