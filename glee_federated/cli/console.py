"""Messages and progress, which go to standard error."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


def say(message: str) -> None:
    from glee_federated.explain.printable import printable

    print(printable(message), file=sys.stderr, flush=True)


@contextmanager
def progress_bar(title: str, total: int | None = None) -> Iterator[Callable[..., None]]:
    """Yields `advance(count, total=None)`. Without a terminal, it prints a line for each tenth."""
    if not sys.stderr.isatty() or total == 1:
        yield _lines(title, total)
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(title, total=total)
        yield lambda count, total=None: bar.update(task, advance=count, total=total)


def _lines(title: str, known: int | None) -> Callable[..., None]:
    done = 0

    def advance(count: int, total: int | None = None) -> None:
        nonlocal done
        before, done, total = done, done + count, total or known
        if total and done < total and done * 10 // total > before * 10 // total:
            say(f"{title}: {done} of {total}")

    return advance
