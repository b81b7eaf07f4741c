"""The paper's method written the plain way: blocking SPARQLWrapper, a query for each entity and hop, and BERT.

Every query and every embedding is remembered. Candidates are the entities with the source's label.

    python -m benchmarks.plain_method DATA
"""

import time
from functools import cache

import torch
from SPARQLWrapper import JSON, POST, SPARQLWrapper
from transformers import AutoModel, AutoTokenizer

from benchmarks.extracts import JSONL, Extracts, graphs, proxied, run_sections
from benchmarks.processes import glee
from glee_federated.sources.sparql.syntax import quoted
from glee_federated.text.iris import words_of

BERT = "google-bert/bert-base-uncased"
ALPHA, BETA, GAMMA, DELTA, HOPS, K = 0.5, 0.2, 0.3, 0.8, 3, 10
LABEL = "<http://www.w3.org/2000/01/rdf-schema#label>"
ABOVE = "a|<http://www.w3.org/2000/01/rdf-schema#subClassOf>|<http://www.wikidata.org/prop/direct/P31>|<http://www.wikidata.org/prop/direct/P279>"


@cache
def model() -> tuple[AutoTokenizer, AutoModel]:
    return AutoTokenizer.from_pretrained(BERT), AutoModel.from_pretrained(BERT).eval()


@cache
def embed(text: str) -> torch.Tensor:
    tokenizer, encoder = model()
    with torch.inference_mode():
        return encoder(**tokenizer(text, return_tensors="pt", truncation=True)).last_hidden_state.mean(dim=1)


def cosine(one: str, other: str) -> float:
    return torch.cosine_similarity(embed(one), embed(other)).item()


@cache
def select(url: str, pattern: str) -> list[dict[str, str]]:
    client = SPARQLWrapper(url, returnFormat=JSON)
    client.setMethod(POST)
    client.setQuery(f"SELECT * WHERE {{ {pattern} }}")
    bindings = client.queryAndConvert()["results"]["bindings"]
    return [{name: term["value"] for name, term in row.items()} for row in bindings]


def classes(url: str, iri: str) -> dict[str, int]:
    hops, level = {}, [iri]
    for hop in range(1, HOPS + 1):
        rows = [
            row
            for each in level
            for row in select(url, f"<{each}> {ABOVE} ?c . ?c {LABEL} ?name FILTER(LANG(?name) = 'en')")
        ]
        level = [row["c"] for row in rows if row["name"] not in hops]
        hops = {row["name"]: hop for row in rows} | hops
    return hops


def values(url: str, iri: str) -> dict[str, str]:
    naming = f"OPTIONAL {{ ?item <http://wikiba.se/ontology#directClaim> ?p ; {LABEL} ?name }}"
    rows = select(url, f"<{iri}> ?p ?o FILTER(isLiteral(?o)) {naming}")
    return {row.get("name") or words_of(row["p"]): row["o"] for row in rows}


def align(source_url: str, target_url: str, iri: str) -> str | None:
    ours = values(source_url, iri)
    name = ours.get("label", "")
    candidates = [row["c"] for row in select(target_url, f"?c {LABEL} {quoted(name.partition(' (')[0])}@en")][
        :K
    ]

    def score(candidate: str) -> float:
        theirs = values(target_url, candidate)
        pairs = [
            (u, p, v, q)
            for u, p in classes(source_url, iri).items()
            for v, q in classes(target_url, candidate).items()
        ]
        h = max((cosine(u, v) / max(p, q) for u, p, v, q in pairs), default=0)
        nearest = {each: max(theirs, key=lambda other: cosine(each, other)) for each in ours}
        d = sum(
            cosine(each, other) >= DELTA and ours[each] == theirs[other] for each, other in nearest.items()
        ) / len(ours)
        return ALPHA * cosine(name, theirs["label"]) + BETA * h + GAMMA * d

    return max(candidates, key=score, default=None)


def throughput(extracts: Extracts) -> None:
    """Entities a second, at 100 ms a request."""
    gold, few = extracts.gold(), extracts.gold()[:100]
    with proxied(extracts.urls, latency=0.1) as proxies:
        run = glee(extracts.fresh(), "align", *graphs(proxies.urls), "--input", extracts.sources(), *JSONL)
        model()
        start, before = time.perf_counter(), len(proxies.exchanges)
        right = sum((align(*proxies.urls.values(), source) or "") == target for source, target, _ in few)
        ours, plain = len(gold) / run.seconds, len(few) / (time.perf_counter() - start)
    requests = (len(proxies.exchanges) - before) / len(few)
    print(
        f"plain, model loaded: {plain:.2f} a second, {requests:.1f} requests an entity, {right} of {len(few)} right"
    )
    print(f"ours, whole process: {ours:.0f} a second, {ours / plain:.0f} times as many")


if __name__ == "__main__":
    run_sections(__doc__, throughput)
