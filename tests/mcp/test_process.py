"""Servers as processes: several at once, in odd environments, and left by their clients."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from threading import Event

from tests.exports import chatgpt_chat, import_chats, write
from tests.mcp.clients import command, connected
from tests.palaces import InternalPalace

WRITES = 500
HELLO = {"protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
# Prints when the palace is first loaded, as a careless library would, and reports what the handshake had loaded.
NOISY = """
import os, sys
def hook(event, arguments):
    if event == "import" and arguments[0] == "palazzo.mcp.dispatch":
        print("noise", sorted({"numpy", "sqlcipher3", "palazzo.api.palace"} & sys.modules.keys()), flush=True)
        os.write(1, b"raw noise")
        print("unflushed noise", end="")
sys.addaudithook(hook)
from palazzo.__main__ import main
main()
"""


def test_four_clients_write_during_an_import(palace):
    written = Event()

    def keep_importing():
        imported = 0
        while not written.is_set():
            chats = [chatgpt_chat(f"chat{imported + n}", "Is it raining?", "Yes. " * 200) for n in range(100)]
            assert import_chats(palace, *chats, wing="Chats").added == len(chats)
            imported += len(chats)
        return 2 * imported

    def write_all(number):
        notes = [f"Parcel p{number}x{n} has arrived." for n in range(WRITES)]
        return {
            clients[number]("add_drawer", wing="Post", room="log", content=note)["drawer_id"]: note for note in notes
        }

    def find_all(number):
        ask, found = clients[number], {}
        for writer in set(range(4)) - {number}:
            for first in range(0, WRITES, 25):
                words = " ".join(f"p{writer}x{n}" for n in range(first, first + 25))
                found |= {hit["drawer_id"]: hit["text"] for hit in ask("search", query=words, limit=25)["results"]}
        return found

    with ExitStack() as stack, ThreadPoolExecutor(5) as pool:
        clients = [
            stack.enter_context(connected(palace.store.folder, "--client", f"client{n}", mode=mode))
            for n, mode in enumerate(("legacy", "auto") * 2)
        ]
        importing = pool.submit(keep_importing)
        try:
            kept = list(pool.map(write_all, range(4)))
        finally:
            written.set()
        assert importing.result() + 4 * WRITES == palace.status().drawers
        everything = {drawer: note for own in kept for drawer, note in own.items()}
        assert len(everything) == 4 * WRITES
        for own, found in zip(kept, pool.map(find_all, range(4)), strict=True):
            assert found | own == everything


def test_text_survives_an_old_code_page_and_an_unusual_folder(tmp_path):
    text = "Đ 部署 🎉\r\n\tend "
    for encoding in ("cp1252", "cp936"):
        with connected(tmp_path / "张 三" / encoding, env={"PYTHONIOENCODING": encoding, "PYTHONUTF8": "0"}) as ask:
            ask("add_drawer", wing="张 三", room="🎉", content=text)
            [hit] = ask("search", query="部署")["results"]
            assert (hit["text"], hit["wing"], hit["room"]) == (text, "张 三", "🎉")


def test_only_json_is_on_the_wire_and_the_server_leaves_with_its_client(tmp_path):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", NOISY, *command(tmp_path / "palace")[3:]], **pipes) as server:

        def request(method, params):
            server.stdin.write(json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}).encode())
            server.stdin.write(b"\n")
            server.stdin.flush()
            return json.loads(server.stdout.readline())

        assert request("initialize", HELLO)["result"]["serverInfo"]["name"] == "palazzo"
        assert "error" in request("tools/call", {"name": "palace_search", "arguments": {"query": "\ud83d"}})
        assert request("tools/call", {"name": "palace_status"})["result"]["structuredContent"]["total_drawers"] == 0
        rest, noise = server.communicate(timeout=60)
    assert (rest, server.returncode) == (b"", 0)
    assert b"noise []" in noise and b"raw noise" in noise


def test_a_damaged_palace_is_explained_by_the_first_call(tmp_path):
    with connected(write(tmp_path / "palace/palace.sqlite3", "not a database" * 100).parent) as ask:
        assert "palace_search" in ask.tools()
        assert "choose Repair" in ask.error("status")


def test_a_bare_environment_finds_the_model_that_the_window_uses(tmp_path, model):
    with InternalPalace.open(tmp_path / "palace") as window:
        assert window.index.has_model()
        with connected(window.store.folder) as ask:
            ask("add_drawer", wing="Home", room="pets", content="The puppy chewed my slippers.")
            assert not ask("reconnect")["vector_disabled"]
            window.wait_until_indexed()
            answer = ask("search", query="dog ruined footwear")
        assert (answer["mode"], answer["results"][0]["room"]) == ("hybrid", "pets")
