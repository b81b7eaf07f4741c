import os
import shutil
import subprocess
import sys

import pytest

from tests.support.graphs import DBR, SAMPLE, WD

GRAPHS = "--source dbpedia=one.ttl --target wikidata=other.ttl"


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch, home):
    monkeypatch.chdir(tmp_path)
    shutil.copy(SAMPLE["dbpedia"], "one.ttl")
    shutil.copy(SAMPLE["wikidata"], "other.ttl")
    for name in ("links.tsv", "seeds.tsv"):
        (tmp_path / name).write_text(f"{DBR}Berlin\t{WD}Q64\n")
    (tmp_path / "list.txt").write_text("dbr:Berlin\n")
    (tmp_path / "my.toml").write_text("[alignment]\nk = 3\n")
    (tmp_path / "with-model.toml").write_text('[model]\nname = "./model"\n')
    (tmp_path / "model").mkdir()
    (tmp_path / "model" / "config.json").write_text("{}")
    (tmp_path / "soft.ttl").symlink_to("one.ttl")
    os.link("other.ttl", "hard.ttl")
    home.mkdir()
    (home / "settings.toml").write_text("[alignment]\nk = 4\n")


@pytest.mark.parametrize(
    ("command", "output"),
    [
        ("align dbr:Berlin", "one.ttl"),
        ("align dbr:Berlin", "./model/../other.ttl"),
        ("align dbr:Berlin", "soft.ttl"),
        ("align dbr:Berlin", "hard.ttl"),
        ("align dbr:Berlin -f csv", "home/settings.toml"),
        ("align dbr:Berlin --seeds seeds.tsv -f csv", "seeds.tsv"),
        ("align dbr:Berlin --config my.toml -f csv", "my.toml"),
        ("align dbr:Berlin --config with-model.toml -f csv", "model/config.json"),
        ("align --input list.txt", "list.txt"),
        ("audit links.tsv -f csv", "links.tsv"),
        ("audit links.tsv -f csv", "other.ttl"),
        ("fit seeds.tsv links.tsv", "links.tsv"),
        ("fit links.tsv --config my.toml", "my.toml"),
    ],
)
def test_an_input_is_never_written_over(glee, tmp_path, command, output):
    before = (tmp_path / output).read_bytes()
    result = glee(*command.split(), *GRAPHS.split(), "-o", output)
    assert (result.code, "is an input of this run" in result.err) == (2, True)
    assert (tmp_path / output).read_bytes() == before


def test_nor_is_the_file_on_standard_input(tmp_path):
    command = [sys.executable, "-m", "glee_federated", "align", "--sample", "-i", "-", "-o", "list.txt"]
    with (tmp_path / "list.txt").open() as piped:
        assert subprocess.run(command, stdin=piped, capture_output=True, check=False).returncode == 2
    assert (tmp_path / "list.txt").read_text() == "dbr:Berlin\n"


def test_a_set_and_its_graphs_outlive_its_export_and_an_earlier_result_does_not(glee, home, tmp_path):
    (tmp_path / "csv").write_text("an earlier result")
    saving = glee("align", "dbr:Berlin", *GRAPHS.split(), "--save", "csv", "-f", "csv", "-o", "csv")
    assert saving.code == 0, saving.err
    assert f"{WD}Q64" in (tmp_path / "csv").read_text()
    for output in (home / "sets" / "csv.sqlite", home / "sets" / "csv.sqlite-wal", "one.ttl"):
        assert glee("export", "csv", "-f", "csv", "-o", output).code == 2
    assert (tmp_path / "one.ttl").read_bytes() == SAMPLE["dbpedia"].read_bytes()
    assert glee("export", "csv", "-o", home / "links.jsonl").code == 0
