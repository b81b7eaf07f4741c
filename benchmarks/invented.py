"""Invented people, as tables and as a graph, so that any size can be had."""

import csv
import random
from collections.abc import Iterable
from datetime import date, timedelta
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

SYLLABLES = [start + vowel + end for start in "bdfgklmnprstvz" for vowel in "aeiou" for end in ("", "n", "r")]
PREFIXES = """@prefix : <http://example.org/> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix xsd: <http://www.w3.org/2001/XMLSchema#> . :born rdfs:label "date of birth" .
"""


class Person(NamedTuple):
    id: str
    name: str
    born: str
    employer: str


def people(count: int) -> list[Person]:
    """Names follow Zipf's law, so that a larger table has more namesakes."""
    dice = random.Random(count)

    def drawn(distinct: int, syllables: int) -> list[str]:
        words = ["".join(dice.choices(SYLLABLES, k=syllables)).title() for _ in range(distinct)]
        return dice.choices(
            words, cum_weights=list(accumulate(1 / (rank + 10) for rank in range(distinct))), k=count
        )

    columns = zip(drawn(2000, 2), drawn(count // 5 + 100, 3), drawn(count // 20 + 1, 3), strict=True)
    return [
        Person(
            f"p{number}",
            f"{given} {family}",
            str(date(1900, 1, 1) + timedelta(dice.randrange(36_500))),
            f"{firm} Works",
        )
        for number, (given, family, firm) in enumerate(columns)
    ]


def retyped(originals: list[Person]) -> list[Person]:
    """As another clerk has them: with "r" before each id, one name in five misspelt, and one date in ten missing."""
    dice, copies = random.Random(0), []
    for each in originals:
        at = dice.randrange(1, len(each.name))
        name = each.name[:at] + each.name[at + 1 :] if dice.random() < 0.2 else each.name
        copies.append(Person(f"r{each.id}", name, each.born if dice.random() < 0.9 else "", each.employer))
    dice.shuffle(copies)
    return copies


def write_table(path: Path, rows: Iterable[Person]) -> Path:
    with path.open("w", newline="") as file:
        csv.writer(file).writerows([Person._fields, *rows])
    return path


def write_graph(path: Path, rows: list[Person]) -> Path:
    firms = {name: number for number, name in enumerate(dict.fromkeys(each.employer for each in rows))}
    with path.open("w") as file:
        file.write(PREFIXES)
        file.writelines(f':firm{number} rdfs:label "{name}" ; a :Firm .\n' for name, number in firms.items())
        file.writelines(
            f':{each.id} rdfs:label "{each.name}" ; a :Person ; :born "{each.born}"^^xsd:date ; :employer :firm{firms[each.employer]} .\n'
            for each in rows
        )
    return path
