"""Credentials go to their own host, and no set or cache entry holds or outlives a secret."""

import asyncio
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import tomlkit

from glee_federated import Aligner
from glee_federated.sets.refresh import refresh
from glee_federated.sources.sparql.dialects import PROBE
from tests.support.graphs import SAMPLE, WD
from tests.support.proxy import Canned, Proxy

SECRET, OTHER_SECRET = "s3cr3t-value", "an0ther-value"
SOURCE = ("--source", f"dbpedia={SAMPLE['dbpedia']}")


@pytest.fixture
def one(sample_on_oxigraph):
    with Proxy(sample_on_oxigraph["wikidata"]) as proxy:
        yield proxy


@pytest.fixture
def another(sample_on_oxigraph):
    with Proxy(sample_on_oxigraph["wikidata"]) as proxy:
        yield proxy


@pytest.fixture
def align(glee):
    def run(url, *options):
        target = f"wikidata={url}" if "://" in url else url
        result = glee("align", "dbr:Berlin", *SOURCE, "--target", target, "-f", "jsonl", *options)
        assert result.code == 0, result
        return result

    return run


def tokens_seen(proxy):
    """Since the last call."""
    seen = {each.headers.get("authorization") for each in proxy.exchanges}
    proxy.exchanges.clear()
    return seen


def files_with(secret, home):
    return [path for path in home.rglob("*") if path.is_file() and secret.encode() in path.read_bytes()]


def test_the_services_token_goes_to_the_sets_on_its_own_host_alone(align, one, another, home, monkeypatch):
    align(one.url, "--save", "same")
    align(another.url, "--save", "unrelated")
    monkeypatch.setenv("GLEE_TARGET_TOKEN", SECRET)
    for proxy in (one, another):
        tokens_seen(proxy)

    async def serving():
        async with Aligner(target=f"wikidata={one.url}"):
            return [await refresh(home, name) for name in ("same", "unrelated")]

    assert [report.unchanged for report in asyncio.run(serving())] == [1, 1]
    assert (tokens_seen(one), tokens_seen(another)) == ({f"Bearer {SECRET}"}, {None})


def test_a_refresh_sends_a_token_that_is_its_own_or_new_and_never_anothers(
    glee, align, one, another, home, monkeypatch
):
    align(one.url, "--save", "open")
    for name, proxy, token in (("first", one, SECRET), ("second", another, OTHER_SECRET)):
        monkeypatch.setenv("GLEE_TARGET_TOKEN", token)
        align(proxy.url, "--save", name)
        tokens_seen(proxy)
    refused = glee("refresh", "first")
    assert (refused.code, "GLEE_TARGET_URL" in refused.err, one.count) == (2, True, 0)
    assert (glee("refresh", "second").code, tokens_seen(another)) == (0, {f"Bearer {OTHER_SECRET}"})
    monkeypatch.setenv("GLEE_TARGET_TOKEN", "renewed")
    assert (glee("refresh", "open").code, tokens_seen(one)) == (0, {None})
    assert (glee("refresh", "first").code, tokens_seen(one)) == (0, {"Bearer renewed"})
    assert files_with(SECRET, home) == files_with("renewed", home) == []


def test_variables_with_a_url_go_to_that_host_in_any_role_and_to_no_other(align, one, another, monkeypatch):
    monkeypatch.setenv("GLEE_TARGET_URL", one.url)
    monkeypatch.setenv("GLEE_TARGET_TOKEN", SECRET)
    align(another.url)
    assert tokens_seen(another) == {None}
    monkeypatch.setenv("GLEE_LIBRARY_URL", another.url)
    monkeypatch.setenv("GLEE_LIBRARY_TOKEN", OTHER_SECRET)
    align(another.url)
    align(one.url)
    assert (tokens_seen(one), tokens_seen(another)) == ({f"Bearer {SECRET}"}, {f"Bearer {OTHER_SECRET}"})


def test_a_graph_that_was_not_named_gets_no_roles_token(glee, one, monkeypatch):
    monkeypatch.setenv("GLEE_TARGET_TOKEN", SECRET)
    mirror = ("--set", f'profiles.wikidata.endpoints=["{one.url}"]', "--set", "alignment.search_api=false")
    assert glee("align", "dbr:Berlin", *SOURCE, *mirror).code == 0
    assert tokens_seen(one) == {None}


def test_a_set_saved_with_a_key_in_its_url_is_refreshed_once_it_is_given(glee, align, one, home, monkeypatch):
    url = f"{one.url}?timeout=9&apikey={SECRET}"
    align(url, "--save", "set")
    one.exchanges.clear()
    refused = glee("refresh", "set")
    assert (refused.code, one.count) == (2, 0)
    assert f"GLEE_TARGET_URL to {one.url}?timeout=9&apikey=…" in refused.err
    monkeypatch.setenv("GLEE_TARGET_URL", url)
    assert glee("refresh", "set").code == 0
    assert {each.fields["apikey"][0] for each in one.exchanges} == {SECRET}
    assert files_with(SECRET, home) == []


def profiles(url):
    with_password = url.replace("//", f"//reader:{SECRET}@")
    search = {"api": "lookup", "url": f"http://search.invalid/?key={SECRET}"}
    unused = [f"http://unused.invalid/{SECRET}/sparql", f"http://u:{SECRET}/x@unused.invalid/"]
    return {
        "mine": {"base": "wikidata", "endpoints": [f"{with_password}?apikey={SECRET}"]},
        "twin": {"base": "wikidata", "endpoints": [f"{url}?apikey={OTHER_SECRET}"]},
        "unused": {"endpoints": unused, "search": search},
    }


def test_a_set_stores_no_secret_of_a_profile_and_takes_it_from_the_users_settings(
    glee, align, one, home, tmp_path
):
    config = tmp_path / "my.toml"
    config.write_text(tomlkit.dumps({"profiles": profiles(one.url)}))
    align("mine", "--config", config, "--save", "set")
    assert files_with(SECRET, home) == []
    assert glee("refresh", "set").code == 2
    config.rename(home / "settings.toml")
    one.exchanges.clear()
    assert glee("refresh", "set").code == 0
    assert {each.fields["apikey"][0] for each in one.exchanges} == {SECRET}
    assert files_with(SECRET, home) == [home / "settings.toml"]


def old_set(home, settings=None):
    """A set of format 1 that was refreshed a few times, which leaves old definitions in free pages."""
    (home / "sets").mkdir(parents=True)
    with closing(sqlite3.connect(home / "sets" / "old.sqlite", isolation_level=None)) as database:
        database.executescript("PRAGMA journal_mode = WAL; PRAGMA secure_delete = OFF")
        database.executescript(Path(__file__).with_name("format-1.sql").read_text("utf-8"))
        body = json.loads(database.execute("SELECT body FROM definition").fetchone()[0])
        body["settings"] |= settings or {}
        for padding in (40_000, 20_000, 0):
            database.execute("UPDATE definition SET body = ?", [" " * padding + json.dumps(body)])


def test_an_old_set_loses_its_secrets_without_a_trace_and_nothing_else(glee, home, tmp_path, monkeypatch):
    old_set(home, {"profiles": profiles("http://mine.invalid/sparql")})
    assert (home / "sets" / "old.sqlite").read_bytes().count(SECRET.encode()) > 5
    assert glee("sets").code == 0
    assert files_with(SECRET, home) == []
    rows = glee("export", "old").rows
    old_set(tmp_path / "clean")
    monkeypatch.setenv("GLEE_HOME", str(tmp_path / "clean"))
    assert len(rows) == 6
    assert rows == glee("export", "old").rows


@pytest.mark.parametrize("by", ["parameter", "token", "password"])
def test_what_was_cached_with_one_secret_does_not_answer_for_another(align, one, home, monkeypatch, by):
    def requests_with(secret):
        if by == "token":
            monkeypatch.setenv("GLEE_TARGET_TOKEN", secret)
        urls = {
            "parameter": f"{one.url}?dataset_key={secret}",
            "password": one.url.replace("//", f"//u:{secret}@"),
        }
        one.exchanges.clear()
        assert align(urls.get(by, one.url)).rows[0]["target"] == f"{WD}Q64"
        # Which engine answers is a fact about the server, and is rightly shared.
        return sum(PROBE not in each.query for each in one.exchanges)

    first, other, again = map(requests_with, (SECRET, OTHER_SECRET, SECRET))
    assert (other, again) == (first, 0)
    assert first > 0
    assert files_with(SECRET, home) == []


def test_two_graphs_at_one_url_each_keep_their_own_key(glee, sample_on_oxigraph, monkeypatch):
    def by_key(exchange):
        return Canned(307, headers={"Location": sample_on_oxigraph[exchange.fields["dataset_key"][0][:-1]]})

    with Proxy(by_key) as shared:
        source, target = (f"{shared.url}?dataset_key={name}1" for name in ("dbpedia", "wikidata"))
        saved = glee(
            "align", "dbr:Berlin", "--source", source, "--target", target, "--save", "set", "-f", "jsonl"
        )
        assert saved.rows[0]["target"] == f"{WD}Q64"
        monkeypatch.setenv("GLEE_TARGET_URL", target)
        assert "GLEE_SOURCE_URL" in glee("refresh", "set").err
        monkeypatch.setenv("GLEE_SOURCE_URL", source)
        assert json.loads(glee("refresh", "set", "-f", "json").out)["unchanged"] == 1
