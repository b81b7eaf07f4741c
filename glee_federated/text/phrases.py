"""What a qualifier or an English description says: a kind of thing, and some names."""

import re
from functools import lru_cache

from glee_federated.text.words import without_years

_CLAUSE = re.compile(
    r"\b(?:by|from|of|in|on|at|to|who|that|which|for|with|written|[a-z]+ed (?:by|and))\b|[(]"
)
_COORDINATION = re.compile(r"\band\b|[,;/]")
_CAPITALISED = r"[^\W\d_a-z][\w.'&:-]*"
_PROPER_NAME = re.compile(rf"(?<= )(?:[Tt]he )?{_CAPITALISED}(?: (?:the |of |& )?{_CAPITALISED})*")


@lru_cache(20_000)
def split_qualifier(qualifier: str) -> tuple[str, str]:
    """The qualifier "Madonna song" gives the kind "song" and the name "Madonna"."""
    words = without_years(qualifier).split()
    named = [word for word in words if word[0].isupper() and not word.isupper()]
    return " ".join(word for word in words if word not in named), " ".join(named)


@lru_cache(50_000)
def kinds_in(description: str) -> tuple[str, ...]:
    """From "1950s English painter and collage artist in London": "painter" and "collage artist"."""
    opening = _CLAUSE.split(description, maxsplit=1)[0]
    parts = (
        [word for word in part.split() if word.isalpha() and word.islower()]
        for part in _COORDINATION.split(opening)
    )
    return tuple(" ".join(words[-2:]) for words in parts if words)


def names_in(description: str) -> list[str]:
    """The proper names after the opening words, such as an author or a place."""
    clause = _CLAUSE.search(description)
    return (
        [name.rstrip(".:") for name in _PROPER_NAME.findall(description[clause.start() :])] if clause else []
    )
