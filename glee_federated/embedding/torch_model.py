"""Any encoder that transformers can run, on any device. Importing this module takes seconds."""

import os
from collections import defaultdict
from collections.abc import Sequence

import numpy as np
import torch
import transformers

from glee_federated.embedding.hub import ModelLocation
from glee_federated.embedding.vectors import LONGEST_TEXT, Vector

_TOKENS_A_BATCH = 1024


class TorchModel:
    """The mean of the last layer's token vectors."""

    def __init__(self, location: ModelLocation, device: str, precision: str) -> None:
        transformers.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
        transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
        # Fetching and scoring go on beside the model, and its threads spin while they wait for a core.
        torch.set_num_threads(max(1, min(torch.get_num_threads(), (os.cpu_count() or 1) - 1)))
        # oneDNN compiles a kernel for each shape of batch. Its default of 1,024 kept takes 600 MB.
        for variable in ("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "LRU_CACHE_CAPACITY"):
            os.environ.setdefault(variable, "64")
        self._device = _device(device)
        self._tokenizer = location.load(transformers.AutoTokenizer.from_pretrained)
        # On texts of a few tokens, the fused attention takes three times as long as the plain one.
        options = {"dtype": _dtype(precision, self._device), "attn_implementation": "eager"}
        self._model = location.load(transformers.AutoModel.from_pretrained, **options).to(self._device).eval()
        self.width: int = self._model.config.hidden_size

    def embed(self, texts: Sequence[str]) -> Vector:
        encoded = self._tokenizer(
            list(texts),
            truncation=True,
            max_length=LONGEST_TEXT,
            return_attention_mask=False,
            return_token_type_ids=False,
        )["input_ids"]
        # Batches of one length need no padding, so a text's vector does not depend on its company.
        by_length = defaultdict(list)
        for position, ids in enumerate(encoded):
            by_length[len(ids)].append(position)
        vectors = np.zeros((len(texts), self.width), np.float32)
        with torch.inference_mode():
            for length, positions in by_length.items():
                step = _TOKENS_A_BATCH // length
                for start in range(0, len(positions), step):
                    batch = positions[start : start + step]
                    ids = torch.tensor([encoded[position] for position in batch], device=self._device)
                    states = self._model(input_ids=ids).last_hidden_state
                    vectors[batch] = states.float().mean(dim=1).cpu().numpy()
        return vectors


def _device(name: str) -> torch.device:
    return torch.device(name if name != "auto" else "cuda" if torch.cuda.is_available() else "cpu")


def _dtype(precision: str, device: torch.device) -> torch.dtype:
    native = device.type == "cpu" and torch.cpu._is_avx512_bf16_supported()
    return torch.bfloat16 if precision == "bfloat16" or (precision == "auto" and native) else torch.float32
