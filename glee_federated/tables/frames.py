"""Tables that a program holds: a DataFrame, a list of dicts or a dict of columns, in and out."""

from collections.abc import Iterable, Mapping, Sequence, Sized
from datetime import datetime, time
from typing import Any

import narwhals as nw
from narwhals.dependencies import is_into_dataframe, is_pandas_like_dataframe
from narwhals.exceptions import NarwhalsError

from glee_federated.errors import InputError

# How pandas marks an empty cell. Known by name, so that pandas need not be installed.
_NULL_TYPES = ("NoneType", "NAType", "NaTType")


def is_table(data: object) -> bool:
    if isinstance(data, Mapping):
        return all(map(_is_list, data.values()))
    if isinstance(data, list | tuple):
        return bool(data) and isinstance(data[0], Mapping)
    return is_into_dataframe(data)


def cells_of(data: Any) -> tuple[list[str], list[list[str]]]:
    """The header and the rows, as the text that a CSV file of the table would hold."""
    columns = _columns(data)
    if len(lengths := {len(each) for each in columns.values()}) > 1:
        raise InputError(f"the columns must be equally long, not {min(lengths)} and {max(lengths)}")
    texts = (map(_text, values) for values in columns.values())
    return list(map(str, columns)), list(map(list, zip(*texts, strict=True)))


def with_columns(data: Any, columns: Mapping[str, Sequence[object]], numbers: Iterable[str]) -> Any:
    """A table of the same kind, with further columns. Those not in `numbers` hold text, even if empty."""
    if isinstance(data, Mapping):
        return {**data, **columns}
    if isinstance(data, list | tuple):
        lines = zip(*columns.values(), strict=True)
        return [{**own, **dict(zip(columns, new, strict=True))} for own, new in zip(data, lines, strict=True)]
    numbers = set(numbers)
    if is_pandas_like_dataframe(data):
        # narwhals would write an empty text as "None" in pandas 2.
        return data.assign(**columns).astype(dict.fromkeys(numbers, float))
    frame = nw.from_native(data, eager_only=True)
    return frame.with_columns(
        nw.new_series(
            name, values, nw.Float64 if name in numbers else nw.String, backend=frame.implementation
        )
        for name, values in columns.items()
    ).to_native()


def _columns(data: Any) -> Mapping[Any, Any]:
    if isinstance(data, Mapping):
        return data
    if isinstance(data, list | tuple):
        for number, row in enumerate(data, 1):
            if not isinstance(row, Mapping):
                raise InputError(f"row {number} is of type {type(row).__name__}, where a dict is needed")
        keys = dict.fromkeys(key for row in data for key in row)
        return {key: [row.get(key) for row in data] for key in keys}
    try:
        columns = nw.from_native(data, eager_only=True).to_dict(as_series=False)
    except NarwhalsError as error:
        raise InputError(f"cannot read the DataFrame: {' '.join(str(error).split())}") from None
    # An index that has a name holds data, such as the ids.
    names = data.index.names if is_pandas_like_dataframe(data) else ()
    return {**{name: data.index.get_level_values(name) for name in names if name}, **columns}


def _is_list(value: object) -> bool:
    return (
        isinstance(value, Iterable)
        and isinstance(value, Sized)
        and not isinstance(value, str | bytes | Mapping)
    )


def _text(value: Any) -> str:
    if isinstance(value, str):
        return value
    if type(value).__name__ in _NULL_TYPES:
        return ""
    if isinstance(value, float):
        # A column of years or ids that has a gap is one of floats in pandas.
        return "" if value != value else str(int(value)) if value.is_integer() else f"{value:.15g}"
    if isinstance(value, datetime):
        return (value.date() if value.time() == time() else value).isoformat()
    return "; ".join(filter(None, map(_text, value))) if _is_list(value) else str(value)
