"""Where a request goes, with its secrets held apart from everything that is shown or stored."""

import os
import re
from base64 import b64encode
from dataclasses import dataclass, field, replace
from urllib.parse import parse_qsl, quote, quote_plus, unquote, urlencode, urljoin, urlsplit

from glee_federated.errors import EndpointDown, SettingsError

_DEFAULT_PORTS = {"http": 80, "https": 443}
_SECRET_NAME = re.compile(r"token|key|secret|pass|pwd|auth|sig|credential|session|jwt|^code$", re.IGNORECASE)

Fields = tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Address:
    base: str
    host: str
    port: int
    fields: Fields = ()
    secret_fields: Fields = field(default=(), repr=False)
    authorization: str | None = field(default=None, repr=False)
    secrets: tuple[str, ...] = field(default=(), repr=False)

    @classmethod
    def parse(cls, url: str, credentials_from: str | None = None) -> "Address":
        """Credentials in the URL win over `GLEE_<credentials_from>_TOKEN`, `_USER` and `_PASSWORD`."""
        try:
            parts = urlsplit(url)
            port = _DEFAULT_PORTS[parts.scheme] if parts.port is None else parts.port
            host = (parts.hostname or "").encode("idna").decode()
        except (ValueError, KeyError):
            host = ""
        # What looks like a port before a path with an @ may be a password with a bare slash in it.
        if not host or parts.scheme not in _DEFAULT_PORTS or (parts.port and "@" in parts.path):
            raise SettingsError(
                "An endpoint must be an http or https URL with a valid host and port; "
                "percent-encode any @, /, ? or # in its password."
            )
        fields = parse_qsl(parts.query, keep_blank_values=True)
        secret_fields = tuple(pair for pair in fields if _SECRET_NAME.search(pair[0]))
        authorization, secrets = (
            _from_environment(credentials_from)
            if parts.username is None
            else _basic(unquote(parts.username), unquote(parts.password or ""))
        )
        return cls(
            base=f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}",
            host=host.rstrip("."),
            port=port,
            fields=tuple(pair for pair in fields if pair not in secret_fields),
            secret_fields=secret_fields,
            authorization=authorization,
            secrets=(*secrets, *(value for _, value in secret_fields)),
        )

    @property
    def location(self) -> str:
        """The URL without its secrets."""
        return f"{self.base}?{urlencode(self.fields, safe=':/')}" if self.fields else self.base

    @property
    def authority(self) -> str:
        return f"{self.host}:{self.port}"

    def redirected(self, location: str) -> "Address":
        """Where a redirect leads. Secrets follow it only within the origin, or up from http to https."""
        try:
            target = Address.parse(urljoin(self.base, location))
        except (SettingsError, ValueError):
            raise EndpointDown(f"{self.location} redirects to something that is no http URL.") from None
        own, other = ((urlsplit(each.base).scheme, each.host, each.port) for each in (self, target))
        if own == other or (own, other) == (("http", self.host, 80), ("https", self.host, 443)):
            merged = tuple(dict.fromkeys(self.fields + target.fields))
            return replace(self, base=target.base, port=target.port, fields=merged)
        if self.redact(target.base) != target.base:
            raise EndpointDown(f"{self.location} redirects to another host with a secret in the URL.")
        fields = tuple(pair for pair in target.fields if self.redact(pair[1]) == pair[1])
        return Address(target.base, target.host, target.port, fields)

    def redact(self, text: str) -> str:
        """Servers and libraries echo requests in their errors."""
        forms = {form for secret in self.secrets for form in (secret, quote(secret), quote_plus(secret))}
        for form in sorted(filter(None, forms), key=len, reverse=True):
            text = text.replace(form, "***")
        return text


def _basic(user: str, password: str) -> tuple[str, tuple[str, ...]]:
    encoded = b64encode(os.fsencode(f"{user}:{password}")).decode()
    # A user name that stands alone is a token.
    return f"Basic {encoded}", (encoded, password or user)


def _from_environment(role: str | None) -> tuple[str | None, tuple[str, ...]]:
    if role is None:
        return None, ()
    token, user, password = (os.environ.get(f"GLEE_{role}_{name}") for name in ("TOKEN", "USER", "PASSWORD"))
    if token:
        if not re.fullmatch(r"[!-~]+", token := token.strip()):
            raise SettingsError(f"GLEE_{role}_TOKEN holds a character that cannot be sent in a header.")
        return f"Bearer {token}", (token,)
    if password and not user:
        raise SettingsError(f"GLEE_{role}_PASSWORD is set, but GLEE_{role}_USER is not.")
    return _basic(user, password or "") if user else (None, ())
