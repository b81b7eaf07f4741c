"""The options that the commands share."""

import functools
import inspect
import os
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from glee_federated.cli.console import say
from glee_federated.errors import SettingsError

if TYPE_CHECKING:
    from glee_federated.aligner import Aligner
    from glee_federated.settings.schema import Settings

_GRAPH = "A profile, a URL, an RDF file, or PROFILE=LOCATION."


@dataclass(frozen=True)
class Common:
    source: Annotated[str | None, typer.Option("--source", metavar="GRAPH", help=_GRAPH)] = None
    targets: Annotated[list[str] | None, typer.Option("--target", metavar="GRAPH", help=_GRAPH)] = None
    sample: Annotated[bool, typer.Option("--sample", help="Use the two built-in sample graphs.")] = False
    seeds: Annotated[
        Path | None, typer.Option("--seeds", metavar="LINKS", help="Known links, to align by structure.")
    ] = None
    types: Annotated[
        list[str] | None,
        typer.Option(
            "--type", metavar="CLASS", help="A class that counterparts are in: an IRI, an id or words."
        ),
    ] = None
    send: Annotated[
        list[str] | None,
        typer.Option(
            "--send",
            metavar="COLUMN",
            help="A column or property whose values may go to the other graph's host.",
        ),
    ] = None
    config: Annotated[
        Path | None, typer.Option("--config", metavar="FILE", help="A TOML file of settings.")
    ] = None
    assignments: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="KEY=VALUE", help="One setting, such as paper.alpha=0.4."),
    ] = None
    method: Annotated[str | None, typer.Option("--method", help="evidence (the default) or paper.")] = None
    k: Annotated[int | None, typer.Option("-k", "--k", help="How many candidates a row lists.")] = None
    model: Annotated[str | None, typer.Option("--model", help="The language model: a name or a folder.")] = (
        None
    )
    offline: Annotated[bool, typer.Option("--offline", help="Answer from the cache alone.")] = False
    cluster: Annotated[
        str | None,
        typer.Option("--cluster", metavar="ADDRESS", help="A Dask scheduler to spread the work over."),
    ] = None

    @property
    def target(self) -> str | None:
        if self.targets and len(self.targets) > 1:
            raise SettingsError("this command takes one --target")
        return self.targets[0] if self.targets else None

    def overrides(self) -> dict[str, Any]:
        """What the options change in the settings, as tables."""
        from glee_federated.settings.loading import merged

        given: dict[str, Any] = {
            "alignment.method": self.method,
            "alignment.k": self.k,
            "alignment.types": self.types or None,
            "alignment.send": self.send or None,
            "model.name": self.model,
        }
        values = {key: value for key, value in given.items() if value is not None}
        values |= {"network.offline": True} if self.offline else {}
        table: dict[str, Any] = {}
        for key, value in [*map(_assignment, self.assignments or ()), *values.items()]:
            for name in reversed(key.split(".")):
                value = {name: value}
            table = merged(table, value)
        return table

    def settings(self, **sections: dict[str, Any]) -> "Settings":
        from glee_federated.settings.loading import load_settings, merged

        return load_settings(self.config, merged(self.overrides(), sections))

    def aligner(self, **options: Any) -> "Aligner":
        """`options` are `Aligner`'s, and take the place of those that the command line gave."""
        from glee_federated.aligner import Aligner

        if "target" not in options:
            options["target"] = self.target
        if "config" not in options:
            options["config"] = self.settings()
        if self.seeds:
            from glee_federated.formats.links import read_links

            options["seeds"] = read_links(self.seeds, options["config"].prefixes)
        return Aligner(
            **{
                "source": self.source,
                "sample": self.sample,
                "cluster": self.cluster,
                "notify": say,
                **options,
            }
        )


def with_common(*without: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Gives a command the options of `Common`, less those named, as its keyword argument `common`."""

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        shared = [each for each in inspect.signature(Common).parameters.values() if each.name not in without]
        own = [each for each in inspect.signature(command).parameters.values() if each.name != "common"]

        @functools.wraps(command)
        def wrapper(**arguments: Any) -> None:
            common = Common(**{each.name: arguments.pop(each.name) for each in shared})
            _refuse_shared_credentials(len(common.targets or ()))
            if "targets" not in without and not common.sample and sys.stdin.isatty() and sys.stderr.isatty():
                from glee_federated.cli.contact import ask_for_contact

                ask_for_contact(common.settings(), common.source, common.targets)
            command(**arguments, common=common)

        parameters = [each.replace(kind=inspect.Parameter.KEYWORD_ONLY) for each in (*own, *shared)]
        wrapper.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        wrapper.__annotations__ = {each.name: each.annotation for each in parameters}
        return wrapper

    return decorate


def _refuse_shared_credentials(targets: int) -> None:
    for kind in ("TOKEN", "USER", "PASSWORD"):
        if targets > 1 and os.environ.get(f"GLEE_TARGET_{kind}") and not os.environ.get("GLEE_TARGET_URL"):
            raise SettingsError(
                f"GLEE_TARGET_{kind} does not say which target it is for; "
                f"set GLEE_TARGET1_{kind} for the first, GLEE_TARGET2_{kind} for the second"
            )


def _assignment(text: str) -> tuple[str, Any]:
    import tomllib

    key, equals, value = text.partition("=")
    if not equals:
        raise SettingsError(f"--set takes KEY=VALUE, not {text!r}")
    try:
        return key.strip(), tomllib.loads(f"value = {value}")["value"]
    except tomllib.TOMLDecodeError:
        return key.strip(), value
