"""What the look-up page answers to a pasted address or a typed name."""

import re
from pathlib import PurePath
from typing import NamedTuple
from urllib.parse import urlsplit

from glee_federated.errors import EndpointError
from glee_federated.explain.figure import is_web_address
from glee_federated.model.entity import Entity
from glee_federated.model.result import Alignment
from glee_federated.service.context import Context
from glee_federated.service.reconciliation.suggestions import bearers
from glee_federated.sources.location import Location, sample_spec
from glee_federated.text.iris import reads_as_iri

_SAMPLES = (sample_spec("dbpedia"), sample_spec("wikidata"))
_PARAMETERS = re.compile(r"\?\w+=.*")


class Typed(NamedTuple):
    """The page's parameters. With `bare`, a name stands for no entity of the source graph."""

    q: str
    type: str = ""
    candidate: str = ""
    bare: bool = False


class Answer(NamedTuple):
    row: Alignment
    # The parameters with which /api/align gives this row.
    asked: dict[str, str]
    # The source graph's entities that bear a typed name, or why they are not known.
    namesakes: tuple[Entity, ...] = ()
    source_failure: str | None = None


class Graphs(NamedTuple):
    """What the pages call the service's graphs. It is known without asking them."""

    source: str
    target: str
    is_sample: bool
    # Whether DBpedia's names and addresses can be looked up.
    has_dbpedia: bool

    @classmethod
    def of(cls, service: Context) -> "Graphs":
        source, target = service.aligner.router.source, service.aligner.router.target
        from_wikidata = source is not None and source.profile_name == "wikidata"
        return cls(
            title_of_graph(source) if source else "DBpedia",
            title_of_graph(target) if target else "DBpedia" if from_wikidata else "Wikidata",
            source is not None and source.spec in _SAMPLES,
            source is None or source.spec in ("dbpedia", _SAMPLES[0]),
        )


async def answer_to(service: Context, typed: Typed) -> Answer:
    # A mistyped address is an error, and not a name that happens to have no match.
    if reads_as_iri(typed.q, service.settings.prefixes) or is_web_address(typed.q):
        return await _by_address(service, typed.q, typed.candidate)
    namesakes, failure = tuple[Entity, ...](), None
    try:
        namesakes = await _in_source(service, typed.q)
    except EndpointError as error:
        failure = str(error)
    if len(namesakes) == 1 and not (typed.bare or typed.type):
        answer = await _by_address(service, f"<{namesakes[0].iri}>", typed.candidate)
        return answer._replace(namesakes=namesakes)
    row = await service.look_up(service.source(None, typed.candidate, typed.q, typed.type))
    return Answer(
        row, {"name": typed.q, "type": typed.type, "candidate": typed.candidate}, namesakes, failure
    )


async def _by_address(service: Context, address: str, candidate: str) -> Answer:
    """A browser's address may differ from the IRI by parameters or a last slash. An IRI may have either."""
    plain = _PARAMETERS.sub("", address).removesuffix("/")
    answers = []
    for iri in dict.fromkeys([address, plain, f"{plain}/"] if is_web_address(address) else [address]):
        row = await service.look_up(service.source(iri, candidate, None, None))
        answers.append(Answer(row, {"iri": iri, "candidate": candidate}))
        if row.status != "not_found":
            return answers[-1]
    return answers[0]


async def _in_source(service: Context, name: str) -> tuple[Entity, ...]:
    graph = await service.aligner.source_graph()
    entities = await graph.records(await bearers(graph, name)) if graph else {}
    return tuple(each for each in entities.values() if each and not (each.disambiguates or each.redirects_to))


def title_of_graph(location: Location) -> str:
    """The profile's title and the file or host, without the folder or the rest of the address."""
    profile = location.services.settings.profiles[location.profile_name or "generic"]
    if location.spec in _SAMPLES:
        return f"a sample of {profile.title}"
    if location.is_default:
        return profile.title
    where = urlsplit(location.place).netloc or PurePath(location.place).name
    return where if profile.survey else f"{profile.title} ({where})"
