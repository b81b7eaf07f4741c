"""A circuit breaker: tell a dead server from a bad query, and fail fast while it stays dead."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable

from glee_federated.errors import EndpointUnavailable

_SUSPICIOUS_RUN = 3


class Health:
    def __init__(self, outage: float) -> None:
        self._outage = outage
        self._failures = 0
        self._answered_at = -math.inf
        self._verdict: EndpointUnavailable | None = None
        self._verdict_ends = 0.0
        self._probing = asyncio.Lock()

    async def ensure(self, probe: Callable[[], Awaitable[None]]) -> None:
        """Return when the server seems to be up. In doubt, one caller probes it and the others wait."""
        if self._failures < _SUSPICIOUS_RUN:
            return
        async with self._probing:
            if self._verdict and time.monotonic() < self._verdict_ends:
                raise type(self._verdict)(*self._verdict.args)
            if self._failures >= _SUSPICIOUS_RUN:
                await probe()

    def answered(self) -> None:
        self._failures = 0
        self._answered_at = time.monotonic()
        self._verdict = None

    def failed(self) -> None:
        self._failures += 1

    def doubt(self, unless_answered_within: float = 0.0) -> None:
        if time.monotonic() - self._answered_at >= unless_answered_within:
            self._failures += _SUSPICIOUS_RUN

    def give_up(self, verdict: EndpointUnavailable) -> EndpointUnavailable:
        self._failures += _SUSPICIOUS_RUN
        self._verdict, self._verdict_ends = verdict, time.monotonic() + self._outage
        return verdict
