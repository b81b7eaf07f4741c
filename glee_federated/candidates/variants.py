"""The spellings under which another graph may list an entity. An endpoint finds exact labels only."""

import re
import unicodedata

from glee_federated.model.entity import Entity
from glee_federated.similarity.portrait import Portrait
from glee_federated.similarity.words import parse_name

_MOST_ALIASES = 8
_MOST_TITLES = 24
_TYPOGRAPHY = (("’", "'"), ("–", "-"), ("&", "and"), ("…", "..."), (". ", "."))
_CLAUSE = re.compile(r"\b(?:by|from|of|in|directed|written|recorded|performed|and|who|that|for)\b|[,;(/]")
_PROPER = r"([^\W\d_a-z][\w.'&-]*(?: (?:the |of |& )?[^\W\d_a-z][\w.'&-]*)*)"
_AUTHOR = re.compile(rf"\bby (?:[Tt]he )?{_PROPER}")
_PLACE = re.compile(rf"(?:\bin|\bof|,) {_PROPER}")


def first_spellings(entity: Entity) -> list[str]:
    """The label, with and without what qualifies it."""
    name = parse_name(entity.label)
    head = name.base.partition(", ")[0] if name.head_key != name.key else name.base
    titles = [alias for alias in entity.aliases if alias.startswith((f"{name.base} (", f"{name.base}, "))]
    return _distinct([name.text, name.base, head, name.base[:1].upper() + name.base[1:], *titles[:2]])


def further_spellings(portrait: Portrait, *, titled: bool) -> list[str]:
    """Aliases, other capitals and punctuation, and for a graph named after Wikipedia, its likely titles."""
    base = portrait.name.base
    if not base:
        return _distinct(list(portrait.entity.aliases[:_MOST_ALIASES]))
    unaccented = "".join(
        each for each in unicodedata.normalize("NFKD", base) if not unicodedata.combining(each)
    )
    found = [base[0].lower() + base[1:], base.lower(), base.title(), base.capitalize(), unaccented]
    for one, other in _TYPOGRAPHY:
        found += [
            base.replace(one, other),
            base.replace(other, one) if len(other) == 1 != len(one) - 1 else "",
        ]
    found.append(base.removeprefix("The "))
    if base.count(", ") == 1:
        found.append(" ".join(reversed(base.split(", "))))
    found += sorted(portrait.entity.aliases, key=len, reverse=True)[:_MOST_ALIASES]
    if titled and not portrait.name.qualifier:
        found += _titles(portrait, base[0].upper() + base[1:])[:_MOST_TITLES]
    return _distinct(found)


def _titles(portrait: Portrait, name: str) -> list[str]:
    """Wikipedia qualifies by kind, then by year, author or nationality; and a place by its region."""
    description = portrait.entity.description
    opening = _CLAUSE.split(description, maxsplit=1)[0].split()
    classes = [path[0].label for path in portrait.lineage.paths if len(path) == 1][:3]
    phrases = [words for words in (opening, *map(str.split, classes)) if words]
    kinds = _distinct([" ".join(words[-size:]) for words in phrases for size in (1, 2)])
    kinds += [kind.replace("television", "TV") for kind in kinds if "television" in kind]
    years = sorted(portrait.stated_years or portrait.dated_years)[:1]
    adjectives = [word for word in opening[:-1] if word[0].isupper()][:1]
    authors = [credit[0].removeprefix("by ") for credit in _AUTHOR.finditer(description)][:1]
    simple = [kind for kind in kinds if " " not in kind or kind.startswith("TV")]
    qualifiers = [*kinds, *(f"{lead} {kind}" for lead in (*years, *authors, *adjectives) for kind in simple)]
    return [f"{name}, {place}" for place in _PLACE.findall(description)[:3]] + [
        f"{name} ({each})" for each in qualifiers
    ]


def _distinct(texts: list[str]) -> list[str]:
    return [text for text in dict.fromkeys(texts) if text]
