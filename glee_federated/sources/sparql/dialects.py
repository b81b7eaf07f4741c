"""How each engine is asked. A dialect fills the slots of the templates; every dialect gets the same rows."""

from collections.abc import Sequence
from typing import ClassVar

from glee_federated.model.terms import XSD, Table, Term
from glee_federated.sources.sparql.syntax import LanguageTest, Path, bracketed, quoted, written

# The most triples that are read into one key, whatever their predicates. A key with more is a hub.
SCAN_BOUND = 5000

_HINT = '<http://www.bigdata.com/queryHints#Query> <http://www.bigdata.com/queryHints#optimizer> "None" .'
PROBE = (
    "SELECT ?one ?true ?hinted WHERE { { VALUES ?one { 1 } BIND(?one = 1 AS ?true) } "
    f"UNION {{ {_HINT} BIND(1 AS ?hinted) }} }}"
)


class Dialect:
    """Plain SPARQL 1.1. A template NAME.rq gives way to NAME.DIALECT.rq where that exists."""

    name: ClassVar = "sparql"
    prologue: ClassVar = ""
    # The last branch of every query, which gives one row. A reply without that row was cut.
    closing: ClassVar = "BIND(1 = 1 AS ?end)"
    prefers_xml: ClassVar = False
    # Form fields for a request about several keys.
    batch_fields: ClassVar[tuple[tuple[str, str], ...]] = ()
    most_terms: ClassVar = 1000
    # Whether plain SPARQL about a few keys is cheap on this engine too.
    takes_plain_form: ClassVar = True

    @property
    def forms(self) -> tuple["Dialect", ...]:
        """The ways to ask this engine, best first."""
        return (self,)

    def subjects(self, keys: Sequence[Term]) -> str:
        """Binds ?key, for a triple that has it as its subject."""
        return _values(keys)

    def objects(self, keys: Sequence[Term]) -> str:
        """Binds ?key, for a triple that has it as its object."""
        return _values(keys)

    def incoming(self, keys: Sequence[Term]) -> str:
        """`?o ?p ?key`. One key's scan is bounded before any filter, which would keep a LIMIT from biting."""
        if len(keys) > 1:
            return f"{self.objects(keys)} ?o ?p ?key ."
        key = written(keys[0])
        return f"{{ SELECT ?o ?p WHERE {{ ?o ?p {key} }} LIMIT {SCAN_BOUND + 1} }} {self.objects(keys)}"

    def having(self, keys: Sequence[Term], predicates: Sequence[str]) -> str:
        """`?o ?p ?key` for these predicates alone, so that no other triple into a key is read."""
        if len(keys) > 1:
            return f"{_values(keys)} VALUES ?p {{ {' '.join(map(bracketed, predicates))} }} ?o ?p ?key ."
        branches = (f"{{ ?o {bracketed(each)} {written(keys[0])} }}" for each in predicates)
        return f"{' UNION '.join(branches)} {_values(keys)}"

    def names(self, labels: Sequence[str], spoken: LanguageTest, untagged: bool) -> list[str]:
        """Patterns that give ?o's names as ?name. The query is the union of one branch for each."""
        return [f"OPTIONAL {{ ?o {Path(labels)} ?name . FILTER({spoken.expression('?name')}) }}"]


class Blazegraph(Dialect):
    """Joins in the order written. Another engine finds no hint triple, and so gives no closing row."""

    name = "blazegraph"
    closing = f"{_HINT} {Dialect.closing}"
    takes_plain_form = False


class QLever(Dialect):
    """QLever narrows a join to the keys only where the other side is a bare index scan.

    A fixed predicate with a filter for one language is such a scan. A choice of predicates is none, nor is
    a filter that admits untagged text, and inside an OPTIONAL either reads every label of the graph.
    """

    name = "qlever"
    most_terms = 300  # they are repeated for each predicate
    takes_plain_form = False

    def having(self, keys: Sequence[Term], predicates: Sequence[str]) -> str:
        branches = (f"{{ {_values(keys)} ?o {bracketed(each)} ?key }}" for each in predicates)
        return f"{' UNION '.join(branches)} ."

    def names(self, labels: Sequence[str], spoken: LanguageTest, untagged: bool) -> list[str]:
        """Joins in place of an OPTIONAL. The first branch gives every row, without a name."""
        tags = None if spoken.tags is None else LanguageTest(spoken.tags, untagged).passing
        tests = [""] if tags is None else [f"FILTER(LANG(?name) = {quoted(tag)})" for tag in tags]
        return ["", *(f"?o {bracketed(label)} ?name . {test}" for label in labels for test in tests)]


class Virtuoso(Dialect):
    """Subjects are joined, objects are a filter, and joins are in the order written.

    Virtuoso plans from samples that it takes anew at each start, and left to itself may scan the graph.
    It turns VALUES into a filter, unless two entries share a hash; then it joins them, which in
    7.2.5 loses most matches of literals.
    """

    name = "virtuoso"
    prologue = 'DEFINE sql:select-option "order, loop"\n'
    prefers_xml = True  # it writes XML three times as fast as JSON
    # Milliseconds after which a bad plan is given up, so that another form can be tried.
    batch_fields = (("timeout", "20000"),)

    @property
    def forms(self) -> tuple[Dialect, ...]:
        return self, _VIRTUOSO_FILTERED, _VIRTUOSO_UNHINTED

    def subjects(self, keys: Sequence[Term]) -> str:
        """Through a function, which the planner cannot turn into a filter."""
        given = f"VALUES ?given {{ {' '.join(map(written, keys))} }}"
        joined = f"{{ SELECT DISTINCT (IRI(?given) AS ?key) WHERE {{ {given} }} }}"
        return joined if len(keys) > 1 else _values(keys)

    def objects(self, keys: Sequence[Term]) -> str:
        return f"FILTER(?key IN ({', '.join(map(written, keys))}))" if len(keys) > 1 else _values(keys)

    def having(self, keys: Sequence[Term], predicates: Sequence[str]) -> str:
        """Given a predicate, Virtuoso may read all its triples."""
        return f"{self.objects(keys)} ?o ?p ?key . FILTER(STR(?p) IN ({', '.join(map(quoted, predicates))}))"


class VirtuosoFiltered(Virtuoso):
    """Subjects are a filter too. After some starts, each of their predicates is then scanned for each key."""

    def subjects(self, keys: Sequence[Term]) -> str:
        return self.objects(keys)


class VirtuosoUnhinted(VirtuosoFiltered):
    """The planner chooses the order. This also suits a server that refuses the pragma."""

    prologue = ""


PLAIN = Dialect()
DIALECTS = {each.name: each for each in (PLAIN, Virtuoso(), Blazegraph(), QLever())}
_VIRTUOSO_FILTERED, _VIRTUOSO_UNHINTED = VirtuosoFiltered(), VirtuosoUnhinted()


def recognise(probed: Table) -> Dialect:
    """The engine, from its reply to `PROBE`. A proxy may hide its name, but not its habits."""
    cells = {name: term for row in probed.rows for name, term in row.items()}
    if "Virtuoso" in probed.server or ("true" in cells and is_virtuosos_true(cells["true"])):
        return DIALECTS["virtuoso"]
    if "one" in cells and cells["one"].datatype == f"{XSD}int":
        return DIALECTS["qlever"]
    return DIALECTS["blazegraph"] if "hinted" in cells else PLAIN


def is_virtuosos_true(term: Term) -> bool:
    """Virtuoso writes a boolean as a number."""
    return term.value == "1"


def _values(keys: Sequence[Term]) -> str:
    return f"VALUES ?key {{ {' '.join(map(written, keys))} }}"
