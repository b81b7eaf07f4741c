"""The guard that keeps `--output` from replacing a file that the run reads, or that glee keeps."""

import functools
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import fields
from pathlib import Path
from typing import Any

from glee_federated.cli.options import Common
from glee_federated.errors import GleeError, InputError
from glee_federated.settings.paths import glee_home, own_settings_file, shipped

# Every other argument is taken for a file if there is one of its name, so a new option is guarded unasked.
_NO_FILES = {"output", "output_format", "name", "save", "status", "column", "sheet", "types", "send"}
_STATE_FOLDERS = ("sets", "graphs", "cache", "indexes", "limits", "credentials")
_SHIPPED_FOLDERS = ("config", "queries", "sample")


def guarding_own_files(command: Callable[..., None]) -> Callable[..., None]:
    @functools.wraps(command)
    def guarded(**arguments: Any) -> None:
        if (output := arguments.get("output")) and str(output) != "-":
            _refuse_own_file(Path(output), arguments)
        command(**arguments)

    return guarded


def _refuse_own_file(output: Path, arguments: Mapping[str, Any]) -> None:
    # Unlike Path.resolve and Path.is_file, these raise nothing for a loop of links or an overlong name.
    real = Path(os.path.realpath(output))
    for folder in _STATE_FOLDERS:
        if real.is_relative_to(os.path.realpath(glee_home() / folder)):
            raise InputError(
                f"{output} is in glee's own folder of {folder}; write the result to another file"
            )
    if not os.path.isfile(real):  # noqa: PTH113
        return
    for own in _files_read(arguments):
        with suppress(OSError, ValueError):
            if os.path.samestat(real.stat(), os.stat(own)) or (  # noqa: PTH116
                isinstance(own, Path) and real.is_relative_to(own.resolve())
            ):
                raise InputError(f"{output} is an input of this run; write the result to another file")


def _files_read(arguments: Mapping[str, Any]) -> Iterator[str | Path | int]:
    """Names of files, paths of folders whose content is read, and the descriptor of standard input."""
    yield own_settings_file()
    yield from map(shipped, _SHIPPED_FOLDERS)
    for key, given in arguments.items():
        for value in () if key in _NO_FILES else given if isinstance(given, list | tuple) else [given]:
            if isinstance(value, str | Path):
                yield from _files_named(str(value))
    shared = {each.name: arguments[each.name] for each in fields(Common) if each.name in arguments}
    model = Common(**shared).settings().model
    yield from (Path(os.path.expanduser(name)) for name in (model.name, model.multilingual))  # noqa: PTH111
    if name := arguments.get("name"):
        from glee_federated.sets.store import LinkSet

        with suppress(GleeError), LinkSet(glee_home(), name) as links:
            specs = links.definition().specs.values()
            yield from [file for spec in specs if spec for file in _files_named(spec)]


def _files_named(text: str) -> Iterator[str | int]:
    """The text may be a file, PROFILE=FILE, FILE#OPTIONS, or "-" for standard input."""
    if text == "-":
        yield 0
    for place in (text, text.partition("=")[2]):
        yield from map(os.path.expanduser, (place, place.rpartition("#")[0]))
