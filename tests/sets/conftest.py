import json
import re
import sqlite3
from contextlib import closing

import pytest

from tests.support import servers
from tests.support.graphs import DBR, LINKS, SAMPLE, WD
from tests.support.proxy import Proxy

PREFIXES = "".join(
    f"PREFIX {name} {iri}\n"
    for name, iri in dict(
        each
        for path in SAMPLE.values()
        for each in re.findall(r"@prefix (\S+) (<\S+>)", path.read_text("utf-8"))
    ).items()
)
QUICK = ("--set", "network.retries=1")
LEOPARD_1 = """wd:Q900000100 rdfs:label "Leopard 1"@en ; schema:version 1 ; wdt:P279 wd:Q900000001 ;
    wdt:P495 wd:Q183 ; wdt:P176 wd:Q900000003 ; wdt:P2049 3.37"""


def short(iri):
    return iri and iri.removeprefix(DBR).removeprefix(WD)


def changes(report):
    """The report's lists that hold something, as {kind: {source: (link or target before, after)}}."""

    def target(state):
        return state and short(state["target"])

    return {
        kind: {
            short(each["source"]): (target(each["before"]), target(each["after"])) for each in report[kind]
        }
        for kind in ("added", "removed", "changed", "failed")
        if report[kind]
    }


class Live:
    """The sample graphs on real servers that can be edited, behind proxies that count and fail."""

    def __init__(self, glee, graphs, proxies):
        self.glee, self._graphs = glee, graphs
        self.dbpedia, self.wikidata = proxies
        self.options = (
            "--source",
            f"dbpedia={self.dbpedia.url}",
            "--target",
            f"wikidata={self.wikidata.url}",
        )

    def save(self, *sources, code=0):
        result = self.glee("align", *(sources or LINKS), *self.options, *QUICK, "--save", "set")
        assert result.code == code, result.err

    def refresh(self, *options, code=0):
        result = self.glee("refresh", "set", "--format", "json", *options)
        assert result.code == code, result
        return json.loads(result.out)

    def rows(self):
        return {short(row["source"]): row for row in self.glee("export", "set").rows}

    def edit_dbpedia(self, update):
        self._graphs[0].update(PREFIXES + update)

    def edit_wikidata(self, update):
        self._graphs[1].update(PREFIXES + update)

    def delete(self, *items):
        for item in items:
            self.edit_wikidata(f"DELETE WHERE {{ wd:{item} ?p ?o }}")

    def merge(self, old, new):
        self.edit_wikidata(f"INSERT {{ wd:{new} ?p ?o }} WHERE {{ wd:{old} ?p ?o }}")
        self.delete(old)
        self.edit_wikidata(f"INSERT DATA {{ wd:{old} owl:sameAs wd:{new} }}")

    def restate(self, item, prop, value):
        """An edit as Wikidata makes it: the version goes up."""
        self.edit_wikidata(
            f"DELETE WHERE {{ wd:{item} wdt:{prop} ?o }}; DELETE WHERE {{ wd:{item} p:{prop} ?o }};"
            f"DELETE {{ wd:{item} schema:version ?old }} INSERT {{ wd:{item} schema:version ?new }}"
            f" WHERE {{ wd:{item} schema:version ?old BIND (?old + 1 AS ?new) }};"
            f"INSERT DATA {{ wd:{item} wdt:{prop} {value} }}"
        )


@pytest.fixture
def live(glee):
    with (
        servers.oxigraph([SAMPLE["dbpedia"]], writable=True) as dbpedia,
        servers.oxigraph([SAMPLE["wikidata"]], writable=True) as wikidata,
        Proxy(dbpedia.url) as one,
        Proxy(wikidata.url) as other,
    ):
        yield Live(glee, (dbpedia, wikidata), (one, other))


@pytest.fixture
def saved(glee):
    """The sample, saved under the name "set"."""
    assert glee("align", "--sample", *LINKS, "--save", "set").code == 0


def execute(path, script):
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)
