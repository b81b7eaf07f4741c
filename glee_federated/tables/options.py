"""What a user may say about a file, where the file itself does not tell."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, get_args
from urllib.parse import quote, unquote

from glee_federated.errors import InputError
from glee_federated.text.dates import DateOrder

DecimalMark = Literal["point", "comma"]
Role = Literal[
    "name", "alias", "id", "iri", "type", "description", "property", "latitude", "longitude", "ignored"
]
ROLES: tuple[Role, ...] = get_args(Role)
# What may follow a table's path, each with its choices, if it has any.
_IN_A_FRAGMENT = {
    "column": (),
    "sheet": (),
    "encoding": (),
    "date-order": get_args(DateOrder),
    "decimal": get_args(DecimalMark),
}


@dataclass(frozen=True)
class Reading:
    column: str | None = None
    sheet: str | None = None
    encoding: str = "utf-8"
    date_order: DateOrder | None = None
    decimal: DecimalMark | None = None
    # By header, or by position from 0. Several "name" columns are joined.
    roles: Mapping[str | int, Role] = field(default_factory=dict)

    @classmethod
    def of_fragment(cls, fragment: str) -> "Reading":
        """From what follows the # of `staff.xlsx#sheet=2024&column=Name`."""
        given: dict[str, Any] = {}
        for key, _, value in (each.partition("=") for each in fragment.split("&")):
            if key not in _IN_A_FRAGMENT or not value:
                keys = ", ".join(_IN_A_FRAGMENT)
                raise InputError(f"#{fragment}: after a table's # comes KEY=VALUE, with the keys {keys}")
            if (choices := _IN_A_FRAGMENT[key]) and value not in choices:
                raise InputError(f"#{fragment}: {key} is {' or '.join(choices)}")
            given[key.replace("-", "_")] = unquote(value)
        return cls(**given)

    @property
    def fragment(self) -> str:
        """What differs from the defaults, with its #."""
        names = {key: key.replace("-", "_") for key in _IN_A_FRAGMENT}
        told = (
            f"{key}={quote(value, safe='')}"
            for key, name in names.items()
            if (value := getattr(self, name)) and value != getattr(Reading, name)
        )
        return f"#{'&'.join(told)}".removesuffix("#")
