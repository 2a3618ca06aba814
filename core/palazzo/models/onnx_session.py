"""A model's tokenizer and its graph on ONNX Runtime."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from palazzo.models.embedder import Vectors

# The output of an export that does its own pooling.
POOLED = "sentence_embedding"


def load_tokenizer(folder: Path) -> Tokenizer:
    tokenizer = Tokenizer.from_buffer((folder / "tokenizer.json").read_bytes())
    tokenizer.no_padding()
    tokenizer.no_truncation()
    return tokenizer


def padded(rows: Sequence[Sequence[int]]) -> np.ndarray[tuple[int, int], np.dtype[np.int64]]:
    table = np.zeros((len(rows), max(map(len, rows))), np.int64)
    for number, row in enumerate(rows):
        table[number, : len(row)] = row
    return table


class OnnxSession:
    """Each call uses one core: several callers beat one call with several threads."""

    def __init__(self, graph: Path) -> None:
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_mem_pattern = False  # It keeps a plan for every shape of batch.
        self._session = onnxruntime.InferenceSession(str(graph), options, ["CPUExecutionProvider"])
        self._inputs = [declared.name for declared in self._session.get_inputs()]
        outputs = [declared.name for declared in self._session.get_outputs()]
        self.is_pooled = POOLED in outputs
        self._output = POOLED if self.is_pooled else outputs[0]

    def run(self, tokens: Sequence[Sequence[int]], segments: Sequence[Sequence[int]] = ()) -> Vectors:
        """The model's output for a batch. `segments` tell the two texts of a pair apart."""
        ids = padded(tokens)
        offered = {
            "input_ids": ids,
            "attention_mask": padded([[1] * len(row) for row in tokens]),
            "token_type_ids": padded(segments) if segments else np.zeros_like(ids),
        }
        return np.asarray(self._session.run([self._output], {name: offered[name] for name in self._inputs})[0])
