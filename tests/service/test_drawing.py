from xml.etree import ElementTree

import pytest

from tests.service.running import HOSTILE

SVG = "{http://www.w3.org/2000/svg}"


def drawn(client, iri):
    return ElementTree.fromstring(client.get("/api/drawing", params={"iri": iri}).content)


def words(drawing):
    return [each.text for each in drawing.iter(f"{SVG}text")]


def test_the_figure_of_the_paper(glee):
    drawing = ElementTree.fromstring(glee("align", "--sample", "-f", "svg", "dbr:Ramses_II_tank").out)
    shown = {
        "✓ Matched: Ramses II tank",
        "Common hyper-entity",
        "main battle tank",
        "3.42 m",
        "2.4 m",
        "Egypt",
    }
    assert shown <= set(words(drawing))
    assert words(drawing).count("=") == 3


def test_conflicts_are_marked_by_more_than_colour(sample):
    assert {"✕ No match: Leopard 1", "≠", "3.37", "3.75 m"} <= set(words(drawn(sample, "dbr:Leopard_1")))


def test_a_failure_is_drawn_as_one(proxied):
    client, source, _ = proxied
    assert words(drawn(client, "dbr:Nothing_here"))[0] == "∅ Not found: dbr:Nothing_here"
    source.down("503")
    assert words(drawn(client, "dbr:Berlin"))[0] == "! Failed: dbr:Berlin"


@pytest.mark.parametrize("key", ["hostile", "long"])
def test_labels_stay_text_and_only_web_addresses_are_links(odd, key):
    drawing = drawn(odd, f"http://left.example/{key}")
    tags = {each.tag.removeprefix(SVG) for each in drawing.iter()}
    assert tags == {"svg", "title", "style", "g", "a", "rect", "path", "circle", "text"}
    assert [each.get("href") for each in drawing.iter(f"{SVG}a")] == [
        f"http://{side}.example/{key}" for side in ("left", "right")
    ]
    assert (HOSTILE in drawing.find(f"{SVG}title").text) == (key == "hostile")
