"""Two graphs aligned as wholes, with the real multilingual model."""

import asyncio
import random

import numpy as np
import pytest

from glee_federated import InputError, Link, load_settings
from glee_federated.candidates.structure import StructuralSpace, in_different_languages
from glee_federated.embedding.languages import LanguageAlignment
from glee_federated.sources.location import Location
from glee_federated.sources.services import Services
from tests.support.graphs import write_graph
from tests.support.servers import oxigraph

EX, OTHER = "http://example.org/", "http://other.example/"
KINDS = {"River": "река", "Castle": "замок", "School": "школа", "Bridge": "мост", "Forest": "лес"}
TRAITS = {
    "Old": "старый",
    "Red": "красный",
    "Great": "большой",
    "Northern": "северный",
    "Quiet": "тихий",
    "Royal": "королевский",
}
CYRILLIC = str.maketrans("bdklmnprstaiou", "бдклмнпрстаиоу")


def generated(size, *, kept=1.0, tags=("@en", "@ru")):
    """Two partial views of one world, and their links. A name is translated, transliterated or unrelated."""
    dice = random.Random(3)

    def word():
        return "".join(dice.choice("bdklmnprst") + dice.choice("aiou") for _ in range(4))

    names = [(f"{trait} {kind}", f"{TRAITS[trait]} {KINDS[kind]}") for trait in TRAITS for kind in KINDS]
    for number in range(len(names), size):
        ours = word()
        names.append((ours, (ours if number % 2 else word()).translate(CYRILLIC)))
    facts = [
        (dice.randrange(size), dice.randrange(8), int(dice.random() ** 2 * size)) for _ in range(4 * size)
    ]
    views, members = [], []
    for side, prefix in enumerate(("ex", "other")):
        ids = {each: id_ for each, id_ in enumerate(dice.sample(range(size), size)) if dice.random() < kept}
        lines = [f'{prefix}:e{ids[each]} rdfs:label "{names[each][side]}"{tags[side]} .' for each in ids]
        lines += [
            f"{prefix}:e{ids[head]} {prefix}:r{(relation + 3 * side) % 8} {prefix}:e{ids[tail]} ."
            for head, relation, tail in facts
            if head in ids and tail in ids and dice.random() < 0.85
        ]
        views.append("\n".join(lines))
        members.append(ids)
    ours, theirs = members
    return views, {
        f"{EX}e{ours[each]}": f"{OTHER}e{theirs[each]}" if each in theirs else None for each in ours
    }


@pytest.fixture
def notices():
    return []


@pytest.fixture
def opened(tmp_path, notices):
    """Calls an async function with the two graphs, each given as Turtle or as a URL, and the services."""

    async def run(graphs, action, overrides):
        services = Services.open(load_settings(overrides=overrides), tmp_path / "home", 0, notices.append)
        specs = [
            each if each.startswith("http") else write_graph(tmp_path / f"{side}.ttl", each)
            for side, each in enumerate(graphs)
        ]
        places = [
            Location.parse(spec, role, services)
            for spec, role in zip(specs, ("source", "target"), strict=True)
        ]
        try:
            return await action(*[await place.open() for place in places], services)
        finally:
            for each in (*places, services.client):
                await each.close()
            services.cache.close()

    return lambda graphs, action, **overrides: asyncio.run(run(graphs, action, overrides))


@pytest.fixture
def space_of(opened):
    def run(graphs, seeds=(), **overrides):
        links = [Link(*each) for each in seeds]
        return opened(
            graphs, lambda one, other, services: StructuralSpace.of(one, other, links, services), **overrides
        )

    return run


def measured(space, links):
    """The precision, the recall and the mean probability of the pairs that are likelier than not."""
    found = [
        (target == links[source], each.probability)
        for source in links
        for target, each in space.counterparts(source).items()
        if each.probability > 0.5
    ]
    right, stated = np.array(found).T
    return right.mean(), right.sum() / sum(map(bool, links.values())), stated.mean()


@pytest.mark.parametrize(("kept", "least_recall"), [(1.0, 0.97), (0.75, 0.85)])
def test_two_languages_align_with_no_seeds(space_of, kept, least_recall):
    graphs, links = generated(400, kept=kept)
    space = space_of(graphs)
    precision, recall, stated = measured(space, links)
    assert space.includes_names
    assert precision > 0.96
    assert recall > least_recall
    assert abs(stated - precision) < 0.03


def test_the_answer_is_the_same_again_and_then_comes_from_the_cache(space_of, tmp_path, monkeypatch):
    graphs, _ = generated(60)
    first = space_of(graphs)
    (tmp_path / "home").rename(tmp_path / "earlier")
    assert space_of(graphs) == first
    monkeypatch.delattr(LanguageAlignment, "align_by_spelling")
    assert space_of(graphs) == first


def labelled(prefix, names, tag=""):
    return "".join(f'{prefix}:e{number} rdfs:label "{name}"{tag} .\n' for number, name in enumerate(names))


def test_a_few_names_with_no_relations(space_of):
    english = ["War and Peace", "The Old Man and the Sea", "Crime and Punishment", "Moby-Dick"]
    french = ["Guerre et Paix", "Le Vieil Homme et la Mer", "Crime et Châtiment", "Les Fleurs du mal"]
    space = space_of([labelled("ex", english, "@en"), labelled("other", french, "@fr")])
    likely = [
        [iri for iri, each in space.counterparts(f"{EX}e{n}").items() if each.probability > 0.5]
        for n in range(4)
    ]
    assert likely == [[f"{OTHER}e0"], [f"{OTHER}e1"], [f"{OTHER}e2"], []]


def test_seeds_are_certain_in_two_languages_too(space_of):
    graphs, links = generated(60)
    seeds = list(links.items())[-10:]
    space = space_of(graphs, seeds)
    assert all(space.counterparts(source)[target].probability == 1 for source, target in seeds)
    assert measured(space, links)[1] > 0.95
    assert space_of(graphs, links.items()).rows.keys() == links.keys()


def test_one_language_needs_seeds_and_they_work_on_an_endpoint(space_of, tmp_path):
    graphs, links = generated(150, tags=("@en", "@en-GB"))
    assert space_of(graphs) is None
    seeds = list(links.items())[:50]
    space = space_of(graphs, seeds)
    assert not space.includes_names
    assert measured(space, links)[1] > 0.9
    with oxigraph([write_graph(tmp_path / "served.ttl", graphs[1])]) as server:
        assert space_of([graphs[0], server.url], seeds) == space
    with pytest.raises(InputError, match="no seed links"):
        space_of(graphs, [(f"{EX}absent", f"{OTHER}e1")])


def test_graphs_over_the_bound_are_not_aligned_as_wholes(space_of, notices):
    graphs, links = generated(60)
    assert space_of(graphs, bounds={"relations": 100}) is None
    assert "too large to align as a whole" in notices[-1]
    with pytest.raises(InputError, match="too large for --seeds"):
        space_of(graphs, links.items(), bounds={"relations": 100})


@pytest.mark.parametrize(
    ("ours", "theirs", "expected"),
    [
        ((["Paris"], "@en"), (["Paris"], "@fr"), True),
        ((["Paris"], "@en-US"), (["Paris"], "@en"), False),
        ((["Paris"], "@fr"), (["London"], ""), False),
        ((["Moscow", "Kazan"], "@en"), (["Москва", "Казань"], ""), True),
        ((["Tokyo"], ""), (["JR東日本"], ""), True),
        ((["東京", "大阪"], ""), (["トヨタ", "ひらがな"], ""), False),
        ((["1984"], ""), (["Москва"], ""), False),
    ],
)
def test_languages_are_told_by_tags_or_else_by_script(opened, ours, theirs, expected):
    async def differ(one, other, _):
        return in_different_languages(one, other)

    assert opened([labelled("ex", *ours), labelled("other", *theirs)], differ) == expected


@pytest.mark.parametrize(
    ("ours", "theirs"), [(["東"], ["Z"]), (["…", "?"], ["!"]), (["Paris"], ["Paris", "Paris"])]
)
def test_names_that_decide_nothing_give_no_likely_pair(space_of, ours, theirs):
    space = space_of([labelled("ex", ours, "@zh"), labelled("other", theirs, "@en")])
    assert all(each.probability <= 0.5 for row in space.rows.values() for each in row.values())
