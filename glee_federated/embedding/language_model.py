"""The language model. Importing this module takes seconds."""

import os
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers
from numpy.typing import NDArray

from glee_federated.errors import ModelError
from glee_federated.settings.schema import ModelSettings

_LONGEST_TEXT = 48  # tokens
_TOKENS_A_BATCH = 1024


class LanguageModel:
    """The mean of the last layer's token vectors."""

    def __init__(self, settings: ModelSettings) -> None:
        transformers.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
        transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
        # Fetching and scoring go on beside the model, and its threads spin while they wait for a core.
        torch.set_num_threads(max(1, min(torch.get_num_threads(), (os.cpu_count() or 1) - 1)))
        # oneDNN compiles a kernel for each shape of batch. Its default of 1,024 kept takes 600 MB.
        for variable in ("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "LRU_CACHE_CAPACITY"):
            os.environ.setdefault(variable, "64")
        name = settings.name
        if name.startswith((".", "/", "~")):
            name = str(Path(name).expanduser())
            if not Path(name).is_dir():
                raise ModelError(f"cannot load the model: there is no folder {name}")
        try:
            self._device = _device(settings.device)
            dtype = _dtype(settings.precision, self._device)
            self._tokenizer = _pretrained(transformers.AutoTokenizer, name)
            # On texts of a few tokens, the fused attention takes three times as long as the plain one.
            self._model = (
                _pretrained(transformers.AutoModel, name, dtype=dtype, attn_implementation="eager")
                .to(self._device)
                .eval()
            )
        except (OSError, ValueError, RuntimeError, AssertionError) as error:
            cause = str(error).strip().partition("\n")[0][:200]
            raise ModelError(f"cannot load the model {settings.name!r}: {cause}") from error

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        encoded = self._tokenizer(
            list(texts),
            truncation=True,
            max_length=_LONGEST_TEXT,
            return_attention_mask=False,
            return_token_type_ids=False,
        )["input_ids"]
        # Batches of one length need no padding, so a text's vector does not depend on its company.
        by_length = defaultdict(list)
        for position, ids in enumerate(encoded):
            by_length[len(ids)].append(position)
        vectors = np.zeros((len(texts), self._model.config.hidden_size), np.float32)
        with torch.inference_mode():
            for length, positions in by_length.items():
                step = _TOKENS_A_BATCH // length
                for start in range(0, len(positions), step):
                    batch = positions[start : start + step]
                    ids = torch.tensor([encoded[position] for position in batch], device=self._device)
                    states = self._model(input_ids=ids).last_hidden_state
                    vectors[batch] = states.float().mean(dim=1).cpu().numpy()
        return vectors


def _pretrained(loader: Any, name: str, **options: Any) -> Any:
    """From the local copy if there is one, which saves a round of requests to the hub."""
    try:
        return loader.from_pretrained(name, local_files_only=True, **options)
    except (OSError, ValueError):
        return loader.from_pretrained(name, **options)


def _device(name: str) -> torch.device:
    return torch.device(name if name != "auto" else "cuda" if torch.cuda.is_available() else "cpu")


def _dtype(precision: str, device: torch.device) -> torch.dtype:
    native = device.type == "cpu" and torch.cpu._is_avx512_bf16_supported()
    return torch.bfloat16 if precision == "bfloat16" or (precision == "auto" and native) else torch.float32
