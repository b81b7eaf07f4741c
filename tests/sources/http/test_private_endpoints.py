"""Credentials, redirects and proxies."""

import logging
import traceback
from base64 import b64encode

import pytest

from glee_federated.errors import EndpointError, SettingsError
from glee_federated.sources.http.address import Address
from tests.sources.http.harness import select
from tests.support.proxy import Canned

SECRET = "s3cr3t-value"
BASIC = b64encode(f"reader:{SECRET}".encode()).decode()


def with_password(url):
    return url.replace("//", f"//reader:{SECRET}@")


@pytest.mark.parametrize(
    ("variables", "role", "header"),
    [
        ({"SOURCE_TOKEN": SECRET}, "SOURCE", f"Bearer {SECRET}"),
        ({"TARGET_USER": "reader", "TARGET_PASSWORD": SECRET}, "TARGET", f"Basic {BASIC}"),
        ({"SOURCE_TOKEN": SECRET}, "TARGET", None),
        ({"SOURCE_TOKEN": SECRET}, None, None),
    ],
)
def test_credentials_from_the_environment(proxy, tmp_path, monkeypatch, variables, role, header):
    for name, value in variables.items():
        monkeypatch.setenv(f"GLEE_{name}", value)
    select(tmp_path, proxy.url, credentials_from=role)
    assert proxy.exchanges[0].headers.get("authorization") == header


def test_a_url_carries_its_own_password_key_and_graph(proxy, tmp_path):
    url = f"{with_password(proxy.url)}?default-graph-uri=urn:own&api_key={SECRET}&timeout=9"
    select(tmp_path, url, default_graph="urn:profile")
    [sent] = proxy.exchanges
    assert sent.headers["authorization"] == f"Basic {BASIC}"
    assert sent.path == f"/sparql?timeout=9&api_key={SECRET}"
    assert sent.fields["default-graph-uri"] == ["urn:own"]
    assert Address.parse(url).location == f"{proxy.url}?default-graph-uri=urn:own&timeout=9"
    assert SECRET not in repr(Address.parse(url))


@pytest.mark.parametrize("status", [None, 200, 400, 401, 404, 429, 500, 502, 504])
def test_secrets_stay_out_of_errors_logs_and_state(proxy, tmp_path, caplog, status):
    caplog.set_level(logging.DEBUG)
    proxy.rule = lambda exchange: Canned(status, f"{exchange.path} {exchange.headers['authorization']}")
    if status is None:
        proxy.down()
    notes, hosts = [], {proxy.authority: {"connections": 1, "window": 0.01}}
    with pytest.raises(EndpointError) as caught:
        select(tmp_path, f"{with_password(proxy.url)}?token={SECRET}", notes=notes, hosts=hosts)
    stored = [f"{path} {path.read_text()}" for path in tmp_path.rglob("*") if path.is_file()]
    seen = "".join([*traceback.format_exception(caught.value), caplog.text, *notes, *stored])
    assert SECRET not in seen
    assert BASIC not in seen


def test_secrets_follow_a_redirect_within_the_origin_only(proxy, other, tmp_path):
    proxy.play(
        Canned(307, headers={"Location": "/second"}),
        Canned(307, headers={"Location": f"{other.url}?token={SECRET}&from={SECRET}"}),
    )
    assert select(tmp_path, f"{with_password(proxy.url)}?token={SECRET}").rows
    assert proxy.exchanges[1].headers["authorization"] == f"Basic {BASIC}"
    [sent] = other.exchanges
    assert sent.path == "/sparql"
    assert "authorization" not in sent.headers


def test_secrets_go_up_to_https_and_never_down():
    plain, secure = "http://graph.invalid/sparql", "https://graph.invalid/sparql"
    assert Address.parse(with_password(plain)).redirected(secure).authorization
    assert Address.parse(with_password(secure)).redirected(plain).authorization is None


def test_a_fallback_gets_no_credentials(proxy, other, tmp_path, monkeypatch):
    monkeypatch.setenv("GLEE_SOURCE_TOKEN", SECRET)
    proxy.down(Canned(410))
    select(tmp_path, proxy.url, other.url, credentials_from="SOURCE")
    assert "authorization" not in other.exchanges[0].headers


@pytest.mark.parametrize(
    "url", ["ftp://h/", "http://", "h/sparql", f"http://u:{SECRET}/x@h/", f"http://u:12/{SECRET}@h/"]
)
def test_a_bad_url_is_not_repeated(url):
    with pytest.raises(SettingsError) as caught:
        Address.parse(url)
    assert SECRET not in str(caught.value)


@pytest.mark.parametrize(("name", "value"), [("TOKEN", f"{SECRET}\nmore"), ("PASSWORD", SECRET)])
def test_bad_credentials_name_their_variable(monkeypatch, name, value):
    monkeypatch.setenv(f"GLEE_SOURCE_{name}", value)
    with pytest.raises(SettingsError, match=f"GLEE_SOURCE_{name}") as caught:
        Address.parse("http://127.0.0.1/", "SOURCE")
    assert SECRET not in str(caught.value)


def test_a_proxy_from_the_environment(proxy, other, tmp_path, monkeypatch):
    monkeypatch.setenv("http_proxy", with_password(f"http://{other.authority}"))
    monkeypatch.setenv("no_proxy", "")
    select(tmp_path, proxy.url)
    [sent] = other.exchanges
    assert (sent.path, sent.headers["proxy-authorization"]) == (proxy.url, f"Basic {BASIC}")
    other.down()
    with pytest.raises(EndpointError, match=f"cannot connect to {other.authority}") as caught:
        select(tmp_path, proxy.url)
    assert SECRET not in str(caught.value)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    select(tmp_path, proxy.url)
    assert proxy.count == 1
