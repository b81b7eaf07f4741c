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

# The role of a graph that the user did not name. It has no variables of its own.
NO_ROLE = ""


class Keyring:
    """Remembers, by keyed digest, the hosts for which each credential was given. It stores no secret."""

    def __init__(self, home: Path) -> None:
        self._folder = home / "credentials"

    def group_for(self, url: str, role: str) -> str | None:
        """The group of variables whose credentials go to `url`, which the user gave in this `role`.

        It is the role's own, unless their `_URL` says which host they are for.
        """
        if role and not url_of(role) and authorization_of(role).header:
            self._bind(role, Address.parse(url))
            return role
        return self.group_of_host(url, role)

    def group_of_host(self, url: str, role: str) -> str | None:
        """A group whose `_URL` names this host, or that was given for it before. `role` breaks a tie."""
        address = Address.parse(url)
        fitness = {}
        for group in groups():
            if (own := Address.of_group(group)) and own.origin == address.origin:
                fitness[group] = (own.location == address.location, group == role)
            elif not own and self._is_bound(group, address):
                fitness[group] = (group == role, group == role)
        return max(fitness, key=fitness.__getitem__, default=None)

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
        return self._folder.exists() and (self._hosts_of(group) / self._digest(address.origin)).exists()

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


def target_roles(targets: int) -> list[str]:
    """Of several targets, the nth has the variables `GLEE_TARGET<n>_…`."""
    return [f"TARGET{number}" for number in range(1, targets + 1)] if targets > 1 else ["TARGET"]
