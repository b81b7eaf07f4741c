import pytest

from glee_federated.evidence.names import SAME_LEVELS
from tests.support.pairs import Counts, observed, scored, thing, vector, weights


def names(ours, theirs, titled=False, **options):
    return scored(thing(ours, titled=titled), thing(theirs, titled=titled), **options)


@pytest.mark.parametrize(
    ("ours", "theirs", "level", "kind"),
    [
        ("Ada Lovelace", "Ada Lovelace", "same", "same_label"),
        ("LOVELACE Ada", "Ada Lovelace", "same", "same_words"),
        ("Lovelace, Ada", "Ada Lovelace", "same", "same_words"),
        ("Dr. Ada Lovelace", "Ada Lovelace", "same", "same_words"),
        ("Solaris (novel)", "Solaris", "qualified", "same_base"),
        ("Springfield, Illinois", "Springfield", "qualified", "same_head"),
        ("Ada King Lovelace", "Ada Lovelace", "within", "name_within"),
        ("Ada Lovelcae", "Ada Lovelace", "misspelt", "similar_name"),
        ("A. Lovelace", "Ada Lovelace", "initials", "initials"),
        ("Lovelace", "Augusta Ada King Lovelace", "part", "name_within"),
        ("Byron Lovelace", "Ada Lovelace", "some", "other_word"),
        ("Charles Babbage", "Ada Lovelace", "unlike", "similar_name"),
        ("", "Ada Lovelace", "nameless", "no_name"),
    ],
)
def test_levels_and_kinds_are_the_same_both_ways(ours, theirs, level, kind):
    for pair in (names(ours, theirs), names(theirs, ours)):
        assert (pair.name_level, pair.has(kind)) == (level, True)


def test_the_more_alike_the_names_the_higher_the_score():
    spellings = ["Ada Lovelace", "Ada Lovelcae", "Byron Lovelace", "Charles Babbage"]
    same, misspelt, relative, stranger = (names(each, "Ada Lovelace").score for each in spellings)
    assert same > misspelt > relative > stranger


def test_an_alias_or_a_label_in_another_language_is_a_name():
    candidate = thing("Cologne", aliases=("Colonia",), foreign_names=("Кёльн",))
    assert {scored(thing(each), candidate).name_level for each in ("Colonia", "Кёльн")} == {"alias"}


def test_capitals_and_accents_cost_nothing_outside_titles():
    assert names("JOSE MARTI", "José Martí").score == names("José Martí", "José Martí").score
    assert weights(names("Red Meat", "Red meat", titled=True))["other_spelling"] < 0
    assert set(weights(names("Red meat", "Red meat", titled=True))) == {"same_title"}


def test_a_name_says_less_the_more_bear_it():
    pairs = [names("John Smith", "John Smith", counts=Counts({"John Smith": n})) for n in (1, 2, 30, 500)]
    scores, chances = zip(*((each.score, each.observations[0].level.chance) for each in pairs), strict=True)
    assert scores[0] > scores[1] > scores[2] > scores[3]
    assert 0 == chances[0] < chances[1] < chances[2] < chances[3] < 500


@pytest.mark.parametrize(
    ("ours", "theirs", "kind"),
    [
        ("Rocky II", "Rocky III", "different_number"),
        ("Rocky", "Rocky II", "extra_number"),
        ("Mark Kelly", "Scott Kelly", "other_word"),
        ("Maria Rossi", "Mario Rossi", "other_word"),
        ("Dune (film)", "Dune (novel)", "different_qualifier"),
    ],
)
def test_what_tells_relatives_apart_counts_against(ours, theirs, kind):
    assert weights(names(ours, theirs))[kind] < 0


def test_a_shared_alias_does_not_hide_another_number():
    queens = (thing(f"Elizabeth {number}", aliases=("Queen Elizabeth",)) for number in ("I", "II"))
    assert scored(*queens).has("different_number")


@pytest.mark.parametrize(("ours", "theirs"), [("राम", "रोम"), ("バス", "パス"), ("C++", "C#")])
def test_folding_does_not_merge_what_differs(ours, theirs):
    assert names(ours, theirs).name_level not in SAME_LEVELS


def test_an_added_word_speaks_for_the_pair_only_if_it_describes_the_other():
    fits, does_not = (
        scored(thing("Tamil language"), thing("Tamil", kind)) for kind in ("language", "person")
    )
    assert weights(fits)["extra_words"] > 0 > weights(does_not)["extra_words"]


def test_a_disambiguation_page_is_not_the_thing():
    pair = scored(thing("Mercury"), thing("Mercury", disambiguates=("urn:planet",)))
    assert observed(pair, "different_page_kind").about == ("disambiguation",)
    assert pair.score < names("Mercury", "Saturn").score


def test_names_in_two_languages_are_compared_by_meaning():
    vectors = {"War": vector("war"), "Guerre": vector("war"), "Paix": vector("peace")}
    right, wrong = (names("War", each, vectors=vectors, in_two_languages=True) for each in ("Guerre", "Paix"))
    assert weights(right)["translated_name"] > 0 > weights(wrong)["translated_name"]
