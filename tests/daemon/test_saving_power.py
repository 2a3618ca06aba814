"""The service rests when it is unused, and leaves a large backlog until the computer is plugged in."""

import threading
from contextlib import contextmanager
from types import SimpleNamespace

import psutil
import pytest

from palazzo.daemon.power import Power
from palazzo.daemon.server import Service
from palazzo.ipc import endpoint
from tests.daemon.test_server import wait_for
from tests.exports import chatgpt_chat, import_chats


@contextmanager
def serving(palace, **options):
    """A service in this process."""
    service = Service(palace.folder, **options)
    thread = threading.Thread(target=service.run)
    thread.start()
    wait_for(lambda: endpoint.published(palace.folder))
    yield thread
    service.stop()
    thread.join()


@pytest.fixture
def battery(monkeypatch):
    state = SimpleNamespace(power_plugged=False)
    monkeypatch.setattr(psutil, "sensors_battery", lambda: state)
    monkeypatch.setattr("palazzo.daemon.power.CHECK_SECONDS", 0)
    monkeypatch.setattr("palazzo.daemon.indexer.MOST_DRAWERS_ON_BATTERY", 5)
    return state


def test_a_rested_service_loads_nothing_keeps_its_keys_and_wakes_for_new_text(palace, model):
    key = {"provider": "openai", "address": "http://127.0.0.1:1"}
    with serving(palace, rest_seconds=2) as thread:
        palace.service.call("hold_key", **key, key="kept")
        import_chats(palace, chatgpt_chat("pet", "Our puppy keeps chewing the sofa"))
        thread.join(120)
    rested = psutil.Process(palace.service.running().pid)
    assert rested != psutil.Process() and palace.service.call("find_key", **key) == "kept"
    wait_for(lambda: palace.status().index.state == "ready")
    if hasattr(rested, "memory_maps"):
        assert not any("onnxruntime" in mapped.path for mapped in rested.memory_maps())
    import_chats(palace, chatgpt_chat("car", "The tyres need changing"))
    wait_for(lambda: palace.status().index.done == 2)
    assert palace.search("young dog").results[0].conversation_id == "pet"


@pytest.mark.parametrize("way", ["plugging in", "the setting", "waiting for it"])
def test_a_backlog_waits_on_battery(palace, model, battery, way):
    with serving(palace):
        import_chats(palace, chatgpt_chat("short", "A note is indexed anyway"))
        wait_for(lambda: palace.status().index.done == 1)
        import_chats(palace, chatgpt_chat("long", *(f"Line {number}" for number in range(20))))
        wait_for(lambda: palace.status().index.waits_for_power)
        assert (palace.status().index.state, palace.status().index.done) == ("paused", 1)
        if way == "plugging in":
            battery.power_plugged = True
        elif way == "the setting":
            palace.index.set_on_battery(True)
        else:
            palace.wait_until_indexed()
        wait_for(lambda: palace.status().index.done == 21)


def test_the_time_left_is_told_while_indexing(palace, model, monkeypatch):
    monkeypatch.setattr("palazzo.indexing.backlog.MEASURED_SECONDS", 0.5)
    filler = "We talked at length about the weather, the trains and the price of coffee in the station. " * 8
    with serving(palace):
        import_chats(palace, chatgpt_chat("long", *(f"{number}. {filler}" for number in range(3000))))
        wait_for(lambda: palace.status().index.seconds_left)
        palace.index.set_paused(True)
        wait_for(lambda: palace.status().index.seconds_left is None)
        assert palace.status().index.state == "paused"


def test_a_system_that_hides_its_batteries_counts_as_plugged_in(monkeypatch, tmp_path):
    monkeypatch.setattr(psutil, "sensors_battery", lambda: list((tmp_path / "power_supply").iterdir()))
    assert not Power().is_on_battery()
