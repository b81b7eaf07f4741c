import json

import pytest

from glee_federated.sets.schema import FORMAT
from glee_federated.sets.store import LinkSet
from tests.sets.conftest import execute, short
from tests.support.graphs import LINKS


def test_a_set_gives_back_the_rows_of_its_run_and_outlives_the_cache(glee):
    printed = glee(
        "align", "--sample", *LINKS, "dbr:Berlin", "dbr:Nowhere", "?", "--save", "set", "-f", "jsonl"
    )
    assert glee("cache", "clear").code == 0
    assert glee("export", "set").rows == printed.rows
    (summary,) = json.loads(glee("sets", "--format", "json").out)
    assert (summary["name"], summary["rows"]) == ("set", len(LINKS) + 3)
    assert "1 not_found" in glee("sets").out


def test_only_the_settings_that_differ_are_kept(glee, home, tmp_path):
    config = tmp_path / "own.toml"
    config.write_text(
        '[prefixes]\nown = "http://example.org/"\n[profiles.own]\nbase = "dbpedia"\nnamespace = "own:"\n'
    )
    (tmp_path / "seeds.tsv").write_text("dbr:Berlin\tQ64\n")
    options = ("--config", config, "--seeds", tmp_path / "seeds.tsv", "-k", "1", "--offline")
    assert glee("align", "--sample", "dbr:George_S._Patton", *options, "--save", "set").code == 0
    config.unlink()
    with LinkSet(home, "set") as links:
        settings = links.definition().settings
        assert [tuple(map(short, link)) for link in links.seeds()] == [("Berlin", "Q64")]
    assert (settings["alignment"], settings.keys()) == ({"k": 1}, {"alignment", "prefixes", "profiles"})
    assert "1 unchanged" in glee("refresh", "set", "--full").out
    assert len(glee("export", "set").rows[0]["candidates"]) == 1


def test_a_password_is_not_kept(glee, home, sample_on_oxigraph):
    source = sample_on_oxigraph["dbpedia"].replace("//", "//someone:hunter2@")
    graphs = ("--source", f"dbpedia={source}", "--target", f"wikidata={sample_on_oxigraph['wikidata']}")
    assert glee("align", "dbr:Berlin", *graphs, "--save", "set").code == 0
    assert b"hunter2" not in (home / "sets" / "set.sqlite").read_bytes()


def test_a_set_is_never_saved_over_and_is_deleted_only_on_purpose(glee, saved):
    again = ("align", "--sample", "dbr:Berlin", "--save", "set")
    assert "exists already" in glee(*again).err
    assert glee("sets", "delete", "set").code == 2
    assert len(glee("export", "set").rows) == len(LINKS)
    assert glee("sets", "delete", "set", "--yes").code == 0
    assert "there is no set named set" in glee("export", "set").err
    assert glee(*again).code == 0


@pytest.mark.parametrize("name", ["../out", "a/b", ".hidden", "", "x" * 61, "a\n"])
def test_a_name_is_never_a_path(glee, home, name):
    result = glee("align", "--sample", "dbr:Berlin", "--save", name)
    assert result.code == 2
    assert "cannot name a set" in result.err
    assert not list(home.rglob("*.sqlite"))


def test_a_newer_or_damaged_set_is_refused_and_left_alone(glee, saved, home):
    newer, damaged = home / "sets" / "set.sqlite", home / "sets" / "torn.sqlite"
    execute(newer, f"PRAGMA user_version = {FORMAT + 1}")
    damaged.write_bytes(b"not a database" * 100)
    for path, cause in [(newer, "needs a newer glee-federated"), (damaged, "not a database")]:
        content = path.read_bytes()
        for command in [("refresh",), ("export",), ("review", "--reject", "1"), ("sets", "history")]:
            result = glee(*command, path.stem)
            assert result.code == 1
            assert cause in result.err
        assert glee("align", "--sample", "dbr:Berlin", "--save", path.stem).code == 2
        assert path.read_bytes() == content
    assert glee("align", "--sample", "dbr:Berlin", "--save", "sound").code == 0
    listing = glee("sets")
    assert (listing.code, listing.out.split()[0], len(listing.err.splitlines())) == (1, "sound", 2)
