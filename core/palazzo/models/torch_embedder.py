"""Sentence vectors from sentence-transformers, on a GPU where PyTorch finds one."""

import threading
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import sentence_transformers
import torch
from tokenizers import Tokenizer

from palazzo.base.text import well_formed
from palazzo.models import model_config
from palazzo.models.catalogue import Model
from palazzo.models.embedder import Vectors, in_batches

# A search waits for at most one batch.
BATCH_TOKENS = 512
GPU_BATCH_TOKENS = 16_384


class TorchEmbedder:
    def __init__(self, model: Model, folder: Path) -> None:
        offered = {file.path for file in model.files}
        model_config.needed_files(offered, lambda path: model_config.read_settings(folder / path), prefer_onnx=False)
        self._model = sentence_transformers.SentenceTransformer(
            str(folder),
            local_files_only=True,
            trust_remote_code=False,
            model_kwargs={"use_safetensors": True, "dtype": torch.float32},
        )
        self._model.max_seq_length = model.max_tokens
        self._batch_tokens = BATCH_TOKENS if self._model.device.type == "cpu" else GPU_BATCH_TOKENS
        self._query_prompt, self._passage_prompt = model_config.prompts_of(model.name, folder)
        # The model's own tokenizer is not safe across threads, so counting has a copy.
        self._counter = Tokenizer.from_str(self._model.tokenizer.backend_tokenizer.to_str())
        self._counter.no_padding()
        self._counter.no_truncation()
        self._lock = threading.Lock()
        self.max_tokens = model.max_tokens - self.count_tokens(self._passage_prompt) + self.count_tokens("")

    def count_tokens(self, text: str) -> int:
        return len(self._counter.encode(well_formed(text)))

    def embed_passages(self, texts: Sequence[str], between_batches: Callable[[], None]) -> Vectors:
        def run(batch: list[int]) -> Vectors:
            between_batches()
            return self._run([texts[index] for index in batch], self._passage_prompt)

        return in_batches([self.count_tokens(text) for text in texts], self._batch_tokens, run)

    def embed_query(self, text: str) -> Vectors:
        return self._run([text], self._query_prompt).ravel()

    def _run(self, texts: list[str], prompt: str) -> Vectors:
        with self._lock:
            vectors = self._model.encode(
                list(map(well_formed, texts)),
                prompt=prompt,
                batch_size=len(texts),
                normalize_embeddings=True,
                show_progress_bar=False,
            )
        return np.asarray(vectors, np.float32)
