"""Every request of a run is recorded, and searched for the values that must not leave."""

import json
import re
from contextlib import ExitStack
from urllib.parse import unquote_plus

import pytest

from tests.support import servers
from tests.support.graphs import DBR, SAMPLE, WD
from tests.support.proxy import Canned, Proxy

ORCID = "0000-0002-1825-0097"
# Each private value holds one of these, in whatever spelling it is looked up.
OURS = re.compile(r"zq|7731|5550142|555.0142|1961|84213|48\.137", re.IGNORECASE)
THEIRS = re.compile(r"xj|9942", re.IGNORECASE)
HEADER = "id,name,type,description,Badge number,e-mail,phone,illness,born,salary,manager,condition,http://zq.invalid/grade,latitude,longitude,ORCID\n"
# One with a counterpart, one with namesakes, and one that nothing is found for, so that every search is tried.
NAMES = ("Mara Lindqvist", "John Smith", "Nobody Knownhere")
TYPES = ("", "zq patient", "http://zq.invalid/Patient")
PREFIXES = """@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> . @prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix skos: <http://www.w3.org/2004/02/skos/core#> . @prefix xsd: <http://www.w3.org/2001/XMLSchema#> .
@prefix wd: <http://www.wikidata.org/entity/> . @prefix wdt: <http://www.wikidata.org/prop/direct/> .
@prefix our: <http://zq.invalid/> . @prefix their: <http://xj.invalid/> .
"""
TABLE = HEADER + "".join(
    f"zq{n},{name},{TYPES[n]},zq ward {n},B7731{n}00,zq{n}@zq.invalid,+1 202 555 0142,zqitis,1961-03-1{n},"
    f"84213,Zq Boss,wd:Q1961,zq,48.137{n},11.5,{ORCID if n == 0 else ''}\n"
    for n, name in enumerate(NAMES)
)
OUR_GRAPH = (
    "".join(
        f"""our:e{n} rdfs:label "{name}"@en ; a our:Patient ; rdfs:comment "zq ward {n}"@en ;
        our:badgeNumber "B7731{n}00" ; our:mail <mailto:zq{n}@zq.invalid> ; our:phone "+1 202 555 0142" ;
        our:illness "zqitis" ; our:born "1961-03-1{n}"^^xsd:date ; our:salary 84213 ; our:manager our:boss ;
        our:condition wd:Q1961 ;
        owl:sameAs <http://hr.zq.invalid/{n}> . our:boss our:treats our:e{n} .\n"""
        for n, name in enumerate(NAMES)
    )
    + f'our:e0 our:orcid "{ORCID}" . our:boss rdfs:label "Zq Boss"@en . our:Patient rdfs:label "zq patient"@en .'
)
PUBLIC_PEOPLE = f"""wd:Q801 rdfs:label "Mara Lindqvist"@en ; wdt:P31 wd:Q5 ; wdt:P496 "{ORCID}" .
wd:Q802 rdfs:label "John Smith"@en ; wdt:P31 wd:Q5 . wd:Q803 rdfs:label "John Smith"@en ; wdt:P31 wd:Q5 .
wd:Q804 rdfs:label "N. K."@en ; wdt:P31 wd:Q5 ; wdt:P528 "B7731200" ."""
THEIR_GRAPH = "".join(
    f"""their:e{n} rdfs:label "{name}"@en ; skos:altLabel "Xj Codename {n}"@en ; a their:Asset ;
    rdfs:comment "xj dossier"@en ; their:file "F9942{n}00" ; their:handler their:chief ;
    owl:sameAs <http://files.xj.invalid/{n}> .\n"""
    for n, name in enumerate(["Berlin", "Ramses II tank", "Xj Nightingale", "John Smith", "John Smith"])
) + (
    f'their:chief rdfs:label "Xj Chief"@en . their:e2 their:orcid "{ORCID}" ; skos:altLabel "Mara Lindqvist"@en .'
)
OUR_IRIS = [f"http://zq.invalid/e{n}" for n in range(len(NAMES))]


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("private")
    (folder / "staff.csv").write_text(TABLE)
    for name, text in {"ours": OUR_GRAPH, "theirs": THEIR_GRAPH, "people": PUBLIC_PEOPLE}.items():
        (folder / f"{name}.ttl").write_text(PREFIXES + text)
    return folder


@pytest.fixture(scope="module")
def upstreams(files):
    graphs = {name: [files / f"{name}.ttl"] for name in ("ours", "theirs")}
    graphs["wikidata"] = [SAMPLE["wikidata"], files / "people.ttl"]
    graphs["dbpedia"] = {"http://dbpedia.org": SAMPLE["dbpedia"]}
    with ExitStack() as stack:
        yield {name: stack.enter_context(servers.oxigraph(paths)).url for name, paths in graphs.items()}


@pytest.fixture
def hosts(upstreams):
    no_hits = Canned(200, '{"search": []}', {"Content-Type": "application/json"})
    with ExitStack() as stack:
        yield {
            name: stack.enter_context(Proxy(upstream))
            for name, upstream in (upstreams | {"search": lambda _: no_hits}).items()
        }


@pytest.fixture(params=[0, 1_000_000], ids=["asked", "listed"])
def align(request, glee, hosts):
    """With Wikidata and its search API behind proxies. Small graphs are asked by name, or listed."""
    settings = {
        "profiles.wikidata.endpoints": [hosts["wikidata"].url],
        "profiles.wikidata.scholarly_endpoints": [],
        "profiles.wikidata.search.url": hosts["search"].url,
        "profiles.dbpedia.endpoints": [hosts["dbpedia"].url],
        "profiles.dbpedia.search.url": hosts["search"].url,
        "bounds.listed_names": request.param,
    }
    options = [part for key, value in settings.items() for part in ("--set", f"{key}={json.dumps(value)}")]

    def run(*arguments):
        result = glee("align", *arguments, *options, "-f", "jsonl")
        assert result.code == 0, result
        return result

    return run


@pytest.fixture(params=["table", "file", "endpoint"])
def ours(request, files, hosts):
    """The arguments that give the same private people in each way."""
    return {
        "table": ["--input", files / "staff.csv"],
        "file": [*OUR_IRIS, "--source", files / "ours.ttl"],
        "endpoint": [*OUR_IRIS, "--source", hosts["ours"].url],
    }[request.param]


def received(*proxies):
    exchanges = [each for proxy in proxies for each in proxy.exchanges]
    return "\n".join(unquote_plus(f"{each.path} {each.body.decode()}") for each in exchanges)


def leaks(pattern, *proxies, but=()):
    text = received(*proxies)
    for allowed in but:
        text = text.replace(allowed, "")
    return {text[max(0, found.start() - 30) : found.end() + 30] for found in pattern.finditer(text)}


def test_a_public_host_gets_only_names_and_public_identifiers(align, ours, hosts):
    result = align(*ours, "--target", "wikidata")
    assert result.rows[0]["target"] == f"{WD}Q801"
    assert "Nobody Knownhere" in received(hosts["search"])
    assert leaks(OURS, hosts["wikidata"], hosts["search"]) == set()
    [notice] = [line for line in result.err.splitlines() if line.startswith("Sending names")]
    assert hosts["wikidata"].authority in notice
    assert hosts["search"].authority in notice


def test_a_public_identifier_finds_what_the_name_does_not(align, files, hosts, tmp_path):
    (tmp_path / "renamed.csv").write_text(f"name,ORCID\nM. Okonkwo,{ORCID}\n")
    [row] = align("--input", tmp_path / "renamed.csv", "--target", "wikidata").rows
    assert f"{WD}Q801" in [each["iri"] for each in row["candidates"]]


def test_send_adds_one_property_and_no_other(align, ours, hosts):
    result = align(*ours, "--target", "wikidata", "--send", "badge number")
    assert f"{WD}Q804" in [each["iri"] for each in result.rows[2]["candidates"]]
    assert "badge number" in result.err
    others = re.compile(OURS.pattern.replace("|7731", ""), re.IGNORECASE)
    assert leaks(others, hosts["wikidata"], hosts["search"]) == set()


def test_two_private_sides_keep_their_values_from_each_other(align, ours, hosts):
    result = align(*ours, "--target", hosts["theirs"].url)
    assert result.rows[0]["target"] == "http://xj.invalid/e2"
    # A table's type or header that is an IRI is taken to be this graph's own, and is looked up.
    terms = ("<http://zq.invalid/Patient>", "<http://zq.invalid/grade>") if "--input" in ours else ()
    assert leaks(OURS, hosts["theirs"], but=terms) == set()
    assert leaks(THEIRS, hosts["ours"]) == set()
    assert not any(hosts[name].count for name in ("wikidata", "dbpedia", "search"))


@pytest.mark.parametrize("served", [True, False], ids=["endpoint", "file"])
def test_the_check_the_other_way_sends_nothing_of_a_private_target(align, files, hosts, served):
    target = hosts["theirs"].url if served else files / "theirs.ttl"
    result = align(f"{DBR}Berlin", f"{DBR}Ramses_II_tank", "--source", "dbpedia", "--target", target)
    assert result.rows[0]["candidates"][0]["iri"] == "http://xj.invalid/e0"
    assert leaks(THEIRS, hosts["dbpedia"], hosts["search"]) == set()
    assert re.search(f"Sending public identifiers from .* to {hosts['dbpedia'].authority}", result.err)


@pytest.mark.parametrize(
    ("first", "second"), [("theirs", "wikidata"), ("wikidata", "theirs"), ("theirs", "ours")]
)
def test_the_check_between_two_targets_sends_nothing_of_a_private_one(align, hosts, tmp_path, first, second):
    (tmp_path / "one.csv").write_text(f"name,ORCID\nMara Lindqvist,{ORCID}\n")
    targets = [name if name == "wikidata" else hosts[name].url for name in (first, second)]
    result = align("--input", tmp_path / "one.csv", "--target", targets[0], "--target", targets[1])
    assert [row["status"] for row in result.rows] == ["matched", "matched"]
    assert leaks(THEIRS, hosts["wikidata"], hosts["search"], hosts["ours"]) == set()
    assert leaks(OURS, hosts["wikidata"], hosts["search"], hosts["theirs"]) == set()


def test_a_run_large_enough_to_be_calibrated_sends_no_other_entitys_name(align, hosts, tmp_path):
    people = [
        f'our:p{n} rdfs:label "Person {n}"@en ; our:badge "B7731{n}" ; our:kin our:k{n} .' for n in range(150)
    ]
    kin = [f'our:k{n} rdfs:label "Zq Kin {n}"@en .' for n in range(150)]
    (tmp_path / "many.ttl").write_text("\n".join([PREFIXES, OUR_GRAPH, *people, *kin]))
    iris = [*OUR_IRIS, *(f"http://zq.invalid/p{n}" for n in range(150))]
    align(*iris, "--source", tmp_path / "many.ttl", "--target", "wikidata")
    assert "Person 149" in received(hosts["wikidata"], hosts["search"])
    assert leaks(OURS, hosts["wikidata"], hosts["search"]) == set()


def test_between_the_public_graphs_nothing_is_held_back_or_announced(align, hosts):
    result = align(f"{DBR}Ramses_II_tank", "--source", f"dbpedia={SAMPLE['dbpedia']}", "--target", "wikidata")
    assert result.rows[0]["status"] == "matched"
    assert "Sending" not in result.err
