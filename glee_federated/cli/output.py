"""Where a command writes its rows, and in which format."""

import io
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, TextIO

import typer

from glee_federated.errors import StorageError
from glee_federated.formats.writers import FORMATS, atomic_file, format_named, format_of

# What a shell reports for a program that SIGPIPE ended.
_CLOSED_PIPE = 141
_STANDARD_OUTPUT = ("-", "/dev/stdout")


def _property_id(given: str | None) -> str | None:
    if given is not None and not re.fullmatch(r"P[1-9][0-9]*", given):
        raise typer.BadParameter("it must be a Wikidata property, such as P217")
    return given


OutputOption = Annotated[
    Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write here, whole or not at all.")
]
FormatOption = Annotated[
    str | None,
    typer.Option(
        "--format", "-f", metavar="FORMAT", help=f"{', '.join(FORMATS)}. By default, what --output ends in."
    ),
]
IdPropertyOption = Annotated[
    str | None,
    typer.Option(
        "--id-property",
        metavar="P…",
        callback=_property_id,
        help="For quickstatements: the Wikidata property that takes a table's ids.",
    ),
]


def chosen_format(name: str | None, path: Path | None, default: str = "text") -> str:
    if name:
        return format_named(name)
    return default if path is None or str(path) in _STANDARD_OUTPUT else format_of(path)


@contextmanager
def output_stream(path: Path | None) -> Iterator[TextIO]:
    """The file, written atomically, or standard output. A closed pipe ends the command quietly."""
    try:
        if path and str(path) not in _STANDARD_OUTPUT:
            with atomic_file(path) as stream:
                yield stream
            return
        if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
            sys.stdout.reconfigure(encoding="utf-8")
        yield sys.stdout
        sys.stdout.flush()
    except OSError as error:
        # What is still in the buffer would fail again when the interpreter exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            raise typer.Exit(_CLOSED_PIPE) from None
        raise StorageError(f"cannot write the rows: {error.strerror}") from error
