"""How well a plain table aligns: people and films from the dev links, as names, types and dates alone.

    python -m benchmarks.table_input DATA

DBpedia is read only to make the table. Names lose their bracketed qualifier, which nobody's own table has.
Rows without a counterpart are drawn like any other, and a match for one of them is wrong.
"""

import asyncio
import csv
import io
import random
import re
from collections import Counter

from benchmarks.extracts import Extracts, glee, graphs, run_sections
from glee_federated.aligner import Aligner
from glee_federated.model.entity import Entity
from glee_federated.model.values import Date

ROWS = 500
DBO = "http://dbpedia.org/ontology/"
TYPES = {f"{DBO}Person": "person", f"{DBO}Film": "film"}
DATES = {
    "birth date": f"{DBO}birthDate",
    "death date": f"{DBO}deathDate",
    "release date": f"{DBO}releaseDate",
}

TableRow = dict[str, str]


async def described(extracts: Extracts, iris: list[str]) -> dict[str, Entity]:
    async with Aligner(*graphs(extracts.urls)[1::2], home=extracts.fresh()) as aligner:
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


def drawn(rows: dict[str, TableRow], seed: int) -> list[str]:
    """Half are films, as far as there are enough."""
    eligible = sorted(iri for iri, row in rows.items() if any(row[header] for header in DATES))
    random.Random(seed).shuffle(eligible)
    films, people = ([iri for iri in eligible if rows[iri]["type"] == kind] for kind in ("film", "person"))
    return (films[: ROWS // 2] + people)[:ROWS]


def report(title: str, outcomes: list[tuple[TableRow, str | None]]) -> None:
    statuses = Counter(row["status"] for row, _ in outcomes)
    right = sum(row["status"] == "matched" and row["target"] == gold for row, gold in outcomes)
    linked = sum(gold is not None for _, gold in outcomes)
    print(
        f"{title}: {len(outcomes)} rows, {len(outcomes) - linked} without a counterpart; "
        f"precision {right / max(1, statuses['matched']):.3f} ({right}/{statuses['matched']}), "
        f"recall {right / max(1, linked):.3f} ({right}/{linked}), {statuses['review']} to review"
    )


def people_and_films(extracts: Extracts) -> None:
    gold = {row[0]: row[1] or None for row in extracts.gold()}
    rows = {iri: table_row(entity) for iri, entity in asyncio.run(described(extracts, list(gold))).items()}
    for seed in range(3):
        chosen = drawn(rows, seed)
        table = extracts.table([rows[iri] for iri in chosen])
        run = glee(extracts.fresh(), "align", "--input", table, *graphs(extracts.urls)[2:], "--format", "csv")
        answers = dict(zip(chosen, csv.DictReader(io.StringIO(run.out)), strict=True))
        report(f"draw {seed}", [(answers[iri], gold[iri]) for iri in chosen])
        for kind in TYPES.values():
            report(f"  {kind}", [(answers[iri], gold[iri]) for iri in chosen if rows[iri]["type"] == kind])


if __name__ == "__main__":
    run_sections(__doc__, people_and_films)
