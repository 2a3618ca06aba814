"""Sentence vectors from ONNX Runtime."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from palazzo.base.text import well_formed
from palazzo.models import model_config
from palazzo.models.catalogue import Model
from palazzo.models.embedder import Vectors, in_batches, unit_length
from palazzo.models.onnx_session import OnnxSession, load_tokenizer, padded

# Larger batches fall out of the processor's cache and run slower.
BATCH_TOKENS = 256


class OnnxEmbedder:
    def __init__(self, model: Model, folder: Path) -> None:
        self._encode = _encoder(model, folder)
        self._query_prompt, self._passage_prompt = model_config.prompts_of(model.name, folder)
        self._takes_first_token = model.takes_first_token or model_config.takes_first_token(folder)
        self._limit = model.max_tokens
        self.max_tokens = model.max_tokens - self.count_tokens(self._passage_prompt) + self.count_tokens("")
        self._session = OnnxSession(folder / model.onnx)

    def count_tokens(self, text: str) -> int:
        return len(self._encode(well_formed(text)))

    def embed_passages(self, texts: Sequence[str], between_batches: Callable[[], None]) -> Vectors:
        tokens = [self._tokens(self._passage_prompt + text) for text in texts]

        def run(batch: list[int]) -> Vectors:
            between_batches()
            return self._run([tokens[index] for index in batch])

        return in_batches(list(map(len, tokens)), BATCH_TOKENS, run)

    def embed_query(self, text: str) -> Vectors:
        return self._run([self._tokens(self._query_prompt + text)]).ravel()

    def _tokens(self, text: str) -> list[int]:
        ids = self._encode(well_formed(text))
        return ids if len(ids) <= self._limit else [*ids[: self._limit - 1], ids[-1]]

    def _run(self, batch: list[list[int]]) -> Vectors:
        hidden = self._session.run(batch)
        if self._session.is_pooled:
            return unit_length(hidden)
        if self._takes_first_token:
            return unit_length(hidden[:, 0])
        mask = padded([[1] * len(tokens) for tokens in batch])
        return unit_length(np.einsum("btd,bt->bd", hidden, mask.astype(np.float32)))


def _encoder(model: Model, folder: Path) -> Callable[[str], list[int]]:
    if model.uses_sentencepiece:
        from palazzo.models import sentence_pieces

        return sentence_pieces.load(folder).encode
    tokenizer = load_tokenizer(folder)
    return lambda text: tokenizer.encode(text).ids
