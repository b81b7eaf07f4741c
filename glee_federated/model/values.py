"""Data values, by kind."""

from msgspec import Struct


class _Value(Struct, frozen=True, gc=False, array_like=True, tag=True):
    pass


class Date(_Value, frozen=True):
    """As precise as its graph states it. Years are astronomical: 0 is 1 BCE."""

    year: int
    month: int | None = None
    day: int | None = None
    # How many years it may be off either way, as "c. 1750" or "the 1750s" may.
    slack: int = 0

    def __str__(self) -> str:
        year = f"{self.year:04d}" if self.year >= 0 else f"-{-self.year:04d}"
        return "-".join([year, *(f"{part:02d}" for part in (self.month, self.day) if part)])


class Quantity(_Value, frozen=True):
    """`amount` in `unit`, which is `base` in the SI unit of `dimension`. A bare number has neither."""

    amount: float
    base: float
    unit: str | None = None
    dimension: str | None = None

    def __str__(self) -> str:
        return f"{self.amount:.12g} {self.unit or ''}".rstrip()


class Point(_Value, frozen=True):
    latitude: float
    longitude: float
    globe: str | None = None  # None is Earth

    def __str__(self) -> str:
        return f"{self.latitude:.4f}, {self.longitude:.4f}"


class Identifier(_Value, frozen=True):
    """A code, a number that names something, or a web address. `key` is what its spellings share."""

    text: str
    key: str
    # Such as "orcid"; empty where it is not known.
    scheme: str = ""

    def __str__(self) -> str:
        return self.text


class Text(_Value, frozen=True):
    text: str

    def __str__(self) -> str:
        return self.text


Value = Date | Quantity | Point | Identifier | Text
