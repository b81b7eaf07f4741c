"""What was learned about one pair of sources. It is a value: frozen, readable, and the same for one input."""

from collections.abc import Mapping, Set
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from glee_federated.errors import SettingsError
from glee_federated.model.entity import Link

_LINES_SHOWN = 6


class Labels(NamedTuple):
    """What is certain. A source with an empty set of targets has no counterpart."""

    targets: Mapping[str, Set[str]]
    rejected: frozenset[Link] = frozenset()

    @property
    def key(self) -> object:
        return sorted((source, sorted(targets)) for source, targets in self.targets.items()), sorted(
            self.rejected
        )


class _Value(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class NameLevel(_Value, frozen=True):
    # The share of true pairs whose names are this alike.
    m: float
    # How many wrong entities are this alike to a source's name, where the name seems to be unique.
    strangers: float


class PropertyPair(_Value, frozen=True):
    """Two properties that correspond. `m` and `u` give the share of true and of random pairs at each level.

    With no source, the target is a property and a value that the counterparts typically have.
    """

    source: str
    target: str
    source_label: str
    target_label: str
    # How many true pairs `m` was measured on.
    pairs: int
    m: dict[str, float]
    u: dict[str, float]
    # How often it agrees between different things whose names are alike, and whose names share a word.
    relatives: tuple[float, float] = (0.0, 0.0)
    # The keys of values that mean the same, such as "vldb" and "very large data bases".
    synonyms: dict[str, str] = {}

    @property
    def agreement(self) -> float:
        return self.m["same"] + self.m.get("close", 0.0)


class Screen(_Value, frozen=True):
    """How much promise a look-alike needs to be examined: see `BlockingIndex.look_alikes`."""

    least: float = 0.0
    # Of the promise of the source's most promising look-alike.
    share: float = 0.0

    def passing(self, promises: Mapping[str, float]) -> set[str]:
        least = max(self.least, self.share * max(promises.values(), default=0.0))
        return {iri for iri, promise in promises.items() if promise >= least}


class Calibration(_Value, frozen=True):
    """The empty one has learned nothing, and leaves the starting weights as they are."""

    source: str = ""
    target: str = ""
    sources: int = 0
    # How many of them have a counterpart, by the model's own probabilities.
    matches: int = 0
    names: dict[str, NameLevel] = {}
    # Whether a name with nothing against it may be `matched`.
    names_suffice: bool = False
    # How much else must be known then, as it is of most matches: see `decision.support`.
    support: int = 0
    # What the classes of a wrong namesake weigh on average, and so say nothing.
    class_offset: float = 0.0
    # Pairs of classes that the two sides use for the same things, though their names differ.
    classes: tuple[tuple[str, str], ...] = ()
    # Whether many things occur twice among the sources, and among the targets. Copies do not compete.
    duplicate_sources: bool = False
    duplicate_targets: bool = False
    properties: tuple[PropertyPair, ...] = ()
    # The confidence that `matched` takes in this run; 0 leaves that to the settings.
    threshold: float = 0.0
    # Those in which an endpoint labels the counterparts, besides the languages of the settings.
    languages: tuple[str, ...] = ()
    screen: Screen = Screen()

    @classmethod
    def of_settings(cls, table: Mapping[str, Any]) -> "Calibration":
        try:
            return msgspec.convert(table, cls)
        except msgspec.ValidationError as error:
            raise SettingsError(f"bad setting calibration: {error}") from None

    @property
    def trust(self) -> float:
        """How far the measured weights replace the starting ones: five rows learn little, 5,000 much."""
        return self.matches**2 / (self.matches**2 + 15**2)

    @property
    def is_trusted(self) -> bool:
        """Whether the measured weights count for more than the starting ones, and so may replace a rule."""
        return self.trust >= 0.5

    @property
    def share(self) -> float:
        """Of the sources that have a counterpart."""
        return min(0.98, (self.matches + 1.4) / (self.sources + 2))

    def summary(self) -> list[str]:
        """A few lines for people."""
        if not self.matches:
            return []
        suffices = "is enough" if self.names_suffice else "is not enough"
        company = "with a class" if self.support == 2 else "alone"
        lines = [
            f"Learned from {self.sources} sources: about {self.share:.0%} have a counterpart, "
            f"and a name {company} {suffices}."
        ]
        if self.languages:
            lines.append(f"  Names are also looked up under the language tags {', '.join(self.languages)}")
        for side, has_them in (("sources", self.duplicate_sources), ("targets", self.duplicate_targets)):
            lines += [f"  many {side} are duplicates of each other"] if has_them else []
        measured = [each for each in self.properties if each.pairs]
        for each in measured[:_LINES_SHOWN]:
            if not each.source:
                lines.append(
                    f"  {each.target_label}: holds for {each.agreement:.0%} of {each.pairs} counterparts"
                )
            else:
                lines.append(
                    f"  {each.source_label} = {each.target_label}: "
                    f"agrees in {each.agreement:.0%} of {each.pairs} sure pairs"
                )
        if (more := len(measured) - _LINES_SHOWN) > 0:
            lines.append(f"  and {more} more; `glee fit` writes them all to a file")
        return lines
