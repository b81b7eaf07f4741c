"""A judged case as the row that users get."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from glee_federated.candidates.seeds import SeededSpace
from glee_federated.evidence.comparison import Comparison
from glee_federated.evidence.concepts import Concept
from glee_federated.evidence.data import ValuePair
from glee_federated.evidence.neighbours import NeighbourPair
from glee_federated.evidence.prepared import PreparedEntity
from glee_federated.evidence.signals import KINDS, PRIOR, UNLIKE_NAMES, Signal
from glee_federated.explain.wording import sentence
from glee_federated.model.entity import Edge
from glee_federated.model.result import (
    SEARCH_FAILED,
    Agreement,
    Alignment,
    Candidate,
    Conflict,
    Evidence,
    Explanation,
    Hierarchy,
    Node,
    Statement,
    Status,
)
from glee_federated.scoring.decision import (
    Case,
    Standing,
    claim_of,
    paper_standings,
    probability,
    standings,
    verdict,
)
from glee_federated.settings.schema import Settings
from glee_federated.text.iris import local_name

_NOTABLE = 0.5
_FAMILY_WORDS = {"mentions": "descriptions", "roles": "classes"}
_MOST_CONFIDENT = 0.9999
_MOST_SEEDED_NEIGHBOURS = 8


class _Line(NamedTuple):
    signal: Signal
    weight: float


def row_for(
    source: str, case: Case, settings: Settings, seeded: SeededSpace | None, focus: str | None
) -> Alignment:
    """With a `focus`, that candidate is always listed, and it is the one explained."""
    k, paper = settings.alignment.k, settings.alignment.method == "paper"
    status: Status
    if paper:
        ranked = paper_standings(case, settings.paper, k)
        status, reason = "matched" if ranked else "no_match", None
    else:
        ranked = standings(case)
        status, reason = verdict(case, ranked, settings.thresholds)
    if status == "no_match" and (case.search_failure or case.hidden):
        status = "review"
    elif status == "no_match" and any(_lost_to_a_bound(each, settings) for each in ranked):
        status, reason = "review", "The source has namesakes that were not examined."

    focused = [each for each in ranked if each.comparison.candidate.iri == focus]
    shown = ranked[:k] + [each for each in focused if each not in ranked[:k]]
    candidates = tuple(_candidate(each, ranked[0], paper) for each in shown)
    explained = next(iter(focused if focus else ranked), None)
    chosen = candidates[0] if candidates and status != "no_match" else None
    notes = ({"doubt": reason} if reason else {}) | dict(_notes(source, case))
    return Alignment(
        source,
        status,
        label=case.source.entity.label or None,
        target=chosen.iri if chosen else None,
        confidence=chosen.confidence if chosen else None,
        similarity=chosen.similarity if chosen else None,
        candidates=candidates,
        explanation=_explanation(explained, case, settings, seeded) if explained else None,
        notes=tuple(notes.values()),
        codes=tuple(notes),
    )


def _lost_to_a_bound(standing: Standing, settings: Settings) -> bool:
    lost = standing.hidden_rivals
    return lost < 0 and probability(standing.score - lost) >= settings.thresholds.review


def _notes(source: str, case: Case) -> Iterator[tuple[str, str]]:
    entity = case.source.entity
    if entity.iri != source:
        yield "merged", f"It was merged into {entity.iri}, which was aligned in its place."
    if entity.redirects_to:
        yield "redirect", f"It redirects to {entity.redirects_to}, which may be something else."
    if case.hidden:
        yield (
            "hidden_namesakes",
            f"{'Over ' if case.unlisted else ''}{case.hidden} namesakes were not examined.",
        )
    if case.search_failure:
        yield (
            "search_failed",
            f"Candidates may be missing, because the {SEARCH_FAILED}: {case.search_failure}",
        )


def _candidate(standing: Standing, best: Standing, paper: bool) -> Candidate:
    comparison = standing.comparison
    entity = comparison.candidate.entity
    reason = None if standing is best else "A lower weighted sum" if paper else _why_it_lost(standing, best)
    confidence = round(standing.confidence if paper else min(standing.confidence, _MOST_CONFIDENT), 4)
    return Candidate(entity.iri, entity.label, confidence, comparison.similarity, entity.description, reason)


def _why_it_lost(loser: Standing, best: Standing) -> str:
    if best.score - loser.score < _NOTABLE:
        return "Nothing tells it from the best candidate"
    worst = min(_lines(loser.comparison), key=lambda line: line.weight, default=None)
    if loser.rivals < min(-2, worst.weight if worst else 0):
        return _rival_sentence(loser.comparison)
    if worst and worst.weight <= -1 and _is_conflict(worst):
        return sentence(worst.signal)
    families = sorted(
        {KINDS[signal.kind].family for signal in (*best.comparison.signals, *loser.comparison.signals)}
    )
    family = max(
        families, key=lambda each: best.comparison.weight_of(each) - loser.comparison.weight_of(each)
    )
    return f"Less agreement in {_FAMILY_WORDS.get(family, family)}"


def _rival_sentence(comparison: Comparison) -> str:
    rival = max(comparison.rivals, key=claim_of).source
    return f"It may be the counterpart of {rival.name.text or rival.iri} instead"


def _explanation(
    standing: Standing, case: Case, settings: Settings, seeded: SeededSpace | None
) -> Explanation:
    comparison = standing.comparison
    if settings.alignment.method == "paper":
        lines, evidence = _paper_lines(comparison, settings)
    else:
        lines = _lines(comparison)
        evidence = [Evidence("prior", "Before any evidence", PRIOR)]
        evidence += [Evidence(line.signal.kind, sentence(line.signal), line.weight) for line in lines]
        evidence += _competition(standing, case)
    weights = {id(line.signal.about): line.weight for line in lines}
    common = comparison.common_class
    neighbours = [
        line.signal.about
        for line in lines
        if isinstance(line.signal.about, NeighbourPair) and line.signal.kind != "different_neighbour"
    ]
    if seeded and not neighbours:
        neighbours = _seeded_neighbours(comparison, seeded)
    return Explanation(
        source=_node(comparison.source),
        target=_node(comparison.candidate),
        hierarchy=Hierarchy(tuple(map(_term, common.ours)), tuple(map(_term, common.theirs))),
        values=tuple(
            Agreement(*_statements(pair), weights.get(id(pair), 0.0))
            for pair in _shown_values(comparison, weights)
        ),
        neighbours=tuple(Agreement(*_statements(pair), weights.get(id(pair), 0.0)) for pair in neighbours),
        conflicts=tuple(_conflict(line) for line in lines if _is_conflict(line)),
        evidence=tuple(evidence),
        score=round(sum(each.weight for each in evidence), 4),
    )


def _lines(comparison: Comparison) -> list[_Line]:
    """Signals about the same thing are summed."""
    lines: dict[int, _Line] = {}
    for signal, weight in comparison.weighed():
        first = lines.get(id(signal.about), _Line(signal, 0.0))
        lines[id(signal.about)] = _Line(first.signal, first.weight + weight)
    return [_Line(line.signal, round(line.weight, 3) + 0.0) for line in lines.values()]


def _paper_lines(comparison: Comparison, settings: Settings) -> tuple[list[_Line], list[Evidence]]:
    paper, similarity = settings.paper, comparison.similarity
    terms = [
        ("S", paper.alpha, similarity.s),
        ("H", paper.beta, similarity.h),
        ("D", paper.gamma, similarity.d),
    ]
    evidence = [
        Evidence(name.lower(), f"{factor:g} × {name} {value:g}", round(factor * value, 6))
        for name, factor, value in terms
    ]
    agreeing = [pair for pair in comparison.values if pair.outcome.agrees]
    share = round(paper.gamma * similarity.d / max(1, len(agreeing)), 4)
    lines = [
        _Line(Signal(pair.outcome.kind, pair), share if pair.outcome.agrees else 0.0)
        for pair in comparison.values
    ]
    return lines, evidence


def _competition(standing: Standing, case: Case) -> Iterator[Evidence]:
    if weight := round(standing.rivals, 3):
        yield Evidence("rivals", _rival_sentence(standing.comparison), weight)
    if weight := round(standing.others, 3):
        yield Evidence("other_candidates", f"Other candidates: {len(case.pool) - 1}", weight)
    if weight := round(standing.hidden, 3):
        yield Evidence("hidden_namesakes", f"Namesakes that were not examined: {case.hidden}", weight)
    if weight := round(standing.hidden_rivals, 3):
        count = standing.comparison.hidden_rivals
        yield Evidence("hidden_rivals", f"Namesakes of the source that were not examined: {count}", weight)


def _shown_values(comparison: Comparison, weights: dict[int, float]) -> Sequence[ValuePair]:
    """One agreement for each property that counts in D."""
    shown: dict[Concept, ValuePair] = {}
    for pair in sorted(comparison.values, key=lambda pair: id(pair) not in weights):
        if pair.outcome.agrees:
            shown.setdefault(pair.our_property, pair)
    return list(shown.values())


def _is_conflict(line: _Line) -> bool:
    about, kind = line.signal.about, line.signal.kind
    if isinstance(about, ValuePair):
        return not about.outcome.agrees
    if isinstance(about, NeighbourPair):
        return kind == "different_neighbour"
    return line.weight <= -_NOTABLE and kind not in (*UNLIKE_NAMES, "neighbour_share", "no_common_neighbour")


def _conflict(line: _Line) -> Conflict:
    about = line.signal.about
    sides = _statements(about) if isinstance(about, ValuePair | NeighbourPair) else (None, None)
    return Conflict(line.signal.kind, sentence(line.signal), line.weight, *sides)


def _seeded_neighbours(comparison: Comparison, seeded: SeededSpace) -> list[NeighbourPair]:
    """The neighbours behind the weight of the structure: those that the seeds make counterparts."""
    ours, theirs = comparison.source, comparison.candidate
    found = []
    for iri, edge in ours.neighbour_iris.items():
        if other := theirs.neighbour_iris.get(next(iter(seeded.counterparts(iri)), "")):
            found.append(
                NeighbourPair(
                    ours.properties[edge.property], edge, theirs.properties[other.property], other, 0
                )
            )
            if len(found) == _MOST_SEEDED_NEIGHBOURS:
                break
    return found


def _statements(pair: ValuePair | NeighbourPair) -> tuple[Statement, Statement]:
    def statement(concept: Concept, about: object) -> Statement:
        if isinstance(about, Edge):
            return Statement(
                _term(concept), about.label or local_name(about.iri), about.iri or None, about.incoming
            )
        return Statement(_term(concept), str(about))

    return statement(pair.our_property, pair.ours), statement(pair.their_property, pair.theirs)


def _term(concept: Concept) -> Node:
    return Node(concept.iri, concept.label or local_name(concept.iri))


def _node(portrait: PreparedEntity) -> Node:
    return Node(portrait.iri, portrait.name.text or local_name(portrait.iri))
