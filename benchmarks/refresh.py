"""Count the requests that an unchanged set costs a graph that has versions.

python -m benchmarks.refresh DATA DBPEDIA_URL [--links 5000] [--unlinked 0]

DATA is the folder with `wikidata.ttl.gz`. It is served by a Virtuoso of its own, with a `schema:version`
added to every item. `--unlinked` adds sources that have no counterpart, which each refresh tries again.
"""

import argparse
import gzip
import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from glee_federated.formats.links import read_links
from tests.support.proxy import Proxy
from tests.support.servers import virtuoso


def write_versions(graph, path):
    with gzip.open(graph, "rt", encoding="utf-8") as lines:
        items = {found[1] for line in lines if (found := re.match(r"wd:(Q\d+) ", line))}
    path.write_text(
        "".join(
            f"<http://www.wikidata.org/entity/{item}> <http://schema.org/version> 1 .\n" for item in items
        )
    )
    return path


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("dbpedia")
    parser.add_argument("--links", type=int, default=5000)
    parser.add_argument("--unlinked", type=int, default=0)
    options = parser.parse_args()
    known = read_links(options.data / "dbpedia-wikidata" / "dbpedia-to-wikidata.dev.tsv", {})
    sources = [link.source for link in known if link.target][: options.links]
    sources += [link.source for link in known if not link.target][: options.unlinked]
    graph = options.data / "dbpedia-wikidata" / "wikidata.ttl.gz"

    with (
        TemporaryDirectory() as name,
        virtuoso([graph, write_versions(graph, Path(name) / "versions.ttl")]) as server,
        Proxy(options.dbpedia) as dbpedia,
        Proxy(server.url) as wikidata,
    ):

        def glee(*arguments):
            before, start = (dbpedia.count, wikidata.count), time.monotonic()
            command = [sys.executable, "-m", "glee_federated", *map(str, arguments)]
            done = subprocess.run(command, stdout=subprocess.PIPE, env={**os.environ, "GLEE_HOME": name})
            done.check_returncode()
            print(
                f"{arguments[0]}: {time.monotonic() - start:.0f} s; requests to DBpedia"
                f" {dbpedia.count - before[0]}, to Wikidata {wikidata.count - before[1]}"
            )
            return done.stdout, wikidata.count - before[1]

        (Path(name) / "sources.txt").write_text("\n".join(sources), "utf-8")
        graphs = ["--source", f"dbpedia={dbpedia.url}", "--target", f"wikidata={wikidata.url}"]
        _, first = glee("align", "--input", Path(name) / "sources.txt", *graphs, "--save", "links")
        output, again = glee("refresh", "links", "--format", "json")
    report = json.loads(output)
    counts = {kind: len(report[kind]) for kind in ("added", "removed", "changed", "failed")}
    print(f"{counts}, {report['unchanged']} unchanged; {again / first:.1%} of the first run's requests")


if __name__ == "__main__":
    main()
