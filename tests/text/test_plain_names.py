from hypothesis import given, settings
from hypothesis import strategies as st

from glee_federated.text.lexicon import listed, paired
from glee_federated.text.plain_names import plain_base_key
from glee_federated.text.words import _forms, parse_name

LISTS = ("titles", "letters", "legal_forms", "leading_legal_forms", "articles", "particles")
RULED = [word for key in LISTS for entry in listed(key) for word in entry.split()]
RULED += [word for key in ("abbreviations", "numbers", "generations") for word in paired(key)]
ORDINARY = [
    "Ada",
    "Lovelace",
    "Bellis",
    "perennis",
    "José",
    "Müller",
    "Saint-Denis",
    "McCoy",
    "the",
    "of",
    "aka",
    "II",
    "Xi",
    "X",
    "1984",
    "07",
    "2nd",
    "A",
]
CASES = st.sampled_from([str, str.title, str.upper, str.lower])
WORDS = st.builds(lambda word, case: case(word), st.sampled_from(ORDINARY) | st.sampled_from(RULED), CASES)
TEXTS = st.lists(WORDS | st.sampled_from(["Ada", "Lovelace"]), min_size=1, max_size=4).map(" ".join)


@settings(max_examples=1500)
@given(TEXTS | st.builds("{} ({})".format, TEXTS, TEXTS), st.sampled_from(["", "de", "fr"]))
def test_the_short_cut_gives_what_the_rules_give(text, language):
    if key := plain_base_key(text):
        name = parse_name(text, language)
        assert (name.key, name.head_key, _forms(name)) == (key, key, ())


def test_usual_names_take_it():
    assert plain_base_key("José Saramago") == plain_base_key("Jose Saramago (writer)") == "jose saramago"
