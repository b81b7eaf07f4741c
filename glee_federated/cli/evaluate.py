"""`glee evaluate` and `glee fit`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, TextIO

import typer

from glee_federated.cli.console import progress_bar, say
from glee_federated.cli.options import Common, with_common
from glee_federated.errors import InputError

if TYPE_CHECKING:
    from glee_federated.evaluation.measures import Measures
    from glee_federated.settings.schema import Settings

_LINKS = "Known links. An empty target means that the source has no counterpart."


@with_common()
def evaluate(
    gold: Annotated[Path, typer.Argument(help=_LINKS)],
    output_format: Annotated[Literal["text", "json"], typer.Option("--format", "-f")] = "text",
    show: Annotated[int, typer.Option(min=0, help="How many wrong rows to explain; JSON has them all.")] = 5,
    among_gold: Annotated[
        bool, typer.Option("--among-gold", help="Rank among the file's targets only.")
    ] = False,
    *,
    common: Common,
) -> None:
    """Measure the answers against known links. Declared links do not count as evidence."""
    import asyncio
    import time

    import msgspec

    from glee_federated.evaluation.measures import Tally

    settings = common.settings(alignment={"declared_links": False})
    expected = _expected([gold], settings)
    tally = Tally(expected, set().union(*expected.values()) if among_gold else None)

    async def run() -> "Measures":
        started = time.perf_counter()
        async with common.aligner(config=settings) as aligner:
            with progress_bar("Aligning", len(expected)) as advance:
                async for row in aligner.align_many((f"<{source}>" for source in expected), advance):
                    tally.add(row)
        seconds = round(time.perf_counter() - started, 2)
        return msgspec.structs.replace(tally.measures(), requests=aligner.requests.total(), seconds=seconds)

    measures = asyncio.run(run())
    if output_format == "json":
        typer.echo(msgspec.json.encode(measures))
    else:
        _print(measures, show, settings)
    if failed := [mistake.row for mistake in measures.wrong if mistake.row.status == "error"]:
        say(f"{len(failed)} rows failed, and count as misses: {failed[0].error}")
        raise typer.Exit(1)


@with_common("method", "cluster")
def fit(
    links: Annotated[list[Path] | None, typer.Argument(help=_LINKS)] = None,
    input_file: Annotated[
        str | None,
        typer.Option(
            "--input",
            "-i",
            metavar="FILE",
            help="The sources: a list or a table. By default, the links' or all.",
        ),
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="By default, standard output.")
    ] = None,
    precision: Annotated[
        float, typer.Option(min=0.5, max=1, help="The precision that `matched` must reach.")
    ] = 0.997,
    fresh: Annotated[bool, typer.Option("--fresh", help="Start from the unfitted weights.")] = False,
    *,
    common: Common,
) -> None:
    """Learn about two sources, with or without known links, as a settings file for --config."""
    import asyncio
    import sys
    from contextlib import nullcontext

    from glee_federated.evaluation.learning import PASSES, learn, settings_file
    from glee_federated.formats.writers import atomic_file
    from glee_federated.model.entity import Link
    from glee_federated.tables.lists import read_sources

    settings = common.settings()
    settings = settings.model_copy(update={"calibration": {}} | ({"weights": {}} if fresh else {}))
    expected = _expected(links, settings) if links else {}
    if expected and all(expected.values()):
        say("Every source has a counterpart. Add some with none, or the weights will be too trusting.")

    async def learned(stream: TextIO) -> None:
        fitted, used = None, settings
        sources = (
            read_sources(input_file, settings, source_given=bool(common.source), notify=say)
            if input_file
            else []
        )
        if expected and not input_file:
            with progress_bar("Fitting", PASSES * len(expected)) as advance:
                fitted = await learn(
                    lambda each: common.aligner(config=each), settings, expected, precision, advance
                )
            used = settings.model_copy(
                update={"weights": fitted.weights.curves, "thresholds": fitted.thresholds}
            )
        async with common.aligner(config=used) as aligner:
            sources = sources or [f"<{iri}>" for iri in expected or await aligner.entities()]
            known = [
                Link(source, target) for source, targets in expected.items() for target in targets or [None]
            ]
            calibration = await aligner.calibrate(sources, known, precision=precision)
        if not (fitted or calibration.matches):
            raise InputError("too few of these sources have a counterpart to learn from")
        stream.write(settings_file(fitted, calibration, len(sources), settings.model.name))

    with atomic_file(output) if output else nullcontext(sys.stdout) as stream:
        asyncio.run(learned(stream))
    if output:
        say(f"Wrote {output}; use it with --config.")


def _expected(paths: list[Path], settings: "Settings") -> dict[str, set[str]]:
    from glee_federated.evaluation.measures import expected_targets
    from glee_federated.formats.links import read_links

    expected = expected_targets(link for path in paths for link in read_links(path, settings.prefixes))
    if not expected:
        raise InputError(f"there are no links in {', '.join(map(str, paths))}")
    return expected


def _print(measures: "Measures", show: int, settings: "Settings") -> None:
    from rich.console import Console
    from rich.text import Text

    from glee_federated.explain.terminal import report

    statuses = ", ".join(f"{count} {status}" for status, count in measures.statuses.items())
    typer.echo(f"{measures.rows} sources, {measures.with_counterpart} with a counterpart: {statuses}")
    figures = {
        "Precision": measures.precision,
        "Recall": measures.recall,
        "F1": measures.f1,
        "Hits@1": measures.hits_at_1,
        "Hits@10": measures.hits_at_10,
        "MRR": measures.mrr,
        "Candidate recall": measures.candidate_recall,
        "Calibration error": measures.calibration_error,
        "Sent to review": measures.review_share,
    }
    for name, value in figures.items():
        typer.echo(f"{name:<18} {value:.4f}")
    typer.echo(f"{'Requests':<18} {measures.requests}\n{'Seconds':<18} {measures.seconds:.1f}")
    typer.echo(f"{'Wrong or missed':<18} {len(measures.wrong)}")
    console = Console()
    for mistake in measures.wrong[:show]:
        console.print(Text(f"\nExpected {', '.join(mistake.expected) or 'no counterpart'}", "bold"))
        console.print(report(mistake.row, settings.prefixes))
