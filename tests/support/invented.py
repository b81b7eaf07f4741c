"""Seeded people, and the tables and graphs that hold them."""

import csv
from datetime import date, timedelta
from typing import NamedTuple

from tests.support.graphs import write_graph

EX, OTHER, ROW = "http://example.org/", "http://other.example/", "urn:glee:id:"


class Person(NamedTuple):
    name: str
    born: date
    town: str


def word(dice, syllables=3):
    return "".join(dice.choice("bdfgklmnprstvz") + dice.choice("aeiou") for _ in range(syllables)).title()


def day(dice):
    return date(1900, 1, 2) + timedelta(dice.randrange(36_000))


def people(dice, count, names=None):
    """With `names`, each bears one of those, so that there are crowds."""
    given, towns = [word(dice) for _ in range(60)], [word(dice, 4) for _ in range(25)]
    return [
        Person(
            dice.choice(names) if names else f"{dice.choice(given)} {word(dice, 4)}",
            day(dice),
            dice.choice(towns),
        )
        for _ in range(count)
    ]


def mistyped(dice, text):
    """With one letter dropped, doubled, replaced or swapped with the next."""
    at = dice.randrange(1, len(text) - 1)
    slips = ("" + text[at + 1], text[at] * 2 + text[at + 1], "x" + text[at + 1], text[at + 1] + text[at])
    return text[:at] + dice.choice(slips) + text[at + 2 :]


def write_table(path, header, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *rows])
    return path


def write_people(path, everyone):
    """Person `n` is `other:n`."""
    return write_graph(
        path,
        'other:Person rdfs:label "person" . other:born rdfs:label "date of birth" .\n'
        + "".join(
            f'other:{n} a other:Person ; rdfs:label "{name}" ; other:born "{born}"^^xsd:date ; other:town "{town}" .\n'
            for n, (name, born, town) in enumerate(everyone)
        ),
    )


def write_links(path, links):
    path.write_text(
        "source\ttarget\n" + "".join(f"{source}\t{target or ''}\n" for source, target in links.items())
    )
    return path


class Measures(NamedTuple):
    precision: float
    recall: float
    confidence: float


def measures(rows, links):
    """Of the matched rows. `links` has None for a source with no counterpart."""
    assert sorted(row["source"] for row in rows) == sorted(links)
    matched = [row for row in rows if row["status"] == "matched"]
    right = sum(row["target"] == links[row["source"]] for row in matched)
    stated = sum(row["confidence"] for row in matched)
    return Measures(right / len(matched), right / sum(map(bool, links.values())), stated / len(matched))
