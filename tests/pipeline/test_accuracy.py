"""Floors of accuracy, with the default settings, on seeded data of each family."""

import math
import random

import pytest

from tests.support.graphs import write_graph
from tests.support.invented import (
    EX,
    OTHER,
    ROW,
    day,
    measures,
    mistyped,
    people,
    word,
    write_people,
    write_table,
)


@pytest.fixture
def dice():
    return random.Random(0)


@pytest.fixture
def aligned(glee):
    """The rows of a run. Whatever the data, each must explain itself."""

    def run(*arguments):
        result = glee("align", *arguments, "-f", "jsonl")
        assert result.code == 0, result.err
        for row in result.rows:
            assert len(row["notes"]) == len(row["codes"])
            assert all(row["notes"] + row["codes"])
            assert row["notes"] or row["status"] != "review"
            if why := row["explanation"]:
                assert sum(each["weight"] for each in why["evidence"]) == pytest.approx(
                    why["score"], abs=1e-3
                )
                chance = 1 / (1 + math.exp(-why["score"]))
                assert chance == pytest.approx(row["candidates"][0]["confidence"], abs=0.003)
        return result.rows

    return run


def test_two_tables_with_typing_errors_and_meaningless_headers(aligned, dice, tmp_path):
    everyone = [(*each, f"{dice.randrange(1, 99)} {word(dice)} Road") for each in people(dice, 400)]

    def retyped(name, born, town, street):
        name, town, street = (
            mistyped(dice, each) if dice.random() < 0.3 else each for each in (name, town, street)
        )
        return name, *(each if dice.random() > 0.1 else "" for each in (street, town, born))

    left = write_table(
        tmp_path / "a.csv", ["id", "c1", "c2", "c3", "c4"], [(f"a{n}", *everyone[n]) for n in range(300)]
    )
    rows = [(f"b{n}", *retyped(*everyone[n])) for n in range(100, 400)]
    right = write_table(tmp_path / "b.csv", ["id", "x9", "x8", "x7", "x6"], rows)
    links = {f"{ROW}a{n}": f"{ROW}b{n}" if n >= 100 else None for n in range(300)}
    found = measures(aligned("--all", "--source", left, "--target", right), links)
    assert found.precision >= 0.99
    assert found.recall >= 0.98


class TestACrowdedGraph:
    """600 people bear 20 names. The table has 150 of them, and 100 namesakes whom the graph lacks."""

    @pytest.fixture
    def run(self, aligned, dice, tmp_path):
        everyone = people(dice, 700, [each.name for each in people(dice, 20)])
        graph, asked = write_people(tmp_path / "people.ttl", everyone[:600]), range(450, 700)

        def run(header, cells, asked=asked):
            table = write_table(
                tmp_path / "rows.csv", ["id", *header], [(n, *cells(everyone[n])) for n in asked]
            )
            return aligned("-i", table, "--target", graph)

        run.links = {f"{ROW}{n}": f"{OTHER}{n}" if n < 600 else None for n in asked}
        return run

    def test_the_birthday_decides_and_the_confidence_is_true(self, run):
        found = measures(run(["name", "born"], lambda each: (each.name, each.born)), run.links)
        assert found.precision >= 0.99
        assert found.recall >= 0.98
        assert found.confidence == pytest.approx(found.precision, abs=0.03)

    def test_a_year_and_a_town_decide_and_the_confidence_is_true(self, run):
        rows = run(["name", "born", "town"], lambda each: (each.name, each.born.year, each.town))
        found = measures(rows, run.links)
        assert found.precision >= 0.97
        assert found.recall >= 0.9
        assert found.confidence == pytest.approx(found.precision, abs=0.03)

    def test_a_year_alone_is_not_matched(self, run):
        """A quarter of the absent people have a namesake of their year."""
        rows = run(["name", "born"], lambda each: (each.name, each.born.year))
        assert [row["source"] for row in rows if row["status"] == "matched"] == []

    @pytest.mark.parametrize("asked", [range(450, 700), [500]], ids=["in a run", "alone"])
    def test_a_name_alone_is_not_matched(self, run, asked):
        rows = run(["name", "type"], lambda each: (each.name, "person"), asked)
        assert {row["status"] for row in rows} == {"review"}


def test_staff_with_famous_names_are_not_the_famous(aligned, dice, tmp_path):
    famous = people(dice, 300)
    staff = [(each.name, "person", dice.choice(["Sales", "Accounts", "Logistics"])) for each in famous[:60]]
    table = write_table(tmp_path / "staff.csv", ["name", "type", "department"], staff)
    rows = aligned("-i", table, "--target", write_people(tmp_path / "famous.ttl", famous))
    assert [row["status"] for row in rows] == ["review"] * 60


def test_only_matched_neighbours_tell_episodes_of_one_name_apart(aligned, dice, tmp_path):
    """The series have other names in the two graphs, and are matched by their codes."""
    left = right = ""
    links, titles = {}, [word(dice) for _ in range(20)]
    for n, m in enumerate(dice.sample(range(40), 40)):
        code = f"{word(dice, 2).upper()}-{dice.randrange(10**5, 10**6)}"
        left += f'ex:s{n} a ex:Series ; rdfs:label "{word(dice, 4)}" ; ex:code "{code}" .\n'
        right += f'other:s{m} a other:Series ; rdfs:label "{word(dice, 4)}" ; other:code "{code}" .\n'
        links[f"{EX}s{n}"] = f"{OTHER}s{m}"
        for title in dice.sample(titles, 3):
            left += f'ex:{title}{n} a ex:Episode ; rdfs:label "{title}" ; ex:series ex:s{n} .\n'
            right += f'other:{title}{m} a other:Episode ; rdfs:label "{title}" ; other:partOf other:s{m} .\n'
            links[f"{EX}{title}{n}"] = f"{OTHER}{title}{m}"
    graphs = (
        "--source",
        write_graph(tmp_path / "a.ttl", left),
        "--target",
        write_graph(tmp_path / "b.ttl", right),
    )
    found = measures(aligned("--all", *graphs), links)
    assert found.precision == 1
    assert found.recall >= 0.98
    assert aligned(f"{EX}{title}{n}", *graphs)[0]["status"] == "review"


def test_nameless_works_are_found_through_paths(aligned, dice, tmp_path):
    """One library keeps the composer and the date on an event that points at the work; the other, on the work.

    The first has titles for two works in three, and the other has none.
    """
    composers = [each.name for each in people(dice, 30)]
    left = "".join(f'ex:c{n} a ex:Person ; rdfs:label "{name}" .\n' for n, name in enumerate(composers))
    right = "".join(
        f'other:c{n} a other:Person ; rdfs:label "{name}" .\n' for n, name in enumerate(composers)
    )
    for n in range(200):
        composer, finished, opus = dice.randrange(30), day(dice), dice.randrange(1, 60)
        title = f'rdfs:label "{word(dice, 5)}" ;' if n % 3 else ""
        if n < 150:
            left += f"""ex:w{n} a ex:Work ; {title} ex:catalogue [ ex:opus {opus} ] . ex:e{n} ex:created ex:w{n} ;
                ex:time [ ex:date "{finished}"^^xsd:date ] ; ex:activity [ ex:carriedOutBy ex:c{composer} ] .\n"""
        if n >= 30:
            right += f"""other:w{n} a other:Work ; other:number {opus} ; other:composer other:c{composer} ;
                other:finished "{finished}"^^xsd:date .\n"""
    graphs = (
        "--source",
        write_graph(tmp_path / "a.ttl", left),
        "--target",
        write_graph(tmp_path / "b.ttl", right),
    )
    links = {f"{EX}w{n}": f"{OTHER}w{n}" if n >= 30 else None for n in range(150)}
    found = measures(aligned("--class", f"{EX}Work", *graphs), links)
    assert found.precision >= 0.99
    assert found.recall >= 0.95


def test_one_graph_on_both_sides_gives_its_duplicates(aligned, dice, tmp_path):
    everyone = people(dice, 150)
    everyone += [each._replace(name=mistyped(dice, each.name)) for each in everyone[:30]]
    graph = write_people(tmp_path / "people.ttl", everyone)
    rows = aligned("--all", "--source", graph, "--target", graph)
    assert not any(each["iri"] == row["source"] for row in rows for each in row["candidates"])
    twice = {
        f"{OTHER}{one}": f"{OTHER}{other}" for n in range(30) for one, other in ((n, 150 + n), (150 + n, n))
    }
    assert {row["source"]: row["target"] for row in rows if row["status"] == "matched"} == twice
