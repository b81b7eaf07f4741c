"""A user's own SELECT query, wrapped so that it can be counted and paged like a template."""

import re
from collections.abc import Iterator

from glee_federated.errors import InputError
from glee_federated.sources.sparql.templates import Query

_TOKEN = re.compile(
    r"""(?P<comment>\#[^\r\n]*)
    | <[^\x00-\x20<>"{}|^`]*>
    | \"\"\"(?:[^\\]|\\.)*?\"\"\" | '''(?:[^\\]|\\.)*?'''
    | "(?:[^"\\\n]|\\.)*" | '(?:[^'\\\n]|\\.)*'
    | (?P<variable>[?$]\w+)
    | (?:[\w:%-]|\\.|\.(?=\w))+
    | \S""",
    re.VERBOSE | re.DOTALL,
)


def first_column(text: str) -> Query:
    """The distinct IRIs in the query's first variable, as ?key."""
    tokens = [token for token in _TOKEN.finditer(text) if not token["comment"]]
    words = [token[0].upper() for token in tokens]
    start = next((at for at, word in enumerate(words) if word in ("SELECT", "{")), None)
    if start is None or words[start] != "SELECT":
        raise InputError("the query must be a SELECT query")
    # A sub-query may name no dataset, so FROM moves to the query around it.
    body = next((at for at in range(start, len(words)) if words[at] == "FROM"), len(words))
    end = next((at for at in range(body, len(words)) if words[at] in ("WHERE", "{")), len(words))
    first = next(_projected(tokens[start:]), None)
    if first is None:
        raise InputError("the query selects no variable")

    def between(begin: int, stop: int) -> str:
        return text[tokens[begin].start() : tokens[stop - 1].end()] if begin < stop else ""

    inner = f"{between(start, body)} {between(end, len(tokens))}"
    head = "?key" if first == "?key" else "(?glee_first AS ?key)"
    if first != "?key":
        inner = f"SELECT ({first} AS ?glee_first) WHERE {{ {{ {inner} }} }}"
    kept = "?key" if first == "?key" else "?glee_first"
    select = f"SELECT DISTINCT {head} WHERE {{ {{ {inner} }} FILTER(isIRI({kept})) }}"
    return Query(f"{between(0, start)}\n", select, ("?key",), between(body, end))


def _projected(tokens: list[re.Match[str]]) -> Iterator[str]:
    """The variables of a SELECT clause; after `*`, those of its pattern."""
    depth, previous = 0, ""
    for token in tokens:
        depth += {"(": 1, ")": -1}.get(token[0], 0)
        if token["variable"] and (depth == 0 or previous == "AS"):
            yield f"?{token[0][1:]}"
        previous = token[0].upper()
