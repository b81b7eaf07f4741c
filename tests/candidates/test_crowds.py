"""Thousands of bearers of one name, on a real endpoint."""

import random
import re

import pytest

from glee_federated import align
from tests.support import servers
from tests.support.graphs import WD, with_sample
from tests.support.invented import day
from tests.support.proxy import Proxy

CROWD, UNDATED, FIRST = 3000, 5, 10**6
_DICE = random.Random(0)
DAYS = _DICE.sample(sorted({day(_DICE) for _ in range(4000)}), CROWD + 1)


def crowd():
    for n in range(CROWD + UNDATED):
        born = f'; wdt:P569 "{DAYS[n]}T00:00:00Z"^^xsd:dateTime' if n < CROWD else ""
        yield f'wd:Q{FIRST + n} rdfs:label "Wang Wei"@en ; wdt:P31 wd:Q5 {born} .'


@pytest.fixture(scope="module", params=["virtuoso", "oxigraph"])
def endpoint(request, tmp_path_factory):
    if request.param == "virtuoso":
        request.getfixturevalue("needs_virtuoso")
    graph = with_sample(tmp_path_factory.mktemp("crowd"), "wikidata", "\n".join(crowd()))
    with getattr(servers, request.param)([graph]) as server, Proxy(server.url) as proxy:
        yield proxy


def asked(endpoint, **cells):
    endpoint.exchanges.clear()
    return align({"name": "Wang Wei", "type": "person", **cells}, target=f"wikidata={endpoint.url}")


def test_the_birthday_finds_one_of_thousands_without_their_records_or_sending_it(endpoint):
    row = asked(endpoint, born=str(DAYS[2718]))
    # Asked alone it may be `review`: one in twelve strangers would find a namesake born on their day.
    assert (row.target, row.confidence > 0.8, row.has("hidden_namesakes")) == (
        f"{WD}Q{FIRST + 2718}",
        True,
        False,
    )
    queries = [each.query for each in endpoint.exchanges]
    assert len(queries) < 40
    assert not any(str(DAYS[2718]) in query for query in queries)
    whole = {iri for query in queries if "P569" not in query for iri in re.findall(r"Q100\d{4}", query)}
    assert 0 < len(whole) < 100


def test_a_run_matches_each_by_its_birthday(endpoint):
    chosen = range(0, CROWD, 20)
    rows = align(
        [{"name": "Wang Wei", "born": str(DAYS[n])} for n in chosen], target=f"wikidata={endpoint.url}"
    )
    assert [(row.status, row.target) for row in rows] == [("matched", f"{WD}Q{FIRST + n}") for n in chosen]


def test_a_birthday_that_none_has_leaves_only_those_without_one(endpoint):
    row = asked(endpoint, born=str(DAYS[CROWD]))
    assert row.status != "matched"
    assert not row.has("hidden_namesakes")
    assert {each.iri for each in row.candidates[:UNDATED]} == {
        f"{WD}Q{FIRST + CROWD + n}" for n in range(UNDATED)
    }


def test_a_year_that_many_share_is_review(endpoint):
    row = asked(endpoint, born="1950")
    assert row.status == "review"
    assert DAYS[int(row.target.removeprefix(f"{WD}Q")) - FIRST].year == 1950


def test_with_nothing_to_decide_by_the_row_says_how_many_were_not_examined(endpoint):
    row = asked(endpoint)
    assert (row.status, row.note("hidden_namesakes")) == ("review", "2975 namesakes were not examined.")
