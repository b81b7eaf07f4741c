"""Files as people have them: compressed, faulty, empty, copied or large."""

import bz2
import gzip
import zipfile

import numpy as np
import pytest

from glee_federated.errors import InputError
from tests.support.graphs import PREFIXES, WD

EX, LABEL = "http://example.org/", "<http://www.w3.org/2000/01/rdf-schema#label>"


def lines(start, stop):
    return "".join(f'<{EX}{n}> {LABEL} "Thing {n}" .\n' for n in range(start, stop))


def labels(source):
    return {entity.label for entity in source.everything()}


@pytest.mark.parametrize(
    ("suffix", "pack"), [("nt.gz", gzip.compress), ("TTL.BZ2", bz2.compress), ("nq", bytes)]
)
def test_a_compressed_graph_with_a_byte_order_mark(suffix, pack, tmp_path, open_source):
    (path := tmp_path / f"a.{suffix}").write_bytes(pack(lines(0, 2).encode("utf-8-sig")))
    assert labels(open_source(path)) == {"Thing 0", "Thing 1"}


def test_a_zip_is_all_its_graphs_with_their_blank_nodes_kept_apart(tmp_path, open_source):
    with zipfile.ZipFile(path := tmp_path / "a.zip", "w") as archive:
        archive.writestr("README.md", "words")
        for n in 0, 1:
            archive.writestr(
                f"dump/{n}.nt", f'{lines(n, n + 1)}<{EX}{n}> <{EX}p> _:b .\n_:b <{EX}v> "{n}" .\n'
            )
    assert [[str(fact.value) for fact in each.facts] for each in open_source(path).everything()] == [
        ["0"],
        ["1"],
    ]


@pytest.mark.parametrize("suffix", ["nt", "ttl"])
@pytest.mark.parametrize(
    "fault",
    [f'<{EX}x> {LABEL} "open .', "not RDF at all .", f"<{EX}x> <{EX}p .", f'<{EX}x> {LABEL} "\\ud800" .'],
)
def test_a_broken_line_costs_only_itself(suffix, fault, tmp_path, open_source, notices):
    (path := tmp_path / f"a.{suffix}").write_text(f"{lines(0, 3)}{fault}\n{lines(3, 6)}")
    assert labels(open_source(path)) == {f"Thing {n}" for n in range(6)}
    assert "skipped: 1; the first is at line" in notices[0]


def test_a_broken_value_costs_no_other_of_its_entity(graph_of, notices):
    source = graph_of(
        'ex:1 rdfs:label "One" ;\n ex:a nope:1 ;\n ex:b """two.\nlines""" ;\n ex:c 1 2 .\nex:2 ex:a 1 .'
    )
    assert [str(fact.value) for fact in source.entity(0).facts] == ["two.\nlines"]
    assert f"line {PREFIXES.count(chr(10)) + 2}" in notices[0]


def test_a_locale_for_a_language_and_a_space_in_a_predicate(graph_of, notices):
    (entity,) = graph_of(f'ex:1 rdfs:label "Color"@en_US ; <{EX}a b> "x" ; ex:c "y" .').everything()
    assert (entity.label, entity.language, len(entity.facts), notices) == ("Color", "en", 1, [])


def test_a_locale_in_a_named_graph(tmp_path, open_source):
    (path := tmp_path / "a.trig").write_text(f'<{EX}g> {{ <{EX}a> {LABEL} "Color"@en_US }}')
    assert labels(open_source(path)) == {"Color"}


def test_a_huge_literal_is_skipped(tmp_path, open_source, notices):
    (path := tmp_path / "a.nt.gz").write_bytes(
        gzip.compress(f'{lines(0, 2)}<{EX}0> <{EX}p> "{"x" * 20_000_000}" .\n{lines(2, 3)}'.encode(), 1)
    )
    assert len(labels(open_source(path))) == 3
    assert "line 3: one term is longer than 16 MB" in notices[0]


def test_an_entity_with_more_statements_than_an_endpoint_gives(graph_of):
    values = ", ".join(map(str, range(62)))
    source = graph_of(f'ex:1 rdfs:label "France" ; ex:population {values} .', bounds={"statements": 10})
    assert len(source.entity(0).facts) == 62


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.ttl", "", "no usable entities: it holds no statements"),
        ("a.nt", f'_:a {LABEL} "A" .\n', "no usable entities: nothing that it describes has an IRI"),
        ("a.nt", "<html>\n<body>Not found</body>\n</html>\n", "cannot read a.nt as N-Triples"),
        ("a.nt", lines(0, 30)[:-9], "ends in the middle of a statement"),
        ("a.rdf", "<rdf:RDF", "cannot read a.rdf as RDF/XML"),
        ("a.nt.gz", "plain", "cannot read"),
        ("a.zip", "plain", "cannot read"),
        ("a.data", lines(0, 1), "cannot tell the RDF syntax"),
        ("a.csv", "id,name\n", "no usable entities|no rows"),
    ],
)
def test_a_file_without_entities_is_refused(name, content, cause, tmp_path, open_source):
    (tmp_path / name).write_text(content)
    with pytest.raises(InputError, match=cause):
        open_source(tmp_path / name)


def test_blank_entities_are_counted(graph_of, notices):
    graph_of('ex:1 rdfs:label "A" ; ex:by [ rdfs:label "part" ] . [] rdfs:label "B" . [] rdfs:label "C" .')
    assert notices == ["graph.ttl: entities skipped as blank nodes, which no link can name: 2."]


def test_a_profile_reads_https_iris_and_untagged_labels_and_refuses_other_graphs(graph_of, run):
    site = "https://www.wikidata.org"
    source = graph_of(
        f'<{site}/entity/Q64> rdfs:label "Berlin" ; <{site}/prop/direct/P31> wd:Q515 .', "wikidata"
    )
    assert [hit.iri for hit in run(source.named(["Berlin"]))["Berlin"]] == [f"{WD}Q64"]
    assert source.entity(source.position(f"{WD}Q64")).classes == (f"{WD}Q515",)
    with pytest.raises(InputError, match=f"an IRI that starts with {WD}"):
        graph_of('ex:1 rdfs:label "Berlin" .', "wikidata")


@pytest.mark.parametrize(("subject", "same"), [("<#a>", False), (f"<{EX}a>", True)])
def test_a_copy_is_the_same_graph_unless_its_iris_are_relative(subject, same, tmp_path, open_source):
    for name in "a.ttl", "b.ttl":
        (tmp_path / name).write_text(f'{subject} {LABEL} "A" .')
    one, other = open_source(tmp_path / "a.ttl"), open_source(tmp_path / "b.ttl")
    assert (one.identity == other.identity, one.fingerprint == other.fingerprint) == (same, same)


def test_a_large_file_comes_from_the_cache_until_it_changes(tmp_path, home, open_source, notices):
    facts = "".join(
        f'<{EX}{n}> <{EX}next> <{EX}{n + 1}> .\n<{EX}{n}> <{EX}size> "{n}.5" .\n' for n in range(4000)
    )
    (path := tmp_path / "a.nt").write_text(f"{lines(0, 4000)}broken\n{facts}")
    first = open_source(path)
    first.derived("squares", lambda: {"a": np.arange(3) ** 2})
    again = open_source(path)
    assert again.entity(7) == first.entity(7)
    assert again.everything() == first.everything()
    assert again.derived("squares", lambda: pytest.fail("built again"))["a"].tolist() == [0, 1, 4]
    assert notices == [notices[0]] * 2

    for stored in home.glob("cache/stores/*/*/contents/*.npy"):
        stored.write_bytes(stored.read_bytes()[:140])
    assert open_source(path).everything() == first.everything()
    path.write_text(f"{lines(1, 4000)}{facts}")
    changed = open_source(path)
    assert "Thing 0" not in labels(changed)
    assert changed.derived("squares", lambda: {"a": np.arange(1)})["a"].tolist() == [0]
