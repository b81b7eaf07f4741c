"""The spellings under which another graph may list an entity. An endpoint finds exact labels only."""

import unicodedata

from glee_federated.evidence.prepared import PreparedEntity
from glee_federated.model.entity import Entity
from glee_federated.settings.profile import Profile
from glee_federated.text.phrases import kinds_in, names_in
from glee_federated.text.words import fold, parse_name, years_in

_MOST_ALIASES = 8
_FIRST_TITLES, _MOST_TITLES = 5, 24
_TYPOGRAPHY = (("’", "'"), ("'", "’"), ("–", "-"), ("-", "–"), ("&", "and"), (" and ", " & "), ("…", "..."))


def first_spellings(entity: Entity, profile: Profile) -> list[str]:
    """The label, with and without what qualifies it, and the titles that its description suggests."""
    name = parse_name(entity.label)
    head = name.base.partition(", ")[0] if name.head_key != name.key else name.base
    titles = [alias for alias in entity.aliases if alias.startswith((f"{name.base} (", f"{name.base}, "))]
    guessed = _titles(entity, profile, [], sorted(years_in(entity.description)), [])[:_FIRST_TITLES]
    return _distinct([name.text, name.base, head, _capitalised(name.base), *titles[:2], *guessed])


def further_spellings(portrait: PreparedEntity, profile: Profile) -> list[str]:
    """Aliases, other capitals and punctuation, and for a graph named after Wikipedia, its likely titles."""
    base = portrait.name.base
    if not base.strip():
        return _distinct(list(portrait.entity.aliases[:_MOST_ALIASES]))
    unaccented = "".join(
        each for each in unicodedata.normalize("NFKD", base) if not unicodedata.combining(each)
    )
    words = base.split()
    found = [base.lower(), base.title(), base.capitalize(), unaccented]
    # A phrase may start in lower case, as "battle of Zama" does. A proper name does not.
    found += [] if base.istitle() else [base[0].lower() + base[1:]]
    found += [base.replace(one, other) for one, other in _TYPOGRAPHY]
    found.append(base.removeprefix("The "))
    # Without a subtitle, a middle name or a last word such as "language"; and with the kind as a last word.
    found += [base.partition(": ")[0], f"{words[0]} {words[-1]}" if len(words) == 3 else ""]
    found.append(
        " ".join(words[:-1]) if fold(words[-1]) in portrait.lineage.keys or words[-1].islower() else ""
    )
    found += [f"{base} {kind.split()[-1]}" for kind in kinds_in(portrait.entity.description)[:1]]
    if base.count(", ") == 1:
        found.append(" ".join(reversed(base.split(", "))))
    found += sorted(portrait.entity.aliases, key=len, reverse=True)[:_MOST_ALIASES]
    return _distinct(found + likely_titles(portrait, profile))


def likely_titles(portrait: PreparedEntity, profile: Profile) -> list[str]:
    classes = [path[0].label for path in portrait.lineage.paths if len(path) == 1][:3]
    neighbours = [edges[0].label for edges in portrait.roles.values()][:3]
    years = sorted(portrait.stated_years or portrait.dated_years)
    return _titles(portrait.entity, profile, classes, years, neighbours)[:_MOST_TITLES]


def _titles(
    entity: Entity, profile: Profile, classes: list[str], years: list[int], neighbours: list[str]
) -> list[str]:
    """Wikipedia qualifies by kind, then by year, author or nationality; and a place by its region."""
    name, description, synonyms = parse_name(entity.label), entity.description, profile.title_words
    if not profile.titled or not name.base or name.qualifier:
        return []
    last_word = [word for word in description.split()[-1:] if word.isalpha() and word.islower()]
    phrases = [phrase.split() for phrase in (*kinds_in(description)[:3], *classes, *last_word)]
    endings = [" ".join(words[-size:]) for words in phrases for size in (1, 2)]
    kinds = _distinct([kind for each in endings for kind in (synonyms.get(each, ""), each)])
    names = names_in(description)[:3]
    adjectives = [word for word in description.split()[:2] if word.istitle()][:1]
    leads = [*map(str, years[:1]), *(names[:1] or neighbours), *adjectives]
    simple = [kind for kind in kinds if " " not in kind or kind in synonyms.values()][:2]
    qualifiers = [*kinds[:3], *(f"{lead} {kind}" for kind in simple for lead in leads), *kinds[3:], *names]
    qualifiers += [
        f"{lead}born {year}" for year in years[:1] for lead in ("", *(f"{kind}, " for kind in simple[:1]))
    ]
    base = _capitalised(name.base)
    return [f"{base} ({each})" for each in qualifiers[: _MOST_TITLES - 3]] + [
        f"{base}, {place}" for place in names
    ]


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _distinct(texts: list[str]) -> list[str]:
    return [text for text in dict.fromkeys(texts) if text]
