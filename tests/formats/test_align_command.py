import os
import signal
import subprocess
import sys
import time

import pytest

from glee_federated.formats.writers import atomic_file
from tests.support.graphs import DBR, LINKS, LINKS_FILE, SAMPLE
from tests.support.proxy import Proxy

GLEE = [sys.executable, "-m", "glee_federated", "align"]


def test_a_batch_is_one_line_a_row_with_a_summary_apart(glee, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    result = glee("align", "--sample", "--input", LINKS_FILE)
    assert [line.split()[1] for line in result.out.splitlines()] == [
        iri.replace(DBR, "dbr:") for iri in LINKS
    ]
    assert " matched" in result.err


def test_a_few_rows_are_reported_in_full(glee):
    assert glee("align", "--sample", "dbr:Ramses_II_tank", "dbr:Leopard_2").out.count("Score") == 2


@pytest.mark.parametrize(
    ("class_iri", "count"), [("dbo:Ship", 3), ("dbo:MeanOfTransportation", 5), ("wd:Q11446", 4)]
)
def test_a_class_takes_the_place_of_a_list(glee, class_iri, count):
    result = glee("align", "--sample", "--class", class_iri, "-f", "jsonl")
    assert (result.code, len(result.rows)) == (0, count)
    assert "USS Inchon" in [row["label"] for row in result.rows]


def test_all_takes_every_entity_but_no_class_or_redirect(glee):
    found = {row["source"]: row for row in glee("align", "--sample", "--all", "-f", "jsonl").rows}
    assert {*LINKS} <= {*found}
    assert not {f"{DBR}Leopard_II", "http://dbpedia.org/ontology/Ship"} & {*found}


@pytest.mark.parametrize("served", [False, True])
def test_a_query_chooses_the_sources(glee, tmp_path, sample_on_oxigraph, served):
    graphs = sample_on_oxigraph if served else SAMPLE
    (tmp_path / "q.rq").write_text(f"SELECT ?s {{ ?s <http://dbpedia.org/ontology/country> <{DBR}Poland> }}")
    options = ["--source", f"dbpedia={graphs['dbpedia']}", "--target", f"wikidata={graphs['wikidata']}"]
    rows = glee("align", *options, "--query", tmp_path / "q.rq", "-f", "jsonl").rows
    assert [(row["label"], row["status"]) for row in rows] == [
        ("1st Armoured Division (Poland)", "matched"),
        ("Józef Haller", "matched"),
    ]


def test_an_empty_list_is_answered_with_no_rows(glee, tmp_path):
    (tmp_path / "empty.txt").touch()
    result = glee("align", "--sample", "--input", tmp_path / "empty.txt", "-f", "jsonl")
    assert result == (0, "", "There is nothing to align\n")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "give an IRI"),
        (["Q64", "--class", "dbo:Ship"], "one or the other"),
        (["--all", "--query", "in.csv"], "one or the other"),
        (["--query", "missing.rq"], "cannot read missing.rq"),
        (["Q64", "--add", "P17"], "give --format sheet"),
        (["Q64", "-f", "sheet", "-o", "out.ods"], "name the file .xlsx"),
        (["--class", "dbo:Unicorn"], "no entities in the class"),
        (["Q64", "--format", "pdf"], "no format 'pdf'"),
        (["Q64", "--output", "out.pdf"], "give --format"),
        (["Q64", "--output", "missing/out.csv"], "cannot write missing/out.csv"),
        (["--input", "missing.txt"], "cannot read missing.txt"),
        (["--input", "in.csv", "--output", "./in.csv"], "is an input"),
        (["Q64", "--id-property", "inventory"], "such as P217"),
    ],
)
def test_bad_usage_is_named(glee, tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in.csv").write_text("Q64\n")
    result = glee("align", "--sample", *arguments)
    assert (result.code, result.out) == (2, "")
    assert cause in result.err


def test_a_saved_name_is_not_taken_twice(glee):
    assert glee("align", "--sample", "Q64", "--save", "cities").code == 0
    again = glee("align", "--sample", "Q64", "--save", "cities")
    assert (again.code, again.out) == (2, "")
    assert "exists already" in again.err


def test_a_file_is_replaced_through_its_link_and_keeps_its_mode(tmp_path):
    real, link = tmp_path / "real.csv", tmp_path / "link.csv"
    real.write_text("old")
    real.chmod(0o600)
    link.symlink_to(real)
    with atomic_file(link) as stream:
        stream.write("new")
        stream.flush()
        assert real.read_text() == "old"
    assert (real.read_text(), real.stat().st_mode & 0o777, link.is_symlink()) == ("new", 0o600, True)


@pytest.mark.parametrize("name", ["text", "jsonl"])
def test_a_closed_pipe_ends_the_command_quietly(glee, name):
    glee("align", "--sample", "Q64")
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*GLEE, "--sample", "Q64", "-f", name], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_ctrl_c_leaves_the_old_output_alone(tmp_path):
    folder = tmp_path / "results"
    folder.mkdir()
    (folder / "out.csv").write_text("old")
    with Proxy() as stalled:
        stalled.rule = lambda exchange: "stall"
        graphs = ["--source", stalled.url, "--target", f"wikidata={SAMPLE['wikidata']}"]
        with subprocess.Popen(
            [*GLEE, "dbr:Berlin", *graphs, "-o", folder / "out.csv"],
            stderr=subprocess.PIPE,
            # A test run in the background inherits an ignored SIGINT.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as process:
            while not stalled.exchanges and process.poll() is None:
                time.sleep(0.05)
            process.send_signal(signal.SIGINT)
            assert b"Traceback" not in process.communicate()[1]
    assert process.returncode == 130
    assert [(path.name, path.read_text()) for path in folder.iterdir()] == [("out.csv", "old")]
