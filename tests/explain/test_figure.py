import pytest
from hypothesis import given
from hypothesis import strategies as st

from glee_federated.explain.figure import NARROW, Figure
from glee_federated.explain.report import html_report
from glee_federated.explain.wrapping import shortened, wrapped
from glee_federated.model.result import (
    Agreement,
    Alignment,
    Candidate,
    Conflict,
    Explanation,
    Hierarchy,
    Node,
    Similarity,
    Statement,
)

OURS, THEIRS = Node("urn:a:1", "America"), Node("urn:b:1", "America")
YEAR = Statement(Node("urn:a:year", "year"), "1776")


def row(status="no_match", *, classes=0.0, values=(), conflicts=(), drawn=THEIRS, tied=False):
    hierarchy = Hierarchy((Node("urn:a:c", "single"),), (Node("urn:b:c", "sovereign state"),), classes)
    scores = Similarity(0.5, 0.15, 0)
    candidates = (
        Candidate(THEIRS.iri, THEIRS.label, 0.1, scores),
        Candidate("urn:b:2", "America", 0.1, scores, reason="As likely", tied=tied),
    )
    why = Explanation(OURS, drawn, hierarchy, values, (), conflicts, (), 0)
    target = None if status == "no_match" else THEIRS.iri
    return Alignment(OURS.iri, status, "America", target, candidates=candidates, explanation=why)


def signs(alignment):
    return [(each.text, each.style) for each in Figure.of(alignment, {}).signs]


def words(alignment, **options):
    return " ".join(each.text for each in Figure.of(alignment, {}, headed=True, **options).words)


@pytest.mark.parametrize(
    ("weight", "sign", "caption"),
    [
        (1.2, ("≈", "for"), "Common hyper-entity"),
        (0, ("~", "neutral"), "Nearest"),
        (-0.2, ("≠", "against"), "Nearest"),
    ],
)
def test_the_classes_are_drawn_as_they_weigh(weight, sign, caption):
    assert signs(row(classes=weight))[0] == sign
    assert caption in words(row(classes=weight))


def test_a_value_that_weighs_nothing_has_no_colour():
    values = tuple(Agreement(YEAR, YEAR, weight) for weight in (2, 0))
    conflicts = tuple(Conflict("date", "", weight, YEAR, YEAR) for weight in (-2, 0))
    assert signs(row(values=values, conflicts=conflicts))[2:] == [
        ("=", "for"),
        ("=", "neutral"),
        ("≠", "against"),
        ("≠", "neutral"),
    ]


def test_too_little_evidence_is_not_evidence_against():
    assert signs(row())[1] == ("?", "neutral")
    assert "Too little evidence" in words(row())
    contradicted = row(conflicts=(Conflict("date", "Another year", -3),))
    assert signs(contradicted)[1] == ("✕", "against")
    assert "speaks against" in words(contradicted)


def test_a_runner_up_is_not_headed_matched_and_a_tie_has_not_lost():
    second = Node("urn:b:2", "America")
    assert words(row("matched", drawn=second)).startswith("↓ Runner-up")
    assert words(row("review", drawn=second, tied=True)).startswith("= Tied")
    assert ["Why it lost" in html_report([row("review", tied=tied)], {}) for tied in (False, True)] == [
        True,
        False,
    ]


def test_a_narrow_figure_keeps_the_direction_of_a_relation():
    incoming = Statement(
        Node("urn:a:p", "located in the administrative territorial entity " * 9), "X", "urn:x", True
    )
    assert words(row(values=(Agreement(incoming, incoming, 1),)), width=NARROW).count("entity of") == 2


@given(st.text("ab Wi-東", max_size=600), st.integers(8, 40), st.integers(1, 7))
def test_the_end_of_a_text_is_never_cut(text, ems, most):
    lines = wrapped(text + "end", ems, most)
    assert len(lines) <= most
    assert "".join(lines).endswith("end")
    assert shortened(text + "end", 12).endswith("end")
    assert len(shortened(text, 12)) <= 12
