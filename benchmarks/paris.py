"""PARIS (Suchanek, Abiteboul and Senellart, 2011) as a yardstick, from a jar that the user supplies.

It reads N-Triples with lower-cased values and dates without their midnight, and a table as one triple for each
cell. That conversion is not timed.
"""

import csv
import gzip
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from pyoxigraph import BlankNode, Literal, NamedNode, RdfFormat, parse

from benchmarks.processes import Run, measured
from benchmarks.scoring import Gold, Match, Score, plain, score

SIDES = ("http://left.example/", "http://right.example/")
# Wikidata's direct claims repeat what these nodes say, so they would only slow PARIS down.
STATEMENT_NODES = tuple(
    f"http://www.wikidata.org/{kind}/" for kind in ("entity/statement", "value", "reference")
)
# The prefixes that PARIS writes in place of these namespaces.
SHORTENED = {"dbp:": "http://dbpedia.org/"} | dict.fromkeys(SIDES, "")


def _triples(path: Path, base: str) -> Iterator[tuple]:
    if path.suffix == ".csv":
        with path.open(encoding="utf-8", newline="") as file:
            for row in csv.DictReader(file):
                subject = NamedNode(base + quote(row.pop("id")))
                for header, cell in row.items():
                    if cell:
                        yield subject, NamedNode(f"{base}column/{quote(header)}"), Literal(cell)
    else:
        with gzip.open(path) as file:
            for subject, predicate, value, _ in parse(file, RdfFormat.TURTLE, lenient=True):
                if not (subject.value.startswith(STATEMENT_NODES) or value.value.startswith(STATEMENT_NODES)):
                    yield subject, predicate, value


def _written(term: NamedNode | BlankNode | Literal, base: str) -> str:
    if isinstance(term, Literal):
        return str(Literal(term.value.removesuffix("T00:00:00Z").lower()))
    return f"<{base}blank/{term.value}>" if isinstance(term, BlankNode) else str(term)


def _name(written: str) -> str:
    prefix = next((each for each in SHORTENED if written.startswith(each)), "")
    return plain(SHORTENED.get(prefix, "") + written.removeprefix(prefix))


@cache
def paris(jar: Path, left: Path, right: Path) -> tuple[Run, list[Match]]:
    """The run, and the best pair of each left entity in the last round."""
    with TemporaryDirectory(prefix="glee-paris-") as name:
        folder, inputs = Path(name), ("left.nt", "right.nt")
        for path, base, copy in zip((left, right), SIDES, inputs, strict=True):
            with (folder / copy).open("w", encoding="utf-8") as file:
                for triple in _triples(path, base):
                    print(*(_written(term, base) for term in triple), ".", file=file)
        (folder / "out").mkdir()
        run = measured(["java", "-jar", jar.resolve(), *inputs, "out"], cwd=folder)
        rounds = (path for path in folder.glob("out/*_eqv.tsv") if path.stat().st_size)
        last = max(rounds, key=lambda path: int(path.name.partition("_")[0]), default=None)
        lines = [line.split("\t") for line in last.read_text("utf-8").split("\n") if line] if last else []
    pairs = [Match(_name(source), _name(target), float(value)) for source, target, value in lines]
    return run, list({each.source: each for each in sorted(pairs, key=lambda each: each.confidence)}.values())


def at_best_threshold(matches: list[Match], gold: Gold) -> Score:
    """The threshold is chosen on the gold, which flatters PARIS."""
    return max(score((each for each in matches if each.confidence >= step / 50), gold) for step in range(50))
