"""Aligning from relations alone, on seeded synthetic graphs."""

from dataclasses import astuple, dataclass

import numpy as np
import pytest

from glee_federated.embedding import arrays
from glee_federated.embedding.arrays import IntArray
from glee_federated.embedding.structure import Counterparts, relate

NO_TRIPLES = np.zeros((0, 3), dtype=np.int64)
NO_SEEDS = np.zeros((0, 2), dtype=np.int64)


@dataclass
class World:
    """Two partial views of one graph, with their own ids for entities and relations."""

    left: IntArray
    right: IntArray
    seeds: IntArray
    unseeded: IntArray
    truth: IntArray
    """Each left entity's counterpart, or -1."""

    def relate(self, k: int = 10) -> Counterparts:
        return relate(self.left, self.right, self.seeds, sizes=(len(self.truth),) * 2, k=k)


def make_world(size: int, seeds: int, *, facts_kept: float = 0.85, entities_kept: float = 1.0) -> World:
    rng = np.random.default_rng(7)
    count, relations = 4 * size, 12
    # Squaring makes hubs of the low ids, which the renaming below scatters.
    tails = (rng.random(count) ** 2 * size).astype(np.int64)
    facts = np.c_[rng.integers(size, size=count), rng.integers(relations, size=count), tails]

    def view() -> tuple[IntArray, IntArray]:
        ids = np.where(rng.random(size) < entities_kept, rng.permutation(size), -1)
        heads, kinds, ends = facts[rng.random(count) < facts_kept].T
        triples = np.c_[ids[heads], rng.permutation(relations)[kinds], ids[ends]]
        return triples[triples.min(axis=1) >= 0], ids

    (left, left_ids), (right, right_ids) = view(), view()
    links = rng.permutation(np.c_[left_ids, right_ids][(left_ids >= 0) & (right_ids >= 0)])
    truth = np.full(size, -1)
    truth[links[:, 0]] = links[:, 1]
    return World(left, right, links[:seeds], links[seeds:], truth)


def hits(space: Counterparts, links: IntArray) -> float:
    return float(np.mean(space.ids[links[:, 0], 0] == links[:, 1]))


@pytest.fixture(scope="module")
def world() -> World:
    return make_world(400, seeds=120)


@pytest.fixture(scope="module")
def space(world: World) -> Counterparts:
    return world.relate()


def test_finds_the_counterparts(world: World, space: Counterparts) -> None:
    assert hits(space, world.unseeded) > 0.95
    assert np.median(space.probabilities[world.unseeded[:, 0], 0]) > 0.95


def test_rows_are_ordered_padded_and_add_up_to_one_at_most(space: Counterparts) -> None:
    padding = space.ids == -1
    assert space.ids.shape == space.cosines.shape == space.probabilities.shape == (400, 10)
    assert (np.diff(space.probabilities) <= 0).all()
    assert (np.diff(padding.astype(int)) >= 0).all()
    assert not space.probabilities[padding].any()
    assert not space.cosines[padding].any()
    assert space.probabilities.sum(axis=1).max() <= 1
    assert 0 <= space.cosines.min() <= space.cosines.max() <= 1


def test_a_counterpart_lies_nearer_than_the_runner_up(world: World, space: Counterparts) -> None:
    first, second = np.median(space.cosines[world.unseeded[:, 0], :2], axis=0)
    assert first > 0.7 > 0.5 > second


def test_seeds_come_back_and_are_nobody_elses(world: World, space: Counterparts) -> None:
    lefts, rights = world.seeds.T
    assert (space.ids[lefts, 0] == rights).all()
    assert (space.probabilities[lefts, 0] == 1).all()
    assert not np.isin(space.ids[world.unseeded[:, 0]], rights).any()


def test_order_repeats_and_block_size_change_nothing(
    world: World, space: Counterparts, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(arrays, "BLOCK_ENTRIES", 20_000)
    again = relate(np.r_[world.left, world.left], world.right[::-1], world.seeds[::-1], sizes=(400, 400))
    np.testing.assert_equal(astuple(again), astuple(space))


def test_probabilities_hold_when_many_entities_have_no_counterpart() -> None:
    world = make_world(1500, seeds=250, entities_kept=0.7)
    asked = np.setdiff1d(world.left[:, [0, 2]], world.seeds[:, 0])
    found = world.relate()
    probability = found.probabilities[asked, 0]
    correct = (found.ids[asked, 0] == world.truth[asked]) & (world.truth[asked] >= 0)
    assert np.mean(world.truth[asked] == -1) > 0.3
    assert np.sum(probability >= 0.9) > 150
    assert correct[probability >= 0.9].mean() >= 0.97
    assert abs(probability.mean() - correct.mean()) < 0.07


def test_five_seeds_align_a_small_graph_but_vouch_for_little() -> None:
    world = make_world(60, seeds=5, facts_kept=1.0)
    space = world.relate()
    assert hits(space, world.unseeded) > 0.9
    assert space.probabilities[world.unseeded[:, 0]].max() < 0.9


def test_seeds_that_are_all_wrong_give_no_confidence() -> None:
    world = make_world(150, seeds=40)
    world.seeds[:, 1] = np.roll(world.seeds[:, 1], 1)
    found = world.relate()
    wrong = found.ids[world.unseeded[:, 0], 0] != world.unseeded[:, 1]
    assert found.probabilities[world.unseeded[wrong, 0]].max() < 0.5


def test_relations_tell_neighbours_apart_and_twins_stay_in_doubt() -> None:
    # Entity 0 has a neighbour over each of two relations, and twins over a third; 5 to 7 teach the two.
    left = np.array([[0, 0, 1], [0, 1, 2], [0, 2, 3], [0, 2, 4], [5, 0, 6], [5, 1, 7]])
    right = np.array([[0, 8, 2], [0, 9, 1], [0, 7, 3], [0, 7, 4], [5, 8, 6], [5, 9, 7]])
    found = relate(left, right, np.array([[0, 0], [5, 5], [6, 6], [7, 7]]), sizes=(8, 8))
    assert found.ids[[1, 2], 0].tolist() == [2, 1]
    assert set(found.ids[3, :2]) == {3, 4}
    assert found.probabilities[3, 0] == pytest.approx(found.probabilities[3, 1])
    assert found.probabilities[3, 0] < 0.5


def test_entities_out_of_the_seeds_reach_get_nothing() -> None:
    # 2 and 3 are an island, 4 is related only to itself, 5 to nothing.
    triples = np.array([[0, 0, 1], [2, 0, 3], [4, 0, 4]])
    space = relate(triples, triples, np.array([[0, 0]]), sizes=(6, 7), k=1)
    assert space.ids[:, 0].tolist() == [0, 1, -1, -1, -1, -1]


@pytest.mark.parametrize(
    ("right", "seeds", "expected"),
    [
        (NO_TRIPLES, [[0, 1]], [1, -1, -1]),
        ([[0, 0, 1]], NO_SEEDS, [-1, -1, -1]),
        ([[0, 0, 1]], [[2, 2]], [-1, -1, 2]),
        ([[0, 0, 1]], [[0, 0], [1, 1], [2, 2]], [0, 1, 2]),
        ([[0, 0, 1]], [[0, 0], [2, 0]], [0, 1, 0]),
    ],
    ids=["no relations", "no seeds", "an isolated seed", "all seeds", "two seeds with one target"],
)
def test_degenerate_input(right: IntArray, seeds: IntArray, expected: list[int]) -> None:
    space = relate(np.array([[0, 0, 1]]), np.array(right), np.array(seeds), sizes=(3, 3))
    assert space.ids[:, 0].tolist() == expected


def test_empty_graphs() -> None:
    assert relate(NO_TRIPLES, NO_TRIPLES, NO_SEEDS, sizes=(0, 0)).ids.shape == (0, 10)


@pytest.mark.parametrize(
    ("left", "seeds", "k", "message"),
    [
        ([[0, 0, 2]], [[0, 0]], 1, "left holds an id out of range"),
        ([[0, 0, 1]], [[0, -1]], 1, "seeds holds an id out of range"),
        ([[0, 1]], [[0, 0]], 1, "left must be rows of 3 integers"),
        ([[0, 0, 1]], [[0.5, 0]], 1, "seeds must be rows of 2 integers"),
        ([[0, 0, 1]], [[0, 0]], 0, "k must be 1 or more"),
    ],
)
def test_bad_input_is_refused(left: IntArray, seeds: IntArray, k: int, message: str) -> None:
    with pytest.raises(ValueError, match=message):
        relate(np.array(left), np.array([[0, 0, 1]]), np.array(seeds), sizes=(2, 2), k=k)
