"""What a user may say about a file, where the file itself does not tell."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, get_args

from glee_federated.text.dates import DateOrder

DecimalMark = Literal["point", "comma"]
Role = Literal[
    "name", "alias", "id", "iri", "type", "description", "property", "latitude", "longitude", "ignored"
]
ROLES: tuple[Role, ...] = get_args(Role)


@dataclass(frozen=True)
class Reading:
    column: str | None = None
    sheet: str | None = None
    encoding: str = "utf-8"
    date_order: DateOrder | None = None
    decimal: DecimalMark | None = None
    # By header, or by position from 0. Several "name" columns are joined.
    roles: Mapping[str | int, Role] = field(default_factory=dict)
