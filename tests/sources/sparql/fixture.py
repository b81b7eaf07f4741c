"""The graph of the conformance test. `python -m tests.sources.sparql.fixture FILE.ttl` writes it."""

import sys
from pathlib import Path

from tests.support.graphs import SAMPLE, write_graph

ITEMS = 130
FIRST = 7_000_000
ODD_NAMES = ["Ailéan Ó Súilleabháin", 'The "Quoted" \\ Name', "東京タワー", "a$b ?key {x} #y", "𛀀 wide"]
EX = "http://example.org/"


def triples():
    for n in range(ITEMS):
        item, day = f"wd:Q{FIRST + n}", f'"{1800 + n}-03-04T00:00:00Z"^^xsd:dateTime'
        yield f'{item} rdfs:label "Item {n}"@en, "Ding {n}"@de ; skos:altLabel "Alias {n}"@mul ; wdt:P31 wd:Q61 .'
        yield f'{item} schema:description "thing {n}"@en ; schema:version {n + 1} ; wdt:P214 "viaf-{n}" .'
        yield f"{item} wdt:P361 wd:Q{FIRST + n // 2}, wd:Q62, wd:Q63 ; wdt:P569 {day} ; p:P569 ex:s{n}, ex:old{n} ."
        yield f"ex:s{n} a wikibase:BestRank ; psv:P569 ex:v{n} . ex:old{n} psv:P569 ex:v{(n + 1) % ITEMS} ."
        yield f"ex:v{n} wikibase:timeValue {day} ; wikibase:timePrecision {9 if n % 2 else 11} ."
        yield f'ex:page{n} schema:about {item} ; schema:isPartOf <https://en.wikipedia.org/> ; schema:name "Title {n}"@en .'
        yield f'ex:quote{n} schema:about {item} ; schema:isPartOf <https://en.wikiquote.org/> ; schema:name "Quote {n}"@en .'
    for n, name in enumerate(ODD_NAMES):
        escaped = name.replace("\\", "\\\\").replace('"', '\\"')
        yield f'wd:Q{FIRST + 500 + n} rdfs:label "{escaped}"@en .'
    yield 'wd:Q61 rdfs:label "sort"@en ; wdt:P279 wd:Q60 . wd:Q60 rdfs:label "kind"@en .'
    yield 'wd:Q62 rdfs:label "Only Mul"@mul . wd:Q63 rdfs:label "Nur Deutsch"@de .'
    yield 'wd:Q65 rdfs:label "Lin"@en, "林淑媛"@zh . wd:Q66 rdfs:label "oak"@en ; wdt:P225 "Quercus robur" .'
    # A hub by its edges, a hub by its statement nodes, a crowded name, and a name that is a common description.
    yield 'wd:Q71 rdfs:label "Edge Hub"@en . wd:Q72 rdfs:label "Statement Hub"@en . wd:Q73 rdfs:label "researcher"@en .'
    for n in range(5200):
        yield f'ex:statement{n} <http://www.wikidata.org/prop/statement/P17> wd:Q72 . wd:Q{8_000_000 + n} schema:description "researcher"@en .'
    for n in range(600):
        yield f'wd:Q{8_000_000 + n} rdfs:label "Crowd"@en ; wdt:P17 wd:Q71 .'
    yield 'wd:Q74 rdfs:label "Heavy"@en ; wdt:P214 "viaf-heavy" .'
    for n in range(300):
        yield f'wd:Q74 wdt:P3000 "entry {n}" .'
    # For the generic profile: parts without a name, and a named node, which is a neighbour.
    yield 'ex:firm rdfs:label "Firm" ; ex:address [ ex:street "High Street" ; ex:town ex:town ] ; ex:seat ex:office .'
    yield 'ex:office ex:room "12b" . ex:town rdfs:label "Townsville"@en ; ex:motto "Onward" . ex:firm ex:in ex:town .'


def write(path):
    return write_graph(path, SAMPLE["wikidata"].read_text("utf-8") + "\n".join(triples()))


if __name__ == "__main__":
    write(Path(sys.argv[1]))
