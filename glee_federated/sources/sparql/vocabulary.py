"""A profile, turned into the arguments of the templates."""

import re
from collections.abc import Sequence
from functools import cache

from glee_federated.model.terms import OWL, RDF, RDFS, Term, iri, is_iri, literal
from glee_federated.settings.profile import Profile
from glee_federated.sources.paths import last_predicate
from glee_federated.sources.sparql.dialects import PLAIN, Dialect
from glee_federated.sources.sparql.syntax import IriTest, LanguageTest, Path, can_quote, exactly
from glee_federated.sources.sparql.templates import Argument, Query, Template, bind
from glee_federated.text.scripts import languages_of

EQUIVALENCES = (f"{OWL}equivalentProperty", f"{OWL}equivalentClass")
DOMAIN, RANGE = f"{RDFS}domain", f"{RDFS}range"
_SUBCLASS = f"{RDFS}subClassOf"
_CLAIM = "http://www.wikidata.org/prop/"
# The templates of a record that give its values.
_VALUE_TEMPLATES = ("literals", "wikidata/value_nodes", "generic/parts")
# The arguments that test an entity's own predicates.
_RECORD_PREDICATES = (
    "literal_property",
    "type_property",
    "relation",
    "link_to_part",
    "link_property",
    "claim",
)
_TITLE = "http://schema.org/name"
_SPECIES = re.compile(r"[A-Z][a-z]+ [a-z]{3,}( [a-z]{3,})?")
# A point may be stored as its two axes.
_POINT = "http://www.georss.org/georss/point"
_AXES = ("http://www.w3.org/2003/01/geo/wgs84_pos#lat", "http://www.w3.org/2003/01/geo/wgs84_pos#long")


class Vocabulary:
    def __init__(self, profile: Profile, languages: Sequence[str]) -> None:
        self.profile = profile
        self.languages = tuple(dict.fromkeys([*languages, *profile.extra_languages]))
        self.term_labels = tuple(dict.fromkeys([*profile.labels, f"{RDFS}label"]))
        self.name_properties = tuple(dict.fromkeys([*profile.labels, *profile.aliases]))
        names = exactly(*self.name_properties)
        links = exactly(*profile.same_as, *profile.redirects, *profile.disambiguates)
        kept, noise = profile.kept_properties, profile.noise_properties
        texts = [*names, *exactly(*profile.descriptions, profile.version)]
        self.values = IriTest(kept or None, [*noise, *exactly(*profile.descriptions)])
        self.literal_properties = IriTest([*kept, *texts] if kept else None, noise)
        self.relations = relation = IriTest(
            kept or None, [*noise, *links, *exactly(*profile.types, *profile.superclasses)]
        )
        # In an unknown graph a name in any language beats none.
        self.spoken = LanguageTest(None if profile.survey else self.languages)
        self._arguments: dict[str, Argument] = {
            "spoken": self.spoken,
            "name_properties": Path(self.name_properties),
            "title_property": Path([_TITLE]),
            "name_or_title_properties": Path([*self.name_properties, _TITLE]),
            "value_property": self.values,
            "labelling": IriTest(exactly(*profile.labels)),
            "link_to_part": relation,
            "role_class": IriTest([RDF, RDFS, OWL]),
            "label_path": Path(profile.labels),
            "literal_property": self.literal_properties,
            "type_property": IriTest(exactly(*profile.types, *({_SUBCLASS} & {*profile.superclasses}))),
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

    def query(self, templates: str | Sequence[str], dialect: Dialect = PLAIN, **arguments: Argument) -> Query:
        naming = dialect.names(self.profile.labels, self.spoken, self.profile.untagged_names)
        return bind(templates, self._arguments | arguments, dialect, naming)

    def template(self, templates: str | Sequence[str], **arguments: Argument) -> Template:
        return cache(lambda dialect: self.query(templates, dialect, **arguments))

    def record(self, only: Sequence[str] | None = None) -> Template:
        """All that is read about an entity, or what it says with `only` these predicates."""
        narrowed: dict[str, Argument] = {}
        for name in _RECORD_PREDICATES if only is not None else ():
            test = self._arguments[name]
            assert isinstance(test, IriTest)
            narrowed[name] = IriTest(exactly(*filter(test.passes, filter(is_iri, only or ()))))
        return self.template(self.profile.record, **narrowed)

    def outline(self) -> Template:
        """The part of a record that holds the label, the classes and any redirect."""
        return self.template(
            ["literals", "types", "declared_links"],
            literal_property=IriTest(exactly(*self.profile.labels)),
            link_property=IriTest(exactly(*self.profile.redirects)),
        )

    def facts(self, properties: Sequence[str]) -> Template:
        """The part of a record that holds the values of these properties."""
        predicates = [*map(last_predicate, properties), *(_AXES if _POINT in properties else ())]
        wanted = IriTest(exactly(*filter(is_iri, predicates)))
        claims = IriTest([each.replace(f"{_CLAIM}direct/", _CLAIM) for each in wanted.only or ()])
        templates = [name for name in self.profile.record if name in _VALUE_TEMPLATES] or ["literals"]
        return self.template(templates, literal_property=wanted, part_property=wanted, claim=claims)

    def spellings(self, text: str) -> list[Term]:
        """The literals that a value may be stored as."""
        return literals_in(text, [*self.languages, ""])

    def name_spellings(self, name: str) -> list[Term]:
        """Also under the languages that the name's script suggests. A species' name has no language."""
        untagged = self.profile.untagged_names or _SPECIES.fullmatch(name)
        return literals_in(name, [*self.languages, *languages_of(name), *([""] if untagged else [])])

    def is_entity(self, iri: str) -> bool:
        return self.profile.is_thing(iri) and is_iri(iri)

    def is_class(self, iri: str) -> bool:
        profile = self.profile
        wanted = IriTest(profile.kept_classes or None, profile.noise_classes)
        return wanted.passes(iri) and iri not in profile.top_classes


def literals_in(text: str, languages: Sequence[str]) -> list[Term]:
    """The text under each language tag; nothing if no query can hold it."""
    return [literal(text, language=tag) for tag in dict.fromkeys(languages)] if can_quote(text) else []
