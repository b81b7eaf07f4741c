"""Rows, scored against gold links. Only `matched` rows are answers, and a source without gold is not judged."""

import csv
import io
from collections.abc import Iterable, Iterator, Mapping, Set
from typing import NamedTuple
from urllib.parse import unquote

from benchmarks.processes import Run

CSV = ("--format", "csv")
# For each source, the right targets: none if it has no counterpart.
Gold = Mapping[str, Set[str]]


class Match(NamedTuple):
    source: str
    target: str
    confidence: float


class Score(NamedTuple):
    f1: float
    precision: float
    stated: float
    recall: float

    def __str__(self) -> str:
        return f"F1 {self.f1:.3f}, precision {self.precision:.3f} (stated {self.stated:.3f}), recall {self.recall:.3f}"


def plain(name: str) -> str:
    """An IRI or the id of a table's row, in one spelling."""
    return unquote(name).removeprefix("urn:glee:id:")


def gold_of(links: Iterable[list[str]]) -> Gold:
    gold: dict[str, set[str]] = {}
    for source, target, *_ in links:
        gold.setdefault(plain(source), set()).update(filter(None, [plain(target)]))
    return gold


def rows_of(run: Run) -> Iterator[dict[str, str]]:
    return csv.DictReader(io.StringIO(run.out, newline=""))


def matches_of(run: Run) -> Iterator[Match]:
    for row in rows_of(run):
        if row["status"] == "matched":
            yield Match(plain(row["id"] or row["source"]), plain(row["target"]), float(row["confidence"]))


def score(matches: Iterable[Match], gold: Gold) -> Score:
    """With no matches, precision and stated confidence are 0."""
    judged = [each for each in matches if each.source in gold]
    right, linked = sum(each.target in gold[each.source] for each in judged), sum(map(bool, gold.values()))
    given, stated = max(1, len(judged)), sum(each.confidence for each in judged)
    return Score(2 * right / (len(judged) + linked), right / given, stated / given, right / linked)
