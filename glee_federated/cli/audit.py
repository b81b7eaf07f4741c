"""`glee audit`."""

from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import ExitStack, aclosing
from operator import attrgetter
from typing import TYPE_CHECKING, Annotated, Literal, TextIO

import typer

from glee_federated.cli.console import progress_bar, say
from glee_federated.cli.options import Common, with_common
from glee_federated.cli.output import OutputOption, chosen_format, output_stream
from glee_federated.errors import InputError

if TYPE_CHECKING:
    from glee_federated.aligner import Aligner
    from glee_federated.model.entity import Link
    from glee_federated.sets.audit import Audited

_COLUMNS = ("source", "target", "status", "confidence", "suggestion", "reason")


@with_common("method", "k")
def audit(
    arguments: Annotated[
        list[str] | None,
        typer.Argument(metavar="[LINKS | IRI]...", help="A file of links, or sources to check."),
    ] = None,
    input_file: Annotated[
        str | None, typer.Option("--input", "-i", metavar="FILE", help="A list of sources to check.")
    ] = None,
    class_iri: Annotated[
        str | None, typer.Option("--class", metavar="IRI", help="Check every member of this class.")
    ] = None,
    output: OutputOption = None,
    output_format: Annotated[Literal["text", "jsonl", "csv"] | None, typer.Option("--format", "-f")] = None,
    *,
    common: Common,
) -> None:
    """Sort existing links into confirmed, contradicted, unverifiable and missing.

    The links are those of a file or, without one, those that the sources declare.
    """
    import asyncio

    from glee_federated.sets.audit import AUDITING, OUTCOMES
    from glee_federated.sets.audit import audit as audit_links

    chosen, settings = chosen_format(output_format, output), common.settings(alignment=AUDITING)
    if chosen not in ("text", "jsonl", "csv"):
        raise InputError(f"an audit is written as text, jsonl or csv, not as {chosen}")

    async def run(stream: TextIO) -> Counter[str]:
        counts = Counter[str]()
        async with common.aligner(config=settings) as aligner:
            links = await _links(aligner, arguments or [], input_file, class_iri)
            write = _writer(chosen, stream, settings.prefixes)
            with ExitStack() as bar:
                advance = bar.enter_context(progress_bar("Auditing", len(links)))
                async with aclosing(audit_links(aligner, links, advance)) as rows:
                    async for row in rows:
                        bar.close()
                        counts[row.status] += 1
                        write(row)
        summary = ", ".join(f"{counts[each]} {each}" for each in OUTCOMES if each != "error" or counts[each])
        unlinked = len(links) - counts.total()
        say(summary + (f"; {unlinked} with no link and no match" if unlinked else ""))
        return counts

    with output_stream(output) as stream:
        counts = asyncio.run(run(stream))
    raise typer.Exit(1 if counts["error"] else 0)


async def _links(
    aligner: "Aligner", arguments: list[str], input_file: str | None, class_iri: str | None
) -> "list[Link]":
    from glee_federated.formats.links import read_links
    from glee_federated.model.entity import Link
    from glee_federated.sets.audit import declared_links
    from glee_federated.tables.lists import read_iris
    from glee_federated.text.iris import reads_as_iri

    if not (arguments or input_file or class_iri):
        raise InputError("give a file of links, or the sources to check: IRIs, --input or --class")
    prefixes = aligner.settings.prefixes
    files = [each for each in arguments if not reads_as_iri(each, prefixes)]
    sources = [each for each in arguments if each not in files]
    sources += read_iris(input_file) if input_file else []
    if class_iri:
        if not (members := await aligner.entities(aligner.read_iri(class_iri))):
            raise InputError(f"the source graph has no entities in the class {class_iri}")
        sources += members
    if not files:
        return await declared_links(aligner, sources)
    links = [link for file in files for link in read_links(file, prefixes, say)]
    linked = {end for link in links if link.target for end in link}
    links = [link for link in links if link.target or link.source not in linked]
    known = linked | {link.source for link in links}
    return links + [
        Link(iri, None) for iri in dict.fromkeys(map(aligner.read_iri, sources)) if iri not in known
    ]


def _writer(output_format: str, stream: TextIO, prefixes: Mapping[str, str]) -> "Callable[[Audited], object]":
    import csv

    import msgspec

    from glee_federated.explain.printable import printable
    from glee_federated.formats.results import inert
    from glee_federated.text.iris import compact

    if output_format == "jsonl":
        return lambda row: print(msgspec.json.encode(row).decode(), file=stream)
    if output_format == "csv":
        table = csv.writer(stream, lineterminator="\n")
        table.writerow(_COLUMNS)
        return lambda row: table.writerow(
            inert(cell) if isinstance(cell, str) else cell for cell in attrgetter(*_COLUMNS)(row)
        )

    def text(row: "Audited") -> None:
        pair = " → ".join(compact(iri, prefixes) for iri in (row.source, row.target) if iri)
        print(
            printable(f"{row.status:<12} {pair}"), printable(f"{'':<12} {row.reason}"), sep="\n", file=stream
        )

    return text
