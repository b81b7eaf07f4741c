"""A profile, turned into the arguments of the templates."""

from collections.abc import Sequence

from glee_federated.model.terms import OWL, RDFS, Term, iri, is_iri, literal
from glee_federated.settings.profile import Profile
from glee_federated.sources.sparql.syntax import IriTest, LanguageTest, Path, exactly
from glee_federated.sources.sparql.templates import Argument, Query, bind

EQUIVALENCES = (f"{OWL}equivalentProperty", f"{OWL}equivalentClass")
DOMAIN, RANGE = f"{RDFS}domain", f"{RDFS}range"
_CLAIM = "http://www.wikidata.org/prop/"
# The templates of a record that give its values.
_VALUE_TEMPLATES = ("literals", "wikidata/value_nodes", "generic/parts")
# A point may be stored as its two axes.
_POINT = "http://www.georss.org/georss/point"
_AXES = ("http://www.w3.org/2003/01/geo/wgs84_pos#lat", "http://www.w3.org/2003/01/geo/wgs84_pos#long")


class Vocabulary:
    def __init__(self, profile: Profile, languages: Sequence[str]) -> None:
        self.profile = profile
        self.languages = tuple(dict.fromkeys([*languages, *profile.extra_languages]))
        self.term_labels = tuple(dict.fromkeys([*profile.labels, f"{RDFS}label"]))
        names = exactly(*profile.labels, *profile.aliases)
        links = exactly(*profile.same_as, *profile.redirects, *profile.disambiguates)
        kept, noise = profile.kept_properties, profile.noise_properties
        texts = [*names, *exactly(*profile.descriptions, profile.version)]
        self.values = IriTest(kept or None, [*noise, *exactly(*profile.descriptions)])
        self.names = IriTest(names)
        self.literal_properties = IriTest([*kept, *texts] if kept else None, noise)
        self.relations = relation = IriTest(
            kept or None, [*noise, *links, *exactly(*profile.types, *profile.superclasses)]
        )
        self._arguments: dict[str, Argument] = {
            # In an unknown graph a name in any language beats none.
            "spoken": LanguageTest(None if profile.survey else self.languages),
            "label_path": Path(profile.labels),
            "literal_property": self.literal_properties,
            "type_property": IriTest(exactly(*profile.types)),
            "wanted_class": IriTest(profile.kept_classes or None, profile.noise_classes),
            "relation": relation,
            "part_property": relation,
            "claim": IriTest([f"{_CLAIM}P"]),
            "link_property": IriTest(links),
            "defining": IriTest(
                exactly(
                    *self.term_labels,
                    *profile.aliases[:1],
                    *profile.superclasses,
                    *EQUIVALENCES,
                    DOMAIN,
                    RANGE,
                )
            ),
            "describing": IriTest(exactly(*profile.descriptions)),
            "versioning": IriTest(exactly(profile.version)),
            "own": IriTest([profile.namespace] if profile.namespace else None),
            "surveyed": IriTest(None, [*noise, "http://www.openlinksw.com/"]),
            "wikipedia": iri(profile.wikipedia or "https://en.wikipedia.org/"),
        }

    def query(self, templates: str | Sequence[str], **arguments: Argument) -> Query:
        return bind(templates, self._arguments | arguments)

    def values_query(self, properties: Sequence[str]) -> Query:
        """The part of a record that holds the values of these properties."""
        wanted = IriTest(exactly(*properties, *(_AXES if _POINT in properties else ())))
        claims = IriTest(exactly(*(each.replace(f"{_CLAIM}direct/", _CLAIM) for each in properties)))
        templates = [name for name in self.profile.record if name in _VALUE_TEMPLATES]
        return self.query(templates, literal_property=wanted, part_property=wanted, claim=claims)

    def spellings(self, text: str) -> list[Term]:
        """The literals that a text may be stored as."""
        tagged = [literal(text, language=tag) for tag in self.languages]
        return [*tagged, literal(text)]

    def name_spellings(self, name: str) -> list[Term]:
        spellings = self.spellings(name)
        return spellings if self.profile.untagged_names else spellings[:-1]

    def is_entity(self, iri: str) -> bool:
        return self.profile.is_thing(iri) and is_iri(iri)

    def is_class(self, iri: str) -> bool:
        profile = self.profile
        wanted = IriTest(profile.kept_classes or None, profile.noise_classes)
        return wanted.passes(iri) and iri not in profile.top_classes
