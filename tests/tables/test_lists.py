import gzip
import io

import pytest
from openpyxl import Workbook

from glee_federated.tables.files import LARGEST_MB
from glee_federated.tables.lists import read_iris
from tests.support.graphs import DBR

# The repeat must be kept, and the commas are part of the IRIs.
ENTRIES = ["dbr:Paris,_Texas", "dbr:Józef_Haller", "dbr:10,000_Maniacs", "Q64", "dbr:Józef_Haller"]


def lines(form, end="\n"):
    return "".join(form.format(entry) + end for entry in ENTRIES)


SAVED = {
    "plain.txt": lines("{}"),
    "windows.txt": "\ufeff" + lines("{}", "\r\n"),
    "old-mac.txt": lines("{}", "\r"),
    "airy.txt": "# my list\n\n" + lines("  {} \n"),
    "one-line.txt": " ".join(ENTRIES),
    "unquoted.csv": "IRI\n" + lines("{}"),
    "quoted.csv": lines('"{}"'),
    "columns.csv": "note,Source\n" + lines('x,"{}"\n,'),
    "semicolons.csv": "sep=;\nMy list;;\n;;\nURI;note;\n" + lines("{};a, b;"),
    "query.csv": "film,filmLabel\n" + lines('"{}",x'),
    "bare.tsv": lines("7\t{}"),
}


@pytest.mark.parametrize("name", SAVED)
def test_a_list_reads_the_same_however_it_was_saved(tmp_path, name):
    (tmp_path / name).write_bytes(SAVED[name].encode())
    assert read_iris(tmp_path / name) == ENTRIES


def test_a_lone_iri_keeps_its_comma(tmp_path):
    (tmp_path / "one.txt").write_text("dbr:1,2-Dichloroethane\n")
    assert read_iris(tmp_path / "one.txt") == ["dbr:1,2-Dichloroethane"]


def test_packed_and_workbook_lists(tmp_path):
    (tmp_path / "list.txt.gz").write_bytes(gzip.compress(lines("{}").encode()))
    book = Workbook()
    for row in [["My list"], [], ["Item", "Note"], *([entry, 1] for entry in ENTRIES)]:
        book.active.append(row)
    book.save(tmp_path / "list.xlsx")
    assert read_iris(tmp_path / "list.txt.gz") == read_iris(tmp_path / "list.xlsx") == ENTRIES


def test_a_malformed_entry_on_standard_input_fails_alone(glee, monkeypatch):
    piped = b"dbr:Leopard_2\nnot an IRI\ndbr:Nothing\ndbr:Leopard_2\n"
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(piped)))
    result = glee("align", "--sample", "--input", "-", "--format", "jsonl")
    assert result.code == 1
    assert [(row["source"], row["status"]) for row in result.rows] == [
        (f"{DBR}Leopard_2", "matched"),
        ("not an IRI", "error"),
        (f"{DBR}Nothing", "not_found"),
        (f"{DBR}Leopard_2", "matched"),
    ]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("latin.txt", "dbr:Berlin\ndbr:Köln\n".encode("cp1252"), "line 2: this is not utf-8"),
        ("wide.txt", "dbr:Berlin\n".encode("utf-16-le"), "not utf-8"),
        ("old.xls", b"\xd0\xcf\x11\xe0....", "as an .xlsx, .xls or .ods workbook"),
        ("cut.xlsx", b"PK\x03\x04....", "as an .xlsx, .xls or .ods workbook"),
        ("cut.txt.gz", gzip.compress(b"dbr:Berlin")[:-9], "cannot read"),
        ("open.csv", b'iri,note\ndbr:Berlin,"never closed\nQ64,x\n', "line 2: a quote"),
        ("long.txt", b"\n" * 2_000_001, "over 2,000,000 rows"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_file_is_refused_with_its_cause(glee, tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    result = glee("align", "--sample", "--input", tmp_path / name)
    assert (result.code, result.out) == (2, "")
    assert cause in result.err


def test_a_file_past_the_limit_is_refused(glee, tmp_path):
    with (tmp_path / "huge.txt").open("wb") as file:
        file.truncate(LARGEST_MB * 2**20 + 1)
    result = glee("align", "--sample", "--input", tmp_path / "huge.txt")
    assert result.code == 2
    assert f"over {LARGEST_MB} MB" in result.err


def test_another_encoding_is_an_option(glee, tmp_path):
    (tmp_path / "list.txt").write_bytes("dbr:Józef_Haller\n".encode("cp1252"))
    result = glee("align", "--sample", "-i", tmp_path / "list.txt", "--encoding", "cp1252", "-f", "jsonl")
    assert [row["source"] for row in result.rows] == [f"{DBR}Józef_Haller"]


@pytest.mark.parametrize("header", ["wikidata", "Wikidata ID", "link"])
def test_the_name_of_a_site_above_a_list_is_its_header(tmp_path, header):
    (path := tmp_path / "items.csv").write_text(f"{header}\nQ64\nQ183\n")
    assert read_iris(path) == ["Q64", "Q183"]
