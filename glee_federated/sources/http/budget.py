"""What a host's clients have used lately, and how long the next request has to wait. No I/O, no clock."""

from msgspec import Struct, field

from glee_federated.settings.network import HostLimits, NetworkSettings


class Use(Struct, array_like=True):
    """A finished request. Its seconds count until `repaid`, which is late if it overdrew the budget."""

    end: float
    seconds: float
    repaid: float
    failed: bool


class Ledger(Struct):
    banned_until: float = 0.0
    paused_until: float = 0.0
    repaid: float = 0.0
    uses: list[Use] = field(default_factory=list)
    throttles: list[float] = field(default_factory=list)
    # The start of the request in each connection slot.
    running: dict[int, float] = field(default_factory=dict)
    # Waiting clients, first come first, each with the time at which its place lapses.
    queue: dict[str, float] = field(default_factory=dict)

    def wait(self, limits: HostLimits, now: float) -> float:
        """Seconds until every budget has room; infinite if that depends on a running request."""
        self.uses = [use for use in self.uses if use.repaid > now]
        running = len(self.running)
        requests = [(use.end + limits.window, 1.0) for use in self.uses]
        errors = [(use.end + limits.window, 1.0) for use in self.uses if use.failed]
        seconds = [(use.repaid, use.seconds) for use in self.uses]
        # A running request has been using time all along, and may yet turn out an error.
        running_seconds = sum(now - start for start in self.running.values())
        free_at = max(
            _free_at(requests, running, limits.requests),
            _free_at(errors, running, limits.errors),
            _free_at(seconds, running_seconds, limits.query_seconds),
        )
        return max(0.0, free_at - now)

    def finish(self, slot: int, limits: HostLimits, end: float, *, failed: bool) -> None:
        start = self.running.pop(slot, end)
        seconds = max(0.0, end - start)
        if limits.query_seconds:
            self.repaid = max(self.repaid, start) + seconds * limits.window / limits.query_seconds
        self.uses.append(Use(end, seconds, max(self.repaid, end + limits.window), failed))

    def back_off(self, limits: HostLimits, shortest: float, now: float) -> float:
        """Record a throttled request. The pause grows with their number, which is what brings a ban."""
        self.throttles = [moment for moment in self.throttles if moment > now - 2 * limits.window] + [now]
        doubled = shortest * 2.0 ** min(len(self.throttles) - 1, 20)
        return min(doubled, max(shortest, limits.window))

    def is_next(self, client: str, now: float) -> bool:
        self.queue = {name: lapse for name, lapse in self.queue.items() if lapse > now}
        return next(iter(self.queue), client) == client


def own_share(limits: HostLimits, settings: NetworkSettings) -> HostLimits:
    """The part of a host's limits that this client may use."""
    parts = settings.shared_between
    requests = limits.requests if settings.has_contact else limits.requests_without_contact or limits.requests
    # A share of less than one request is one request in a longer window.
    stretch = max(1.0, parts / (requests or parts))
    return HostLimits(
        connections=max(1, limits.connections // parts),
        window=limits.window * stretch,
        requests=requests and max(1, requests // parts),
        errors=limits.errors and max(1, limits.errors // parts),
        query_seconds=limits.query_seconds and limits.query_seconds * stretch / parts,
    )


def _free_at(charges: list[tuple[float, float]], running: float, budget: float | None) -> float:
    """When enough charges, each an expiry and an amount, will have expired to leave room in the budget."""
    if budget is None:
        return 0.0
    if running >= budget:
        return float("inf")
    used = running
    for expiry, amount in sorted(charges, reverse=True):
        used += amount
        if used >= budget:
            return expiry
    return 0.0
