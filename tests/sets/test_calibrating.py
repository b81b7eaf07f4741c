import json

from glee_federated.sets.store import LinkSet
from tests.service.people import write_people


def test_a_set_keeps_its_calibration_and_learns_it_again_after_verdicts(glee, home, tmp_path):
    def refreshed():
        report = json.loads(glee("refresh", "set", "--full", "--force", "-f", "json").out)
        with LinkSet(home, "set") as links:
            return report, links.calibration(0)

    graph, table, _ = write_people(tmp_path, 100)
    glee("align", "--target", f"wikidata={graph}", "-i", table, "--save", "set")
    with LinkSet(home, "set") as links:
        first = links.calibration(0)
    assert first.matches > 90
    report, kept = refreshed()
    assert (report["unchanged"], kept) == (100, first)

    rejected = (part for row in range(11, 51) for part in ("--reject", row))
    glee("review", "set", "--accept", "1", *rejected)
    report, learned = refreshed()
    assert learned.matches < first.matches - 30
    assert report["flagged"] == 0
