"""What the client does with each kind of reply."""

import json

import pytest

from glee_federated.errors import EndpointDown, EndpointUnavailable, QueryRejected, QueryTooHeavy
from glee_federated.sources.http.replies import Fault, Reply, Throttle, judge_select, retry_after
from tests.sources.http.harness import QUERY, ROOT, rows_of, run, select
from tests.support.proxy import HTML, Canned

TWO = rows_of("a", "b")
TRACE = "SPARQL-QUERY: queryStr=SELECT ?s {}\njava.util.concurrent.%s\n\tat example.Task.get(Task.java:1)\n"
RECORDED = ROOT.parent / "shared" / "responses"


def virtuoso(state, message, status=500, query="SELECT ?s {}"):
    return Canned(status, f"Virtuoso {state} Error {message}\n\nSPARQL query:\n{query}")


def qlever(status, exception):
    return Canned(status, json.dumps({"exception": exception, "status": "ERROR"}))


TOO_HEAVY = {
    "blazegraph time-out": Canned(500, TRACE % "TimeoutException"),
    "blazegraph wrapped time-out": Canned(500, TRACE % "ExecutionException: com.x.QueryTimeoutException"),
    "blazegraph stack overflow": Canned(500, TRACE % "ExecutionException: java.lang.StackOverflowError"),
    "cut json with a trace": Canned(200, TWO[:60] + TRACE % "TimeoutException"),
    "long cut json with a trace": Canned(200, rows_of(*"x" * 9000)[:-9] + TRACE % "TimeoutException"),
    "successor time-out": Canned(504, '{"errorType": "backend_timeout", "message": "Too slow"}'),
    "gateway time-out": "504",
    "mirror time-out as 429": qlever(429, "Operation timed out."),
    "qlever out of memory": qlever(500, "Tried to allocate 9 GB, but only 1 GB were available"),
    "qlever late failure": Canned(200, TWO[:60] + "\n !!!!>># An error occurred"),
    "qlever late failure after whole json": Canned(200, TWO + "\n !!!!>># An error occurred"),
    "long url": Canned(414, "<html>URI too long</html>", HTML),
    "large form": Canned(413),
    "anytime 200": Canned(200, TWO, {"X-SQL-State": "S1TAT"}),
    "anytime 206": Canned(206, TWO, {"X-SQL-State": "S1TAT"}),
    "anytime and capped": Canned(200, TWO, {"X-SQL-State": "S1TAT", "X-SPARQL-MaxRows": "2"}),
    "unexplained 206": Canned(206, TWO),
    "anytime 500": virtuoso("S1TAT", "Query did not complete"),
    "SP031": virtuoso("37000", "SP031: SPARQL compiler: too long"),
    "SQ199": virtuoso("37000", "SQ199: Maximum size of a code vector exceeded"),
    "SQ200": virtuoso("42000", "SQ200: Stack overflow in cost model"),
    "long VALUES": virtuoso("37000", "SP030: Too many arguments for standard built-in function", 400),
    "estimate": virtuoso("42000", "The estimated execution time 900 (sec) exceeds the limit of 120 (sec)."),
    "endless": "endless",
}
REJECTED = {
    "SR353": virtuoso("22023", "SR353: Sorted TOP clause specifies too many rows"),
    "TN": virtuoso("42000", "TN...: Exceeded the transitive temp memory"),
    "TR": virtuoso("37000", "TR...: transitive start not given"),
    "XM028": virtuoso("37000", "XM028: noise words only"),
    "XM029": virtuoso("37000", "XM029: Free-text expression: syntax error"),
    "FT370": virtuoso("22023", "FT370: Wildcard word needs at least 4 leading characters"),
    "virtuoso syntax": virtuoso("37000", "SP030: syntax error at '_x'", 400),
    "echo that looks like a time-out": virtuoso("37000", "SP030: syntax error", 400, '"S1TAT SP031"'),
    "blazegraph syntax": Canned(400, TRACE % "ExecutionException: org.openrdf.MalformedQueryException"),
    "blazegraph echo": Canned(400, 'SPARQL-QUERY: queryStr="java.util.concurrent.TimeoutException"'),
    "qlever prefix": qlever(400, "Prefix x was not registered"),
    "label service": Canned(400, '{"errorType": "federation_error", "message": "Not allowed"}'),
}
PASSING = {name: name for name in ("cut", "429", "502", "503", "html", "reset", "stall", "broken")} | {
    "empty": Canned(200),
    "other json": Canned(200, '{"boolean": true}'),
    "unknown 500": Canned(500, "Oops"),
    "deadlock": virtuoso("40001", "SR172: Transaction deadlocked"),
    "Retry-After 0": Canned(429, headers={"Retry-After": "0"}),
}


@pytest.mark.parametrize(
    ("reply", "error"),
    [pytest.param(reply, QueryTooHeavy, id=name) for name, reply in TOO_HEAVY.items()]
    + [pytest.param(reply, QueryRejected, id=name) for name, reply in REJECTED.items()]
    + [(Canned(status), EndpointUnavailable) for status in (401, 403, 407)]
    + [(qlever(403, "The timeout is too long"), EndpointUnavailable)]
    + [(Canned(status), EndpointDown) for status in (404, 405, 410)],
)
def test_what_cannot_succeed_is_not_retried(proxy, tmp_path, reply, error):
    proxy.play(reply)
    with pytest.raises(error) as caught:
        select(tmp_path, proxy.url, largest_reply_mb=1)
    assert caught.type is error
    assert str(caught.value).startswith(proxy.url)
    assert proxy.count == 1


@pytest.mark.parametrize("name", PASSING)
def test_a_passing_fault_is_retried(proxy, tmp_path, name):
    proxy.play(PASSING[name])
    table = select(tmp_path, proxy.url, read_timeout=0.5 if name == "stall" else 30)
    assert [row["s"].value for row in table.rows] == [QUERY, QUERY]
    assert [exchange.query for exchange in proxy.exchanges].count(QUERY) >= 2


@pytest.mark.parametrize("status", [200, 206])
def test_a_row_cap_is_marked(proxy, tmp_path, status):
    proxy.play(Canned(status, TWO, {"X-SPARQL-MaxRows": "2"}))
    assert select(tmp_path, proxy.url).capped
    assert not select(tmp_path, proxy.url).capped


def test_labels_that_look_like_errors_are_data(proxy, tmp_path):
    labels = [TRACE % "TimeoutException", "!!!!>>#", "You have been banned until 2999-01-01T00:00:00Z"]
    proxy.play(Canned(200, rows_of(*labels)))
    assert [row["s"].value for row in select(tmp_path, proxy.url).rows] == labels


def test_a_reply_that_never_ends_in_time_is_too_heavy(proxy, tmp_path):
    proxy.play("endless")
    with pytest.raises(QueryTooHeavy, match="did not end"):
        select(tmp_path, proxy.url, total_timeout=0.2)


def test_an_error_is_one_short_line_that_cannot_drive_a_terminal(proxy, tmp_path):
    proxy.play(Canned(400, "bad \x1b[2J\x9b\u202e\r\nquery " + "x" * 5000))
    with pytest.raises(QueryRejected, match=r"bad .* query") as caught:
        select(tmp_path, proxy.url)
    assert str(caught.value).isprintable()
    assert len(str(caught.value)) < 300


def test_the_request_is_a_form_post_with_one_accept_and_a_proper_agent(proxy, tmp_path):
    select(tmp_path, proxy.url, default_graph="urn:g", contact="ops at the library")
    [sent] = proxy.exchanges
    assert (sent.method, sent.path) == ("POST", "/sparql")
    assert sent.fields == {"query": [QUERY], "default-graph-uri": ["urn:g"]}
    assert sent.headers["accept"] == "application/sparql-results+json"
    assert sent.headers["user-agent"].startswith("glee-federated/")
    assert sent.headers["user-agent"].endswith(" (ops at the library)")


def test_a_303_keeps_the_query(proxy, tmp_path):
    proxy.play(Canned(303, headers={"Location": "/moved"}))
    assert select(tmp_path, proxy.url).rows[0]["s"].value == QUERY
    assert proxy.exchanges[1].path == "/moved"


@pytest.mark.parametrize("location", ["/sparql", "file:///graph", "http://[broken"])
def test_a_redirect_that_leads_nowhere(proxy, tmp_path, location):
    proxy.down(Canned(302, headers={"Location": location}))
    with pytest.raises(EndpointDown, match="redirects"):
        select(tmp_path, proxy.url)


def test_https_never_falls_back_to_plain_text(proxy, tmp_path):
    with pytest.raises(EndpointDown):
        select(tmp_path, proxy.url.replace("http:", "https:"), connect_timeout=0.2)
    assert proxy.count == 0


@pytest.mark.parametrize(
    ("value", "seconds"),
    [
        *[(unusable, 0) for unusable in ("", "0", "-5", "soon", "nan", "Mon, 01 Jan 2001 00:00:00 GMT")],
        ("1000", 1000),
        ("1.5", 1.5),
        ("Sat, 02 Jan 2027 12:02:00 GMT", 120),
    ],
)
def test_retry_after(value, seconds):
    assert retry_after({"retry-after": value, "date": "Sat, 02 Jan 2027 12:00:00 GMT"}) == seconds


def search(tmp_path, proxy, validate=None):
    params = {"search": "Gödel & co", "limit": 5}
    return run(
        tmp_path, lambda client: client.get_json(f"{proxy.url}?format=json", params, validate=validate)
    )


@pytest.mark.parametrize(
    "spoilt",
    [
        "cut",
        "html",
        "partial",
        Canned(200, '{"other": 1}'),
        Canned(200, '{"error": {"code": "ratelimited", "info": "Slow down"}}'),
        Canned(200, '{"error": {"code": "internal_api_error_DBError", "info": "Oops"}}'),
    ],
)
def test_a_search_is_retried(proxy, tmp_path, spoilt):
    proxy.upstream = lambda exchange: Canned(200, '{"search": [{"id": "Q1"}]}')
    proxy.play(spoilt)
    assert search(tmp_path, proxy, lambda document: document["search"]) == {"search": [{"id": "Q1"}]}
    assert proxy.count == 2
    assert proxy.exchanges[1].fields == {"format": ["json"], "search": ["Gödel & co"], "limit": ["5"]}


def test_a_search_error_in_a_200_is_a_failure(proxy, tmp_path):
    proxy.play(Canned(200, '{"error": {"code": "badvalue", "info": "No such language"}}'))
    with pytest.raises(QueryRejected, match="badvalue: No such language"):
        search(tmp_path, proxy)


def test_a_search_api_that_is_down(proxy, tmp_path):
    proxy.down("503")
    with pytest.raises(EndpointDown, match="maintenance"):
        search(tmp_path, proxy)


@pytest.mark.skipif(not RECORDED.is_dir(), reason="the recordings of the public endpoints are not at hand")
def test_recorded_replies():
    expected = {
        # Neither ASK nor DESCRIBE is ever sent, so their replies are no result.
        Fault: ("_ask_", "_describe_"),
        QueryTooHeavy: ("anytime", "timeout"),
        QueryRejected: ("_400_", "sorted_top", "transitive"),
        EndpointUnavailable: ("_403_",),
        Throttle: ("429_edge",),
    }
    for path in RECORDED.glob("*.json"):
        sample = json.loads(path.read_text())
        headers = {name.lower(): value for name, value in sample["headers"].items()}
        reply = Reply(sample["status"], headers, (sample["body"] or "").encode())
        errors = [error for error, marks in expected.items() if any(mark in path.name for mark in marks)]
        if not errors:
            assert judge_select(reply).rows, path.name
            continue
        with pytest.raises(errors[0]) as caught:
            judge_select(reply)
        assert caught.type is errors[0], path.name
