"""`glee index`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from glee_federated.cli.console import progress_bar
from glee_federated.cli.options import Common, with_common
from glee_federated.errors import InputError

if TYPE_CHECKING:
    from glee_federated.aligner import Aligner
    from glee_federated.sources.protocol import EntitySource

app = typer.Typer(help="Embed a graph for nearest-neighbour search.", no_args_is_help=True)
_UNUSED = ("source", "seeds", "k", "cluster")


@app.command()
@with_common(*_UNUSED)
def build(
    class_iri: Annotated[str | None, typer.Option("--class", metavar="IRI", help="Only this class.")] = None,
    *,
    common: Common,
) -> None:
    """Embed a class, or the whole target graph. If it is stopped, the same command resumes."""
    import asyncio

    async def run() -> None:
        async with common.aligner() as aligner:
            graph = await _target(aligner)
            with progress_bar("Indexing") as advance:
                held = await aligner.answers.engine.build_index(
                    graph, class_iri and aligner.read_iri(class_iri), advance
                )
            if not held:
                raise InputError(
                    f"{graph.name} has no entities {f'in {class_iri}' if class_iri else 'with names'}"
                )
            typer.echo(f"Indexed {held} entities of {graph.name}.")

    asyncio.run(run())


@app.command("import")
@with_common(*_UNUSED, "method", "model")
def import_(
    vectors: Annotated[Path, typer.Argument(help="A .npy array with one row for each entity.")],
    iris: Annotated[Path, typer.Argument(help="The entities' IRIs, in the order of the rows.")],
    *,
    common: Common,
) -> None:
    """Take embeddings made elsewhere. Import both graphs', in one space, each as the target."""
    import asyncio

    from glee_federated.tables.lists import read_iris

    async def run() -> None:
        async with common.aligner() as aligner:
            graph, listed = await _target(aligner), [aligner.read_iri(each) for each in read_iris(iris)]
            aligner.answers.engine.import_embeddings(graph, vectors, listed)
            typer.echo(f"Imported {len(listed)} embeddings for {graph.name}.")

    asyncio.run(run())


async def _target(aligner: "Aligner") -> "EntitySource":
    if aligner.router.target is None:
        raise InputError("say which graph with --target")
    return await aligner.target_graph()
