import numpy as np
import pytest

from glee_federated.scoring.competition import Competition, Groups, probability


def competition(sources, candidates, **hidden):
    return Competition(Groups(np.array(sources)), Groups(np.array(candidates)), **hidden)


def chances(sources, candidates, odds, **hidden):
    return probability(competition(sources, candidates, **hidden).outcome(np.log(odds)).log_odds)


def test_a_lone_pair_keeps_its_odds():
    assert chances([0], [0], [3.0]) == pytest.approx([3 / 4])


def test_candidates_share_a_source_with_there_being_none_and_sources_share_a_candidate():
    assert chances([0, 0], [0, 1], [6.0, 3.0]) == pytest.approx([6 / 10, 3 / 10])
    assert chances([0, 1], [0, 0], [6.0, 3.0]) == pytest.approx([6 / 10, 3 / 10])


def test_a_chain_gets_the_probabilities_of_counting_all_matchings():
    """With a-x 4, a-y 2 and b-y 3, the matchings weigh 1 (none), 4, 2, 3 and 12 (a-x with b-y): 22 in all."""
    assert chances([0, 0, 1], [0, 1, 1], [4.0, 2.0, 3.0]) == pytest.approx([16 / 22, 2 / 22, 15 / 22])


def test_hidden_namesakes_and_rivals_compete_as_seen_ones_do():
    assert chances([0], [0], [6.0], hidden=3.0) == pytest.approx([6 / 10])
    assert chances([0], [0], [6.0], hidden_rivals=3.0) == pytest.approx([6 / 10])


def test_a_tie_stays_a_tie_however_high_the_scores():
    for score in (30.0, 1000.0):
        outcome = competition([0, 0], [0, 1]).outcome(np.array([score, score]))
        assert probability(outcome.log_odds) == pytest.approx([0.5, 0.5])


def test_a_weak_candidate_is_not_lost_in_the_rounding_of_a_strong_one():
    assert Groups(np.array([0, 0])).others(np.array([1e40, 2.0])).tolist() == [2.0, 1e40]


def test_no_pairs_give_no_probabilities():
    nothing = Groups(np.array([], np.int64))
    assert Competition(nothing, nothing).outcome(np.array([])).log_odds.size == 0


def random_contest(seed):
    dice = np.random.default_rng(seed)
    sources, candidates = np.divmod(dice.choice(30, 16, replace=False), 6)
    hidden = {"hidden": dice.random(5)[sources], "hidden_rivals": dice.random(6)[candidates]}
    return competition(sources, candidates, **hidden), sources, dice.normal(0, 3, 16), dice.normal(size=16)


@pytest.mark.parametrize("seed", range(5))
def test_a_sources_probabilities_add_up_to_less_than_one(seed):
    contest, sources, scores, _ = random_contest(seed)
    assert np.bincount(sources, probability(contest.outcome(scores).log_odds)).max() < 1


@pytest.mark.parametrize("seed", range(5))
def test_the_gradient_is_that_of_finite_differences(seed):
    contest, _, scores, slope = random_contest(seed)

    def loss(at):
        return slope @ (at - contest.outcome(at).rivals)

    differences = [(loss(scores + step) - loss(scores - step)) / 2e-6 for step in np.eye(16) * 1e-6]
    assert contest.gradient(scores, contest.outcome(scores), slope) == pytest.approx(differences, abs=1e-6)
