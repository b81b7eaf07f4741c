"""`glee check`."""

from typing import TYPE_CHECKING, Annotated, Literal

import typer

from glee_federated.cli.options import Common, with_common

if TYPE_CHECKING:
    from glee_federated.checking import Report


@with_common("seeds", "method", "k", "model", "offline", "cluster")
def check(
    entities: Annotated[
        list[str] | None, typer.Option("--entity", metavar="IRI", help="An entity that a graph has.")
    ] = None,
    output_format: Annotated[Literal["text", "json"], typer.Option("--format", "-f")] = "text",
    *,
    common: Common,
) -> None:
    """Try every query on the given graphs, or on the public ones if none is given, and say what to change."""
    import asyncio
    import time

    import msgspec

    from glee_federated import checking
    from glee_federated.sources.location import Location

    async def run() -> list["Report"]:
        async with common.aligner(fresh_since=time.time()) as aligner:
            given = [each for each in (aligner.router.source, aligner.router.target) if each]
            public = (Location.parse(name, "", aligner.services) for name in ("dbpedia", "wikidata"))
            known = [aligner.read_iri(each) for each in entities or ()]
            return [await checking.check(location, known) for location in given or public]

    reports = asyncio.run(run())
    if output_format == "json":
        typer.echo(msgspec.json.encode(reports))
    else:
        for report in reports:
            _print(report)
    raise typer.Exit(0 if all(report.passed for report in reports) else 1)


def _print(report: "Report") -> None:
    from glee_federated.explain.printable import printable

    lines = [f"{report.place}: {'ok' if report.passed else 'FAILED' if report.reachable else 'UNREACHABLE'}"]
    if report.entities is not None:
        lines.append(f"  Entities: {report.entities}")
    elif report.reachable:
        lines.append(f"  Dialect: {report.dialect or 'not known'}")
        lines += [f"  Row cap: {report.row_cap or 'none found'}", f"  Entity: {report.entity}"]
    for trial in report.trials:
        measured = f"{trial.rows:>6} rows{trial.seconds * 1000:>8.0f} ms"
        lines.append(f"  {trial.template:<22}{measured}  {trial.problem or 'ok'}")
    lines += [f"  Problem: {problem}" for problem in report.problems]
    lines += [f"  To do: {advice}" for advice in report.advice]
    typer.echo("\n".join(map(printable, lines)))
