from tests.support.pairs import Counts, observed, scored, term, thing, weights

TARKOVSKY = ("urn:tarkovsky", "Andrei Tarkovsky")
CAST = ["Natalya Bondarchuk", "Donatas Banionis", "Jüri Järvet", "Anatoly Solonitsyn", "Nikolai Grinko"]


def films(ours, theirs, **options):
    return scored(thing("Solaris", edges=ours), thing("Solaris", edges=theirs), **options)


def directed(ours, theirs=TARKOVSKY, **options):
    return films({"director": ours}, {"director": theirs}, **options)


def test_a_neighbour_is_shared_by_its_name_its_iri_or_a_match():
    assert directed("ANDREI TARKOVSKY").has("rarest_neighbour")
    assert directed(("urn:tarkovsky", "")).has("rarest_neighbour")
    nameless = ("urn:ours", "")
    assert not directed(nameless).has("rarest_neighbour")
    matched = directed(nameless, known={"urn:ours": "urn:tarkovsky"})
    assert (matched.has("rarest_neighbour"), matched.has("inexact_neighbour")) == (True, False)


def test_a_cell_may_name_the_others_neighbour_or_contradict_it():
    film = thing("Solaris", edges={"director": TARKOVSKY})
    right, wrong = (
        scored(thing("Solaris", facts={"director": each}, is_row=True), film)
        for each in ("Andrei Tarkovsky", "Steven Soderbergh")
    )
    assert weights(right)["rarest_neighbour"] > 0 > weights(wrong)["different_neighbour"]


def test_a_rare_neighbour_weighs_more_and_one_of_unknown_degree_is_a_hub():
    rare, hub, unknown = (
        weights(directed(TARKOVSKY, counts=Counts(degrees=known)))["rarest_neighbour"]
        for known in ({"urn:tarkovsky": 2}, {"urn:tarkovsky": 5000}, {})
    )
    assert rare > hub == unknown > 0


def test_each_further_neighbour_adds_less():
    def weight(count):
        found = weights(films({"starring": CAST[:count]}, {"starring": CAST[:count]}))
        return sum(found.get(f"{rank}_neighbour", 0) for rank in ("rarest", "second", "further"))

    gains = [weight(count + 1) - weight(count) for count in range(5)]
    assert gains[0] > gains[1] > gains[2] > gains[3] > gains[4] > 0


def test_a_neighbour_counts_less_in_another_role_or_direction():
    same_role = weights(directed(TARKOVSKY))["neighbour_role"]
    other_role = weights(films({"director": TARKOVSKY}, {"dedicatee": TARKOVSKY}))["neighbour_role"]
    opposed = scored(
        thing("Solaris", edges={"director": TARKOVSKY}), thing("Solaris", incoming={"director": TARKOVSKY})
    )
    assert same_role > 0 > other_role > weights(opposed)["neighbour_role"]


def test_a_spelling_variant_counts_for_less_and_another_number_not_at_all():
    assert directed("Andrey Tarkovsky").has("inexact_neighbour")
    assert (
        directed("Andrei Tarkovsky").score
        > directed("Andrey Tarkovsky").score
        > directed("Yuri Norstein").score
    )
    assert not films({"event": "Berlin Festival 1971"}, {"event": "Berlin Festival 1972"}).neighbours


def test_only_the_same_property_contradicts():
    assert observed(directed("Steven Soderbergh"), "different_neighbour").about.theirs.iri == "urn:tarkovsky"
    unrelated = weights(films({"writer": "Stanisław Lem"}, {"director": TARKOVSKY}), "neighbours")
    assert unrelated.keys() == {"no_common_neighbour"}


def test_having_no_neighbours_is_no_evidence():
    assert weights(films({}, {"director": TARKOVSKY}), "neighbours") == {}


def test_one_that_points_at_the_others_namesake_is_its_relative():
    pair = scored(thing("Rocky II", edges={"follows": "Rocky"}), thing("Rocky"))
    assert weights(pair)["is_neighbour"] < 0


def test_what_a_calibrated_property_has_counted_is_not_counted_again():
    pair = directed(TARKOVSKY, pairing={term("director"): {term("director"): {}}})
    assert (weights(pair, "values").keys(), weights(pair, "neighbours")) == ({"same_text"}, {})


def test_a_relation_that_points_at_one_may_name_the_class_of_the_other():
    source = thing("Blues", incoming={"genre": "Muddy Waters"})
    assert weights(scored(source, thing("Blues", "genre")))["role_class"] > 0
    assert not scored(source, thing("Blues", "team")).has("role_class")
