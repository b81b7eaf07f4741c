"""How good some rows are, given the right links."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Set

from msgspec import Struct

from glee_federated.model.entity import Link
from glee_federated.model.result import Alignment

_BINS = 10


class Mistake(Struct):
    expected: list[str]
    row: Alignment


class Measures(Struct):
    """Only `matched` rows are answers. Recall, hits and MRR are over the sources that have a counterpart."""

    rows: int
    with_counterpart: int
    statuses: dict[str, int]
    precision: float
    recall: float
    f1: float
    hits_at_1: float
    hits_at_10: float
    mrr: float
    candidate_recall: float
    calibration_error: float
    review_share: float
    requests: int = 0
    seconds: float = 0.0
    # Wrong matches first, then missed ones.
    wrong: list[Mistake] = []


def expected_targets(links: Iterable[Link]) -> dict[str, set[str]]:
    """An empty set for a source that has no counterpart."""
    expected: dict[str, set[str]] = {}
    for source, target in links:
        expected.setdefault(source, set()).update(filter(None, [target]))
    return expected


class Tally:
    """With `among`, candidates outside it are passed over in the ranks, as benchmarks of embeddings do."""

    def __init__(self, expected: Mapping[str, Set[str]], among: Set[str] | None = None) -> None:
        self._expected, self._among = expected, among
        self._statuses = Counter[str]()
        self._right = 0
        self._ranks: list[int | None] = []
        self._gaps: dict[int, float] = defaultdict(float)
        self._with_candidates = 0
        self._wrong: list[Mistake] = []

    def add(self, row: Alignment) -> None:
        expected = self._expected[row.source]
        self._statuses[row.status] += 1
        right = row.status == "matched" and row.target in expected
        self._right += right
        if not right and (expected or row.status == "matched" or not row.answered):
            self._wrong.append(Mistake(sorted(expected), row))
        if expected:
            ranked = [each.iri for each in row.candidates if self._among is None or each.iri in self._among]
            self._ranks.append(next((rank for rank, iri in enumerate(ranked, 1) if iri in expected), None))
        if row.candidates:
            best = row.candidates[0]
            self._with_candidates += 1
            self._gaps[min(int(best.confidence * _BINS), _BINS - 1)] += best.confidence - (
                best.iri in expected
            )

    def measures(self) -> Measures:
        rows, linked, answers = self._statuses.total(), len(self._ranks), self._statuses["matched"]
        ranks = [rank for rank in self._ranks if rank]
        return Measures(
            rows=rows,
            with_counterpart=linked,
            statuses=dict(self._statuses.most_common()),
            precision=_share(self._right, answers),
            recall=_share(self._right, linked),
            f1=_share(2 * self._right, answers + linked),
            hits_at_1=_share(ranks.count(1), linked),
            hits_at_10=_share(sum(rank <= 10 for rank in ranks), linked),
            mrr=_share(sum(1 / rank for rank in ranks), linked),
            candidate_recall=_share(len(ranks), linked),
            calibration_error=_share(sum(map(abs, self._gaps.values())), self._with_candidates),
            review_share=_share(self._statuses["review"], rows),
            wrong=sorted(self._wrong, key=lambda mistake: mistake.row.status != "matched"),
        )


def _share(part: float, whole: int) -> float:
    return round(part / whole, 5) if whole else 0.0
