import pytest

from glee_federated.evidence.classes import common_class
from glee_federated.evidence.concepts import Concept
from glee_federated.model.entity import Definition
from tests.support.pairs import lineage, observed, scored, thing, weights


def classes(ours, theirs, **options):
    return scored(thing("Solaris", ours), thing("Solaris", theirs), **options)


@pytest.mark.parametrize(
    ("ours", "theirs", "h", "meeting", "subsumed"),
    [("film", "film", 1, "film", 1), ("film", "work", 0.5, "work", 1), ("film", "novel", 0.5, "work", 0.1)],
)
def test_h_is_the_closeness_of_the_common_class_over_its_hops(ours, theirs, h, meeting, subsumed):
    common = common_class(lineage(ours), lineage(theirs), Concept.closeness)
    assert (common.h, common.subsumed) == pytest.approx((h, subsumed))
    assert (common.ours[-1].label, common.theirs[-1].label) == (meeting, meeting)


def test_a_class_that_an_own_class_implies_is_not_an_own_class():
    assert [each.label for each in lineage("work", "film").own] == ["film"]


def test_declared_equivalents_and_shared_aliases_are_close_without_a_model():
    def named(iri, *names, equivalents=()):
        return Concept.of(Definition(iri, names, equivalents=equivalents), {})

    film = named("urn:film", "film", "movie")
    assert film.closeness(named("urn:a", "Kinofilm", equivalents=("urn:film",))) == 1
    assert 1 > film.closeness(named("urn:b", "Movie")) > film.closeness(named("urn:c", "river")) == 0


def test_the_nearer_the_classes_the_higher_the_weight():
    same, above, far = (
        sum(weights(classes("film", each), "classes").values()) for each in ("film", "work", "city")
    )
    assert same > above > 0 > far


def test_no_class_is_no_evidence():
    assert weights(classes("film", None), "classes") == {}


def test_disjoint_classes_count_against_from_any_height_and_either_side():
    assert observed(classes("painter", "film"), "disjoint_classes").about == ("person", "work")
    assert weights(classes("film", "painter"))["disjoint_classes"] < 0
    assert not classes("film", "city").has("disjoint_classes")


@pytest.mark.parametrize(
    ("wanted", "kind", "is_kept_out"),
    [("work", "film", False), ("film", "work", False), ("film", None, False), ("film", "novel", True)],
)
def test_a_wanted_type_keeps_out_only_what_is_plainly_another(wanted, kind, is_kept_out):
    asked = classes(None, kind, wanted=lineage(wanted))
    typed_row = scored(thing("Solaris", wanted, is_row=True), thing("Solaris", kind))
    assert (asked.has("other_type"), typed_row.has("other_type")) == (is_kept_out, is_kept_out)


def test_a_property_matches_only_a_property():
    relation = thing("director", role="property")
    assert (
        scored(relation, thing("director")).score < scored(relation, thing("spouse", role="property")).score
    )
    assert not scored(relation, thing("director", role="property")).has("other_role")
    assert not scored(thing("director", is_row=True), relation).has("other_role")
