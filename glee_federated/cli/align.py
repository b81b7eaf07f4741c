"""`glee align`."""

import os
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, NamedTuple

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
from glee_federated.formats.writers import FORMATS, check_fits, check_takes_columns, fitted_to, write_rows

if TYPE_CHECKING:
    from collections import Counter

    from glee_federated.aligner import Aligner
    from glee_federated.api.running import Sources
    from glee_federated.formats.writers import Sheet
    from glee_federated.sources.memory.files import DataFile
    from glee_federated.tables.options import Reading
    from glee_federated.tables.table import Table

AddOption = Annotated[
    list[str] | None,
    typer.Option(
        "--add", metavar="PROPERTY", help="A further column of the sheet, from the target: an id or a name."
    ),
]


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
    query_file: Annotated[
        str | None,
        typer.Option("--query", metavar="FILE", help="Align what this SELECT query finds in the source."),
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="Align every entity of the source.")] = False,
    output: OutputOption = None,
    output_format: FormatOption = None,
    add: AddOption = None,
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

    from glee_federated.api.running import run, sheet_of
    from glee_federated.model.result import Alignment
    from glee_federated.pipeline.spool import Spool
    from glee_federated.tables.files import read_file
    from glee_federated.tables.options import Reading
    from glee_federated.tables.reading import read_table
    from glee_federated.targets import open_aligners

    _check_one_kind_of_input(bool(iris or input_file), bool(class_iri), bool(query_file), everything)
    if (common.seeds or common.cluster) and len(common.targets or ()) > 1:
        raise InputError("--seeds and --cluster work on one pair of graphs; give one --target")
    format, settings = fitted_to(chosen_format(output_format, output), output), common.settings()
    check_takes_columns(format, add)
    reading = Reading(column, sheet, encoding, date_order, decimal)
    if reading.fragment and not (input_file or query_file):
        common = replace(common, source=_read_as(common.source, reading))
    asked = _Asked(
        iris or [],
        read_table(input_file, settings, reading, say, source_given=bool(common.source))
        if input_file
        else None,
        class_iri,
        read_file(query_file).text(encoding) if query_file else None,
        own_table=common.source if everything and (save or format.startswith("sheet")) else None,
    )

    async def aligned(rows: Spool[Alignment]) -> tuple["Counter[str]", "Sheet"]:
        make = partial(common.aligner, config=settings, reuse_answers=save is None)
        async with open_aligners(common.targets or [None], make) as aligners:
            sources = await asked.sources(aligners[0])
            check_fits(format, len(sources.each), len(aligners))
            bar, explained = partial(progress_bar, "Aligning"), FORMATS[format].explains
            statuses = await run(aligners, sources, rows, explained=explained, save=save, progress=bar)
            return statuses, await sheet_of(aligners, sources, rows, add or ())

    # The rows wait on disk, so that the progress bar is gone and the set is safe before any is written.
    with output_stream(output) as stream, closing(Spool(Alignment)) as rows:
        statuses, around = asyncio.run(aligned(rows))
        write_rows(rows, format, stream, settings.prefixes, id_property=id_property, notify=say, sheet=around)
    failed = statuses["error"] + statuses["not_found"]
    if statuses.total() != 1 or output or (failed and format != "text"):
        counts = ", ".join(f"{count} {status}" for status, count in statuses.most_common())
        say((counts or "There is nothing to align") + (f"; wrote {output}" if output else ""))
    raise typer.Exit(1 if failed else 0)


def _check_one_kind_of_input(listed: bool, by_class: bool, by_query: bool, everything: bool) -> None:
    kinds = {"a list": listed, "--class": by_class, "--query": by_query, "--all": everything}
    given = [kind for kind, used in kinds.items() if used]
    if not given:
        raise InputError("give an IRI, a list or a table with --input, or one of --class, --query and --all")
    if len(given) > 1:
        raise InputError(f"{given[1]} takes the place of {given[0]}; give one or the other")


def _read_as(source: str | None, reading: "Reading") -> str:
    """With no --input, the options for reading a table are meant for the source."""
    if source is None or (file := _table_file(source)) is None or file.reading.fragment:
        raise InputError(
            "--column, --sheet, --encoding, --date-order and --decimal are for the table of --input or of"
            " --source; for another, write them after its name, as in --target 'a.xlsx#sheet=2024'"
        )
    return source + reading.fragment


def _table_file(spec: str) -> "DataFile | None":
    from glee_federated.sources.memory.files import DataFile

    path = os.path.expanduser(spec)  # noqa: PTH111
    # Unlike Path.is_file, this raises nothing for a URL that is too long a name.
    is_file = any(map(os.path.isfile, (path, path.rpartition("#")[0])))
    return file if is_file and (file := DataFile(Path(path))).is_table else None


class _Asked(NamedTuple):
    iris: list[str]
    table: "Table | None"
    class_iri: str | None
    query: str | None
    # With --all, the source, if its own cells are wanted in case it is a table.
    own_table: str | None

    async def sources(self, aligner: "Aligner") -> "Sources":
        from glee_federated.api.running import Sources, sources_of
        from glee_federated.sets.members import Members

        if self.table:
            return (await sources_of(self.table, aligner)).after(self.iris)
        if self.iris:
            return Sources(self.iris)
        if self.own_table and (file := _table_file(self.own_table)):
            return _rows_of(file, aligner)
        class_iri = self.class_iri and aligner.read_iri(self.class_iri)
        if self.query is not None and not self.query.strip():
            raise InputError("the file of --query is empty")
        found = await aligner.entities(class_iri, self.query)
        if class_iri and not found:
            raise InputError(f"the source graph has no entities in the class {class_iri}")
        return Sources(found, members=Members(class_iri, self.query))


def _rows_of(file: "DataFile", aligner: "Aligner") -> "Sources":
    """The entities of a table that is the source, in its own order and with its cells."""
    from glee_federated.api.running import Sources
    from glee_federated.tables.reading import read_table

    table = read_table(file.path, aligner.settings, file.reading, notify=lambda _: None)
    return Sources([each.entity.iri for each in table.records()], table.header, table.cells)
