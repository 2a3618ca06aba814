import shutil

import pytest

from palazzo import PalaceError
from palazzo.models import downloads
from palazzo.models.catalogue import DEFAULT_MODEL, default_model
from tests.exports import chatgpt_chat, import_chats
from tests.models.parts import MODULES, described, write_folder

SAFE = {"model.safetensors": b"weights"}
DENSE = {"path": "2_Dense", "type": "sentence_transformers.models.Dense"}


def add(palace, folder):
    return palace.models.add(str(folder), lambda *_: None)


def with_module(module, **more):
    return described(**{"modules.json": [*MODULES, module]}, **more) | SAFE


def dense(activation):
    return {"2_Dense/config.json": {"in_features": 4, "activation_function": activation}}


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        (with_module({"path": "", "type": "custom_st.Transformer"}), "code of its own"),
        (with_module({"path": "", "type": "sentence_transformers.models.Router"}), "code of its own"),
        (with_module(DENSE | {"path": "../elsewhere"}), "code of its own"),
        (with_module(DENSE, **dense("torch.hub.load")) | {"2_Dense/model.safetensors": b"w"}, "code of its own"),
        (described(**{"config.json": {"auto_map": {"AutoModel": "own.Model"}}}) | SAFE, "code of its own"),
        (described(**{"config.json": {"attn_implementation": "someone/kernel"}}) | SAFE, "code of its own"),
        (described() | {"pytorch_model.bin": b"pickle"}, "safetensors"),
        (with_module(DENSE, **dense("torch.nn.modules.linear.Identity")) | {"2_Dense/pytorch_model.bin": b"p"}, "safe"),
        (described() | SAFE | {"modules.json": b"{not json"}, "cannot be read"),
        (described(**{"modules.json": [7]}) | SAFE, "cannot be read"),
        ({"notes.txt": b"hello"}, "not a sentence-transformers model"),
    ],
)
def test_a_model_that_could_run_code_or_is_no_model_is_refused(palace, models, tmp_path, files, reason):
    with pytest.raises(PalaceError, match=reason):
        add(palace, write_folder(tmp_path / "offered", files))
    assert not models.exists()


def test_a_folder_is_copied_without_its_code_and_may_then_go(palace, models, weights, tmp_path):
    folder = write_folder(tmp_path / "我的 model", weights | {"own.py": b"print()", "pytorch_model.bin": b"pickle"})
    model = palace.models.use(add(palace, folder))
    shutil.rmtree(folder)
    assert not [path for path in models.rglob("*") if path.suffix in (".py", ".bin")]
    import_chats(palace, chatgpt_chat("pet", "The puppy keeps chewing the sofa"), chatgpt_chat("tax", "Pay the VAT"))
    assert palace.wait_until_indexed().index.model == model.name == "我的 model"
    assert palace.search("dog destroying furniture").results[0].conversation_id == "pet"


def test_other_weights_under_the_same_name_are_another_model(palace, models, tmp_path):
    folder = write_folder(tmp_path / "mine", described() | SAFE)
    first, again = add(palace, folder), add(palace, folder)
    changed = add(palace, write_folder(folder, {"model.safetensors": b"retrained"}))
    assert first.identity == again.identity != changed.identity


def test_a_catalogue_model_can_be_carried_over_in_a_folder(palace, models, downloaded_models):
    assert add(palace, downloaded_models / DEFAULT_MODEL) == default_model()
    assert downloads.is_installed(default_model(), models)


def test_a_model_that_does_not_load_is_explained_and_the_old_one_answers(palace, english, weights, tmp_path):
    import_chats(palace, chatgpt_chat("pet", "The puppy keeps chewing the sofa"))
    palace.wait_until_indexed()
    palace.models.use(add(palace, write_folder(tmp_path / "broken", weights | {"onnx/model.onnx": b"nonsense"})))
    with pytest.raises(PalaceError, match="could not be loaded"):
        palace.wait_until_indexed()
    assert palace.search("dog destroying furniture").mode == "hybrid"
    palace.models.use(default_model())
    assert palace.wait_until_indexed().index.state == "ready"
