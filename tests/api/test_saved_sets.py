import pytest

from glee_federated import GleeError, RowChanged, SavedSet, link, saved_sets
from tests.support.graphs import SAMPLE, WD

ROWS = [
    {"id": 1, "name": "USS Enterprise", "born": None},
    {"id": 2, "name": "Józef Haller", "born": "1873-08-13"},
]


@pytest.fixture
def target(tmp_path):
    (tmp_path / "target.ttl").write_bytes(SAMPLE["wikidata"].read_bytes())
    link(ROWS, f"wikidata={tmp_path / 'target.ttl'}", save="mine")
    return tmp_path / "target.ttl"


def test_verdicts_are_given_undone_and_exported(target, tmp_path):
    mine = SavedSet("mine", reviewer="ada")
    (doubtful,) = mine.rows("open")
    assert mine.correct(doubtful, "Q900000008", "the nuclear one").verdict.reviewer == "ada"
    assert mine.reject(2).state.status == "rejected"
    assert mine.undo(2).state.status == "matched"
    assert [(row["id"], row["match_status"], row["length"]) for row in mine.sheet(add="length")] == [
        ("1", "accepted", "342 m"),
        ("2", "matched", None),
    ]
    assert [event.kind for event in mine.history(1)][-1] == "corrected"
    mine.export(tmp_path / "links.nt", status="corrected")
    assert (tmp_path / "links.nt").read_text().split()[::2] == ["<urn:glee:id:1>", f"<{WD}Q900000008>"]


def test_a_verdict_on_a_row_that_has_changed_is_refused(target):
    ada, bob = (SavedSet("mine", reviewer=name) for name in ("ada", "bob"))
    seen = bob.row(1)
    ada.reject(1)
    for row in (seen, 1):
        with pytest.raises(RowChanged, match="ada rejected"):
            bob.accept(row)
    assert bob.accept(bob.row(1)).state.status == "accepted"


def test_a_refresh_reports_what_changed(target):
    target.write_text(target.read_text("utf-8").replace("1873-08-13", "1973-01-02"), "utf-8")
    assert [change.source for change in SavedSet("mine").refresh().removed] == ["urn:glee:id:2"]


def test_sets_are_listed_never_saved_over_and_deleted(target):
    assert (saved_sets(), SavedSet("mine").summary().rows) == (["mine"], 2)
    for call in (
        lambda: link(ROWS, sample=True, save="mine"),
        lambda: SavedSet("other"),
        lambda: SavedSet("mine").row("1"),
    ):
        with pytest.raises(GleeError):
            call()
    SavedSet("mine").delete()
    assert saved_sets() == []


def test_a_copy_of_a_graph_is_guarded_and_goes_with_the_last_set_that_uses_it(glee, home):
    for name in ("one", "other"):
        link(ROWS, [{"id": "h", "name": "Józef Haller", "born": "1873-08-13"}], save=name)
    (copy,) = (home / "graphs").iterdir()
    refused = glee("align", "--sample", "dbr:Berlin", "-o", copy)
    assert (refused.code, "own folder of graphs" in refused.err) == (2, True)
    SavedSet("one").delete()
    assert SavedSet("other").refresh().unchanged == 2
    SavedSet("other").delete()
    assert not copy.exists()


def test_deleting_a_set_leaves_the_users_own_graph(target):
    SavedSet("mine").delete()
    assert target.exists()
