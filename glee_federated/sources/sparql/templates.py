"""The files in `queries/`: loading, binding, and the bounded forms in which they are sent."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

from glee_federated.model.terms import Term, literal
from glee_federated.settings.paths import shipped
from glee_federated.sources.sparql.syntax import IriTest, LanguageTest, Path, written

Argument = Term | Sequence[Term] | Path | IriTest | LanguageTest

_PLACEHOLDER = re.compile(r"\$(\w+)(?:\((\?\w+)\))?")
_OWN_TRIPLES = "SELECT ?key ?p ?o WHERE { VALUES ?key { $keys } ?key ?p ?o ."
_SCAN = re.compile(rf"{re.escape(_OWN_TRIPLES)} FILTER(\((?:(?!FILTER)[^{{}}])*\)) \}}")
# No bound text holds a NUL, so it can mark the place of the keys.
_KEYS = "\x00"


@dataclass(frozen=True)
class Query:
    """A template with everything bound but its `$keys`."""

    prefixes: str
    select: str
    variables: tuple[str, ...]
    dataset: str = ""

    def __str__(self) -> str:
        select = self.select.replace("WHERE", f"{self.dataset} WHERE", 1) if self.dataset else self.select
        return f"{self.prefixes}{select}"

    def for_keys(self, keys: Sequence[Term]) -> "Query":
        return replace(self, select=self.select.replace(_KEYS, " ".join(map(written, keys))))

    def with_keys_as(self, *, subjects: str, objects: str) -> "Query":
        """With other ways to give the keys in place of VALUES, by where the next triple has them."""
        values = f"VALUES ?key {{ {_KEYS} }}"
        select = self.select.replace(f"{values} ?key ", f"{subjects} ?key ").replace(values, objects)
        return replace(self, select=select)

    def for_each(self, keys: Sequence[Term], limit: int) -> "Query":
        """Up to `limit` rows for each key, so that a hub cannot crowd out the rest."""
        return _union([self.for_keys([key]).limited(limit) for key in keys])

    def about(self, key: Term) -> "Query":
        """A listing, narrowed to one entity."""
        narrowed = f"WHERE {{ VALUES ?key {{ {written(key)} }}"
        return replace(self, select=self.select.replace("WHERE {", narrowed, 1))

    def limited(self, limit: int) -> "Query":
        return replace(self, select=f"{self.select} LIMIT {limit:d}")

    def counted(self) -> "Query":
        select = f"SELECT ?key (COUNT(*) AS ?count) WHERE {{ {{ {self.select} }} }} GROUP BY ?key"
        return Query(self.prefixes, select, ("?key", "?count"))

    def sized(self) -> "Query":
        head = "SELECT (COUNT(*) AS ?rows) (COUNT(DISTINCT ?key) AS ?keys)"
        return replace(self, select=f"{head} WHERE {{ {{ {self.select} }} }}", variables=("?rows", "?keys"))

    def page(self, size: int, offset: int) -> "Query":
        names = " ".join(self.variables)
        order = " ".join(f"STR({name}) {name}" for name in self.variables)
        window = f"ORDER BY {order} LIMIT {size:d} OFFSET {offset:d}"
        return replace(self, select=f"SELECT {names} WHERE {{ {{ {self.select} }} }} {window}")

    def keys_from(self, offset: int, size: int) -> "Query":
        """A page in the engine's own order."""
        select = f"SELECT ?key WHERE {{ {{ {self.select} }} }} LIMIT {size:d} OFFSET {offset:d}"
        return replace(self, select=select, variables=("?key",))

    def keys_after(self, last: str, size: int) -> "Query":
        """A page without OFFSET, which Virtuoso refuses past 40,000 sorted rows."""
        later = f"{{ {self.select} }} FILTER(STR(?key) > {written(literal(last))})"
        select = f"SELECT DISTINCT ?key WHERE {{ {later} }} ORDER BY STR(?key) LIMIT {size:d}"
        return replace(self, select=select, variables=("?key",))


def bind(names: str | Sequence[str], arguments: Mapping[str, Argument]) -> Query:
    """One query for the named templates; several are joined, so that they cost one request."""

    def fill(match: re.Match[str]) -> str:
        if match[1] == "keys":
            return _KEYS
        argument = arguments[match[1]]
        if isinstance(argument, IriTest | LanguageTest):
            return argument.expression(match[2])
        if isinstance(argument, Path):
            return str(argument)
        return written(argument) if isinstance(argument, Term) else " ".join(map(written, argument))

    templates = _with_one_scan([_load(name) for name in ([names] if isinstance(names, str) else names)])
    return _union([replace(each, select=_PLACEHOLDER.sub(fill, each.select)) for each in templates])


@cache
def _load(name: str) -> Query:
    text = (shipped("queries") / f"{name}.rq").read_text(encoding="utf-8")
    lines = [line.strip() for line in text.splitlines() if not line.startswith("#")]
    prefixes = "".join(f"{line}\n" for line in lines if line.startswith("PREFIX"))
    select = " ".join(line for line in lines if not line.startswith("PREFIX"))
    return Query(prefixes, select, tuple(re.findall(r"\?\w+", select.partition("WHERE")[0])))


def _with_one_scan(templates: Sequence[Query]) -> list[Query]:
    """Those that only filter the keys' own triples become one, so that the server reads them once."""
    scans = {
        each: match[1] for each in templates if not each.prefixes and (match := _SCAN.fullmatch(each.select))
    }
    if len(scans) < 2:
        return list(templates)
    either = " || ".join(scans.values())
    merged = replace(next(iter(scans)), select=f"{_OWN_TRIPLES} FILTER({either}) }}")
    return [merged, *(each for each in templates if each not in scans)]


def _union(queries: Sequence[Query]) -> Query:
    if len(queries) == 1:
        return queries[0]
    # Blazegraph refuses a prefix that is declared twice.
    prefixes = dict.fromkeys(line for query in queries for line in query.prefixes.splitlines(keepends=True))
    variables = tuple(dict.fromkeys(name for query in queries for name in query.variables))
    branches = " UNION ".join(f"{{ {query.select} }}" for query in queries)
    return Query("".join(prefixes), f"SELECT {' '.join(variables)} WHERE {{ {branches} }}", variables)
