import pytest
from hypothesis import given
from hypothesis import strategies as st

from glee_federated.evidence.word_alignment import align_words

WORDS = st.lists(st.text("abc1", min_size=1, max_size=9), max_size=5)


@pytest.mark.parametrize(
    ("ours", "theirs", "expected"),
    [
        ("lovelace ada", "ada lovelace", {"equal": "lovelace ada"}),
        ("ada lovelcae", "ada lovelace", {"equal": "ada", "misspelt": "lovelace"}),
        ("tchaikowski", "tchaikovsky", {"misspelt": "tchaikovsky"}),
        ("a lovelace", "ada lovelace", {"equal": "lovelace", "abbreviated": "ada"}),
        ("chris wren", "christopher wren", {"equal": "wren", "abbreviated": "christopher"}),
        ("van gogh", "vangogh", {"equal": "vangogh"}),
        ("vangogh", "van gogh", {"equal": "van gogh"}),
        ("new new york", "new york", {"equal": "new york", "ours_alone": "new"}),
        # Short words, numbers and bare initials are never taken for each other.
        ("ann lee", "ian lee", {"equal": "lee", "ours_alone": "ann", "theirs_alone": "ian"}),
        ("expo 1967", "expo 1968", {"equal": "expo", "ours_alone": "1967", "theirs_alone": "1968"}),
        ("route 6", "route 66", {"equal": "route", "ours_alone": "6", "theirs_alone": "66"}),
        ("1 2", "12", {"ours_alone": "1 2", "theirs_alone": "12"}),
        ("a l", "ada lovelace", {"ours_alone": "a l", "theirs_alone": "ada lovelace"}),
        ("smith", "smyte", {"ours_alone": "smith", "theirs_alone": "smyte"}),
    ],
)
def test_how_words_are_paired(ours, theirs, expected):
    found = align_words(ours.split(), theirs.split())._asdict()
    assert {name: " ".join(words) for name, words in found.items() if words} == expected


def test_shares_are_of_the_shorter_and_the_longer_name_by_weight():
    words = align_words(["ada", "king"], ["ada", "king", "lovelace"])
    assert words.shares(lambda word: 1) == (1, 2 / 3)
    assert words.shares(len) == (1, 7 / 15)
    assert align_words(["a", "king"], ["ada", "king", "jr"]).shares(lambda word: 1) == (1, 1.5 / 2.5)
    assert align_words(["ada"], ["king"]).shares(len) == (0, 0)


@given(WORDS, st.randoms(use_true_random=False))
def test_order_is_nothing(words, dice):
    assert align_words(words, dice.sample(words, len(words))) == (tuple(words), (), (), (), ())


@given(WORDS, WORDS)
def test_each_of_their_words_is_placed_once(ours, theirs):
    found = align_words(ours, theirs)
    assert sorted(found.equal + found.misspelt + found.abbreviated + found.theirs_alone) == sorted(theirs)
