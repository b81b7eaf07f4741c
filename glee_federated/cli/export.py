"""`glee export`."""

from typing import Annotated, Any

import typer

from glee_federated.cli.align import AddOption
from glee_federated.cli.console import say
from glee_federated.cli.output import (
    FormatOption,
    IdPropertyOption,
    OutputOption,
    chosen_format,
    output_stream,
)
from glee_federated.cli.sets import SetName
from glee_federated.formats.writers import fitted_to


def export(
    name: SetName,
    output: OutputOption = None,
    output_format: FormatOption = None,
    status: Annotated[
        str | None, typer.Option("--status", help="Only these rows: matched, review, accepted, flagged …")
    ] = None,
    add: AddOption = None,
    id_property: IdPropertyOption = None,
) -> None:
    """Write a saved set, with people's verdicts, in any output format; JSON Lines by default."""
    import asyncio

    from glee_federated.sets.export import export_set
    from glee_federated.sets.selection import Selection
    from glee_federated.settings.paths import glee_home

    output_format = fitted_to(chosen_format(output_format, output, "jsonl"), output)
    options: dict[str, Any] = {"add": add or (), "id_property": id_property, "notify": say}
    with output_stream(output) as stream:
        asyncio.run(export_set(glee_home(), name, output_format, stream, Selection(status), **options))
    if output:
        say(f"Wrote {output}.")
