"""`glee align` and the Python API on the sample."""

import asyncio
import doctest
import subprocess
import sys

import pytest
import rdflib

import glee_federated
from glee_federated import Aligner, align
from tests.support.graphs import DBR, LINKS, SAMPLE, UNCALIBRATED, WD, graph_options, with_sample
from tests.support.proxy import Proxy
from tests.support.servers import free_port

RAMSES = f"{WD}Q17216121"
JSONL = ("--format", "jsonl")


def test_the_papers_example_is_explained_as_in_the_paper(glee):
    result = glee("align", "--sample", "dbr:Ramses_II_tank", *JSONL)
    (row,) = result.rows
    assert (result.code, row["status"], row["target"], row["error"]) == (0, "matched", RAMSES, None)
    assert row["similarity"]["h"] == row["similarity"]["d"] == 1
    why = row["explanation"]
    assert [why["hierarchy"][side][-1]["label"].lower() for side in ("source", "target")] == [
        "main battle tank"
    ] * 2
    values = {(each["source"]["property"]["label"], each["target"]["value"]) for each in why["values"]}
    assert values == {("width", "3.42 m"), ("height", "2.4 m")}
    assert [each["target"]["value"] for each in why["neighbours"]] == ["Egypt"]
    assert why["conflicts"] == []


def test_the_text_shows_the_verdict_both_subgraphs_and_the_runners_up(glee):
    text = glee("align", "--sample", "dbr:USS_Enterprise_(CV-6)").out
    for expected in (
        "matched",
        "is a Aircraft carrier",
        "length: 251.4 m",
        "Runner-up",
        "It may be the counterpart of USS",
    ):
        assert expected in text


def test_turtle_holds_both_subgraphs(glee):
    graph = rdflib.Graph().parse(data=glee("align", "--sample", "dbr:Ramses_II_tank", "-f", "turtle").out)
    for entity in (f"{DBR}Ramses_II_tank", RAMSES):
        broader = graph.value(rdflib.URIRef(entity), rdflib.SKOS.broader)
        assert graph.value(broader, rdflib.RDFS.label).lower() == "main battle tank"
        assert any(str(value).startswith("3.42") for value in graph.objects(rdflib.URIRef(entity)))


def test_the_sample_aligns_both_ways_in_input_order(glee):
    expected = LINKS | {target: source for source, target in LINKS.items() if target}
    rows = glee("align", "--sample", *expected, *JSONL).rows
    assert [(row["source"], row["target"]) for row in rows] == list(expected.items())
    assert {row["status"] for row in rows} == {"matched", "no_match"}


def test_the_weights_add_up_to_the_score_and_the_score_gives_the_confidence():
    for row in align(list(LINKS), sample=True):
        why = row.explanation
        assert sum(line.weight for line in why.evidence) == pytest.approx(why.score, abs=1e-3)
        assert row.candidates[0].confidence == pytest.approx(1 / (1 + 2.718281828**-why.score), abs=2e-3)
        confidences = [each.confidence for each in row.candidates]
        assert confidences == sorted(confidences, reverse=True)


def test_a_row_without_a_counterpart_keeps_its_candidates():
    row = align("dbr:Leopard_1", sample=True)
    assert (row.status, row.target, row.confidence, row.similarity) == ("no_match", None, None, None)
    assert row.candidates[0].label == "Leopard 2"
    assert "different_number" in {conflict.kind for conflict in row.explanation.conflicts}


def test_look_ups_made_at_the_same_moment_give_the_answers_of_each_alone(tmp_path):
    async def at_once():
        async with Aligner(sample=True) as aligner:
            return await asyncio.gather(*map(aligner.align, LINKS))

    alone = [align(source, sample=True, home=tmp_path / str(n)) for n, source in enumerate(LINKS)]
    assert asyncio.run(at_once()) == alone
    # In a run, the weights are its own.
    in_a_run = align(list(LINKS), sample=True)
    assert [(row.status, row.target) for row in in_a_run] == [(row.status, row.target) for row in alone]


def test_every_engine_gives_the_answers_of_the_files(glee, sample_on_oxigraph, sample_on_virtuoso):
    sources = [*LINKS, *filter(None, LINKS.values()), "dbr:Leopard_II", "wd:Q900000099"]

    def runs(*options):
        places = SAMPLE, sample_on_oxigraph, sample_on_virtuoso
        return [glee("align", *graph_options(each), *sources, *JSONL, *options) for each in places]

    files, oxigraph, virtuoso = runs(*UNCALIBRATED)
    assert files.out == oxigraph.out == virtuoso.out
    # A file shows a calibration more of the wrong candidates than an endpoint can.
    files, oxigraph, virtuoso = runs()
    assert oxigraph.out == virtuoso.out
    assert [(row["status"], row["target"]) for row in files.rows] == [
        (row["status"], row["target"]) for row in oxigraph.rows
    ]


def test_a_second_run_sends_no_request_and_loads_no_model(glee, sample_on_oxigraph):
    with Proxy(sample_on_oxigraph["dbpedia"]) as source, Proxy(sample_on_oxigraph["wikidata"]) as target:
        arguments = ["align", *graph_options({"dbpedia": source.url, "wikidata": target.url}), *LINKS, *JSONL]
        first, sent = glee(*arguments).out, source.count + target.count
        command = [sys.executable, "-X", "importtime", "-m", "glee_federated", *arguments]
        second = subprocess.run(command, capture_output=True, text=True, check=True)
        assert second.stdout == first
        assert "torch" not in second.stderr
        # Other settings need new answers, but no new records.
        assert glee(*arguments, "-k", "1").code == 0
        assert 0 < sent == source.count + target.count


def test_a_location_alone_gets_the_profile_that_fits(glee):
    rows = glee("align", "--source", SAMPLE["dbpedia"], "--target", SAMPLE["wikidata"], *LINKS, *JSONL).rows
    assert {row["target_graph"] for row in rows} == {"wikidata"}
    assert [row["target"] for row in rows] == list(LINKS.values())


def test_bad_rows_do_not_spoil_the_others(glee):
    result = glee("align", "--sample", "not an iri", "dbr:Nothing", "foo:bar", "dbr:Berlin", *JSONL)
    assert result.code == 1
    assert [row["status"] for row in result.rows] == ["error", "not_found", "error", "matched"]
    for row, cause in zip(
        result.rows, ["is not an IRI", "has no entity", "unknown prefix foo:"], strict=False
    ):
        assert cause in row["error"]


def test_a_dead_endpoint_is_an_error_and_never_no_match(glee):
    url = f"http://127.0.0.1:{free_port()}/sparql"
    graphs = graph_options({"dbpedia": SAMPLE["dbpedia"], "wikidata": url})
    result = glee("align", *graphs, "--set", "network.longest_pause=0.01", *LINKS, *JSONL)
    assert result.code == 1
    assert {(row["status"], url in row["error"]) for row in result.rows} == {("error", True)}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--sample", "--model", "./no/such/model"], "there is no folder"),
        (["--sample", "--set", "paper.alpha=0.9"], "alpha + beta + gamma must be 1"),
        (["--sample", "--set", "alignment.kk=3", "-k", "0"], "alignment.kk: there is no such setting"),
        (["--sample", "--set", "weights.same_day=[1]"], "weights.same_day: it takes a list of 2"),
        (["--sample", "--method", "guess"], "alignment.method"),
        (["--sample", "--config", "absent.toml"], "absent.toml"),
        (
            ["--source", "wikidat", "--target", SAMPLE["wikidata"]],
            "'wikidat' is not a URL, a file or a profile",
        ),
        (["--source", SAMPLE["dbpedia"], "--target", "wikidata="], "needs a location"),
        (
            ["--source", "htp://me:secret@127.0.0.1/", "--target", SAMPLE["wikidata"]],
            "must be an http or https URL",
        ),
        (["--source", "absent.ttl", "--target", SAMPLE["wikidata"]], "there is no file"),
    ],
)
def test_bad_usage_is_a_short_message_and_exit_2(glee, options, cause):
    result = glee("align", "dbr:Berlin", *options)
    assert (result.code, result.out) == (2, "")
    assert cause in result.err
    assert len(result.err) < 300


def test_a_broken_file_names_the_place(glee, tmp_path):
    broken = with_sample(tmp_path, "wikidata", "wd:Q1 oops")
    result = glee("align", "dbr:Berlin", *graph_options(SAMPLE | {"wikidata": broken}))
    assert result.code == 2
    assert "wikidata.ttl" in result.err
    assert "line" in result.err


def test_a_config_file_overrides_the_defaults(glee, tmp_path):
    (config := tmp_path / "mine.toml").write_text("[alignment]\nk = 1\n")
    source = "dbr:USS_Enterprise_(CV-6)"
    counts = [
        len(glee("align", "--sample", source, *JSONL, *more).rows[0]["candidates"])
        for more in ([], ["--config", config])
    ]
    assert counts == [2, 1]


def test_a_hostile_label_changes_neither_a_query_nor_the_terminal(glee, tmp_path):
    label = r'"\u001B[2J[red]\" } } DROP ALL #\\u0022"@en'
    graphs = {
        "dbpedia": with_sample(tmp_path, "dbpedia", f"dbr:Odd rdfs:label {label} ; dbo:country dbr:Poland ."),
        "wikidata": with_sample(tmp_path, "wikidata", f"wd:Q1 rdfs:label {label} ; wdt:P17 wd:Q36 ."),
    }
    result = glee("align", "dbr:Odd", *graph_options(graphs))
    assert result.code == 0
    assert "[red]" in result.out
    assert "\x1b" not in result.out


def test_the_weaker_of_two_claims_goes_to_review(tmp_path):
    twin = 'dbr:Twin rdfs:label "Ramses II"@en ; dbo:type dbr:Main_battle_tank ; dbo:origin dbr:Egypt .'
    graphs = f"dbpedia={with_sample(tmp_path, 'dbpedia', twin)}", f"wikidata={SAMPLE['wikidata']}"
    settings = glee_federated.load_settings(overrides={"alignment": {"leave_out": ["rivals"]}})
    sources = ["dbr:Twin", "dbr:Ramses_II_tank", "dbr:Ramses_II_tank"]
    assert [align(each, *graphs, config=settings).status for each in sources] == ["matched"] * 3
    rows = align(sources, *graphs, config=settings)
    assert [(row.status, row.target) for row in rows] == [("review", RAMSES), *[("matched", RAMSES)] * 2]
    assert "Ramses_II_tank claims the same target" in rows[0].notes[-1]


def test_the_cache_can_be_shown_and_cleared(glee, sample_on_oxigraph):
    glee("align", *graph_options(sample_on_oxigraph), "dbr:Berlin")
    assert "entities" in glee("cache", "info").out
    assert glee("cache", "clear").code == 0
    assert " 0 entries" in glee("cache", "info").out


def test_align_works_inside_a_running_loop_as_in_a_notebook():
    async def cell():
        async with Aligner(sample=True) as aligner:
            return align("dbr:Berlin", sample=True), await aligner.align("dbr:Berlin")

    blocking, awaited = asyncio.run(cell())
    assert blocking == awaited
    assert blocking.to_dict()["target"] == f"{WD}Q64"


def test_the_api_holds_still():
    names = """Aligner Alignment EndpointError GleeError InputError Link ModelError RowChanged SavedRow SavedSet
        SettingsError StorageError __version__ align link load_settings saved_sets"""
    assert glee_federated.__all__ == names.split()
    assert all(getattr(glee_federated, name) for name in glee_federated.__all__)
    assert doctest.testmod(sys.modules[align.__module__]) == (0, 2)
