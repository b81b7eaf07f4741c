"""How right the answers are on the dev links: python -m benchmarks.accuracy DATA [SECTION ...]"""

import asyncio
import gzip
import json
import random
import statistics
from collections import defaultdict
from collections.abc import Iterator

from pyoxigraph import Literal, NamedNode, Quad, RdfFormat, parse, serialize

from benchmarks.extracts import TO_DBPEDIA, TO_WIKIDATA, Extracts, evaluate, graphs, run_sections, show
from benchmarks.processes import glee
from glee_federated import Aligner, Link, load_settings
from glee_federated.model.terms import RDF, RDFS
from glee_federated.settings.schema import Settings
from tests.support.servers import oxigraph, virtuoso

BERT = "google-bert/bert-base-uncased"
MODELS = ("all-MiniLM-L6-v2", "all-MiniLM-L12-v2", "paraphrase-multilingual-MiniLM-L12-v2")
CATEGORIES = ("Person", "Film", "City", "Country", "University")


def quads_of(extracts: Extracts, graph: str) -> Iterator[Quad]:
    with gzip.open(extracts.file(f"{graph}.ttl.gz")) as file:
        yield from parse(file, RdfFormat.TURTLE, lenient=True)


def both_ways(extracts: Extracts, title: str, *options: object, places: dict[str, str] | None = None) -> None:
    for direction in (TO_WIKIDATA, TO_DBPEDIA):
        gold = extracts.file(f"{direction}.dev.tsv")
        show(
            f"{title}, {direction}",
            evaluate(extracts.scratch / "home", gold, *graphs(places or extracts.urls), *options),
        )


def default(extracts: Extracts) -> None:
    home, served = extracts.scratch / "home", graphs(extracts.urls)
    show("the first 1,000", evaluate(home, extracts.links(extracts.gold()[:1000]), *served))
    both_ways(extracts, "all")
    for direction in (TO_WIKIDATA, TO_DBPEDIA):
        full = extracts.links([row for row in extracts.gold(direction) if row[2] == "1"])
        show(f"full rows, {direction}", evaluate(home, full, *served))


def engines(extracts: Extracts) -> None:
    files = extracts.files
    sources = extracts.written(
        "iris.txt", [row[0] for each in (TO_WIKIDATA, TO_DBPEDIA) for row in extracts.gold(each)[:1000]]
    )

    def rows(places: dict) -> list[str]:
        return glee(
            extracts.fresh(), "align", *graphs(places), "--input", sources, "-f", "jsonl"
        ).out.splitlines()

    with oxigraph([files["dbpedia"]]) as dbpedia, oxigraph([files["wikidata"]]) as wikidata:
        others = {"Oxigraph": rows({"dbpedia": dbpedia.url, "wikidata": wikidata.url}), "files": rows(files)}
    expected = rows(extracts.urls)
    for name, lines in others.items():
        differing = [
            (json.loads(one), json.loads(other))
            for one, other in zip(lines, expected, strict=True)
            if one != other
        ]
        verdicts = sum(
            (one["status"], one["target"]) != (other["status"], other["target"]) for one, other in differing
        )
        print(
            f"{name} against Virtuoso: {verdicts} of {len(lines)} verdicts differ, and {len(differing)} rows in any byte"
        )
        print(*(one["source"] for one, _ in differing[:5]))


def ablations(extracts: Extracts) -> None:
    for kind in ("names", "classes", "values", "neighbours", "descriptions", "rivals"):
        both_ways(extracts, f"without {kind}", "--set", f"alignment.leave_out=['{kind}']")


def labels(extracts: Extracts) -> None:
    """Equal labels, brackets dropped. Of several, the one with the same brackets, or else the first."""
    names, holders = {}, {name: defaultdict(list) for name in extracts.files}
    for graph in holders:
        for quad in quads_of(extracts, graph):
            if quad.predicate.value == f"{RDFS}label":
                names[quad.subject.value] = quad.object.value
                holders[graph][quad.object.value.partition(" (")[0].lower()].append(quad.subject.value)
    for direction in (TO_WIKIDATA, TO_DBPEDIA):
        gold, index = extracts.gold(direction), holders[direction.rpartition("-")[2]]
        answers = [
            min(
                index[names[source].partition(" (")[0].lower()],
                key=lambda iri: names[iri] != names[source],
                default=None,
            )
            for source, *_ in gold
        ]
        right, linked = (
            sum(answer == row[1] for answer, row in zip(answers, gold, strict=True)),
            sum(bool(row[1]) for row in gold),
        )
        given = sum(map(bool, answers))
        print(
            f"{direction}: precision {right / given:.4f}, recall {right / linked:.4f}, f1 {2 * right / (given + linked):.4f}"
        )


def paper(extracts: Extracts) -> None:
    both_ways(extracts, "--method paper with BERT", "--method", "paper", "--model", BERT)


def models(extracts: Extracts) -> None:
    """With the shipped weights, which were fitted with the first."""
    gold = extracts.links(extracts.gold()[:2000])
    for name in MODELS:
        options = *graphs(extracts.urls), "--model", f"sentence-transformers/{name}"
        show(name, evaluate(extracts.scratch / "home", gold, *options))


def no_relations(extracts: Extracts) -> None:
    def is_kept(quad) -> bool:
        in_schema = "/resource/" not in quad.subject.value
        return in_schema or isinstance(quad.object, Literal) or quad.predicate == NamedNode(f"{RDF}type")

    stripped = extracts.fresh() / "dbpedia.nt"
    quads = quads_of(extracts, "dbpedia")
    serialize((quad.triple for quad in quads if is_kept(quad)), stripped, RdfFormat.N_TRIPLES)
    with virtuoso([stripped]) as server:
        both_ways(extracts, "DBpedia without relations", places=extracts.urls | {"dbpedia": server.url})


def structure(extracts: Extracts) -> None:
    for folder in (extracts.data / "structure-v1", extracts.data / "structure-v2"):
        files = "--source", folder / "left.nt.gz", "--target", folder / "right.nt.gz"
        measures = evaluate(
            extracts.fresh(), folder / "test.tsv", *files, "--seeds", folder / "train.tsv", "--among-gold"
        )
        show(folder.name, measures)


def restaurants(extracts: Extracts) -> None:
    folder = extracts.data / "restaurants"
    files = "--source", folder / "left.nt", "--target", folder / "right.nt"
    show("restaurants", evaluate(extracts.fresh(), folder / "links.tsv", *files))


def table_1(extracts: Extracts) -> None:
    for title, overrides in {
        "paper": {"alignment": {"method": "paper"}, "model": {"name": BERT}},
        "default": {},
    }.items():
        print(title)
        mean_similarities(extracts, load_settings(overrides=overrides))


def mean_similarities(extracts: Extracts, settings: Settings) -> None:
    """H and D for the same pair, another of the category, and one of another category."""
    links, dice = {row[0]: row[1] for row in extracts.gold() if row[2] == "1"}, random.Random(0)

    async def run() -> None:
        async with Aligner(
            *graphs(extracts.urls)[1::2], config=settings, home=extracts.scratch / "home"
        ) as aligner:

            async def similarities(pairs: list[Link]) -> list:
                rows = await aligner.align_each(pairs)
                return [
                    next(each.similarity for each in row.candidates if each.iri == pair.target)
                    for row, pair in zip(rows, pairs, strict=True)
                ]

            members = defaultdict(list)
            for iri, entity in (await (await aligner.source_graph()).entities(links)).items():
                fitting = [
                    name for name in CATEGORIES if f"http://dbpedia.org/ontology/{name}" in entity.classes
                ]
                members[fitting[0] if len(fitting) == 1 else None].append(iri)
            for name in CATEGORIES:
                own, others = (
                    members[name],
                    [iri for each in CATEGORIES if each != name for iri in members[each]],
                )
                partners = {
                    "same": own,
                    "same category": own[1:] + own[:1],
                    "other category": dice.choices(others, k=len(own)),
                }
                for kind, chosen in partners.items():
                    pairs = [
                        Link(source, links[partner]) for source, partner in zip(own, chosen, strict=True)
                    ]
                    there, back = (
                        await similarities(pairs),
                        await similarities([Link(*pair[::-1]) for pair in pairs]),
                    )
                    means = [
                        statistics.mean(values)
                        for values in (
                            [each.h for each in there],
                            [each.d for each in there],
                            [each.d for each in back],
                        )
                    ]
                    print(
                        f"{name} ({len(own)}), {kind}: H {means[0]:.3f}, D from DBpedia {means[1]:.3f}, D from Wikidata {means[2]:.3f}"
                    )

    asyncio.run(run())


if __name__ == "__main__":
    run_sections(
        __doc__,
        default,
        structure,
        restaurants,
        ablations,
        engines,
        models,
        paper,
        no_relations,
        labels,
        table_1,
    )
