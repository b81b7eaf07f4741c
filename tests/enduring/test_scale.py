"""Work stays bounded, and replies whole, on graphs with the shapes of the live ones."""

import asyncio
import math
import re
from contextlib import ExitStack

import pytest

from glee_federated import Aligner, align, load_settings
from glee_federated.sources.sparql.listing import TooMany, members
from tests.support import servers
from tests.support.graphs import DBR, LINKS, SAMPLE, UNCALIBRATED, WD, graph_options, with_sample
from tests.support.proxy import NO_ROWS, Proxy

CROWD = 45_000
DBPEDIA = """
dbr:Smith rdfs:label "John Smith"@en ; a dbo:Person ; dbo:birthDate "1900-03-04"^^xsd:date ;
  dbo:birthPlace dbr:Little_Snoring, dbr:Hubland ; dbo:employer dbr:Snoring_Mill .
dbr:Smith_2 rdfs:label "John Smith"@en ; a dbo:Person .
dbr:Jones rdfs:label "Mary Jones"@en ; a dbo:Person ; dbo:birthDate "1777-03-04"^^xsd:date .
dbr:Heavy rdfs:label "Heavyweight"@en ; dbo:foundingDate "1850-06-07"^^xsd:date ; a dbo:Weapon .
"""


def wikidata():
    for n in range(5000):
        yield f'wd:Q{10**6 + n} rdfs:label "John Smith"@en ; wdt:P31 wd:Q5 .'
    yield 'wd:Q1004321 wdt:P569 "1900-03-04T00:00:00Z"^^xsd:dateTime ; wdt:P19 wd:Q11, wd:Q12 ; wdt:P108 wd:Q15 .'
    yield 'wd:Q11 rdfs:label "Little Snoring"@en . wd:Q12 rdfs:label "Hubland"@en . wd:Q15 rdfs:label "Snoring Mill"@en .'
    for n in range(200):
        yield f'wd:Q{2 * 10**6 + n} rdfs:label "Mary Jones"@en ; wdt:P31 wd:Q5 ; schema:description "born {1600 + n}"@en .'
    yield 'wd:Q2000177 wdt:P569 "1777-03-04T00:00:00Z"^^xsd:dateTime .'
    yield 'wd:Q13 rdfs:label "Heavyweight"@en ; wdt:P571 "1850-06-07T00:00:00Z"^^xsd:dateTime ; wdt:P31 wd:Q21 .'
    for n in range(20_000):
        yield f'wd:Q13 wdt:P{3000 + n % 4} "entry {n}" .'
    yield 'wd:Q21 rdfs:label "arm"@en ; wdt:P279 wd:Q22 . wd:Q22 rdfs:label "weapon"@en ; wdt:P279 wd:Q21, wd:Q22 .'
    for n in range(CROWD):
        yield f"wd:Q{3 * 10**6 + n}{'é' * (n % 7 == 0)} wdt:P17 wd:Q12 ; wdt:P31 wd:Q14 ."


@pytest.fixture(scope="module", params=["virtuoso", "oxigraph"])
def large(request, tmp_path_factory):
    """The specs of the two graphs; the target is behind a proxy."""
    if request.param == "virtuoso":
        request.getfixturevalue("needs_virtuoso")
    folder = tmp_path_factory.mktemp("large")
    serve = getattr(servers, request.param)
    with (
        serve([with_sample(folder, "wikidata", "\n".join(wikidata()))]) as server,
        Proxy(server.url) as proxy,
    ):
        yield (f"dbpedia={with_sample(folder, 'dbpedia', DBPEDIA)}", f"wikidata={proxy.url}"), proxy


def test_one_of_5000_namesakes_is_found_by_its_neighbours_and_the_rest_count_against_it(large):
    graphs, proxy = large
    proxy.exchanges.clear()
    row = align("dbr:Smith", *graphs)
    assert (row.status, row.target, row.notes) == (
        "matched",
        f"{WD}Q1004321",
        ("4969 namesakes were not examined.",),
    )
    weights = {line.kind: line.weight for line in row.explanation.evidence}
    assert weights["hidden_namesakes"] < -math.log(100)
    assert weights["hidden_namesakes"] + weights["other_candidates"] < -6
    assert proxy.count < 40
    assert all(re.search(r"LIMIT \d+", each.query) for each in proxy.exchanges if "?key" in each.query)
    rare, hub = (
        next(each.weight for each in row.explanation.neighbours if each.target.value == name)
        for name in ("Little Snoring", "Hubland")
    )
    assert rare > hub


def test_namesakes_that_hide_the_answer_give_review(large):
    row = align("dbr:Smith_2", *large[0])
    assert (row.status, row.notes) == ("review", ("4970 namesakes were not examined.",))
    bounded = align("dbr:Smith_2", *large[0], config=load_settings(overrides={"bounds": {"crowd": 1000}}))
    assert (bounded.status, bounded.notes) == ("review", ("Over 1000 namesakes were not examined.",))


def test_a_source_with_5000_namesakes_of_its_own_is_matched_only_on_what_sets_it_apart(large, tmp_path):
    smith = DBPEDIA.partition("dbr:Smith_2")[0]
    graphs = large[0][1], f"dbpedia={with_sample(tmp_path, 'dbpedia', smith)}"
    right, namesake = align([f"{WD}Q1004321", f"{WD}Q1000007"], *graphs)
    assert (right.status, right.target, namesake.status) == ("matched", f"{DBR}Smith", "no_match")
    weights = {line.kind: line.weight for line in right.explanation.evidence}
    # For each namesake that was read, over a hundred were not.
    assert weights["hidden_rivals"] < -math.log(100)
    assert weights["hidden_rivals"] + weights["rivals"] < -6


def test_a_rival_that_a_bound_hides_keeps_a_thin_pair_from_being_matched(tmp_path):
    def status(namesakes):
        crowd = "".join(
            f'wd:Q{9000 + n} rdfs:label "Ann Quill"@en ; wdt:P31 wd:Q5 .\n' for n in range(namesakes)
        )
        ours = 'wd:Q8 rdfs:label "Ann Quill"@en ; wdt:P31 wd:Q5 ; wdt:P27 wd:Q7 . wd:Q7 rdfs:label "Farland"@en .'
        theirs = 'dbr:Ann_Quill rdfs:label "Ann Quill"@en ; a dbo:Person ; dbo:nationality dbr:Farland .'
        source, target = (
            with_sample(tmp_path, "wikidata", ours + crowd),
            with_sample(tmp_path, "dbpedia", theirs),
        )
        return align(f"{WD}Q8", f"wikidata={source}", f"dbpedia={target}").status

    assert (status(0), status(600)) == ("matched", "review")


def test_descriptions_choose_which_namesakes_are_read(large):
    row = align("dbr:Jones", *large[0])
    assert (row.target, row.notes) == (f"{WD}Q2000177", ("170 namesakes were not examined.",))


def test_an_entity_with_20000_statements_and_a_cycle_of_classes(large):
    heavy, other = align(["dbr:Heavy", "dbr:Berlin"], *large[0])
    assert (heavy.status, heavy.target, other.status) == ("matched", f"{WD}Q13", "matched")
    assert [node.label for node in heavy.explanation.hierarchy.target][-1] in ("arm", "weapon")
    assert [each.target.value for each in heavy.explanation.values] == ["1850-06-07"]


def test_an_entity_past_the_bound_is_read_without_its_largest_properties(large):
    said, settings = [], load_settings(overrides={"bounds": {"statements": 5000}})
    heavy, other = align(["dbr:Heavy", "dbr:Berlin"], *large[0], config=settings, notify=said.append)
    assert (heavy.status, heavy.target, other.status) == ("matched", f"{WD}Q13", "matched")
    assert [each.target.value for each in heavy.explanation.values] == ["1850-06-07"]
    assert any("Q13 has over 5000 statements" in each for each in said)


def test_a_class_is_listed_past_the_sort_limit_and_refused_past_the_bound(large):
    async def listed(most=None, page_rows=10_000):
        settings = load_settings(overrides={"bounds": {"page_rows": page_rows}})
        async with Aligner(*large[0], config=settings) as aligner:
            return await members(await aligner.target_graph(), f"{WD}Q14", most)

    proxy = large[1]
    proxy.exchanges.clear()
    whole = asyncio.run(listed())
    assert len(whole) == CROWD
    assert not any("ORDER BY" in each.query for each in proxy.exchanges)
    # Pages that the server cuts short, or that overlap, do not add up to the count.
    assert asyncio.run(listed(page_rows=30_000)) == whole
    proxy.rule = lambda exchange: NO_ROWS if "OFFSET 20000" in exchange.query else None
    try:
        assert asyncio.run(listed()) == whole
    finally:
        proxy.rule = None
    with pytest.raises(TooMany):
        asyncio.run(listed(1000))


def test_replies_cut_at_a_small_row_cap_are_completed(glee, needs_virtuoso):
    with ExitStack() as stack:
        urls = {
            name: stack.enter_context(servers.virtuoso([path], row_cap=7)).url
            for name, path in SAMPLE.items()
        }
        arguments = ["align", *LINKS, "-f", "jsonl", *UNCALIBRATED]
        assert glee(*arguments, *graph_options(urls)).out == glee(*arguments, "--sample").out
        report = glee("check", *graph_options(urls)).out
    assert "Set bounds.page_rows = 7" in report


def test_virtuoso_finds_every_name_of_a_large_batch_in_any_script(tmp_path, needs_virtuoso):
    names = [f"{stem} {n}" for n in range(400) for stem in ("Ailéan", "Name", "東京")]
    graph = with_sample(
        tmp_path, "dbpedia", "".join(f'dbr:E{n} rdfs:label "{name}"@en .\n' for n, name in enumerate(names))
    )

    async def found(url):
        async with Aligner(f"dbpedia={url}", f"wikidata={SAMPLE['wikidata']}") as aligner:
            return await (await aligner.source_graph()).named(names)

    with servers.virtuoso([graph]) as server, Proxy(server.url) as proxy:
        hits = asyncio.run(found(proxy.url))
    assert [hits[name][0].iri for name in names] == [f"{DBR}E{n}" for n in range(len(names))]
    assert not any("VALUES ?key" in each.query for each in proxy.exchanges)
