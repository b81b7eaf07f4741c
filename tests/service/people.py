"""A made-up graph of people, and a table of the same people, of any size."""

import csv
import random
from datetime import date, timedelta

from tests.support.graphs import WD

HEADER = ["Ref", "Person", "Born", "Remarks"]
_SYLLABLES = [
    first + second for first in "bdfghklmnprstvz" for second in ("a", "e", "i", "o", "u", "an", "er")
]
_PREFIXES = f"""PREFIX wd: <{WD}> PREFIX wdt: <http://www.wikidata.org/prop/direct/>
PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#> PREFIX xsd: <http://www.w3.org/2001/XMLSchema#>
wd:Q5 rdfs:label "human"@en .
wd:P569 rdfs:label "date of birth"@en ; <http://wikiba.se/ontology#directClaim> wdt:P569 .
"""


def item(number):
    """The id in the graph of the person on this row, counted from 0."""
    return f"Q{1000 + number}"


def write_people(folder, count):
    """The graph, the table and its cells.

    In each hundred, row 7 has no date and a namesake, so it is in doubt, and row 9 is not in the graph.
    """
    chance, names, rows, turtle = random.Random(count), {}, [], [_PREFIXES]
    while len(names) < count:
        names[" ".join("".join(chance.choices(_SYLLABLES, k=size)).title() for size in (2, 3))] = None
    for number, name in enumerate(names):
        born = date(1900, 1, 1) + timedelta(chance.randrange(36500))
        people = {item(number): born} if number % 100 != 9 else {}
        people |= {item(count + number): born - timedelta(9000)} if number % 100 == 7 else {}
        for each, day in people.items():
            turtle.append(f'wd:{each} rdfs:label "{name}"@en ; wdt:P31 wd:Q5 ; wdt:P569 "{day}"^^xsd:date .')
        rows.append([f"{number:05d}", name, "" if number % 100 == 7 else str(born), f"=box {number % 12}"])
    graph, table = folder / "people.ttl", folder / "people.csv"
    graph.write_text("\n".join(turtle), "utf-8")
    with table.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([HEADER, *rows])
    return graph, table, rows
