"""`link` and `align`, which wait for their answers. Both work in a notebook."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import closing, nullcontext
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any, overload

from glee_federated.aligner import Aligner
from glee_federated.api.arguments import checked, listed
from glee_federated.api.graphs import as_graph, is_rdflib_graph
from glee_federated.api.running import Sources, run, sheet_of, sources_of
from glee_federated.concurrency import run_blocking
from glee_federated.errors import InputError
from glee_federated.formats.sheet import match_columns, sheet_dicts
from glee_federated.model.entity import Link, Record
from glee_federated.model.result import Alignment
from glee_federated.pipeline.questions import Focused, Source
from glee_federated.pipeline.spool import Spool
from glee_federated.sets.store import copies_folder
from glee_federated.settings.loading import load_settings
from glee_federated.settings.paths import glee_home
from glee_federated.settings.schema import Settings
from glee_federated.tables.files import LOG
from glee_federated.tables.frames import cells_of, is_table, with_columns
from glee_federated.tables.options import DecimalMark, Reading, Role
from glee_federated.tables.reading import read_table, table_of
from glee_federated.tables.table import Table
from glee_federated.targets import open_aligners
from glee_federated.text.dates import DateOrder


def link(
    data: Any,
    target: Any = None,
    *,
    source: Any = None,
    add: str | Sequence[str] = (),
    save: str | None = None,
    type: str | Sequence[str] = (),
    send: str | Sequence[str] = (),
    column: str | None = None,
    roles: Mapping[str | int, Role] | None = None,
    sheet: str | None = None,
    encoding: str = "utf-8",
    date_order: DateOrder | None = None,
    decimal: DecimalMark | None = None,
    progress: Callable[[int], None] | None = None,
    **options: Any,
) -> Any:
    """Returns `data` with the columns of each row's match: its status, id, label, IRI, confidence and note.

    A DataFrame, a list of dicts or a dict of columns comes back as the same kind of thing. A file, or an
    rdflib graph whose entities are all linked, gives a list of dicts. `target` may be a list of graphs.
    The named options are those of `glee align`, and the rest are `Aligner`'s.

    >>> link([{"name": "Józef Haller", "born": "1873-08-13"}], sample=True)[0]["match_id"]
    'Q900000017'
    """
    settings = options["config"] = _settings(options, types=listed("type", type), send=listed("send", send))
    add, save = listed("add", add), None if save is None else checked("name to save", save, str)
    notify = options.get("notify", LOG)
    if is_rdflib_graph(data):
        if source is not None:
            raise InputError("a graph that is linked whole is its own source; leave out `source`")
        source, table = data, None
    else:
        told = {"column": column, "sheet": sheet, "encoding": encoding, "roles": roles or {}}
        reading = checked("option", told | {"date_order": date_order, "decimal": decimal}, Reading)
        table = _table(data, settings, reading, notify, source_given=source is not None)
    keep_in = None if save is None else copies_folder(Path(options.get("home") or glee_home()))
    several = isinstance(target, list | tuple) and target and not is_table(target)
    source, *targets = (
        as_graph(each, settings, keep_in) for each in (source, *(target if several else [target]))
    )
    make = partial(Aligner, source, **{"reuse_answers": save is None, **options})

    async def linked(rows: Spool[Alignment]) -> Any:
        async with open_aligners(targets, make) as aligners:
            sources = await sources_of(table, aligners[0]) if table else Sources(await aligners[0].entities())
            statuses = await run(
                aligners, sources, rows, explained=False, save=save, progress=lambda _: nullcontext(progress)
            )
            around = await sheet_of(aligners, sources, rows, add)
        if statuses["error"]:
            notify(f"Rows that failed, and may well have a match: {statuses['error']}. Their notes say why.")
        if table is None or isinstance(data, str | PathLike):
            return sheet_dicts(rows, around, settings.prefixes)
        header, *lines = match_columns(rows, around, settings.prefixes)
        columns = {str(name): [line[at] for line in lines] for at, name in enumerate(header)}
        return with_columns(
            data, columns, [name for name in columns if "_confidence" in name and name not in around.added]
        )

    with closing(Spool(Alignment)) as rows:
        return run_blocking(linked(rows))


@overload
def align(sources: str | Record, source: Any = None, target: Any = None, **options: Any) -> Alignment: ...
@overload
def align(
    sources: Sequence[Source | Mapping[str, Any]], source: Any = None, target: Any = None, **options: Any
) -> list[Alignment]: ...
@overload
def align(sources: Any, source: Any = None, target: Any = None, **options: Any) -> Any: ...
def align(sources: Any, source: Any = None, target: Any = None, **options: Any) -> Any:
    """The explained row for an IRI or a dict of values; or a list of rows, for IRIs or for a table.

    The options are `Aligner`'s.

    >>> align("dbr:Ramses_II_tank", sample=True).target
    'http://www.wikidata.org/entity/Q17216121'
    """
    settings = options["config"] = _settings(options)
    one = isinstance(sources, str | Link | Record | Focused) or (
        isinstance(sources, Mapping) and not is_table(sources)
    )
    given, table = [sources] if one else sources, None
    if is_table(given) or isinstance(given, PathLike):
        table = _table(
            given, settings, Reading(), options.get("notify", LOG), source_given=source is not None
        )
    elif not isinstance(given, Iterable) or isinstance(given, bytes) or is_rdflib_graph(given):
        raise InputError(f"align() takes an IRI, IRIs or a table, not {_kind(given)}")

    async def aligned() -> Alignment | list[Alignment]:
        async with Aligner(as_graph(source, settings), as_graph(target, settings), **options) as aligner:
            each = (await sources_of(table, aligner)).each if table else map(_source, given)
            if one:
                return await aligner.align(next(iter(each)))
            return [row async for row in aligner.align_many(each)]

    return run_blocking(aligned())


def _settings(options: Mapping[str, Any], **alignment: tuple[str, ...]) -> Settings:
    config = options.get("config")
    if not isinstance(config, Settings | str | PathLike | None):
        raise InputError(f"config is a TOML file, or what load_settings() returns, not {_kind(config)}")
    settings = config if isinstance(config, Settings) else load_settings(config, home=options.get("home"))
    changes = {key: value for key, value in alignment.items() if value}
    return settings.model_copy(update={"alignment": settings.alignment.model_copy(update=changes)})


def _table(
    data: object, settings: Settings, reading: Reading, notify: Callable[[str], None], *, source_given: bool
) -> Table:
    if isinstance(data, str | PathLike):
        return read_table(data, settings, reading, notify, source_given=source_given)
    if not (is_table(data) or (isinstance(data, list | tuple) and not data)):
        raise InputError(
            "link() takes a DataFrame, a list of dicts, a dict of columns, a file or an rdflib graph, "
            f"not {_kind(data)}"
        )
    return table_of(*cells_of(data), settings, reading, notify, source_given=source_given)


def _source(source: object) -> Source:
    if not isinstance(source, str | Link | Record | Focused):
        raise InputError(f"an IRI is a text, not {_kind(source)}")
    return source


def _kind(given: object) -> str:
    inner = f" of {type(given[0]).__name__}" if isinstance(given, list | tuple) and given else ""
    return f"{type(given).__name__}{inner}"
