"""The graphs that the service was started with. A request can choose among them, and name no other."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from glee_federated.aligner import Aligner
from glee_federated.sources.http.credentials import target_roles
from glee_federated.sources.location import GraphSpec, sample_spec


class GivenGraph(NamedTuple):
    """A graph as it was given, with the role that picks its credentials. None is the public default."""

    spec: GraphSpec | None
    role: str

    @property
    def id(self) -> str:
        return self.role.lower()


class Direction(NamedTuple):
    """A graph that tables can be linked to, and the one in which a table's IRIs are then looked up."""

    source: GivenGraph
    target: GivenGraph

    def aligner(self, like: Aligner, *, with_source: bool = False, **options: Any) -> Aligner:
        """A new aligner with the settings of the service's own."""
        return Aligner(
            self.source.spec if with_source else None,
            self.target.spec,
            config=like.settings,
            home=like.home,
            source_role=self.source.role,
            target_role=self.target.role,
            **options,
        )


def directions(
    source: GraphSpec | None = None, targets: Sequence[GraphSpec] = (), *, sample: bool = False
) -> dict[str, Direction]:
    """By the target's id: each target, and then the source as a target."""
    if sample:
        source, targets = sample_spec("dbpedia"), [sample_spec("wikidata")]
    origin = GivenGraph(source, "SOURCE")
    specs: Sequence[GraphSpec | None] = targets or (None,)
    given = [GivenGraph(*each) for each in zip(specs, target_roles(len(specs)), strict=True)]
    found = [Direction(origin, each) for each in given]
    if source or not targets:
        found.append(Direction(given[0], origin._replace(spec=source or "dbpedia")))
    return {each.target.id: each for each in found}
