"""One HTTP request, as a value."""

from dataclasses import dataclass, replace
from typing import Literal

from glee_federated.sources.http.address import Address, Fields


@dataclass(frozen=True)
class Request:
    """`fields` go into the form of a POST or the URL of a GET.

    `probe_fields` make a trivial request to the same address; without them a request is its own probe.
    """

    method: Literal["GET", "POST"]
    address: Address
    accept: str
    fields: Fields
    probe_fields: Fields | None = None

    @property
    def probe(self) -> "Request":
        return replace(self, fields=self.probe_fields or self.fields)

    def redirected(self, location: str) -> "Request":
        """The method stays, even after a 303: a GET without the form would have lost the query."""
        address = self.address.redirected(location)
        fields = tuple(pair for pair in address.fields if pair not in self.fields)
        return replace(self, address=replace(address, fields=fields))
