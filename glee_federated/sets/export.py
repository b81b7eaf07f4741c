"""A set in any of the output formats."""

from pathlib import Path
from typing import Any, TextIO

from glee_federated.formats.writers import write_rows
from glee_federated.sets.store import LinkSet


def export_set(
    home: Path, name: str, format: str, stream: TextIO, *, status: str | None = None, **options: Any
) -> None:
    """The rows as they stand, verdicts included. `options` are those of `write_rows`."""
    with LinkSet(home, name) as links, links.snapshot():
        approved = (row for decision in ("accepted", "corrected") for row in links.rows(decision))
        accepted = {(row.source, row.approved) for row in approved if row.approved}
        prefixes = links.definition().load_settings().prefixes
        rows = (row.alignment for row in links.rows(status))
        write_rows(rows, format, stream, prefixes, accepted=accepted, **options)
