"""No row of a file is lost, and what is too large is refused."""

import zipfile
from pathlib import Path

import pytest
import xlsxwriter

from glee_federated.errors import InputError
from glee_federated.settings.loading import load_settings
from glee_federated.tables.reading import read_table, table_of

SETTINGS = load_settings()
CLEAN = "name\tbirth date\tHeight (m)\r\nJózef Haller\t1950-02-03\t1.7\r\n"
ODS = """\
<office:document-content xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0"
 xmlns:table="urn:oasis:names:tc:opendocument:xmlns:table:1.0" xmlns:text="urn:oasis:names:tc:opendocument:xmlns:text:1.0">
<office:body><office:spreadsheet><table:table table:name="People"><table:table-row>{}{}{}</table:table-row><table:table-row>{}\
<table:table-cell office:value-type="date" office:date-value="1950-02-03"/>\
<table:table-cell office:value-type="float" office:value="1.7"/><table:table-cell table:number-columns-repeated="16381"/>\
</table:table-row><table:table-row table:number-rows-repeated="1048574"><table:table-cell table:number-columns-repeated="16384"/>\
</table:table-row></table:table></office:spreadsheet></office:body></office:document-content>"""


@pytest.fixture
def read(tmp_path):
    def written(content, name="table.csv"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read_table(tmp_path / name, SETTINGS)

    return written


def labels(table):
    return [each if isinstance(each, str) else each.entity.label for each in table.sources()]


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le"])
def test_a_byte_order_mark_names_the_encoding(read, encoding):
    assert read(f"\ufeff{CLEAN}".encode(encoding)).records() == read(CLEAN).records()


def test_a_message_about_an_encoding_names_the_option(read):
    with pytest.raises(InputError, match=r"line 2: .* --encoding cp1252"):
        read(CLEAN.encode("cp1252"))


def test_old_and_open_workbooks_are_read(read, tmp_path):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    with zipfile.ZipFile(tmp_path / "people.ods", "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest/>")
        book.writestr(
            "content.xml", ODS.format(*map(cell.format, ["name", "birth date", "Height (m)", "Józef Haller"]))
        )
    for path in (tmp_path / "people.ods", Path(__file__).with_name("people.xls")):
        assert read_table(path, SETTINGS).records() == read(CLEAN).records()


@pytest.mark.parametrize(
    ("text", "sources"),
    [
        ("rank,iri\n#1,dbr:A\n#2,#N/A\n# a remark\n#tag,dbr:C\n", ["dbr:A", "#N/A", "dbr:C"]),
        ("dbr:A\n#N/A\n#dbr:B\n#REF!\n", ["dbr:A", "#N/A", "#REF!"]),
        ("name,year\n#1 Crush,1996\n#MeToo,2017\n#N/A,2000\n", ["#1 Crush", "#MeToo", ""]),
        ("name\n#1 Crush\n#MeToo\nLund, Ada\n", ["#1 Crush", "#MeToo", "Lund, Ada"]),
        ("```csv\nname,year\nAda,1901\n```\n", ["Ada"]),
        ("#id,name\n1,Ada\n", ["Ada"]),
        ("#,name\n1,Ada\n", ["Ada"]),
        ('name\tyear\n"Heroes\t1977\nLow\t1977\nSingle 12"\t1980\n', ['"Heroes', "Low", 'Single 12"']),
        ('name\tyear\n"Weird Al" Lund\t1959\n"Ada ""A"" Berg"\t1960\n', ['"Weird Al" Lund', 'Ada "A" Berg']),
        ('name\tnote\nAda\t"two\nlines"\nEva\tx\n', ["Ada", "Eva"]),
        ("Ada Lund\nBerg, Eva\nIda Holm\n", ["Ada Lund", "Berg, Eva", "Ida Holm"]),
        ("Lund, Ada\nBerg, Eva\n", ["Lund, Ada", "Berg, Eva"]),
        ("Artist\nAda Lund\n", ["Ada Lund"]),
        ("Who,Kind\nAda Lund,person\nNordvik,company\n", ["Ada Lund", "Nordvik"]),
        ("Wer,Was\nAda Lund,artist\nEva Berg,Title\n", ["Ada Lund", "Eva Berg"]),
        ("0,1\nAda Lund,1901\n", ["Ada Lund"]),
        (f"name,shape\nOslo,{'1 ' * 100_000}\n", ["Oslo"]),
    ],
    ids=lambda value: "",
)
def test_every_row_is_a_source(read, text, sources):
    assert labels(read(text, "table.txt")) == sources


def test_the_users_own_cells_are_kept_beside_the_sources(read):
    table = read("My list\n\nName ,Born,\n  Ada&amp;Co[1] ,n/a\n,,\nEva\n")
    assert (table.header, table.cells) == (["Name ", "Born"], [["  Ada&amp;Co[1] ", "n/a"], ["Eva", ""]])
    assert labels(table) == ["Ada&Co", "Eva"]
    assert labels(table_of(["name"], [["Ada"], [""], ["name"]], SETTINGS)) == ["Ada", "", "name"]
    assert table_of(["name", "note"], [["Ada", ""]], SETTINGS).cells == [["Ada", ""]]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("name" + "," * 20_000 + "\n", "over 16,384 columns"),
        (("," * 16_000 + "\n") * 2_000, "over 30,000,000 cells"),
    ],
    ids=["wide", "large"],
)
def test_a_flood_of_commas_is_refused(read, text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


def test_a_far_format_costs_nothing_and_a_far_value_is_refused(tmp_path):
    def saved(far):
        with xlsxwriter.Workbook(tmp_path / "far.xlsx") as book:
            sheet = book.add_worksheet()
            sheet.write_column("A1", ["name", "Ada"])
            sheet.write("XFD1048576", far, book.add_format({"bold": True}))
        return tmp_path / "far.xlsx"

    assert labels(read_table(saved(None), SETTINGS)) == ["Ada"]
    with pytest.raises(InputError, match="delete stray columns"):
        read_table(saved("x"), SETTINGS)
