import json
from pathlib import Path

import pytest
from jsonschema import Draft7Validator
from referencing import Registry
from referencing.jsonschema import DRAFT7

from glee_federated.service import limits
from glee_federated.service.reconciliation import routes
from glee_federated.settings.loading import load_settings
from tests.service.running import serving
from tests.support.graphs import DBR, SAMPLE
from tests.support.proxy import Proxy

SCHEMAS = Path(__file__).resolve().parents[3] / "shared" / "reconciliation-0.2"
CARRIER = {
    "query": "USS Enterprise",
    "type": "Q900000005",
    "properties": [{"pid": "P571", "v": "1960-09-24"}],
}
EXTENSION = {
    "ids": ["Q900000008", "Q900000009", "Q1"],
    "properties": [{"id": "P571"}, {"id": "Operator"}, {"id": "P2043"}],
}


def reconcile(client, **queries):
    reply = client.post("/reconcile", data={"queries": json.dumps(queries)}).raise_for_status()
    return {key: each["result"] for key, each in reply.json().items()}


def matches(results):
    return [each["id"] for each in results if each["match"]]


def suggested(client, kind, prefix):
    return [
        each["id"]
        for each in client.get(f"/reconcile/suggest/{kind}", params={"prefix": prefix}).json()["result"]
    ]


@pytest.mark.skipif(not SCHEMAS.is_dir(), reason=f"the specification's schemas are not in {SCHEMAS}")
@pytest.mark.parametrize(
    ("schema", "path", "query"),
    [
        ("manifest", "", {}),
        ("reconciliation-result-batch", "", {"queries": json.dumps({"a": CARRIER, "b": {"query": "zzz"}})}),
        ("data-extension-response", "", {"extend": json.dumps(EXTENSION)}),
        ("data-extension-property-proposal", "/properties", {"type": "Q900000005"}),
        ("suggest-entities-response", "/suggest/entity", {"prefix": "berlin"}),
        ("suggest-types-response", "/suggest/type", {"prefix": "air"}),
        ("suggest-properties-response", "/suggest/property", {"prefix": "len"}),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_replies_follow_the_specification(sample, schema, path, query):
    schemas = {each.stem: json.loads(each.read_text()) for each in SCHEMAS.glob("*.json")}
    registry = Registry().with_resources(
        (each["$id"], DRAFT7.create_resource(each)) for each in schemas.values()
    )
    reply = sample.get(f"/reconcile{path}", params=query).raise_for_status()
    assert list(Draft7Validator(schemas[schema], registry=registry).iter_errors(reply.json())) == []


def test_properties_tell_namesakes_apart_and_a_name_alone_does_not(sample):
    older = {"query": "USS Enterprise", "properties": [{"pid": "launch date", "v": ["1936-10-03"]}]}
    found = reconcile(sample, new=CARRIER, again=CARRIER, old=older, bare={"query": "USS Enterprise"})
    assert [matches(each) for each in found.values()] == [["Q900000008"], ["Q900000008"], ["Q900000007"], []]
    assert {each["id"] for each in found["bare"][:2]} == {"Q900000007", "Q900000008"}
    best = found["new"][0]
    assert best["type"] == [{"id": "Q900000005", "name": "aircraft carrier"}]
    assert [each["id"] for each in best["features"]] == ["S", "H", "D"]
    assert best["score"] > found["new"][1]["score"]


def test_a_reconciled_cell_counts_as_a_neighbour(sample):
    operator = {"pid": "P137", "v": {"id": "Q900000006", "name": "the navy"}}
    found = reconcile(sample, q={"query": "USS Inchon", "properties": [operator]})
    assert matches(found["q"]) == ["Q900000009"]


def test_an_id_gives_its_entity(sample):
    texts = ["Q64", " wd:Q64", "https://www.wikidata.org/wiki/Q64", "Q900000099", "Q404"]
    found = reconcile(sample, **{text: {"query": text} for text in texts})
    assert [matches(each) for each in found.values()] == [["Q64"], ["Q64"], ["Q64"], ["Q900000011"], []]
    assert found["Q64"][0]["type"] == [{"id": "Q515", "name": "city"}]


def test_a_graph_that_hangs_is_an_error_in_time_and_not_an_empty_list(proxied, monkeypatch):
    client, _, target = proxied
    monkeypatch.setattr(routes, "REPLY_SECONDS", 0.3)
    target.latency = 2
    reply = client.post("/reconcile", data={"queries": json.dumps({"q": CARRIER})})
    assert (reply.status_code, reply.headers["Retry-After"]) == (503, "1")
    monkeypatch.setattr(routes, "REPLY_SECONDS", 55)
    target.latency = 0
    assert matches(reconcile(client, q=CARRIER)["q"]) == ["Q900000008"]


def test_odd_queries_get_answers(sample):
    values = [True, None, 1e300, 10**25, "", {"id": "> }"}, "9" * 2000]
    found = reconcile(
        sample,
        limited=CARRIER | {"limit": 1},
        empty={"query": ""},
        quoted={"query": '" } DROP ALL # \\u0022 \x00'},
        nameless={"properties": [{"pid": "", "v": values}]},
    )
    assert [len(each) for each in found.values()] == [1, 0, 0, 0]


@pytest.mark.parametrize(
    ("queries", "code"),
    [
        ("{", 422),
        ("[" * 5000, 422),
        ('{"q": {}}', 422),
        ('{"q": {"query": "\\ud800"}}', 422),
        ('{"q": {"query": "a", "limit": NaN}}', 422),
        (json.dumps({str(n): {"query": "a"} for n in range(limits.BATCH_QUERIES + 1)}), 413),
        (json.dumps({"q": {"query": "a", "type": ["b"] * (limits.VALUES_A_QUERY + 1)}}), 413),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_batches_are_refused(sample, queries, code):
    assert sample.post("/reconcile", data={"queries": queries}).status_code == code


def test_a_failure_is_not_an_empty_list(proxied):
    client, _, target = proxied
    target.down("502")
    reply = client.post("/reconcile", data={"queries": json.dumps({"q": CARRIER})})
    assert (reply.status_code, target.authority in reply.json()["detail"]) == (502, True)


def test_nor_is_a_failure_of_the_search_api(home, sample_on_oxigraph):
    with Proxy() as search:
        search.down("502")
        api = {"api": "wikibase", "url": search.url}
        ours = {"base": "wikidata", "endpoints": [sample_on_oxigraph["wikidata"]], "search": api}
        settings = load_settings(overrides={"profiles": {"ours": ours}, "network": {"retries": 0}})
        with serving(home, SAMPLE["dbpedia"], "ours", config=settings) as client:
            reply = client.post("/reconcile", data={"queries": '{"q": {"query": "Berlinn"}}'})
    assert (reply.status_code, search.authority in reply.json()["detail"]) == (502, True)


def test_a_search_that_cannot_end_in_time_is_left_out(home, sample_on_oxigraph, monkeypatch):
    monkeypatch.setattr(routes, "_SHARE_FOR_SEARCHES", 0)
    with Proxy() as search:
        search.down("stall")
        api = {"api": "wikibase", "url": search.url}
        ours = {"base": "wikidata", "endpoints": [sample_on_oxigraph["wikidata"]], "search": api}
        settings = load_settings(overrides={"profiles": {"ours": ours}})
        with serving(home, SAMPLE["dbpedia"], "ours", config=settings) as client:
            found = reconcile(client, sure=CARRIER, misspelt={"query": "Berlinn"})
    assert [matches(each) for each in found.values()] == [["Q900000008"], []]


def test_a_querys_type_keeps_out_another_kind_of_thing(sample):
    egypt = [{"pid": "country", "v": "Egypt"}]
    found = reconcile(
        sample, **{kind: {"query": "Ramses II", "type": kind, "properties": egypt} for kind in ("Q5", "Q728")}
    )
    assert [each[0]["id"] for each in found.values()] == ["Q900000002", "Q17216121"]


def test_suggestions(sample):
    reconcile(sample, q=CARRIER)
    assert suggested(sample, "entity", "berlin") == suggested(sample, "entity", "Q64") == ["Q64"]
    assert suggested(sample, "type", "aircraft car") == ["Q900000005", "aircraft car"]
    assert suggested(sample, "property", "incep") == ["P571", "incep"]
    assert suggested(sample, "property", "P571") == ["P571"]


def test_the_preview_explains_the_query(fresh):
    assert "aircraft carrier" in fresh.get("/reconcile/preview?id=Q900000008").text
    reconcile(fresh, q=CARRIER)
    assert "1960-09-24" in fresh.get("/reconcile/preview?id=Q900000008").text
    assert "Why it lost" in fresh.get("/reconcile/preview?id=Q900000007").text


def test_extension_keeps_units_and_precision(sample):
    rows = sample.post("/reconcile", data={"extend": json.dumps(EXTENSION)}).json()["rows"]
    navy = [{"id": "Q900000006", "name": "United States Navy"}]
    assert rows == {
        "Q900000008": {
            "P571": [{"date": "1960-09-24T00:00:00Z"}],
            "Operator": navy,
            "P2043": [{"str": "342 m"}],
        },
        "Q900000009": {"P571": [{"str": "1969"}], "Operator": navy, "P2043": []},
        "Q1": {"P571": [], "Operator": [], "P2043": []},
    }
    proposed = sample.get("/reconcile/properties?type=Q900000005").json()["properties"]
    assert {each["name"] for each in proposed} == {"inception", "length", "operator"}


def test_properties_are_proposed_from_an_endpoint(proxied):
    proposed = proxied[0].get("/reconcile/properties?type=Q900000005").json()["properties"]
    assert {each["name"] for each in proposed} == {"inception", "length", "operator"}


def test_ids_of_other_graphs_come_back_as_they_went(home, odd):
    with serving(home, f"wikidata={SAMPLE['wikidata']}", f"dbpedia={SAMPLE['dbpedia']}") as client:
        assert client.get("/reconcile").json()["identifierSpace"] == DBR
        assert reconcile(client, q={"query": "Józef Haller"})["q"][0]["id"] == "Józef_Haller"
        found = reconcile(
            client, **{text: {"query": text} for text in ("Józef_Haller", "dbr:Leopard_II", "Egypt")}
        )
        assert [(each[0]["id"], each[0]["match"]) for each in found.values()] == [
            ("Józef_Haller", True),
            ("Leopard_2", False),
            ("Egypt", False),
        ]
        assert suggested(client, "entity", "Józef_Haller") == ["Józef_Haller"]
    assert suggested(odd, "entity", "http://right.example/long") == ["http://right.example/long"]
