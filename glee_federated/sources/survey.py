"""Finding out how an unknown graph names its entities."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct

from glee_federated.model.terms import Row, is_iri
from glee_federated.settings.profile import Profile
from glee_federated.sources.naming import Holds, holds

_LONGEST_MEAN_NAME = 60
# "Dr" and "Mrs" are titles too, but each has many bearers.
_MOST_USES_OF_A_TITLE = 10
_MOST_LANGUAGES = 4


class TextProperty(Struct, array_like=True):
    iri: str
    language: str
    uses: int
    distinct: int
    length: float


def recognised(profiles: Mapping[str, Profile], described: Iterable[str]) -> str:
    """The name of the first profile all of whose landmarks are described."""
    present = set(described)
    fitting = (
        name for name, each in profiles.items() if each.landmarks and present.issuperset(each.landmarks)
    )
    return next(fitting, "generic")


def read_survey(rows: Sequence[Row]) -> list[TextProperty]:
    return [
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


def surveyed(profile: Profile, texts: Sequence[TextProperty]) -> Profile:
    """The profile, with the name properties and languages that the graph turned out to use."""
    texts = sorted(texts, key=lambda each: (-each.distinct, each.iri, each.language))
    known = {*profile.labels, *profile.aliases, *profile.descriptions}
    unknown = [each for each in texts if each.iri not in known]

    def holding(*kinds: Holds) -> list[TextProperty]:
        return [each for kind in kinds for each in unknown if holds(each.iri) is kind]

    titles = [each for each in holding(Holds.TITLE) if each.uses <= each.distinct * _MOST_USES_OF_A_TITLE]
    labels = [*profile.labels, *(each.iri for each in holding(Holds.NAME) + titles)]
    aliases = [each.iri for each in holding(Holds.ALIAS)]

    # Labels may be there for the ontology alone. Then the names are the short texts that seldom repeat.
    likely = [
        each
        for each in holding(Holds.ALIAS, Holds.IDENTIFICATION, Holds.QUALIFIED_NAME, Holds.OTHER)
        if each.length <= _LONGEST_MEAN_NAME and each.distinct * 2 > each.uses
    ]
    named = sum(each.uses for each in texts if each.iri in labels or holds(each.iri) is Holds.FAMILY_NAME)
    widest = max((each.distinct for each in likely), default=0)
    labels += [each.iri for each in likely if named * 2 < each.distinct and each.distinct * 2 >= widest][:1]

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
