"""Further values of matched entities, for `--add` and for OpenRefine's data extension."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from difflib import get_close_matches
from itertools import islice
from typing import NamedTuple

from glee_federated.aligner import Aligner
from glee_federated.model.entity import Definition, Entity
from glee_federated.model.result import Alignment, Node
from glee_federated.model.values import Text, Value
from glee_federated.pipeline.chunks import CHUNK
from glee_federated.settings.profile import Profile
from glee_federated.sources.protocol import EntitySource
from glee_federated.text.iris import claim_property, local_name, read_iri, reads_as_iri, words_of


class Column(NamedTuple):
    """One property of many entities, by their IRIs. A neighbour or a class is a `Node`."""

    name: str
    values: dict[str, list[Value | Node]]


class Columns(NamedTuple):
    by_request: dict[str, Column]
    # The names of all the properties that the entities have.
    available: set[str]


async def fetch_columns(graph: EntitySource, iris: Iterable[str], requests: Sequence[str]) -> Columns:
    """A request is a property's id or IRI, or the name of a property that these entities have."""
    by_iri = _iris(graph, requests)
    terms = await graph.properties(by_iri.values())
    names = {each: name_of(terms[by_iri[each]]) if each in by_iri else each for each in requests}
    found = Columns({each: Column(name, {}) for each, name in names.items()}, set())
    remaining = iter(dict.fromkeys(iris))
    while chunk := list(islice(remaining, CHUNK)):
        entities = [each for each in (await graph.records(chunk)).values() if each]
        classes = await graph.classes({iri for each in entities for iri in each.classes}, 1)
        stated = {each.iri: _by_property(each, graph.profile, classes) for each in entities}
        terms = await graph.properties({iri for each in stated.values() for iri in each})
        found.available.update(map(name_of, terms.values()))
        for request, column in found.by_request.items():
            meant = [by_iri[request]] if request in by_iri else _called(request, terms, graph.profile)
            for iri, values in stated.items():
                if held := [value for each in meant for value in values.get(each, ())]:
                    column.values[iri] = list(dict.fromkeys(held))
    return found


async def added_columns(
    aligners: Sequence[Aligner],
    answers: Iterable[tuple[int, Alignment]],
    requests: Sequence[str],
    notify: Callable[[str], None],
) -> dict[str, dict[str, str]]:
    """For each request, the sheet's cell for each match. An answer comes with the position of its aligner."""
    if not requests:
        return {}
    targets: dict[EntitySource, list[str]] = defaultdict(list)
    for at, row in answers:
        if row.status == "matched" and row.target:
            targets[await aligners[at].graph_of(row)].append(row.target)
    added: dict[str, dict[str, str]] = {each: {} for each in requests}
    available = set[str]()
    for graph, iris in targets.items():
        columns = await fetch_columns(graph, iris, requests)
        available |= columns.available
        for request, column in columns.by_request.items():
            added[request] |= {iri: "; ".join(map(_text, values)) for iri, values in column.values.items()}
    unread = {
        each for graph in targets for each, iri in _iris(graph, requests).items() if _is_unread(graph, iri)
    }
    for request in (each for each in requests if available and not added[each]):
        if request in unread:
            notify(
                f"The column {request!r} is empty, because the target's profile does not read it as a value."
            )
        else:
            near = get_close_matches(request, available, cutoff=0.4)
            hint = f" They have, among others: {', '.join(near)}." if near else ""
            notify(f"No match has the property {request!r}, so its column is empty.{hint}")
    return added


def name_of(term: Definition) -> str:
    return term.names[0] if term.names else words_of(term.iri)


def _iris(graph: EntitySource, requests: Iterable[str]) -> dict[str, str]:
    """The properties of the requests that are ids or IRIs."""
    prefixes = graph.services.settings.prefixes
    return {
        each: claim_property(read_iri(each, prefixes)) for each in requests if reads_as_iri(each, prefixes)
    }


def _is_unread(graph: EntitySource, iri: str) -> bool:
    """Whether a record drops the property, or mixes its values with those of another."""
    profile = graph.profile
    mixed = (*profile.aliases[1:], *profile.types[1:], *profile.same_as)
    return iri in mixed or not graph.vocabulary.values.passes(iri)


def _by_property(
    entity: Entity, profile: Profile, classes: Mapping[str, Definition]
) -> dict[str, list[Value | Node]]:
    values: dict[str, list[Value | Node]] = defaultdict(list)
    for properties, texts in (
        (profile.labels, [entity.label]),
        (profile.aliases[:1], entity.aliases),
        (profile.descriptions, [entity.description]),
    ):
        for each in properties:
            values[each] += map(Text, filter(None, texts))
    for each in profile.types[:1]:
        values[each] += (Node(iri, name_of(classes[iri])) for iri in entity.classes)
    for fact in entity.facts:
        values[fact.property].append(fact.value)
    for edge in entity.edges:
        values[edge.property].append(Node(edge.iri, edge.label))
    return values


def _called(name: str, terms: Mapping[str, Definition], profile: Profile) -> list[str]:
    """The properties with this label, failing that with this alias, and failing that with this role."""
    wanted = " ".join(name.casefold().split())
    roles = {
        "label": profile.labels,
        "alias": profile.aliases,
        "description": profile.descriptions,
        "type": profile.types,
    }
    return sorted(
        [iri for iri, term in terms.items() if name_of(term).casefold() == wanted]
        or [iri for iri, term in terms.items() if wanted in map(str.casefold, term.names)]
        or roles.get(wanted, ())[:1]
    )


def _text(value: Value | Node) -> str:
    return value.label or local_name(value.iri) if isinstance(value, Node) else str(value)
