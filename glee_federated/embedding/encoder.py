"""Texts as unit vectors. Each text is embedded once, and the model is loaded only when one is new."""

import asyncio
from collections.abc import Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from glee_federated.cache.disk import Cache, digest
from glee_federated.cache.lookup import Deliver, Lookup
from glee_federated.settings.schema import ModelSettings

if TYPE_CHECKING:
    from glee_federated.embedding.language_model import LanguageModel

Vector = NDArray[np.float32]

_TEXTS_A_CALL = 2048
# One thread, so that a model never blocks an event loop and never runs twice at once.
_WORKER = ThreadPoolExecutor(1, "glee-model")


@lru_cache(2)
def _loaded(settings: ModelSettings) -> "LanguageModel":
    from glee_federated.embedding.language_model import LanguageModel

    return LanguageModel(settings)


class Encoder:
    def __init__(self, settings: ModelSettings, cache: Cache) -> None:
        self._settings = settings
        self.fingerprint = digest(settings)
        self._vectors: Lookup[bytes] = Lookup(
            cache, f"texts:{self.fingerprint}", bytes, self._embed, oldest=lambda: 0
        )
        self._model: Future[LanguageModel] | None = None

    def warm_up(self) -> "Future[LanguageModel]":
        """Start loading the model, so that it overlaps with the first requests."""
        if self._model is None:
            self._model = _WORKER.submit(_loaded, self._settings)
        return self._model

    async def vectors(self, texts: Iterable[str]) -> dict[str, Vector]:
        stored = await self._vectors.get(texts)
        if not stored:
            return {}
        matrix = np.frombuffer(b"".join(stored.values()), np.float16).reshape(len(stored), -1)
        return dict(zip(stored, unit(matrix.astype(np.float32)), strict=True))

    async def width(self) -> int:
        return len((await self.vectors(["thing"]))["thing"])

    async def close(self) -> None:
        await self._vectors.close()

    async def _embed(self, texts: Sequence[str], deliver: Deliver[bytes]) -> None:
        model = await asyncio.shield(asyncio.wrap_future(self.warm_up()))
        for start in range(0, len(texts), _TEXTS_A_CALL):
            batch = texts[start : start + _TEXTS_A_CALL]
            matrix = await asyncio.wrap_future(_WORKER.submit(model.embed, batch))
            deliver({text: row.tobytes() for text, row in zip(batch, matrix.astype(np.float16), strict=True)})


def unit(vectors: Vector) -> Vector:
    """Scaled to length 1 along the last axis; a zero vector stays zero."""
    lengths = np.sqrt((vectors * vectors).sum(axis=-1, keepdims=True))
    scaled: Vector = vectors / np.maximum(lengths, np.float32(1e-12))
    return scaled
