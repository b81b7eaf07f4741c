import pytest

from glee_federated.settings.loading import load_settings
from glee_federated.sources.survey import TextProperty, surveyed

EX = "http://example.org/"


@pytest.mark.parametrize(
    ("uses", "labels", "aliases"),
    [
        ({"P3_has_note": (1200, 900), "P102_has_title": (300, 280)}, ["P102_has_title"], []),
        (
            {"title": (90, 90), "name": (80, 80), "originalTitle": (90, 90)},
            ["name", "title"],
            ["originalTitle"],
        ),
        ({"title": (500, 4), "fullName": (500, 480), "jobTitle": (500, 300)}, ["fullName"], []),
        ({"street": (100, 100), "venueName": (100, 95)}, ["venueName"], []),
        ({"given_name": (500, 300), "surname": (500, 400), "street": (500, 450)}, [], []),
        ({"official": (100, 2), "comment": (100, 100)}, [], []),
    ],
)
def test_the_name_properties(uses, labels, aliases):
    texts = [TextProperty(EX + name, "", *counts, length=20) for name, counts in uses.items()]
    profile = surveyed(load_settings().profiles["generic"], texts)
    found = [
        [iri.removeprefix(EX) for iri in each if iri.startswith(EX)]
        for each in (profile.labels, profile.aliases)
    ]
    assert found == [labels, aliases]
