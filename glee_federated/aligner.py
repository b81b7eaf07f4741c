"""The one entry to alignment, for the command line, Python, the service and refresh alike."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import AsyncGenerator, Callable, Iterable, Sequence
from contextlib import aclosing, closing
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import Any, Self, overload

from glee_federated.candidates.spellings import first_spellings
from glee_federated.concurrency import Coalescer, overlapped, run_blocking
from glee_federated.errors import EndpointError, InputError, SettingsError
from glee_federated.model.entity import Entity, Link, Record
from glee_federated.model.result import Alignment
from glee_federated.pipeline.answers import Answers
from glee_federated.pipeline.claims import Claims
from glee_federated.pipeline.questions import Focused, Question, Route, Router, Source
from glee_federated.settings.loading import load_settings
from glee_federated.settings.paths import glee_home
from glee_federated.settings.schema import Settings
from glee_federated.sources.location import GraphSpec, sample_spec
from glee_federated.sources.protocol import EntitySource
from glee_federated.sources.services import LOG, Services
from glee_federated.text.iris import read_iri

CHUNK = 2000


class Aligner:
    """Finds the counterparts of entities of one graph in another. Use it in `async with`.

    `source` and `target` are each a profile, a URL, an RDF file or `PROFILE=LOCATION`; one left out is the
    public graph that fits the IRI. `config` is a TOML file or `Settings`. `seeds` are known links, from which
    the graphs' structure is aligned. Whatever was cached before the Unix time `fresh_since` is fetched again.
    `notify` gets lines for the user, as on a long wait; by default they are logged.
    Without `reuse_answers`, rows are worked out again from the cached records.
    `cluster` is the address of a Dask scheduler, whose workers then do the work.
    Credentials come from the variables `GLEE_<source_role>_…` and `GLEE_<target_role>_…`.
    """

    def __init__(
        self,
        source: GraphSpec | None = None,
        target: GraphSpec | None = None,
        *,
        config: Settings | str | PathLike[str] | None = None,
        sample: bool = False,
        seeds: Iterable[tuple[str, str | None]] = (),
        home: str | PathLike[str] | None = None,
        fresh_since: float = 0,
        reuse_answers: bool = True,
        cluster: str | None = None,
        notify: Callable[[str], None] = LOG,
        source_role: str = "SOURCE",
        target_role: str = "TARGET",
    ) -> None:
        if sample:
            if source or target:
                raise SettingsError("the sample brings its own graphs; leave out the source and the target")
            source, target = sample_spec("dbpedia"), sample_spec("wikidata")
        self.settings = settings = (
            config if isinstance(config, Settings) else load_settings(config, home=home)
        )
        self.home = Path(home) if home else glee_home()
        self.services = Services.open(settings, self.home, fresh_since, notify)
        self.router = Router(source, target, self.services, source_role, target_role)
        self._reuse_answers = reuse_answers
        self.seeds = [Link(self.read_iri(one), self.read_iri(other)) for one, other in seeds if other]
        self.answers = Answers(self.services, self.router, self.seeds, cluster)
        self._together = Coalescer(self.align_each, CHUNK, at_once=4)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        await self._together.close()
        await self.router.close()
        await self.answers.close()
        await self.services.client.close()
        self.services.cache.close()

    @property
    def requests(self) -> Counter[str]:
        """The requests sent so far, by host."""
        return self.services.client.requests

    def read_iri(self, text: str) -> str:
        return read_iri(text, self.settings.prefixes)

    async def source_graph(self) -> EntitySource | None:
        """The source graph, if one was given."""
        return await self.router.source.open() if self.router.source else None

    async def target_graph(self) -> EntitySource:
        """The graph in which a table's rows are looked for."""
        return await self.router.target_of_records()

    async def graph_of(self, row: Alignment) -> EntitySource:
        """The graph that holds the row's candidates. An IRI of the target is aligned the other way."""
        return await self.router.named(row.target_graph)

    async def entities(self, class_iri: str | None = None, query: str | None = None) -> list[str]:
        """The source graph's entities: those of a class, those that a SELECT query gives, or all."""
        graph = await self.router.holder_of(class_iri)
        return await graph.selected(query) if query else await graph.members(class_iri)

    async def names_found(self, names: Sequence[str]) -> int:
        """How many of these names an entity of the target graph bears."""
        graph = await self.target_graph()
        spellings = [first_spellings(Entity("", name), graph.profile) for name in names]
        hits = await graph.named(text for texts in spellings for text in texts)
        return sum(any(hits[text] != () for text in texts) for texts in spellings)

    async def align(self, source: Source) -> Alignment:
        """One look-up. Those made at the same moment share their requests.

        For a `Link`, the row lists and explains the link's target, whether or not it is the best candidate.
        """
        rows, waiting = await self._from_cache([source])
        return await self._together.ask(source) if waiting else rows[0]

    async def align_many(
        self, sources: Iterable[Source], progress: Callable[[int], None] | None = None
    ) -> AsyncGenerator[Alignment, None]:
        """One row for each source, in order. Where several claim one target, the weaker go to review.

        That is known only at the end, so rows come then; `progress` is told of each number of sources done.
        """
        remaining = iter([sources] if isinstance(sources, str) else sources)
        chunks = iter(lambda: list(islice(remaining, CHUNK)), [])
        at_once = await self.answers.chunks_at_once()
        with closing(Claims(contested=self.settings.alignment.method != "paper")) as claims:
            async with aclosing(overlapped(map(self.align_each, chunks), at_once)) as results:
                async for rows in results:
                    for row in rows:
                        claims.add(row)
                    if progress:
                        progress(len(rows))
            for count, row in enumerate(claims.settled(), 1):
                yield row
                if count % CHUNK == 0:
                    await asyncio.sleep(0)

    async def align_each(self, sources: Sequence[Source]) -> list[Alignment]:
        """One batch, in which each source is answered as if it were alone."""
        rows, waiting = await self._from_cache(sources)
        for route, questions in waiting.items():
            found = await self.answers.worked_out(route, list(questions.values()))
            rows |= {position: found[question] for position, question in questions.items()}
        return [rows[position] for position in range(len(sources))]

    async def _from_cache(
        self, sources: Sequence[Source]
    ) -> tuple[dict[int, Alignment], dict[Route, dict[int, Question]]]:
        """By position: the rows that need no work, and the questions that do."""
        rows: dict[int, Alignment] = {}
        routed: dict[Route, dict[int, Question]] = defaultdict(dict)
        try:
            await self.router.open()
        except EndpointError as error:
            return {position: self._failure(source, error) for position, source in enumerate(sources)}, {}
        for position, source in enumerate(sources):
            try:
                question = Question.of(source, self.settings.prefixes)
                routed[await self.router.route(question)][position] = question
            except InputError as error:
                rows[position] = self._failure(source, error)
        waiting: dict[Route, dict[int, Question]] = defaultdict(dict)
        for route, questions in routed.items():
            cached = await self.answers.cached(route, list(questions.values()))
            for position, question in questions.items():
                if self._reuse_answers and question in cached:
                    rows[position] = cached[question]
                else:
                    waiting[route][position] = question
        return rows, waiting

    def _failure(self, source: Source, error: Exception) -> Alignment:
        try:
            given = Question.of(source, self.settings.prefixes).iri
        except InputError:
            given = str(source.source if isinstance(source, Link | Focused) else source)[:2000]
        return Alignment(given.encode(errors="replace").decode(), "error", error=str(error))


@overload
def align(
    sources: str | Record, source: GraphSpec | None = None, target: GraphSpec | None = None, **options: Any
) -> Alignment: ...
@overload
def align(
    sources: Iterable[Source],
    source: GraphSpec | None = None,
    target: GraphSpec | None = None,
    **options: Any,
) -> list[Alignment]: ...
def align(
    sources: Source | Iterable[Source],
    source: GraphSpec | None = None,
    target: GraphSpec | None = None,
    **options: Any,
) -> Alignment | list[Alignment]:
    """Align one IRI, or a list of them, and wait. It also works in a notebook. The options are `Aligner`'s.

    >>> align("dbr:Ramses_II_tank", sample=True).target
    'http://www.wikidata.org/entity/Q17216121'
    """

    async def run() -> Alignment | list[Alignment]:
        async with Aligner(source, target, **options) as aligner:
            if isinstance(sources, str | Link | Record | Focused):
                return await aligner.align(sources)
            return [row async for row in aligner.align_many(sources)]

    return run_blocking(run())
