"""Reading a file or an rdflib graph into the contents of a source, by way of the cache if it is large."""

import re
import threading
from typing import TYPE_CHECKING

from glee_federated.cache.disk import digest
from glee_federated.collector import in_bulk
from glee_federated.errors import InputError
from glee_federated.settings.paths import code_digest
from glee_federated.settings.schema import Settings
from glee_federated.sources.memory.contents import Contents, Summary, contents_of_records
from glee_federated.sources.memory.files import DataFile
from glee_federated.sources.memory.storage import Shelf, as_arrays, from_arrays
from glee_federated.sources.services import Services
from glee_federated.sources.sparql.vocabulary import Vocabulary
from glee_federated.sources.survey import surveyed

if TYPE_CHECKING:
    from glee_federated.sources.memory.triples import Triples

# A smaller file is read again in about the time that it takes to open a stored copy.
_SMALLEST_CACHED = 2**19
# From this size on, reading takes seconds: the user is told, and worker processes pay.
_SMALLEST_SLOW = 2**22
# One file may be in use with several profiles or settings.
_VERSIONS_KEPT = 3
_OPTION = re.compile(r"--(column|sheet|encoding|date-order|decimal)(?: (cp1252|dmy|mdy|point|comma))?")
# Two threads that read at once only fight over the interpreter.
_READING = threading.Lock()


def reading_digest(settings: Settings) -> str:
    """Changes with the code and the settings that shape the records."""
    shaping = settings.model_dump(include={"profiles", "prefixes", "units"})
    code = code_digest("sources", "tables", "text", "model")
    return digest(code, shaping, settings.alignment.languages, settings.bounds.per_property)


def load_file(file: DataFile, profile: str | None, services: Services) -> tuple[Contents, Shelf | None]:
    """The file's contents and, if it is large, where they are kept."""
    settings, size = services.settings, file.path.stat().st_size
    if size < _SMALLEST_CACHED:
        return _read_file(file, profile, settings), None
    version = digest(file.content_digest, profile, reading_digest(settings))
    shelf = Shelf(
        services.cache.folder / "stores" / digest(file.place) / version, is_large=size >= _SMALLEST_SLOW
    )
    if shelf.is_large and shelf.read("contents") is None:
        services.notify(f"Loading {file.path.name}; later runs reuse it.")
        if services.processes.count:
            services.processes.run(_store, file, profile, settings, shelf)
    return _stored(file, profile, settings, shelf), shelf


def _store(file: DataFile, profile: str | None, settings: Settings, shelf: Shelf) -> None:
    _stored(file, profile, settings, shelf)


def _stored(file: DataFile, profile: str | None, settings: Settings, shelf: Shelf) -> Contents:
    """The contents from the shelf, where they are first put if need be."""
    with shelf.locked("contents"), in_bulk():
        if (arrays := shelf.read("contents")) is not None:
            return from_arrays(arrays)
        contents = _read_file(file, profile, settings)
        shelf.clear_older_versions(_VERSIONS_KEPT)
        shelf.write("contents", as_arrays(contents))
        return contents


def read_quads(quads: bytes, name: str, identity: str, profile: str | None, settings: Settings) -> Contents:
    from pyoxigraph import RdfFormat, parse

    from glee_federated.sources.memory.triples import Triples

    with _READING, in_bulk():
        triples = Triples.of(parse(quads, RdfFormat.N_QUADS, lenient=True))
        return _read_triples(triples, name, Summary(identity, profile or ""), settings)


def _read_file(file: DataFile, profile: str | None, settings: Settings) -> Contents:
    with _READING, in_bulk():
        summary = Summary(file.content_digest, profile or "")
        return (_read_table if file.is_table else _read_graph)(file, summary, settings)


def _read_table(file: DataFile, summary: Summary, settings: Settings) -> Contents:
    from glee_federated.tables.reading import read_table

    notices: list[str] = []
    try:
        records = read_table(file.path, settings, file.reading, notices.append).records()
    except InputError as error:
        raise InputError(_advising_a_fragment(str(error), file)) from None
    summary.notices += [_advising_a_fragment(notice, file) for notice in notices]
    if not records:
        raise InputError(f"{file.path.name} has no usable entities: it has no rows")
    summary.profile = summary.profile or "generic"
    return contents_of_records(records, summary)


def _advising_a_fragment(message: str, file: DataFile) -> str:
    """An option cannot say which side it is for, so "--sheet" becomes "a.xlsx#sheet=…"."""
    return _OPTION.sub(lambda found: f"{file.path.name}#{found[1]}={found[2] or '…'}", message)


def _read_graph(file: DataFile, summary: Summary, settings: Settings) -> Contents:
    from glee_federated.sources.memory.parsing import parsed
    from glee_federated.sources.memory.triples import Triples

    triples = parsed(file, Triples.of, summary.notices.append)
    if triples.starting_with("file:"):
        # Relative IRIs make a copy in another place another graph.
        summary.identity = digest(summary.identity, file.path.as_uri())
    return _read_triples(triples, file.path.name, summary, settings)


def _read_triples(triples: "Triples", name: str, summary: Summary, settings: Settings) -> Contents:
    from glee_federated.sources.memory.building import contents_of_triples
    from glee_federated.sources.memory.reshaping import reshaped
    from glee_federated.sources.memory.surveying import profile_name, text_properties

    if not len(triples.statements.subjects):
        raise InputError(f"{name} has no usable entities: it holds no statements")
    summary.profile = summary.profile or profile_name(triples, settings)
    given = profile = settings.profiles[summary.profile]
    if profile.namespace and profile.namespace.startswith("http://"):
        # Browsers show https://, and so people write it.
        site = profile.namespace.split("/")[2]
        triples = triples.respelled(f"https://{site}/", f"http://{site}/")
    if profile.survey:
        triples = reshaped(triples, settings.bounds.per_property)
        profile = surveyed(profile, text_properties(triples, profile))
        summary.surveyed = {key: value for key, value in profile if value != getattr(given, key)}
    contents = contents_of_triples(
        triples, Vocabulary(profile, settings.alignment.languages), settings, summary, name
    )
    if not any(contents.records[node] for node in contents.candidates):
        wanted = f"an IRI that starts with {profile.namespace}" if profile.namespace else "an IRI"
        raise InputError(f"{name} has no usable entities: nothing that it describes has {wanted}")
    return contents
