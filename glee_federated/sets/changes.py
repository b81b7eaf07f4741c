"""The report of a refresh, and the guard against losing many links at once."""

from typing import Literal

from msgspec import Struct

from glee_federated.errors import GleeError
from glee_federated.model.result import Alignment, Statement
from glee_federated.sets.rows import State

Kind = Literal["added", "removed", "changed", "failed"]
KINDS: tuple[Kind, ...] = ("added", "removed", "changed", "failed")

_LARGE_SHARE = 0.2
_FEW = 5
_MOST_DIFFERENCES = 3


class RefreshStopped(GleeError):
    """So many links went at once that the graph is more likely broken than changed. Nothing was written."""


class Change(Struct, frozen=True):
    """`before` is None for a new member of the set's class, and `row` for a failure to list that class."""

    source: str
    before: State | None
    after: State | None
    reason: str
    row: int | None = None
    target_graph: str | None = None


class Report(Struct):
    """Each row is in one list, or counted in `unchanged` or `skipped` (checked too recently to be due)."""

    name: str
    dry_run: bool = False
    added: list[Change] = []
    removed: list[Change] = []
    changed: list[Change] = []
    failed: list[Change] = []
    unchanged: int = 0
    skipped: int = 0
    # Verdicts that await a second look, from this refresh or an earlier one.
    flagged: int = 0
    requests: dict[str, int] = {}

    def of(self, kind: Kind) -> list[Change]:
        changes: list[Change] = getattr(self, kind)
        return changes

    @property
    def quiet(self) -> bool:
        return not any(map(self.of, KINDS))

    @property
    def summary(self) -> str:
        counts = [*(f"{len(self.of(kind))} {kind}" for kind in KINDS), f"{self.unchanged} unchanged"]
        counts += [f"{self.skipped} not due"] if self.skipped else []
        return ", ".join(counts) + (f"; flagged verdicts: {self.flagged}" if self.flagged else "")


def kind_of(before: State | None, after: State, evidence_changed: bool) -> Kind | None:
    if before is None or (after.link and not before.link):
        return "added"
    if before.link and not after.link:
        return "removed"
    same = (before.status, before.target, before.flag) == (after.status, after.target, after.flag)
    return None if same and not evidence_changed else "changed"


def stop_if_many(lost: int, links: int, what: str) -> None:
    if (lost >= _FEW and lost > links * _LARGE_SHARE) or (lost > 1 and lost * 2 > links):
        raise RefreshStopped(
            f"{what} {lost} of the {links} links checked, as happens in a reload. Nothing was changed."
            " Try again later, or give --force if the loss is real."
        )


def evidence_differences(before: Alignment, after: Alignment) -> list[str]:
    """How the two entities' own statements compare now, where that is new. Weights alone do not count."""
    old, new = _comparisons(before), _comparisons(after)
    if not (old and new):
        return []
    gained = [f"Now {text}." for key, text in new.items() if key not in old]
    gone = [f"No longer {text}." for key, text in old.items() if key not in new]
    return [*gained[:_MOST_DIFFERENCES], *gone[:_MOST_DIFFERENCES]]


def _comparisons(row: Alignment) -> dict[object, str]:
    if not (explanation := row.explanation) or not row.target:
        return {}
    names = explanation.source.label, explanation.target.label
    found: dict[object, str] = {names: f"named {names[0]} and {names[1]}"}
    pairs = [(each.source, "=", each.target) for each in (*explanation.values, *explanation.neighbours)]
    pairs += [
        (each.source, "≠", each.target) for each in explanation.conflicts if each.source and each.target
    ]
    for ours, sign, theirs in pairs:
        if not ours.incoming and not theirs.incoming:
            text = f"{ours.property.label} {ours.value} {sign} {theirs.property.label} {theirs.value}"
            found[_key(ours), sign, _key(theirs)] = text
    return found


def _key(statement: Statement) -> tuple[str, str]:
    return statement.property.iri, statement.iri or statement.value
