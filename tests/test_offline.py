"""With default settings, no process of Palazzo's connects to anything but the service's own socket."""

import json
import os
import subprocess
import sys
import threading
from contextlib import suppress

import psutil
import pytest

from tests.exports import chatgpt_chat, write
from tests.mcp.clients import connected

# Every Python process started with this on its path notes its use of sockets, and is kept off the network.
WATCHER = """
import json, os, pathlib, sys

def note(*entry):
    with open(pathlib.Path(__file__).with_name(f"{os.getpid()}.jsonl"), "a") as file:
        print(json.dumps(entry), file=file)

def watch(event, arguments):
    if event in ("socket.connect", "socket.sendto", "socket.sendmsg") and isinstance(arguments[1], str):
        note("local", arguments[1])
    elif event.startswith(("socket.connect", "socket.send", "socket.getaddr", "socket.gethostby", "socket.getname")):
        note("network", repr(arguments))
        raise OSError("The network is barred in this test")

note("started", " ".join(sys.orig_argv))
sys.addaudithook(watch)
"""

WINDOW = """
import sys, time
from tests.palaces import InternalPalace
from palazzo_app.controllers.context import Place
from palazzo_app.shell.launch import application, build_window
from palazzo_app.widgets.theme import Theme

def until(condition):
    while not condition():
        app.processEvents()
        time.sleep(0.01)

app, palace = application(), InternalPalace.open(sys.argv[1])
window = build_window(palace, Theme(app))
window.show()
window.show_page("search")
page = window.page("search")
page.box.setText("young dog")
until(lambda: page.found and page.found.is_final)
window.show_place(Place(palace.rooms.list()[0].room_id))
until(lambda: window.page("conversation").view.widgets)
window.show_page("settings")
window.show_page("advanced")
window.context.close()
"""


@pytest.fixture
def native_sockets(tmp_path):
    """Python's hook cannot see native code, so the system's own table of the watched processes' sockets is sampled."""
    seen, done = set(), threading.Event()

    def sample():
        while not done.wait(0.02):
            for notes in (tmp_path / "watch").glob("*.jsonl"):
                with suppress(psutil.Error):
                    found = psutil.Process(int(notes.stem)).net_connections("inet")
                    seen.update(each for each in found if each.raddr or each.status == psutil.CONN_LISTEN)

    sampler = threading.Thread(target=sample)
    sampler.start()
    yield seen
    done.set()
    sampler.join()


@pytest.mark.skipif(sys.platform == "win32", reason="There the service has a pipe, and asyncio a loopback socket")
def test_import_indexing_search_browsing_and_mcp_stay_offline(
    palace, model, cli, tmp_path, monkeypatch, native_sockets
):
    watch = write(tmp_path / "watch/sitecustomize.py", WATCHER).parent
    monkeypatch.setenv("PYTHONPATH", str(watch), prepend=os.pathsep)
    monkeypatch.delenv("HF_HUB_OFFLINE", raising=False)
    folder = palace.store.folder

    export = write(tmp_path / "conversations.json", [chatgpt_chat("pet", "Our puppy keeps chewing the sofa")])
    assert cli("import", export).returncode == 0
    assert palace.wait_until_indexed().index.done == 1
    assert "puppy" in cli("search", "young dog destroying furniture").stdout
    subprocess.run([sys.executable, "-c", WINDOW, folder], check=True, timeout=120)
    passed_on = {name: os.environ[name] for name in ("PYTHONPATH", "PALAZZO_MODELS")}
    with connected(folder, env=passed_on) as assistant:
        assert "puppy" in json.dumps(assistant("search", query="young dog destroying furniture"))
        assert assistant("list_wings")
    own_socket = palace.service.running().address
    palace.service.stop()

    processes = [list(map(json.loads, notes.read_text("utf-8").splitlines())) for notes in watch.glob("*.jsonl")]
    used = {command: {tuple(entry) for entry in entries} for (_, command), *entries in processes}
    assert set().union(*used.values()) == {("local", own_socket)}
    assert not native_sockets
    assert any(command.endswith("service run") for command in used)
    for front_end in (" search ", "build_window", " mcp"):
        assert any(entries for command, entries in used.items() if front_end in command), front_end


@pytest.mark.parametrize("inherited", [None, "0"])
def test_onnx_runtime_keeps_no_device_id(model, cli, home, tmp_path, monkeypatch, inherited):
    """Its telemetry is native code, which the watcher cannot see. The id that it saves in the home gives it away."""
    for name in ("ORT_DISABLE_TELEMETRY", "CI", "GITHUB_ACTIONS"):  # It also keeps quiet on a build server.
        monkeypatch.delenv(name, raising=False)
    if inherited:
        monkeypatch.setenv("ORT_DISABLE_TELEMETRY", inherited)
    cli("import", write(tmp_path / "conversations.json", [chatgpt_chat("pet", "Our puppy keeps chewing the sofa")]))
    assert cli("index", "--wait").returncode == 0
    assert json.loads(cli("search", "young dog", "--json").stdout)["mode"] == "hybrid"
    assert cli("service", "stop").returncode == 0
    assert [
        path for path in home.rglob("*") if "palazzo" not in str(path.relative_to(home)).lower() and path.is_file()
    ] == []
