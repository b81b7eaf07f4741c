"""What all the sources of one aligner share: settings, cache, HTTP client and worker processes."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from glee_federated.cache.disk import Cache
from glee_federated.processes import Processes
from glee_federated.settings.schema import Settings
from glee_federated.sources.http.client import HttpClient

LOG = logging.getLogger("glee_federated").warning


@dataclass(frozen=True)
class Services:
    settings: Settings
    home: Path
    cache: Cache
    client: HttpClient
    notify: Callable[[str], None]
    processes: Processes

    @classmethod
    def open(
        cls,
        settings: Settings,
        home: Path,
        fresh_since: float,
        notify: Callable[[str], None] = LOG,
        *,
        is_worker: bool = False,
    ) -> "Services":
        cache = Cache(home, **settings.cache.model_dump(), fresh_since=fresh_since, notify=notify)
        processes = Processes(1 if is_worker else settings.bounds.processes)
        return cls(settings, home, cache, HttpClient(settings.network, home, notify), notify, processes)
