"""Real models from the hub, kept between runs."""

import numpy as np
import pytest
from filelock import FileLock

from palazzo.models import adding, calibration, catalogue, downloads
from palazzo.models.catalogue import default_model
from palazzo.models.runtimes import load_embedder
from tests.exports import chatgpt_chat, import_chats


@pytest.fixture
def fetch(downloaded_models, monkeypatch):
    """Always the safetensors weights, whatever else the hub offers."""
    folder = downloaded_models / "added"
    monkeypatch.setenv("PALAZZO_MODELS", str(folder))
    monkeypatch.setattr(adding, "_has_gpu", lambda: True)

    def fetched(name):
        with FileLock(downloaded_models / "lock"):
            model = next((m for m in catalogue.all_models(folder) if m.name == name), None) or adding.from_hub(name)
            catalogue.register(model, folder)
            downloads.download(model, folder, lambda _: None)
        return model, folder

    return fetched


def test_onnx_runtime_and_sentence_transformers_agree(fetch, downloaded_models):
    onnx = load_embedder(default_model(), downloaded_models)
    torch = load_embedder(*fetch("sentence-transformers/all-MiniLM-L6-v2"))
    texts = [answer for _, answer in calibration.PAIRS] + ["Café \ud83d 北京", "Far too long for the model. " * 90]
    ours, theirs = (embedder.embed_passages(texts, lambda: None) for embedder in (onnx, torch))
    assert type(onnx) is not type(torch)
    assert (ours * theirs).sum(axis=1).min() > 0.97  # The ONNX weights are rounded to 8 bits.
    assert (ours @ theirs.T).argmax(axis=1).tolist() == list(range(len(texts)))
    assert onnx.embed_query("a dripping tap") @ torch.embed_query("a dripping tap") > 0.97
    assert list(map(onnx.count_tokens, texts)) == list(map(torch.count_tokens, texts))


def test_no_kernel_is_taken_from_the_hub(fetch, monkeypatch):
    monkeypatch.setenv("USE_HUB_KERNELS", "YES")
    embedder = load_embedder(*fetch("sentence-transformers/all-MiniLM-L6-v2"))
    assert not any(getattr(part, "use_kernels", False) for part in embedder._model.modules())


def test_the_scale_is_that_of_the_default_model(downloaded_models):
    measured = calibration.anchors(load_embedder(default_model(), downloaded_models))
    assert np.allclose(measured, (calibration.UNRELATED, calibration.RELATED), atol=0.01)


def test_a_model_that_finds_everything_alike_still_tells_a_weak_answer(palace, fetch):
    model, _ = fetch("intfloat/e5-small-v2")  # It gives unrelated texts a cosine of about 0.75.
    palace.models.use(model)
    import_chats(palace, chatgpt_chat("pet", "The puppy keeps chewing the sofa"), chatgpt_chat("tax", "Pay the VAT"))
    palace.wait_until_indexed()
    found = palace.search("dog destroying furniture")
    assert (found.results[0].conversation_id, found.weak) == ("pet", False)
    assert palace.search("moons of Saturn").weak
