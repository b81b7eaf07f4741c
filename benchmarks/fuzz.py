"""Fuzz what reads untrusted text. Needs `pip install atheris`.

python benchmarks/fuzz.py -max_total_time=120
"""

import json
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import atheris
from pyoxigraph import Store

with atheris.instrument_imports(include=["glee_federated"]):
    from glee_federated.errors import EndpointError, InputError
    from glee_federated.model.terms import XSD, iri, literal
    from glee_federated.sources.http.replies import Ban, Fault, Moved, Reply, judge_search, judge_select
    from glee_federated.sources.sparql.results import Unreadable, read_rows
    from glee_federated.sources.sparql.syntax import written
    from glee_federated.text.literals import read_literal

ONE_ROW = b'{"results": {"bindings": [{"s": {"type": "literal", "value": %s}}]}}'
STATUSES = (200, 206, 303, 400, 403, 429, 500, 503)
SEEDS = (
    ONE_ROW % rb'"a \\ \U0001B000 \ud83d\ude00 \ud83d", "xml:lang": "en"',
    b"Virtuoso 37000 Error SP031: too long\n\nSPARQL query:",
    b'{"results": \njava.util.concurrent.TimeoutException\n!!!!>>#',
    b'{"status": "ERROR", "exception": "timed out", "error": {"code": "maxlag", "info": ""}}',
    b"You have been banned until 2027-01-02T03:04:05.678Z",
    b"Sat, 02 Jan 2027 12:00:00 +0100",
    b"<html><style></style><h1>Down</h1></html>",
)


def any_reply_gets_a_verdict(data):
    headers = {"retry-after": data[:60].decode("latin-1")}
    for status in STATUSES:
        for judge in (judge_select, lambda reply: judge_search(reply, None)):
            with suppress(EndpointError, Fault, Ban, Moved):
                judge(Reply(status, headers, data))


def rows_hold_only_encodable_text(data):
    for body in (data, ONE_ROW % (b'"' + data + b'"')):
        with suppress(Unreadable):
            for row in read_rows(body):
                for term in row.values():
                    term.value.encode()


def repair_changes_no_sound_text(data):
    text = data.decode("utf-8", "replace")
    # The long escape in front forces the repair.
    body = ONE_ROW % (rb'"\U0001B000' + json.dumps(text, ensure_ascii=len(data) % 2 == 0).encode()[1:])
    assert read_rows(body)[0]["s"].value == "\U0001b000" + text


def text_stays_text_in_a_query(data):
    text = data.decode("utf-8", "replace")
    for term in (literal(text), iri(f"http://example.org/{text}")):
        with suppress(InputError):
            query = f"SELECT ?x WHERE {{ VALUES ?x {{ {written(term)} }} }}"
            try:
                assert [row["x"].value for row in Store().query(query)] == [term.value]
            except SyntaxError:
                # Oxigraph holds an IRI to RFC 3987, which is stricter than SPARQL's grammar.
                assert term.is_iri


def any_literal_can_be_read(data):
    for datatype in (None, f"{XSD}date", f"{XSD}double", f"{XSD}gYear", "urn:unit"):
        str(read_literal(literal(data.decode("utf-8", "replace"), datatype=datatype), {}))


CHECKS = (
    any_reply_gets_a_verdict,
    rows_hold_only_encodable_text,
    repair_changes_no_sound_text,
    text_stays_text_in_a_query,
    any_literal_can_be_read,
)


def check_all(data):
    for check in CHECKS:
        check(data)


if __name__ == "__main__":
    with TemporaryDirectory(prefix="glee-fuzz-") as corpus:
        for number, seed in enumerate(SEEDS):
            Path(corpus, str(number)).write_bytes(seed)
        atheris.Setup([*sys.argv, corpus], check_all)
        atheris.Fuzz()
