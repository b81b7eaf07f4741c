"""People's verdicts on rows, and noticing when the evidence turns against one."""

import asyncio
import time
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from glee_federated.errors import EndpointError, InputError
from glee_federated.graphs.iris import read_iri
from glee_federated.mappings.rows import Decision, Event, SavedRow, Verdict, now
from glee_federated.mappings.settling import settle
from glee_federated.mappings.stamps import route_of
from glee_federated.mappings.store import LinkSet
from glee_federated.model.entity import Link
from glee_federated.model.result import Alignment

# In log odds. A smaller shift is not worth a person's second look.
_TURN = 2.0


async def give_verdict(
    home: Path, name: str, row_id: int, decision: Decision, target: str | None = None, note: str = ""
) -> SavedRow:
    """The verdict also holds for the repeats of the row. Only a correction, to `target`, asks the graphs.

    With "accepted" or "rejected", `target` is the one that the person saw; the row must still have it.
    """
    with LinkSet(home, name) as links:
        row = links.row(row_id)
        target = target and read_iri(target, links.definition().load_settings().prefixes)
        answer = None
        if decision == "corrected":
            if not target:
                raise InputError("a correction needs the right target")
            target, answer = await _examined(links, home, row, target)
        else:
            target = _on_offer(row, decision, target)
        verdict = Verdict(decision, target, now(), score_of(answer or row.answer, target), note)

        def judged(each: SavedRow) -> SavedRow:
            stamp = each.target_stamp if target == each.watched and not answer else None
            return replace(each, answer=answer or each.answer, verdict=verdict, target_stamp=stamp)

        return await asyncio.to_thread(_change, links, row, judged, decision, note)


def withdraw_verdict(home: Path, name: str, row_id: int) -> SavedRow:
    with LinkSet(home, name) as links:
        row = links.row(row_id)
        if row.verdict is None:
            raise InputError(f"{row.source} has no verdict")
        return _change(links, row, lambda each: replace(each, verdict=None, target_stamp=None), "withdrawn")


def score_of(answer: Alignment, target: str | None) -> float | None:
    explanation = answer.explanation
    return explanation.score if explanation and explanation.target.iri == target else None


def objection(verdict: Verdict, answer: Alignment) -> str | None:
    """What the evidence now holds against a verdict, beyond what the person could see when giving it."""
    score = score_of(answer, verdict.target)
    shift = score - verdict.score if score is not None and verdict.score is not None else 0
    match = answer.target if answer.status == "matched" else None
    if verdict.decision == "rejected":
        turned = match and (match != verdict.target or shift >= _TURN)
        return f"It was rejected, but the evidence now matches {match}." if turned else None
    conflicts = [each.text for each in answer.explanation.conflicts] if answer.explanation else []
    if shift > -_TURN or (match == verdict.target and not conflicts):
        return None
    rival = [f"It now matches {match}"] if match and match != verdict.target else []
    return ". ".join(["The evidence for it has weakened", *conflicts, *rival]) + "."


def _on_offer(row: SavedRow, decision: Decision, seen: str | None) -> str | None:
    offered = row.watched
    if seen and seen != offered:
        raise InputError(f"the target of {row.source} is {offered or 'none'}, not {seen}")
    if decision == "accepted" and not offered:
        raise InputError(f"{row.source} has no target to accept: correct it, or reject it")
    return offered


async def _examined(links: LinkSet, home: Path, row: SavedRow, target: str) -> tuple[str, Alignment | None]:
    """The target, or the item that it was merged into, and the evidence for it. A slip of the hand fails."""
    async with links.definition().aligners(home=home, seeds=links.seeds(), fresh_since=time.time()) as all_:
        aligner = all_[row.graph]
        graph = (await route_of(aligner, row)).target
        entity = (await graph.entities([target])).get(target)
        if entity is None or not graph.vocabulary.is_entity(target):
            raise InputError(f"{graph.name} has no entity {target}")
        if entity.redirects_to:
            raise InputError(f"{target} is only a redirect to {entity.redirects_to}")
        target = entity.merged_into or target
        if row.record:
            return target, None
        answer = await aligner.align(Link(row.source, target))
    if answer.status == "error":
        raise EndpointError(answer.error)
    return target, answer


def _change(
    links: LinkSet, row: SavedRow, changed: Callable[[SavedRow], SavedRow], kind: str, note: str = ""
) -> SavedRow:
    with links.transaction():
        if links.row(row.id).watched != row.watched:
            raise InputError(f"the target of {row.source} has just changed; look at it again")
        for before in links.rows_of(row.source):
            if (before.graph, before.record) == (row.graph, row.record):
                after = replace(changed(before), flag=None, held_back=None)
                links.put(after)
                links.record(Event(now(), kind, note, before.id, before.source, before.state, after.state))
        for before, after in settle(links):
            reason = after.held_back or "No other source claims its target any more."
            links.record(Event(now(), "changed", reason, after.id, after.source, before.state, after.state))
        return links.row(row.id)
