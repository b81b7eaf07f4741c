"""Graphs with no profile: their names, parts, languages, structure and indexes."""

import json
import random

import numpy as np
import pytest

from glee_federated import align, load_settings
from tests.support.graphs import DBR, SAMPLE, WD, graph_options, with_sample, write_graph
from tests.support.servers import oxigraph, virtuoso

EX, OTHER = "http://example.org/", "http://other.example/"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
GUIDE = """
ex:1 ex:venueName "Blue Door Cafe" ; ex:address [ ex:street "12 Mill Road" ; ex:town ex:t ] .
ex:2 ex:venueName "Golden Wok" ; ex:phone "555/010-2244" .
ex:3 ex:venueName "Quiet Corner" ; ex:phone "555/010-9999" .
ex:t ex:venueName "Ashford" .
"""
DIRECTORY = """
other:1 other:title "Blue Door Cafe" ; other:site other:a1 . other:a1 other:street "12 Mill Road" ; other:city "Ashford" .
other:9 other:title "Blue Door Cafe" ; other:site other:a9 . other:a9 other:street "7 Quay Lane" ; other:city "Dover" .
other:2 other:title "The Golden Wok House" ; other:telephone "555-010-2244" .
"""


def test_names_are_found_and_addresses_are_followed(tmp_path):
    graphs = write_graph(tmp_path / "a.ttl", GUIDE), write_graph(tmp_path / "b.ttl", DIRECTORY)
    rows = align([f"{EX}{n}" for n in (1, 2, 3)], *graphs)
    assert [(row.status, row.target) for row in rows] == [
        ("matched", f"{OTHER}1"),
        ("matched", f"{OTHER}2"),
        ("no_match", None),
    ]
    why = rows[0].explanation
    assert [each.target.value for each in (*why.values, *why.neighbours)] == ["12 Mill Road", "Ashford"]


@pytest.mark.parametrize("serve", [oxigraph, virtuoso])
def test_an_endpoint_is_surveyed_like_a_file(tmp_path, needs_virtuoso, serve):
    files = write_graph(tmp_path / "a.ttl", GUIDE), write_graph(tmp_path / "b.ttl", DIRECTORY)
    with serve([files[0]]) as source, serve([files[1]]) as target:
        served = align(f"{EX}1", source.url, target.url)
    filed = align(f"{EX}1", *files, config=load_settings(overrides={"bounds": {"auto_index": 0}}))
    assert (served.status, served.explanation) == ("matched", filed.explanation)


def test_a_profile_of_ones_own_is_a_few_lines(glee, tmp_path):
    graph = write_graph(
        tmp_path / "a.ttl",
        'ex:x ex:p7 "Ramses II"@en ; ex:p8 ex:mbt ; ex:width 3.42 . ex:mbt ex:p7 "main battle tank"@en .',
    )
    (config := tmp_path / "mine.toml").write_text(
        f'[prefixes]\nex = "{EX}"\n[profiles.mine]\nsurvey = false\nlabels = ["ex:p7"]\ntypes = ["ex:p8"]\n'
    )
    graphs = "--source", f"mine={graph}", "--target", f"wikidata={SAMPLE['wikidata']}"
    (row,) = glee("align", "ex:x", "--config", config, *graphs, "-f", "jsonl").rows
    assert (row["status"], row["target"], row["similarity"]["h"]) == ("matched", f"{WD}Q17216121", 1)


def test_two_languages_align_through_the_multilingual_model(tmp_path):
    books = {
        "War and Peace": ("Guerre et Paix", 1869),
        "The Old Man and the Sea": ("Le Vieil Homme et la Mer", 1952),
    }
    books |= {
        "Crime and Punishment": ("Crime et Châtiment", 1866),
        "The Three Musketeers": ("Les Trois Mousquetaires", 1844),
    }
    english = 'ex:Book rdfs:label "book"@en . ex:y rdfs:label "year of publication"@en .\n'
    french = 'other:Livre rdfs:label "livre"@fr . other:a rdfs:label "année de publication"@fr .\n'
    for n, (title, (titre, year)) in enumerate(books.items()):
        english += f'ex:b{n} rdfs:label "{title}"@en ; a ex:Book ; ex:y "{year}"^^xsd:gYear .\n'
        french += f'other:b{n} rdfs:label "{titre}"@fr ; a other:Livre ; other:a "{year}"^^xsd:gYear .\n'
    graphs = write_graph(tmp_path / "en.ttl", english), write_graph(tmp_path / "fr.ttl", french)
    settings = load_settings(overrides={"model": {"name": MULTILINGUAL}})
    rows = align([f"{EX}b{n}" for n in range(len(books))], *graphs, config=settings)
    assert [row.target for row in rows] == [f"{OTHER}b{n}" for n in range(len(books))]
    # The model finds the last pair of titles only somewhat alike.
    assert [row.status for row in rows[:3]] == ["matched"] * 3


@pytest.fixture
def nameless(tmp_path):
    """Two copies of a random graph, the second renumbered."""
    dice = random.Random(1)
    triples = {(dice.randrange(300), dice.randrange(6), dice.randrange(300)) for _ in range(1500)}
    renamed = dice.sample(range(300), 300)
    left = "".join(f"ex:e{s} ex:r{p} ex:e{o} .\n" for s, p, o in triples)
    right = "".join(f"other:n{renamed[s]} other:q{5 - p} other:n{renamed[o]} .\n" for s, p, o in triples)
    graphs = (
        "--source",
        write_graph(tmp_path / "a.ttl", left),
        "--target",
        write_graph(tmp_path / "b.ttl", right),
    )
    return graphs, [(f"{EX}e{n}", f"{OTHER}n{renamed[n]}") for n in range(300)]


def links_file(path, links):
    path.write_text("source\ttarget\n" + "".join(f"{source}\t{target}\n" for source, target in links))
    return path


def test_seeds_align_graphs_that_have_no_names(glee, tmp_path, nameless):
    graphs, links = nameless
    seeds, gold = (
        links_file(tmp_path / "seeds.tsv", links[:100]),
        links_file(tmp_path / "gold.tsv", links[100:]),
    )
    assert json.loads(glee("evaluate", gold, *graphs, "-f", "json").out)["recall"] == 0
    measures = json.loads(glee("evaluate", gold, *graphs, "--seeds", seeds, "-f", "json").out)
    assert measures["precision"] == 1
    assert measures["recall"] > 0.95
    (row,) = glee("align", links[100][0], *graphs, "--seeds", seeds, "-f", "jsonl").rows
    pairs = {(each["source"]["iri"], each["target"]["iri"]) for each in row["explanation"]["neighbours"]}
    assert pairs
    assert pairs <= set(links)


def test_embeddings_made_elsewhere_give_the_candidates_and_s(glee, tmp_path, nameless):
    graphs, links = nameless
    vectors = np.random.default_rng(0).normal(size=(300, 32))
    for side, graph in enumerate(graphs[1::2]):
        np.save(tmp_path / "v.npy", vectors + side * 0.1)
        (tmp_path / "iris.txt").write_text("\n".join(link[side] for link in links))
        assert glee("index", "import", tmp_path / "v.npy", tmp_path / "iris.txt", "--target", graph).code == 0
    best = glee("align", links[7][0], *graphs, "-f", "jsonl").rows[0]["candidates"][0]
    cosine = vectors[7] @ (vectors[7] + 0.1) / np.linalg.norm(vectors[7]) / np.linalg.norm(vectors[7] + 0.1)
    assert (best["iri"], best["similarity"]["s"]) == (links[7][1], pytest.approx(cosine, abs=0.01))

    np.save(tmp_path / "v.npy", vectors[:5])
    refused = glee("index", "import", tmp_path / "v.npy", tmp_path / "iris.txt", "--target", graph)
    assert (refused.code, "has 5 rows" in refused.err) == (2, True)


def test_an_index_finds_what_no_exact_name_does(glee, tmp_path, sample_on_oxigraph):
    misspelt = 'dbr:X rdfs:label "Supermarine Spitfyre"@en ; dbp:firstFlight "1936-03-05"^^xsd:date .'
    source = write_graph(tmp_path / "a.ttl", misspelt)
    graphs = graph_options(sample_on_oxigraph | {"dbpedia": source})
    # A file needs no index for that.
    assert (
        align(f"{DBR}X", f"dbpedia={source}", SAMPLE["wikidata"]).candidates[0].label
        == "Supermarine Spitfire"
    )

    def labels():
        return [
            each["label"] for each in glee("align", f"{DBR}X", *graphs, "-f", "jsonl").rows[0]["candidates"]
        ]

    assert labels() == []
    assert "Indexed 3 entities" in glee("index", "build", *graphs[2:], "--class", "wd:Q12876").out
    assert set(labels()) == {"Ramses II", "Leopard 2", "main battle tank"}
    assert glee("index", "build", *graphs[2:]).code == 0
    assert (labels()[0], len(labels())) == ("Supermarine Spitfire", 10)


def test_a_changed_file_is_read_again(tmp_path):
    def status(more):
        wikidata = with_sample(tmp_path, "wikidata", more)
        return align("dbr:Leopard_1", f"dbpedia={SAMPLE['dbpedia']}", f"wikidata={wikidata}").status

    assert status("") == "no_match"
    assert status('wd:Q1 rdfs:label "Leopard 1"@en ; wdt:P279 wd:Q12876 ; wdt:P495 wd:Q183 .') == "matched"
