"""Credentials in the environment. A group is `GLEE_<group>_TOKEN`, `_USER`, `_PASSWORD` and `_URL`."""

import os
import re
from base64 import b64encode
from typing import NamedTuple

from glee_federated.errors import SettingsError

# GLEE_SERVICE_TOKEN is the service's own, and goes to no endpoint.
_VARIABLE = re.compile(r"GLEE_(?!SERVICE_)(\w+)_(?:TOKEN|USER|URL)")


class Authorization(NamedTuple):
    """The value of the header, and the texts that must not be shown."""

    header: str | None = None
    secrets: tuple[str, ...] = ()


def groups() -> list[str]:
    """Those that are set."""
    return sorted(
        {match[1] for name, value in os.environ.items() if value and (match := _VARIABLE.fullmatch(name))}
    )


def url_of(group: str) -> str | None:
    """The endpoint that a group's credentials are for, if the user has said."""
    return os.environ.get(f"GLEE_{group}_URL", "").strip() or None


def authorization_of(group: str) -> Authorization:
    token, user, password = (os.environ.get(f"GLEE_{group}_{name}") for name in ("TOKEN", "USER", "PASSWORD"))
    if token:
        if not re.fullmatch(r"[!-~]+", token := token.strip()):
            raise SettingsError(f"GLEE_{group}_TOKEN holds a character that cannot be sent in a header.")
        return Authorization(f"Bearer {token}", (token,))
    if password and not user:
        raise SettingsError(f"GLEE_{group}_PASSWORD is set, but GLEE_{group}_USER is not.")
    return basic(user, password or "") if user else Authorization()


def basic(user: str, password: str) -> Authorization:
    encoded = b64encode(os.fsencode(f"{user}:{password}")).decode()
    # A user name that stands alone is a token.
    return Authorization(f"Basic {encoded}", (encoded, password or user))
