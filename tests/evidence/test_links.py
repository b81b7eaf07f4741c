import pytest

from glee_federated import load_settings
from glee_federated.evidence.links import declared_links
from glee_federated.model.entity import Entity
from tests.support.graphs import DBR, WD

OURS, THEIRS = f"{DBR}Berlin", f"{WD}Q64"


@pytest.mark.parametrize(
    ("ours", "theirs", "expected"),
    [
        ((), (), []),
        ((THEIRS,), (), [("declared_link", ())]),
        ((), (OURS,), [("declared_link", ())]),
        ((f"{WD}Q1", THEIRS), (), [("declared_link", ())]),
        ((f"{WD}Q1",), (), [("declared_other", (f"{WD}Q1",))]),
        ((), (f"{DBR}Bonn",), [("declared_other", (f"{DBR}Bonn",))]),
        # A link to a third graph says nothing about these two.
        (("http://third.example/1",), ("http://third.example/2",), []),
    ],
)
def test_a_link_from_either_side_speaks_for_its_target_and_against_others(ours, theirs, expected):
    profiles = load_settings().profiles
    entities = Entity(OURS, same_as=ours), Entity(THEIRS, same_as=theirs)
    found = declared_links(*entities, profiles["dbpedia"], profiles["wikidata"])
    assert [(each.kind, each.about) for each in found] == expected
