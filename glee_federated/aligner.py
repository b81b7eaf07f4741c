"""The one entry to alignment, for the command line, Python, the service and refresh alike."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import AsyncGenerator, Callable, Container, Iterable, Mapping, Sequence
from contextlib import aclosing, closing, suppress
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import Self
from zlib import crc32

from glee_federated.concurrency import Coalescer, overlapped
from glee_federated.errors import EndpointError, InputError, SettingsError
from glee_federated.model.entity import Entity, Link
from glee_federated.model.result import Alignment
from glee_federated.pipeline.answers import Answers
from glee_federated.pipeline.chunks import CHUNK, CHUNKS_AT_ONCE, chunk_size_in_memory
from glee_federated.pipeline.claims import Claims
from glee_federated.pipeline.questions import Batch, Focused, Question, Route, Router, Source
from glee_federated.scoring.calibration import Calibration, Labels
from glee_federated.settings.loading import load_settings
from glee_federated.settings.paths import glee_home
from glee_federated.settings.schema import Settings
from glee_federated.sources.http.client import Endpoint
from glee_federated.sources.location import GraphSpec, sample_spec
from glee_federated.sources.memory.files import DataFile
from glee_federated.sources.protocol import EntitySource
from glee_federated.sources.services import LOG, Services
from glee_federated.text.iris import read_iri

_FEWEST_TO_CALIBRATE, _MOST_TO_CALIBRATE = 8, 1200
# The share of a run's matches that should be right.
RUN_PRECISION = 0.98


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
        self._configured = Calibration.of_settings(settings.calibration)
        self._together = Coalescer(self.align_each, CHUNK, at_once=4)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        self.services.processes.close()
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
        await self._open_side_by_side()
        graph = await self.router.holder_of(class_iri)
        return await graph.selected(query) if query else await graph.members(class_iri)

    async def names_found(self, names: Sequence[str]) -> int:
        """How many of these names an entity of the target graph bears."""
        from glee_federated.candidates.spellings import first_spellings

        await self._open_side_by_side()
        graph = await self.target_graph()
        if graph.host is None and (index := await self.answers.engine.index(graph)):
            return sum(bool(index.named(Entity("", name))) for name in names)
        spellings = [first_spellings(Entity("", name), graph.profile) for name in names]
        hits = await graph.named(text for texts in spellings for text in texts)
        return sum(any(hits[text] != () for text in texts) for texts in spellings)

    async def calibrate(
        self,
        sources: Iterable[Source],
        known: Iterable[Link] = (),
        rejected: Iterable[Link] = (),
        precision: float = RUN_PRECISION,
        *,
        ahead: bool = False,
    ) -> Calibration:
        """What a sample of these sources teaches about the two sides. It raises if a graph is down.

        `known` links are certain, and one with no target says that there is no counterpart. `precision` is
        the share of the matches that should be right. With `ahead`, their run follows, and is prepared for.
        """
        await self.router.open()
        sources = _listed(sources)
        routed = (await self._routed(sources))[1]
        if not routed or self.settings.alignment.method == "paper":
            return Calibration()
        route = max(routed, key=lambda each: len(routed[each]))
        targets: dict[str, set[str]] = {}
        for source, target in (*self.seeds, *known):
            targets.setdefault(source, set()).update(filter(None, [target]))
        sample = _sample(routed[route].values(), targets)
        if len(sample) < _FEWEST_TO_CALIBRATE:
            return Calibration()
        is_spread = ahead and self._is_spread(len(sources))
        if is_spread:
            # A worker that has parsed a large file keeps most of the memory that this took.
            self.services.processes.end_idle()
        batch = Batch(sample, together=True, run_size=len(sources), is_spread=is_spread)
        labels = Labels(targets, frozenset(rejected))
        upcoming = list(islice(routed[route].values(), CHUNKS_AT_ONCE * CHUNK if ahead else 0))
        return await self.answers.calibration(route, batch, labels, precision, upcoming)

    async def align(self, source: Source) -> Alignment:
        """One look-up. Those made at the same moment share their requests.

        For a `Link`, the row lists and explains the link's target, whether or not it is the best candidate.
        """
        rows, routed = await self._routed([source])
        for route, questions in routed.items() if self._reuse_answers else ():
            batch = Batch([questions[0]], self._fitting(self._configured, route))
            rows |= dict(enumerate(self.answers.cached(route, batch).values()))
        return rows[0] if rows else await self._together.ask(source)

    async def align_many(
        self,
        sources: Iterable[Source],
        progress: Callable[[int], None] | None = None,
        calibration: Calibration | None = None,
        learned: Callable[[Calibration], None] | None = None,
        *,
        explained: bool = True,
    ) -> AsyncGenerator[Alignment, None]:
        """A run: one row for each source, in order. Its sources are each other's rivals and neighbours.

        Without a `calibration`, here or in the settings, it calibrates on its own sources, and says what it
        learned. `learned` is given the one that is used. Where several sources claim one target, the weaker
        go to review. That is known only at the end, so rows come then; `progress` is told of those done.
        Unless they are to be `explained`, rows have no candidate but their target.
        """
        sources = _listed(sources)
        failure = None
        try:
            calibration = calibration or await self._calibration_for(sources)
        except EndpointError as error:
            # Under other weights a row could get another answer, so it gets none.
            calibration, failure = Calibration(), error
        if learned:
            learned(calibration)

        size, at_once = await self._chunking(len(sources))
        together = len(sources) > 1
        terms = Batch(
            (),
            calibration,
            together,
            run_size=len(sources),
            explained=explained or not together,
            is_spread=self._is_spread(len(sources)),
        )

        async def answered(chunk: Sequence[Source]) -> list[Alignment]:
            if failure:
                return [self._failure(source, failure) for source in chunk]
            return await self._rows(chunk, terms)

        chunks = (sources[start : start + size] for start in range(0, len(sources), size))
        with closing(Claims(contested=self.is_one_to_one)) as claims:
            async with aclosing(overlapped(map(answered, chunks), at_once)) as results:
                async for rows in results:
                    for row in rows:
                        claims.add(row)
                    if progress:
                        progress(len(rows))
            for count, row in enumerate(claims.settled(), 1):
                yield row
                if count % CHUNK == 0:
                    await asyncio.sleep(0)

    async def align_each(
        self,
        sources: Sequence[Source],
        calibration: Calibration | None = None,
        known: Iterable[Link] = (),
        deadline: float | None = None,
        run_size: int = 0,
    ) -> list[Alignment]:
        """One batch, in which each source is answered as if it were alone.

        `known` links count as shared neighbours. After the `time.monotonic` of `deadline`, no search API is
        waited for, and a row that needed it is not `matched`. With a `run_size`, the sources are instead part
        of a run of that many, and are each other's rivals and neighbours.
        """
        return await self._rows(
            sources,
            Batch((), calibration or self._configured, run_size > 1, tuple(known), deadline, run_size),
        )

    async def answered(self, route: Route, batch: Batch) -> dict[Question, Alignment]:
        await self.answers.index_on_first_use(route)
        found = self.answers.cached(route, batch) if self._reuse_answers else {}
        if missing := [each for each in batch.questions if each not in found]:
            found |= await self.answers.worked_out(route, batch._replace(questions=missing))
        return found

    @property
    def is_one_to_one(self) -> bool:
        """Whether a target has one source at most. The paper's method allows more, and so do duplicates."""
        source, target = self.router.source, self.router.target
        duplicates = source and target and source.identity and source.identity == target.identity
        return self.settings.alignment.method != "paper" and not duplicates

    async def _calibration_for(self, sources: Sequence[Source]) -> Calibration:
        if self._configured.matches or not self.settings.alignment.calibrate:
            return self._configured
        calibration = await self.calibrate(sources, ahead=True)
        for line in calibration.summary():
            self.services.notify(line)
        return calibration

    async def _chunking(self, count: int) -> tuple[int, int]:
        """The size of a chunk, and how many run at once."""
        at_once = await self.answers.chunks_at_once()
        if not self.router.target or any(isinstance(each, Endpoint) for each in self._transports):
            return CHUNK, at_once
        # In memory nothing is waited for, but a worker should find its next chunk ready.
        here = self.services.processes.count + 1 if self._is_spread(count) else 1
        return chunk_size_in_memory(count), max(at_once // CHUNKS_AT_ONCE, here)

    def _is_spread(self, count: int) -> bool:
        """Whether worker processes take a run of so many sources. They can open only files."""
        on_disk = self.router.target and all(isinstance(each, DataFile) for each in self._transports)
        return bool(on_disk and self.services.processes.count) and count > chunk_size_in_memory(count)

    @property
    def _transports(self) -> list[object]:
        return [each.transport for each in (self.router.source, self.router.target) if each]

    async def _open_side_by_side(self) -> None:
        """Large files are then read and indexed together. Whoever needs a graph that is down meets that."""
        with suppress(EndpointError):
            await self.router.open()

    async def _rows(self, sources: Sequence[Source], terms: Batch) -> list[Alignment]:
        rows, routed = await self._routed(sources)
        for route, questions in routed.items():
            distinct = list(dict.fromkeys(questions.values()))
            found = await self.answered(
                route, terms._replace(questions=distinct, calibration=self._fitting(terms.calibration, route))
            )
            rows |= {position: found[question] for position, question in questions.items()}
        return [rows[position] for position in range(len(sources))]

    def _fitting(self, calibration: Calibration, route: Route) -> Calibration:
        """A calibration says nothing about the opposite direction."""
        is_reversed = route.target.name == calibration.source != calibration.target
        return Calibration() if is_reversed or not calibration.matches else calibration

    async def _routed(
        self, sources: Sequence[Source]
    ) -> tuple[dict[int, Alignment], dict[Route, dict[int, Question]]]:
        """By position: the rows of sources that cannot be asked, and the questions of the others."""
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
        return rows, routed

    def _failure(self, source: Source, error: Exception) -> Alignment:
        try:
            given = Question.of(source, self.settings.prefixes).iri
        except InputError:
            given = str(source.source if isinstance(source, Link | Focused) else source)[:2000]
        return Alignment(given.encode(errors="replace").decode(), "error", error=str(error))


def _listed(sources: Iterable[Source]) -> list[Source]:
    if isinstance(sources, Mapping) or hasattr(sources, "columns"):
        raise InputError("give a table to link() or align()")
    return [sources] if isinstance(sources, str) else list(sources)


def _sample(questions: Iterable[Question], labelled: Container[str]) -> list[Question]:
    """The same sample in whatever order the sources come. Up to half of it is kept for labelled ones."""

    def order(question: Question) -> tuple[int, str]:
        # Rows whose names start alike are drawn together, so that the sample shows duplicates and rivals.
        start = question.record.entity.label[:12].casefold() if question.record else ""
        return crc32((start or question.iri).encode(errors="replace")), question.iri

    distinct = sorted(dict.fromkeys(questions), key=order)
    first = set([each for each in distinct if each.iri in labelled][: _MOST_TO_CALIBRATE // 2])
    return sorted(distinct, key=lambda each: each not in first)[:_MOST_TO_CALIBRATE]
