"""What all the sources of one aligner share: settings, the cache and the HTTP client."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from glee_federated.cache.disk import Cache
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

    @classmethod
    def open(
        cls, settings: Settings, home: Path, fresh_since: float, notify: Callable[[str], None] = LOG
    ) -> "Services":
        cache = Cache(home, **settings.cache.model_dump(), fresh_since=fresh_since, notify=notify)
        return cls(settings, home, cache, HttpClient(settings.network, home, notify), notify)
