"""What it takes for two rows of a table to be about one thing."""

from typing import NamedTuple

# How the IRIs of a table's rows start.
MINTED = "urn:glee:"


class Said(NamedTuple):
    """What a row says of an entity: the words of its name, and by column each cell that was compared.

    Columns that the target has nothing for, such as an artwork's title beside its artist, are left out.
    """

    words: frozenset[str]
    cells: dict[str, str]

    def agrees_with(self, other: "Said") -> bool:
        """Whether one name holds the other's words, and no cell differs."""
        return (self.words <= other.words or other.words <= self.words) and all(
            other.cells.get(column, cell) == cell for column, cell in self.cells.items()
        )
