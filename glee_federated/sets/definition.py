"""What a set remembers of the run that made it, so that it can be run again from any folder."""

from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

from msgspec import Struct

from glee_federated.aligner import Aligner
from glee_federated.sets.rows import now
from glee_federated.settings.loading import Table, load_settings, merged
from glee_federated.settings.schema import Settings
from glee_federated.sources.location import sample_spec
from glee_federated.targets import open_aligners

# The sample lies wherever the package is installed, so it is stored by name.
_SAMPLES = {f"sample:{name}": sample_spec(name) for name in ("dbpedia", "wikidata")}


class Schedule(Struct, frozen=True):
    cron: str
    # In seconds.
    max_age: float = 0


class Definition(Struct, frozen=True):
    """A graph that is None is the public default. `settings` holds what differs from the shipped ones."""

    source: str | None
    targets: tuple[str | None, ...]
    settings: Table
    created: datetime
    class_iri: str | None = None
    refreshed: datetime | None = None
    schedule: Schedule | None = None

    @classmethod
    def of(cls, aligners: Sequence[Aligner], class_iri: str | None) -> "Definition":
        names = {spec: name for name, spec in _SAMPLES.items()}
        locations = [aligners[0].router.source, *(aligner.router.target for aligner in aligners)]
        source, *targets = (names.get(each.spec, each.spec) if each else None for each in locations)
        return cls(source, tuple(targets), _own_settings(aligners[0].settings), now(), class_iri)

    def load_settings(self, overrides: Table | None = None) -> Settings:
        return load_settings(overrides=merged(self.settings, overrides or {}))

    def aligners(
        self, overrides: Table | None = None, **options: Any
    ) -> AbstractAsyncContextManager[list[Aligner]]:
        """One for each target graph. `options` are `Aligner`'s."""
        settings = self.load_settings(overrides)
        source, *targets = (each and _SAMPLES.get(each, each) for each in (self.source, *self.targets))
        return open_aligners(targets, partial(Aligner, source, config=settings, **options))


def _own_settings(settings: Settings) -> Table:
    ours = settings.model_dump(mode="json")
    # --offline is about one run; kept, it would fail every refresh.
    ours["network"]["offline"] = False
    if (model := Path(settings.model.name)).is_dir():
        ours["model"]["name"] = str(model.resolve())
    return _differences(ours, load_settings().model_dump(mode="json"))


def _differences(ours: Table, shipped: Table) -> Table:
    return {
        key: _differences(value, shipped[key])
        if isinstance(value, dict) and isinstance(shipped.get(key), dict)
        else value
        for key, value in ours.items()
        if key not in shipped or value != shipped[key]
    }
