"""Wikibase's value nodes, which hold a date's precision and a quantity's unit."""

from collections.abc import Mapping

from glee_federated.model.entity import Fact
from glee_federated.model.terms import Row
from glee_federated.model.values import Date, Value
from glee_federated.settings.profile import Unit
from glee_federated.text.iris import local_name
from glee_federated.text.literals import quantity, read_date

_NO_UNIT = "/Q199"
_CENTURY, _DECADE, _YEAR = 7, 8, 9


def direct_property(row: Row) -> str:
    """The wdt: property for a row's psv: or psn: one."""
    predicate = row["p"].value
    return f"{predicate.partition('/statement/')[0]}/direct/{local_name(predicate)}"


def read_value_node(row: Row, units: Mapping[str, Unit]) -> Fact | None:
    text, detail = row["o"].value, row["detail"]
    value: Value | None
    try:
        if not detail.is_iri:
            value = _date(text, int(detail.value))
        elif detail.value.endswith(_NO_UNIT):
            value = quantity(float(text), None)
        else:
            unknown = Unit(symbol=local_name(detail.value), dimension=detail.value, factor=1)
            value = quantity(float(text), units.get(detail.value, unknown))
    except ValueError:
        return None
    return Fact(direct_property(row), value) if value else None


def _date(text: str, precision: int) -> Date | None:
    """A decade or a century arrives as one of its years, and becomes its middle with some slack."""
    date = read_date(text, max(1, precision - _YEAR + 1))
    if date is None or precision >= _YEAR:
        return date
    if precision == _DECADE:
        return Date(date.year // 10 * 10 + 5, slack=5)
    return Date((date.year - 1) // 100 * 100 + 50, slack=50) if precision == _CENTURY else None
