"""`glee cache`."""

from contextlib import closing
from typing import TYPE_CHECKING

import typer

from glee_federated.cli.console import say

if TYPE_CHECKING:
    from glee_federated.cache.disk import Cache

app = typer.Typer(help="Show or empty the cache.", no_args_is_help=True)


@app.command()
def info() -> None:
    """Show where the cache is, its size, and what it holds."""
    with closing(_cache()) as cache:
        size = sum(path.stat().st_size for path in cache.folder.rglob("*") if path.is_file())
        # First, because on a full disk the entries cannot be counted.
        typer.echo(f"{cache.folder}\n{size / 2**20:>10.1f} MB")
        counts = cache.counts()
    typer.echo(f"{sum(counts.values()):>10} entries")
    for kind, count in counts.items():
        typer.echo(f"{count:>10}  {kind}")


@app.command()
def clear() -> None:
    """Empty the cache. Saved sets, indexes and the record of a ban stay."""
    with closing(_cache()) as cache:
        cache.clear()
    typer.echo(f"Emptied {cache.folder}")


def _cache() -> "Cache":
    from glee_federated.cache.disk import Cache
    from glee_federated.settings.loading import load_settings
    from glee_federated.settings.paths import glee_home

    return Cache(glee_home(), **load_settings().cache.model_dump(), notify=say)
