"""Sentence vectors from ONNX Runtime. Each call uses one core: several callers beat one call with several threads."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from palazzo.base.text import well_formed
from palazzo.models import model_config
from palazzo.models.catalogue import Model
from palazzo.models.embedder import Vectors, in_batches, unit_length

# Larger batches fall out of the processor's cache and run slower.
BATCH_TOKENS = 256
# The output of an export that does its own pooling.
POOLED = "sentence_embedding"


class OnnxEmbedder:
    def __init__(self, model: Model, folder: Path) -> None:
        self._tokenizer = Tokenizer.from_str((folder / "tokenizer.json").read_text(encoding="utf-8"))
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self._query_prompt, self._passage_prompt = model_config.prompts_of(model.name, folder)
        self._takes_first_token = model_config.takes_first_token(folder)
        self._limit = model.max_tokens
        self.max_tokens = model.max_tokens - self.count_tokens(self._passage_prompt) + self.count_tokens("")
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_mem_pattern = False  # It keeps a plan for every shape of batch.
        self._session = onnxruntime.InferenceSession(str(folder / model.onnx), options, ["CPUExecutionProvider"])
        self._inputs = [declared.name for declared in self._session.get_inputs()]
        outputs = [declared.name for declared in self._session.get_outputs()]
        self._output = POOLED if POOLED in outputs else outputs[0]

    def count_tokens(self, text: str) -> int:
        return len(self._tokenizer.encode(well_formed(text)))

    def embed_passages(self, texts: Sequence[str], between_batches: Callable[[], None]) -> Vectors:
        tokens = [self._tokens(self._passage_prompt + text) for text in texts]

        def run(batch: list[int]) -> Vectors:
            between_batches()
            return self._run([tokens[index] for index in batch])

        return in_batches(list(map(len, tokens)), BATCH_TOKENS, run)

    def embed_query(self, text: str) -> Vectors:
        return self._run([self._tokens(self._query_prompt + text)]).ravel()

    def _tokens(self, text: str) -> list[int]:
        ids: list[int] = self._tokenizer.encode(well_formed(text)).ids
        return ids if len(ids) <= self._limit else [*ids[: self._limit - 1], ids[-1]]

    def _run(self, batch: list[list[int]]) -> Vectors:
        ids = np.zeros((len(batch), max(map(len, batch))), np.int64)
        mask = np.zeros_like(ids)
        for row, tokens in enumerate(batch):
            ids[row, : len(tokens)] = tokens
            mask[row, : len(tokens)] = 1
        offered = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
        hidden = self._session.run([self._output], {name: offered[name] for name in self._inputs})[0]
        if self._output == POOLED:
            return unit_length(hidden)
        if self._takes_first_token:
            return unit_length(hidden[:, 0])
        return unit_length(np.einsum("btd,bt->bd", hidden, mask.astype(np.float32)))
