"""Where several sources of a run claim one target, the weaker go to review."""

import tempfile
from collections.abc import Iterator
from typing import NamedTuple

import msgspec

from glee_federated.errors import StorageError
from glee_federated.model.result import CONTESTED, Alignment

_IN_MEMORY = 16 * 2**20
_ROW = msgspec.msgpack.Decoder(Alignment)


class _Claim(NamedTuple):
    score: float
    source: str
    tied_with: str | None = None


class Claims:
    """Holds a run's rows, on disk if they are many, until every claim is known."""

    def __init__(self, *, contested: bool) -> None:
        self._contested = contested
        self._spool = tempfile.SpooledTemporaryFile(_IN_MEMORY)  # noqa: SIM115 - `close` closes it
        self._strongest: dict[str, _Claim] = {}

    def add(self, row: Alignment) -> None:
        packed = msgspec.msgpack.encode(row)
        try:
            self._spool.write(len(packed).to_bytes(4) + packed)
        except OSError as error:
            raise StorageError(
                f"cannot hold the rows in {tempfile.gettempdir()}: {error.strerror}"
            ) from error
        if self._contested and row.status == "matched" and row.target and row.explanation:
            claim = _Claim(row.explanation.score, row.explanation.source.iri)
            held = self._strongest.setdefault(row.target, claim)
            if claim.score > held.score:
                self._strongest[row.target] = claim
            elif claim.score == held.score and claim.source != held.source:
                self._strongest[row.target] = held._replace(tied_with=claim.source)

    def settled(self) -> Iterator[Alignment]:
        self._spool.seek(0)
        while size := int.from_bytes(self._spool.read(4)):
            row = _ROW.decode(self._spool.read(size))
            if row.status == "matched" and row.target in self._strongest and row.explanation:
                held = self._strongest[row.target]
                if rival := held.tied_with if held.source == row.explanation.source.iri else held.source:
                    row = row.sent_to_review(f"{rival} {CONTESTED}, on evidence at least as strong.")
            yield row

    def close(self) -> None:
        self._spool.close()
