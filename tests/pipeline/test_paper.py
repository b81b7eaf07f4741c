"""`--method paper` against the paper's equations, worked out here with the model itself."""

import pytest
import torch
from transformers import AutoModel, AutoTokenizer

from glee_federated import align, load_settings
from tests.support.graphs import write_graph

ALPHA, BETA, GAMMA, DELTA = 0.2, 0.3, 0.5, 0.8
SOURCE = """
ex:e rdfs:label "Centurion" ; a ex:tank ; ex:width 3.38 ; ex:height 3.01 ; ex:crew 4 ; ex:birthDate "1945-01-05"^^xsd:date .
ex:tank rdfs:label "battle tank" ; rdfs:subClassOf ex:vehicle .
ex:vehicle rdfs:label "vehicle" .
"""
TARGET = """
other:right rdfs:label "Centurion" ; a other:model ; other:width 3.38 ; other:height 2.5 ;
  other:dateOfBirth "1945-01-05"^^xsd:date .
other:wrong rdfs:label "Centurion" ; a other:rank ; other:height 3.38 .
other:model rdfs:label "product" ; rdfs:subClassOf other:machine .
other:machine rdfs:label "machine" ; rdfs:subClassOf other:vehicle .
other:vehicle rdfs:label "vehicle" ; rdfs:subClassOf other:model .
other:rank rdfs:label "officer" .
"""
HOPS = {
    "source": {"battle tank": 1, "vehicle": 2},
    "right": {"product": 1, "machine": 2, "vehicle": 3},
    "wrong": {"officer": 1},
}


@pytest.fixture(scope="module")
def cosine():
    name = load_settings().model.name
    tokenizer, model = AutoTokenizer.from_pretrained(name), AutoModel.from_pretrained(name)

    def embed(text):
        with torch.no_grad():
            return model(**tokenizer(text, return_tensors="pt")).last_hidden_state.mean(dim=1)

    return lambda one, other: torch.cosine_similarity(embed(one), embed(other)).item()


@pytest.fixture
def aligned(tmp_path):
    def run(source="http://example.org/e", *, backwards=False, **sections):
        paper = {"alpha": ALPHA, "beta": BETA, "gamma": GAMMA, "delta": DELTA} | sections.get("paper", {})
        alignment = {"method": "paper"} | sections.get("alignment", {})
        overrides = {
            "paper": paper,
            "alignment": alignment,
            "model": {"precision": "float32"},
            "bounds": {"auto_index": 0},
        }
        graphs = [write_graph(tmp_path / "a.ttl", SOURCE), write_graph(tmp_path / "b.ttl", TARGET)]
        return align(
            source, *(graphs[::-1] if backwards else graphs), config=load_settings(overrides=overrides)
        )

    return run


def by_name(row):
    return {each.iri.rpartition("/")[2]: each for each in row.candidates}


def test_h_is_equation_5(aligned, cosine):
    for name, candidate in by_name(aligned()).items():
        pairs = [(u, p, v, q) for u, p in HOPS["source"].items() for v, q in HOPS[name].items()]
        assert candidate.similarity.h == pytest.approx(
            max(cosine(u, v) / max(p, q) for u, p, v, q in pairs), abs=2e-3
        )


def test_the_paths_end_at_the_pair_that_gives_h(aligned):
    hierarchy = aligned().explanation.hierarchy
    assert [node.label for node in hierarchy.source] == ["battle tank", "vehicle"]
    assert [node.label for node in hierarchy.target] == ["product", "machine", "vehicle"]


def test_the_hop_limit_holds(aligned):
    assert len(aligned(alignment={"max_hops": 1}).explanation.hierarchy.target) == 1


def test_d_is_equation_10_and_depends_on_the_direction(aligned, cosine):
    assert cosine("width", "height") < DELTA < cosine("birth date", "date of birth")
    candidates = by_name(aligned())
    assert (candidates["right"].similarity.d, candidates["wrong"].similarity.d) == (2 / 4, 0)
    assert aligned("http://other.example/right", backwards=True).similarity.d == pytest.approx(
        2 / 3, abs=1e-4
    )


def test_delta_decides_which_properties_are_paired(aligned):
    assert by_name(aligned(paper={"delta": 0.99}))["right"].similarity.d == 1 / 4
    assert by_name(aligned(paper={"delta": 0.1}))["wrong"].similarity.d == 1 / 4


def test_the_choice_is_equation_11(aligned):
    row = aligned()
    scores = {
        each.iri: ALPHA * each.similarity.s + BETA * each.similarity.h + GAMMA * each.similarity.d
        for each in row.candidates
    }
    assert (
        (row.status, row.target)
        == ("matched", max(scores, key=scores.get))
        == ("matched", "http://other.example/right")
    )
    assert row.confidence == pytest.approx(scores[row.target], abs=1e-4) == row.explanation.score


def test_only_the_k_nearest_by_s_are_candidates(aligned):
    nearest = max(aligned().candidates, key=lambda each: each.similarity.s)
    assert [each.iri for each in aligned(alignment={"k": 1}).candidates] == [nearest.iri]
