"""`glee evaluate` and `glee fit`."""

import json
import tomllib

import pytest

from glee_federated import load_settings
from tests.support.graphs import DBR, LINKS, LINKS_FILE, WD, graph_options, write_graph


def test_the_measures_are_those_worked_out_from_the_rows(glee, tmp_path):
    enterprise, other = (f"{DBR}USS_Enterprise_({hull})" for hull in ("CV-6", "CVN-65"))
    gold = {
        f"{DBR}Berlin": f"{WD}Q64",  # right
        enterprise: LINKS[other],  # wrong; the expected one is the runner-up
        f"{DBR}Leopard_2": "",  # wrong; no counterpart
        f"{DBR}Leopard_1": f"{WD}Q1",  # missed
        f"{DBR}USS_Inchon": LINKS[f"{DBR}USS_Inchon"],  # right
    }
    (path := tmp_path / "gold.tsv").write_text(
        "source\ttarget\n" + "".join(f"{s}\t{t}\n" for s, t in gold.items())
    )
    measures = json.loads(glee("evaluate", path, "--sample", "-f", "json").out)
    expected = {"precision": 2 / 4, "recall": 2 / 4, "f1": 0.5, "hits_at_1": 2 / 4, "hits_at_10": 3 / 4}
    expected |= {"mrr": 2.5 / 4, "candidate_recall": 3 / 4, "review_share": 0, "calibration_error": 2 / 5}
    assert {name: measures[name] for name in expected} == pytest.approx(expected, abs=0.01)
    assert [each["row"]["source"] for each in measures["wrong"]] == [
        enterprise,
        f"{DBR}Leopard_2",
        f"{DBR}Leopard_1",
    ]
    text = glee("evaluate", path, "--sample").out
    assert "Precision          0.5000" in text
    assert "Expected no counterpart" in text


def test_declared_links_do_not_count(glee, tmp_path):
    graphs = {
        "dbpedia": write_graph(tmp_path / "a.ttl", 'dbr:A rdfs:label "Alpha"@en ; owl:sameAs wd:Q1 .'),
        "wikidata": write_graph(tmp_path / "b.ttl", 'wd:Q1 rdfs:label "Omega"@en .'),
    }
    (path := tmp_path / "gold.tsv").write_text(f"source\ttarget\n{DBR}A\t{WD}Q1\n")
    assert glee("align", "dbr:A", *graph_options(graphs), "-f", "jsonl").rows[0]["candidates"]
    assert (
        json.loads(glee("evaluate", path, *graph_options(graphs), "-f", "json").out)["candidate_recall"] == 0
    )


def test_fit_learns_what_the_links_teach(glee, tmp_path):
    """Here the same name means nothing, and the same code means everything."""
    left = "".join(f'ex:e{n} rdfs:label "Unit {n}" ; ex:code "K{n:05}" .\n' for n in range(120))
    right = "".join(
        f'other:e{n} rdfs:label "Unit {n}" ; other:code "K{n + 500 * (n % 2):05}" .\n' for n in range(120)
    )
    graphs = (
        "--source",
        write_graph(tmp_path / "a.ttl", left),
        "--target",
        write_graph(tmp_path / "b.ttl", right),
    )
    rows = (f"http://example.org/e{n}\t{'' if n % 2 else f'http://other.example/e{n}'}\n" for n in range(120))
    (links := tmp_path / "links.tsv").write_text("source\ttarget\n" + "".join(rows))
    fitted = tmp_path / "fitted.toml"

    def measures(*more):
        return json.loads(glee("evaluate", links, *graphs, "-f", "json", *more).out)

    assert glee("fit", links, *graphs, "-o", fitted).code == 0
    weights = tomllib.loads(fitted.read_text())["weights"]
    assert weights["same_label"][0] < load_settings().weights["same_label"][0] - 1
    before, after = measures(), measures("--config", fitted)
    assert after["calibration_error"] < before["calibration_error"] / 3
    assert after["f1"] == 1


def test_fit_on_a_few_links_stays_near_the_shipped_weights(glee):
    fitted, shipped = tomllib.loads(glee("fit", LINKS_FILE, "--sample").out), load_settings()
    assert fitted["thresholds"] == shipped.thresholds.model_dump()
    for name, curve in shipped.weights.items():
        assert fitted["weights"][name] == pytest.approx(curve, abs=1.5)
