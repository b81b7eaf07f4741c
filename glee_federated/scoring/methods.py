"""The two ways to choose among candidates: by the weight of the evidence, and by the paper's equation."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, Protocol

from glee_federated.evidence.classes import common_class
from glee_federated.evidence.concepts import Concept
from glee_federated.evidence.descriptions import kinds_to_embed
from glee_federated.evidence.features import KINDS, observe
from glee_federated.evidence.neighbours import names_to_translate, shared_neighbours
from glee_federated.evidence.observation import Observation
from glee_federated.evidence.pair import Context, Pair
from glee_federated.evidence.paper import paper_pairs, texts_of
from glee_federated.evidence.prepared import PreparedEntity
from glee_federated.evidence.values import d_similarity, value_pairs
from glee_federated.model.result import Evidence, Similarity
from glee_federated.scoring.calibration import Calibration
from glee_federated.scoring.cases import Case, Contest, Rules, Standing
from glee_federated.scoring.decision import Decision, decide, is_unsafe
from glee_federated.scoring.scorer import Scorer
from glee_federated.settings.schema import PaperSettings, Thresholds

# Above this, looking further cannot change the answer.
_SETTLED = 0.9995
_MOST_CONFIDENT = 0.9999


class Line(NamedTuple):
    """The observations about one thing, with their weights summed."""

    observation: Observation
    weight: float

    @property
    def sentence(self) -> str:
        return KINDS[self.observation.kind].sentence(*self)


class Method(Protocol):
    # Whether it takes more than the pair's own S, H and D: frequencies, rivals and matched neighbours.
    weighs_evidence: bool

    def pair(self, source: PreparedEntity, candidate: PreparedEntity) -> Pair: ...

    def texts_to_embed(self, pair: Pair, context: Context) -> Iterable[str]: ...

    def compare(self, pair: Pair, context: Context) -> None:
        """Pairs up the values and neighbours, whose frequencies are fetched next."""

    def score(self, pair: Pair, context: Context) -> None: ...

    def standings(self, cases: Sequence[Case]) -> list[list[Standing]]: ...

    def is_settled(self, ranked: list[Standing]) -> bool:
        """Whether more candidates could not change the answer."""

    def is_resolved(self, ranked: list[Standing]) -> bool:
        """Whether the search API can be spared."""

    def decide(self, case: Case, ranked: list[Standing]) -> Decision: ...

    def confidence(self, standing: Standing) -> float: ...

    def explain(self, standing: Standing, case: Case) -> tuple[list[Line], list[Evidence], float]:
        """The lines, the terms that add up to the score, and what the classes weigh among them."""


def similarity(pair: Pair) -> Similarity:
    d = d_similarity(pair.source, pair.values)
    return Similarity(round(pair.s or 0.0, 4), round(pair.common_class.h, 4), round(d, 4))


class EvidenceMethod:
    weighs_evidence = True

    def __init__(self, scorer: Scorer, thresholds: Thresholds, rules: Rules) -> None:
        self.scorer, self._thresholds, self.rules = scorer, thresholds, rules.under(scorer.calibration)

    def follow(self, calibration: Calibration) -> None:
        self.scorer, self.rules = self.scorer.under(calibration), self.rules.under(calibration)

    def pair(self, source: PreparedEntity, candidate: PreparedEntity) -> Pair:
        return Pair(source, candidate, common_class(source.lineage, candidate.lineage, Concept.closeness))

    def texts_to_embed(self, pair: Pair, context: Context) -> Iterable[str]:
        if pair.lasting is None:
            yield from kinds_to_embed(pair)
        if context.in_two_languages:
            yield from names_to_translate(pair.source) + names_to_translate(pair.candidate)

    def compare(self, pair: Pair, context: Context) -> None:
        pair.values = value_pairs(pair.source, pair.candidate, context)
        pair.neighbours = shared_neighbours(pair, context)

    def score(self, pair: Pair, context: Context) -> None:
        observe(pair, context)
        self.scorer.weigh(pair)

    def standings(self, cases: Sequence[Case]) -> list[list[Standing]]:
        return Contest(cases, self.rules).standings()

    def is_settled(self, ranked: list[Standing]) -> bool:
        return (
            self.rules.one_counterpart
            and bool(ranked)
            and ranked[0].confidence >= _SETTLED
            and ranked[0].pair.is_firm
        )

    def is_resolved(self, ranked: list[Standing]) -> bool:
        return bool(ranked) and ranked[0].confidence >= self._thresholds.match

    def decide(self, case: Case, ranked: list[Standing]) -> Decision:
        return decide(case, ranked, self._thresholds, self.scorer.calibration)

    def confidence(self, standing: Standing) -> float:
        return round(min(standing.confidence, _MOST_CONFIDENT), 4)

    def explain(self, standing: Standing, case: Case) -> tuple[list[Line], list[Evidence], float]:
        lines = lines_of(standing.pair)
        evidence = [Evidence("prior", "Before any evidence", round(self.scorer.prior, 3))]
        evidence += [Evidence(line.observation.kind, line.sentence, line.weight) for line in lines]
        evidence += [each for each in _competition(standing, case) if each.weight]
        classes = sum(line.weight for line in lines if KINDS[line.observation.kind].family == "classes")
        return lines, evidence, round(classes, 3)


class PaperMethod:
    """The paper's equation 11, over the k candidates with the highest S. It always chooses one."""

    weighs_evidence = False

    def __init__(self, paper: PaperSettings, k: int) -> None:
        self._paper, self._k = paper, k

    def pair(self, source: PreparedEntity, candidate: PreparedEntity) -> Pair:
        return Pair(source, candidate, common_class(source.lineage, candidate.lineage, Concept.cosine))

    def texts_to_embed(self, pair: Pair, context: Context) -> Iterable[str]:
        return [*texts_of(pair.source), *texts_of(pair.candidate)]

    def compare(self, pair: Pair, context: Context) -> None:
        pair.values = paper_pairs(pair.source, pair.candidate, context.vectors, self._paper.delta)

    def score(self, pair: Pair, context: Context) -> None:
        pair.score = sum(factor * value for _, factor, value in self._terms(pair))

    def standings(self, cases: Sequence[Case]) -> list[list[Standing]]:
        def ranked(case: Case) -> list[Standing]:
            nearest = sorted(case.pool.values(), key=lambda each: (-(each.s or 0.0), each.candidate.iri))
            found = [Standing(pair, pair.score, pair.score) for pair in nearest[: self._k]]
            return sorted(found, key=lambda each: -each.score)

        return list(map(ranked, cases))

    def is_settled(self, ranked: list[Standing]) -> bool:
        return False

    def is_resolved(self, ranked: list[Standing]) -> bool:
        return bool(ranked)

    def decide(self, case: Case, ranked: list[Standing]) -> Decision:
        return Decision("matched" if ranked else "review" if is_unsafe("no_match", case) else "no_match", {})

    def confidence(self, standing: Standing) -> float:
        return round(standing.confidence, 4)

    def explain(self, standing: Standing, case: Case) -> tuple[list[Line], list[Evidence], float]:
        pair = standing.pair
        evidence = [
            Evidence(name.lower(), f"{factor:g} × {name} {value:g}", round(factor * value, 6))
            for name, factor, value in self._terms(pair)
        ]
        share = round(evidence[2].weight / max(1, sum(each.outcome.agrees for each in pair.values)), 4)
        lines = [
            Line(Observation(each.outcome.kind, each), share * each.outcome.agrees) for each in pair.values
        ]
        return lines, evidence, evidence[1].weight

    def _terms(self, pair: Pair) -> list[tuple[str, float, float]]:
        paper, found = self._paper, similarity(pair)
        return [("S", paper.alpha, found.s), ("H", paper.beta, found.h), ("D", paper.gamma, found.d)]


def lines_of(pair: Pair) -> list[Line]:
    lines: dict[int, Line] = {}
    for observation, weight in pair.weighed():
        # All observations about nothing share one empty tuple.
        key = id(observation.about) if observation.about != () else id(observation)
        first = lines.get(key)
        lines[key] = Line(first.observation, first.weight + weight) if first else Line(observation, weight)
    return [Line(line.observation, round(line.weight, 3) + 0.0) for line in lines.values()]


def rival_sentence(standing: Standing) -> str:
    rival = standing.rival
    if rival is None:
        return ""
    is_telling = rival.name.text not in ("", standing.pair.source.name.text)
    return f"It may be the counterpart of {rival.name.text if is_telling else rival.iri} instead"


def _competition(standing: Standing, case: Case) -> Iterator[Evidence]:
    pair = standing.pair
    terms = (
        ("veto", "No name outweighs that conflict", pair.veto),
        ("rivals", rival_sentence(standing), standing.rivals),
        ("other_candidates", f"Other candidates: {len(case.pool) - 1}", standing.others),
        ("hidden_namesakes", f"Namesakes that were not examined: {case.hidden}", standing.hidden),
        (
            "hidden_rivals",
            f"Namesakes of the source that were not examined: {case.hidden_rivals.get(pair, 0)}",
            standing.hidden_rivals,
        ),
    )
    return (Evidence(kind, text, round(weight, 3) + 0.0) for kind, text, weight in terms)
