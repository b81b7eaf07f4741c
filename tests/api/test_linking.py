import asyncio
from datetime import date

import pandas as pd
import polars as pl
import pytest
import rdflib

from glee_federated import GleeError, SavedSet, align, link
from glee_federated.settings.loading import load_settings
from tests.support.graphs import DBR, SAMPLE, WD
from tests.support.proxy import Proxy

COLUMNS = {
    "name": ["Józef Haller", None, "USS Enterprise", "George S. Patton"],
    "born": [date(1873, 8, 13), None, None, date(1885, 11, 11)],
    "year of death": [1960, None, None, 1945],
}
ROWS = [dict(zip(COLUMNS, line, strict=True)) for line in zip(*COLUMNS.values(), strict=True)]
IDS = ["Q900000017", None, None, "Q900000016"]


def test_a_pandas_frame_keeps_its_index_and_types_and_is_not_changed():
    frame = pd.DataFrame(COLUMNS, index=[9, 7, 7, 1]).astype({"born": "datetime64[s]"})
    before = frame.copy()
    linked = link(frame, sample=True, add="P27")
    pd.testing.assert_frame_equal(frame, before)
    pd.testing.assert_frame_equal(linked[list(COLUMNS)], before)
    assert linked["match_id"].fillna("").tolist() == [each or "" for each in IDS]
    assert linked["match_status"].tolist() == ["matched", "no_match", "review", "matched"]
    assert (linked["match_confidence"].dtype, linked["P27"][9]) == (float, "Poland")


def test_a_named_index_is_read_too():
    assert link(pd.DataFrame(ROWS[:1]).set_index("name"), sample=True)["match_id"].to_dict() == {
        "Józef Haller": IDS[0]
    }


@pytest.mark.parametrize("rows", [4, 0])
def test_a_polars_frame_has_the_same_types_whatever_was_found(rows):
    frame = pl.DataFrame(COLUMNS).head(rows)
    linked = link(frame, sample=True)
    assert linked.select(frame.columns).equals(frame)
    assert linked["match_id"].to_list() == IDS[:rows]
    assert (linked.schema["match_id"], linked.schema["match_confidence"]) == (pl.String, pl.Float64)


def test_dicts_and_files(tmp_path):
    linked = link(ROWS, sample=True)
    assert [(row["born"], row["match_id"]) for row in linked] == list(zip(COLUMNS["born"], IDS, strict=True))
    assert link(COLUMNS, sample=True)["match_id"] == IDS
    assert link([], sample=True) == []
    (tmp_path / "one.csv").write_text("name,born\nJózef Haller,13.08.1873\n", "utf-8")
    assert [(row["born"], row["match_id"]) for row in link(tmp_path / "one.csv", sample=True)] == [
        ("13.08.1873", IDS[0])
    ]


def test_several_targets():
    row = link(ROWS[:1], [f"{name}={path}" for name, path in SAMPLE.items()])[0]
    assert (row["dbpedia_id"], row["wikidata_id"]) == ("Józef_Haller", IDS[0])


@pytest.mark.parametrize("save", [None, "kept"])
def test_an_rdflib_graph_is_either_side(save):
    ours, theirs = (rdflib.Graph().parse(SAMPLE[name]) for name in ("dbpedia", "wikidata"))
    linked = {row["source"]: row["match_iri"] for row in link(ours, theirs, save=save)}
    assert linked[f"{DBR}Ramses_II_tank"] == f"{WD}Q17216121"
    assert align("dbr:Ramses_II_tank", ours, theirs).target == f"{WD}Q17216121"


def test_a_frame_is_a_target_even_of_a_set_that_is_refreshed_later():
    register = pl.DataFrame(
        {
            "id": ["p1", "p2"],
            "name": ["George S. Patton", "Józef Haller"],
            "born": ["1885-11-11", "1873-08-13"],
        }
    )
    for save in (None, "register"):
        assert link(COLUMNS, register, save=save)["match_id"] == ["p2", None, None, "p1"]
    assert SavedSet("register").refresh(full=True).unchanged == 4


def test_align_takes_a_frames_rows_and_not_its_headers():
    rows = align(pd.DataFrame(COLUMNS), sample=True)
    assert [row.label for row in rows] == COLUMNS["name"]
    assert align(ROWS[0], sample=True).target == rows[0].target == WD + IDS[0]


def test_a_row_draws_itself_in_a_notebook_where_a_loop_is_running():
    async def cell():
        return align({"name": "Józef Haller <b>", "alias": "Józef Haller", "born": "1873-08-13"}, sample=True)

    row = asyncio.run(cell())
    html = row._repr_html_()
    assert ("<svg" in html, "1873-08-13" in html, "Score" in html, "<b>" in html) == (True, True, True, False)
    assert len(repr(row)) < 120


def test_a_failure_is_an_error_row_and_is_said(sample_on_oxigraph):
    said, settings = [], load_settings(overrides={"network": {"retries": 0, "outage": 0}})
    with Proxy(sample_on_oxigraph["wikidata"]) as target:
        target.down("503")
        row = link(ROWS[:1], f"wikidata={target.url}", config=settings, notify=said.append)[0]
    assert (row["match_status"], target.authority in row["match_note"]) == ("error", True)
    assert any("Rows that failed" in line for line in said)


@pytest.mark.parametrize(
    "call",
    [
        lambda: link(42, sample=True),
        lambda: link(None, sample=True),
        lambda: link(["Berlin"], sample=True),
        lambda: link([{"name": "Berlin"}, 3], sample=True),
        lambda: link({"name": ["a", "b"], "born": [1]}, sample=True),
        lambda: link(pl.LazyFrame(COLUMNS), sample=True),
        lambda: link(pd.DataFrame([["a", "b"]], columns=["name", "name"]), sample=True),
        lambda: link(ROWS, 42),
        lambda: link(ROWS, sample=True, add=569),
        lambda: link(ROWS, sample=True, config={"k": 1}),
        lambda: link(ROWS, sample=True, column="nothing"),
        lambda: link(ROWS, sample=True, column=3.5),
        lambda: link(ROWS, sample=True, date_order="ymd"),
        lambda: link(ROWS, sample=True, save=7),
        lambda: align(42, sample=True),
        lambda: align(b"dbr:Berlin", sample=True),
        lambda: align(["dbr:Berlin", None], sample=True),
    ],
)
def test_a_wrong_type_is_a_glee_error(call):
    with pytest.raises(GleeError):
        call()
