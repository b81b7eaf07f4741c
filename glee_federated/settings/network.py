"""The `[network]` table. Its defaults, and what each setting means, are in `config/network.toml`."""

import re

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
)

_CONTACT = re.compile(r"[\w.+-]+@[\w-]+(\.[\w-]+)+|https?://[\w-]+(\.[\w-]+)+", re.ASCII | re.IGNORECASE)


def is_contact(text: str) -> bool:
    """Whether the text holds an e-mail address or a URL. Operators count nothing else."""
    return _CONTACT.search(text) is not None


class HostLimits(BaseModel):
    """What one host allows. Each budget holds for any `window` seconds; one left out is unlimited."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    connections: PositiveInt
    window: PositiveFloat
    requests: PositiveInt | None = None
    requests_without_contact: PositiveInt | None = None
    query_seconds: PositiveFloat | None = None
    errors: PositiveInt | None = None


class NetworkSettings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    # It goes into a header, so printable ASCII only.
    contact: str = Field(pattern=r"^[ -~]*$", max_length=200)
    offline: bool
    connect_timeout: PositiveFloat
    read_timeout: PositiveFloat
    total_timeout: PositiveFloat
    largest_reply_mb: PositiveFloat
    retries: NonNegativeInt
    first_pause: NonNegativeFloat
    longest_pause: NonNegativeFloat
    probe_timeout: PositiveFloat
    outage: NonNegativeFloat
    throttle_pause: NonNegativeFloat
    longest_wait: NonNegativeFloat
    ban: PositiveFloat
    connections: PositiveInt
    shared_between: PositiveInt
    hosts: dict[str, HostLimits]

    @property
    def has_contact(self) -> bool:
        return is_contact(self.contact)
