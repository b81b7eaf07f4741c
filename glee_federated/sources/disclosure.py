"""What one side's data may be sent to the other side's host. docs/privacy.md states the rules."""

import re
from collections.abc import Iterable, Mapping
from urllib.parse import urlsplit

from glee_federated.model.entity import Definition, Entity, Fact, Record
from glee_federated.model.values import Identifier
from glee_federated.settings.loading import shipped_settings
from glee_federated.settings.schema import Settings
from glee_federated.sources.protocol import EntitySource
from glee_federated.text.identifiers import identified, is_public
from glee_federated.text.iris import words_of
from glee_federated.text.values import refined


class Disclosure:
    """The rule for look-ups at `destination` that are made from `origin`'s data. A table's origin is None.

    Unless it `is_open`, look-ups are made from what `visible` leaves, and never from the entity's own IRI.
    """

    def __init__(self, origin: EntitySource | None, destination: EntitySource, settings: Settings) -> None:
        self._origin, self._destination, self._settings = origin, destination, settings
        self._is_local = destination.host is None or (origin is not None and origin.host == destination.host)
        self.is_open = self._is_local or (origin is not None and origin.profile.public)
        self._sent_words = set(map(_comparable, settings.alignment.send))
        self._sent_iris = set() if self.is_open else _properties_named(settings)
        self._is_sent: dict[str, bool] = {}
        profile = origin.profile if origin else settings.profiles["generic"]
        # Those of a target's entities. A source's names are always sent.
        self.sends_names = self.is_open or self._sends_any(profile.labels, "name", "label")
        self._sends_description = self._sends_any(profile.descriptions, "description")
        self._sends_classes = self._sends_any(profile.types, "type", "class")
        self._sends_links = self._sends_any(profile.same_as)

    def visible(self, entity: Entity, definitions: Mapping[str, Definition], *, is_source: bool) -> Entity:
        """The entity with only what may be sent. `definitions` gives the names of its properties.

        A source keeps its names. A target's entity, on the check the other way, does not.
        """
        if self.is_open:
            return entity
        return Entity(
            entity.iri,
            label=entity.label if is_source or self.sends_names else "",
            aliases=entity.aliases if is_source or self.sends_names else (),
            description=entity.description if self._sends_description else "",
            classes=entity.classes if self._sends_classes else (),
            facts=tuple(
                fact
                for fact in entity.facts
                if _is_public_identifier(fact, definitions) or self.sends(fact.property, definitions)
            ),
            edges=tuple(edge for edge in entity.edges if self.sends(edge.property, definitions)),
            same_as=tuple(iri for iri in entity.same_as if self._sends_links or self._is_public_link(iri)),
            language=entity.language,
        )

    def sends(self, property_iri: str, definitions: Mapping[str, Definition]) -> bool:
        """Whether every value of this property may be sent: the user named it by IRI, header or label."""
        if self.is_open:
            return True
        if not self._sent_words:
            return False
        if property_iri not in self._is_sent:
            by_iri = (
                property_iri in self._sent_iris or _comparable(words_of(property_iri)) in self._sent_words
            )
            self._is_sent[property_iri] = by_iri
        definition = definitions.get(property_iri)
        labels = definition.names[:1] if definition else ()
        return self._is_sent[property_iri] or not self._sent_words.isdisjoint(map(_comparable, labels))

    def withheld_terms(self, records: Iterable[Record]) -> list[Definition]:
        """Definitions for the rows' classes and properties that the destination is not asked to define.

        A graph with no namespace may have any IRI, so there a type or a header that is one is looked up.
        """
        namespace = self._destination.profile.namespace
        if self.is_open or namespace is None:
            return []
        terms, defined = set[str](), set[str]()
        for entity, definitions, *_ in records:
            terms.update(
                entity.classes,
                (fact.property for fact in entity.facts),
                (edge.property for edge in entity.edges),
            )
            defined.update(each.iri for each in definitions)
        public = tuple(shipped_settings().prefixes.values())
        return [
            Definition(iri, (words_of(iri),))
            for iri in sorted(terms - defined)
            if not iri.startswith(public) and _host_name(iri) != _host_name(namespace)
        ]

    def notice(self, *, is_source: bool = True) -> str | None:
        """One line that says what goes to which host. None where nothing private leaves."""
        if self.is_open:
            return None
        what = "names and public identifiers" if is_source else "public identifiers"
        if send := self._settings.alignment.send:
            what += f", and the values of {', '.join(send)},"
        origin = self._origin.name if self._origin else "the table"
        hosts = [self._destination.host or ""]
        if is_source and self._settings.alignment.search_api and (search := self._destination.profile.search):
            hosts.append(search.url)
        receivers = " and ".join(dict.fromkeys(urlsplit(host).netloc.rpartition("@")[2] for host in hosts))
        return f"Sending {what} from {origin} to {receivers}. Other values stay here; --send adds one."

    def _sends_any(self, properties: Iterable[str], *headers: str) -> bool:
        return not self._sent_words.isdisjoint(headers) or any(self.sends(each, {}) for each in properties)

    def _is_public_link(self, iri: str) -> bool:
        """Whether the IRI is one of the destination's own, or the address of a public identifier."""
        return (
            self._destination.profile.owns(iri)
            or _host_name(iri) == _host_name(self._destination.host)
            or bool(identified(iri))
        )


def _host_name(url: str | None) -> str:
    return re.split(r"[:/]", (url or "").partition("://")[2], maxsplit=1)[0].lower()


def _is_public_identifier(fact: Fact, definitions: Mapping[str, Definition]) -> bool:
    value = refined(fact.value, definitions.get(fact.property) or Definition(fact.property, ()))
    return isinstance(value, Identifier) and is_public(value.scheme)


def _properties_named(settings: Settings) -> set[str]:
    """The IRIs that `send` stands for, read as a table's headers are: a prefixed name, an id, or words."""
    if not settings.alignment.send:
        return set()
    from glee_federated.tables.records import Property

    return {Property.named(each, settings).iri for each in settings.alignment.send}


def _comparable(name: str) -> str:
    """The same for "Badge number", "badge_number" and "badgeNumber"."""
    return re.sub(r"[\W_]+", "", name).casefold()
