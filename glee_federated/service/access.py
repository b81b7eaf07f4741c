"""Who may ask what: the token, and the rules for requests that another site's page makes."""

import re
from base64 import b64decode
from contextlib import suppress
from dataclasses import dataclass, field
from hmac import compare_digest
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware.cors import CORSMiddleware
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from glee_federated.aligner import Aligner
from glee_federated.errors import SettingsError
from glee_federated.settings.loading import shipped_settings
from glee_federated.sources.location import sample_spec

TOKEN_VARIABLE = "GLEE_SERVICE_TOKEN"
PREVIEW = "/reconcile/preview"

_ORIGIN = re.compile(r"https?://[a-z0-9.:\[\]-]+")
# OpenRefine can send no header, so for reconciliation the token may stand in the path.
_KEYED = re.compile(r"(/key/([^/]+))(/reconcile(?:/.*)?)")
_POLICY = (
    "default-src 'none'; style-src 'self'; script-src 'self'; connect-src 'self'; img-src 'self' data:; "
    "base-uri 'none'; form-action 'self'; frame-ancestors "
)


@dataclass(frozen=True)
class Access:
    """`hosts` are further names that the service answers to; pages from `origins` may reconcile."""

    host: str = "127.0.0.1"
    token: str | None = field(default=None, repr=False)
    hosts: tuple[str, ...] = ()
    origins: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if self.token is None and not all(map(_is_loopback, (self.host, *self.hosts))):
            raise SettingsError(f"to be reached from other machines, set {TOKEN_VARIABLE} to a secret")
        if self.token is not None and not re.fullmatch(r"[A-Za-z0-9._~-]{16,}", self.token):
            raise SettingsError(f"{TOKEN_VARIABLE} takes 16 or more of the letters, digits and . _ ~ -")
        if any("*" in each for each in self.hosts):
            raise SettingsError("--allow-host takes a name, not a pattern")
        for origin in self.origins:
            if not _ORIGIN.fullmatch(origin):
                raise SettingsError(f"--allow-origin takes the form http://127.0.0.1:3333, not {origin!r}")

    @property
    def names(self) -> list[str]:
        """What the Host header may say."""
        return [in_url(each) for each in ("localhost", "127.0.0.1", "::1", self.host, *self.hosts)]

    def accepts(self, token: str) -> bool:
        return self.token is None or compare_digest(self.token.encode(), token.encode(errors="replace"))


def in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def target_is_public(aligner: Aligner) -> bool:
    """By the hosts that the package ships with: settings can give any profile any endpoint."""
    target = aligner.router.target
    if target and target.address is None:
        return f"{target.profile_name}={target.place}" == sample_spec("wikidata")
    if target and target.address and target.address.secret_names:
        return False
    if target and not target.is_default:
        urls: tuple[str, ...] = (target.place,)
    else:
        urls = aligner.settings.profiles[(target and target.profile_name) or "wikidata"].endpoints
    public = {
        urlsplit(url).hostname for each in shipped_settings().profiles.values() for url in each.endpoints
    }
    return all(urlsplit(url).hostname in public for url in urls)


class Guard:
    """`origins` are the sites whose pages may use reconciliation; "*" is any."""

    def __init__(self, app: ASGIApp, access: Access, origins: tuple[str, ...]) -> None:
        self._app, self._access, self._origins = app, access, origins
        self._shared = CORSMiddleware(app, origins, ("GET", "POST"), allow_private_network=True)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        headers, path = Headers(scope=scope), scope["path"]
        token = _token_in(headers)
        if keyed := _KEYED.fullmatch(path):
            scope["root_path"], token, path = keyed.groups()
        # A preview shows somebody's query, so other sites may frame it but not read it.
        shared = path.split("/")[1:2] == ["reconcile"] and not path.startswith(PREVIEW)
        framers = " ".join(self._origins) if path == PREVIEW else ""
        invited = shared and ("*" in self._origins or headers.get("origin") in self._origins)

        app = self._shared if shared else self._app
        if path != "/healthz" and not path.startswith("/static/") and not self._access.accepts(token):
            challenge = {"WWW-Authenticate": 'Basic realm="glee"'}
            app = JSONResponse({"detail": "Give the token, as a bearer or as the password."}, 401, challenge)
        elif _is_foreign(headers) and not invited and not _is_visit(scope, headers, framed=bool(framers)):
            app = JSONResponse({"detail": "Pages of other sites may not ask this."}, 403)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                reply = MutableHeaders(scope=message)
                reply["Content-Security-Policy"] = _POLICY + (framers or "'none'")
                reply["X-Content-Type-Options"] = "nosniff"
                reply["Referrer-Policy"] = "same-origin"
            await send(message)

        return await app(scope, receive, send_guarded)


def _is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host == "localhost"


def _token_in(headers: Headers) -> str:
    scheme, _, credentials = headers.get("authorization", "").partition(" ")
    if scheme.lower() == "basic":
        with suppress(ValueError):
            return b64decode(credentials).decode().partition(":")[2]
    return credentials


def _is_foreign(headers: Headers) -> bool:
    """Browsers send Sec-Fetch-Site to loopback and over https, and elsewhere at least an Origin."""
    if site := headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    return "origin" in headers and headers["origin"].partition("://")[2] != headers["host"]


def _is_visit(scope: Scope, headers: Headers, *, framed: bool) -> bool:
    """Following a link changes nothing, and shows the page that had it nothing."""
    places = ("document", "iframe") if framed else ("document",)
    return scope["method"] == "GET" and headers.get("sec-fetch-dest") in places
