"""People's verdicts on rows, and noticing when the evidence turns against one."""

import asyncio
import time
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from glee_federated.errors import EndpointError, InputError
from glee_federated.model.entity import Link
from glee_federated.model.result import Alignment
from glee_federated.sets.one_to_one import settle
from glee_federated.sets.rows import Decision, Event, SavedRow, Verdict, now
from glee_federated.sets.stamps import route_of
from glee_federated.sets.store import LinkSet
from glee_federated.text.iris import read_iri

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
        check_verdict(row, decision)
        if decision == "corrected":
            if not target:
                raise InputError("a correction needs the right target")
            target, answer = await _examined(links, home, row, target)
        elif target and target != row.watched:
            raise InputError(f"the target of {row.source} is {row.watched or 'none'}, not {target}")
        else:
            target = row.watched
        explanation = replace(row, examined=answer or row.examined).explanation_of(target)
        verdict = Verdict(
            decision, target, now(), explanation.score if explanation else None, note, row.match
        )

        def judged(each: SavedRow) -> SavedRow:
            examined = each.examined if decision == "accepted" else answer
            after = replace(each, verdict=verdict, examined=examined)
            return after if after.watched == each.watched else replace(after, target_stamp=None)

        return await asyncio.to_thread(_change, links, row, judged, decision, note)


def withdraw_verdict(home: Path, name: str, row_id: int) -> SavedRow:
    with LinkSet(home, name) as links:
        row = links.row(row_id)
        check_verdict(row, None)
        return _change(
            links,
            row,
            lambda each: replace(each, verdict=None, examined=None, target_stamp=None),
            "withdrawn",
        )


def check_verdict(row: SavedRow, decision: Decision | None) -> None:
    """Whether the row can take this decision; None withdraws the one that it has."""
    if decision is None and row.verdict is None:
        raise InputError(f"{row.source} has no verdict")
    if decision == "accepted" and not row.watched:
        raise InputError(f"{row.source} has no target to accept: correct it, or reject it")


def objection(row: SavedRow) -> str | None:
    """What the evidence now holds against the verdict, beyond what the person could see when giving it."""
    if (verdict := row.verdict) is None:
        return None
    explanation, match = row.explanation_of(verdict.target), row.match
    shift = explanation.score - verdict.score if explanation and verdict.score is not None else 0
    newcomer = match not in (None, verdict.target, verdict.seen)
    if verdict.decision == "rejected":
        turned = newcomer or (match and match == verdict.target and shift >= _TURN)
        return f"It was rejected, but the evidence now matches {match}." if turned else None
    conflicts = [each.text for each in explanation.conflicts] if explanation else []
    outdone = explanation is None and verdict.score is not None
    weakened = outdone or (shift <= -_TURN and (conflicts or match != verdict.target))
    parts = ["The evidence for it has weakened", *conflicts] if weakened else []
    parts += [f"The evidence now matches {match}"] if newcomer else []
    return ". ".join(parts) + "." if parts else None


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
