"""Who competes with whom."""

import pytest

from glee_federated.model.values import Date
from glee_federated.scoring.cases import Contest, Rules
from tests.support.pairs import case_of, thing

BORN = {"born": Date(1815, 12, 10)}
ADA = thing("Ada Lovelace", facts=BORN)


def best(cases, **rules):
    return [ranked[0] for ranked in Contest(cases, Rules(**rules)).standings()]


def test_sources_are_rivals_only_within_a_run():
    cases = [case_of(thing("Ada Lovelace", facts=BORN), ADA) for _ in range(2)]
    assert all(each.confidence > 0.99 for each in best(cases))
    first, second = best(cases, together=True)
    assert (first.confidence, second.confidence) == pytest.approx((0.5, 0.5), abs=0.01)
    assert (first.rival, second.rival) == (cases[1].source, cases[0].source)


def test_rows_that_say_the_same_share_a_target_and_rows_that_differ_compete():
    def confidences(*dates):
        rows = [thing("Ada Lovelace", facts={"born": each}, is_row=True) for each in dates]
        return [each.confidence for each in best([case_of(row, ADA) for row in rows], together=True)]

    assert confidences(*[BORN["born"]] * 3) == pytest.approx(confidences(BORN["born"]) * 3)
    assert confidences(BORN["born"], Date(1816))[1] < confidences(Date(1816))[0] / 10


def test_among_duplicates_a_source_may_have_several_counterparts():
    case = case_of(ADA, *(thing("Ada Lovelace", facts=BORN) for _ in range(2)))
    assert all(
        each.confidence > 0.99 for each in Contest([case], Rules(one_counterpart=False)).standings()[0]
    )
    assert all(each.confidence < 0.5 for each in Contest([case], Rules()).standings()[0])


def test_an_unread_namesake_is_taken_to_fit_the_name_as_well():
    by_name, by_birthday = (
        case_of(thing("Ada Lovelace"), ADA),
        case_of(thing("Ada Lovelace", facts=BORN), ADA),
    )
    by_name.unread = by_birthday.unread = {f"urn:unread:{n}" for n in range(9)}
    assert best([by_name])[0].confidence < 0.1
    assert best([by_birthday])[0].confidence > 0.9


def test_what_the_others_take_adds_up_to_the_standing():
    cases = [case_of(thing("Ada Lovelace", facts=facts), ADA, thing("Ada Lovelace")) for facts in (BORN, {})]
    cases[0].unlisted, cases[0].hidden_rivals = 3, {cases[0].pool[ADA.iri]: 2}
    ranked = Contest(cases, Rules(together=True)).standings()[0]
    taken = ranked[0].rivals, ranked[0].others, ranked[0].hidden, ranked[0].hidden_rivals
    assert max(taken) < 0
    assert ranked[0].pair.score + sum(taken) == pytest.approx(ranked[0].score)
