"""What a candidate's neighbours lie within, so that a row's state or country agrees with its county."""

from collections.abc import Sequence

from glee_federated.evidence.neighbours import SAME_ROLE
from glee_federated.evidence.pair import Context, Pair
from glee_federated.evidence.prepared import are_namesakes
from glee_federated.model.entity import Edge
from glee_federated.sources.protocol import EntitySource
from glee_federated.text.countries import country_of

_HOPS = 3
_MOST_FOLLOWED = 3


async def fetch_regions(graph: EntitySource, pairs: Sequence[Pair], context: Context) -> None:
    """Adds to `context.regions` what lies above each neighbour that a row's cell may name more broadly."""
    starts = sorted({edge for pair in pairs if pair.source.is_row for edge in _unconfirmed(pair, context)})
    frontier = {edge: [edge.iri] for edge in starts if edge not in context.regions}
    found: dict[Edge, list[Edge]] = {edge: [] for edge in frontier}
    for _ in range(_HOPS if frontier else 0):
        records = await graph.records(iri for iris in frontier.values() for iri in iris)
        for start, iris in frontier.items():
            edges = [edge for iri in iris if (record := records[iri]) for edge in record.edges if edge.label]
            onward = [edge for edge in edges if edge.property == start.property][:_MOST_FOLLOWED]
            found[start] += onward + [edge for edge in edges if _is_country(edge)][:_MOST_FOLLOWED]
            frontier[start] = [edge.iri for edge in onward if edge.iri]
    context.regions |= found


def _is_country(edge: Edge) -> bool:
    return country_of(edge.label) is not None


def _unconfirmed(pair: Pair, context: Context) -> list[Edge]:
    ours, theirs = pair.source, pair.candidate
    if not theirs.neighbours or not are_namesakes(ours, theirs):
        return []
    cells = [edges[0] for key, edges in ours.mentions.items() if key not in theirs.neighbours]
    return [
        edge
        for cell in cells
        if cell.property not in context.pairing
        for concept, edges in theirs.roles.items()
        if ours.properties[cell.property].closeness(concept) >= SAME_ROLE
        for edge in edges[:_MOST_FOLLOWED]
        if edge.iri and not _is_country(edge)
    ]
