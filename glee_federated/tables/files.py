"""Reading a whole file within a limit, and writing one whole or not at all."""

import codecs
import gzip
import logging
import os
import re
import secrets
import shutil
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import NamedTuple, TextIO

from glee_federated.errors import InputError, StorageError

LARGEST_MB = 256
MOST_ROWS, MOST_COLUMNS, MOST_CELLS = 2_000_000, 16_384, 30_000_000
STANDARD_STREAM = "-"
RDF_SUFFIXES = (".nt", ".nq", ".ttl", ".trig", ".n3", ".jsonld", ".rdf", ".owl")
ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_RDF = re.compile(
    rb'^(?:\xef\xbb\xbf)?(?:@prefix |(?i:prefix) \w*: *<|<\S+>[ \t]+<\S+>[ \t]+[<"_].*\.\s*$)'
    rb'|<rdf:RDF\b|"@context" *:',
    re.MULTILINE,
)
# UTF-32's mark starts with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# Where notices about a file go, unless the caller takes them.
LOG = logging.getLogger("glee_federated").warning


class File(NamedTuple):
    name: str
    # In lower case, and without a final .gz.
    suffix: str
    content: bytes

    @property
    def is_workbook(self) -> bool:
        return self.content.startswith((ZIP, _OLD_EXCEL))

    @property
    def is_rdf(self) -> bool:
        return self.suffix in RDF_SUFFIXES or (
            not self.is_workbook and _RDF.search(self.content[:10_000]) is not None
        )

    def text(self, encoding: str | None = None) -> str:
        """In the encoding that a byte-order mark names, or else in `encoding`, if that is an option."""
        advice = "save it as UTF-8" + (", or name its encoding, as in --encoding cp1252" if encoding else "")
        marked = (name for mark, name in _MARKS.items() if self.content.startswith(mark))
        encoding = next(marked, encoding or "utf-8")
        try:
            text = self.content.decode(encoding).removeprefix("\N{BYTE ORDER MARK}")
        except UnicodeDecodeError as error:
            line = self.content.count(b"\n", 0, error.start) + 1
            raise InputError(f"{self.name}, line {line}: this is not {encoding} text; {advice}") from None
        except LookupError:
            raise InputError(f"--encoding: there is no text encoding {encoding!r}") from None
        if "\0" in text:
            raise InputError(f"{self.name} is not {encoding} text; {advice.replace('cp1252', 'utf-16-le')}")
        return text


def read_file(path: str | os.PathLike[str], name: str | None = None) -> File:
    """A file, unpacked if its name ends in .gz. `-` is standard input, and `name` is for messages."""
    given, piped = Path(path), os.fspath(path) == STANDARD_STREAM
    name, packed = name or ("standard input" if piped else str(given)), given.suffix.lower() == ".gz"
    try:
        with (
            nullcontext(sys.stdin.buffer) if piped else (gzip.open if packed else open)(given, "rb") as stream
        ):
            check_size(name, 0 if piped else given.stat().st_size)
            content = stream.read(LARGEST_MB * 2**20 + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"cannot read {name}: {getattr(error, 'strerror', None) or error}") from None
    check_size(name, len(content))
    return File(name, Path(given.name.lower().removesuffix(".gz")).suffix, content)


def check_size(name: str, size: int) -> None:
    if size > LARGEST_MB * 2**20:
        raise InputError(f"{name} holds over {LARGEST_MB} MB; split it into smaller files")


def check_shape(name: str, rows: int = 0, columns: int = 0, cells: int = 0) -> None:
    if rows > MOST_ROWS:
        raise InputError(f"{name} has over {MOST_ROWS:,} rows; split it into smaller files")
    if columns > MOST_COLUMNS:
        raise InputError(f"{name} has over {MOST_COLUMNS:,} columns; keep those that describe the rows")
    if cells > MOST_CELLS:
        raise InputError(
            f"{name} has over {MOST_CELLS:,} cells, empty ones included; delete stray columns, or split it"
        )


@contextmanager
def atomic_file(path: str | os.PathLike[str]) -> Iterator[TextIO]:
    """A stream whose text takes the place of `path` if the block ends well, and only then."""
    given = Path(path)
    final = given.resolve()
    # A device or a named pipe cannot be replaced; it is written to.
    in_place = given.exists() and not given.is_file()
    draft = given if in_place else final.with_name(f".glee-{secrets.token_hex(6)}.tmp")
    try:
        stream = draft.open("w" if in_place else "x", encoding="utf-8", errors="replace", newline="")
    except OSError as error:
        raise InputError(f"cannot write {given}: {error.strerror}") from None
    try:
        with stream:
            if final.is_file() and not in_place:
                shutil.copymode(final, draft)
            yield stream
            if not in_place:
                stream.flush()
                os.fsync(stream.fileno())
        if not in_place:
            draft.replace(final)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise StorageError(f"cannot write {given}: {error.strerror}") from error
    finally:
        if not in_place:
            draft.unlink(missing_ok=True)
