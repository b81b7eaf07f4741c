"""Where several sources of a run claim one target, the weaker go to review."""

from collections.abc import Iterator
from typing import NamedTuple

from glee_federated.model.result import CONTESTED, Alignment
from glee_federated.pipeline.spool import Spool


class _Claim(NamedTuple):
    score: float
    source: str
    tied_with: str | None = None


class Claims:
    """Holds a run's rows until every claim is known."""

    def __init__(self, *, contested: bool) -> None:
        self._contested = contested
        self._spool = Spool(Alignment)
        self._strongest: dict[str, _Claim] = {}

    def add(self, row: Alignment) -> None:
        self._spool.add(row)
        if self._contested and row.status == "matched" and row.target and row.explanation:
            claim = _Claim(row.explanation.score, row.explanation.source.iri)
            held = self._strongest.setdefault(row.target, claim)
            if claim.score > held.score:
                self._strongest[row.target] = claim
            elif claim.score == held.score and claim.source != held.source:
                self._strongest[row.target] = held._replace(tied_with=claim.source)

    def settled(self) -> Iterator[Alignment]:
        for row in self._spool:
            if row.status == "matched" and row.target in self._strongest and row.explanation:
                held = self._strongest[row.target]
                if rival := held.tied_with if held.source == row.explanation.source.iri else held.source:
                    row = row.sent_to_review(f"{rival} {CONTESTED}, on evidence at least as strong.")
            yield row

    def close(self) -> None:
        self._spool.close()
