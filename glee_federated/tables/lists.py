"""What is to be aligned: a list of IRIs, or a table of names and values."""

from collections.abc import Callable
from os import PathLike

from glee_federated.errors import InputError
from glee_federated.model.entity import Record
from glee_federated.settings.schema import Settings
from glee_federated.tables.files import LOG
from glee_federated.tables.options import Reading
from glee_federated.tables.reading import read_table


def read_iris(path: str | PathLike[str]) -> list[str]:
    """The entries of a list as they are given. A malformed one stays, to be answered with an error."""
    sources = read_sources(path, source_given=True)
    iris = [each for each in sources if isinstance(each, str)]
    if len(iris) < len(sources):
        raise InputError(f"{path} is a table of names, and a list of IRIs is needed")
    return iris


def read_sources(
    path: str | PathLike[str],
    settings: Settings | None = None,
    reading: Reading | None = None,
    *,
    source_given: bool = False,
    notify: Callable[[str], None] = LOG,
) -> list[str | Record]:
    """One source for each row that is not empty, in order."""
    return read_table(path, settings, reading, notify, source_given=source_given).sources()
