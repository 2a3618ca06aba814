"""An import and a restore, move or repair never overlap: one waits, or stops and says why."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from palazzo.base.errors import StorageError
from palazzo.importing.conversation import ImportOptions
from palazzo.maintenance import moving
from palazzo.maintenance.backup import restoring
from palazzo.maintenance.repair.salvage import salvage
from palazzo.store import import_lock
from tests.exports import chatgpt_chat, import_chats, write

CHATS = 120
HOLDER = """
import pathlib, sys
from palazzo.store.import_lock import importing
with importing(pathlib.Path(sys.argv[1])):
    print(flush=True)
    sys.stdin.read()
"""


@pytest.fixture
def export(tmp_path):
    return write(tmp_path / "many/conversations.json", [chatgpt_chat(f"c{n}", f"Text {n}") for n in range(CHATS)])


@pytest.fixture
def backup(palace):
    import_chats(palace, chatgpt_chat("first", "Before the backup"))
    return palace.backups.create().path


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(import_lock, "WAIT_FOR_IMPORTS_SECONDS", 0.05)
    monkeypatch.setattr(import_lock, "WAIT_TO_IMPORT_SECONDS", 0.05)


def rooms(palace):
    return palace.store.value("SELECT count(*) FROM rooms")


@pytest.mark.parametrize("work", ["restore", "move"])
def test_it_stops_clearly_during_an_import(palace, export, backup, tmp_path, impatient, work):
    folder, refusals = palace.store.folder, []

    def interrupt(_):
        with pytest.raises(StorageError) as refusal:
            restoring.restore(folder, backup) if work == "restore" else moving.move(folder, tmp_path / "new")
        refusals.append(refusal.value.code)

    receipt = palace.imports.run([export], ImportOptions(), interrupt)
    assert set(refusals) == {"import_lock.import_running"}
    assert (receipt.added, receipt.failed, rooms(palace)) == (CHATS, [], CHATS + 1)
    assert palace.store.folder == folder


def test_another_process_counts_until_it_dies(palace, backup, impatient):
    folder = palace.store.folder
    command = [sys.executable, "-c", HOLDER, folder]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        holder.stdout.readline()
        assert import_chats(palace, chatgpt_chat("second", "Imports share the lock")).added == 1
        with pytest.raises(StorageError, match="An import is still running"):
            restoring.restore(folder, backup)
        with pytest.raises(StorageError, match="An import is still running"):
            salvage(folder, lambda _: None, start_empty=False)
        holder.kill()
    restoring.restore(folder, backup)
    assert rooms(palace) == 1


def test_an_import_stops_clearly_during_a_long_restore(palace, export, impatient):
    with import_lock.without_imports(palace.store.folder):
        receipt = palace.imports.add(export)
        with pytest.raises(StorageError, match="being restored"):
            palace.imports.add_text("Pasted")
    [failure] = receipt.failed
    assert "being restored" in failure.reason
    assert (receipt.added, rooms(palace)) == (0, 0)


def test_an_import_waits_for_a_restore(palace, export, backup, monkeypatch):
    replace, started = restoring._replace, []
    with ThreadPoolExecutor() as pool:

        def import_meanwhile(*arguments):
            started.append(pool.submit(palace.imports.add, export))
            with pytest.raises(TimeoutError):
                started[0].result(0.5)
            return replace(*arguments)

        monkeypatch.setattr(restoring, "_replace", import_meanwhile)
        restoring.restore(palace.store.folder, backup)
    receipt = started[0].result()
    assert (receipt.added, receipt.failed, rooms(palace)) == (CHATS, [], CHATS + 1)


def test_the_lock_follows_a_moved_palace(palace, tmp_path, impatient):
    old = palace.store.folder
    new = moving.move(old, tmp_path / "new").folder
    with import_lock.importing(old), pytest.raises(StorageError), import_lock.without_imports(new):
        pass
