"""Which credentials may go to which host, and digests that tell secrets apart without revealing them."""

import hmac
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from glee_federated.errors import StorageError
from glee_federated.sources.http.address import Address
from glee_federated.sources.http.variables import authorization_of, groups, url_of

# The role of a graph that the user did not name in this run, as those of a saved set.
UNNAMED = ""


class Keyring:
    """Remembers, by keyed digest, the hosts for which each credential was given. It stores no secret."""

    def __init__(self, home: Path) -> None:
        self._folder = home / "credentials"

    def group_for(self, url: str, role: str) -> str | None:
        """The group of variables whose credentials go to `url`, which the user gave in this `role`.

        A role's variables go with it unless their `_URL` names another host. Any other group goes only to
        the host in its `_URL`, or, for a graph that is `UNNAMED`, to one that it was given for before.
        """
        address = Address.parse(url)
        pinned = {group: own for group in groups() if (own := Address.of_group(group))}
        if role and role not in pinned and authorization_of(role).header:
            self._bind(role, address)
            return role
        fitting = [group for group, own in pinned.items() if own.origin == address.origin]
        if fitting:
            return max(fitting, key=lambda group: (pinned[group].location == address.location, group == role))
        unpinned = [] if role else [group for group in groups() if group not in pinned]
        return next((group for group in unpinned if self._is_bound(group, address)), None)

    def adopt(self, url: str, role: str) -> None:
        """Takes a role's credentials to be for `url`, unless they are known to be another host's."""
        if authorization_of(role).header and not url_of(role) and not self._hosts_of(role).exists():
            self._bind(role, Address.parse(url))

    def identity(self, address: Address) -> str:
        """A cache key for the endpoint. Other secrets may open other data, so they give another key."""
        if not address.secret_names:
            return address.location
        return f"{address.location} {self._digest(address.authorization, sorted(address.secret_fields))}"

    def _bind(self, group: str, address: Address) -> None:
        with self._writing():
            self._hosts_of(group).mkdir(exist_ok=True)
            (self._hosts_of(group) / self._digest(address.origin)).touch()

    def _is_bound(self, group: str, address: Address) -> bool:
        return (self._hosts_of(group) / self._digest(address.origin)).exists()

    def _hosts_of(self, group: str) -> Path:
        return self._folder / self._digest(authorization_of(group).header)

    def _digest(self, *parts: object) -> str:
        return hmac.digest(self._key, ascii(parts).encode(), "sha256").hex()[:32]

    @cached_property
    def _key(self) -> bytes:
        from filelock import FileLock

        path = self._folder / "key"
        with self._writing(), FileLock(self._folder / "key.lock"):
            if not path.exists() or not path.stat().st_size:
                path.touch(mode=0o600)
                path.write_bytes(secrets.token_bytes(32))
            return path.read_bytes()

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            yield
        except OSError as error:
            raise StorageError(f"cannot use {self._folder}: {error.strerror}") from error
