"""Sentence vectors from ONNX Runtime. Each call uses one core: several callers beat one call with several threads."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from palazzo.models.catalogue import Model
from palazzo.models.embedder import Vectors
from palazzo.text import well_formed

# Larger batches fall out of the processor's cache and run slower.
BATCH_TOKENS = 256


class OnnxEmbedder:
    def __init__(self, model: Model, folder: Path) -> None:
        self.max_tokens = model.max_tokens
        self._tokenizer = Tokenizer.from_str((folder / "tokenizer.json").read_text(encoding="utf-8"))
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_mem_pattern = False  # It keeps a plan for every shape of batch.
        self._session = onnxruntime.InferenceSession(str(folder / model.onnx), options, ["CPUExecutionProvider"])
        self._inputs = [declared.name for declared in self._session.get_inputs()]

    def count_tokens(self, text: str) -> int:
        return len(self._tokenizer.encode(well_formed(text)))

    def embed_passages(self, texts: Sequence[str], between_batches: Callable[[], None]) -> Vectors:
        tokens = [self._tokens(text) for text in texts]
        vectors: dict[int, Vectors] = {}
        for batch in _batches(tokens):
            between_batches()
            vectors.update(zip(batch, self._run([tokens[index] for index in batch]), strict=True))
        return np.stack([vectors[index] for index in range(len(texts))])

    def embed_query(self, text: str) -> Vectors:
        return self._run([self._tokens(text)]).ravel()

    def _tokens(self, text: str) -> list[int]:
        ids: list[int] = self._tokenizer.encode(well_formed(text)).ids
        return ids if len(ids) <= self.max_tokens else [*ids[: self.max_tokens - 1], ids[-1]]

    def _run(self, batch: list[list[int]]) -> Vectors:
        ids = np.zeros((len(batch), max(map(len, batch))), np.int64)
        mask = np.zeros_like(ids)
        for row, tokens in enumerate(batch):
            ids[row, : len(tokens)] = tokens
            mask[row, : len(tokens)] = 1
        offered = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
        hidden = self._session.run(None, {name: offered[name] for name in self._inputs})[0]
        pooled = np.einsum("btd,bt->bd", hidden, mask.astype(np.float32))
        return np.asarray(pooled / np.linalg.norm(pooled, axis=1, keepdims=True).clip(1e-12), np.float32)


def _batches(tokens: list[list[int]]) -> Iterator[list[int]]:
    """Indexes of texts of like length, so that little time goes on padding."""
    batch: list[int] = []
    for index in sorted(range(len(tokens)), key=lambda index: len(tokens[index])):
        if batch and (len(batch) + 1) * len(tokens[index]) > BATCH_TOKENS:
            yield batch
            batch = []
        batch.append(index)
    if batch:
        yield batch
