import pytest

from glee_federated.service.access import Access
from glee_federated.settings.loading import load_settings
from tests.service.running import save_doubtful_set, serving
from tests.support.graphs import SAMPLE

TOKEN = "a-secret-of-enough-length"
OTHER_SITE = {"Origin": "http://other.example", "Sec-Fetch-Site": "cross-site"}
REFINE = "http://127.0.0.1:3333"
QUERY = {"queries": '{"q": {"query": "Berlin"}}'}


@pytest.mark.parametrize(
    "options", [("--host", "0.0.0.0"), ("--host", ""), ("--allow-host", "glee.example")], ids=str
)
def test_beyond_loopback_it_needs_a_token(glee, monkeypatch, options):
    monkeypatch.delenv("GLEE_SERVICE_TOKEN", raising=False)
    result = glee("serve", "--sample", *options)
    assert (result.code, "GLEE_SERVICE_TOKEN" in result.err) == (2, True)


def test_a_short_token_is_refused(glee, monkeypatch):
    monkeypatch.setenv("GLEE_SERVICE_TOKEN", "1234")
    assert glee("serve", "--sample").code == 2


def test_the_token_guards_everything_but_health(home):
    with serving(home, access=Access(token=TOKEN)) as client:
        for path in (
            "/",
            "/api/align?iri=dbr:Berlin",
            "/api/sets",
            "/reconcile",
            "/metrics",
            "/openapi.json",
        ):
            assert client.get(path).status_code == 401
            assert client.get(path, headers={"Authorization": f"Bearer {TOKEN}x"}).status_code == 401
            assert client.get(path, headers={"Authorization": b"Basic \xff"}).status_code == 401
            assert client.get(path, headers={"Authorization": f"Bearer {TOKEN}"}).status_code == 200
            assert client.get(path, auth=("anyone", TOKEN)).status_code == 200
        assert client.get("/healthz").status_code == 200

        manifest = client.get(f"/key/{TOKEN}/reconcile").json()
        suggest = manifest["suggest"]["entity"]
        assert client.get(suggest["service_url"] + suggest["service_path"] + "?prefix=Berlin").json()[
            "result"
        ]
        assert client.get(manifest["preview"]["url"].replace("{{id}}", "Q64")).status_code == 200
        assert client.get("/key/wrong/reconcile").status_code == 401
        assert client.get(f"/key/{TOKEN}/api/sets").status_code == 401
        assert TOKEN not in client.get("/metrics", auth=("", TOKEN)).text


def test_a_strange_host_is_refused(sample):
    assert sample.get("/api/sets", headers={"Host": "rebound.example"}).status_code == 400
    for host in ("localhost:1", "[::1]:1"):
        assert sample.get("/api/sets", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize(
    "headers", [OTHER_SITE, {"Origin": "null"}, {"Sec-Fetch-Site": "same-site"}], ids=str
)
def test_another_site_can_neither_change_nor_read_a_set(fresh, glee, tmp_path, headers):
    save_doubtful_set(glee, tmp_path)
    row = fresh.get("/api/sets/fleet/rows").json()[0]
    replies = [
        fresh.put(
            f"/api/sets/fleet/rows/{row['id']}/verdict", json={"decision": "accepted"}, headers=headers
        ),
        fresh.post("/api/sets/fleet/refresh", headers=headers | {"Sec-Fetch-Dest": "document"}),
        fresh.get("/api/sets/fleet/rows", headers=headers),
        fresh.get("/api/align?iri=dbr:Berlin", headers=headers),
    ]
    assert {reply.status_code for reply in replies} == {403}
    assert fresh.get("/api/sets/fleet/rows").json()[0] == row


def test_a_shared_link_opens_but_cannot_be_framed(sample):
    reply = sample.get(
        "/?q=dbr:Berlin", headers={"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
    )
    assert reply.status_code == 200
    assert reply.headers["content-security-policy"].endswith("frame-ancestors 'none'")


def test_any_site_may_reconcile_against_the_sample_but_not_read_a_preview(sample):
    reply = sample.post("/reconcile", data=QUERY, headers=OTHER_SITE)
    assert (reply.status_code, reply.headers["access-control-allow-origin"]) == (200, "*")
    assert sample.get("/reconcile/preview?id=Q64", headers=OTHER_SITE).status_code == 403
    framed = sample.get("/reconcile/preview?id=Q64", headers=OTHER_SITE | {"Sec-Fetch-Dest": "iframe"})
    assert (framed.status_code, "access-control-allow-origin" in framed.headers) == (200, False)


@pytest.mark.parametrize("how", ["file", "url", "own profile", "changed default"])
def test_no_site_may_reconcile_against_a_private_target(home, tmp_path, sample_on_oxigraph, how):
    url, copy = sample_on_oxigraph["wikidata"], tmp_path / "wikidata.ttl"
    copy.write_bytes(SAMPLE["wikidata"].read_bytes())
    target, profiles = {
        "file": (f"wikidata={copy}", {}),
        "url": (f"wikidata={url}", {}),
        "own profile": ("ours", {"ours": {"base": "wikidata", "endpoints": [url]}}),
        "changed default": (None, {"wikidata": {"endpoints": [url]}}),
    }[how]
    settings = load_settings(overrides={"profiles": profiles, "alignment": {"search_api": False}})
    with serving(
        home, SAMPLE["dbpedia"], target, config=settings, access=Access(origins=(REFINE,))
    ) as client:
        refused = client.post("/reconcile", data=QUERY, headers=OTHER_SITE)
        invited = client.post("/reconcile", data=QUERY, headers=OTHER_SITE | {"Origin": REFINE})
    assert (refused.status_code, "access-control-allow-origin" in refused.headers) == (403, False)
    assert (invited.status_code, invited.headers["access-control-allow-origin"]) == (200, REFINE)


def test_a_public_target_is_known_by_its_host(home):
    """Offline, so nothing is sent; the manifest needs no request."""
    settings = load_settings(overrides={"network": {"offline": True}})
    with serving(home, SAMPLE["dbpedia"], "wikidata", config=settings) as client:
        assert client.get("/reconcile", headers=OTHER_SITE).headers["access-control-allow-origin"] == "*"
        assert client.get("/api/align?iri=dbr:Berlin", headers=OTHER_SITE).status_code == 403
