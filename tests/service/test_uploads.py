"""From an uploaded table to a downloaded sheet, in a real browser and through the API."""

import csv
import io
import os
import threading
import time

import openpyxl
import pytest
from playwright.sync_api import expect

from glee_federated.service.limits import UPLOAD_BYTES
from tests.service.browsing import choose, click, download, press
from tests.service.people import HEADER, item, write_people
from tests.service.running import serving
from tests.support.graphs import DBR, SAMPLE, WD

HALLER = "id,name,birth date\nh-1,Józef Haller,1873-08-13\n"


def upload(client, content, name="table.csv", **choices):
    content = content.encode() if isinstance(content, str) else content
    return client.post("/api/uploads", files={"file": (name, content)}, params=choices)


def ended(client, started):
    assert started.status_code == 202, started.text
    while (job := client.get(started.headers["Location"]).json())["state"] in ("waiting", "running"):
        time.sleep(0.05)
    return job


def link(client, uploaded, name="own", **choices):
    return client.post(f"/api/uploads/{uploaded.json()['id']}/link", json={"name": name, **choices})


def test_1000_rows_go_from_upload_to_a_workbook_with_review_in_between(page, home, tmp_path):
    graph, table, cells = write_people(tmp_path, 1000)
    with serving(home, None, f"wikidata={graph}") as client:
        page.goto(f"{client.base_url}/upload")
        page.get_by_label("Table").set_input_files(table)
        click(page, "Upload")
        expect(page.locator("h1")).to_have_text("people.csv: 1,000 rows")
        expect(page.get_by_label("Role of Person").locator("option:checked")).to_have_text("Name (detected)")
        choose(page, "Role of Remarks", "ignored")
        choose(page, "Role of Ref", "id")
        click(page, "Link 1,000 rows")

        page, closed = page.context.new_page(), page
        closed.close()
        page.goto(f"{client.base_url}/sets/people/progress")
        expect(page.locator("#bulk")).to_contain_text("1 to 100 of 1,000 rows", timeout=300_000)
        expect(page.locator("#learned")).to_contain_text(
            "Born = date of birth: agrees in 100%", ignore_case=True
        )
        page.get_by_label("Search the rows").fill("00500")
        with page.expect_navigation():
            page.keyboard.press("Enter")
        click(page, cells[500][1], "link")
        expect(page.locator("#source dd")).to_have_text(cells[500])
        press(page, "r", "Rejected")

        click(page, "Review", "link")
        expect(page.locator("#place")).to_have_text("1 of 10 to review")
        page.keyboard.type(f"c{item(7)}")
        press(page, "Enter", "Corrected")
        page.goto(f"{client.base_url}/sets/people/rows?status=matched")
        page.get_by_label("Select the rows of this page").check()
        page.get_by_role("button", name="Select all 979").click()
        click(page, "Accept")
        expect(page.locator("#undo")).to_contain_text("Accepted: 979 rows")
        page.goto(f"{client.base_url}/sets/people/rows?sort=name")
        click(page, "Download", "link")
        file = download(page)

    assert file.suggested_filename == "people.xlsx"
    header, *rows = openpyxl.load_workbook(io.BytesIO(file.path().read_bytes())).active.values
    assert [[cell or "" for cell in row[:4]] for row in (header, *rows)] == [HEADER, *cells]
    unlinked = {500, *range(107, 1000, 100), *range(9, 1000, 100)}
    ids = [row[header.index("match_id")] for row in rows]
    assert ids == [None if number in unlinked else item(number) for number in range(1000)]
    assert not list((home / "uploads").iterdir())


def test_a_file_that_is_misread_is_mended_on_the_page(page, fresh, tmp_path):
    (tmp_path / "old.csv").write_bytes(HALLER.encode("cp1250"))
    page.goto(f"{fresh.base_url}/upload")
    page.get_by_label("Table").set_input_files(tmp_path / "old.csv")
    page.get_by_label("Link it to").select_option(label="a sample of DBpedia")
    click(page, "Upload")
    expect(page.get_by_role("alert")).to_contain_text("old.csv")
    expect(page.get_by_role("button", name="Link")).to_be_disabled()
    choose(page, "Encoding", "cp1250")
    page.get_by_label("Save as").fill("no/name")
    page.get_by_role("button", name="Link 1 row").click()
    expect(page.get_by_role("alert")).to_contain_text("cannot name a set")
    page.get_by_label("Save as").fill("generals")
    page.get_by_role("button", name="Link 1 row").click()
    expect(page.locator("td.target")).to_contain_text("dbr:Józef_Haller")


def test_a_sheet_of_a_workbook_is_linked_through_the_api(fresh):
    book, content = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Nothing here"])
    for line in csv.reader(HALLER.splitlines()):
        (book["People"] if "People" in book else book.create_sheet("People")).append(line)
    book.save(content)
    uploaded = upload(fresh, content.getvalue(), "../book.xlsx", sheet="People")
    read = uploaded.json()
    assert (uploaded.status_code, read["rows"], read["sheets"]) == (201, 1, ["Sheet", "People"])
    assert [(each["role"], each["kind"]) for each in read["columns"]] == [
        ("id", ""),
        ("name", ""),
        ("property", "date"),
    ]
    assert ended(fresh, link(fresh, uploaded, sheet="People"))["state"] == "done"
    sheet = fresh.get("/api/sets/own/export", params={"format": "sheet-csv", "add": "P569"}).text
    (_, row) = csv.reader(sheet.splitlines())
    assert row[:5] + row[-1:] == ["h-1", "Józef Haller", "1873-08-13", "matched", "Q900000017", "1873-08-13"]
    assert "exists already" in link(fresh, upload(fresh, HALLER)).text


def test_a_list_of_iris_is_looked_up_in_the_services_source(fresh):
    assert (
        ended(fresh, link(fresh, upload(fresh, "dbr:Berlin\ndbr:Leopard_1\n", "list.txt")))["state"] == "done"
    )
    assert [row["target"] for row in fresh.get("/api/sets/own/rows").json()] == [f"{WD}Q64", None]
    assert {"name": "name", "value": "Berlin"} in fresh.get("/api/sets/own/rows/1/source").json()


@pytest.mark.parametrize(("target", "found"), [("", f"{WD}Q900000017"), ("source", f"{DBR}Józef_Haller")])
def test_a_single_record_is_aligned_by_its_values(sample, target, found):
    record = {"name": "Józef Haller", "birth date": "1873-08-13", "rank": None}
    row = sample.post("/api/align/record", json={"record": record, "target": target}).json()
    assert (row["status"], row["target"]) == ("matched", found)
    assert [each["source"]["value"] for each in row["explanation"]["values"]] == ["1873-08-13"]


def test_what_is_past_a_limit_or_no_table_is_refused_with_its_cause(fresh, home, monkeypatch):
    assert upload(fresh, HALLER, target="http://127.0.0.1:1/sparql").status_code == 400
    assert upload(fresh, b"x" * (UPLOAD_BYTES + 2**13)).status_code == 413
    assert upload(fresh, "name,remarks\n" + ("Berlin," + "x" * 1000 + "\n") * 2000).json()["rows"] == 2000
    monkeypatch.setattr("glee_federated.service.uploads.linking.UPLOAD_ROWS", 2)
    for content, cause in [
        ("name\na\nb\nc\n", "may have 2"),
        ("", "no rows"),
        (b"\x89PNG\0\xff", "table.csv"),
    ]:
        uploaded = upload(fresh, content)
        assert cause in uploaded.json()["error"]
        assert cause in ended(fresh, link(fresh, uploaded))["error"]
    assert fresh.get("/api/sets").json() == []
    assert fresh.get("/api/uploads/..").status_code == 404


def test_an_upload_expires(fresh, home):
    folder = home / "uploads" / upload(fresh, HALLER, "kept.csv").json()["id"]
    assert "kept.csv" in fresh.get("/upload").text
    os.utime(folder, (0, time.time() - 8 * 86400))
    assert ("kept.csv" in fresh.get("/upload").text, folder.exists()) == (False, False)


def test_a_job_is_shown_while_it_runs_and_can_be_cancelled_and_started_again(page, proxied):
    client, _, target = proxied
    uploaded, go_on = upload(client, HALLER), threading.Event()
    target.rule = lambda exchange: go_on.wait(60) and None
    try:
        assert link(client, uploaded).status_code == 202
        assert link(client, uploaded, "twice").status_code == 409
        page.goto(f"{client.base_url}/sets")
        click(page, "Linking own", "link")
        expect(page.get_by_role("status")).to_contain_text("s so far")
        click(page, "Cancel")
    finally:
        go_on.set()
    assert client.get("/api/sets").json() == []
    click(page, "Back to the table", "link")
    page.get_by_role("button", name="Link 1 row").click()
    expect(page.locator("td.target")).to_contain_text("Q900000017")


def test_a_table_is_linked_to_the_second_of_several_targets(home, tmp_path):
    graph, table, _ = write_people(tmp_path, 5)
    with serving(home, None, f"wikidata={SAMPLE['wikidata']}", f"wikidata={graph}") as client:
        _, second = client.get("/api/targets").json()
        assert "people.ttl" in second["title"]
        ended(client, link(client, upload(client, table.read_bytes()), target=second["id"]))
        assert client.get("/api/sets/own/rows/1").json()["target"] == WD + item(0)
