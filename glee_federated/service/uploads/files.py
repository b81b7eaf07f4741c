"""Uploaded files, which wait under GLEE_HOME until they are linked."""

import re
import secrets
import shutil
import time
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from fastapi import HTTPException

from glee_federated.errors import StorageError
from glee_federated.explain.printable import printable
from glee_federated.service.limits import UPLOAD_DAYS, WAITING_UPLOADS

_ID = re.compile(r"[0-9a-f]{32}")
_SUFFIXES = re.compile(r"(\.[a-z0-9]{1,8})?(\.gz)?$")


class Upload(NamedTuple):
    """`name` is what the user called the file. It is shown, and is never part of a path."""

    id: str
    name: str
    path: Path


def store_upload(home: Path, name: str, content: BinaryIO) -> Upload:
    if len(waiting_uploads(home)) >= WAITING_UPLOADS:
        raise HTTPException(429, f"{WAITING_UPLOADS} uploads are waiting to be linked; discard some first.")
    folder = home / "uploads" / secrets.token_hex(16)
    suffixes = _SUFFIXES.search(name.lower())
    upload = Upload(folder.name, printable(name[-200:]), folder / f"table{suffixes[0] if suffixes else ''}")
    try:
        folder.mkdir(mode=0o700, parents=True)
        with upload.path.open("wb") as file:
            shutil.copyfileobj(content, file)
        # Written last, so that an upload is listed only when it is whole.
        (folder / "name").write_text(upload.name, "utf-8", errors="replace")
    except OSError as error:
        discard_upload(upload)
        raise StorageError(f"cannot keep the upload in {folder.parent}: {error.strerror}") from error
    return upload


def find_upload(home: Path, upload_id: str) -> Upload:
    if _ID.fullmatch(upload_id) and (upload := _read(home / "uploads" / upload_id)):
        return upload
    raise HTTPException(404, "There is no such upload. It was linked or discarded, or it has expired.")


def waiting_uploads(home: Path) -> list[Upload]:
    """Also deletes those that have expired."""
    found = []
    for folder in filter(lambda each: _ID.fullmatch(each.name), (home / "uploads").glob("*")):
        with suppress(FileNotFoundError):
            if time.time() - folder.stat().st_mtime > UPLOAD_DAYS * 86400:
                shutil.rmtree(folder, ignore_errors=True)
            elif upload := _read(folder):
                found.append(upload)
    return sorted(found, key=lambda each: each.name)


def discard_upload(upload: Upload) -> None:
    shutil.rmtree(upload.path.parent, ignore_errors=True)


def _read(folder: Path) -> Upload | None:
    try:
        return Upload(folder.name, (folder / "name").read_text("utf-8"), next(folder.glob("table*")))
    except (FileNotFoundError, StopIteration):
        return None
