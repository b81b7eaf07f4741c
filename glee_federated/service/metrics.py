"""What `/metrics` tells Prometheus."""

import time
from collections.abc import Iterator

from prometheus_client import CollectorRegistry, Counter, Histogram, Metric, ProcessCollector
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.registry import Collector
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from glee_federated.aligner import Aligner
from glee_federated.service.limits import Queue


class Metrics(Collector):
    def __init__(self, aligner: Aligner, requests: Queue, sources: Queue) -> None:
        self._aligner, self._requests, self._sources = aligner, requests, sources
        self.registry = registry = CollectorRegistry()
        self.rows = Counter("glee_rows", "Rows answered.", ["status"], registry=registry)
        self.seconds = Histogram(
            "glee_request_seconds", "Time to answer a request.", ["route", "code"], registry=registry
        )
        ProcessCollector(registry=registry)
        registry.register(self)

    def collect(self) -> Iterator[Metric]:
        sent = CounterMetricFamily("glee_upstream_requests", "Requests sent to endpoints.", labels=["host"])
        for host, count in self._aligner.requests.items():
            sent.add_metric([host], count)
        yield sent
        yield GaugeMetricFamily("glee_waiting_requests", "Requests under way.", self._requests.length)
        yield GaugeMetricFamily("glee_waiting_sources", "Sources in batches under way.", self._sources.length)


class Timed:
    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app, self._metrics = app, metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        start, code = time.perf_counter(), 500

        async def send_noted(message: Message) -> None:
            nonlocal code
            code = message.get("status", code)
            await send(message)

        try:
            await self._app(scope, receive, send_noted)
        finally:
            # The route's pattern: paths are unbounded, and may hold the token.
            route = getattr(scope.get("route"), "path", "other")
            self._metrics.seconds.labels(route, code).observe(time.perf_counter() - start)
