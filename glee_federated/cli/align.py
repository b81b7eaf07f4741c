"""`glee align`."""

import sys
from collections import Counter
from pathlib import Path
from typing import Annotated, Literal

import typer

from glee_federated.cli.console import progress_bar, say
from glee_federated.cli.options import Common, with_common
from glee_federated.errors import InputError


@with_common()
def align(
    iris: Annotated[
        list[str] | None, typer.Argument(metavar="[IRI]...", help="The entities to align.")
    ] = None,
    input_file: Annotated[Path | None, typer.Option("--input", "-i", help="A list of IRIs.")] = None,
    output_format: Annotated[Literal["text", "jsonl", "turtle"], typer.Option("--format", "-f")] = "text",
    *,
    common: Common,
) -> None:
    """Find the counterparts of entities, and explain them."""
    import asyncio

    sources = [*(iris or ()), *(input_file.read_text(encoding="utf-8-sig").split() if input_file else ())]
    if not sources:
        raise InputError("give an IRI, or a list of them with --input")

    async def run() -> Counter[str]:
        statuses = Counter[str]()
        async with common.aligner() as aligner:
            prefixes = aligner.settings.prefixes
            with progress_bar("Aligning", len(sources)) as advance:
                async for row in aligner.align_many(sources, advance):
                    statuses[row.status] += 1
                    if output_format == "jsonl":
                        sys.stdout.write(row.to_json() + "\n")
                    elif output_format == "turtle":
                        from glee_federated.explanation.turtle import subgraphs

                        sys.stdout.write(subgraphs(row, prefixes))
                    else:
                        from rich.console import Console

                        from glee_federated.explanation.terminal import headline, report

                        Console().print((report if len(sources) <= 5 else headline)(row, prefixes))
        return statuses

    statuses = asyncio.run(run())
    if len(sources) > 1:
        say(", ".join(f"{count} {status}" for status, count in statuses.most_common()))
    raise typer.Exit(1 if statuses["error"] or statuses["not_found"] else 0)
