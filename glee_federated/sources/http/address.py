"""Where a request goes, with its secrets held apart from everything that is shown or stored."""

import re
from dataclasses import dataclass, field, replace
from urllib.parse import parse_qsl, quote, quote_plus, unquote, urlencode, urljoin, urlsplit

from glee_federated.errors import EndpointDown, SettingsError
from glee_federated.sources.http.variables import Authorization, authorization_of, basic, url_of

_DEFAULT_PORTS = {"http": 80, "https": 443}
_SECRET_NAME = re.compile(r"token|key|secret|pass|pwd|auth|sig|credential|session|jwt|^code$", re.IGNORECASE)

AUTHORIZATION = "Authorization"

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
        """Secrets in the URL win over those of the variables `GLEE_<credentials_from>_…`."""
        address = cls._of_url(url)
        if credentials_from is None:
            return address
        if (own := cls.of_group(credentials_from)) and own.origin != address.origin:
            return address
        header, secrets = authorization_of(credentials_from)
        address = address._completed(own) if own else address
        return address._completed(replace(address, authorization=header, secrets=secrets))

    @classmethod
    def of_group(cls, group: str) -> "Address | None":
        """The address in `GLEE_<group>_URL`."""
        try:
            return cls._of_url(url) if (url := url_of(group)) else None
        except SettingsError as error:
            raise SettingsError(f"GLEE_{group}_URL: {error}") from None

    @classmethod
    def _of_url(cls, url: str) -> "Address":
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
            Authorization()
            if parts.username is None
            else basic(unquote(parts.username), unquote(parts.password or ""))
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

    @property
    def origin(self) -> str:
        """The scheme, host and port."""
        return f"{urlsplit(self.base).scheme}://{self.authority}"

    @property
    def secret_names(self) -> tuple[str, ...]:
        """The secret URL parameters that it has, and `AUTHORIZATION` if it has that header."""
        return (*(name for name, _ in self.secret_fields), *([AUTHORIZATION] if self.authorization else []))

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

    def _completed(self, other: "Address") -> "Address":
        """With those of the other's secrets that it lacks."""
        lacking = tuple(pair for pair in other.secret_fields if pair[0] not in self.secret_names)
        return replace(
            self,
            secret_fields=self.secret_fields + lacking,
            authorization=self.authorization or other.authorization,
            secrets=self.secrets + other.secrets,
        )
