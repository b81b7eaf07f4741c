"""Reviewing a saved set in a real browser."""

import csv
import io
import re

import pytest
from playwright.sync_api import expect

from tests.service.browsing import choose, click, download, press
from tests.service.running import HOSTILE, odd_graphs, save_doubtful_set
from tests.sets.conftest import live, saved  # noqa: F401 - fixtures
from tests.support.graphs import LINKS, SAMPLE, WD


def decisions(client, name="fleet"):
    return [(row["verdict"] or {}).get("decision") for row in client.get(f"/api/sets/{name}/rows").json()]


@pytest.fixture
def fleet(fresh, glee, tmp_path):
    """The address of a queue of four rows."""
    save_doubtful_set(glee, tmp_path)
    return f"{fresh.base_url}/sets/fleet"


def test_a_queue_is_worked_from_the_keyboard_and_exported(page, fresh, fleet):
    runner_up = fresh.get("/api/sets/fleet/rows/1").json()["candidates"][1]["iri"]
    page.goto(f"{fresh.base_url}/sets")
    click(page, "Review", "link")
    page.get_by_label("Reviewer").fill("Ada Lovelace")
    page.keyboard.press("Escape")
    press(page, "j", "Berlin")
    press(page, "k", "USS Enterprise")
    press(page, "2", "Berlin")
    press(page, "r", "Spitfire")
    press(page, "u", "Berlin")
    press(page, "a", "Spitfire")
    press(page, "r", "Inchon")
    for typed, cause in [("Q404", "has no entity"), ("P31", "is a property")]:
        page.get_by_label("The right target").fill(typed)
        page.keyboard.press("Enter")
        expect(page.get_by_role("alert")).to_contain_text(re.compile(f"Nothing was saved.*{cause}"))
    page.get_by_label("The right target").fill("Q183")
    press(page, "Enter", "Corrected USS Inchon → Germany")
    expect(page.locator(".figure:visible")).to_contain_text("Germany")
    shown = page.locator(".scores b").first.inner_text()
    click(page, "Review", "link")
    expect(page.locator("h1")).to_have_text("Nothing is left to review")
    press(page, "e", "Download")
    choose(page, "Format", "sssom")
    expect(page.locator("#contents")).to_contain_text("holds only links: 1 rejected")
    file = download(page)
    assert file.suggested_filename == "fleet.sssom.tsv"
    lines = [line for line in file.path().read_text().splitlines() if not line.startswith("#")]
    rows = list(csv.DictReader(lines, delimiter="\t"))
    assert [row["object_id"] for row in rows] == [runner_up.replace(WD, "wd:"), "wd:Q64", "wd:Q183"]
    assert {row["author_label"] for row in rows} == {"Ada Lovelace"}
    assert float(rows[2]["confidence"]) == float(shown)


def test_two_tabs_on_one_row_neither_overwrite_nor_undo_each_other(page, fresh, fleet):
    other = page.context.new_page()
    for tab, name in [(page, "Ada"), (other, "Bob")]:
        tab.goto(f"{fleet}/rows/2?status=open")
        tab.get_by_label("Reviewer").fill(name)
        tab.keyboard.press("Escape")
    press(page, "r", "Spitfire")
    press(other, "a", "Rejected Berlin")
    expect(other.get_by_role("alert")).to_contain_text(re.compile("Nothing was saved.*Ada rejected it"))
    assert decisions(fresh)[1] == "rejected"

    press(other, "a", "Spitfire")
    press(page, "u", "Accepted Berlin")
    expect(page.get_by_role("alert")).to_contain_text(
        re.compile("could not be undone.*Bob accepted it", re.S)
    )
    assert decisions(fresh)[1] == "accepted"


def test_undo_goes_several_steps_back_after_moving_on(page, fresh, fleet):
    page.goto(fleet)
    press(page, "a", "Berlin")
    press(page, "r", "Spitfire")
    page.goto(f"{fleet}/rows/1?status=open")
    press(page, "r", "Spitfire")
    press(page, "j", "Inchon")
    for heading, expected in [
        ("Accepted USS Enterprise", ["accepted", "rejected", None, None]),
        ("Needs review Berlin", ["accepted", None, None, None]),
        ("Needs review USS Enterprise", [None] * 4),
    ]:
        press(page, "u", heading)
        assert decisions(fresh) == expected
    expect(page.get_by_role("button", name="Undo")).to_be_hidden()
    expect(page.locator("#history li")).to_have_count(4)


@pytest.mark.parametrize("order", ["sort=row", "sort=confidence&descending=true", "sort=name"])
def test_a_colleagues_verdicts_on_earlier_rows_skip_none_of_mine(page, fresh, fleet, order):
    rows = fresh.get(f"/api/sets/fleet/rows?{order}").json()
    page.goto(f"{fleet}?{order}")
    press(page, "j", rows[1]["label"])
    fresh.put(f"/api/sets/fleet/rows/{rows[0]['id']}/verdict", json={"decision": "rejected"})
    press(page, "r", rows[2]["label"])
    press(page, "j", rows[3]["label"])
    press(page, "a", rows[2]["label"])


def test_a_lost_reply_shows_the_true_state(page, fresh, fleet):
    def lose_the_reply(route):
        route.fetch()
        route.abort()

    page.goto(fleet)
    page.route("**/verdict", lose_the_reply, times=1)
    press(page, "a", "Berlin")
    assert len(fresh.get("/api/sets/fleet/rows/1/history").json()) == 1

    page.route("**/verdict", lose_the_reply)
    page.keyboard.press("r")
    expect(page.get_by_role("alert")).to_contain_text("may or may not be saved")
    page.reload()
    expect(page.locator("h1")).to_contain_text("Rejected Berlin")


@pytest.mark.usefixtures("saved")
def test_the_list_is_searched_sorted_and_judged_in_bulk(page, fresh):
    names = page.locator("td.name a")
    page.goto(f"{fresh.base_url}/sets/set/rows")
    expect(names).to_have_count(len(LINKS))
    for words, found in [
        ("jozef HALLER", "Józef Haller"),
        ("dbr:Berlin", "Berlin"),
        ("Q17216121", "Ramses II tank"),
    ]:
        page.get_by_label("Search the rows").fill(words)
        page.keyboard.press("Enter")
        expect(names).to_have_text([found])
    page.get_by_label("Search the rows").fill("")
    choose(page, "Rows to show", "matched")
    click(page, "Source", "link")
    matched = names.all_inner_texts()
    assert matched == sorted(matched, key=str.lower)

    page.locator("td.tick input").nth(0).click()
    page.locator("td.tick input").nth(2).click(modifiers=["Shift"])
    berlin = next(row for row in fresh.get("/api/sets/set/rows").json() if row["label"] == matched[1])
    fresh.put(f"/api/sets/set/rows/{berlin['id']}/verdict", json={"decision": "accepted", "reviewer": "Bob"})
    click(page, "Reject")
    expect(page.get_by_role("alert")).to_contain_text(re.compile("1 row could not be rejected.*Bob", re.S))
    expect(names).to_have_text(matched[3:])
    click(page, "Undo")
    expect(names).to_have_text([matched[0], *matched[2:]])


@pytest.mark.usefixtures("saved")
def test_a_download_keeps_the_lists_filter_and_says_what_is_left_out(page, fresh):
    page.goto(f"{fresh.base_url}/sets/set/rows?status=matched")
    matched = page.locator("td.name").count()
    click(page, "Download", "link")
    choose(page, "Format", "csv")
    expect(page.locator("#contents")).to_contain_text(f"Left out by the filter: {len(LINKS) - matched} row")
    rows = csv.DictReader(io.StringIO(download(page).path().read_text("utf-8")))
    assert [row["status"] for row in rows] == ["matched"] * matched


def test_quickstatements_of_a_table_ask_for_the_id_property(page, fresh, glee, tmp_path):
    (tmp_path / "own.csv").write_text("id,name,birth date\nh-1,Józef Haller,1873-08-13\n", "utf-8")
    glee("align", "--target", f"wikidata={SAMPLE['wikidata']}", "-i", tmp_path / "own.csv", "--save", "own")
    refused = fresh.get("/api/sets/own/export?format=quickstatements")
    assert (refused.status_code, "would be empty" in refused.text) == (400, True)
    page.goto(f"{fresh.base_url}/sets/own/download?format=quickstatements")
    page.get_by_label("Id property").fill("P214")
    assert download(page).path().read_text() == 'Q900000017\tP214\t"h-1"\n'


def test_a_page_refreshes_against_an_endpoint_and_shows_what_changed(page, fresh, live):  # noqa: F811
    live.save()
    live.glee("review", "set", "--accept", "dbr:Supermarine_Spitfire", "--accept", "dbr:Józef_Haller")
    live.merge("Q900000011", "Q900000101")
    live.delete("Q900000009", "Q900000017")
    page.goto(f"{fresh.base_url}/sets/set/changes")
    page.get_by_role("button", name="Refresh now").click()
    expect(page.locator("#summary")).to_contain_text("0 added, 1 removed, 2 changed")
    click(page, "USS Inchon", "link")
    expect(page.locator("h1")).to_contain_text("lost its link")
    expect(page.locator("#history")).to_contain_text("matched wd:Q900000009 → no match")
    expect(page.locator("#source")).to_contain_text("USS Inchon")

    page.goto(f"{fresh.base_url}/sets/set?status=flagged&sort=name")
    expect(page.locator("h1")).to_contain_text("Józef Haller")
    expect(page.locator("[data-decision=accepted]")).to_have_count(0)
    press(page, "r", "Spitfire")
    expect(page.locator("[data-key=a]")).to_contain_text("Take the new item, wd:Q900000101")
    press(page, "a", "Nothing is left")
    assert live.rows()["Supermarine_Spitfire"]["target"] == f"{WD}Q900000101"


def test_hostile_and_long_labels_stay_text_and_fit_a_phone(page, fresh, glee, tmp_path):
    left, right = odd_graphs(tmp_path)
    sources = ("http://left.example/hostile", "http://left.example/long")
    glee("align", "--source", left, "--target", right, *sources, "--save", "odd")
    verdict = {"decision": "rejected", "reviewer": HOSTILE, "note": HOSTILE}
    fresh.put("/api/sets/odd/rows/1/verdict", json=verdict).raise_for_status()
    page.set_viewport_size({"width": 390, "height": 800})
    for path in ("rows", "rows/2", "download", "changes", "rows/1"):
        page.goto(f"{fresh.base_url}/sets/odd/{path}", wait_until="networkidle")
        assert page.locator("main :is(script, img, [href^=javascript])").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth") <= 390, path
    expect(page.locator("#source")).to_contain_text(HOSTILE)
