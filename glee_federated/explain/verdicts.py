"""The words, signs and colours of a row, which the terminal, the figure and the pages share."""

from typing import Literal, NamedTuple

from glee_federated.model.result import Alignment, Candidate, Hierarchy

Tone = Literal["for", "against", "neutral"]

# A smaller weight is printed as 0.00.
_LEAST_WEIGHT = 0.005
# Conflicts that weigh less than this, in log odds, rule nothing out.
_RULES_OUT = -1.0
_LIKELY = 0.5


class Verdict(NamedTuple):
    sign: str
    words: str


VERDICTS = {
    "matched": Verdict("✓", "Matched"),
    "review": Verdict("?", "Needs review"),
    "no_match": Verdict("✕", "No match"),
    "not_found": Verdict("∅", "Not found"),
    "error": Verdict("!", "Failed"),
    "runner_up": Verdict("↓", "Runner-up"),
    "tied": Verdict("=", "Tied"),
}


class Shown(NamedTuple):
    """The candidate that a row's explanation is about."""

    candidate: Candidate
    # The key in `VERDICTS` that heads it: the row's status, unless it is a runner-up.
    heading: str
    # What it is to the source, in words that go before its name.
    role: str
    # The sign between the two entities, and its style.
    sign: str
    style: str


class Classes(NamedTuple):
    caption: str
    sign: str
    tone: Tone


def tone_of(weight: float) -> Tone:
    return "neutral" if abs(weight) < _LEAST_WEIGHT else "for" if weight > 0 else "against"


def classes_of(hierarchy: Hierarchy) -> Classes:
    """Any two classes meet somewhere, so only their weight says whether they are alike."""
    tone = tone_of(hierarchy.weight)
    if tone == "for":
        return Classes("Common hyper-entity", "≈", tone)
    return Classes("Nearest classes", "≠" if tone == "against" else "~", tone)


def shown_in(row: Alignment) -> Shown | None:
    why = row.explanation
    candidate = next((each for each in row.candidates if why and each.iri == why.target.iri), None)
    if why is None or candidate is None:
        return None
    if candidate.iri == row.target:
        role = "Counterpart" if row.status == "matched" else "Best candidate"
        return Shown(candidate, row.status, role, VERDICTS[row.status].sign, row.status)
    ruled_out = sum(each.weight for each in why.conflicts) <= _RULES_OUT
    sign, style = ("✕", "against") if ruled_out else ("?", "neutral")
    if candidate is row.candidates[0]:
        return Shown(candidate, row.status, _unmatched_role(candidate, ruled_out), sign, style)
    if candidate.tied:
        return Shown(candidate, "tied", "Tied with the best candidate", "?", "neutral")
    return Shown(candidate, "runner_up", "A runner-up", sign, style)


def _unmatched_role(nearest: Candidate, ruled_out: bool) -> str:
    if nearest.confidence >= _LIKELY:
        return "The nearest candidate"  # which a person has rejected
    lead = "The evidence speaks against" if ruled_out else "Too little evidence to match"
    return f"{lead} the nearest candidate"
