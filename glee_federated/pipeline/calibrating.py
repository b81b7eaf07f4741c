"""Learning a calibration from a sample of sources whose candidates have been gathered."""

from msgspec.structs import replace

from glee_federated.pipeline.matcher import Matcher
from glee_federated.scoring.beliefs import Beliefs
from glee_federated.scoring.calibration import Calibration, Labels
from glee_federated.scoring.cases import Contest
from glee_federated.scoring.learning import (
    FEWEST_MATCHES,
    duplicates_among,
    estimate,
    screen_for,
    with_threshold,
)
from glee_federated.scoring.methods import EvidenceMethod
from glee_federated.scoring.properties import correspondences
from glee_federated.scoring.traits import typical_traits
from glee_federated.settings.schema import Thresholds

# Properties are paired twice, as the pairs that the first pairing makes sure show more of them.
_PAIRINGS = 2
_MOST_STEPS = 8
_SETTLED = 0.004
# One step moves no weight far enough for a pair with this score to matter.
_HOPELESS = -12


async def calibrated(
    matcher: Matcher, method: EvidenceMethod, labels: Labels, thresholds: Thresholds, precision: float
) -> Calibration:
    """`precision` is the share of the run's matches that should be right."""
    comparer, calibration = matcher.comparer, Calibration()
    pairs, context = list(comparer.pairs.values()), comparer.context
    duplicates = duplicates_among(matcher.cases)
    method.follow(duplicates)
    contest = Contest(matcher.cases, method.rules)

    def believed() -> Beliefs:
        return Beliefs(matcher.cases, contest.standings(), labels)

    beliefs = believed()
    for turn in range(_PAIRINGS):
        if beliefs.matches < FEWEST_MATCHES:
            return Calibration()
        found = correspondences(beliefs.sure, list(beliefs.chance), context.delta)
        # Only once the properties have had their say is it known which namesakes are wrong.
        traits = (
            typical_traits(beliefs, {each.target.iri for each in found}, context.frequencies) if turn else []
        )
        for step in range(_MOST_STEPS):
            calibration = estimate(beliefs, found, traits, duplicates)
            method.follow(calibration)
            before = context.pairing, context.typical
            comparer.follow(calibration)
            if before != (context.pairing, context.typical):
                await comparer.score(pairs)
            else:
                for pair in (each for each in pairs if each.score > _HOPELESS):
                    method.scorer.reweigh(pair)
            earlier, beliefs = beliefs, believed()
            if step and abs(beliefs.matches - earlier.matches) <= _SETTLED * beliefs.matches:
                break
    calibration = replace(calibration, screen=screen_for(beliefs))
    return with_threshold(calibration, beliefs, precision, thresholds.match_table)
