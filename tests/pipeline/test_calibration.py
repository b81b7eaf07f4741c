"""What a run learns is the same each time, and can be kept in a file."""

import os
import random
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from tests.support.graphs import LINKS
from tests.support.invented import OTHER, ROW, mistyped, people, write_links, write_people, write_table

# `glee fit sample/links.tsv --sample`, as release 0.1.0 wrote it.
OLD_FIT = Path(__file__).with_name("fitted-by-0.1.0.toml")
HEADER = ["id", "name", "c1", "c2"]
EVERYONE = people(random.Random(0), 200)


@pytest.fixture
def rows():
    """The graph has the first 80 of these 120."""
    dice = random.Random(1)
    return [
        (n, mistyped(dice, name) if n % 5 == 0 else name, born.year, town)
        for n, (name, born, town) in enumerate(EVERYONE)
        if n >= 80
    ]


@pytest.fixture
def target(tmp_path):
    return "--target", write_people(tmp_path / "people.ttl", EVERYONE[:160])


@pytest.fixture
def table(tmp_path, rows):
    return write_table(tmp_path / "rows.csv", HEADER, rows)


def learned(text):
    calibration = tomllib.loads(text)["calibration"]
    pairs = {(each["source_label"], each["target_label"]) for each in calibration["properties"]}
    return calibration["matches"], pairs


def test_a_run_says_what_it_learned(glee, table, target):
    said = glee("align", "-i", table, *target, "-f", "jsonl").err
    assert "Learned from 120 sources: about 67% have a counterpart" in said
    assert "c2 = town: agrees in 99% of " in said


def test_two_processes_give_the_same_bytes_from_empty_state(tmp_path, table, target):
    def run(seed):
        command = [sys.executable, "-m", "glee_federated", "align", "-i", table, *target, "-f", "jsonl"]
        own = {"PYTHONHASHSEED": seed, "GLEE_HOME": str(tmp_path / seed)}
        return subprocess.run(command, env=os.environ | own, capture_output=True, check=True).stdout

    first = run("1")
    assert first.count(b'"matched"') >= 78
    assert first == run("2")


def test_the_order_of_columns_and_rows_changes_no_row(glee, tmp_path, rows, table, target):
    def lines(path):
        return glee("align", "-i", path, *target, "-f", "jsonl").out.splitlines()

    header, *shuffled = ([row[at] for at in (3, 1, 0, 2)] for row in (HEADER, *rows))
    assert lines(write_table(tmp_path / "columns.csv", header, shuffled)) == lines(table)
    assert lines(write_table(tmp_path / "reversed.csv", HEADER, rows[::-1])) == lines(table)[::-1]


def test_what_fit_learned_of_a_table_decides_a_single_row(glee, tmp_path, rows, table, target):
    fitted = tmp_path / "fitted.toml"
    assert glee("fit", "-i", table, *target, "-o", fitted).code == 0
    assert learned(fitted.read_text()) == (80, {("c1", "date of birth"), ("c2", "town")})
    number, name, year, town = rows[1]

    def verdict(cells, *options):
        one = write_table(tmp_path / "one.csv", HEADER, [(number, name, *cells)])
        (row,) = glee("align", "-i", one, *target, "-f", "jsonl", *options).rows
        return row["status"], row["target"], len(row["explanation"]["values"])

    assert verdict([year, town], "--config", fitted) == ("matched", f"{OTHER}{number}", 2)
    assert verdict([year, town])[2] < 2
    assert verdict([year + 20, "Elsewhere"], "--config", fitted)[0] == "no_match"


def test_fit_learns_of_two_whole_sources_with_or_without_links(glee, tmp_path, rows, table, target):
    links = {f"{ROW}{row[0]}": f"{OTHER}{row[0]}" if row[0] < 160 else None for row in rows}
    without = glee("fit", "--source", table, *target).out
    with_links = glee("fit", write_links(tmp_path / "links.tsv", links), "--source", table, *target).out
    assert learned(without) == learned(with_links) == (80, {("c1", "date of birth"), ("c2", "town")})
    assert ["weights" in tomllib.loads(each) for each in (without, with_links)] == [False, True]


def test_fit_with_nothing_to_learn_from_writes_nothing(glee, tmp_path, target):
    strangers = write_table(tmp_path / "rows.csv", HEADER[1:], people(random.Random(9), 20))
    result = glee("fit", "-i", strangers, *target, "-o", tmp_path / "fitted.toml")
    assert (result.code, "too few of these sources have a counterpart" in result.err) == (2, True)
    assert not (tmp_path / "fitted.toml").exists()


def test_a_file_fitted_by_0_1_0_opens_and_its_weights_are_used(glee):
    result = glee("align", "--sample", *LINKS, "--config", OLD_FIT, "-f", "jsonl")
    assert [row["target"] for row in result.rows] == list(LINKS.values())
    (row,) = glee("align", "--sample", "dbr:Leopard_1", "--config", OLD_FIT, "-f", "jsonl").rows
    weights = {each["kind"]: each["weight"] for each in row["explanation"]["evidence"]}
    assert [weights["different_number"]] == tomllib.loads(OLD_FIT.read_text())["weights"]["different_number"]


def test_a_weight_that_no_longer_exists_is_dropped_with_a_notice(glee, tmp_path):
    (config := tmp_path / "old.toml").write_text(OLD_FIT.read_text() + "same_star_sign = [2.0]\n")
    result, plain = (glee("align", "--sample", "dbr:Berlin", "--config", each) for each in (config, OLD_FIT))
    assert (result.code, result.out) == (0, plain.out)
    assert "dropped: same_star_sign." in result.err
