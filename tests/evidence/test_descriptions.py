import pytest

from glee_federated.model.values import Date
from tests.support.pairs import observed, scored, thing, weights


@pytest.mark.parametrize(
    ("title", "fitting", "other", "kind"),
    [
        ("Mother (1996 film)", "1996 film", "2009 film", "qualifier_year"),
        ("Dune (novel)", "science fiction novel", "video game", "qualifier_kind"),
        ("Halo (Beyoncé song)", "song by Beyoncé", "song by Soil", "qualifier_name"),
        ("Springfield, Illinois", "city in Illinois", "city in Ohio", "qualifier_name"),
        ("Lost (season 2)", "season 2 of a series", "season 3 of a series", "qualifier_number"),
    ],
)
def test_a_qualifier_speaks_for_the_namesake_that_it_describes_and_against_another(
    title, fitting, other, kind
):
    source = thing(title)
    right, wrong = (
        scored(source, thing(source.name.head_key, description=each)) for each in (fitting, other)
    )
    assert weights(right)[kind] > 0 > weights(wrong)[kind]


def test_a_qualifier_says_nothing_of_a_candidate_that_is_only_a_name():
    assert weights(scored(thing("Mother (1996 film)"), thing("Mother")), "descriptions") == {}


def test_a_described_year_counts_unless_a_date_has_given_it():
    source, released = thing("Mother", facts={"released": Date(1996)}), {"released": Date(1996, 12, 25)}
    assert weights(scored(source, thing("Mother", description="1996 film")))["described_year"] > 0
    assert weights(scored(source, thing("Mother", description="2009 film")))["described_year"] < 0
    assert not scored(source, thing("Mother", facts=released, description="1996 film")).has("described_year")


def test_a_description_may_name_a_neighbour_or_a_stranger():
    source = thing("Mother", edges={"director": "Albert Brooks"})
    known, unknown = (
        scored(source, thing("Mother", description=f"film by {each}"))
        for each in ("Albert Brooks", "Mikio Naruse")
    )
    assert weights(known)["described_neighbour"] > 0 > weights(unknown)["described_stranger"]


def test_a_neighbour_in_common_is_not_counted_again_from_the_description():
    edges = {"director": "Albert Brooks"}
    pair = scored(
        thing("Mother", edges=edges), thing("Mother", edges=edges, description="film by Albert Brooks")
    )
    assert weights(pair, "mentions") == {}


def test_the_rules_for_english_are_not_applied_to_another_language():
    source = thing("Mutter", edges={"director": "Albert Brooks"})
    candidate = thing("Mutter", description="Film von Mikio Naruse", language="de")
    assert weights(scored(source, candidate), "mentions") == {}


def test_a_city_is_another_kind_of_thing_than_a_province():
    city = thing("Salamanca", "city")
    assert observed(scored(city, thing("Salamanca", "province")), "different_kind").about == (
        "city",
        "province",
    )
    assert not any(
        scored(city, thing("Salamanca", each)).has("different_kind") for each in ("settlement", None)
    )


def test_two_that_are_both_called_a_municipality_are_of_one_kind():
    pair = scored(thing("Eslöv Municipality", "city"), thing("Eslöv Municipality", "municipality of Sweden"))
    assert not pair.has("different_kind")
