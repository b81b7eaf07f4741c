"""A row of a saved set. It is stored as JSON: a new field needs a default, a new name a migration."""

from datetime import UTC, datetime
from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from glee_federated.model.entity import Record
from glee_federated.model.result import Alignment, Explanation, Status

Decision = Literal["accepted", "rejected", "corrected"]


def now() -> datetime:
    return datetime.now(UTC)


class Fingerprint(Struct, frozen=True, omit_defaults=True):
    """What is compared to tell whether an entity has changed since its row was aligned."""

    # A digest of all that was read about it; None if the graph did not describe it.
    content: str | None = None
    version: str | None = None
    # The digest of the file, where the graph is one.
    file: str | None = None
    merged_into: str | None = None
    redirects_to: str | None = None


class Verdict(Struct, frozen=True):
    """A reviewer's decision about `target`.

    When it was given, the pair had the score `score`, and the aligner's own match was `seen`.
    """

    decision: Decision
    target: str | None
    given: datetime
    score: float | None = None
    note: str = ""
    seen: str | None = None
    # Empty if no name was given; None for a verdict of format 1, which recorded none.
    reviewer: str | None = None
    # Shared by the verdicts of one request, so that it can be repeated safely, and undone.
    key: str = ""

    @property
    def summary(self) -> str:
        return f"{self.reviewer or 'A person'} {self.decision} it on {self.given:%Y-%m-%d}."


class State(Struct, frozen=True):
    """A row's status, target, confidence and flag at one moment."""

    status: Status | Decision
    target: str | None = None
    confidence: float | None = None
    flag: str | None = None

    @property
    def link(self) -> str | None:
        return self.target if self.status in ("matched", "accepted", "corrected") else None


class Event(Struct, frozen=True):
    """A line of a set's history. `row` and `source` are None for one about the whole set."""

    at: datetime
    kind: str
    reason: str
    row: int | None = None
    source: str | None = None
    before: State | None = None
    after: State | None = None
    reviewer: str | None = None


class SavedRow(Struct, frozen=True):
    id: int
    # Which of the set's target graphs.
    graph: int
    # The aligner's own answer, before other rows' claims and people's verdicts.
    answer: Alignment
    created: datetime
    aligned: datetime
    checked: datetime
    record: Record | None = None
    source_fingerprint: Fingerprint | None = None
    target_fingerprint: Fingerprint | None = None
    # Why a matched answer is in review: another row claims its target.
    held_back: str | None = None
    verdict: Verdict | None = None
    # The answer that explains the approved target, where `answer` explains another.
    examined: Alignment | None = None
    # How the evidence has turned against the verdict.
    flag: str | None = None
    # What a refresh last did to the row, until somebody gives a verdict on it.
    change: Event | None = None
    # The number of the row's latest event in the set's history.
    version: int = 0

    @property
    def source(self) -> str:
        return self.answer.source

    @property
    def approved(self) -> str | None:
        """The target that a reviewer accepted, or corrected the row to."""
        return self.verdict.target if self.verdict and self.verdict.decision != "rejected" else None

    @property
    def match(self) -> str | None:
        return self.answer.target if self.answer.status == "matched" else None

    @property
    def claimed(self) -> str | None:
        return self.approved if self.verdict else self.match

    def explanation_of(self, target: str | None) -> Explanation | None:
        explanations = (each.explanation for each in (self.examined, self.answer) if each)
        return next((each for each in explanations if each and each.target.iri == target), None)

    @property
    def watched(self) -> str | None:
        """The entity of the target graph whose changes matter to this row."""
        return self.approved or self.answer.target

    @property
    def merged_into(self) -> str | None:
        """The item that the approved target has become."""
        return self.target_fingerprint.merged_into if self.approved and self.target_fingerprint else None

    @property
    def target_gone(self) -> str | None:
        """Why the approved target can no longer be linked to, if a refresh found it so."""
        if not self.approved or not (target := self.target_fingerprint):
            return None
        if target.merged_into:
            return f"Its target was merged into {target.merged_into}."
        if target.redirects_to:
            return f"Its target now redirects to {target.redirects_to}."
        return None if target.content else "Its target is no longer described."

    @property
    def alignment(self) -> Alignment:
        """The row as it stands. An accepted or corrected one is `matched`, and a rejected one `no_match`."""
        answer, verdict = self.examined or self.answer, self.verdict
        if verdict is None:
            return answer.sent_to_review(self.held_back) if self.held_back else answer
        candidate = next((each for each in answer.candidates if each.iri == self.approved), None)
        judged = replace(
            answer,
            status="matched" if self.approved else "no_match",
            target=self.approved,
            confidence=candidate.confidence if candidate else None,
            similarity=candidate.similarity if candidate else None,
            error=None,
            explanation=self.explanation_of(self.approved) if self.approved else answer.explanation,
        ).noted("verdict", f"{verdict.summary} {verdict.note}".strip())
        return judged.noted("flagged", self.flag) if self.flag else judged

    @property
    def state(self) -> State:
        shown = self.alignment
        status = self.verdict.decision if self.verdict else shown.status
        return State(status, shown.target, shown.confidence, self.flag)

    def __repr__(self) -> str:
        return f"<SavedRow {self.id} {self.state.status}: {self.alignment!r}>"

    def _repr_html_(self) -> str:
        return self.alignment._repr_html_()

    def to_dict(self) -> dict[str, Any]:
        """The row that `align` prints, with its id, version, verdict, flag, last change and dates."""
        own = ("id", "version", "verdict", "flag", "change", "created", "aligned", "checked")
        return self.alignment.to_dict() | {name: msgspec.to_builtins(getattr(self, name)) for name in own}


class Replaced(Struct, frozen=True):
    """The parts of a row that a verdict overwrote, kept for undoing it."""

    verdict: Verdict | None = None
    examined: Alignment | None = None
    flag: str | None = None
    change: Event | None = None
    watched: str | None = None
    target_fingerprint: Fingerprint | None = None

    @classmethod
    def of(cls, row: SavedRow) -> "Replaced":
        return cls(row.verdict, row.examined, row.flag, row.change, row.watched, row.target_fingerprint)
