"""Building an 8-bit ONNX graph from a BERT's safetensors, with no PyTorch and little memory."""

import json
import mmap
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto, helper
from safetensors import safe_open

from palazzo.base.disk import make_private_folder, write_atomically
from palazzo.models.downloads import sha256_of

INPUTS = ("input_ids", "attention_mask", "token_type_ids")
DATA = "model.data"
ROWS_AT_A_TIME = 8192
# Processors without VNNI add products in 16 bits, which weights of the full 8 bits can overflow.
LARGEST_FACTOR = 63
_FUSED = "com.microsoft"


def ensure_built(folder: Path, graph: Path) -> None:
    """Build the graph from the model in `folder`, unless it is there and undamaged."""
    from filelock import FileLock

    data, seal = graph.with_name(DATA), graph.with_name("checksums")

    def checksums() -> bytes:
        return f"{sha256_of(graph)} {sha256_of(data)}".encode()

    with FileLock(make_private_folder(graph.parent) / ".lock"):
        if all(path.exists() for path in (graph, data, seal)) and seal.read_bytes() == checksums():
            return
        with data.open("wb") as stream:
            write_atomically(graph, _Builder(folder, stream).model())
        write_atomically(seal, checksums())


class _Builder:
    """Weights go straight to a file of their own, which ONNX Runtime maps into memory only as far as it reads them."""

    def __init__(self, folder: Path, data: BinaryIO) -> None:
        self._config = json.loads((folder / "config.json").read_bytes())
        self._file, self._data = folder / "model.safetensors", data
        self._is_classifier = self._config["architectures"] == ["BertForSequenceClassification"]
        self._prefix = "bert." if self._is_classifier else ""
        self._nodes: list[Any] = []
        self._tensors: list[Any] = []

    def model(self) -> bytes:
        hidden = self._embeddings()
        mask = self._node("Cast", "attention_mask", to=TensorProto.INT32)
        for number in range(self._config["num_hidden_layers"]):
            hidden = self._layer(f"{self._prefix}encoder.layer.{number}", hidden, mask)
        if self._is_classifier:
            first = self._node("Gather", hidden, self._small(np.array(0, np.int64)), axis=1)
            hidden = self._exact("classifier", self._node("Tanh", self._exact("bert.pooler.dense", first)))
        inputs = [helper.make_tensor_value_info(name, TensorProto.INT64, ["batch", "tokens"]) for name in INPUTS]
        outputs = [helper.make_tensor_value_info(hidden, TensorProto.FLOAT, None)]
        graph = helper.make_graph(self._nodes, "bert", inputs, outputs, self._tensors)
        operators = [helper.make_opsetid("", 17), helper.make_opsetid(_FUSED, 1)]
        return bytes(helper.make_model(graph, opset_imports=operators, ir_version=8).SerializeToString())

    def _embeddings(self) -> str:
        name = f"{self._prefix}embeddings"
        codes, scales = self._quantised_table(f"{name}.word_embeddings.weight")
        words = self._node("Cast", self._node("Gather", codes, "input_ids"), to=TensorProto.FLOAT)
        words = self._node("Mul", words, self._node("Gather", scales, "input_ids"))
        kinds = self._node("Gather", self._copied(f"{name}.token_type_embeddings.weight"), "token_type_ids")
        start, length = self._small(np.zeros(1, np.int64)), self._node("Shape", "input_ids", start=1)
        places = self._node("Slice", self._copied(f"{name}.position_embeddings.weight"), start, length)
        summed = self._node("Add", self._node("Add", words, kinds), places)
        return self._node("LayerNormalization", summed, *self._norm(name), epsilon=self._config["layer_norm_eps"])

    def _layer(self, name: str, hidden: str, mask: str) -> str:
        parts = [self._linear(f"{name}.attention.self.{part}", hidden) for part in ("query", "key", "value")]
        heads = self._config["num_attention_heads"]
        attended = self._node("MultiHeadAttention", *parts, "", mask, domain=_FUSED, num_heads=heads)
        hidden = self._output(f"{name}.attention.output", attended, hidden)
        inner = self._node("Gelu", self._linear(f"{name}.intermediate.dense", hidden), domain=_FUSED)
        return self._output(f"{name}.output", inner, hidden)

    def _output(self, name: str, value: str, residual: str) -> str:
        value, epsilon = self._linear(f"{name}.dense", value), self._config["layer_norm_eps"]
        return self._node("SkipLayerNormalization", value, residual, *self._norm(name), domain=_FUSED, epsilon=epsilon)

    def _norm(self, name: str) -> tuple[str, str]:
        return self._copied(f"{name}.LayerNorm.weight"), self._copied(f"{name}.LayerNorm.bias")

    def _linear(self, name: str, value: str) -> str:
        codes, scales = _quantised(self._read(f"{name}.weight"), LARGEST_FACTOR)
        factors = self._stored(codes.T), self._stored(scales.ravel()), "", self._copied(f"{name}.bias")
        return self._node("DynamicQuantizeMatMul", value, *factors, domain=_FUSED)

    def _exact(self, name: str, value: str) -> str:
        return self._node("Gemm", value, self._copied(f"{name}.weight"), self._copied(f"{name}.bias"), transB=1)

    def _quantised_table(self, name: str) -> tuple[str, str]:
        rows, width = self._config["vocab_size"], self._config["hidden_size"]
        table, scales = self._reserved(np.dtype(np.int8), (rows, width)), []
        for first in range(0, rows, ROWS_AT_A_TIME):
            codes, scale = _quantised(self._read(name, slice(first, min(first + ROWS_AT_A_TIME, rows))), 127)
            self._data.write(codes.tobytes())
            scales.append(scale)
        return table, self._stored(np.concatenate(scales))

    def _read(self, name: str, rows: slice = slice(None)) -> NDArray[np.float32]:
        # Opened for each read, so that the pages of the whole file are never mapped at once.
        with safe_open(self._file, "numpy") as file:
            return np.array(file.get_slice(name)[rows], np.float32)

    def _copied(self, name: str) -> str:
        return self._stored(self._read(name))

    def _stored(self, values: NDArray[Any]) -> str:
        name = self._reserved(values.dtype, values.shape)
        self._data.write(values.tobytes())
        return name

    def _reserved(self, dtype: np.dtype[Any], shape: tuple[int, ...]) -> str:
        """Declare a tensor whose bytes are written next."""
        self._data.write(bytes(-self._data.tell() % mmap.ALLOCATIONGRANULARITY))
        tensor = TensorProto(
            name=f"t{len(self._tensors)}", data_type=helper.np_dtype_to_tensor_dtype(dtype), dims=shape
        )
        tensor.data_location = TensorProto.EXTERNAL
        place = {"location": DATA, "offset": self._data.tell(), "length": int(np.prod(shape)) * dtype.itemsize}
        for key, value in place.items():
            tensor.external_data.add(key=key, value=str(value))
        self._tensors.append(tensor)
        return str(tensor.name)

    def _small(self, values: NDArray[np.int64]) -> str:
        name = f"t{len(self._tensors)}"
        self._tensors.append(helper.make_tensor(name, TensorProto.INT64, values.shape, values.ravel().tolist()))
        return name

    def _node(self, kind: str, *inputs: str, **attributes: Any) -> str:
        name = f"n{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, inputs, [name], **attributes))
        return name


def _quantised(rows: NDArray[np.float32], largest: int) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """Whole numbers, and for each row the factor that restores it."""
    scales = np.abs(rows).max(axis=1, keepdims=True).clip(1e-9) / largest
    return np.rint(rows / scales).astype(np.int8), scales.astype(np.float32)
