"""Swap some true links for wrong ones, and see what `glee audit` makes of them all.

python -m benchmarks.audit DATA DBPEDIA_URL WIKIDATA_URL [--split dev] [--reverse]

DATA is the folder with `dbpedia-to-wikidata.dev.tsv`. A wrong link leads to the aligner's own best wrong
candidate, which is a namesake where there is one: the hardest to see through.
"""

import argparse
import json
import random
import subprocess
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from glee_federated.formats.links import read_links
from glee_federated.mappings.audit import OUTCOMES

SWAPPED = 0.05


def glee(*arguments):
    command = [sys.executable, "-m", "glee_federated", *map(str, arguments), "--format", "jsonl"]
    return list(map(json.loads, subprocess.run(command, stdout=subprocess.PIPE).stdout.splitlines()))


def written(path, links):
    path.write_text(
        "source\ttarget\n" + "".join(f"{one}\t{other}\n" for one, other in links.items()), "utf-8"
    )
    return path


def show(title, rows):
    counts = Counter(row["status"] for row in rows)
    shares = (f"{counts[each]} {each} ({counts[each] / len(rows):.2%})" for each in OUTCOMES if counts[each])
    print(f"{len(rows)} {title}: {', '.join(shares)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("dbpedia")
    parser.add_argument("wikidata")
    parser.add_argument("--split", default="dev")
    parser.add_argument("--reverse", action="store_true", help="from Wikidata to DBpedia")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--keep", type=Path, help="write the audit's rows here, each marked right or wrong")
    options = parser.parse_args()
    source, target = ("wikidata", "dbpedia") if options.reverse else ("dbpedia", "wikidata")
    graphs = [
        "--source",
        f"{source}={vars(options)[source]}",
        "--target",
        f"{target}={vars(options)[target]}",
    ]
    gold = dict(
        read_links(options.data / "dbpedia-wikidata" / f"{source}-to-{target}.{options.split}.tsv", {})
    )
    gold = {one: other for one, other in gold.items() if other}

    with TemporaryDirectory() as folder:
        path = Path(folder) / "links.tsv"
        near = {}
        for row in glee("align", "--input", written(path, gold), *graphs):
            if others := [each["iri"] for each in row["candidates"] if each["iri"] != gold[row["source"]]]:
                near[row["source"]] = others[0]
        chosen = random.Random(options.seed).sample(sorted(near), round(len(gold) * SWAPPED))
        rows = glee("audit", written(path, gold | {each: near[each] for each in chosen}), *graphs)
        every_swap = glee("audit", written(path, near), *graphs)
    assert len(rows) == len(gold)

    show("right links", [row for row in rows if row["target"] == gold[row["source"]]])
    show("wrong links", [row for row in rows if row["target"] != gold[row["source"]]])
    show("wrong links, if every one that can be is swapped", every_swap)
    if options.keep:
        marked = (row | {"right": row["target"] == gold[row["source"]]} for row in [*rows, *every_swap])
        options.keep.write_text("".join(json.dumps(row) + "\n" for row in marked), "utf-8")


if __name__ == "__main__":
    main()
