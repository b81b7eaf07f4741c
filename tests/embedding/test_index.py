"""Searching, storing and finding indexes."""

import shutil
from pathlib import Path

import numpy as np
import pytest

from glee_federated.cache.disk import digest
from glee_federated.embedding import nearest as search
from glee_federated.embedding.index import IndexWriter, VectorIndex
from glee_federated.embedding.vectors import unit
from glee_federated.errors import StorageError
from tests.support.graphs import write_graph

EX = "http://example.org/"
# What `glee index import` of release 0.1.0 wrote for GRAPH, and the name that it gave the graph's folder.
OLD_INDEX, OLD_FOLDER = Path(__file__).with_name("index_of_0_1"), "5c4b77fe19df8da8"
GRAPH = "".join(f'<{EX}e{n}> <http://www.w3.org/2000/01/rdf-schema#label> "n{n}" .\n' for n in range(3))


@pytest.mark.parametrize("k", [1, 10, 100, 500])
def test_the_search_is_exact_across_blocks(monkeypatch, k):
    monkeypatch.setattr(search, "_KNOWN_A_BLOCK", 64)
    monkeypatch.setattr(search, "_ASKED_A_BLOCK", 16)
    asked, known = np.split(search.quantised(np.random.default_rng(0).normal(size=(340, 33))), [40])
    cosines = unit(asked.astype(float)) @ unit(known.astype(float)).T
    ids, found = search.nearest(asked, known, k)
    assert np.allclose(found, -np.sort(-cosines)[:, :k], atol=1e-6)
    assert np.allclose(found, np.take_along_axis(cosines, ids, 1), atol=1e-6)


def test_equal_and_zero_vectors():
    known = search.quantised(np.array([[0, 0], [2, 0], [1, 0], [3, 0.0]]))
    ids, cosines = search.nearest(known[[1, 0]], known, 2)
    assert ids.tolist() == [[1, 2], [0, 1]]
    assert np.allclose(cosines, [[1, 1], [0, 0]])


def test_an_index_comes_back_and_a_cut_one_is_refused(tmp_path):
    writer, folder = IndexWriter(), tmp_path / "indexes" / "one"
    writer.add(["a"], np.array([[3, 4.0]]))
    writer.add(["b"], np.array([[0, 1.0]]))
    writer.save(folder)
    assert VectorIndex(folder).nearest(np.array([[0, 2.0]]), 5) == [
        [(pytest.approx(1), "b"), (pytest.approx(0.8, abs=0.01), "a")]
    ]
    for size in (10, 3):
        (folder / "vectors.bin").write_bytes((folder / "vectors.bin").read_bytes()[:size])
        with pytest.raises(StorageError, match="damaged"):
            VectorIndex(folder)


def test_embeddings_imported_by_0_1_still_give_candidates(glee, tmp_path, home):
    target, source = tmp_path / "g.ttl", write_graph(tmp_path / "a.ttl", 'other:x rdfs:label "Zebra" .')
    target.write_text(GRAPH)
    shutil.copytree(OLD_INDEX, home / "indexes" / OLD_FOLDER / "imported")
    np.save(tmp_path / "v.npy", np.array([[0, 1, 0, 0]]))
    (tmp_path / "iris.txt").write_text("http://other.example/x")
    assert glee("index", "import", tmp_path / "v.npy", tmp_path / "iris.txt", "--target", source).code == 0
    (row,) = glee(
        "align", "http://other.example/x", "--source", source, "--target", target, "-f", "jsonl"
    ).rows
    best = row["candidates"][0]
    assert (best["iri"], best["similarity"]["s"]) == (f"{EX}e0", pytest.approx(0.8, abs=0.01))


def test_an_index_built_by_0_1_is_left_aside_with_a_notice(glee, home, sample_on_oxigraph):
    url = sample_on_oxigraph["wikidata"]
    space = digest("sentence-transformers/all-MiniLM-L6-v2", ("en", "mul"))
    shutil.copytree(OLD_INDEX, home / "indexes" / digest(url) / f"{space}-{digest(None)}")
    target = "--target", f"wikidata={url}"
    align = "align", "dbr:Ramses_II_tank", "--source", f"dbpedia={sample_on_oxigraph['dbpedia']}", *target
    result = glee(*align)
    assert (result.code, result.err.count("glee index build")) == (0, 1)
    assert glee("index", "build", *target).code == 0
    assert "glee index build" not in glee(*align).err
