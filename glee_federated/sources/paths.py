"""A path of predicates through nameless nodes, written as the IRI of one property."""

from collections.abc import Callable, Iterable
from typing import NamedTuple
from urllib.parse import quote, unquote

from glee_federated.model.entity import Definition

_START = "urn:glee:path:"
_BACKWARDS = "-"


class Step(NamedTuple):
    predicate: str
    backwards: bool = False


def path_iri(steps: Iterable[Step]) -> str:
    written = (_BACKWARDS * step.backwards + quote(step.predicate, safe=":/") for step in steps)
    return _START + ",".join(written)


def steps_of(iri: str) -> list[Step]:
    """The steps of a path. Any other property is one step forwards."""
    if not iri.startswith(_START):
        return [Step(iri)]
    written = iri.removeprefix(_START).split(",")
    return [Step(unquote(each.removeprefix(_BACKWARDS)), each.startswith(_BACKWARDS)) for each in written]


def is_path(iri: str) -> bool:
    return iri.startswith(_START)


def last_predicate(iri: str) -> str:
    return steps_of(iri)[-1].predicate


def path_definition(iri: str, name_of: Callable[[str], str]) -> Definition:
    """Named after all its steps, as in "created (reversed) → carried out by", and after its last alone."""
    steps = steps_of(iri)
    names = [name_of(step.predicate) + " (reversed)" * step.backwards for step in steps]
    return Definition(iri, (" → ".join(names), names[-1]))
