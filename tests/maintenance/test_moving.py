import json
import os
import subprocess
import sys
import threading

import pytest

from palazzo.base.errors import DamagedPalace, InvalidRequest
from palazzo.base.settings import Preferences, UserSettings
from palazzo.integrations.connections.catalogue import ASSISTANTS
from palazzo.integrations.connections.connector import Connector
from palazzo.ipc.client import ServiceClient
from palazzo.ipc.hook_queue import QUEUE_FOLDER
from palazzo.maintenance.backup.creation import back_up
from palazzo.maintenance.backup.inventory import Inventory, take_inventory
from palazzo.maintenance.backup.restoring import restore
from palazzo.maintenance.cloud_folders import syncing_service
from palazzo.maintenance.moving import NEW_FOLDER, move
from palazzo.store import writing
from palazzo.store.layout import DATABASE_NAME
from tests.encrypted import readable_in
from tests.exports import chatgpt_chat, exported, import_chats, write
from tests.mcp.clients import connected
from tests.palaces import InternalPalace


@pytest.fixture
def old(palace):
    import_chats(palace, chatgpt_chat("a", "heron"))
    return palace.store.folder


def test_all_of_it_moves_and_can_move_back(palace, old, cli, tmp_path):
    before, backup = exported(palace), back_up(old)
    mine = write(old / "my own.txt", "not the palace's")
    new = move(old, write(tmp_path / "张 三" / "taken", "").parent).folder
    assert new == tmp_path / "张 三" / NEW_FOLDER
    assert [file for file in old.iterdir() if b"heron" in file.read_bytes()] == []
    assert mine.exists()
    assert take_inventory(new) == Inventory([backup])
    assert json.loads(cli("status", "--json").stdout)["rooms"] == 1
    assert (exported(palace), palace.store.folder) == (before, new)
    assert UserSettings().read(Preferences).palace is None

    assert move(new, old).folder == old
    assert (exported(palace), palace.store.folder) == (before, old)


def test_no_write_is_lost_during_a_move(palace, old, tmp_path):
    moved, written = threading.Event(), []

    def keep_writing():
        while not moved.wait(0.002):
            with palace.store.writing() as db:
                writing.ensure_wing(db, f"wing {len(written)}")
            written.append(f"wing {len(written)}")

    writer = threading.Thread(target=keep_writing)
    writer.start()
    move(old, tmp_path / "new")
    assert writer.is_alive()
    moved.set()
    writer.join()
    with InternalPalace.open(tmp_path / "new") as new:
        assert {wing.name for wing in new.wings.list()} == {"ChatGPT", *written}
    assert written


def test_assistants_and_the_next_start_find_the_new_folder(old, tmp_path):
    UserSettings().update(Preferences, palace=str(old))
    Connector(old).connect(ASSISTANTS["claude-code"])
    Connector(old).switch_hooks(ASSISTANTS["claude-code"], auto_save=True)
    Connector(tmp_path / "another palace").connect(ASSISTANTS["codex"])
    moved = move(old, tmp_path / "new")
    state = Connector(moved.folder).state(ASSISTANTS["claude-code"])
    assert (state.connected, state.auto_save, state.outdated, moved.needs_old_folder) == (True, True, False, False)
    assert not Connector(tmp_path / "another palace").state(ASSISTANTS["codex"]).outdated
    assert UserSettings().read(Preferences).palace == str(moved.folder)


def test_a_running_assistant_carries_on_through_a_restore_and_a_move(old, tmp_path):
    backup = back_up(old).path
    with connected(old) as assistant:
        assistant("add_drawer", wing="Notes", room="Birds", content="stork")
        restore(old, backup)
        assistant("add_drawer", wing="Notes", room="Birds", content="crane")
        new = move(old, tmp_path / "new").folder
        assistant("add_drawer", wing="Notes", room="Birds", content="egret")
        found = [len(assistant("search", query=word)["results"]) for word in ("heron", "stork", "crane", "egret")]
    assert found == [1, 0, 1, 1]
    with InternalPalace.open(new) as moved:
        assert moved.status().drawers == 3
    # Windows cannot delete the file while the assistant has it open, so there it is left empty.
    assert not (old / DATABASE_NAME).exists() or (os.name == "nt" and not readable_in(old, "heron", "crane"))


def test_a_hook_that_names_the_old_folder_reaches_the_new(old, tmp_path):
    new = move(old, tmp_path / "new").folder
    ServiceClient(old).start()
    event = json.dumps({"hook_event_name": "Stop", "transcript_path": str(tmp_path / "chat.jsonl")})
    command = [sys.executable, "-m", "palazzo", "hook", "claude-code", "--palace", old]
    subprocess.run(command, input=event, text=True, capture_output=True, check=True, timeout=60)
    assert [(folder / QUEUE_FOLDER).exists() for folder in (old, new)] == [False, True]


def test_unfit_places_are_refused(old, tmp_path):
    InternalPalace.open(tmp_path / "other").close()
    for place in (old, old / "inside", tmp_path / "other"):
        with pytest.raises(InvalidRequest):
            move(old, place)


def test_a_damaged_palace_stays_where_it_is(palace, old, tmp_path):
    palace.close()
    content = (old / DATABASE_NAME).read_bytes()
    damaged = write(old / DATABASE_NAME, content[:8192] + b"\xff" * 40960 + content[49152:]).read_bytes()
    with pytest.raises(DamagedPalace):
        move(old, tmp_path / "new")
    assert ((old / DATABASE_NAME).read_bytes(), list((tmp_path / "new").iterdir())) == (damaged, [])


@pytest.mark.parametrize(
    ("path", "service"),
    [
        ("Dropbox (Personal)/a/b", "Dropbox"),
        ("OneDrive - Contoso/Documents", "OneDrive"),
        ("Library/Mobile Documents/com~apple~CloudDocs", "iCloud"),
        ("Library/CloudStorage/GoogleDrive-me@example.org/x", "Google Drive"),
        ("Library/CloudStorage/Tresorit-me/x", "Tresorit"),
        ("shared/notes", "Syncthing"),
        ("Documents/dropbox notes", None),
    ],
)
def test_synced_folders_are_recognised(home, path, service):
    (home / ".dropbox").mkdir()
    (home / "shared" / ".stfolder").mkdir(parents=True)
    assert syncing_service(home / path) == service
