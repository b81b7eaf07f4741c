"""Building the index of a graph or a class, and importing embeddings made elsewhere."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from glee_federated.concurrency import overlapped
from glee_federated.embedding.encoder import Encoder
from glee_federated.embedding.entities import entity_vectors
from glee_federated.embedding.index import IndexWriter
from glee_federated.embedding.vectors import Vector
from glee_federated.errors import InputError
from glee_federated.sources.indexes import imported_folder, index_folder
from glee_federated.sources.protocol import EntitySource

_CHUNK = 3000
# Enough that there is work to do while a chunk is fetched.
_CHUNKS_AT_ONCE = 5


async def index_entities(
    graph: EntitySource,
    encoder: Encoder,
    iris: Sequence[str],
    class_iri: str | None,
    progress: Callable[[int, int], None],
) -> int:
    """Returns how many entities it holds. Records are cached, so a second try resumes."""
    # In a graph that names and types its entities, their neighbours find no more, and are most of the rows.
    read = graph.records if encoder.is_paper or graph.profile.survey else graph.outlines

    async def embedded(chunk: Sequence[str]) -> tuple[list[str], Vector]:
        records = await read(chunk)
        entities = [each for each in records.values() if each and not (each.redirects_to or each.merged_into)]
        entities.sort(key=lambda entity: entity.iri)
        classes = await graph.classes(sorted({iri for entity in entities for iri in entity.classes}), 1)
        return [entity.iri for entity in entities], await entity_vectors(entities, classes, encoder)

    writer = IndexWriter()
    held, remaining = 0, len(iris)
    chunks = (iris[start : start + _CHUNK] for start in range(0, len(iris), _CHUNK))
    async for found, vectors in overlapped(map(embedded, chunks), _CHUNKS_AT_ONCE):
        if found:
            writer.add(found, vectors)
        progress(min(_CHUNK, remaining), len(iris))
        held, remaining = held + len(found), remaining - _CHUNK
    if held:
        writer.save(index_folder(graph, class_iri))
    return held


def import_embeddings(graph: EntitySource, path: Path, iris: Sequence[str]) -> None:
    """Row i of the `.npy` file is the vector of `iris[i]`."""
    try:
        vectors = np.load(path, mmap_mode="r", allow_pickle=False)
    except (OSError, ValueError, EOFError) as error:
        raise InputError(f"cannot read {path} as a .npy array: {error}") from None
    if (
        not isinstance(vectors, np.ndarray)
        or vectors.ndim != 2
        or vectors.dtype.kind not in "fi"
        or not vectors.size
    ):
        raise InputError(f"{path} must hold one row of numbers for each entity")
    if len(vectors) != len(iris) or len(set(iris)) != len(iris):
        raise InputError(f"{path} has {len(vectors)} rows, but the list has {len(set(iris))} different IRIs")
    writer = IndexWriter()
    for start in range(0, len(iris), _CHUNK):
        rows = vectors[start : start + _CHUNK].astype(np.float32)
        if not np.isfinite(rows).all():
            raise InputError(f"{path} holds a value that is not a number")
        writer.add(iris[start : start + _CHUNK], rows)
    writer.save(imported_folder(graph))
