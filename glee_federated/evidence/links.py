"""Evidence from outside the pair's own statements: declared links, seeds and imported embeddings."""

from collections.abc import Iterator

from glee_federated.evidence.observation import Kind, Observation
from glee_federated.evidence.pair import Feature
from glee_federated.model.entity import Entity
from glee_federated.settings.profile import Profile

_CORRESPOND = "The relations around them correspond with probability {0:.2f}"

# fmt: off
KINDS = {
    "declared_link": Kind("links", "a declared link", "A graph declares them the same", (10,)),
    "declared_other": Kind("links", "a declared link to another entity", "A graph declares a link to {0} instead", (-4,)),
    "structure": Kind("structure", "nameless entities; by the log odds from the seeds", _CORRESPOND, (0, 14), (-7, 7)),
    "named_structure": Kind("structure", "named entities; by the log odds from the seeds", _CORRESPOND, (0, 1, 4), (-7, 0, 7)),
    "names_and_structure": Kind("structure", "graphs in two languages; by the log odds from their names and relations", "The names and the relations around them correspond with probability {0:.2f}", (-8, 22), (-15, 15), is_fitted=False),
    "embedding": Kind("structure", "imported embeddings; by their cosine", "The imported embeddings have a cosine of {0:.2f}", (0, 3, 7), (0.5, 0.8, 1)),
}
# fmt: on


def declared_links(
    source: Entity, candidate: Entity, origin: Profile, target: Profile
) -> Iterator[Observation]:
    if candidate.iri in source.same_as or source.iri in candidate.same_as:
        yield Observation("declared_link", ())
        return
    elsewhere = [*filter(target.owns, source.same_as)]
    if origin.owns(source.iri):
        elsewhere += filter(origin.owns, candidate.same_as)
    if elsewhere:
        yield Observation("declared_other", (elsewhere[0],))


FEATURE = Feature(KINDS, lambda pair, context: context.links(pair))
