# ruff: noqa: F811 - fixtures of other modules are used here
"""The standard edition, which has no PyTorch, and the models that come with an installer."""

import pytest

from installers.bundle.assets import carry
from palazzo.base import folders
from palazzo.base.errors import ModelUnavailable
from palazzo.indexing import spaces
from palazzo.models import catalogue, downloads, edition, runtimes
from palazzo.models.catalogue import DEFAULT_MODEL, Model, ModelFile, reranker_model
from tests.app.conftest import launch  # noqa: F401
from tests.exports import chatgpt_chat, exported, import_chats, write
from tests.models.parts import described

TORCH_ONLY = Model("mine", files=(ModelFile("model.safetensors", 1, "0" * 64),), fingerprint="abc")


@pytest.fixture
def standard(monkeypatch):
    monkeypatch.setattr(edition, "has_torch", lambda: False)


def test_every_catalogue_model_runs_without_torch(standard):
    models = list(catalogue.catalogue().values())
    assert not any(map(edition.needs_full_edition, [*models, *(model.from_weights() for model in models)]))


def test_a_model_without_onnx_is_refused_before_it_is_copied(standard, palace, tmp_path):
    for name, content in described(**{"model.safetensors": "weights"}).items():
        write(tmp_path / "mine" / name, content)
    with pytest.raises(ModelUnavailable, match="full edition"):
        palace.models.add(str(tmp_path / "mine"), lambda *_: None)
    assert not list(folders.models_folder().glob("mine*"))


def test_a_palace_on_such_a_model_is_explained_and_switched_in_one_click(standard, launch, palace, qtbot):
    import_chats(palace, chatgpt_chat("a", "a heron by the weir"))
    before = exported(palace)
    catalogue.register(TORCH_ONLY, folders.models_folder())
    spaces.choose(palace.store, TORCH_ONLY.identity)
    assert palace.search("heron").results
    panel = launch().sidebar.index_panel
    qtbot.waitUntil(lambda: "full edition" in panel.detail.text(), timeout=30_000)
    panel.button.click()
    qtbot.waitUntil(lambda: spaces.model_settings(palace.store).chosen == DEFAULT_MODEL, timeout=60_000)
    assert exported(palace) == before


def test_the_reranker_runs_as_an_installer_carries_it(downloaded_models, tmp_path, monkeypatch):
    carry(reranker_model(), downloaded_models, tmp_path / "resources/models")
    monkeypatch.setattr(downloads, "resources_folder", lambda: tmp_path / "resources")
    assert sum(path.stat().st_size for path in (tmp_path / "resources").rglob("*")) < 40e6
    assert downloads.is_installed(reranker_model(), tmp_path / "none")
    reranker = runtimes.load_cross_encoder(reranker_model(), tmp_path / "none")
    paris, cats = reranker.score("What is the capital of France?", ["Paris is the capital of France.", "Cats purr."])
    assert paris > 0 > cats
