import pytest
from hypothesis import given
from hypothesis import strategies as st
from stdnum import ean, isbn, issn
from stdnum.iso7064 import mod_11_2

from glee_federated.model.entity import Definition
from glee_federated.model.values import Date, Identifier, Quantity, Text
from glee_federated.text.identifiers import is_public, stored_forms
from glee_federated.text.literals import read_text
from glee_federated.text.values import code_of, country_of, refined

WDT = "http://www.wikidata.org/prop/direct/"


def read(name, text):
    is_wikidatas = name[0] == "P" and name[1:].isdigit()
    definition = Definition(WDT + name, ()) if is_wikidatas else Definition("http://example.org/p1", (name,))
    return refined(read_text(text, {}), definition)


@pytest.mark.parametrize(
    ("property", "stored", "header", "written"),
    [
        ("P214", "22741399", "VIAF ID", "22741399.0"),
        ("P214", "22741399", "link", "https://viaf.org/viaf/22741399/#Corvin"),
        ("P214", "22741399", "authority", "viaf:22741399"),
        ("P214", "7413", "viafId", "7413"),
        ("P227", "4463811-4", "Normdaten", "(DE-588)4463811-4"),
        ("P227", "11862482X", "same as", "http://d-nb.info/gnd/11862482x"),
        ("P496", "0000-0002-1825-0097", "Author ORCID iD", "0000 0002 1825 0097"),
        ("P496", "0000-0002-1825-0097", "c3", "0000-0002-1825-0097"),
        ("P496", "0000-0002-1825-0097", "web", "orcid.org/0000-0002-1825-0097"),
        ("P213", "0000000121032683", "ISNI", "121032683"),
        ("P213", "0000000121032683", "c3", "0000 0001 2103 2683"),
        ("P356", "10.5555/FEN(21)19", "link", "https://dx.doi.org/10.5555%2Ffen(21)19"),
        ("P356", "10.5555/FEN.19", "reference", "DOI: 10.5555/fen.19"),
        ("P212", "978-1-86197-271-2", "ISBN", "1861972717"),
        ("P957", "0-306-40615-2", "isbn13", "9780306406157"),
        ("P957", "0-306-40615-2", "ISBN", "306406152"),
        ("P957", "0-306-40615-2", "ISBN", "0306406152 (pbk.)"),
        ("P212", "978-0-306-40615-7", "c3", "ISBN 0-306-40615-2"),
        ("P236", "0378-595X", "ISSN (print)", "378595x"),
        ("P244", "n79021164", "LCCN", "n 79-21164"),
        ("P345", "tt0111161", "page", "https://www.imdb.com/title/tt0111161/?ref_=x"),
        ("P2622", "00445790", "Companies House number", "445790"),
        ("P2622", "SC095000", "companies_house_id", "sc 095000"),
        ("P1566", "2642214", "geonameid", "2642214"),
        ("P6782", "03vek6s52", "affiliation", "https://ror.org/03vek6s52"),
        ("P698", "123", "PMID", "123"),
        ("P231", "7440-02-0", "CAS number", "7440-02-0"),
        ("P231", "1310-02-1", "CAS number", "1310-02-1"),
        ("P297", "NA", "ISO 3166-1 alpha-2", "na"),
        ("P818", "0704.0010", "arXiv", "arXiv:0704.0010v2"),
        ("P818", "1501.00010", "link", "https://arxiv.org/abs/1501.00010"),
    ],
)
def test_an_identifier_equals_what_wikidata_stores_and_is_looked_up_so(property, stored, header, written):
    theirs, ours = read(property, stored), read(header, written)
    assert (ours.scheme, ours.key) == (theirs.scheme, theirs.key)
    assert is_public(ours.scheme)
    assert stored in stored_forms(ours)
    assert len(stored_forms(ours)) <= 5


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (("P345", "tt0111161"), ("P345", "nm0111161")),
        (("P2622", "SC095000"), ("P2622", "NI095000")),
        (("company", "SC095000"), ("company", "NI095000")),
        (("GeoNames ID", "2642214"), ("P214", "2642214")),
        (("DOI", "10.5555/a.12"), ("DOI", "10.5555/a1.2")),
    ],
)
def test_equal_digits_are_not_one_identifier(one, other):
    first, second = read(*one), read(*other)
    assert (first.scheme, first.key) != (second.scheme, second.key)


@pytest.mark.parametrize(
    ("header", "text"),
    [
        ("phone", "2041-7713"),
        ("phone", "0306406152"),
        ("badge", "22741399"),
        ("c3", "0000-0002-1825-0098"),
        ("site", "https://example.org/viaf.org/viaf/22741399"),
        ("VIAF", "ask Ada, room 1234"),
        ("rate", "10.1234/5.678"),
    ],
)
def test_other_values_have_no_public_scheme(header, text):
    assert not is_public(getattr(read(header, text), "scheme", ""))


def test_a_code_equals_itself_however_it_was_first_read():
    assert code_of(read("code", "hpn")) == code_of(read("IATA", "HPN"))
    assert code_of(read("m49", "70")) == code_of(read("P299", "070"))
    assert read("staff id", "0012345").key == read("staff id", "12345.0").key


@pytest.mark.parametrize(
    ("header", "text", "value"),
    [
        ("founded", "1880", Date(1880)),
        ("Geburtsjahr", "1880", Date(1880)),
        ("born", "c. 1750", Date(1750, slack=5)),
        ("date_of_birth", "19430622", Date(1943, 6, 22)),
        ("passengers per year", "1880", Quantity(1880, 1880)),
        ("height", "1880", Quantity(1880, 1880)),
        ("country", "NO", Text("Norway")),
        ("countryCode", "NA", Text("Namibia")),
        ("Land", "DEU", Text("Germany")),
        ("nationality", "Polish", Text("Poland")),
        ("state", "CA", Text("CA")),
        ("FIFA country code", "AUT", Text("AUT")),
    ],
)
def test_a_property_shows_what_its_value_is(header, text, value):
    assert read(header, text) == value


@pytest.mark.parametrize(
    ("code", "names"),
    [
        ("US", ["USA", "U.S.", "the United States of America", "États-Unis", "美国"]),
        ("GB", ["UK", "Scotland", "Royaume-Uni"]),
        ("NL", ["Kingdom of the Netherlands", "Netherlands (the)", "Niederlande"]),
        ("KR", ["Korea, Republic of", "South Korea"]),
        ("CD", ["Congo, Democratic Republic of the"]),
        (None, ["Ohio", "Europe", "NO", ""]),
    ],
)
def test_a_country_is_known_by_any_of_its_names(code, names):
    assert {country_of(name) for name in names} == {code}


def digits(count):
    return st.text("0123456789", min_size=count, max_size=count)


@given(
    digits(9), st.sampled_from([str, isbn.format, isbn.to_isbn10, lambda n: isbn.format(isbn.to_isbn10(n))])
)
def test_every_form_of_an_isbn_has_one_key(body, form):
    number = f"978{body}{ean.calc_check_digit(f'978{body}')}"
    assert read("ISBN", form(number)) == Identifier(form(number), number, "isbn")


@given(digits(7), st.sampled_from(["{}", "https://orcid.org/{}", "ORCID: {}", " {} "]), st.booleans())
def test_an_orcid_is_known_under_any_header(body, form, lower):
    number = f"00000002{body}{mod_11_2.calc_check_digit(f'00000002{body}')}"
    stored = "-".join(number[at : at + 4] for at in range(0, 16, 4))
    found = read("c3", form.format(stored.lower() if lower else stored))
    assert (found.scheme, stored_forms(found)[0]) == ("orcid", stored)


@given(st.integers(1000, 9_999_999))
def test_an_issn_survives_a_spreadsheet(body):
    number = f"{body:07}{issn.calc_check_digit(f'{body:07}')}"
    assert stored_forms(read("ISSN", number.lstrip("0")))[0] == issn.format(number)


@given(
    st.sampled_from(["P214", "P227", "P212", "P236", "P345", "P356", "c3"]),
    st.text("0123456789xt-./: ", min_size=1, max_size=20),
)
def test_a_stored_form_reads_back_as_the_same_identifier(property, text):
    found = read(property, text)
    if isinstance(found, Identifier) and found.scheme:
        again = read(property, stored_forms(found)[0])
        assert (again.scheme, again.key) == (found.scheme, found.key)
