"""Each format is read back by a library that had no part in writing it."""

import csv
import io
import json
import re
from datetime import UTC, datetime

import pytest
import rdflib
import sssom_pydantic
from hypothesis import given
from hypothesis import strategies as st

from glee_federated.formats.links import read_links
from glee_federated.formats.writers import Approval, write_rows
from glee_federated.model.result import Alignment, Explanation, Hierarchy, Node
from glee_federated.settings.loading import load_settings
from glee_federated.tables.minting import iri_of_id
from glee_federated.text.iris import resource_iri
from tests.support.graphs import DBR, LINKS, LINKS_FILE, WD

PREFIXES = load_settings().prefixes
ALIGN = rdflib.Namespace("http://knowledgeweb.semanticweb.org/heterogeneity/alignment#")
# Version 1 syntax: an item, a property and a string in double quotes, separated by tabs.
COMMAND = re.compile(r'(Q[1-9]\d*)\t(P[1-9]\d*)\t"([^"\t|]+)"')
TITLES = ["Gödel", "Paris, Texas", '"Heroes" (album)', "Rock 'n' Roll [live]", "AT&T", "AC/DC: Live", "Inc."]
PAIRS = [(resource_iri(title), f"{WD}Q{number}") for number, title in enumerate(TITLES, 1)]
PAIRS.append(("https://example.org/items?id=7&kind=a#it", f"{WD}Q99"))
ROWS = [
    *(Alignment(source, "matched", f'=a\t"b",\n{source}', target, 0.5) for source, target in PAIRS),
    Alignment(f"{DBR}Doubtful", "review", target=f"{WD}Q100", confidence=0.5),
    Alignment(f"{DBR}Alone", "no_match"),
    Alignment("not an IRI", "error", error="malformed"),
]


def written(rows, name, **options):
    stream = io.StringIO()
    write_rows(rows, name, stream, PREFIXES, **options)
    return stream.getvalue()


def from_ntriples(path):
    return [
        (str(one), str(other)) for one, other in rdflib.Graph().parse(path).subject_objects(rdflib.OWL.sameAs)
    ]


def from_alignment(path):
    graph = rdflib.Graph().parse(path)
    cells = graph.subjects(rdflib.RDF.type, ALIGN.Cell)
    return [(str(graph.value(cell, ALIGN.entity1)), str(graph.value(cell, ALIGN.entity2))) for cell in cells]


def from_sssom(path):
    mappings, converter, _ = sssom_pydantic.read(path)
    return [(converter.expand(each.subject.curie), converter.expand(each.object.curie)) for each in mappings]


def from_quickstatements(path):
    commands = map(COMMAND.fullmatch, path.read_text("utf-8").splitlines())
    return [(command[3], WD + command[1]) for command in commands]


def from_csv(path):
    rows = csv.DictReader(io.StringIO(path.read_text("utf-8")))
    return [(row["source"], row["target"]) for row in rows if row["status"] == "matched"]


def from_jsonl(path):
    rows = map(json.loads, path.read_text("utf-8").splitlines())
    return [(row["source"], row["target"]) for row in rows if row["status"] == "matched"]


READERS = {
    "nt": ("out.nt", from_ntriples),
    "alignment": ("out.rdf", from_alignment),
    "sssom": ("out.sssom.tsv", from_sssom),
    "quickstatements": ("out.qs", from_quickstatements),
    "csv": ("out.csv", from_csv),
    "jsonl": ("out.jsonl", from_jsonl),
}


@pytest.mark.parametrize("name", READERS)
def test_awkward_titles_read_back_and_only_matches_are_asserted(tmp_path, name):
    path, read = tmp_path / READERS[name][0], READERS[name][1]
    path.write_text(written(ROWS, name), "utf-8")
    assert sorted(read(path)) == sorted(PAIRS)
    if name in ("csv", "jsonl"):
        assert len(path.read_text("utf-8").splitlines()) == len(ROWS) + (name == "csv")
    if name in ("nt", "alignment", "sssom", "csv"):
        assert [link for link in read_links(path, PREFIXES) if link.target] == PAIRS


def test_the_extension_chooses_the_format(glee, tmp_path):
    found = []
    for file, read in READERS.values():
        result = glee("align", "--sample", "--input", LINKS_FILE, "--output", tmp_path / file)
        assert (result.code, result.out) == (0, "")
        found.append(sorted(read(tmp_path / file)))
    assert len(found[0]) > 10
    assert set(found[0]) <= LINKS.items()
    assert all(pairs == found[0] for pairs in found)


def test_the_subgraphs_of_many_rows_are_one_document(glee):
    graph = rdflib.Graph().parse(data=glee("align", "--sample", "-i", LINKS_FILE, "-f", "turtle").out)
    labelled = set(map(str, graph.subjects(rdflib.RDFS.label)))
    assert {f"{DBR}USS_Enterprise_(CV-6)", f"{DBR}George_S._Patton", f"{WD}Q64"} <= labelled


def test_subgraphs_of_awkward_titles_read_back():
    def row(source, target):
        why = Explanation(Node(source, 'a "b"\nc.'), Node(target, "d"), Hierarchy(), (), (), (), (), 1.0)
        return Alignment(source, "matched", target=target, explanation=why)

    pairs = [pair for pair in PAIRS if pair[0].startswith(DBR)]
    graph = rdflib.Graph().parse(data=written([row(*pair) for pair in pairs], "turtle"))
    assert set(map(str, graph.subjects())) == {iri for pair in pairs for iri in pair}


def test_a_drawing_is_of_one_row_and_a_page_of_many(glee):
    assert "Q17216121" in glee("align", "--sample", "dbr:Ramses_II_tank", "-f", "svg").out
    assert glee("align", "--sample", "-i", LINKS_FILE, "-f", "svg").code == 2
    page = glee("align", "--sample", "-i", LINKS_FILE, "-f", "html").out
    assert "Q17216121" in page
    assert "Józef Haller" in page


def test_sssom_marks_what_a_person_accepted(tmp_path):
    rows = [ROWS[0], Alignment(iri_of_id("A/7"), "matched", target=f"{WD}Q7")]
    accepted = {(rows[1].source, rows[1].target): Approval("Ada", datetime(2027, 1, 2, tzinfo=UTC))}
    path = tmp_path / "out.sssom.tsv"
    path.write_text(written(rows, "sssom", accepted=accepted), "utf-8")
    assert from_sssom(path) == [(row.source, row.target) for row in rows]
    assert [(each.justification.identifier, each.confidence) for each in sssom_pydantic.read(path)[0]] == [
        ("CompositeMatching", 0.5),
        ("ManualMappingCuration", None),
    ]


def test_quickstatements_start_at_the_item_and_tell_what_they_cannot_say():
    rows = [
        Alignment(f"{WD}Q64", "matched", target=f"{DBR}Berlin"),
        Alignment(iri_of_id("A/7"), "matched", target=f"{WD}Q7"),
        Alignment(iri_of_id('x"|Q1'), "matched", target=f"{WD}Q8"),
    ]
    notices = []
    assert written(rows, "quickstatements", notify=notices.append) == f'Q64\tP2888\t"{DBR}Berlin"\n'
    assert written(rows, "quickstatements", notify=notices.append, id_property="P217") == 'Q7\tP217\t"A/7"\n'
    assert ["left out: 2" in notice for notice in notices] == [True, True]


@given(st.text("=+-@＝ \t\r\n\"',;a\x1b\u2028", max_size=8))
def test_text_never_becomes_a_formula_or_another_row(text):
    rows = [
        Alignment(f"{DBR}A", "matched", text, f"{WD}Q1", notes=(text,)),
        Alignment(text, "error", error=text),
    ]
    for name, delimiter, count in (("csv", ",", 3), ("sssom", "\t", 2)):
        lines = [line for line in written(rows, name).splitlines() if not line.startswith("#")]
        table = list(csv.reader(lines, delimiter=delimiter))
        assert [len(row) for row in table] == [len(table[0])] * count
        assert not any(cell.lstrip().startswith(tuple("=+-@＝")) for row in table for cell in row)
