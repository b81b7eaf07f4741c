"""Reading a whole file within a limit, and writing one whole or not at all."""

import gzip
import logging
import os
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
STANDARD_STREAM = "-"
# Where notices about a file go, unless the caller takes them.
LOG = logging.getLogger("glee_federated").warning


class File(NamedTuple):
    name: str
    # In lower case, and without a final .gz.
    suffix: str
    content: bytes

    def text(self, encoding: str = "utf-8") -> str:
        try:
            text = self.content.decode(encoding).removeprefix("\N{BYTE ORDER MARK}")
        except UnicodeDecodeError as error:
            line = self.content.count(b"\n", 0, error.start) + 1
            raise InputError(
                f"{self.name}, line {line}: this is not {encoding} text; save it as UTF-8"
            ) from None
        except LookupError:
            raise InputError(f"there is no text encoding {encoding!r}") from None
        if "\0" in text:
            raise InputError(f"{self.name} is not {encoding} text; save it as UTF-8")
        return text


def read_file(path: str | os.PathLike[str]) -> File:
    """A file, unpacked if its name ends in .gz. `-` is standard input."""
    given, piped = Path(path), os.fspath(path) == STANDARD_STREAM
    name, packed = "standard input" if piped else str(given), given.suffix.lower() == ".gz"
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
