"""See a request through: limits, retries, redirects and the circuit breaker."""

import asyncio
import re
import time
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar
from urllib.error import HTTPError

from tenacity import AsyncRetrying, RetryCallState, retry_if_exception_type, wait_exponential

from glee_federated.errors import (
    EndpointDown,
    EndpointError,
    EndpointUnavailable,
    QueryRejected,
    QueryTooHeavy,
)
from glee_federated.settings.network import NetworkSettings
from glee_federated.settings.paths import own_settings_file
from glee_federated.sources.http.address import Address
from glee_federated.sources.http.health import Health
from glee_federated.sources.http.limits import Gates
from glee_federated.sources.http.replies import (
    Fault,
    Moved,
    Reply,
    Stall,
    Throttle,
    Unreachable,
    judge_status,
)
from glee_federated.sources.http.request import Request
from glee_federated.sources.http.wire import Wire

T = TypeVar("T")

_MOST_REDIRECTS = 5
_LONGEST_CAUSE = 240
# Wikimedia's words to an agent that names no contact.
_FOR_NO_CONTACT = re.compile(r"Aggressively rate-limiting|\b1 req ?/ ?min|user.agent policy", re.IGNORECASE)


class Sender:
    def __init__(
        self,
        settings: NetworkSettings,
        home: Path,
        notify: Callable[[str], None],
        user_agent: str,
        requests: Counter[str],
    ) -> None:
        self._settings = settings
        self._requests = requests
        self._contact_advice = (
            "This host wants a contact: put your e-mail address or web page in GLEE_CONTACT,"
            f" or as contact under [network] in {own_settings_file(home)}."
        )
        self._wire = Wire(settings, user_agent)
        self._gates = Gates(settings, home, notify)
        # By address with its credentials: one that is refused says nothing about another.
        self._health: dict[Address, Health] = defaultdict(lambda: Health(settings.outage))

    async def fetch(self, request: Request, judge: Callable[[Reply], T]) -> T:
        origin = request.address
        for _ in range(_MOST_REDIRECTS):
            try:
                async with self._gates.of(request.address.host, request.address.port).turn:
                    return await self._persist(request, judge)
            except Moved as moved:
                location = moved.location
            request = request.redirected(location)
        raise self._health[origin].give_up(EndpointDown(f"{origin.location} redirects without end."))

    async def run_blocking(self, address: Address, call: Callable[[], T]) -> T:
        gate = self._gates.of(address.host, address.port)
        try:
            async with gate.turn, gate.admission():
                self._requests[address.authority] += 1
                return await asyncio.to_thread(_judged_call, address, call)
        except (Fault, Moved) as fault:
            raise EndpointUnavailable(_describe(address, fault)) from None

    async def close(self) -> None:
        await self._wire.close()

    async def _persist(self, request: Request, judge: Callable[[Reply], T]) -> T:
        health = self._health[request.address]
        probe = partial(self._probe, request.probe, judge)

        async def attempt() -> T:
            await health.ensure(probe)
            return await self._attempt(request, judge, self._settings.read_timeout)

        try:
            # A second slow failure is enough: the server works on every try, and a smaller query is cheaper.
            return await self._retry(attempt, patience=1.5 * self._settings.read_timeout)
        except Throttle as throttle:
            raise health.give_up(EndpointUnavailable(_describe(request.address, throttle))) from None
        except Fault as fault:
            message = _describe(request.address, fault)
        except (QueryTooHeavy, QueryRejected) as error:
            raise type(error)(_describe(request.address, error)) from None
        health.doubt()
        await health.ensure(probe)
        # The server answers others, so this query is the cause.
        raise QueryTooHeavy(message)

    async def _probe(self, probe: Request, judge: Callable[[Reply], Any]) -> None:
        health = self._health[probe.address]
        timeout = min(self._settings.probe_timeout, self._settings.read_timeout)

        async def attempt() -> None:
            try:
                await self._attempt(probe, judge, timeout)
            except QueryTooHeavy as error:
                raise Fault(*error.args) from None

        try:
            await self._retry(attempt)
        except Throttle as throttle:
            raise health.give_up(EndpointUnavailable(_describe(probe.address, throttle))) from None
        except (Fault, QueryRejected) as error:
            raise health.give_up(EndpointDown(_describe(probe.address, error, " is down"))) from None

    async def _retry(self, attempt: Callable[[], Awaitable[T]], patience: float = float("inf")) -> T:
        settings = self._settings
        faults: list[Fault] = []
        doubling = wait_exponential(multiplier=settings.first_pause, max=settings.longest_pause)

        async def recorded() -> T:
            try:
                return await attempt()
            except Fault as fault:
                faults.append(fault)
                raise

        def exhausted(_: RetryCallState) -> bool:
            asked = sum(fault.wait for fault in faults[:-1] if isinstance(fault, Throttle))
            return (
                sum(fault.cost for fault in faults) > settings.retries
                or sum(fault.seconds for fault in faults) > patience
                or asked > settings.longest_wait
            )

        def pause(state: RetryCallState) -> float:
            # Few tries go to a server that cannot be reached, so they are spread over a restart or a blip.
            return settings.longest_pause if isinstance(faults[-1], Unreachable) else doubling(state)

        retrying = AsyncRetrying(
            retry=retry_if_exception_type(Fault), stop=exhausted, wait=pause, reraise=True
        )
        return await retrying(recorded)

    async def _attempt(self, request: Request, judge: Callable[[Reply], T], read_timeout: float) -> T:
        address, health = request.address, self._health[request.address]
        async with self._gates.of(address.host, address.port).admission():
            self._requests[address.authority] += 1
            start = time.monotonic()
            try:
                result = judge(await self._wire.send(request, read_timeout))
            except EndpointUnavailable as error:
                raise health.give_up(type(error)(_describe(address, error))) from None
            except Throttle as throttle:
                if self._settings.has_contact or not _FOR_NO_CONTACT.search(str(throttle)):
                    raise
                # Not a pause to record: it ends as soon as there is a contact.
                refusal = EndpointUnavailable(f"{_describe(address, throttle)}. {self._contact_advice}")
                raise health.give_up(refusal) from None
            except Fault as fault:
                fault.seconds = time.monotonic() - start
                health.failed()
                if isinstance(fault, Stall):
                    health.doubt(unless_answered_within=fault.seconds)
                raise
            except (QueryTooHeavy, QueryRejected):
                # A server may fail every query this way. Only a trivial query can show that.
                if request.probe_fields:
                    health.failed()
                raise
        health.answered()
        return result


def _judged_call(address: Address, call: Callable[[], T]) -> T:
    """Another client's 429 or ban concerns this one too."""
    try:
        return call()
    except HTTPError as error:
        with error:
            headers = {name.lower(): value for name, value in error.headers.items()}
            reply = Reply(error.code, headers, error.read(1_000_000))
    try:
        judge_status(reply)
    except EndpointError as verdict:
        raise type(verdict)(_describe(address, verdict)) from None
    raise Fault(f"HTTP {reply.status}")


def _describe(address: Address, error: Exception, state: str = "") -> str:
    """A server's words as one short line, without secrets or anything that a terminal would act on."""
    text = address.redact(str(error))
    words = "".join(char if char.isprintable() else " " for char in text[: 20 * _LONGEST_CAUSE]).split()
    cause = " ".join(words)
    return f"{address.location}{state}: {cause[:_LONGEST_CAUSE]}{'…' * (len(cause) > _LONGEST_CAUSE)}"
