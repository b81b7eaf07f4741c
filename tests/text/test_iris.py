from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from glee_federated.errors import InputError
from glee_federated.model.terms import is_iri
from glee_federated.settings.loading import load_settings
from glee_federated.text.iris import read_iri, resource_iri
from tests.support.graphs import DBR, WD

PREFIXES = load_settings().prefixes

PASTED = {
    f"{DBR}Józef_Haller": [
        "dbr:Józef_Haller",
        "DBR:Józef Haller",
        "dbr:Jo\u0301zef_Haller",
        f"<{DBR}J%C3%B3zef_Haller>",
        "https://dbpedia.org/page/J%c3%b3zef_Haller#top",
        "dbpedia.org/resource/Józef_Haller",
        "https://en.wikipedia.org/wiki/J%C3%B3zef_Haller#Early_life",
        "https://en.m.wikipedia.org/wiki/józef_Haller?wprov=sfla1",
        "https://en.wikipedia.org/w/index.php?title=J%C3%B3zef_Haller&oldid=1",
    ],
    f"{WD}Q64": [
        "Q64",
        " q64 ",
        "wd:Q64",
        "https://www.wikidata.org/wiki/Q64#sitelinks",
        "wikidata.org/entity/Q64",
        "https://www.wikidata.org/wiki/Special:EntityData/Q64.json",
    ],
}


def test_every_pasted_form_is_the_same_entity(glee):
    forms = [(form, iri) for iri, forms in PASTED.items() for form in forms]
    result = glee("align", "--sample", "-f", "jsonl", *(form for form, _ in forms))
    assert [(row["source"], row["status"]) for row in result.rows] == [(iri, "matched") for _, iri in forms]


@pytest.mark.parametrize(
    "title", ["Are_You_Experienced?", "AC/DC", "Paris,_Texas", "100%_Love", "C++", "AT&T"]
)
def test_punctuation_stays_in_a_title(title):
    assert read_iri(f"https://en.wikipedia.org/wiki/{title}", PREFIXES) == resource_iri(title)


@given(st.text("abÖö ,'\"()[]%?#&+/\\<>字", min_size=1).map(lambda text: f"A{text}z"))
def test_an_encoded_address_gives_the_title(title):
    for start in ("https://en.wikipedia.org/wiki/", "https://dbpedia.org/page/", "dbr:"):
        assert read_iri(start + quote(title), PREFIXES) == resource_iri(title)


@given(st.sampled_from(["", "dbr:", "wd:", "<", "https://en.wikipedia.org/wiki/", "urn:"]), st.text())
def test_any_text_is_refused_or_gives_an_iri_that_reads_as_itself(start, text):
    try:
        iri = read_iri(start + text, PREFIXES)
    except InputError as error:
        assert "IRI" in str(error)
    else:
        assert is_iri(iri)
        assert read_iri(f"<{iri}>", PREFIXES) == iri
