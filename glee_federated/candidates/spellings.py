"""The spellings under which another graph may list an entity. An endpoint finds exact labels only."""

from collections.abc import Iterable, Iterator

from glee_federated.evidence.prepared import PreparedEntity
from glee_federated.model.entity import Entity
from glee_federated.settings.profile import Profile
from glee_federated.text import variants
from glee_federated.text.casing import capitalised, recased
from glee_federated.text.characters import tidy
from glee_federated.text.iris import item_id, title_of
from glee_federated.text.phrases import kinds_in, names_in
from glee_federated.text.readings import readings, surname_last
from glee_federated.text.scripts import languages_of, transliterated
from glee_federated.text.words import fold, parse_name, years_in

_MOST_ALIASES, _MOST_VARIANTS = 4, 16
_FIRST_TITLES, _MOST_TITLES = 4, 16


def first_spellings(entity: Entity, profile: Profile) -> list[str]:
    """The label, its best reading, and the titles that its description suggests."""
    name = parse_name(entity.label)
    head = name.base.partition(", ")[0] if name.head_key != name.key else name.base
    found = [tidy(name.text), name.base, head, capitalised(name.base)]
    if not _is_edited(entity):
        found += _usual(entity.label, entity.language)
    titles = [alias for alias in entity.aliases if alias.startswith((f"{name.base} (", f"{name.base}, "))]
    guessed = _titles(entity, profile, [], sorted(years_in(entity.description)), [])[:_FIRST_TITLES]
    return _possible([*found, *titles[:2], *guessed], profile)


def further_spellings(prepared: PreparedEntity, profile: Profile) -> list[str]:
    """Other readings, aliases and guesses, and for a graph named after Wikipedia, its likely titles."""
    entity = prepared.entity
    aliases = sorted(entity.aliases, key=lambda alias: (bool(languages_of(alias)), -len(alias)))[
        :_MOST_ALIASES
    ]
    if not _is_edited(entity):
        aliases = [each for alias in aliases for each in _usual(alias, "")[:1]]
    if not prepared.name.base.strip():
        return _distinct(aliases)
    asked = set(first_spellings(entity, profile))
    guesses = _possible(_variants(prepared, profile), profile)
    found = [each for each in guesses if each not in asked][:_MOST_VARIANTS]
    return _distinct([*found, *aliases, *likely_titles(prepared, profile)])


def likeliest_spellings(entity: Entity) -> list[str]:
    """One or two, for where each costs much: the best reading, and a person's name without its initials."""
    usual = _usual(parse_name(entity.label).base, entity.language)[0]
    return _distinct([usual, *(list(variants.shortened(usual))[:1] if variants.is_personal(usual) else ())])


def _is_edited(entity: Entity) -> bool:
    """Whether its label follows Wikipedia's conventions, in order, capitals and accents."""
    return bool(title_of(entity.iri) or item_id(entity.iri))


def _usual(label: str, language: str) -> list[str]:
    """The best reading with the capitals that labels have: "DE CARO Umberto" gives "Umberto De Caro"."""
    best = next(iter(readings(label, language)), label)
    words = best.split()
    # Capitals inside a name are meant, as in "Royal NZ Ballet". A surname's stand at one end.
    is_shouted = len(words) > 1 and any(len(word) > 3 and word.isupper() for word in words[1:])
    if best.islower() or best.isupper() or is_shouted or surname_last(tidy(label)) != tidy(label):
        return _distinct([recased(best), recased(best, particles=True)])
    return [best]


def _variants(prepared: PreparedEntity, profile: Profile) -> Iterator[str]:
    """Likeliest first."""
    entity, base = prepared.entity, prepared.name.base
    edited = _is_edited(entity)
    usual = [base] if edited else _usual(entity.label, entity.language)
    name, is_personal = usual[0], variants.is_personal(usual[0])
    if is_personal:
        yield from (short for each in usual for short in variants.shortened(each))
    yield from variants.respelt_words(name)
    accents = list(variants.reaccented(name)) if not (edited and name.isascii()) else []
    yield from accents
    yield from (
        each
        for reading in readings(base, entity.language)
        for each in ([reading] if edited else _usual(reading, "")[:1])
    )
    if is_personal and not edited:
        yield from variants.rearranged(name)
        # Each guess may need the other: "Jose Maria Lopez" is "José López".
        yield from (short for each in accents if each != name for short in list(variants.shortened(each))[:1])
    # "Electronic Music" is "electronic music" on Wikidata, and "Electronic music" on Wikipedia.
    yield from (
        base.lower(),
        recased(base.lower()),
        base.capitalize() if profile.titled or not edited else "",
    )
    yield from variants.repunctuated(name)
    words = name.split()
    # Without a subtitle or a last word such as "language"; and with the kind as a last word.
    yield name.partition(": ")[0]
    yield " ".join(words[:-1]) if fold(words[-1]) in prepared.lineage.keys or words[-1].islower() else ""
    if profile.titled and len(words) < 3:
        yield from (f"{name} {kind.split()[-1]}" for kind in kinds_in(entity.description)[:1])
    if not edited:
        yield from (f"The {name}" if words[0] != "The" else "", base.upper() if len(words) == 1 else "")
    if languages_of(base):
        yield recased(transliterated(fold(name)))


def likely_titles(prepared: PreparedEntity, profile: Profile) -> list[str]:
    classes = [path[0].label for path in prepared.lineage.paths if len(path) == 1][:3]
    neighbours = [edges[0].label for edges in prepared.roles.values()][:3]
    years = sorted(prepared.stated_years or prepared.dated_years)
    return _titles(prepared.entity, profile, classes, years, neighbours)[:_MOST_TITLES]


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
    base = capitalised(name.base if _is_edited(entity) else _usual(name.base, entity.language)[0])
    return [f"{base} ({each})" for each in qualifiers[: _MOST_TITLES - 3]] + [
        f"{base}, {place}" for place in names
    ]


def _possible(texts: Iterable[str], profile: Profile) -> list[str]:
    """A Wikipedia title starts with a capital, unless it has one further on, as "iPod" does."""
    return _distinct([text for text in texts if not (profile.titled and text.islower())])


def _distinct(texts: list[str]) -> list[str]:
    return [text for text in dict.fromkeys(texts) if text]
