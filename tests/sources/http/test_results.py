import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from glee_federated.model.terms import Term
from glee_federated.sources.sparql.results import Unreadable, read_rows

quick = settings(max_examples=100, derandomize=True, deadline=None, database=None)
optional = st.none() | st.text(max_size=5)
kinds = st.sampled_from(["uri", "literal", "typed-literal", "bnode"])
terms = st.builds(Term, kinds, st.text() | st.text('\\U"u0001dD8𛀀'), optional, optional)
tables = st.lists(st.dictionaries(st.text(min_size=1, max_size=3), terms, max_size=3), max_size=4)


def document(rows, **options):
    def binding(term):
        fields = {
            "type": term.type,
            "value": term.value,
            "datatype": term.datatype,
            "xml:lang": term.language,
        }
        return {name: value for name, value in fields.items() if value is not None}

    bindings = [{name: binding(term) for name, term in row.items()} for row in rows]
    return json.dumps({"head": {}, "results": {"bindings": bindings}, "meta": {}}, **options)


@quick
@given(tables, st.booleans())
def test_rows_survive(rows, ascii_only):
    assert read_rows(document(rows, ensure_ascii=ascii_only).encode()) == rows


@quick
@given(tables)
def test_rows_survive_the_long_escapes_of_older_virtuoso(rows):
    rows = [*rows, {"s": Term("literal", "𛀀")}]
    text = document(rows, ensure_ascii=False)
    escaped = "".join(char if ord(char) <= 0xFFFF else f"\\U{ord(char):08X}" for char in text)
    assert read_rows(escaped.encode()) == rows


@quick
@given(tables, st.data())
def test_no_cut_document_is_read(rows, data):
    body = document(rows, ensure_ascii=False).encode()
    with pytest.raises(Unreadable):
        read_rows(body[: data.draw(st.integers(0, len(body) - 1))])


@pytest.mark.parametrize(
    ("written", "read"),
    [
        (rb"\U0001B000 \\U0001B000", "𛀀 \\U0001B000"),
        (rb"\U00000022", '"'),
        (rb"\UFFFFFFFF", "\ufffd"),
        (rb"a\ud83d \ud83d\ude00", "a\ufffd 😀"),
        (b"caf\xe9", "caf\ufffd"),
        (b"a\x01b", "a\x01b"),
    ],
)
def test_an_odd_label_does_not_spoil_its_reply(written, read):
    body = b'{"results": {"bindings": [{"s": {"type": "literal", "value": "%s"}}]}}' % written
    assert read_rows(body) == [{"s": Term("literal", read)}]


@pytest.mark.parametrize(
    ("lexical", "datatype"), [("1912-4-20", "date"), ("2001-01-01T00:00:00", "gYear"), ("x", "langString")]
)
def test_an_ill_typed_literal_is_passed_on(lexical, datatype):
    rows = [{"s": Term("typed-literal", lexical, f"urn:{datatype}")}]
    assert read_rows(document(rows).encode()) == rows


@pytest.mark.parametrize(
    "body",
    [b"", b"[]", b'{"results": {}}', b'{"results": {"bindings": [{"s": {}}]}}', b'{"x":' + b"[" * 100_000],
    ids=range(5),
)
def test_other_documents_are_unreadable(body):
    with pytest.raises(Unreadable):
        read_rows(body)
