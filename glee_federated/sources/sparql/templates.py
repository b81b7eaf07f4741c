"""The files in `queries/`: loading, binding, and the bounded forms in which they are sent.

In a template, `$name` and `$test(?variable)` stand for arguments. The dialect fills these slots:
`$subjects` and `$objects` bind ?key; `$incoming` and `$having($predicates)` match `?o ?p ?key`;
`$names` binds ?name to the names of ?o.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

from glee_federated.model.terms import Term, literal
from glee_federated.settings.paths import shipped
from glee_federated.sources.sparql.dialects import PLAIN, Dialect
from glee_federated.sources.sparql.syntax import IriTest, LanguageTest, Path, written

Argument = Term | Sequence[Term] | Path | IriTest | LanguageTest

_PLACEHOLDER = re.compile(r"\$(\w+)(?:\(([?$]\w+)\))?")
_OWN_TRIPLES = "SELECT ?key ?p ?o WHERE { $subjects ?key ?p ?o ."
_SCAN = re.compile(rf"{re.escape(_OWN_TRIPLES)} FILTER(\((?:(?!FILTER)[^{{}}])*\)) \}}")
# No bound text holds a NUL, so a pair of them can mark a slot that waits for the keys.
_KEY_SLOT = re.compile(r"\x00(\w+)([^\x00]*)\x00")


@dataclass(frozen=True)
class Query:
    """A template in one dialect, with everything bound but its keys."""

    prefixes: str
    select: str
    variables: tuple[str, ...]
    dataset: str = ""
    dialect: Dialect = PLAIN

    def __str__(self) -> str:
        select = self.select.replace("WHERE", f"{self.dataset} WHERE", 1) if self.dataset else self.select
        return f"{self.dialect.prologue}{self.prefixes}{select}"

    def for_keys(self, keys: Sequence[Term]) -> "Query":
        dialect = self.dialect
        slots = {"subjects": dialect.subjects, "objects": dialect.objects, "incoming": dialect.incoming}

        def fill(slot: re.Match[str]) -> str:
            return dialect.having(keys, slot[2].split()) if slot[1] == "having" else slots[slot[1]](keys)

        return replace(self, select=_KEY_SLOT.sub(fill, self.select))

    def for_each(self, keys: Sequence[Term], limit: int) -> "Query":
        """Up to `limit` rows for each key, so that a hub cannot crowd out the rest."""
        return _union([self.for_keys([key]).limited(limit) for key in keys])

    def about(self, key: Term) -> "Query":
        """A listing, narrowed to one entity."""
        narrowed = f"WHERE {{ VALUES ?key {{ {written(key)} }}"
        return replace(self, select=self.select.replace("WHERE {", narrowed, 1))

    def limited(self, limit: int) -> "Query":
        return replace(self, select=f"{self.select} LIMIT {limit:d}")

    def distinct(self) -> "Query":
        return self._around(f"DISTINCT {' '.join(self.variables)}", f"{{ {self.select} }}")

    def closed(self) -> "Query":
        """With one more row after the others, which binds ?end."""
        branches = f"{{ {self.select} }} UNION {{ {self.dialect.closing} }}"
        return self._around(
            " ".join([*self.variables, "?end"]), branches, variables=(*self.variables, "?end")
        )

    def counted(self) -> "Query":
        """Each distinct row once, with ?count."""
        names = " ".join(self.variables)
        head, variables = f"{names} (COUNT(*) AS ?count)", (*self.variables, "?count")
        return self._around(head, f"{{ {self.select} }}", f" GROUP BY {names}", variables)

    def sized(self) -> "Query":
        head = "(COUNT(*) AS ?rows) (COUNT(DISTINCT ?key) AS ?keys)"
        return self._around(head, f"{{ {self.select} }}", variables=("?rows", "?keys"))

    def page(self, size: int, offset: int, *, ordered: bool = True) -> "Query":
        order = " ORDER BY " + " ".join(f"STR({name}) {name}" for name in self.variables) if ordered else ""
        window = f"{order} LIMIT {size:d} OFFSET {offset:d}"
        return self._around(" ".join(self.variables), f"{{ {self.select} }}", window)

    def keys_after(self, last: str, size: int) -> "Query":
        """A page without OFFSET, which Virtuoso refuses past 40,000 sorted rows."""
        later = f"{{ {self.select} }} FILTER(STR(?key) > {written(literal(last))})"
        return self._around("DISTINCT ?key", later, f" ORDER BY STR(?key) LIMIT {size:d}", ("?key",))

    def _around(self, head: str, pattern: str, tail: str = "", variables: tuple[str, ...] = ()) -> "Query":
        select = f"SELECT {head} WHERE {{ {pattern} }}{tail}"
        return replace(self, select=select, variables=variables or self.variables)


# A question, to be written for whichever engine answers.
Template = Callable[[Dialect], Query]


def bind(
    names: str | Sequence[str], arguments: Mapping[str, Argument], dialect: Dialect, naming: Sequence[str]
) -> Query:
    """One query for the named templates; several are joined, so that they cost one request.

    A template with `$names` gives a branch for each pattern in `naming`.
    """

    def filled(template: Query, name_pattern: str) -> Query:
        def fill(match: re.Match[str]) -> str:
            if match[1] == "names":
                return name_pattern
            if match[1] in ("subjects", "objects", "incoming"):
                return f"\0{match[1]}\0"
            argument = arguments[match[2][1:] if match[1] == "having" else match[1]]
            if isinstance(argument, IriTest | LanguageTest):
                return argument.expression(match[2])
            if isinstance(argument, Path):
                return f"\0having {' '.join(argument.iris)}\0" if match[1] == "having" else str(argument)
            return written(argument) if isinstance(argument, Term) else " ".join(map(written, argument))

        return replace(template, select=_PLACEHOLDER.sub(fill, template.select), dialect=dialect)

    templates = [_load(name, dialect.name) for name in ([names] if isinstance(names, str) else names)]
    return _union(
        [
            filled(template, pattern)
            for template in _with_one_scan(templates)
            for pattern in (naming if "$names" in template.select else [""])
        ]
    )


@cache
def _load(name: str, dialect: str) -> Query:
    own, common = (shipped("queries") / file for file in (f"{name}.{dialect}.rq", f"{name}.rq"))
    text = (own if own.is_file() else common).read_text(encoding="utf-8")
    lines = [line.strip() for line in text.splitlines() if not line.startswith("#")]
    prefixes = "".join(f"{line}\n" for line in lines if line.startswith("PREFIX"))
    select = " ".join(line for line in lines if not line.startswith("PREFIX"))
    head = re.sub(r"\(.*? AS (\?\w+)\)", r"\1", select.partition("WHERE")[0])
    return Query(prefixes, select, tuple(re.findall(r"\?\w+", head)))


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
    select = f"SELECT {' '.join(variables)} WHERE {{ {branches} }}"
    return Query("".join(prefixes), select, variables, dialect=queries[0].dialect)
