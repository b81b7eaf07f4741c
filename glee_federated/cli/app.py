"""The commands."""

from typing import Annotated

import typer

from glee_federated import __version__
from glee_federated.cli import (
    align,
    audit,
    cache,
    check,
    evaluate,
    export,
    index,
    refresh,
    review,
    serve,
    sets,
)
from glee_federated.cli.own_files import guarding_own_files

app = typer.Typer(
    name="glee",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


def _version(asked: bool) -> None:
    if asked:
        typer.echo(f"glee-federated {__version__}")
        raise typer.Exit


@app.callback()
def glee(
    version: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Find the same thing in two knowledge graphs, and show why."""


app.command()(align.align)
app.command()(evaluate.evaluate)
app.command()(evaluate.fit)
app.command()(check.check)
app.command()(refresh.refresh)
app.command()(review.review)
app.command()(export.export)
app.command()(audit.audit)
app.add_typer(sets.app, name="sets")
app.command()(serve.serve)
app.add_typer(index.app, name="index")
app.add_typer(cache.app, name="cache")

for group in (app, sets.app, index.app):
    for registered in group.registered_commands:
        registered.callback = registered.callback and guarding_own_files(registered.callback)
