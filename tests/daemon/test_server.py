import json
import os
import shutil
import stat
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from multiprocessing.connection import Client
from pathlib import Path

import msgspec
import psutil
import pytest

from palazzo.base.errors import InvalidRequest, ModelUnavailable
from palazzo.daemon.server import Service
from palazzo.ipc import endpoint
from palazzo.ipc.client import ServiceClient
from palazzo.models import downloads
from palazzo.models.catalogue import default_model
from tests.exports import chatgpt_chat, import_chats
from tests.palaces import InternalPalace
from tests.waiting import wait_for


def test_many_callers_get_one_service_even_under_a_long_path(tmp_path):
    with InternalPalace.open(tmp_path / "张 三" / ("long " * 20).strip()) as palace, ThreadPoolExecutor(3) as pool:
        started = list(pool.map(lambda _: ServiceClient(palace.store.folder).start().pid, range(3)))
        assert len(set(started)) == 1
        palace.service.stop()
        assert palace.service.running() is None and not endpoint.is_locked(palace.store.folder)


def test_only_the_owner_can_call(palace):
    service = palace.service.start()
    with Client(service.address) as connection, pytest.raises(EOFError):
        connection.send_bytes(json.dumps({"token": "guess", "call": "stop", "arguments": {}}).encode())
        connection.recv_bytes()
    assert palace.service.running() == service
    if sys.platform != "win32":
        for path in (Path(service.address).parent, *palace.store.folder.iterdir()):
            assert stat.S_IMODE(path.stat().st_mode) & 0o077 == 0, path


@pytest.mark.parametrize("version", [(0, 0, 1, 1), (0, 1, 0, endpoint.own_version()[-1])])
def test_a_service_from_before_an_upgrade_is_replaced(palace, version):
    old = palace.service.start()
    endpoint.publish(palace.store.folder, msgspec.structs.replace(old, version=version))
    assert palace.service.start().pid != old.pid


def test_messages_cross_with_their_codes_and_as_plain_text_to_an_older_client(palace):
    import_chats(palace, chatgpt_chat("a", "Plant the tulips"))
    service, arguments = palace.service.start(), {"request": {"query": "tulips"}, "audience": palace.store.audience}
    [why] = palace.service.call("search", **arguments)["results"][0]["why"]
    assert why.code == "search.has_exactly"
    with Client(service.address) as connection:
        connection.send_bytes(json.dumps({"token": service.token, "call": "search", "arguments": arguments}).encode())
        assert json.loads(connection.recv_bytes())["result"]["results"][0]["why"] == ["Has exactly “tulips”"]
    with pytest.raises(InvalidRequest) as refusal:
        palace.service.call("search", **arguments | {"request": {"query": "tulips", "limit": 0}})
    assert refusal.value.code == "search.bad_limit"


def test_an_idle_service_leaves(palace):
    thread = threading.Thread(target=Service(palace.store.folder, idle_seconds=0).run)
    thread.start()
    thread.join(60)
    assert not thread.is_alive() and endpoint.published(palace.store.folder) is None


def test_indexing_resumes_after_a_kill(palace, model):
    filler = "We talked at length about the weather, the trains and the price of coffee in the station. " * 8
    chats = [chatgpt_chat(f"c{n}", f"Note {n}", f"{n}. {filler}") for n in range(250)]
    import_chats(palace, chatgpt_chat("pet", "Hello", "The puppy keeps chewing the sofa", start=1e9), *chats)
    wait_for(lambda: palace.status().index.done > 0)
    psutil.Process(palace.service.start().pid).kill()
    index = palace.wait_until_indexed().index
    assert index.done == index.total == 502
    assert palace.search("dog destroying furniture").results[0].conversation_id == "pet"


def test_a_failed_download_is_explained_and_keywords_still_work(palace, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    import_chats(palace, chatgpt_chat("a", "Plant the tulips"))
    with pytest.raises(ModelUnavailable, match="could not be downloaded"):
        palace.wait_until_indexed()
    assert palace.search("tulips").results[0].conversation_id == "a"


def test_a_damaged_model_is_fetched_again_with_progress(downloaded_models, tmp_path):
    name = default_model().name
    tokenizer = shutil.copytree(downloaded_models / name, tmp_path / "models" / name) / "tokenizer.json"
    tokenizer.write_bytes(os.urandom(tokenizer.stat().st_size))
    with pytest.raises(ModelUnavailable, match="damaged"):
        downloads.verify(default_model(), tmp_path / "models")
    heard = []
    downloads.download(default_model(), tmp_path / "models", heard.append)
    assert heard == sorted(heard) and len(heard) > 2 and heard[-1] == default_model().size
