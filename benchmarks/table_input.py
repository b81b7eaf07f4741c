"""How well a plain table aligns: people and films from the dev links, as names, types and dates alone.

    python benchmarks/table_input.py DATA DBPEDIA_URL WIKIDATA_URL

DBpedia is read only to make the table. Names lose their bracketed qualifier, which nobody's own table has.
Rows without a counterpart are drawn like any other, and a match for one of them is wrong.
"""

import argparse
import asyncio
import csv
import io
import random
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from glee_federated.aligner import Aligner
from glee_federated.formats.links import read_links
from glee_federated.model.entity import Entity
from glee_federated.model.values import Date

DBO = "http://dbpedia.org/ontology/"
TYPES = {f"{DBO}Person": "person", f"{DBO}Film": "film"}
DATES = {
    "birth date": f"{DBO}birthDate",
    "death date": f"{DBO}deathDate",
    "release date": f"{DBO}releaseDate",
}

TableRow = dict[str, str]


async def described(iris: list[str], dbpedia: str, wikidata: str, home: Path) -> dict[str, Entity]:
    async with Aligner(f"dbpedia={dbpedia}", f"wikidata={wikidata}", home=home) as aligner:
        assert aligner.router.source
        return await (await aligner.router.source.open()).entities(iris)


def table_row(entity: Entity) -> TableRow:
    dates = [fact for fact in entity.facts if isinstance(fact.value, Date)]
    return {
        "name": re.sub(r" \([^()]*\)$", "", entity.label),
        "type": next((name for iri, name in TYPES.items() if iri in entity.classes), ""),
        **{
            header: "; ".join(str(fact.value) for fact in dates if fact.property == iri)
            for header, iri in DATES.items()
        },
    }


def drawn(rows: dict[str, TableRow], size: int, undated: bool, seed: int) -> list[str]:
    """Half are films, as far as there are enough."""
    eligible = sorted(iri for iri, row in rows.items() if undated or any(row[header] for header in DATES))
    random.Random(seed).shuffle(eligible)
    films, people = ([iri for iri in eligible if rows[iri]["type"] == kind] for kind in ("film", "person"))
    return (films[: size // 2] + people)[:size]


def aligned(rows: list[TableRow], wikidata: str, folder: Path) -> list[TableRow]:
    path = folder / "table.csv"
    with path.open("w", encoding="utf-8", newline="") as file:
        table = csv.DictWriter(file, list(rows[0]))
        table.writeheader()
        table.writerows(rows)
    command = ["align", "--input", str(path), "--target", f"wikidata={wikidata}", "--format", "csv"]
    printed = subprocess.check_output([sys.executable, "-m", "glee_federated", *command], encoding="utf-8")
    return list(csv.DictReader(io.StringIO(printed)))


def report(title: str, outcomes: list[tuple[TableRow, str | None]]) -> None:
    statuses = Counter(row["status"] for row, _ in outcomes)
    right = sum(row["status"] == "matched" and row["target"] == gold for row, gold in outcomes)
    linked = sum(gold is not None for _, gold in outcomes)
    print(
        f"{title}: {len(outcomes)} rows, {len(outcomes) - linked} without a counterpart; "
        f"precision {right / max(1, statuses['matched']):.3f} ({right}/{statuses['matched']}), "
        f"recall {right / max(1, linked):.3f} ({right}/{linked}), {statuses['review']} to review"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder that holds dbpedia-wikidata/")
    parser.add_argument("dbpedia", help="the URL of the DBpedia extract")
    parser.add_argument("wikidata", help="the URL of the Wikidata extract")
    parser.add_argument("--rows", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--undated", action="store_true", help="also draw entities that have no date")
    options = parser.parse_args()

    gold = dict(read_links(options.data / "dbpedia-wikidata" / "dbpedia-to-wikidata.dev.tsv", {}))
    with tempfile.TemporaryDirectory() as scratch:
        entities = asyncio.run(described(list(gold), options.dbpedia, options.wikidata, Path(scratch)))
        rows = {iri: table_row(entity) for iri, entity in entities.items()}
        chosen = drawn(rows, options.rows, options.undated, options.seed)
        start = time.monotonic()
        answers = dict(
            zip(chosen, aligned([rows[iri] for iri in chosen], options.wikidata, Path(scratch)), strict=True)
        )
    print(f"Aligned in {time.monotonic() - start:.0f} s")
    report("all", [(answers[iri], gold[iri]) for iri in chosen])
    for kind in TYPES.values():
        report(kind, [(answers[iri], gold[iri]) for iri in chosen if rows[iri]["type"] == kind])
    for iri, row in answers.items():
        if row["status"] == "matched" and row["target"] != gold[iri]:
            print(f"wrong: {iri} → {row['target']} ({row['confidence']}), expected {gold[iri]}")


if __name__ == "__main__":
    main()
