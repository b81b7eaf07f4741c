"""Every setting, typed. The defaults and their meanings are in `config/`."""

import math
from typing import Annotated, Any, Literal, Self

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt, model_validator

from glee_federated.settings.network import NetworkSettings
from glee_federated.settings.profile import Profile, Section, Unit

Share = Annotated[float, Field(ge=0, le=1)]
Words = Annotated[str, Field(pattern=r"\S")]
Language = Annotated[str, Field(pattern=r"^[a-z]{2,8}(-[a-z0-9]{1,8})*$")]


class AlignmentSettings(Section):
    method: Literal["evidence", "paper"]
    k: Annotated[int, Field(ge=1, le=100)]
    languages: Annotated[tuple[Language, ...], Field(min_length=1)]
    max_hops: Annotated[int, Field(ge=1, le=10)]
    declared_links: bool
    search_api: bool
    send: tuple[Words, ...]
    types: tuple[Words, ...]
    calibrate: bool
    leave_out: tuple[Literal["names", "classes", "values", "neighbours", "descriptions", "rivals"], ...]


class PaperSettings(Section):
    alpha: Share
    beta: Share
    gamma: Share
    delta: Share

    @model_validator(mode="after")
    def _weights_add_up(self) -> Self:
        total = self.alpha + self.beta + self.gamma
        if not math.isclose(total, 1, abs_tol=1e-3):
            raise ValueError(f"alpha + beta + gamma must be 1, not {total:g}")
        return self


class ModelSettings(Section):
    name: Annotated[str, Field(min_length=1)]
    multilingual: Annotated[str, Field(min_length=1)]
    revisions: dict[str, str]
    device: str
    precision: Literal["auto", "float32", "bfloat16"]

    def __hash__(self) -> int:
        return hash(self.model_dump_json())


class CacheSettings(Section):
    max_age_days: NonNegativeFloat
    size_gb: PositiveFloat


class Bounds(Section):
    page_rows: Annotated[int, Field(ge=10)]
    namesakes: PositiveInt
    crowd: PositiveInt
    examined: PositiveInt
    incoming: PositiveInt
    statements: PositiveInt
    per_property: PositiveInt
    members: PositiveInt
    relations: PositiveInt
    auto_index: NonNegativeInt
    listed_names: NonNegativeInt
    processes: PositiveInt


class Thresholds(Section):
    match: Share
    match_thin: Share
    match_table: Share
    review: Share

    @model_validator(mode="after")
    def _ordered(self) -> Self:
        if min(self.match, self.match_thin, self.match_table) < max(0.5, self.review):
            raise ValueError("each match threshold must be at least 0.5, and no lower than review")
        return self


class Settings(Section):
    alignment: AlignmentSettings
    paper: PaperSettings
    model: ModelSettings
    cache: CacheSettings
    bounds: Bounds
    network: NetworkSettings
    thresholds: Thresholds
    weights: dict[str, tuple[float, ...]]
    calibration: dict[str, Any] = Field(default_factory=dict)
    prefixes: dict[str, str]
    units: dict[str, Unit]
    profiles: dict[str, Profile]

    @model_validator(mode="after")
    def _units_exist(self) -> Self:
        for name, profile in self.profiles.items():
            if unknown := {*profile.units.values(), *profile.bare_units.values()} - self.units.keys():
                raise ValueError(
                    f"profile {name} uses units that [units] lacks: {', '.join(sorted(unknown))}"
                )
        return self
