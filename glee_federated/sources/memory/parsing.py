"""Parsing RDF, so that a broken statement costs only itself."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import IO, TypeVar

from pyoxigraph import Quad, RdfFormat, parse

from glee_federated.errors import InputError
from glee_federated.sources.memory.files import DataFile, Opener

T = TypeVar("T")

# The parser raises MemoryError for a term that is longer than its buffer of 16 MB.
_UNREADABLE = (SyntaxError, MemoryError)
_ONE_A_LINE = (RdfFormat.N_TRIPLES, RdfFormat.N_QUADS)
_DIRECTIVE = re.compile(rb"\s*@?(?:prefix|base)\s", re.IGNORECASE)
_END_OF_STATEMENT = re.compile(rb"\.\s*(?:#[^\"<>]*)?$")
_LOCALE = re.compile(rb'("@[a-z]{2,3})_([A-Za-z0-9]{2,4})\b')
_LONGEST_ENDING = 500
_STATEMENTS_A_BLOCK = 1000
_MOST_BROKEN_SHARE = 0.1
_MOST_BROKEN_LINES_OF_A_STATEMENT = 5

# Its first line's number, and its lines.
Statement = tuple[int, list[bytes]]


def parsed(file: DataFile, consume: Callable[[Iterable[Quad]], T], notify: Callable[[str], None]) -> T:
    """What `consume` makes of the file's quads. If the file has faults, it is called again without them."""
    documents = [_Document(file, suffix, opener) for suffix, opener in file.graphs()]
    try:
        return consume(chain.from_iterable(each.whole(rename=len(documents) > 1) for each in documents))
    except _UNREADABLE:
        result = consume(chain.from_iterable(each.mended() for each in documents))
    for each in documents:
        if each.faults:
            notify(f"{file.path.name}: unreadable statements skipped: {len(each.faults)}; {each.faults[0]}.")
    return result


class _Document:
    def __init__(self, file: DataFile, suffix: str, opener: Opener) -> None:
        syntax = RdfFormat.from_extension(suffix)
        assert syntax is not None
        self._name, self._base, self._syntax, self._open = file.path.name, file.path.as_uri(), syntax, opener
        self._prologue = b""
        self.faults: list[str] = []

    def whole(self, rename: bool = False) -> Iterator[Quad]:
        with self._open() as file:
            yield from self._parse(file, rename)

    def mended(self) -> Iterator[Quad]:
        if self._syntax not in (*_ONE_A_LINE, RdfFormat.TURTLE):
            try:
                with self._open() as file:
                    data = file.read()
                yield from self._parse(
                    _LOCALE.sub(rb"\1-\2", data) if self._syntax == RdfFormat.TRIG else data
                )
            except _UNREADABLE as error:
                raise self._refusal(
                    str(error)[:300] if isinstance(error, SyntaxError) else _described(error)
                ) from None
            return
        seen = 0
        with self._open() as file:
            for block in self._blocks(file):
                yield from self._readable(block)
                seen += len(block)
                if len(self.faults) > _MOST_BROKEN_SHARE * max(seen, 10 * _STATEMENTS_A_BLOCK):
                    break
        if len(self.faults) > max(_MOST_BROKEN_SHARE * seen, 1) or len(self.faults) >= seen > 0:
            raise self._refusal(self.faults[0])

    def _parse(self, data: IO[bytes] | bytes, rename: bool = False) -> Iterator[Quad]:
        # Lenient, because public dumps hold IRIs and language tags that are not quite valid.
        return parse(data, self._syntax, base_iri=self._base, lenient=True, rename_blank_nodes=rename)

    def _blocks(self, file: IO[bytes]) -> Iterator[list[Statement]]:
        """The statements, some at a time. Directives go to the prologue, which each block is parsed with."""
        block: list[Statement] = []
        lines: list[bytes] = []
        in_long_string, by_line = False, self._syntax in _ONE_A_LINE
        number = 0
        for number, line in enumerate(file, 1):
            if not lines and (line.isspace() or line.lstrip().startswith(b"#")):
                continue
            if not lines and not by_line and _DIRECTIVE.match(line):
                yield block
                block = []
                self._add_directive(number, line)
                continue
            lines.append(_LOCALE.sub(rb"\1-\2", line))
            in_long_string ^= (line.count(b'"""') + line.count(b"'''")) % 2 == 1
            ending = line[-_LONGEST_ENDING:]
            if line.endswith(b"\n") if by_line else not in_long_string and _END_OF_STATEMENT.search(ending):
                block.append((number - len(lines) + 1, lines))
                lines, in_long_string = [], False
                if len(block) == _STATEMENTS_A_BLOCK:
                    yield block
                    block = []
        yield block
        if lines and isinstance(error := self._attempt(lines), Exception):
            # What is missing from a cut file would be reported as having no counterpart.
            raise self._refusal(
                f"it ends in the middle of a statement, at line {number}: {_described(error)}"
            )
        if lines:
            yield [(number - len(lines) + 1, lines)]

    def _add_directive(self, number: int, line: bytes) -> None:
        if isinstance(error := self._attempt([line]), Exception):
            raise self._refusal(f"line {number}: {_described(error)}")
        self._prologue += line

    def _readable(self, block: list[Statement]) -> list[Quad]:
        quads = self._attempt(line for _, lines in block for line in lines)
        if not isinstance(quads, Exception):
            return quads
        if len(block) > 1:
            return self._readable(block[: len(block) // 2]) + self._readable(block[len(block) // 2 :])
        return self._without_broken_lines(*block[0], quads)

    def _without_broken_lines(self, first: int, lines: list[bytes], error: Exception) -> list[Quad]:
        """Of a Turtle statement with a line for each value, the other values are kept."""
        self.faults.append(f"the first is at line {first + self._line_of(error, lines)}: {_described(error)}")
        for _ in range(_MOST_BROKEN_LINES_OF_A_STATEMENT):
            broken = self._line_of(error, lines)
            if not 0 < broken < len(lines):
                break
            lines = [*lines[:broken], *(lines[broken + 1 :] or [b"."])]
            if not isinstance(quads := self._attempt(lines), Exception):
                return quads
            error = quads
        return []

    def _attempt(self, lines: Iterable[bytes]) -> list[Quad] | Exception:
        try:
            return list(self._parse(self._prologue + b"".join(lines)))
        except _UNREADABLE as error:
            return error

    def _line_of(self, error: Exception, lines: list[bytes]) -> int:
        """Counted from 0, within the lines that were attempted."""
        if not isinstance(error, SyntaxError):
            return lines.index(max(lines, key=len))
        return max(0, (error.lineno or 0) - 1 - self._prologue.count(b"\n"))

    def _refusal(self, reason: str) -> InputError:
        return InputError(f"cannot read {self._name} as {self._syntax.name}: {reason}")


def _described(error: Exception) -> str:
    if isinstance(error, SyntaxError):
        return re.sub(r"^Parser error [^:]*: ", "", error.msg)[:200]
    return "one term is longer than 16 MB"
