"""The probability model, for fitting and for use.

At most one candidate is a source's counterpart, and a candidate is the counterpart of at most one source. So
a pair's log odds are its own score, less what rival sources and other candidates take from it:

    claim  = score - log(1 + sum of exp(score) over the source's other candidates)
    rivals = log(1 + sum of exp(claim) over the candidate's other sources)
    others = log(1 + sum of exp(score - rivals) over the source's other candidates)

This is three steps of belief propagation. More steps would turn a near tie into certainty.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]

_WIDEST_SCORE = 200.0


class Groups:
    """Pairs that share a source, or a candidate."""

    def __init__(self, group_of: Ints) -> None:
        self._of = group_of
        self._count = int(group_of.max(initial=-1)) + 1

    def strongest(self, values: Floats) -> Ints:
        """For each pair, the position of the highest value in its group."""
        top = np.zeros(self._count, np.int64)
        order = np.argsort(values, kind="stable")
        top[self._of[order]] = order
        return top[self._of]

    def others(self, values: Floats) -> Floats:
        """For each pair, the sum over the rest of its group."""
        # The largest is summed apart, or the rest would be lost in its rounding error.
        top = self.strongest(np.abs(values))
        is_top = top == np.arange(len(values))
        lesser = np.where(is_top, 0.0, values)
        rest = np.bincount(self._of, lesser, self._count)[self._of]
        return np.where(is_top, rest, values[top] + (rest - lesser))

    def taken(self, log_odds: Floats, outside: Floats | float = 0.0) -> Floats:
        """What the rest of its group, and `outside` odds, take from each pair."""
        taken: Floats = np.log1p(self.others(np.exp(log_odds)) + outside)
        return taken

    def taken_gradient(self, log_odds: Floats, taken: Floats, gradient: Floats) -> Floats:
        """The gradient at `log_odds`, given that at the result of `taken`."""
        passed: Floats = np.exp(log_odds) * self.others(gradient * np.exp(-taken))
        return passed


class Outcome(NamedTuple):
    """For each pair. `claims` and `log_odds` are scores; the rest is what is taken from a pair's own."""

    alternatives: Floats
    claims: Floats
    rivals: Floats
    others: Floats
    log_odds: Floats


class Competition(NamedTuple):
    by_source: Groups
    by_candidate: Groups
    # The odds of the namesakes that a bound hid, of each pair's source and of its candidate.
    hidden: Floats | float = 0.0
    hidden_rivals: Floats | float = 0.0

    def outcome(self, scores: Floats, speaker: Ints | None = None) -> Outcome:
        """With `speaker`, each pair has the rivals of the pair at that position."""
        scores = np.clip(scores, -_WIDEST_SCORE, _WIDEST_SCORE)
        alternatives = self.by_source.taken(scores, self.hidden)
        claims = scores - alternatives
        rivals = self.by_candidate.taken(claims, self.hidden_rivals)
        rivals = rivals if speaker is None else rivals[speaker]
        others = self.by_source.taken(scores - rivals, self.hidden)
        return Outcome(alternatives, claims, rivals, others, scores - rivals - others)

    def gradient(self, scores: Floats, outcome: Outcome, at_contenders: Floats) -> Floats:
        """The gradient at the scores, given that at each score less its rivals."""
        at_claims = self.by_candidate.taken_gradient(outcome.claims, outcome.rivals, -at_contenders)
        return (
            at_contenders
            + at_claims
            + self.by_source.taken_gradient(scores, outcome.alternatives, -at_claims)
        )


def probability(log_odds: Floats) -> Floats:
    chances: Floats = 0.5 + 0.5 * np.tanh(log_odds / 2)
    return chances
