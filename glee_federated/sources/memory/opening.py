"""Making a source of a file, or of data that a program hands over."""

from collections.abc import Sequence
from hashlib import blake2b

from glee_federated.errors import InputError
from glee_federated.model.entity import Record
from glee_federated.sources.memory.files import DataFile
from glee_federated.sources.memory.loading import load_file, read_quads
from glee_federated.sources.memory.source import MemorySource
from glee_federated.sources.services import Services


def open_file(file: DataFile, profile: str | None, services: Services) -> MemorySource:
    def select(query: str) -> list[str]:
        from glee_federated.sources.memory import selecting
        from glee_federated.sources.memory.parsing import parsed

        return selecting.select(parsed(file, selecting.store_of, lambda _: None), query)

    contents, shelf = load_file(file, profile, services)
    for notice in contents.summary.notices:
        services.notify(notice)
    chosen = contents.summary.profile
    name = file.place if services.settings.profiles[chosen].survey else chosen
    return MemorySource(contents, services, name, shelf=shelf, select=None if file.is_table else select)


def open_records(records: Sequence[Record], name: str, services: Services) -> MemorySource:
    if not records:
        raise InputError(f"{name} has no usable entities: it has no rows")
    return MemorySource.of_records(records, services, name)


def open_quads(written: bytes, name: str, services: Services) -> MemorySource:
    # rdflib writes its statements in no fixed order.
    quads = b"\n".join(sorted(written.split(b"\n")))

    def select(query: str) -> list[str]:
        from pyoxigraph import RdfFormat, parse

        from glee_federated.sources.memory import selecting

        return selecting.select(selecting.store_of(parse(quads, RdfFormat.N_QUADS, lenient=True)), query)

    contents = read_quads(quads, name, blake2b(quads, digest_size=12).hexdigest(), None, services.settings)
    for notice in contents.summary.notices:
        services.notify(notice)
    return MemorySource(contents, services, name, select=select)
