"""What a graph says about one entity, class or property.

Saved sets store records by position, so a new field goes last and has a default.
"""

from typing import Literal, NamedTuple

from msgspec import Struct

from glee_federated.model.values import Value

Role = Literal["thing", "concept", "class", "property"]


class Fact(Struct, frozen=True, gc=False, array_like=True):
    property: str
    value: Value


class Edge(Struct, frozen=True, gc=False, array_like=True, order=True):
    """A relation to a neighbour."""

    property: str
    iri: str
    label: str
    incoming: bool = False


class Entity(Struct, frozen=True, gc=False, array_like=True):
    iri: str
    label: str = ""
    aliases: tuple[str, ...] = ()
    description: str = ""
    classes: tuple[str, ...] = ()
    facts: tuple[Fact, ...] = ()
    edges: tuple[Edge, ...] = ()
    same_as: tuple[str, ...] = ()
    # An item that was merged into another is that other. A redirect may lead to something else.
    merged_into: str | None = None
    redirects_to: str | None = None
    disambiguates: tuple[str, ...] = ()
    version: str | None = None
    language: str = ""  # of the label
    # Its labels in languages other than those asked for. Only a source in memory reads them.
    foreign_names: tuple[str, ...] = ()
    role: Role = "thing"


class Definition(Struct, frozen=True, gc=False, array_like=True):
    """A class or a property. The first name is its label."""

    iri: str
    names: tuple[str, ...]
    parents: tuple[str, ...] = ()
    equivalents: tuple[str, ...] = ()
    # The classes that a property implies for its subject and for its object.
    domains: tuple[str, ...] = ()
    ranges: tuple[str, ...] = ()
    # The classes that it is stated to share no instance with.
    disjoint: tuple[str, ...] = ()


class Link(NamedTuple):
    """A claim that two entities are the same. In a file of known links, no target means no counterpart."""

    source: str
    target: str | None


class Record(NamedTuple):
    """A source that is in no graph, such as a row of a table, with its own classes and properties.

    Those that `definitions` leaves out are looked up in the target graph.
    """

    entity: Entity
    definitions: tuple[Definition, ...] = ()
    # What a user should know about how it was read, such as a cell that could not be.
    notes: tuple[str, ...] = ()
