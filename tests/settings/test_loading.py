import pytest

from glee_federated.errors import SettingsError
from glee_federated.settings.loading import load_settings, shipped_settings
from tests.support.graphs import DBR, WD


def test_each_layer_overrides_those_below(home, tmp_path, monkeypatch):
    home.mkdir()
    (home / "settings.toml").write_text(
        '[alignment]\nk = 2\nmax_hops = 2\n[network]\ncontact = "a@example.org"'
    )
    (tmp_path / "run.toml").write_text("[alignment]\nk = 3\n")
    assert load_settings().network.contact == "a@example.org"
    monkeypatch.setenv("GLEE_CONTACT", "b@example.org")
    settings = load_settings(tmp_path / "run.toml")
    assert (settings.alignment.k, settings.alignment.max_hops) == (3, 2)
    assert settings.network.contact == "b@example.org"
    assert load_settings(tmp_path / "run.toml", {"alignment": {"k": 4}}).alignment.k == 4
    assert load_settings(home=tmp_path / "another").alignment == shipped_settings().alignment


def test_a_broken_own_file_is_named(home):
    home.mkdir()
    (home / "settings.toml").write_text("[network")
    with pytest.raises(SettingsError, match=r"settings\.toml is not valid TOML"):
        load_settings()


@pytest.mark.parametrize(
    ("name", "profile", "public"),
    [
        ("wikidata", {"endpoints": ["http://mirror.invalid/sparql"]}, True),
        ("wikidata", {"namespace": "http://wikibase.invalid/entity/"}, False),
        ("wikidata", {"namespace": "http://wikibase.invalid/entity/", "public": True}, True),
        ("ours", {"base": "wikidata"}, False),
    ],
)
def test_borrowing_a_public_profile_does_not_make_a_graph_public(name, profile, public):
    loaded = load_settings(overrides={"profiles": {name: profile}}).profiles[name]
    assert loaded.public is public


def test_categories_templates_and_files_are_no_things():
    is_thing = load_settings().profiles["dbpedia"].is_thing
    assert all(is_thing(DBR + title) for title in ("Berlin", "Category_theory", "File_(tool)"))
    assert not any(
        is_thing(DBR + title) for title in ("Category:Berlin", "Template:Berlin", "File:Berlin.jpg")
    )
    assert not is_thing(f"{WD}Q64")
