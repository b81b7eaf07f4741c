"""The `glee` command. Each module here imports what is heavy only when its command runs."""

import os
import sys

from glee_federated.errors import GleeError, UsageError


def main() -> None:
    from glee_federated.cli.app import app
    from glee_federated.cli.console import say
    from glee_federated.collector import collect_seldom

    collect_seldom()
    try:
        app()
    except GleeError as error:
        for line in str(error).splitlines():
            say(f"glee: {line}")
        sys.exit(2 if isinstance(error, UsageError) else 1)


def run() -> None:
    """The console script. It leaves without freeing a run's objects one by one, or waiting for a model."""
    try:
        main()
    except SystemExit as done:
        if not isinstance(done.code, int):
            raise
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(done.code)
