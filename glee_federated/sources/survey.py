"""Finding out how an unknown graph names its entities."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from glee_federated.model.terms import Row, is_iri
from glee_federated.settings.profile import Profile
from glee_federated.text.iris import words_of

_NAME_WORDS = {"name", "title", "label", "nom", "titre", "nombre", "titulo", "nome", "titel", "naam"}
_FILLERS = {"has", "full", "display", "preferred", "pref", "primary", "main", "official", "common"}
_ALIAS_WORDS = {"alias", "nickname", "aka", "synonym", "alt", "alternate", "alternative"}
_MOST_LANGUAGES = 4


class TextProperty(Struct, array_like=True):
    iri: str
    language: str
    uses: int
    distinct: int
    length: float


def read_survey(rows: Sequence[Row]) -> list[TextProperty]:
    found = [
        TextProperty(
            row["p"].value,
            row["language"].value.lower() if "language" in row else "",
            int(row["uses"].value),
            int(row["distinct"].value),
            float(row["length"].value),
        )
        for row in rows
        if "p" in row and is_iri(row["p"].value)
    ]
    return sorted(found, key=lambda each: (-each.distinct, each.iri, each.language))


def surveyed(profile: Profile, texts: Sequence[TextProperty]) -> Profile:
    """The profile, with the name properties and languages that the graph turned out to use."""
    words = {each.iri: set(words_of(each.iri).split()) - _FILLERS for each in texts}
    known = {*profile.labels, *profile.aliases, *profile.descriptions}
    unknown = [each for each in texts if each.iri not in known]
    aliases = [each.iri for each in unknown if words[each.iri] & _ALIAS_WORDS]
    labels = [*profile.labels, *(each.iri for each in unknown if words[each.iri] <= _NAME_WORDS)]

    # Labels may be there for the ontology alone. Then the names are the short texts that seldom repeat.
    likely = [each for each in unknown if each.length <= 60 and each.distinct * 2 > each.uses]
    likely.sort(key=lambda each: not words[each.iri] & _NAME_WORDS)
    named = sum(each.uses for each in texts if each.iri in labels)
    if likely and named * 2 < likely[0].distinct:
        labels.append(likely[0].iri)

    languages = Counter[str]()
    for each in texts:
        if each.iri in labels and each.language:
            languages[each.language] += each.uses
    used = {each.iri for each in texts}
    return profile.model_copy(
        update={
            # Each unused one would cost the server a probe for every neighbour.
            "labels": tuple(dict.fromkeys(label for label in labels if label in used or label == labels[0])),
            "aliases": tuple(dict.fromkeys([*profile.aliases, *aliases])),
            "extra_languages": (*profile.extra_languages, *dict(languages.most_common(_MOST_LANGUAGES))),
            "record": tuple(name for name in profile.record if texts or name != "generic/parts"),
        }
    )
