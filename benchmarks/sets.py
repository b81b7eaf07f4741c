"""What a refresh costs, and what an audit sees: python -m benchmarks.sets DATA [SECTION ...]"""

import gzip
import json
import random
import re
from collections import Counter

from benchmarks.extracts import JSONL, Extracts, graphs, proxied, run_sections
from benchmarks.processes import glee
from glee_federated.sets.audit import OUTCOMES
from tests.support.servers import virtuoso

SWAPPED = 0.05


def refresh(extracts: Extracts) -> None:
    """Nothing has changed. The target is served with a `schema:version` added to every item."""
    graph = extracts.file("wikidata.ttl.gz")
    with gzip.open(graph, "rt", encoding="utf-8") as lines:
        items = {found[1] for line in lines if (found := re.match(r"wd:(Q\d+) ", line))}
    versions = [f"<http://www.wikidata.org/entity/{item}> <http://schema.org/version> 1 ." for item in items]
    linked = [row[0] for row in extracts.gold() if row[1]]
    draws = {
        "5,000 with a counterpart": linked[:5000],
        "the first 5,000": [row[0] for row in extracts.gold()[:5000]],
    }
    with virtuoso([graph, extracts.written("versions.ttl", versions)]) as server:
        for title, sources in draws.items():
            with proxied(extracts.urls | {"wikidata": server.url}) as proxies:
                home, listed = extracts.fresh(), extracts.written("iris.txt", sources)
                glee(home, "align", "--input", listed, *graphs(proxies.urls), "--save", "links", *JSONL)
                first = [proxy.count for proxy in proxies]
                report = json.loads(glee(home, "refresh", "links", "--format", "json").out)
            print(f"{title}: {report['unchanged']} unchanged")
            for name, proxy, before in zip(proxies.urls, proxies, first, strict=True):
                print(
                    f"  {name}: {before} requests, then {proxy.count - before} ({proxy.count / before - 1:.0%})"
                )


def audit(extracts: Extracts) -> None:
    """A wrong link leads to the aligner's own best wrong candidate, which is the hardest to see through."""
    home, gold = extracts.fresh(), {row[0]: row[1] for row in extracts.gold() if row[1]}

    def audited(links: dict[str, str]) -> list[dict]:
        path = extracts.links(list(map(list, links.items())))
        rows = glee(home, "audit", path, *graphs(extracts.urls), *JSONL, may_fail=True).rows
        assert len(rows) == len(links)
        return rows

    def show(title: str, rows: list[dict]) -> None:
        counts = Counter(row["status"] for row in rows)
        shares = (
            f"{counts[each]} {each} ({counts[each] / len(rows):.2%})" for each in OUTCOMES if counts[each]
        )
        print(f"{len(rows)} {title}: {', '.join(shares)}")

    near, sources = {}, extracts.written("iris.txt", list(gold))
    for row in glee(home, "align", "--input", sources, *graphs(extracts.urls), *JSONL).rows:
        if others := [each["iri"] for each in row["candidates"] if each["iri"] != gold[row["source"]]]:
            near[row["source"]] = others[0]
    chosen = random.Random(0).sample(sorted(near), round(len(gold) * SWAPPED))
    rows = audited(gold | {each: near[each] for each in chosen})
    show("right links", [row for row in rows if row["target"] == gold[row["source"]]])
    show("wrong links", [row for row in rows if row["target"] != gold[row["source"]]])
    show("wrong links, if every one that can be is swapped", audited(near))


if __name__ == "__main__":
    run_sections(__doc__, refresh, audit)
