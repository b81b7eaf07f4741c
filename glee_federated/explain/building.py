"""A judged case as the row that users get."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from urllib.parse import unquote

from glee_federated.evidence.agreement import Held
from glee_federated.evidence.concepts import Concept
from glee_federated.evidence.features import KINDS
from glee_federated.evidence.names import UNLIKE_NAMES
from glee_federated.evidence.neighbours import NeighbourPair
from glee_federated.evidence.pair import Pair
from glee_federated.evidence.prepared import PreparedEntity
from glee_federated.evidence.values import ValuePair, shown
from glee_federated.model.entity import Edge
from glee_federated.model.result import (
    Agreement,
    Alignment,
    Candidate,
    Conflict,
    Explanation,
    Hierarchy,
    Node,
    Relation,
    Statement,
)
from glee_federated.scoring.cases import Case, Standing
from glee_federated.scoring.decision import Decision
from glee_federated.scoring.methods import Line, Method, lines_of, rival_sentence, similarity
from glee_federated.text.iris import local_name

_NOTABLE = 0.5
_FAMILY_WORDS = {"mentions": "descriptions", "roles": "classes"}
# These say that little is known, which is not evidence against.
_SILENCES = (
    *UNLIKE_NAMES,
    "common_name",
    "neighbour_share",
    "no_common_neighbour",
    "untypical",
    "extra_words",
)


class Judgement(NamedTuple):
    decision: Decision
    # The candidates that the row shows, best first, and the one that it explains.
    listed: list[Standing]
    explained: Standing | None


def judge(
    case: Case, ranked: list[Standing], method: Method, k: int, focus: str | None, *, explained: bool
) -> Judgement:
    """With a `focus`, that candidate is always listed, and it is the one explained.

    A row that need not be `explained` has only its target, whose explanation settles rival claims.
    """
    decision = method.decide(case, ranked)
    if focus:
        focused = [each for each in ranked if each.pair.candidate.iri == focus]
        listed = ranked[:k] + [each for each in focused if each not in ranked[:k]]
        return Judgement(decision, listed, next(iter(focused), None))
    if not explained and decision.status == "no_match":
        return Judgement(decision, [], None)
    listed = ranked[: k if explained else 1]
    return Judgement(decision, listed, listed[0] if listed else None)


def row_for(source: str, case: Case, judgement: Judgement, method: Method) -> Alignment:
    (status, notes), listed, explained = judgement
    notes = notes | dict(_notes(source, case))
    candidates = tuple(_candidate(each, listed[0], method) for each in listed)
    chosen = candidates[0] if candidates and status != "no_match" else None
    return Alignment(
        source,
        status,
        label=case.source.name.text or None,
        target=chosen.iri if chosen else None,
        confidence=chosen.confidence if chosen else None,
        similarity=chosen.similarity if chosen else None,
        candidates=candidates,
        explanation=_explanation(explained, case, method) if explained else None,
        notes=tuple(notes.values()),
        codes=tuple(notes),
        relation=_relation(explained.pair) if explained else "same",
    )


def _notes(source: str, case: Case) -> Iterator[tuple[str, str]]:
    entity = case.source.entity
    if entity.iri != source and unquote(entity.iri) != unquote(source):
        yield "merged", f"It was merged into {entity.iri}, which was aligned in its place."
    if entity.redirects_to:
        yield "redirect", f"It redirects to {entity.redirects_to}, which may be something else."
    if hidden := case.hidden:
        yield "hidden_namesakes", f"{'Over ' if case.unlisted else ''}{hidden} namesakes were not examined."
    yield from case.search_notes.items()


def _relation(pair: Pair) -> Relation:
    roles = pair.source.entity.role, pair.candidate.entity.role
    if "concept" in roles:
        return "concept"
    return "property" if "property" in roles else "class" if "class" in roles else "same"


def _candidate(standing: Standing, best: Standing, method: Method) -> Candidate:
    entity, reason, tied = standing.pair.candidate.entity, None, False
    if standing is not best and not method.weighs_evidence:
        reason = "A lower weighted sum"
    elif standing is not best:
        tied = best.score - standing.score < _NOTABLE
        reason = "Nothing tells it from the best candidate" if tied else _why_it_lost(standing, best)
    return Candidate(
        entity.iri,
        standing.pair.candidate.name.text,
        method.confidence(standing),
        similarity(standing.pair),
        entity.description,
        reason,
        tied,
    )


def _why_it_lost(loser: Standing, best: Standing) -> str:
    """The largest difference from the winner."""
    behind: dict[str, float] = defaultdict(float)
    for standing, sign in ((best, 1), (loser, -1)):
        behind["rivals"] += sign * standing.rivals
        behind["values"] += sign * standing.pair.veto
        for observation, weight in standing.pair.weighed():
            behind[KINDS[observation.kind].family] += sign * weight
    family = max(behind, key=behind.__getitem__)
    if family == "rivals":
        return rival_sentence(loser)
    shared = {each.kind for each, weight in best.pair.weighed() if weight < 0}
    against = [
        line
        for line in lines_of(loser.pair)
        if line.weight <= -_NOTABLE
        and line.observation.kind not in shared
        and KINDS[line.observation.kind].family == family
    ]
    if against:
        return min(against, key=lambda line: line.weight).sentence
    return f"Less agreement in {_FAMILY_WORDS.get(family, family)}"


def _explanation(standing: Standing, case: Case, method: Method) -> Explanation:
    pair = standing.pair
    lines, evidence, classes = method.explain(standing, case)
    weights = {id(line.observation.about): line.weight for line in lines}
    common, conflicts = pair.common_class, list(filter(_is_conflict, lines))
    against = {id(line.observation.about) for line in conflicts}
    values = _shown_values([each for each in pair.values if id(each) not in against], weights)
    neighbours = [
        line.observation.about for line in lines if isinstance(line.observation.about, NeighbourPair)
    ]
    neighbours = [each for each in neighbours if id(each) not in against] or list(pair.neighbours.values())
    related: list[ValuePair | NeighbourPair] = [each for each in values if isinstance(each.theirs, Edge)]
    return Explanation(
        source=_node(pair.source),
        target=_node(pair.candidate),
        hierarchy=Hierarchy(tuple(map(_term, common.ours)), tuple(map(_term, common.theirs)), classes),
        values=tuple(
            Agreement(*_statements(each), weights.get(id(each), 0.0))
            for each in values
            if each not in related
        ),
        neighbours=tuple(
            Agreement(*_statements(each), weights.get(id(each), 0.0)) for each in related + neighbours
        ),
        conflicts=tuple(map(_conflict, conflicts)),
        evidence=tuple(evidence),
        score=round(sum(each.weight for each in evidence), 4),
    )


def _shown_values(pairs: Sequence[ValuePair], weights: dict[int, float]) -> list[ValuePair]:
    """One for each property that counts in D, or that spoke for the pair."""
    found: dict[Concept, ValuePair] = {}
    for pair in sorted(pairs, key=lambda pair: id(pair) not in weights):
        if pair.outcome.agrees or weights.get(id(pair), 0) > 0:
            found.setdefault(pair.our_property, pair)
    return list(found.values())


def _is_conflict(line: Line) -> bool:
    about, kind = line.observation.about, line.observation.kind
    if isinstance(about, ValuePair):
        return not about.outcome.agrees and line.weight <= 0
    if isinstance(about, NeighbourPair):
        return kind == "different_neighbour"
    return line.weight <= -_NOTABLE and kind not in _SILENCES


def _conflict(line: Line) -> Conflict:
    about = line.observation.about
    sides = _statements(about) if isinstance(about, ValuePair | NeighbourPair) else (None, None)
    return Conflict(line.observation.kind, line.sentence, line.weight, *sides)


def _statements(pair: ValuePair | NeighbourPair) -> tuple[Statement, Statement]:
    def statement(concept: Concept, held: Held) -> Statement:
        if isinstance(held, Edge):
            return Statement(_term(concept), shown(held), held.iri or None, held.incoming)
        return Statement(_term(concept), shown(held))

    return statement(pair.our_property, pair.ours), statement(pair.their_property, pair.theirs)


def _term(concept: Concept) -> Node:
    return Node(concept.iri, concept.label or local_name(concept.iri))


def _node(entity: PreparedEntity) -> Node:
    return Node(entity.iri, entity.name.text or local_name(entity.iri))
