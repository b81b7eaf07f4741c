"""A loopback proxy that records requests and plays the ways in which public endpoints fail.

with Proxy(server.url) as proxy:
    proxy.play("502", Canned(429, headers={"Retry-After": "1"}))  # the next two replies
    proxy.spoil(0.2, seed=1)
    ...  # send requests to proxy.url
    proxy.count, proxy.exchanges
"""

import json
import random
import re
import socket
import struct
import threading
import time
from collections import deque
from contextlib import closing, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

JSON = {"Content-Type": "application/sparql-results+json"}
HTML = {"Content-Type": "text/html"}
_CLOSING_ROW = re.compile(rb'binding name="end"|"end" ?: ?[{]')
FAULTS = ("cut", "partial", "429", "502", "504", "html", "reset", "stall")


@dataclass(frozen=True)
class Canned:
    status: int
    body: str | bytes = b""
    headers: dict[str, str] = field(default_factory=dict)


NO_ROWS = Canned(200, '{"head": {"vars": []}, "results": {"bindings": []}}', JSON)
_CANNED_FAULTS = {
    "429": Canned(429, "<html><h1>Too many requests</h1></html>", HTML),
    "502": Canned(502, "<html><h1>Bad gateway</h1></html>", HTML),
    "503": Canned(503, "<html><h1>Under maintenance</h1></html>", HTML),
    "504": Canned(504, "<html><h1>Gateway time-out</h1></html>", HTML),
    "html": Canned(200, "<html><h1>Back soon</h1></html>", HTML),
}


@dataclass
class Exchange:
    """One request. Times are from `time.monotonic`; `played` is what stood in for the real reply, if any."""

    method: str
    path: str
    headers: dict[str, str]
    body: bytes
    start: float
    end: float | None = None
    status: int | None = None
    played: Canned | str | None = None
    # Whether the reply held the closing row.
    was_closed: bool = False

    @property
    def fields(self):
        return parse_qs(urlsplit(self.path).query) | parse_qs(self.body.decode())

    @property
    def query(self):
        return self.fields.get("query", [""])[0]


class WikidataLimits:
    """Blazegraph's throttling, as token buckets, on a clock whose minute lasts `minute` real seconds."""

    def __init__(self, minute=60.0):
        self.minute = minute
        self.throttled = 0
        self.banned_until = None
        self._running = 0
        # Query time in minutes, errors, and throttled requests: capacity, and refill per minute.
        self._buckets = {"time": (1, 1), "errors": (30, 30), "throttles": (200, 10)}
        self._tokens = {name: capacity for name, (capacity, _) in self._buckets.items()}
        self._refilled = time.monotonic()

    def refusal(self, exchange):
        """The reply that turns this request away; None admits it."""
        self._refill()
        if "(" not in exchange.headers.get("user-agent", ""):
            return Canned(403, "Please set a user-agent.")
        if self.banned_until and time.time() < self.banned_until:
            until = datetime.fromtimestamp(self.banned_until, UTC)
            return Canned(403, f"You have been banned until {until:%Y-%m-%dT%H:%M:%S.%f}Z, please slow down.")
        if self._running < 5 and self._tokens["time"] > 0 and self._tokens["errors"] >= 1:
            self._running += 1
            return None
        self.throttled += 1
        self._tokens["throttles"] -= 1
        if self._tokens["throttles"] < 1:
            self.banned_until = time.time() + 24 * 60 * self.minute
        return Canned(429, "Too Many Requests", {"Retry-After": "0"} if self.throttled % 2 else {})

    def charge(self, exchange):
        self._refill()
        self._running -= 1
        self._tokens["time"] -= (exchange.end - exchange.start) / self.minute
        self._tokens["errors"] -= exchange.status is None or exchange.status >= 400

    def _refill(self):
        minutes = (time.monotonic() - self._refilled) / self.minute
        self._refilled += minutes * self.minute
        for name, (capacity, rate) in self._buckets.items():
            self._tokens[name] = min(capacity, self._tokens[name] + minutes * rate)


class Proxy:
    """`upstream` is a server's URL, or a function from an `Exchange` to a `Canned` reply.

    A reply to play is a `Canned`, a name from `FAULTS`, "503", "endless", "broken" (the connection ends in
    mid-body), or None for the real one. `rule`, if set, maps every `Exchange` to such a reply. A stall lasts
    `stall` seconds, or until the client leaves, and then the connection ends.
    """

    def __init__(self, upstream=lambda exchange: NO_ROWS, *, latency=0.0, stall=600.0):
        self.upstream, self.latency, self.stall = upstream, latency, stall
        self.exchanges = []
        self.rule = None
        self.limits = None
        self._script = deque()
        self._spoiler = lambda: None
        self._outage = None
        self._lock = threading.Lock()
        self._connections = set()
        self._server = None
        self._port = 0

    def __enter__(self):
        self.up()
        return self

    def __exit__(self, *_):
        self.down()

    @property
    def authority(self):
        return f"127.0.0.1:{self._port}"

    @property
    def url(self):
        return f"http://{self.authority}/sparql"

    @property
    def count(self):
        return len(self.exchanges)

    def play(self, *replies):
        self._script.extend(replies)

    def spoil(self, share, *, seed=0, faults=FAULTS):
        dice = random.Random(seed)
        self._spoiler = lambda: dice.choice(faults) if dice.random() < share else None

    def enforce_wikidata_limits(self, minute=60.0):
        self.limits = WikidataLimits(minute)
        return self.limits

    def down(self, reply=None):
        """Refuse connections, or answer everything with `reply`, until `up`."""
        self._outage = reply
        if reply is None and self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None
            for connection in list(self._connections):
                with suppress(OSError):
                    connection.shutdown(socket.SHUT_RDWR)

    def up(self):
        self._outage = None
        if self._server is None:
            self._server = _Server(("127.0.0.1", self._port), _Handler)
            self._server.proxy, self._port = self, self._server.server_port
            threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()

    def answer(self, exchange):
        with self._lock:
            self.exchanges.append(exchange)
            limits = self.limits
            refusal = limits and limits.refusal(exchange)
            exchange.played = refusal or self._choose(exchange)
        try:
            time.sleep(0 if refusal else self.latency)
            reply = self._reply(exchange)
            exchange.status = getattr(reply, "status", None)
            body = getattr(reply, "body", "")
            exchange.was_closed = isinstance(body, bytes) and bool(_CLOSING_ROW.search(body))
            return reply
        finally:
            # Before the reply leaves, so that the client's next request never seems to overlap this one.
            exchange.end = time.monotonic()
            if limits and not refusal:
                with self._lock:
                    limits.charge(exchange)

    def _choose(self, exchange):
        if self._outage:
            return self._outage
        if self._script:
            return self._script.popleft()
        return (self.rule and self.rule(exchange)) or self._spoiler()

    def _reply(self, exchange):
        played = exchange.played
        if isinstance(played, Canned) or played in ("reset", "stall", "endless", "broken"):
            return played
        if played not in (None, "cut", "partial"):
            return _CANNED_FAULTS[played]
        real = self.upstream(exchange) if callable(self.upstream) else self._forward(exchange)
        if played is None or real.status != 200:
            return real
        if played == "cut":
            return Canned(200, real.body[: len(real.body) // 2], real.headers)
        if real.body.startswith(b"<sparql"):
            head, *rows = real.body.partition(b"</results>")[0].split(b"<result>")
            body = b"<result>".join([head, *rows[: len(rows) // 2]]) + b"</results></sparql>"
            return Canned(206, body, {**real.headers, "X-SQL-State": "S1TAT"})
        document = json.loads(real.body)
        rows = document.get("results", {}).get("bindings", [])
        del rows[len(rows) // 2 :]
        return Canned(206, json.dumps(document), {**JSON, "X-SQL-State": "S1TAT"})

    def _forward(self, exchange):
        target, query = urlsplit(self.upstream), urlsplit(exchange.path).query
        path = f"{target.path}?{query}" if query else target.path
        headers = {
            name: value
            for name, value in exchange.headers.items()
            if name in ("accept", "content-type", "user-agent")
        }
        with closing(HTTPConnection(target.netloc)) as connection:
            connection.request(exchange.method, path, exchange.body or None, headers)
            response = connection.getresponse()
            kept = {k: v for k, v in response.getheaders() if k.lower().startswith(("x-", "content-type"))}
            return Canned(response.status, response.read(), kept)


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        self.server.proxy._connections.add(self.connection)
        # Clients hang up, and are killed, as part of what is tested.
        with suppress(OSError):
            super().handle()
        self.server.proxy._connections.discard(self.connection)

    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        headers = {name.lower(): value for name, value in self.headers.items()}
        reply = self.server.proxy.answer(Exchange(self.command, self.path, headers, body, time.monotonic()))
        if isinstance(reply, Canned):
            content = reply.body.encode() if isinstance(reply.body, str) else reply.body
            self._begin(reply.status, {**reply.headers, "Content-Length": str(len(content))})
            self.wfile.write(content)
        else:
            self.close_connection = True
            getattr(self, f"_{reply}")()

    do_GET = do_POST

    def _begin(self, status, headers):
        self.send_response_only(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()

    def _reset(self):
        self.connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        self.connection.close()

    def _stall(self):
        self.connection.settimeout(self.server.proxy.stall)
        self.connection.recv(1)

    def _broken(self):
        self._begin(200, {**JSON, "Content-Length": "1000"})
        self.wfile.write(NO_ROWS.body.encode())

    def _endless(self):
        self._begin(200, JSON)
        self.wfile.write(b'{"results": {"bindings": [')
        while True:
            self.wfile.write(b'{"s": {"type": "uri", "value": "urn:again"}},' * 2000)
            time.sleep(0.001)
