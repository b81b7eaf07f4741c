"""`glee align`."""

from collections import Counter
from collections.abc import Sequence
from contextlib import aclosing, closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from glee_federated.cli.console import progress_bar, say
from glee_federated.cli.options import Common, with_common
from glee_federated.cli.output import (
    FormatOption,
    IdPropertyOption,
    OutputOption,
    chosen_format,
    output_stream,
)
from glee_federated.errors import InputError

if TYPE_CHECKING:
    from glee_federated.model.entity import Record
    from glee_federated.model.result import Alignment
    from glee_federated.pipeline.spool import Spool
    from glee_federated.settings.schema import Settings


@with_common()
def align(
    iris: Annotated[
        list[str] | None, typer.Argument(metavar="[IRI]...", help="The entities to align.")
    ] = None,
    input_file: Annotated[
        str | None,
        typer.Option(
            "--input",
            "-i",
            metavar="FILE",
            help="A list of IRIs, or a table of names and values; - is standard input.",
        ),
    ] = None,
    class_iri: Annotated[
        str | None, typer.Option("--class", metavar="IRI", help="Align every member of this class.")
    ] = None,
    output: OutputOption = None,
    output_format: FormatOption = None,
    save: Annotated[
        str | None, typer.Option("--save", metavar="NAME", help="Keep the rows as a set.")
    ] = None,
    column: Annotated[
        str | None, typer.Option("--column", metavar="HEADER", help="The input's column of IRIs or names.")
    ] = None,
    sheet: Annotated[str | None, typer.Option("--sheet", metavar="NAME", help="The input's sheet.")] = None,
    encoding: Annotated[
        str, typer.Option("--encoding", metavar="NAME", help="The input's encoding.")
    ] = "utf-8",
    date_order: Annotated[
        Literal["dmy", "mdy"] | None, typer.Option("--date-order", help="How to read 01/02/1990.")
    ] = None,
    decimal: Annotated[
        Literal["point", "comma"] | None, typer.Option("--decimal", help="The input's decimal mark.")
    ] = None,
    id_property: IdPropertyOption = None,
    *,
    common: Common,
) -> None:
    """Find the counterparts of entities, and explain them. --target may be repeated."""
    import asyncio

    from glee_federated.formats.writers import write_rows
    from glee_federated.model.result import Alignment
    from glee_federated.pipeline.spool import Spool

    if not (iris or input_file or class_iri):
        raise InputError("give an IRI, a list or a table with --input, or a class with --class")
    if class_iri and (iris or input_file):
        raise InputError("--class takes the place of a list; give one or the other")
    if (common.seeds or common.cluster) and len(common.targets or ()) > 1:
        raise InputError("--seeds and --cluster work on one pair of graphs; give one --target")
    output_format, settings = chosen_format(output_format, output), common.settings()
    sources: list[str | Record] = list(iris or ())
    if input_file:
        from glee_federated.tables.lists import read_sources
        from glee_federated.tables.table import Reading

        if output and output.exists() and Path(input_file).exists() and output.samefile(input_file):
            raise InputError(f"{output} is the input; write the result to another file")
        reading = Reading(column, sheet, encoding, date_order, decimal)
        sources += read_sources(input_file, settings, reading, source_given=bool(common.source), notify=say)
    if output_format == "svg":
        from glee_federated.formats.reports import check_drawable

        check_drawable(len(sources) * len(common.targets or [None]))
    # The rows wait on disk, so that the progress bar is gone and the set is safe before any is written.
    with output_stream(output) as stream, closing(Spool(Alignment)) as rows:
        statuses = asyncio.run(_align(common, settings, sources, class_iri, save, rows))
        write_rows(rows, output_format, stream, settings.prefixes, id_property=id_property, notify=say)
    failed = statuses["error"] + statuses["not_found"]
    if statuses.total() != 1 or output or (failed and output_format != "text"):
        counts = ", ".join(f"{count} {status}" for status, count in statuses.most_common())
        say((counts or "There is nothing to align") + (f"; wrote {output}" if output else ""))
    raise typer.Exit(1 if failed else 0)


async def _align(
    common: Common,
    settings: "Settings",
    sources: Sequence["str | Record"],
    class_iri: str | None,
    save: str | None,
    rows: "Spool[Alignment]",
) -> Counter[str]:
    from glee_federated.targets import align_to_all, open_aligners

    statuses = Counter[str]()
    # A set notes the versions of the cached records, and a cached answer may be older than they are.
    options = {"config": settings, "reuse_answers": save is None}
    async with open_aligners(common.targets or [None], partial(common.aligner, **options)) as aligners:
        if save is not None:
            from glee_federated.sets import saving

            saving.check_new_name(aligners[0].home, save)
        if class_iri:
            class_iri = aligners[0].read_iri(class_iri)
            if not (sources := await aligners[0].entities(class_iri)):
                raise InputError(f"the source graph has no entities in the class {class_iri}")
        with progress_bar("Aligning", len(sources) * len(aligners)) as advance:
            async with aclosing(align_to_all(aligners, sources, advance)) as aligned:
                async for row in aligned:
                    statuses[row.status] += 1
                    rows.add(row)
        if save is not None:
            await saving.save_set(save, aligners, sources, rows, class_iri=class_iri)
            say(f"Saved the set {save}.")
    return statuses
