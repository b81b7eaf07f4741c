"""The commands and the Python of these pages are run, and must print what the page shows after them."""

import re
import shlex
from pathlib import Path

import openpyxl
import pytest

DOCS = Path(__file__).parents[1] / "docs"
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)


@pytest.fixture
def follow(glee, capsys, tmp_path, monkeypatch):
    """Does what a page says, up to a heading if one is given. Returns the page."""
    monkeypatch.chdir(tmp_path)

    def run(name, until="\0"):
        page, names, printed = (DOCS / name).read_text("utf-8").partition(until)[0], {}, ""
        for language, text in BLOCK.findall(page):
            if language == "csv":
                Path(re.search(r"Save this as `(.+?)`", page)[1]).write_text(text, "utf-8")
            elif language == "sh":
                results = [glee(*shlex.split(line)[1:]) for line in text.splitlines()]
                assert [each.err for each in results if each.code] == []
                printed = results[-1].out + results[-1].err
            elif language == "python":
                exec(text, names)
                printed = capsys.readouterr().out
            else:
                assert text.strip() in printed
        return page

    return run


@pytest.mark.parametrize("name", ["tutorial.md", "python.md"])
def test_a_page_does_what_it_says(follow, name):
    assert "```text" in follow(name)


def test_the_tutorials_table_is_the_workbooks(follow):
    page = follow("tutorial.md", until="## 3.")
    header, _, *shown = (
        [cell.strip() for cell in line.split("|")[1:-1]] for line in re.findall(r"(?m)^\|.*", page)
    )
    own_header, *lines = openpyxl.load_workbook("linked.xlsx").active.values
    assert [[line[own_header.index(name)] or "" for name in header] for line in lines] == shown
