"""BERT's forward pass in numpy, which saves the seconds that importing torch takes.

The matrix products are NumKong's. BLAS rounds a row differently by its place in the matrix, so a text's
vector would depend on the other texts of its batch.
"""

import json
import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from itertools import chain, groupby
from pathlib import Path
from typing import Any, Literal

import numkong
import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from scipy import sparse
from tokenizers import Tokenizer

from glee_federated.embedding.vectors import LONGEST_TEXT, Vector

FILES = ("config.json", "tokenizer.json", "model.safetensors")
_TOKENS_A_BATCH = 512
_MOST_THREADS = 8
_ROWS_IN_CACHE = 32
_WORDS = "embeddings.word_embeddings.weight"


def is_supported(folder: Path) -> bool:
    """Whether the folder holds a plain BERT encoder in float32, under the names that `Bert` reads."""
    config = json.loads((folder / "config.json").read_bytes())
    plain = {"hidden_act": "gelu", "position_embedding_type": "absolute", "is_decoder": False}
    if config.get("model_type") != "bert" or any(config.get(key, plain[key]) != plain[key] for key in plain):
        return False
    with safe_open(folder / "model.safetensors", "np") as tensors:
        names = set(tensors.keys())
        return {_WORDS, "embeddings.LayerNorm.weight"} <= names and tensors.get_slice(
            _WORDS
        ).get_dtype() == "F32"


class Bert:
    def __init__(self, folder: Path, precision: Literal["float32", "bfloat16"]) -> None:
        """`precision` is that of the matrix products' factors. All else is in float32."""
        self._precision = precision
        self._config = json.loads((folder / "config.json").read_bytes())
        self._tensors: Any = safe_open(folder / "model.safetensors", "np")
        try:
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        except Exception as error:  # The library raises nothing narrower.
            raise ValueError(f"tokenizer.json is damaged: {error}") from error
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(LONGEST_TEXT)
        self.width: int = self._config["hidden_size"]
        self.vocabulary_size: int = self._config["vocab_size"]

    def embed(self, texts: Sequence[str]) -> Vector:
        """The mean of the last layer's token vectors, for each text."""
        tokens = [each.ids for each in self._tokenizer.encode_batch_fast(list(texts))]
        vectors = np.zeros((len(texts), self.width), np.float32)

        def fill(batch: list[int]) -> None:
            vectors[batch] = self._forward([tokens[position] for position in batch])

        with ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS)) as threads:
            list(threads.map(fill, _batches(tokens)))
        return vectors

    def embed_tokens(self, texts: Sequence[str]) -> Vector:
        """The sum of each text's rows in the model's table of tokens. No layer is run."""
        encoded = self._tokenizer.encode_batch_fast(list(texts), add_special_tokens=False)
        tokens = [each.ids for each in encoded]
        ids = np.fromiter(chain.from_iterable(tokens), np.int64)
        starts = np.cumsum([0, *map(len, tokens)])
        counts = sparse.csr_array(
            (np.ones(len(ids), np.float32), ids, starts), (len(texts), len(self._words))
        )
        return np.asarray(counts @ self._words)

    @cached_property
    def _words(self) -> Vector:
        return np.asarray(self._tensors.get_tensor(_WORDS))

    @cached_property
    def _weights(self) -> dict[str, Any]:
        weights = {}
        for name in set(self._tensors.keys()) - {_WORDS}:
            tensor = self._tensors.get_tensor(name)
            is_dense = name.startswith("encoder.") and tensor.ndim == 2
            weights[name] = numkong.dots_pack(numkong.astype(tensor, self._precision)) if is_dense else tensor
        return weights

    def _forward(self, tokens: list[list[int]]) -> Vector:
        """The texts come in order of length. Their tokens are the rows of one matrix, with no padding."""
        lengths = np.array([len(each) for each in tokens])
        starts = np.cumsum(lengths) - lengths
        places = np.arange(lengths.sum()) - np.repeat(starts, lengths)
        # Row by row, because a multilingual table is 400 MB.
        words = self._tensors.get_slice(_WORDS)
        states = np.array([words[token] for token in chain.from_iterable(tokens)])
        states += self._weights["embeddings.token_type_embeddings.weight"][0]
        states += self._weights["embeddings.position_embeddings.weight"][places]
        states = self._normalised(states, "embeddings")
        for number in range(self._config["num_hidden_layers"]):
            layer = f"encoder.layer.{number}"
            attended = self._attention(states, lengths, f"{layer}.attention.self")
            states += self._dense(attended, f"{layer}.attention.output.dense")
            states = self._normalised(states, f"{layer}.attention.output")
            widened = _gelu(self._dense(states, f"{layer}.intermediate.dense"))
            states += self._dense(widened, f"{layer}.output.dense")
            states = self._normalised(states, f"{layer}.output")
        return np.asarray(np.add.reduceat(states, starts) / lengths[:, None], np.float32)

    def _attention(self, states: Vector, lengths: NDArray[np.int64], name: str) -> Vector:
        heads = self._config["num_attention_heads"]
        projected = [self._dense(states, f"{name}.{part}") for part in ("query", "key", "value")]
        projected[0] *= (self.width // heads) ** -0.5
        attended, start = np.zeros_like(states), 0
        for length, texts in zip(*np.unique(lengths, return_counts=True), strict=True):
            rows = slice(start, start := start + length * texts)
            query, key, value, result = (
                each[rows].reshape(texts, length, heads, -1).swapaxes(1, 2) for each in (*projected, attended)
            )
            scores = query @ key.swapaxes(2, 3)
            scores = np.exp(scores - scores.max(axis=-1, keepdims=True))
            result[:] = (scores / scores.sum(axis=-1, keepdims=True)) @ value
        return attended

    def _dense(self, states: Vector, name: str) -> Vector:
        factors = numkong.astype(states, self._precision)
        result = np.asarray(numkong.dots_packed(factors, self._weights[f"{name}.weight"]), np.float32)
        result += self._weights[f"{name}.bias"]
        return result

    def _normalised(self, states: Vector, name: str) -> Vector:
        """Layer normalisation, in place."""
        states -= states.mean(axis=1, keepdims=True)
        variance = np.square(states).mean(axis=1, keepdims=True)
        states /= np.sqrt(variance + self._config.get("layer_norm_eps", 1e-12))
        states *= self._weights[f"{name}.LayerNorm.weight"]
        states += self._weights[f"{name}.LayerNorm.bias"]
        return states


def _batches(tokens: list[list[int]]) -> Iterator[list[int]]:
    """Positions of the texts, shortest first, about `_TOKENS_A_BATCH` tokens at a time."""
    order = sorted(range(len(tokens)), key=lambda position: len(tokens[position]))
    numbers = np.cumsum([len(tokens[position]) for position in order]) // _TOKENS_A_BATCH
    for _, batch in groupby(zip(numbers.tolist(), order, strict=True), key=lambda each: each[0]):
        yield [position for _, position in batch]


def _gelu(values: Vector) -> Vector:
    """GELU to within 0.00003, in place. A polynomial under tanh is several times as fast as scipy's erf."""
    for start in range(0, len(values), _ROWS_IN_CACHE):
        block = values[start : start + _ROWS_IN_CACHE]
        square = np.minimum(np.square(block), 50)
        gate = np.tanh(block * (0.797507884 + square * (0.037005646 - 0.000351517 * square)))
        block *= 0.5 + 0.5 * gate
    return values
