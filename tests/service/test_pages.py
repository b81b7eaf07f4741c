import re
from threading import Event

import pytest
from playwright.sync_api import expect

from glee_federated.service import pages
from tests.service.running import HOSTILE, odd_graphs
from tests.support.graphs import LINKS
from tests.support.proxy import HTML, Canned, Proxy

OVERFLOWING_WORDS = """[...document.querySelectorAll(".figure :is(a, g) text")].filter((text) => {
    const inner = text.getBoundingClientRect();
    const outer = text.parentNode.querySelector("rect").getBoundingClientRect();
    return inner.left < outer.left || inner.right > outer.right || inner.bottom > outer.bottom;
}).map((text) => text.textContent)"""


def look_up(page, client, text, kind=""):
    page.goto(str(client.base_url))
    page.get_by_label("IRI or name").fill(text)
    page.get_by_label("Type of a name").fill(kind)
    with page.expect_navigation():
        page.keyboard.press("Enter")


def test_a_look_up_shows_why_under_an_address_that_can_be_shared(page, sample):
    look_up(page, sample, "dbr:USS_Enterprise_(CV-6)")
    page.goto(page.url)
    expect(page.locator("h1")).to_have_text("✓ Matched USS Enterprise (CV-6) → USS Enterprise")
    expect(page.locator(".figure:visible")).to_contain_text("251.4 m")
    expect(page.locator(".candidates")).to_contain_text("Why it lost")
    *weights, score = (
        float(text.replace("−", "-")) for text in page.locator(".waterfall td:nth-child(2)").all_inner_texts()
    )
    assert sum(weights) == pytest.approx(score, abs=0.1)
    page.get_by_text("What the numbers and colours mean").click()
    expect(page.locator(".legend dd:visible")).to_contain_text(["language model", "classes", "values"])


def test_a_runner_up_is_headed_as_one_and_leads_back(page, sample):
    look_up(page, sample, "dbr:USS_Enterprise_(CV-6)")
    page.get_by_text("Draw this one").first.click()
    expect(page.locator("h1")).to_contain_text("Runner-up")
    expect(page.locator(".figure:visible")).to_contain_text("wd:Q900000008")
    assert page.locator(".matched").count() == 0
    page.get_by_text("Back to the best candidate").click()
    expect(page.locator("h1")).to_contain_text("Matched")


def test_a_typed_names_runner_up_can_be_drawn_and_downloaded(page, sample):
    look_up(page, sample, "USS Enterprise", "aircraft carrier")
    runner_up = page.locator(".candidates .iri").first.inner_text()
    page.get_by_text("Draw this one").first.click()
    expect(page.locator(".figure:visible")).to_contain_text(runner_up)
    with page.expect_download() as download:
        page.get_by_role("link", name="SVG").click()
    assert runner_up in download.value.path().read_text()


def test_the_start_page_names_the_graphs(sample, odd):
    assert all(
        words in sample.get("/").text for words in ("sample of DBpedia", "sample of Wikidata", "is small")
    )
    own = odd.get("/").text
    assert ("left.ttl" in own, "right.ttl" in own, "dbr:" in own, "is small" in own) == (
        True,
        True,
        False,
        False,
    )


def test_a_name_is_looked_up_in_the_source_graph_too(page, sample):
    look_up(page, sample, "Józef Haller")
    expect(page.locator("h1")).to_contain_text("Matched")
    expect(page.locator("main")).to_contain_text("this is the name of dbr:Józef_Haller")
    page.get_by_text("look up the name alone").click()
    expect(page.locator(".namesakes")).to_contain_text("dbr:Józef_Haller")
    expect(page.locator(".figure:visible")).not_to_contain_text("1873")


@pytest.mark.parametrize("ending", ["?lang=en", "/", "/?lang=en&x=1"])
def test_parameters_and_a_last_slash_make_no_difference(sample, odd, ending):
    for client, address in ((sample, "https://dbpedia.org/page/Berlin"), (odd, "http://left.example/long")):
        plain, other = (client.get("/", params={"q": each}) for each in (address, address + ending))
        assert other.status_code == 200
        assert re.findall("<h1>.*", other.text) == re.findall("<h1>.*", plain.text)


def test_the_three_kinds_of_empty_page_differ_and_say_what_to_do(page, proxied):
    client, _, target = proxied

    def shown(text, advice):
        look_up(page, client, text)
        expect(page.locator("main")).to_contain_text(advice)
        assert page.get_by_role("link", name="SVG").count() == 0
        return page.locator("h1 .badge").evaluate("(badge) => getComputedStyle(badge).color")

    colours = {shown("Zzyzx", "Try another spelling"), shown("dbr:Nothing_here", "Check the address")}
    target.down("503")
    assert len({*colours, shown("dbr:Berlin", "Try again")}) == 3


def test_a_long_wait_is_shown_and_then_replaced_by_the_answer(page, proxied, monkeypatch):
    client, source, _ = proxied
    monkeypatch.setattr(pages, "SILENT_SECONDS", 0.05)
    released, forward = Event(), source.answer
    monkeypatch.setattr(source, "answer", lambda exchange: released.wait(60) and forward(exchange))
    page.goto(f"{client.base_url}/?q=dbr:Ramses_II_tank", wait_until="commit")
    expect(page.get_by_role("status")).to_contain_text(f"Waiting for DBpedia ({source.authority})")
    expect(page.locator(".waited:visible")).to_have_count(1)
    released.set()
    expect(page.locator("h1")).to_contain_text("Matched")
    expect(page.locator(":is(.waiting, .waited):visible")).to_have_count(0)


def test_a_name_and_a_mistyped_address(page, sample):
    look_up(page, sample, "USS Enterprise", "aircraft carrier")
    expect(page.locator("h1")).to_contain_text("Needs review")
    look_up(page, sample, "http://no such/thing")
    expect(page.locator("main")).to_contain_text("is not an IRI")


def test_a_failure_does_not_read_as_no_match(page, proxied):
    client, _, target = proxied
    target.down("503")
    look_up(page, client, "dbr:Berlin")
    expect(page.locator("h1")).to_contain_text("Failed")
    expect(page.locator("main")).to_contain_text(target.authority)


def test_a_hostile_label_stays_text(page, odd):
    for text in ("http://left.example/hostile", HOSTILE):
        look_up(page, odd, text)
        expect(page.locator("h1")).to_contain_text(HOSTILE[:60])
        expect(page.get_by_label("IRI or name")).to_have_value(text)
        assert page.locator("script, img, [href^=javascript]").count() == 0


@pytest.mark.parametrize("width", [390, 1280])
def test_a_very_long_label_fits(page, odd, width):
    page.set_viewport_size({"width": width, "height": 800})
    look_up(page, odd, "http://left.example/long")
    expect(page.locator(".figure:visible")).to_contain_text("Llanfair")
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert page.evaluate(OVERFLOWING_WORDS) == []


def test_another_sites_page_can_reconcile_and_frame_a_preview_but_read_no_set(page, sample):
    fetch = "(url) => fetch(url).then((reply) => reply.status, () => 'refused')"
    frame = f'<iframe src="{sample.base_url}/reconcile/preview?id=Q64"></iframe>'
    with Proxy(lambda _: Canned(200, frame, HTML)) as site:
        page.goto(site.url)
        expect(page.frame_locator("iframe").locator("main")).to_contain_text("Berlin")
        paths = ["/reconcile", "/api/sets", "/reconcile/preview?id=Q64"]
        outcomes = [page.evaluate(fetch, f"{sample.base_url}{path}") for path in paths]
    assert outcomes == [200, "refused", "refused"]


def test_the_report_is_one_file_that_can_be_filtered(page, glee, tmp_path):
    report = tmp_path / "report.html"
    report.write_text(glee("align", "--sample", "-f", "html", *LINKS, "dbr:Nothing_here").out)
    page.goto(report.as_uri())
    expect(page.locator("main > details:visible")).to_have_count(len(LINKS) + 1)
    page.get_by_label("Filter").fill("leopard")
    page.get_by_label("Status").select_option("no_match")
    page.locator("main summary:visible").click()
    expect(page.locator(".figure:visible")).to_contain_text("Leopard 1")
    page.get_by_label("Filter").fill("dbr:Leopard_1")
    expect(page.locator("main > details:visible")).to_have_count(1)
    (tmp_path / "other.html").write_text("<p>Elsewhere")
    page.goto((tmp_path / "other.html").as_uri())
    page.go_back()
    expect(page.get_by_label("Filter")).to_have_value("dbr:Leopard_1")
    expect(page.locator("main > details:visible")).to_have_count(1)


def test_a_hostile_label_stays_text_in_the_report(page, glee, tmp_path):
    left, right = odd_graphs(tmp_path)
    report = tmp_path / "report.html"
    result = glee("align", "--source", left, "--target", right, "-f", "html", "http://left.example/hostile")
    report.write_text(result.out)
    page.goto(report.as_uri())
    expect(page.locator("main summary")).to_contain_text(HOSTILE[:60])
    assert page.locator("main :is(script, img, [href^=javascript])").count() == 0
