"""The answer for one source: what `--format jsonl` prints and the Python API returns."""

from importlib import import_module
from typing import Any, Literal

import msgspec
from msgspec import Struct

Status = Literal["matched", "review", "no_match", "not_found", "error"]
# What kind of thing a link joins, which decides how an export states it.
Relation = Literal["same", "concept", "class", "property"]


class _Plain(Struct, frozen=True, gc=False):
    pass


class Similarity(_Plain, frozen=True):
    s: float
    h: float
    d: float


class Node(_Plain, frozen=True):
    iri: str
    label: str


class Hierarchy(_Plain, frozen=True):
    """Each path starts at the entity's own class and ends at the common hyper-entity."""

    source: tuple[Node, ...] = ()
    target: tuple[Node, ...] = ()
    # What the classes weighed together.
    weight: float = 0.0


class Statement(_Plain, frozen=True):
    """One side of a line of evidence: a value, or a neighbour (then with `iri`)."""

    property: Node
    value: str
    iri: str | None = None
    incoming: bool = False


class Agreement(_Plain, frozen=True):
    source: Statement
    target: Statement
    weight: float


class Conflict(_Plain, frozen=True):
    """`source` and `target` are given where two statements contradict each other."""

    kind: str
    text: str
    weight: float
    source: Statement | None = None
    target: Statement | None = None


class Evidence(_Plain, frozen=True):
    kind: str
    text: str
    weight: float


class Explanation(_Plain, frozen=True):
    """Why the best candidate scored as it did. The weights in `evidence` add up to `score`."""

    source: Node
    target: Node
    hierarchy: Hierarchy
    values: tuple[Agreement, ...]
    neighbours: tuple[Agreement, ...]
    conflicts: tuple[Conflict, ...]
    evidence: tuple[Evidence, ...]
    score: float


class Candidate(_Plain, frozen=True):
    iri: str
    label: str
    confidence: float
    similarity: Similarity
    description: str = ""
    # Why a runner-up lost to the best candidate.
    reason: str | None = None
    # Whether nothing tells it from the best candidate.
    tied: bool = False


class Alignment(_Plain, frozen=True):
    """`target` is the best candidate of a `matched` or `review` row, and None otherwise."""

    source: str
    status: Status
    label: str | None = None
    target: str | None = None
    confidence: float | None = None
    similarity: Similarity | None = None
    error: str | None = None
    candidates: tuple[Candidate, ...] = ()
    explanation: Explanation | None = None
    notes: tuple[str, ...] = ()
    target_graph: str | None = None
    # One for each note, for programs; docs/method.md lists them.
    codes: tuple[str, ...] = ()
    relation: Relation = "same"

    def __repr__(self) -> str:
        found = f" → {self.target}" if self.target else f": {self.error}" if self.error else ""
        confidence = "" if self.confidence is None else f" ({self.confidence:.4f})"
        return f"<Alignment {self.status} {self.label or self.source!r}{found}{confidence}>"

    def _repr_html_(self) -> str:
        """What a notebook shows. The import is by name, because `explain` lies above this layer."""
        return str(import_module("glee_federated.explain.notebook").row_html(self))

    def has(self, code: str) -> bool:
        return code in self.codes

    def note(self, code: str) -> str | None:
        """The words of the note that has this code."""
        return self.notes[self.codes.index(code)] if code in self.codes else None

    @property
    def answered(self) -> bool:
        return self.status not in ("error", "not_found")

    def to_json(self) -> str:
        return msgspec.json.encode(self).decode()

    def to_dict(self) -> dict[str, Any]:
        return msgspec.json.decode(self.to_json(), type=dict[str, Any])

    def noted(self, code: str, text: str) -> "Alignment":
        return msgspec.structs.replace(self, notes=(*self.notes, text), codes=(*self.codes, code))

    def sent_to_review(self, reason: str, code: str = "contested") -> "Alignment":
        return msgspec.structs.replace(self.noted(code, reason), status="review")
