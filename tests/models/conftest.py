import shutil

import pytest

from palazzo.models.catalogue import DEFAULT_MODEL
from tests.app.conftest import launch  # noqa: F401 - a fixture
from tests.models.parts import Embedding, Hub, described


@pytest.fixture
def models(tmp_path, monkeypatch):
    """An empty folder of models."""
    monkeypatch.setenv("PALAZZO_MODELS", str(tmp_path / "models"))
    return tmp_path / "models"


@pytest.fixture
def english(models, downloaded_models):
    """The default model, in a folder that the test may change."""
    return shutil.copytree(downloaded_models / DEFAULT_MODEL, models / DEFAULT_MODEL)


@pytest.fixture
def weights(downloaded_models):
    """The default model's files, laid out as a sentence-transformers model with an ONNX file."""
    folder = downloaded_models / DEFAULT_MODEL
    return described() | {
        "tokenizer.json": (folder / "tokenizer.json").read_bytes(),
        "onnx/model.onnx": (folder / "onnx/model_quantized.onnx").read_bytes(),
    }


@pytest.fixture
def hub(models, weights, monkeypatch):
    served = Hub()
    served.files = dict(weights)
    monkeypatch.setenv("HF_ENDPOINT", served.address)
    monkeypatch.delenv("HF_HUB_OFFLINE", raising=False)
    yield served
    served.close()


@pytest.fixture
def server(models, monkeypatch):
    served = Embedding()
    monkeypatch.setenv("OLLAMA_HOST", served.address)
    yield served
    served.close()
