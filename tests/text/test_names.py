import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from glee_federated.text.scripts import languages_of
from glee_federated.text.words import fold, numbers_in, parse_name, transliterated


def keys(text, language=""):
    name = parse_name(text, language)
    return {name.key, *name.forms}


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Bjørn Sætre", "BJORN SAETRE"),
        ("Michał Wałęsa", "michal walesa"),
        ("Weiß", "WEISS"),
        ("Þórður", "Thordur"),
        ("İzmir", "Izmir"),
        ("Nguyễn Văn Đức", "Nguyen Van Duc"),
        ("O’Hare", "OHare"),
        ("Saint-Étienne", "St. Etienne"),
        ("Mt. Hood", "Mount Hood"),
        ("Rocky II", "rocky 2"),
        ("Charles V of Spain", "charles 5 of spain"),
        ("The Fifth Element", "the 5th element"),
        ("Olaug V. Lund", "olaug v lund"),
        ("1,000 Clowns", "1000 clowns"),
        ("Ed\u00adith\u200b Carrow\u200e", "Edith\u00a0Carrow"),
        ("Ｔｏｋｙｏ", "Tokyo™"),
        ("Фёдор", "федор"),
        ("Οδυσσεύς", "ΟΔΥΣΣΕΥΣ"),
        ("مُحَمَّد", "محمد"),
        ("ﾊﾟｽ", "パス"),
        ("C♯", "c#"),
        ("山田\u3000花子", "山田花子"),
        ("김 하늘", "김하늘"),
    ],
)
def test_spellings_of_one_name_fold_alike(one, other):
    assert fold(one) == fold(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("राम", "रोम"),
        ("কলা", "কালা"),
        ("ไม้", "ไม่"),
        ("バス", "パス"),
        ("ハス", "バス"),
        ("мой", "мои"),
        ("C++", "C#"),
        ("C++", "C"),
        ("Canal+", "Canal"),
        ("B♭ major", "B major"),
        ("!!!", "???"),
        ("Die Hard", "Hard"),
        ("Dr. No", "No"),
        ("AC/DC", "AC"),
        ("Jack Ma", "Jack"),
        ("Benzo[a]pyrene", "Benzo[e]pyrene"),
        ("Ludwig van Beethoven", "Ludwig van"),
        ("Kramer versus Kramer", "Kramer versus"),
        ("Carl Lund Jr.", "Carl Lund Sr."),
        ("Carl Lund, Jr.", "Carl Lund"),
        ("Smith, M.A.", "Smith, B.A."),
        ("Van Dijk, M.A.", "Van Dijk, B.A."),
        ("Garcia Lopez, Ana", "Garcia Lopez, Eva"),
        ("Garcia Lopez, Ana M.", "Garcia Lopez, J. Ana"),
        ("Garcia Lopez, J. Ana", "Garcia Lopez, J. Eva"),
        ("Siemens AG", "Siemens Energy AG"),
        ("The Company", "The Corporation"),
        ("Fast Company", "Fast Limited Edition"),
    ],
)
def test_what_differs_shares_no_reading(one, other):
    assert keys(one).isdisjoint(keys(other))


@pytest.mark.parametrize(
    "name",
    [
        "Xi Jinping",
        "XI Jinping",
        "Zhu Xi",
        "Vi Hart",
        "Ann V. Lee",
        "Ann X Lee",
        "Lee, Ann V.",
        "I, Claudius",
        "X-Men",
    ],
)
def test_a_name_or_an_initial_is_no_number(name):
    assert not numbers_in(fold(name))


def test_a_name_at_birth_is_no_qualifier_and_a_year_of_birth_is_no_name():
    assert parse_name("Edith Carrow (née Lund)")[1:4] == ("Edith Carrow", "", "edith carrow")
    assert parse_name("Edith Carrow (geb. 1880)").qualifier == "geb. 1880"


def test_number_words_are_english_only():
    assert numbers_in(fold("Formula One")) == {"1"}
    assert parse_name("Jan ten Brink", "nl").key == "jan ten brink"
    assert keys("Jan ten Brink", "nl") & keys("Jan ten Brink")


@pytest.mark.parametrize(
    ("written", "plain"),
    [
        ("Prof. Dr. Uta Quastner", "Uta Quastner"),
        ("Rt. Hon. Sir Rupert Ardill KBE", "Rupert Ardill"),
        ("Dr.-Ing. Uta Quastner", "Uta Quastner"),
        ("Drs. IMAM SANTOSO, SH,M.Si", "Imam Santoso"),
        ("Edith Carrow, Ph.D.", "Edith Carrow"),
        ("Edith Carrow, M.D.", "Edith Carrow"),
        ("Carrow, Dr. Edith", "Edith Carrow"),
        ("Carrow,Edith", "Edith Carrow"),
        ("CARROW Edith", "Edith Carrow"),
        ("Beethoven, Ludwig van, 1770-1827", "Ludwig van Beethoven"),
        ("King, Martin Luther, Jr., 1929-1968.", "Martin Luther King Junior"),
        ("Scott, Walter, Sir, 1771-1832", "Walter Scott"),
        ("Eliot, T. S. (Thomas Stearns), 1888-1965, author.", "Thomas Stearns Eliot"),
        ("Carrow, Edith, b. 1880", "Edith Carrow"),
        ('William "Bill" Ardill', "Bill Ardill"),
        ("Kessler Pumpen GmbH & Co. KG", "Kessler Pumpen"),
        ("Bluefield, Inc.", "Bluefield Incorporated"),
        ("tarn oil co., ltd.", "Tarn Oil"),
        ("Tarn S.p.A.", "Tarn"),
        ("ООО «Ромашка»", "Ромашка"),
        ("北海株式会社", "北海"),
        ("Bellis perennis L.", "Bellis perennis"),
        ("Picea abies (L.) H.Karst.", "Picea abies"),
        ("Canis lupus familiaris Linnaeus, 1758", "Canis lupus familiaris"),
        ("Quercus alba Linnaeus", "Quercus alba"),
        ("Edith Carrow, née Lund", "Edith Carrow"),
        ("Edith Carrow (née Lund)", "Edith Lund"),
        ("Carrow, Edith geb. Lund", "Edith Lund"),
        ("Oslo[3][a]", "Oslo"),
        ("Edith Carrow †", "Edith Carrow"),
        ("Bolzano/Bozen", "Bozen"),
        ("Biel / Bienne", "Biel"),
        ("Sky Racer•Sora no Racer", "Sky Racer"),
        ("Hague, The", "The Hague"),
        ("The Salt Orchard", "Salt Orchard"),
        ("Jürgen Größe", "Juergen Groesse"),
        ("U.N.E.S.C.O.", "UNESCO"),
        ("Karl V.", "Karl V"),
        ("zhu xi", "Zhu Xi"),
    ],
)
def test_a_name_reads_as_its_plain_form(written, plain):
    assert keys(written) & keys(plain)


@pytest.mark.parametrize(
    ("heading", "years"),
    [
        ("Carrow, Edith, 1880-1962", (1880, 1962)),
        ("Edith Carrow (c. 1880–1962)", (1880, 1962)),
        ("Carrow, Edith, 1980-", (1980,)),
        ("Blade Runner 2049", ()),
        ("Ottoman Empire (1299–1922)", ()),
    ],
)
def test_life_years_are_read_from_a_heading(heading, years):
    assert parse_name(heading).years == years


@pytest.mark.parametrize(
    ("name", "language", "latin"),
    [
        ("Фёдор", "ru", "fedor"),
        ("Київ", "uk", "kiiv"),
        ("林淑媛", "zh", "lin shu yuan"),
        ("東京タワー", "ja", "dong jing tawa"),
    ],
)
def test_a_script_suggests_its_languages(name, language, latin):
    assert (languages_of(name)[0], transliterated(fold(name))) == (language, latin)
    assert languages_of("Łódź") == ()


LATIN = st.text("abcdeéfgàöøßłčœ -.'", max_size=20)
WORDS = st.lists(st.text("abcdefghé", min_size=3, max_size=8), min_size=1, max_size=4)


@given(LATIN.filter(lambda text: any(map(str.isalpha, text))))
def test_case_and_composition_make_no_difference(text):
    assert fold(text.upper()) == fold(text) == fold(unicodedata.normalize("NFD", text))
    assert fold(text).isascii()


@given(WORDS, st.sampled_from(["  ", "\u00a0", "-", " – ", ", ", "\u200b \u200e", "_"]))
def test_what_parts_the_words_makes_no_difference(words, gap):
    assert fold(gap.join(words)) == fold(" ".join(words))


@given(
    st.text(st.characters(max_codepoint=127), max_size=30).filter(lambda text: any(map(str.isalnum, text)))
)
def test_the_fast_path_for_ascii_agrees_with_the_general_one(text):
    assert fold(text) == fold(f"\u200b{text}")


@given(st.lists(st.text("कखमरािीुेोंかがはばぱ", min_size=1, max_size=5), min_size=2, max_size=2, unique=True))
def test_words_in_indic_scripts_and_kana_stay_apart(words):
    assert fold(words[0]) != fold(words[1])


@given(
    st.text(max_size=40) | st.text("Dr. ,()[]/•1-Jr&\"'AÉx", max_size=25), st.sampled_from(["", "en", "fr"])
)
def test_any_text_is_a_name_whose_forms_differ_from_its_key(text, language):
    name = parse_name(text, language)
    assert name.key not in name.forms
    assert all(name.forms)
    assert len(name.years) <= 2
