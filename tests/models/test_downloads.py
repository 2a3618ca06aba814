import json
import os
import shutil
from threading import Event
from types import SimpleNamespace

import psutil
import pytest

from palazzo import PalaceError
from palazzo.models import adding, downloader, downloads
from palazzo.models.catalogue import DEFAULT_MODEL, default_model
from tests.exports import chatgpt_chat, import_chats
from tests.waiting import wait_for

WEIGHTS = "onnx/model.onnx"


def finish(palace, model):
    assert palace.models.wait_for(model, lambda *_: None, Event())


def progress(palace, model):
    return palace.models.downloads([model])[0]


def test_a_download_goes_on_from_where_the_service_was_killed(palace, hub, models):
    hub.stall_at = 5_000_000
    model = palace.models.add_from_hub("someone/tiny")
    wait_for(lambda: progress(palace, model).done > 5_000_000)
    service = psutil.Process(palace.service.start().pid)
    service.kill()
    # It stops answering before it lets go of its lock.
    wait_for(lambda: not palace.service.running() and not service.is_running())
    assert not downloads.is_installed(model, models)
    hub.go_on.set()
    palace.index.wake()
    wait_for(lambda: progress(palace, model).state == "ready")
    first, second = [start for name, start in hub.starts if name == WEIGHTS]
    assert first == 0 and second > 4_000_000
    assert downloads.is_whole(model, downloads.own_folder(model, models)) and not downloader.has_unfinished(models)


@pytest.mark.parametrize("takes_ranges", [True, False])
def test_a_cancelled_download_stays_stopped_until_it_is_asked_for(palace, hub, models, takes_ranges):
    hub.stall_at, hub.takes_ranges = 5_000_000, takes_ranges
    model = palace.models.add_from_hub("someone/tiny")
    wait_for(lambda: progress(palace, model).done > 5_000_000)
    palace.models.cancel(model)
    stopped = progress(palace, model)
    assert stopped.state == "missing" and 5_000_000 < stopped.done < stopped.total
    assert not downloader.has_unfinished(models)
    hub.go_on.set()
    finish(palace, palace.models.download(model))
    assert downloads.is_whole(model, downloads.own_folder(model, models))


def test_a_connection_that_keeps_breaking_still_brings_the_model(hub, models):
    hub.hangs_up_after = 9_000_000
    model = adding.from_hub("someone/tiny")
    downloads.download(model, models, lambda _: None)
    assert [start for name, start in hub.starts if name == WEIGHTS] == [0, 9_000_000, 18_000_000]


def test_a_full_disk_is_noticed_before_anything_is_fetched(hub, models, monkeypatch):
    model = adding.from_hub("someone/tiny")
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=50 * 10**6))
    with pytest.raises(PalaceError, match="needs 124 MB of free space, and there is 50"):
        downloads.download(model, models, lambda _: None)
    assert WEIGHTS not in dict(hub.starts)


@pytest.mark.parametrize("path", [WEIGHTS, "config.json"])
def test_a_file_that_arrives_changed_is_never_installed(hub, models, path):
    model = adding.from_hub("someone/tiny")
    hub.files[path] = hub.files[path][::-1]
    with pytest.raises(PalaceError, match="damaged"):
        downloads.download(model, models, lambda _: None)
    assert not list(downloads.own_folder(model, models).glob(f"{path}*"))


def test_a_damaged_model_is_fetched_again_by_itself(palace, hub, models):
    model = palace.models.use(palace.models.add_from_hub("someone/tiny"))
    import_chats(palace, chatgpt_chat("pet", "The puppy keeps chewing the sofa"))
    palace.wait_until_indexed()
    palace.service.stop()
    (downloads.own_folder(model, models) / WEIGHTS).write_bytes(os.urandom(len(hub.files[WEIGHTS])))
    assert palace.search("puppy").results
    wait_for(lambda: palace.search("dog destroying furniture").mode == "hybrid")


def test_a_model_that_came_with_palazzo_is_installed_and_stays(palace, english, models, tmp_path, monkeypatch):
    bundled = shutil.move(models, tmp_path / "resources" / "models")
    monkeypatch.setattr(downloads, "resources_folder", lambda: tmp_path / "resources")
    assert palace.index.has_model() and palace.models.entries()[0].is_bundled
    with pytest.raises(PalaceError, match="came with Palazzo"):
        palace.models.remove(default_model())
    damaged = bundled / DEFAULT_MODEL / "tokenizer.json"
    sound = shutil.copytree(bundled / DEFAULT_MODEL, tmp_path / "sound")
    damaged.write_bytes(bytes(damaged.stat().st_size))
    with pytest.raises(PalaceError, match="damaged"):
        downloads.verify(default_model(), models)
    downloads.download(default_model(), models, lambda _: None, sound)
    downloads.verify(default_model(), models)
    assert damaged.exists()


def test_an_entry_with_no_revision_is_pinned_when_first_used(palace, hub, weights):
    hub.files = {"onnx/model_quantized.onnx": weights[WEIGHTS], "onnx/model_quantized.onnx_data": b"unused"}
    hub.files["tokenizer.json"] = weights["tokenizer.json"]
    model = palace.models.use(palace.models.named("embeddinggemma-300m"))
    assert palace.wait_until_indexed().index.model == "EmbeddingGemma-300m"
    assert [e.model for e in palace.models.entries() if "Gemma" in e.model.name] == [model] and model.revision


def test_the_command_line_adds_uses_and_removes(cli, hub, english):
    def listed(*arguments):
        done = cli("models", *arguments, "--json")
        assert done.returncode == 0, done.stderr
        return {m["name"]: (m["kind"], m["installed"], m["active"]) for m in json.loads(done.stdout)["models"]}

    assert listed("add", "someone/tiny")["someone/tiny"] == ("embedding", True, False)
    now = listed("use", "someone/tiny")
    assert now["someone/tiny"] == ("embedding", True, True)
    assert now["ms-marco-MiniLM-L6-v2"] == ("reranker", False, False)
    assert listed("remove", DEFAULT_MODEL)[DEFAULT_MODEL] == ("embedding", False, False)
    for arguments, status, words in (
        (["remove", "someone/tiny"], 2, "in use"),
        (["add", "nobody/none"], 1, "does not exist"),
        (["add", "../no such/folder"], 2, "neither a folder"),
        (["use", "unheard-of"], 1, "no model called"),
    ):
        failed = cli("models", *arguments)
        assert failed.returncode == status and words in failed.stderr
