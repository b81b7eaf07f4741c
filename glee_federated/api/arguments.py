"""Checking the types of what a program passes, so that a wrong one is named and fails before the work."""

from collections.abc import Sequence
from typing import TypeVar

import msgspec

from glee_federated.errors import InputError

T = TypeVar("T")


def checked(name: str, given: object, kind: type[T]) -> T:
    try:
        return msgspec.convert(given, kind)
    except msgspec.ValidationError as error:
        raise InputError(f"wrong {name}: {error}") from None


def listed(name: str, given: str | Sequence[str]) -> tuple[str, ...]:
    """One text, or several."""
    return checked(name, [given] if isinstance(given, str) else given, tuple[str, ...])
