"""Where several sources of a run claim one target, the weaker go to review."""

from collections.abc import Iterator
from typing import NamedTuple

from glee_federated.model.result import Alignment, Explanation
from glee_federated.model.rows import MINTED, Said
from glee_federated.pipeline.spool import Spool
from glee_federated.text.words import fold


class _Claim(NamedTuple):
    score: float
    source: str
    said: Said | None
    tied_with: str | None = None


class Claims:
    """Holds a run's rows until every claim is known."""

    def __init__(self, *, contested: bool) -> None:
        self._contested = contested
        self._spool = Spool(Alignment)
        self._strongest: dict[str, _Claim] = {}

    def add(self, row: Alignment) -> None:
        self._spool.add(row)
        if (
            self._contested
            and row.status == "matched"
            and row.target
            and row.explanation
            and not row.has("duplicates")
        ):
            claim = _claim(row.explanation)
            held = self._strongest.setdefault(row.target, claim)
            if claim.score > held.score:
                self._strongest[row.target] = claim
            elif claim.score == held.score and _are_rivals(claim, held):
                self._strongest[row.target] = held._replace(tied_with=claim.source)

    def settled(self) -> Iterator[Alignment]:
        for row in self._spool:
            if row.status == "matched" and row.target in self._strongest and row.explanation:
                held = self._strongest[row.target]
                is_rival = held.source != row.explanation.source.iri and _are_rivals(
                    _claim(row.explanation), held
                )
                if rival := held.source if is_rival else held.tied_with:
                    row = row.sent_to_review(
                        f"{rival} claims the same target, on evidence at least as strong."
                    )
            yield row

    def close(self) -> None:
        self._spool.close()


def compete(one: Alignment, other: Alignment) -> bool:
    """Whether two sources cannot have one target. Rows of a table that say the same of it can."""
    if one.has("duplicates") or other.has("duplicates"):
        return False
    if one.explanation and other.explanation:
        return _are_rivals(_claim(one.explanation), _claim(other.explanation))
    return one.source != other.source


def _claim(explanation: Explanation) -> _Claim:
    source, said = explanation.source, None
    if source.iri.startswith(MINTED):
        lines = (*explanation.values, *explanation.neighbours, *explanation.conflicts)
        cells = {each.source.property.iri: fold(each.source.value) for each in lines if each.source}  # type: ignore[attr-defined]
        said = Said(frozenset(fold(source.label).split()), cells)
    return _Claim(explanation.score, source.iri, said)


def _are_rivals(one: _Claim, other: _Claim) -> bool:
    return one.source != other.source and not (one.said and other.said and one.said.agrees_with(other.said))
