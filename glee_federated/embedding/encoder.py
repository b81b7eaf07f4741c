"""Texts as unit vectors. Each text is embedded once, and the model is loaded only when it is needed."""

import asyncio
from collections.abc import Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from typing import Protocol

import numpy as np
from safetensors import SafetensorError

from glee_federated.cache.disk import Cache, digest
from glee_federated.cache.lookup import Deliver, Lookup
from glee_federated.embedding import bert
from glee_federated.embedding.hub import ModelLocation
from glee_federated.embedding.vectors import Vector, unit
from glee_federated.errors import ModelError
from glee_federated.settings.models import model_folder, model_identity, needs_torch
from glee_federated.settings.schema import Settings

_TEXTS_A_CALL = 2048
# A model with more tokens than this is multilingual. Only its layers bring two languages together.
_LARGEST_MONOLINGUAL_VOCABULARY = 60_000
# One thread, so that a model never blocks an event loop and never runs twice at once.
_WORKER = ThreadPoolExecutor(1, "glee-model")


class Model(Protocol):
    width: int

    def embed(self, texts: Sequence[str]) -> Vector: ...


class EncoderServices(Protocol):
    @property
    def settings(self) -> Settings: ...

    @property
    def cache(self) -> Cache: ...


class Encoder:
    def __init__(self, services: EncoderServices, *, multilingual: bool = False) -> None:
        settings = services.settings
        self._settings = model = settings.model
        name = model.multilingual if multilingual else model.name
        self._location = ModelLocation(name, model.revisions.get(name), settings.network.offline)
        self.is_default = name == model.name
        self.is_paper = settings.alignment.method == "paper"
        self._needs_torch = needs_torch(settings)
        self.fingerprint = digest(
            model_identity(model, name), model.device, model.precision, self._needs_torch
        )
        self._vectors: Lookup[bytes] = Lookup(
            services.cache, f"texts:{self.fingerprint}", bytes, self._embed, oldest=lambda: 0
        )
        self._model: Future[Model] | None = None

    def warm_up(self) -> Future[Model]:
        """Start loading the model, so that it overlaps with the first requests."""
        if self._model is None:
            options = self._settings.device, self._settings.precision, self._needs_torch
            self._model = _WORKER.submit(_load, self._location, *options, self.fingerprint)
        return self._model

    async def vectors(self, texts: Iterable[str]) -> dict[str, Vector]:
        """From the whole model, at about a millisecond for each text that is not in the cache."""
        stored = await self._vectors.get(texts)
        if not stored:
            return {}
        matrix = np.frombuffer(b"".join(stored.values()), np.float16).reshape(len(stored), -1)
        return dict(zip(stored, unit(matrix.astype(np.float32)), strict=True))

    async def rough_vectors(self, texts: Iterable[str]) -> dict[str, Vector]:
        """From the model's table of tokens alone, 100 times as fast. Compare them only with each other.

        They are the same as `vectors` for a model that torch runs, and for a multilingual one.
        """
        model = None if self._needs_torch else await self._loaded()
        if not isinstance(model, bert.Bert) or model.vocabulary_size > _LARGEST_MONOLINGUAL_VOCABULARY:
            return await self.vectors(texts)
        distinct = list(dict.fromkeys(texts))
        return dict(zip(distinct, unit(await asyncio.to_thread(model.embed_tokens, distinct)), strict=True))

    async def width(self) -> int:
        return len((await self.rough_vectors(["thing"]))["thing"])

    async def close(self) -> None:
        await self._vectors.close()

    async def _loaded(self) -> Model:
        return await asyncio.shield(asyncio.wrap_future(self.warm_up()))

    async def _embed(self, texts: Sequence[str], deliver: Deliver[bytes]) -> None:
        model = await self._loaded()
        for start in range(0, len(texts), _TEXTS_A_CALL):
            batch = texts[start : start + _TEXTS_A_CALL]
            matrix = await asyncio.wrap_future(_WORKER.submit(model.embed, batch))
            deliver({text: row.tobytes() for text, row in zip(batch, matrix.astype(np.float16), strict=True)})


@lru_cache(3)
def _load(location: ModelLocation, device: str, precision: str, with_torch: bool, fingerprint: str) -> Model:
    """The fingerprint is there so that a changed folder is loaded again."""
    try:
        if (named := model_folder(location.name)) and not named.is_dir():
            raise OSError(f"there is no folder {named}")
        folder = None if with_torch else location.folder_with(bert.FILES)
        if folder and bert.is_supported(folder):
            return bert.Bert(folder, "float32" if precision == "float32" else "bfloat16")

        from glee_federated.embedding.torch_model import TorchModel

        return TorchModel(location, device, precision)
    except (OSError, ValueError, RuntimeError, AssertionError, SafetensorError) as error:
        cause = str(error).strip().partition("\n")[0][:200]
        raise ModelError(f"cannot load the model {location.name!r}: {cause}") from error
