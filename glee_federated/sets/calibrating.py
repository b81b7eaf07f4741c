"""What a set has learned about its source and each target graph, and learning it again from verdicts."""

from typing import NamedTuple

from glee_federated.aligner import Aligner
from glee_federated.model.entity import Link
from glee_federated.model.result import Alignment
from glee_federated.pipeline.questions import Source
from glee_federated.scoring.calibration import Calibration
from glee_federated.sets.store import LinkSet


class SetMatcher(NamedTuple):
    """Aligns some of a set's sources to one graph as its run did: with its calibration and its links."""

    aligner: Aligner
    calibration: Calibration | None
    known: list[Link]
    # How many sources are being aligned again in all. With 0, each is answered as if it were alone.
    run_size: int = 0

    @classmethod
    def of(cls, links: LinkSet, graph: int, aligner: Aligner) -> "SetMatcher":
        return cls(aligner, links.calibration(graph), links.links(graph))

    async def align(self, sources: list[Source]) -> list[Alignment]:
        return (
            await self.aligner.align_each(sources, self.calibration, self.known, run_size=self.run_size)
            if sources
            else []
        )


async def recalibrated(links: LinkSet, graph: int, aligner: Aligner) -> Calibration | None:
    """A new calibration, if the set has none or has had verdicts since, and the settings do not fix one."""
    settings = aligner.settings
    if settings.calibration or not settings.alignment.calibrate or links.is_calibrated(graph):
        return None
    sources: list[Source] = []
    known: list[Link] = []
    rejected: list[Link] = []
    for row in links.rows():
        if row.graph == graph:
            sources.append(row.record or row.source)
            if (verdict := row.verdict) and not row.flag:
                # Rejecting a row without a target says that it has no counterpart.
                is_certain = row.approved or not verdict.target
                (known if is_certain else rejected).append(Link(row.source, verdict.target))
    return await aligner.calibrate(sources, known, rejected)
