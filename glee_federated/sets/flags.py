"""Flagging a verdict for a second look, when a refresh finds that the evidence has turned against it."""

from msgspec.structs import replace

from glee_federated.sets.checking import Finding
from glee_federated.sets.rows import SavedRow

# In log odds. A smaller shift is not worth a second look.
_LEAST_SHIFT = 2.0


def flag_of(before: SavedRow, row: SavedRow, finding: Finding) -> str | None:
    """`row` has its new answer, and `finding` the present state of its two entities."""
    known = {each.iri for answer in (before.answer, before.examined) if answer for each in answer.candidates}
    has_new_rival = any(each.iri not in known for each in row.answer.candidates)
    # Scores also move with each new calibration, which says nothing against a verdict.
    data_changed = bool(finding.causes or before.flag or has_new_rival)
    return _lost_entity(row, finding) or _new_evidence(row, data_changed)


def _lost_entity(row: SavedRow, finding: Finding) -> str | None:
    if not row.approved or not finding.target:
        return None
    source_gone = row.answer.status == "not_found" or (finding.source and not finding.source.content)
    target_gone = replace(row, target_fingerprint=finding.target).target_gone
    return target_gone or ("Its source is no longer described." if source_gone else None)


def _new_evidence(row: SavedRow, data_changed: bool) -> str | None:
    """What speaks against the verdict, beyond what the reviewer could see when giving it."""
    if (verdict := row.verdict) is None:
        return None
    explanation, match = row.explanation_of(verdict.target), row.match
    shift = (
        explanation.score - verdict.score if data_changed and explanation and verdict.score is not None else 0
    )
    newcomer = match not in (None, verdict.target, verdict.seen)
    if verdict.decision == "rejected":
        turned = newcomer or (match and match == verdict.target and shift >= _LEAST_SHIFT)
        return f"It was rejected, but the evidence now matches {match}." if turned else None
    conflicts = [each.text for each in explanation.conflicts] if explanation else []
    outdone = explanation is None and verdict.score is not None
    weakened = outdone or (shift <= -_LEAST_SHIFT and (conflicts or match != verdict.target))
    parts = ["The evidence for it has weakened", *conflicts] if weakened else []
    parts += [f"The evidence now matches {match}"] if newcomer else []
    return ". ".join(parts) + "." if parts else None
